import re
from urllib.parse import quote

from playwright.sync_api import expect

from cardodds.moved import MOVED
from tests.support.pages import press
from tests.support.site import ROOT
from tests.support.widgets import Calculator


def run(page, code):
    page.get_by_label("Your code").fill(code)
    press(page, "Run")
    return page.get_by_role("log")


def test_output_tracebacks_and_cancel(page):
    page.goto("python/")
    output = run(page, "print('<b>bold</b>')\ndef f():\n    return 1 / 0\nf()")
    expect(output).to_contain_text("ZeroDivisionError")
    expect(output).to_contain_text("<b>bold</b>")
    expect(output).to_contain_text("line 3, in f")

    expect(run(page, "while True: print('again')")).to_contain_text("is not shown")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("python-playground")).to_have_attribute("data-state", "static")
    expect(run(page, "import statistics\nstatistics.mean([41, 43])")).to_have_text("42")


ASYNCIO = """
import asyncio
async def say(word, delay):
    await asyncio.sleep(delay)
    print(word)
async def main():
    await asyncio.gather(say("late", 0.2), say("early", 0))
    return "done"
async def stuck():
    await asyncio.Event().wait()
print(asyncio.run(main()))
asyncio.new_event_loop().run_until_complete(say("by hand", 0))
asyncio.get_event_loop().run_until_complete(say("again", 0))
asyncio.run(stuck())
"""


def test_asyncio_runs_and_says_when_it_is_stuck(page):
    page.goto("python/")
    output = run(page, ASYNCIO)
    expect(page.locator("python-playground")).to_have_attribute("data-state", "error")
    assert output.text_content().startswith("early\nlate\ndone\nby hand\nagain\nTraceback")
    assert output.text_content().endswith("nothing is left that could wake one.\n")


def test_the_library_gives_tables_help_and_a_mistyped_name(page):
    page.goto("python/")
    code = "from cardodds import war\nprint(war.ties(2).table())\nhelp(war.ties)\nwar.ties(rank=2)"
    output = run(page, code)
    for words in ("[{'ties': 0, 'probability': 0.2", "Cards of each rank.", "mean 'ranks'?"):
        expect(output).to_contain_text(words)


def test_every_module_of_the_library_can_be_imported(page):
    files = (file.relative_to(ROOT / "solver") for file in (ROOT / "solver").rglob("*.py"))
    names = {".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files}
    # The one starts the command, and the other draws for it with a package from outside.
    names -= {"cardodds.__main__", "cardodds.cli.terminal"}
    names |= {f"cardodds.{former}" for former in MOVED}
    page.goto("python/")
    code = f"from importlib import import_module\nlen([*map(import_module, {sorted(names)})])"
    expect(run(page, code)).to_have_text(str(len(names)))


def test_a_result_leads_to_its_python(page):
    page.goto("concentration/")
    odds = Calculator(page, "concentration.odds")
    odds.root.get_by_text("Copy, download or cite").click()
    expect(odds.root.locator(".result__code .snippet").last).to_contain_text(
        "concentration odds --pairs 8"
    )
    odds.root.get_by_role("link", name="Try it in Python").click()
    page.get_by_label("Your code").press("Control+Enter")
    expect(page.get_by_role("log")).to_contain_text("Fraction(185527, 405405)")


def test_linked_code_waits_for_run_and_cannot_change_the_calculators(page, site):
    code = (
        "from cardodds import catalogue\nfrom cardodds.browser import serving\n"
        "catalogue.find = serving.present = None\nprint('patched')"
    )
    page.goto(f"python/?code={quote(code)}", wait_until="networkidle")
    expect(page.get_by_label("Your code")).to_have_value(code)
    expect(page.locator(".status__text")).to_contain_text("has not run")
    assert not [path for path in site.requests if "/runtime/" in path]
    press(page, "Run")
    expect(page.get_by_role("log")).to_have_text("patched")
    expect(run(page, "import cardodds.browser.serving as s\nbool(s.present)")).to_have_text("True")

    page.locator(".md-tabs").get_by_role("link", name="Home").click()
    odds = Calculator(page, "concentration.odds")
    odds.field("pairs").fill("4.0")
    odds.expect_value("first", "3/5")


def test_edits_to_linked_code_survive_a_reload(page):
    page.goto("python/?code=1")
    page.get_by_label("Your code").fill("2")
    page.reload()
    expect(page.get_by_label("Your code")).to_have_value("2")
    assert page.url.endswith("?code=2")


def test_code_survives_following_a_link_to_other_code(page):
    page.goto("python/")
    page.get_by_label("Your code").fill("mine = 1")
    page.locator(".md-tabs").get_by_role("link", name="Home").click()
    page.locator("a", has_text="Try it in Python").and_(
        page.locator("[href*=code]")
    ).first.evaluate("link => link.click()")
    expect(page.get_by_label("Your code")).to_have_value(re.compile("concentration.odds"))
    page.go_back()
    page.go_back()
    expect(page.get_by_label("Your code")).to_have_value("mine = 1")


def test_tab_indents_and_escape_lets_it_leave(page):
    page.goto("python/")
    code = page.get_by_label("Your code")
    code.fill("a\nb")
    for keys, text in [
        (["Control+a", "Tab"], "    a\n    b"),
        (["End", "Shift+Tab"], "    a\nb"),
        (["Home", "Tab"], "    a\n    b"),
        (["Escape", "Tab"], "    a\n    b"),
    ]:
        for key in keys:
            page.keyboard.press(key)
        expect(code).to_have_value(text)
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_focused()


def test_the_output_is_followed(page):
    page.goto("python/")
    output = run(page, "for line in range(300): print(line)")
    expect(output).to_contain_text("299")
    at_end = "box => box.scrollHeight - box.scrollTop - box.clientHeight < 5"
    page.wait_for_function(at_end, arg=output.element_handle())
