"""The list of every calculation's question."""

import re

from playwright.sync_api import expect

from cardodds import catalogue, concentration, war
from tests.support.pages import PHONE
from tests.support.widgets import Calculator


def test_inputs_carry_over_and_back_and_reload_return_to_each_question(new_page):
    page = new_page(viewport=PHONE)
    page.goto("calculator/")
    odds = Calculator.choose(page, "concentration.odds")
    odds.field("pairs").fill("5")
    odds.expect_value("first", concentration.odds(5).first)
    length = Calculator.choose(page, "concentration.length")
    length.expect_value("mean", concentration.length(5).mean)
    expect(length.root.locator(".panel__title")).to_be_in_viewport()
    expect(length.root).to_be_focused()
    length.field("pairs").fill("6")
    length.expect_value("mean", concentration.length(6).mean)
    page.reload()
    length.expect_value("mean", concentration.length(6).mean)

    page.go_back()
    expect(odds.root).to_be_visible()
    expect(length.root).to_be_hidden()
    expect(page).to_have_url(re.compile(r"calc=concentration.odds&pairs=5&"))
    page.go_back()
    expect(page.locator("card-calculator:visible")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"calculator/$"))
    scores = Calculator.choose(page, "concentration.scores")
    scores.expect_value("mean", concentration.scores(6).mean)


def test_what_was_not_changed_and_a_choice_that_the_next_form_lacks_stay_behind(page):
    Calculator.open(page, "war.census", "ranks=3&suits=2&down=1&short=last").expect_state("done")
    quick = Calculator.choose(page, "war.first_pass")
    quick.expect_value("either", war.first_pass(3, down=1).either)


def test_every_question_has_an_example_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("calculator/")
    expect(page.locator(".chooser li p")).to_have_count(len(catalogue.NAMES))
    example = page.locator('[data-calculation="war.perfect"] + noscript p')
    expect(example).to_be_visible()
    assert "about 1 in 160 million games" in example.text_content()
