"""The numbers of "The number of moves"."""

from fractions import Fraction
from math import log
from typing import NamedTuple

from cardodds import concentration
from cardodds.concentration.large_decks.asymptotics import length_bell
from cardodds.concentration.moves import patterns
from docs._content.concentration._bell_curves import beside_its_limit
from docs._content.concentration._pattern_figures import step_rows

standard = concentration.length(26)
_chances = standard.distribution
_likeliest = max(_chances, key=_chances.__getitem__)
usual_fewest, usual_most = _likeliest - 1, _likeliest + 1
usual_share = sum(_chances[moves] for moves in range(usual_fewest, usual_most + 1))
a_little_over_the_guess = 1.5 < standard.mean / 26 < 1.65

three_lengths = step_rows("AABBCC", "ABACCB", "ABCACB")

no_lucky_match = standard.lucky_distribution[0]

# Large decks

moves_per_pair = 3 - 2 * log(2)
lucky_matches = log(2)


class Means(NamedTuple):
    """A deck's exact means, and the estimate of its mean length."""

    pairs: int
    moves: Fraction
    estimate: float
    lucky: Fraction


def _means(pairs: int) -> Means:
    exact = concentration.length(pairs)
    return Means(pairs, exact.mean, length_bell(pairs).mean, exact.lucky_mean)


means = [_means(pairs) for pairs in (2, 4, 8, 26, 100)]

# The bell curve

variance_per_pair = length_bell(1).variance


bell = beside_its_limit(concentration.length(100).distribution, length_bell(100))

# Exercise: a perfect game

_four_pairs = concentration.length(4).distribution
shortest_with_four = _four_pairs[4]

# Exercise: the first repeat with three pairs

_three_pairs = concentration.length(3)
repeat_at_card = _three_pairs.first_match_distribution
mean_repeat = _three_pairs.first_match_mean

# Exercise: the worst luck

longest_with_four = _four_pairs[2 * 4 - 1]
longest_with_standard = _chances[2 * 26 - 1]
longest_games_match_the_formula = longest_with_standard * patterns(26) == 2**26 - 2
