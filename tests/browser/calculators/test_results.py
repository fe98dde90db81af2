"""A result reads as an answer, and a slider or a preset gives one without Python."""

import re

from playwright.sync_api import expect

from cardodds import catalogue, concentration
from cardodds.formatting import percent
from tests.support.pages import PHONE
from tests.support.widgets import IN_ADVANCE, IN_BROWSER, Calculator, clipboard


def test_the_slider_the_arrows_and_the_presets_need_no_python(page, site):
    page.goto("", wait_until="networkidle")
    odds = Calculator(page, "concentration.odds")
    assert not [path for path in site.requests if "/results/" in path]
    slider = odds.root.get_by_role("slider")
    for act, pairs in [
        (lambda: slider.fill("12"), 12),
        (lambda: slider.press("ArrowRight"), 13),
        (odds.button("Pairs: one fewer").click, 12),
        (odds.root.locator(".presets button", has_text="18").click, 18),
    ]:
        act()
        odds.expect_value("first", concentration.odds(pairs).first)
        expect(odds.field("pairs")).to_have_value(str(pairs))
        expect(slider).to_have_value(str(pairs))
        expect(odds.status).to_contain_text(IN_ADVANCE)
    assert not [path for path in site.requests if "/runtime/" in path]
    odds.field("pairs").fill("76")
    odds.field("pairs").press("ArrowUp")
    odds.expect_value("first", concentration.odds(77).first)
    expect(odds.status).to_contain_text(IN_BROWSER)


def test_python_answers_if_the_stops_do_not_come(page, site):
    site.faults["/results/"] = lambda handler: handler.send_error(404)
    page.goto("")
    odds = Calculator(page, "concentration.odds")
    odds.root.get_by_role("slider").fill("4")
    odds.expect_value("first", "3/5")
    expect(odds.status).to_contain_text(IN_BROWSER)


def test_each_result_is_short_in_plain_words_and_in_view_with_its_input_on_a_phone(new_page):
    page = new_page(viewport={"width": 390, "height": 844})
    page.goto("calculator/", wait_until="networkidle")
    for name in catalogue.NAMES:
        root = Calculator.choose(page, name).root
        expect(root.locator(".result__summary")).to_be_in_viewport()
        assert root.locator(".result details").count() <= 2
        assert root.locator(".result > .figures .figure").count() <= 3
        assert root.locator(".result > .slot > :is(.chart, .shares, .coins, war-replay)").count()
        top = root.locator(".field").first.bounding_box()["y"]
        answer = root.locator(
            ".result__summary, .result > .figures:not(:empty)"
        ).last.bounding_box()
        assert answer["y"] + answer["height"] - top <= 844 - 48, name  # Less the header.
        root.locator(".result__code").evaluate("code => code.remove()")
        assert not re.search(
            r"\w_\w|\w=\w", " ".join(root.locator(":not(noscript, :has(*))").all_text_contents())
        )


def test_a_distribution_is_read_three_ways_by_pointer_and_keyboard(page, new_page):
    scores = Calculator.open(page, "concentration.scores", "pairs=4")
    chances = concentration.scores(4).distribution
    area, values = (scores.root.locator(f".chart__{part}") for part in ("area", "values"))
    expect(area).to_be_visible()
    area.hover(position={"x": area.bounding_box()["width"] - 5, "y": 60})
    expect(values).to_contain_text(f"exactly 4: {percent(chances[4], 2)}")
    scores.button("At least").click()
    expect(scores.button("At least")).to_have_attribute("aria-pressed", "true")
    for key in ("Home", "ArrowRight"):
        area.press(key)
    expect(values).to_contain_text(f"at least 1: {percent(1 - chances[0], 2)}")
    scores.button("At most").click()
    scores.root.get_by_role("slider").fill("5")
    scores.expect_value("mean", concentration.scores(5).mean)
    scores.button("Copy link").click()
    phone = new_page(has_touch=True, viewport=PHONE)
    phone.goto(clipboard(page))
    phone.locator(".chart__area:visible").tap()
    expect(phone.locator(".chart__values:visible")).to_contain_text("at most")


def test_a_table_opens_at_the_likely_rows(page):
    page.goto("concentration/length/")
    length = Calculator(page, "concentration.length")
    length.root.locator(".result__details summary").click()
    length.root.locator(".result__table .scroller").scroll_into_view_if_needed()
    chances = concentration.length(26).distribution
    likeliest = str(max(chances, key=chances.get))
    expect(length.root.get_by_role("rowheader", name=likeliest, exact=True)).to_be_in_viewport()


def test_calculators_placed_for_different_charts_ask_different_questions(page):
    page.goto("concentration/length/")
    for part in (".panel__title", ".result__summary"):
        texts = page.locator(f"card-calculator[chart] {part}").all_text_contents()
        assert len(set(texts)) == len(texts) > 1


def test_a_calculator_that_does_not_come_can_be_asked_for_again(page, site):
    site.faults[".txt"] = lambda handler: handler.send_error(503)
    ties = Calculator.open(page, "war.ties", "ranks=3")
    expect(page.get_by_text("The calculator could not be loaded")).to_be_visible()
    expect(page.locator("card-calculator:visible")).to_have_count(0)
    site.faults.clear()
    page.get_by_role("button", name="Retry").click()
    ties.expect_value("no_tie", "64/385")
