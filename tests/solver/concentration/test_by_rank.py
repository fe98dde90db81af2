from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from cardodds import InputError, concentration, progress
from cardodds.concentration.calculations.by_rank import LIMIT
from cardodds.concentration.robots.ranks import positions, rank_chances
from tests.oracles.real_cards import pairs_taken, robots_play
from tests.oracles.real_ranks import games, in_fractions
from tests.support.results import shares


@pytest.mark.parametrize("deck", [(2,), (6,), (4, 2), (4, 4), (2, 6), (6, 4), (2, 4, 2), (4, 4, 2)])
def test_every_deal_with_real_cards(deck):
    found, played = concentration.by_rank(deck=deck), games(deck).values()
    assert found.distribution == shares(pairs_taken(moves, 0) for moves in played)
    assert found.moves_distribution == shares(map(len, played))
    assert found.mean_moves == Fraction(sum(map(len, played)), len(played))


@pytest.mark.parametrize("unseen", [(), (0, 1), (1, 2), (3, 3), (3, 0, 4, 1), (5, 2, 1)])
@pytest.mark.parametrize("lead", [-2, 0, 1])
def test_the_middle_of_a_game_with_real_cards(unseen, lead):
    leads = (lead + pairs_taken(g, 0) - pairs_taken(g, 1) for g in games(unseen).values())
    signs = shares((final > 0) - (final < 0) for final in leads)
    assert rank_chances(unseen, lead) == tuple(signs.get(sign, 0) for sign in (1, -1, 0))


@pytest.mark.parametrize("deck", [(4,) * 6, (8, 8, 8), (2, 10, 4, 6, 2)])
def test_larger_decks_in_plain_fractions(deck):
    found = concentration.by_rank(deck=deck)
    assert (found.distribution, found.mean_moves) == in_fractions(deck)


@pytest.mark.parametrize("pairs", [1, 2, 8, 26, 45])
def test_ranks_of_two_are_distinct_pairs(pairs):
    found, odds = concentration.by_rank(pairs, 2), concentration.odds(pairs)
    assert (found.first, found.second, found.draw) == (odds.first, odds.second, odds.draw)
    assert found.distribution == concentration.scores(pairs).distribution
    assert found.moves_distribution == concentration.length(pairs).distribution


@pytest.mark.parametrize("deck", [(4, 4, 2), (2, 6, 2), (2, 2, 2)])
def test_each_lucky_move_and_each_blank_saves_a_move(deck):
    for moves in games(deck).values():
        assert len(moves) == sum(deck) - sum(move.kind in ("lucky", "blank") for move in moves)


def test_a_standard_deck_has_more_luck_and_fewer_blanks_by_rank():
    random = Random(1)

    def kinds(cards):
        deals = (random.sample(cards, 52) for _ in range(100))
        return Counter(move.kind for deal in deals for move in robots_play(deal))

    by_rank, by_colour = kinds([*range(13)] * 4), kinds([*range(26)] * 2)
    assert by_rank["lucky"] > by_colour["lucky"]
    assert by_rank["blank"] < by_colour["blank"]


@pytest.mark.parametrize("deck", [(2,), (4, 4, 4), (6, 2, 4, 2)])
def test_positions_are_counted_without_listing_them(deck):
    lists = product(*(range(size + 1) for size in deck))
    assert positions(deck) == len({tuple(sorted(unseen)) for unseen in lists})


@pytest.mark.parametrize(
    ("inputs", "parameter"),
    [({"suits": 3}, "suits"), ({"ranks": 20, "suits": 1}, "suits"), ({"deck": "4 3 3"}, "deck")],
)
def test_an_odd_rank_is_refused_with_the_reason(inputs, parameter):
    with pytest.raises(InputError, match="leaves one without a match") as refused:
        concentration.by_rank(**inputs)
    assert refused.value.parameter == parameter


def test_two_decks_and_their_jokers_are_within_the_limit():
    assert LIMIT.fits((8,) * 13 + (4,))


@pytest.mark.parametrize("inputs", [{"suits": 12}, {"ranks": 52}, {"deck": range(2, 30, 2)}])
def test_too_many_positions_are_refused_before_any_work(inputs):
    heard = []
    with progress.watch(heard.append), pytest.raises(InputError, match="positions"):
        concentration.by_rank(**inputs)
    assert not heard
