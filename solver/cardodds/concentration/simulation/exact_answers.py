"""The exact answers that a sample can be drawn against, where they exist and come quickly."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cardodds import progress
from cardodds.arithmetic import Distribution, Polynomial, distribution_of, mean_of
from cardodds.concentration.inputs import ALL
from cardodds.concentration.limited_memory import forgetting
from cardodds.concentration.robots.outcome_counts import MISSES, tally_polynomials
from cardodds.concentration.robots.polynomials import score_polynomial
from cardodds.concentration.robots.ranks import count_words, positions
from cardodds.concentration.robots.round_table import seat_chances
from cardodds.concentration.simulation.head_starts import head_starts
from cardodds.concentration.simulation.sample import leads_of
from cardodds.concentration.sweep import last

# Each takes about a fifth of a second at most.
_MOST_ROBOT_PAIRS = {2: 60, 3: 30, 4: 18}
_MOST_FORGETFUL_PAIRS = 52
_MOST_POSITIONS, _MOST_CARDS_BY_RANK = 15_000, 72


class ExactAnswers(NamedTuple):
    """What is known exactly of one game."""

    wins: tuple[Fraction, ...] | None = None
    leads: Distribution | None = None
    moves: Distribution | None = None
    mean_moves: Fraction | None = None


@lru_cache(maxsize=4)
def exact_answers(
    sizes: tuple[int, ...], memories: tuple[int | str, ...], extra_turn: bool
) -> ExactAnswers:
    """The exact answers for a deck and its players. Each draft of a run asks again.

    >>> exact_answers((2, 2), ("all", "all"), True).wins
    (Fraction(1, 3), Fraction(2, 3))
    """
    # A mind never holds more than one card of each rank, and one more that completes a pair.
    held = {ALL if isinstance(m, str) or m > len(sizes) else m for m in memories}
    if len(held) > 1:
        return ExactAnswers()
    # This work is no part of the run's progress.
    with progress.watch(lambda _share: None):
        if max(sizes) > 2:
            found = _by_rank(sizes) if held == {ALL} else ExactAnswers()
        elif held == {ALL}:
            found = _robots(len(sizes), len(memories), extra_turn)
        else:
            found = _forgetful(len(sizes), held.pop())
    if len(memories) == 2 and extra_turn and found.leads:
        even = head_starts(found.leads)[0]
        return found._replace(wins=(even.first, even.second))
    # With equal memories the moves are the same whoever makes them, but the scores are not.
    return found._replace(leads=None)


def _robots(pairs: int, players: int, extra_turn: bool) -> ExactAnswers:
    if pairs > _MOST_ROBOT_PAIRS[2]:
        return ExactAnswers()
    seated = pairs <= _MOST_ROBOT_PAIRS.get(players, 0)
    wins = seat_chances(pairs, players, extra_turn)[0] if seated else None
    misses = last(tally_polynomials(pairs, MISSES))[pairs, 0]
    return _from_counts(pairs, score_polynomial(pairs), misses)._replace(wins=wins)


def _forgetful(pairs: int, memory: int | str) -> ExactAnswers:
    if pairs > _MOST_FORGETFUL_PAIRS:
        return ExactAnswers()
    scores = distribution_of(forgetting.forgetful_polynomial(pairs, memory))
    return ExactAnswers(
        leads=leads_of(scores, pairs), mean_moves=forgetting.mean_moves(pairs, memory)
    )


def _by_rank(sizes: Sequence[int]) -> ExactAnswers:
    if sum(sizes) > _MOST_CARDS_BY_RANK or positions(sizes) > _MOST_POSITIONS:
        return ExactAnswers()
    return _from_counts(sum(sizes) // 2, *count_words(sizes))


def _from_counts(pairs: int, scores: Polynomial, misses: Polynomial) -> ExactAnswers:
    leads, moves = leads_of(distribution_of(scores), pairs), distribution_of(misses, lowest=pairs)
    return ExactAnswers(None, leads, moves, mean_of(dict(enumerate(misses, pairs))))
