"""A reader who blocks site data still gets the whole theme."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import REFUSE_STORAGE


@pytest.mark.parametrize("address", ["", "calculator/?calc=war.ties&ranks=8"])
def test_the_theme_follows_the_device_and_its_switch(new_page, address):
    page = new_page(color_scheme="dark")
    page.add_init_script(REFUSE_STORAGE)
    page.goto(address)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to the light theme").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
