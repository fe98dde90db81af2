"""The figure of a game and its twin."""

import re

from playwright.sync_api import expect

from cardodds.concentration.large_decks.fairness import GIFTS, exchanged, follow, records
from tests.support.pages import PHONE


def verdict(first, second):
    if first == second:
        return f"they draw {first}–{second}"
    winner = "first" if first > second else "second"
    return f"the {winner} robot wins {max(first, second)}–{min(first, second)}"


def drawn_scores(figure, title):
    """The bare numbers in the column under this title."""
    column = figure.locator("g", has=figure.page.get_by_text(title, exact=True))
    return tuple(map(int, column.get_by_text(re.compile(r"^\d+$")).all_text_contents()))


def test_every_ending_is_drawn_and_told_by_touch_and_keyboard(new_page):
    page = new_page(has_touch=True, viewport=PHONE)
    page.goto("concentration/fair/")
    figure, shown = page.locator("#fig-exchange"), []
    reading = figure.get_by_role("status")
    endings = [record for record in records(6) if record[:3] == GIFTS]
    for number in range(1, len(endings) + 1):
        expect(reading).to_contain_text(f"Ending {number} of {len(endings)}")
        game, twin = drawn_scores(figure, "A game"), drawn_scores(figure, "Its twin")
        expect(reading).to_contain_text(
            f"With two gifts {verdict(*game)}. With a blank and two hits {verdict(*twin)}."
        )
        shown.append((game, twin))
        if number % 2 and number < len(endings):
            figure.get_by_role("button", name="Next").tap()
        else:
            figure.get_by_role("slider").press("ArrowRight")
    scores = [(follow(6, each).scores, follow(6, exchanged(each)).scores) for each in endings]
    assert sorted(shown) == sorted(scores)
