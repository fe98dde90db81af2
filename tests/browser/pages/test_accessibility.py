"""Widgets in use, by axe and by keyboard. test_every_page.py has the pages as they open."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.pages import PHONE, press
from tests.support.widgets import Calculator


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def test_the_playground_in_use(page):
    page.goto("python/?code=print(1)%0A1/0")
    press(page, "Run")
    expect(page.get_by_role("log")).to_contain_text("ZeroDivisionError")
    assert not violations(page)


def test_a_calculator_by_keyboard_alone(new_page):
    page = new_page()
    page.goto("")
    odds = Calculator(page, "concentration.odds")

    def tab_to(control):
        for _ in range(40):
            page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail("Tab does not reach it")

    tab_to(odds.field("pairs"))
    page.keyboard.type("500")
    odds.expect_progress()
    tab_to(odds.button("Cancel"))
    page.keyboard.press("Enter")
    expect(odds.button("Retry")).to_be_focused()
    tab_to(odds.root.get_by_text("Details", exact=True))
    page.keyboard.press("Enter")
    tab_to(odds.button("Check by another method"))
    page.keyboard.press("Space")
    expect(odds.root.locator(".result__verdict")).to_contain_text("They agree")


def test_the_menu_opens_by_keyboard_on_a_narrow_screen(new_page):
    page = new_page(viewport=PHONE)
    page.goto("war/", wait_until="networkidle")
    page.locator('.md-header [for="__drawer"]').press("Enter")
    expect(page.locator("#__drawer")).to_be_checked()
    # A tab's pages are all in view, under their headings, with no further screen to open.
    menu = page.get_by_role("navigation", name="Derivations", exact=True)
    for title in ("Contents", "Counting patterns", "Perfect War with any deck"):
        menu.get_by_role("link", name=title).click(trial=True)
