"""Links open what they name, and nothing else meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.release.reading import A_FEW_LINKS
from tests.support.widgets import Calculator


@pytest.mark.parametrize("link", A_FEW_LINKS, ids=lambda link: link["address"][:40])
def test_a_link_made_with_an_earlier_release(page, link):
    page.goto(link["address"])
    widget = page.locator('.panel[data-state="done"]')
    for place, face in enumerate(link.get("faces", ()), 1):
        drawn = widget.locator(f'[data-place="{place}"] .card__face svg')
        if face:
            expect(drawn).to_have_attribute("data-card", face)
    for field, value in link["figures"].items():
        figure = widget.locator(f'[data-field="{field}"]')
        if value != "0" or figure.count():  # What cannot happen has no figure.
            expect(figure).to_have_attribute("data-exact", value)


@pytest.mark.parametrize(
    "address", ["calculator/?calc=concentration.odds&pairs=4.0", "concentration/play/?pairs=4.0"]
)
def test_a_strangers_parameter_is_named_and_no_other_result_is_shown(page, site, address):
    script, python = site.hold_back(site.main_script), site.hold_back(".wasm")
    page.goto(f"{address}&ref=mail", wait_until="commit")
    first = page.locator('[data-field="first"]').first
    page.locator("article h1").wait_for()
    expect(first).to_be_hidden()
    script.set()
    expect(page.get_by_text("Loading Python…")).to_be_in_viewport()
    expect(first).to_be_hidden()
    python.set()
    expect(first).to_have_attribute("data-exact", "3/5")
    expect(first).to_be_visible()
    expect(page.get_by_text("Ignored in the link: “ref”.")).to_be_visible()


def test_a_refused_link_shows_no_result(page):
    odds = Calculator.open(page, "concentration.odds", "pairs=501")
    odds.expect_state("error")
    expect(odds.root.locator(".result")).to_be_hidden()


def test_the_theme_comes_to_life_after_a_links_answer(page):
    Calculator.open(page, "concentration.odds", "pairs=4&known=1").expect_state("done")
    page.get_by_title("Switch to the dark theme").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_what_is_typed_before_the_script_arrives_is_calculated(page, site):
    arrived = site.hold_back(site.main_script)
    page.goto("", wait_until="commit")
    odds = Calculator(page, "concentration.odds")
    odds.field("pairs").fill("4")
    arrived.set()
    odds.expect_value("first", "3/5")
