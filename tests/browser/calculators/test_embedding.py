"""A calculator in a frame on another site, which the tests serve as well."""

import re
import threading
from html import unescape

import pytest
from playwright.sync_api import expect

from cardodds import concentration
from tests.support.axe import AXE
from tests.support.browsers import PATIENCE_MS
from tests.support.pages import REFUSE_STORAGE
from tests.support.site import PREFIX, ROOT, Site
from tests.support.widgets import Calculator, clipboard

# The least that the manual says a frame needs.
MANUAL = (ROOT / "docs/about/citing.md").read_text(encoding="utf-8")
SANDBOX = re.search("allow-scripts.*", MANUAL)[0]


class Course:
    """A course page, which holds whatever HTML it is given."""

    def __init__(self, page, server, site):
        self.page, self.server, self.site = page, server, site
        # Another name for this machine, so that the frame is a third party and not just a port.
        self.url = f"http://localhost:{server.server_port}{PREFIX}"

    def paste(self, html):
        head = '<!doctype html><meta charset="utf-8"><title>Course</title><body style="margin:0">'
        (self.server.folder / "index.html").write_text(head + html, encoding="utf-8")
        self.page.goto(self.url)
        return self.page.locator("iframe").element_handle().content_frame()

    def show(self, query, width=700):
        frame = f'width="{width}" height="600" style="border:0" sandbox="{SANDBOX}"'
        return self.paste(f'<iframe src="{self.site.url}embed/?{query}" {frame}></iframe>')


@pytest.fixture
def course(browser, site, tmp_path):
    errors = []
    with Site(tmp_path) as server, browser.new_context() as context:
        server.extra_headers["Cache-Control"] = "no-store"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        site.requests.clear()
        yield Course(context.new_page(), server, site)
        site.faults.clear()
        server.shutdown()
    assert errors == []


def frame_for(calculator, theme=None):
    calculator.button("Embed").click()
    dialog = calculator.page.get_by_role("dialog", name="Embed")
    if theme:
        dialog.get_by_label("Theme").select_option(label=theme)
    dialog.get_by_role("button", name="Copy").click()
    html = clipboard(calculator.page)
    expect(dialog.get_by_label("HTML")).to_have_value(html)
    return html


def test_the_copied_frame_shows_the_result_on_show_without_python(page, course, site):
    scores = Calculator.open(page, "concentration.scores", "pairs=5&reading=at_least")
    scores.expect_state("done")
    html = frame_for(scores, "Dark")
    assert f'src="{site.url}embed/?calc=concentration.scores&pairs=5' in unescape(html)
    assert "&v=" not in unescape(html)

    page.close()
    site.requests.clear()
    frame = course.paste(html)
    Calculator(frame, "concentration.scores").expect_value("mean", concentration.scores(5).mean)
    expect(frame.get_by_role("button", name="At least")).to_have_attribute("aria-pressed", "true")
    expect(frame.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    expect(frame.get_by_text("Ignored")).to_have_count(0)
    unwanted = ("/runtime/", "/search", "/javascripts/")
    assert [path for path in site.requests if any(part in path for part in unwanted)] == []


def test_links_leave_the_frame_and_carry_the_inputs(course, site):
    frame = course.show("calc=concentration.odds&pairs=8&theme=light", width=340)
    odds = Calculator(frame, "concentration.odds")
    odds.field("pairs").fill("4")
    odds.expect_value("first", "3/5")
    with frame.expect_navigation():
        frame.evaluate("setTimeout(() => location.reload())")
    odds.expect_value("first", "3/5")
    assert frame.evaluate("document.documentElement.scrollWidth") == 340
    with course.page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in Card Odds").click()
    Calculator(opened.value, "concentration.odds").expect_value("first", "3/5")
    assert opened.value.url.startswith(f"{site.url}calculator/?calc=concentration.odds&pairs=4")
    assert course.page.url == course.url
    # The sandbox forbids dialogs, and must not follow the reader out of the frame.
    opened.value.on("dialog", lambda dialog: dialog.accept())
    assert opened.value.evaluate("confirm()")

    odds.button("Copy link")
    with course.page.expect_download() as download:
        frame.get_by_text("Download CSV").first.click()
    assert "3/5" in download.value.path().read_text(encoding="utf-8")
    odds.button("Cite").click()
    assert "calculator/?calc=concentration.odds" in frame.locator("#citation-text").input_value()


def test_a_frame_without_storage_keeps_its_inputs_and_its_theme_on_reload(course):
    course.page.add_init_script(REFUSE_STORAGE)
    frame = course.show("calc=concentration.scores&pairs=8&theme=dark")
    scores = Calculator(frame, "concentration.scores")
    for pairs in (5, 6):
        scores.field("pairs").fill(str(pairs))
        scores.expect_value("mean", concentration.scores(pairs).mean)
        frame.get_by_role("button", name="At least").click()
        with frame.expect_navigation():
            frame.evaluate("setTimeout(() => location.reload())")
        scores.expect_value("mean", concentration.scores(pairs).mean)
        expect(frame.get_by_role("button", name="At least", pressed=True)).to_be_visible()
        expect(frame.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
        expect(frame.get_by_text("Ignored")).to_have_count(0)


def test_python_runs_where_storage_and_the_clipboard_are_refused(course, site):
    def worker_without_storage(handler):
        script = site.folder / handler.path.removeprefix(PREFIX)
        handler.send_response(200)
        handler.send_header("Content-Type", "text/javascript")
        handler.end_headers()
        handler.wfile.write(f"{{{REFUSE_STORAGE}}}".encode() + script.read_bytes())

    site.faults["/worker-"] = worker_without_storage
    course.page.add_init_script(REFUSE_STORAGE + "document.execCommand = () => false;")
    frame = course.show("calc=concentration.odds&pairs=7&known=2")
    odds = Calculator(frame, "concentration.odds")
    odds.expect_value("first", concentration.odds(7, known=2).first)
    expect(odds.status).to_contain_text("Calculated in your browser")
    odds.button("Copy link").click()
    expect(frame.locator(".notice")).to_have_text("The browser did not allow copying")


def test_it_follows_the_reader_s_theme_and_is_accessible_in_both(course):
    frame = course.show("calc=concentration.scores")
    expect(frame.locator(".result__summary")).to_be_visible()
    frame.evaluate(AXE)
    for device, scheme in {"dark": "slate", "light": "default"}.items():
        course.page.emulate_media(color_scheme=device, reduced_motion="reduce")
        expect(frame.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        found = frame.evaluate("axe.run().then((report) => report.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_a_bad_address_is_explained(course):
    frame = course.show("calc=<b>snap")
    expect(frame.get_by_role("alert")).to_have_text("There is no calculation called “<b>snap”.")
    expect(frame.get_by_role("button", name="Retry")).to_be_hidden()
    frame = course.show("calc=concentration.odds&pairs=lots")
    expect(frame.locator(".field__error").first).to_be_in_viewport()
    expect(frame.locator(".result")).to_be_hidden()


def test_a_calculator_that_does_not_arrive_can_be_tried_again(course, site):
    site.faults[".txt"] = lambda handler: handler.send_error(503)
    frame = course.show("calc=concentration.odds")
    expect(frame.get_by_role("alert")).to_contain_text("could not be loaded")
    site.faults.clear()
    frame.get_by_role("button", name="Retry").click()
    expect(frame.locator(".result__summary")).to_be_visible()
