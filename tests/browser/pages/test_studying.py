"""Previews, lists of symbols, and handouts."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, printed
from tests.support.widgets import clipboard


def test_a_reference_to_another_page_is_previewed_on_hover(page):
    page.goto("concentration/strategy/")
    link, preview = page.locator('a[href$="#eq-outcomes"]').first, page.get_by_role("tooltip")
    link.hover()
    expect(preview).to_contain_text("The chances of the four outcomes")
    expect(preview.locator(".katex-display")).to_be_in_viewport()
    preview.hover()
    page.wait_for_timeout(400)
    expect(preview).to_be_visible()
    page.mouse.move(0, 0)
    expect(preview).to_have_count(0)


@pytest.mark.parametrize("prefix", ["thm", "fig"])
def test_a_reference_is_previewed_on_focus_within_a_phones_width(new_page, prefix):
    page = new_page(viewport=PHONE)
    page.goto("concentration/polynomials/")
    link, preview = page.locator(f'a[data-statement][href*="#{prefix}-"]').first, ".preview"
    page.keyboard.press("Tab")
    link.focus()
    expect(page.locator(preview)).to_contain_text(link.inner_text())
    expect(page.locator(preview)).to_be_in_viewport(ratio=0.99)
    assert page.locator(f"{preview} :is(button, details, [id^='{prefix}-'])").count() == 0
    page.keyboard.press("Escape")
    expect(page.locator(preview)).to_have_count(0)


def test_an_equation_lists_its_symbols_and_breaks_only_on_a_phone(page):
    page.goto("concentration/")
    equation = page.locator("#eq-first-to-move")
    heights = []
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 740})
        heights.append(equation.locator(".katex-display").bounding_box()["height"])
    assert heights[0] < heights[1]
    equation.locator("summary").click()
    equation.get_by_role("button", name="Copy TeX").click()
    assert "phone" not in clipboard(page)
    equation.get_by_role("link", name="The chances of a move’s outcomes").click()
    expect(page.locator("#eq-outcomes")).to_be_in_viewport()


def test_a_handout_has_the_exercises_and_fresh_figures_and_leaves_the_page_alone(page):
    def handout(button):
        page.get_by_role("button", name=button).click()
        expect(page.locator(".handout")).to_be_attached()
        assert page.locator(".handout .drawing").first.text_content() == first_state
        text = " ".join(printed(page))
        expect(page.locator(".handout")).to_have_count(0)
        return text

    page.add_init_script("window.print = () => {}")  # Making the PDF stands in for the dialog.
    page.goto("war/shuffled/", wait_until="networkidle")
    exercises = page.locator(".statement--exercise").count()
    figure = page.locator("#fig-three-cards .drawing")
    first_state = page.evaluate(
        """() => {
          const copy = document.querySelector("#fig-three-cards .drawing").cloneNode(true);
          for (const control of copy.querySelectorAll(".screen-only")) control.remove();
          return copy.textContent;
        }"""
    )
    before = figure.text_content()
    figure.get_by_role("button").first.click()
    expect(figure).not_to_have_text(before)
    page.locator(".worked--solution > summary").first.click()

    text = handout("Print the exercises")
    assert (text.count("Hint."), text.count("Solution.")) == (exercises, 0)
    assert "Every way that this game of three cards can go" in text
    assert "Undoing a war" not in text
    assert handout("Print them with solutions").count("Solution.") == exercises

    whole = " ".join(printed(page))
    assert "Undoing a war" in whole
    assert (whole.count("Hint"), whole.count("Solution")) == (0, 1)
    assert page.locator(".worked[open]").count() == 1


@pytest.mark.parametrize(
    ("lesson", "answers"),
    [
        ("wars", ["21.0%", "17 turns", "1.53"]),
        ("going-first", ["1/3", "7/15", "ABAB"]),
        ("first-repeat", ["9.081", "27"]),
    ],
)
def test_a_worksheet_is_one_page_and_its_answers_are_in_the_notes(page, lesson, answers):
    for paper in ("A4", "Letter"):
        page.goto(f"lessons/{lesson}/")
        [worksheet] = printed(page, format=paper)
        page.goto(f"lessons/{lesson}-notes/")
        [notes] = printed(page, format=paper)
        assert [answer for answer in answers if answer in worksheet or answer not in notes] == []
