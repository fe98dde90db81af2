"""The numbers of "Counting patterns"."""

from fractions import Fraction
from math import factorial
from typing import Any, NamedTuple

from cardodds import concentration
from cardodds.concentration.moves import patterns
from cardodds.concentration.robots.enumeration import every_pattern
from cardodds.concentration.robots.polynomials import score_polynomial
from cardodds.concentration.robots.replay import walk
from docs._content.concentration._pattern_figures import arcs, lettered
from docs._content.concentration._polynomial_tex import written

standard_layouts = factorial(52)
standard_positions = sum(pairs + 1 for pairs in range(26 + 1))

three_pair_patterns = patterns(3)
close_games = sum(score_polynomial(3)[1:3])
most_games_are_not_close = 2 * close_games < three_pair_patterns


def _stacks(pairs: int, known: int) -> list[list[dict[str, Any]]]:
    """A position's patterns, stacked by the pairs that the mover takes."""
    stacks: list[list[dict[str, Any]]] = [[] for _ in range(pairs + 1)]
    for unseen in every_pattern(pairs, known):
        pattern = (*range(known), *unseen)
        steps = list(walk(pattern, known))
        tile = {"letters": lettered(pattern), "arcs": arcs(pattern, steps)}
        stacks[steps[-1].scores[0]].append(tile)
    return [sorted(stack, key=lambda tile: tile["letters"]) for stack in stacks]


gallery = [_stacks(3, known) for known in range(3 + 1)]

# Patterns, and how one move shortens them

eight_pair_patterns = patterns(8)
begin_with_luck = patterns(2)
begin_with_blank = patterns(3, known=2)

# A polynomial for each position. A name such as `c_3_2` is the TeX of C for the position (3, 2).

c_2_0 = written(score_polynomial(2))
c_3_0 = written(score_polynomial(3))
c_2_0_times_x = written([0, *score_polynomial(2)])
c_3_2_reversed = written(score_polynomial(3, 2)[::-1])


class Position(NamedTuple):
    """A position, and the TeX of its score polynomial."""

    pairs: int
    known: int
    polynomial: str


first_positions = [
    Position(pairs, known, written(score_polynomial(pairs, known)))
    for pairs in (1, 2, 3)
    for known in range(pairs, -1, -1)
]

# Exercise: list the patterns

c_2_1 = written(score_polynomial(2, 1))

# Exercise: the next polynomial

c_3_2 = written(score_polynomial(3, 2))
c_3_3 = written(score_polynomial(3, 3))
c_3_3_reversed = written(score_polynomial(3, 3)[::-1])
c_4_3 = written(score_polynomial(4, 3))
leader_winning_patterns = sum(score_polynomial(4, 3)[2:])
leader_patterns = patterns(4, 3)
leader_wins = concentration.odds(4, known=3, first_score=3, second_score=1).first
leader_needs_two_more = leader_wins == Fraction(leader_winning_patterns, leader_patterns)

# Exercise: never exactly fair

cancelled_factor = eight_pair_patterns // concentration.odds(8).first.denominator

# Exercise: a card for nothing

two_pairs, two_pairs_one_known = concentration.odds(2), concentration.odds(2, known=1)
three_pairs, three_pairs_one_known = concentration.odds(3), concentration.odds(3, known=1)
known_card_helps_with_two_but_not_three = (
    two_pairs_one_known.first > two_pairs.first and three_pairs_one_known.first < three_pairs.first
)
