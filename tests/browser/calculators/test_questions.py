"""The questionnaire, on Concentration's two pages."""

import pytest
from playwright.sync_api import expect

from cardodds.browser.questions.questionnaire import find
from tests.support.axe import violations
from tests.support.pages import PHONE, choose

OUR_GAME, SCORE = "concentration/our-game/", "concentration/score/"


def expect_answers(page, **given):
    name = page.locator("game-questions").get_attribute("name")
    answers = find(name).present({field: str(value) for field, value in given.items()}, {})
    expect(page.locator(".answer__sentence")).to_have_text([each["sentence"] for each in answers])
    expect(page.locator(".questions__stale")).to_be_hidden()


@pytest.mark.parametrize("address", [OUR_GAME, SCORE])
def test_the_first_answers_need_no_javascript(new_page, address):
    page = new_page(java_script_enabled=False)
    page.goto(address)
    expect_answers(page)


def test_one_change_needs_no_python_and_shows_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto(OUR_GAME)
    page.get_by_role("button", name="How many pairs?: one fewer").click()
    expect_answers(page, pairs=23)
    peek = page.locator(".questions__peek")
    expect(peek).to_be_in_viewport(ratio=0.9)
    expect(peek).to_contain_text(page.locator(".answer__headline").first.inner_text())
    page.locator('[data-action="change"]').click()
    expect_answers(page, pairs=page.locator('[name="pairs"]').input_value())
    assert not page.workers
    assert violations(page, "game-questions") == []


def test_other_changes_mark_the_answers_until_python_has_new_ones(page):
    page.context.route("**/*.wasm*", lambda _route: None)
    page.goto(OUR_GAME)
    choose(page, pairs=6)
    expect_answers(page, pairs=6)
    choose(page, players=3)
    expect(page.locator(".questions__stale")).to_be_in_viewport()
    expect(page.locator(".answer__sentence").first).to_contain_text("6 pairs")
    page.get_by_role("button", name="Cancel").click()
    page.context.unroute("**/*.wasm*")
    page.get_by_role("button", name="Retry").click()
    expect_answers(page, pairs=6, players=3)
    assert page.workers
    page.reload()
    expect_answers(page, pairs=6, players=3)
    expect(page.get_by_label("Player 3’s memory")).to_be_visible()
    assert not page.workers


def test_the_description_follows_the_reader_unless_an_address_overrules_it(page):
    page.goto(OUR_GAME)
    choose(page, pairs=12)
    expect_answers(page, pairs=12)
    address = page.url
    page.goto(SCORE)
    expect_answers(page, pairs=12)
    expect(page.locator("our-game-line")).to_contain_text("12 pairs · 2 players · Good (7 cards)")
    choose(page, pairs=10)
    page.locator("our-game-line").get_by_role("link", name="Change").click()
    expect_answers(page, pairs=10)
    page.goto(address)
    expect_answers(page, pairs=12)
    page.goto(f"{SCORE}?misses=3")
    expect_answers(page, count="misses", misses=3)
    page.go_back()
    expect_answers(page, pairs=12)


def test_a_damaged_link_keeps_what_can_be_read(page):
    page.goto(f"{OUR_GAME}?pairs=9&memory1=<b>&colour=red&utm_source=x")
    expect_answers(page, pairs=9)
    expect(page.locator(".questions__remark")).to_have_text(
        "Ignored in the link: “memory1”, “colour”."
    )
