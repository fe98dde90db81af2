"""The figures of the robots' game, moved by touch and keyboard."""

import re
from fractions import Fraction

from playwright.sync_api import expect

from cardodds import concentration
from cardodds.concentration.robots.replay import walk
from cardodds.formatting import percent
from tests.oracles.real_cards import pairs_taken, tally
from tests.support.pages import PHONE


def test_a_pattern_is_played_move_by_move(new_page):
    page = new_page(has_touch=True, viewport=PHONE)
    page.goto("concentration/")
    figure = page.locator("#fig-walk")
    cards, grid = figure.locator(".picture").all()
    figure.get_by_role("button", name="Play deal 3").tap()
    expect(cards.locator('[data-card="back"]')).to_have_count(12)
    pattern = re.search("[A-F]{12}", cards.get_attribute("aria-label"))[0]
    for number, step in enumerate(walk(pattern), 1):
        if number == 1:
            figure.get_by_role("button", name="Next").tap()
        else:
            figure.get_by_role("slider").press("ArrowRight")
        told = rf"Move {number}:.*{step.outcome.name}.* {step.scores[0]}–{step.scores[1]}\."
        expect(figure.get_by_role("status")).to_have_text(re.compile(told))
        expect(cards.locator('[data-card="back"]')).to_have_count(12 - step.turned.stop)
        position = f"({step.outcome.pairs}, {step.outcome.known})"
        assert grid.get_attribute("aria-label").endswith(position)


def expect_position(figure, a, b, m, k, mover):
    """The figure gives the published recurrence's chance, and its terms add up to it."""
    if mover == "first":
        chance = concentration.odds(m, k, a, b, method="recurrence").first
    else:
        chance = concentration.odds(m, k, b, a, method="recurrence").second
    expect(figure.get_by_role("status")).to_contain_text(
        f"At {a}–{b} in the position ({m}, {k}), with the {mover} robot to move, "
        f"the first wins with chance {chance},"
    )
    terms = re.findall(
        r"= ([\d/]+) × ([\d/]+)", " ".join(figure.locator("text").all_text_contents())
    )
    assert sum(Fraction(weight) * Fraction(value) for weight, value in terms) == chance
    expect(figure.get_by_label("Second’s score")).to_have_value(str(b))


def test_the_grid_fills_in_the_recurrence(new_page):
    page = new_page(has_touch=True, viewport=PHONE)
    page.goto("concentration/")
    figure = page.locator("#fig-winning-chances")
    expect_position(figure, 1, 1, 6, 2, "first")
    figure.get_by_role("button", name="Gift:").tap()
    expect_position(figure, 1, 2, 5, 2, "second")
    figure.get_by_role("button", name="Hit:").press("Enter")
    expect_position(figure, 1, 3, 4, 1, "second")
    figure.get_by_role("button", name="Position (7, 7)").tap()
    expect_position(figure, 1, 3, 7, 7, "second")
    for key, m, k in [("Right", 6, 6), ("Up", 6, 6), ("Down", 6, 5), ("Left", 7, 5)]:
        page.keyboard.press(f"Arrow{key}")
        expect(figure.get_by_role("button", name=f"Position ({m}, {k})")).to_be_focused()
        expect_position(figure, 1, 3, m, k, "second")
    figure.get_by_label("First’s score").select_option("8")
    expect_position(figure, 8, 3, 7, 5, "second")
    page.reload()
    expect_position(figure, 8, 3, 7, 5, "second")
    figure.get_by_role("button", name="Position (2, 0)").tap()  # The lead is beyond catching.
    expect_position(figure, 8, 3, 2, 0, "second")
    figure.get_by_role("button", name="New game").tap()
    expect_position(figure, 0, 0, 8, 0, "first")


def test_the_stacks_of_patterns_count_real_games(new_page):
    page = new_page(has_touch=True, viewport=PHONE)
    page.goto("concentration/polynomials/")
    figure = page.locator("#fig-patterns")
    for known in (1, 2, 3, 0):
        button = figure.get_by_role("button", name=str(known), exact=True)
        button.tap() if known % 2 else button.press("Enter")
        scores = tally(3, known, lambda moves: pairs_taken(moves, 0))
        expect(figure.get_by_role("status")).to_contain_text(
            f"The {scores.total()} patterns of the position (3, {known})"
        )
        terms = figure.locator('text:text-matches("^Takes") + text').all_text_contents()
        assert [int(term.partition("x")[0] or 1) for term in terms] == [scores[j] for j in range(4)]


def test_a_dashed_square_shows_the_term_that_it_gives(page):
    page.goto("concentration/")
    figure = page.locator("#fig-winning-chances")
    after_hit = percent(concentration.odds(5, known=1, first_score=2, second_score=1).first)
    square = figure.get_by_role("button", name="Position (5, 1)")
    expect(square).to_have_attribute("aria-label", f"Position (5, 1): hit term {after_hit}")
    expect(figure).to_contain_text(f"W₁ is {after_hit}")
