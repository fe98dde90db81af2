import re

from playwright.sync_api import expect

import cardodds
from tests.support.citations import READERS
from tests.support.pages import PHONE, printed
from tests.support.widgets import Calculator, clipboard

EDITION = f"v/{cardodds.__version__}/"


def read_dialog(page):
    """The citation on offer, which must say the same in every format."""
    dialog, found = page.get_by_role("dialog", name="Cite"), []
    for format, read in READERS.items():
        dialog.get_by_label("Format").select_option(format)
        with page.expect_download() as download:
            dialog.get_by_role("link", name="Download").click()
        found.append(read(download.value.path().read_text(encoding="utf-8")))
    assert found == [found[0]] * len(READERS)
    assert found[0]["version"] == cardodds.__version__
    page.keyboard.press("Escape")
    return found[0]


def test_an_equation_by_keyboard(page, site):
    page.goto("war/any-deck/?utm_source=mail")
    page.locator("#eq-swapping summary").focus()
    symbols = page.locator("#eq-swapping .symbols a").count()
    for key in ("Enter", *["Tab"] * (3 + symbols), "Enter"):
        page.keyboard.press(key)
    address = f"{site.url}war/any-deck/#eq-swapping"
    assert clipboard(page) == address
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert clipboard(page).endswith(
        "war/any-deck/#eq-swapping\n\\begin{equation}\\label{eq-swapping}\n"
        "P = \\frac{Q}{2^{N/2}}.\n\\end{equation}\n"
    )
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert read_dialog(page)["url"] == address.replace(site.url, site.url + EDITION)
    expect(page.locator("#eq-swapping").get_by_role("button", name="Cite")).to_be_focused()


def test_a_theorem_by_touch(new_page):
    page = new_page(has_touch=True, viewport=PHONE)
    page.goto("war/ties/")
    tools = page.locator("#thm-poisson > details")
    tools.locator("summary").tap()
    tools.get_by_role("button", name="Copy TeX").tap()
    tex = clipboard(page)
    assert "\\begin{theorem}[{Ties tend to a Poisson law}]\\label{thm-poisson}\nWith $s$" in tex
    assert "}\n\\lim" in tex
    assert re.search(r"Theorem 12\.\d+ \(proved\),\n\\url\{\S+war/ties/#thm-poisson\}", tex)
    tools.get_by_role("button", name="Cite").tap()
    assert "Ties and their limit, Theorem" in read_dialog(page)["title"]


def test_a_page_is_cited_where_it_is_really_served(browser, site):
    page = browser.new_page()
    root = site.url.replace("127.0.0.1", "localhost")
    address = f"{root}{EDITION}war/"
    page.goto(f"{root}war/")
    page.get_by_role("button", name="Cite this page").click()
    assert read_dialog(page)["url"] == address
    expect(page.locator('[name="citation_public_url"]')).to_have_attribute("content", address)
    page.close()


def test_a_result_is_cited_with_its_inputs(page):
    threshold = Calculator.open(page, "concentration.threshold", "below=60%25&max_pairs=9")
    threshold.expect_state("done")
    threshold.button("Cite").click()
    citation = read_dialog(page)
    assert re.search("(3/5|60%); Most pairs: 9", citation["title"])
    assert f"/{EDITION}calculator/?" in citation["url"]
    page.goto(citation["url"])
    threshold.expect_value("pairs", 3)


def test_checking_by_another_method(page):
    page.goto("calculator/")
    for name, field, typed, words in [
        ("concentration.odds", "pairs", "12", "They agree"),
        ("concentration.odds", "pairs", "81", "Too large to check"),
        ("war.perfect", "ranks", "100", "Too large to check"),
        ("war.perfect", "deck", "4 3 3 2", "They agree"),
    ]:
        calculator = Calculator.choose(page, name)
        calculator.root.locator(".more").evaluate("fold => fold.open = true")
        calculator.field(field).fill(typed)
        expect(calculator.root.locator(".result")).to_have_attribute(
            "data-provenance", re.compile(f'"{field}": ?"{typed}"')
        )
        calculator.expect_state("done")
        calculator.button("Check by another method").click()
        expect(calculator.root.locator(".result__verdict")).to_contain_text(words)


def test_a_derivation_prints_with_its_results_and_without_controls(new_page):
    page = new_page(color_scheme="dark")
    page.goto("war/ties/", wait_until="networkidle")
    page.wait_for_function("Boolean(customElements.get('card-calculator'))")
    text = " ".join(printed(page))
    for kept in ("26/17", "Poisson limit", "∑", "Ranks: 13", "References"):
        assert kept in text
    for control in ("Copy", "Download CSV", "More options", "Piquet", "Cite this", "TeX"):
        assert control not in text
