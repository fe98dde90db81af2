"""The way round the site, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE
from tests.support.site import game_pages

PLAYERS = [address for address, front in game_pages().items() if front.get("player")]


def screens_to_end_of(part):
    box = part.bounding_box()
    return (box["y"] + box["height"]) / PHONE["height"]


def test_the_home_page_gives_both_games_and_both_answers_in_two_screens(new_page):
    page = new_page(viewport=PHONE)
    page.goto("", wait_until="networkidle")
    for address in PLAYERS:
        expect(page.locator(f'.game a[href^="{address}"]')).to_be_visible()
    robots, war = page.locator(".puzzle").all()
    expect(robots).to_contain_text("8 pairs. In lowest terms p/q is 185527/405405, giving 590932.")
    expect(war).to_contain_text("159,620,171.7")
    assert screens_to_end_of(war) <= 2

    tabs = page.locator(".md-tabs__link").all_text_contents()
    assert " ".join(tabs).split() == ["Home", "Concentration", "War", "Derivations", "Reference"]
    page.get_by_role("navigation", name="About this site").get_by_text("Licences").click()
    expect(page.locator("h1")).to_contain_text("Licences")


@pytest.mark.parametrize("address", PLAYERS)
def test_a_players_page_is_about_five_screens_at_most(new_page, address):
    page = new_page(viewport=PHONE)
    page.goto(address, wait_until="networkidle")
    assert screens_to_end_of(page.locator("article.md-content__inner")) < 5.5
