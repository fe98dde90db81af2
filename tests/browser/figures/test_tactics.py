"""The movable figures of strategy, seats and matching by rank agree with the solver."""

import pytest
from playwright.sync_api import expect

from cardodds import concentration
from cardodds.concentration.robots.replay import play_word
from cardodds.formatting import percent
from tests.support.pages import PHONE


@pytest.fixture
def phone(new_page):
    return new_page(has_touch=True, viewport=PHONE)


def test_a_number_of_hidden_pairs_can_be_chosen(phone):
    def expect_hidden(hidden):
        value = float(concentration.strategy(12, 12 - hidden).value)
        expect(figure).to_contain_text(f"With {hidden} of the 12 pairs hidden")
        expect(figure).to_contain_text(f"the value is {value:+.2f}")

    phone.goto("concentration/strategy/")
    figure = phone.locator("#fig-hidden-pairs")
    bar = figure.get_by_role("button", name="7 hidden")
    bar.tap()
    expect_hidden(7)
    bar.press("ArrowLeft")
    expect_hidden(6)
    phone.reload()
    expect_hidden(6)


def test_the_best_seat_moves_with_the_deck(phone):
    def expect_pairs(pairs):
        wins = concentration.seats(pairs, 4).sole_win
        best = f"Seat {wins.index(max(wins)) + 1} wins most, {percent(max(wins), 0)}"
        expect(figure).to_contain_text(best)

    phone.goto("concentration/seats/")
    figure = phone.locator("#fig-seats")
    figure.get_by_role("button", name="Next").tap()
    expect_pairs(9)
    figure.get_by_role("slider").press("End")
    expect_pairs(12)


def test_each_word_shows_its_game(phone):
    def expect_word(word):
        moves = play_word(word)
        taken = sum(move.takes_pair and move.seat == 0 for move in moves)
        expect(figure).to_contain_text(
            f"With {word} player 1 takes {taken} of the 3 pairs, "
            f"and the game has {len(moves)} moves"
        )

    phone.goto("concentration/by-rank/")
    figure = phone.locator("#fig-words")
    word = figure.get_by_role("button", name="KKKKQQ")
    word.tap()
    expect_word("KKKKQQ")
    word.press("ArrowUp")
    expect_word("KKQQKK")
