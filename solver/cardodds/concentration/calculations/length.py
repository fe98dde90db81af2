"""`concentration.length`."""

from dataclasses import dataclass
from fractions import Fraction
from math import log, pi, sqrt

from cardodds import progress
from cardodds.arithmetic import Distribution, distribution_of, mean_of
from cardodds.calculation import calculation
from cardodds.concentration.inputs import PRESETS, pairs_parameter
from cardodds.concentration.large_decks.asymptotics import length_bell
from cardodds.concentration.robots.outcome_counts import (
    LUCKY,
    MISSES,
    first_repeat_counts,
    tally_polynomials,
)
from cardodds.concentration.sweep import last
from cardodds.declaring import released_csv, views
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.results import Result
from cardodds.declaring.tables import Column, distribution
from cardodds.formatting import counted, readable


@dataclass(frozen=True, repr=False)
class Length(Result):
    """How one robot's game goes."""

    distribution: Distribution
    """The chance of each number of moves."""
    mean: Fraction
    """The mean number of moves."""
    lucky_mean: Fraction
    """The mean number of lucky matches, counting a last pair that is wholly unseen."""
    first_match_mean: Fraction
    """The mean number of cards turned when a face first repeats."""
    lucky_distribution: Distribution
    """The chance of each number of lucky matches."""
    first_match_distribution: Distribution
    """The chance that a face first repeats at each card."""


_MOVES = distribution("moves", "The length of the game", Column("moves", "Moves"))
_LUCKY = distribution("lucky", "Lucky matches", Column("matches", "Matches"), "lucky_distribution")
_REPEAT = distribution(
    "repeat", "The first repeated face", Column("cards", "Cards turned"), "first_match_distribution"
)


def _view(result: Length, given: Inputs) -> list[views.Block]:
    pairs = given["pairs"]

    def average(field: str, label: str, estimate: float) -> views.Block:
        aside = f"Large-deck estimate: {readable(Fraction(estimate))}"
        return views.figure(field, label, getattr(result, field), aside)

    def answer(claim: str, chart: views.Block, mean: views.Block, question: str) -> views.Block:
        text = f"With {counted(pairs, 'pair')} and perfect memory, {claim} on average."
        return views.summary(text, chart, [mean], question)

    moves = average("mean", "Average moves", length_bell(pairs).mean)
    lucky = average("lucky_mean", "Average lucky matches", log(2))
    repeat = average("first_match_mean", "Average cards to the first repeat", sqrt(pi * pairs))
    charts = [
        views.bars(_MOVES, result.distribution),
        views.bars(_LUCKY, result.lucky_distribution),
        views.bars(_REPEAT, result.first_match_distribution),
    ]
    length = f"the table is cleared in {counted(result.mean, 'move')}"
    luck = f"a game has {counted(result.lucky_mean, 'lucky match', 'lucky matches')}"
    wait = f"a face first repeats after {counted(result.first_match_mean, 'card')}"
    return [
        answer(length, charts[0], moves, "How many moves does a game take?"),
        answer(luck, charts[1], lucky, "How many matches are pure luck?"),
        answer(wait, charts[2], repeat, "How soon does a face repeat?"),
        *(moves, lucky, repeat),
        *charts,
    ]


@calculation(
    "The length of a game of Concentration",
    pairs_parameter(),
    question="How many moves does a perfect memory need?",
    topic="How long",
    view=_view,
    tables=[_MOVES, _LUCKY, _REPEAT],
    csv=released_csv.distribution,
    presets=PRESETS,
    stops=(*range(1, 19), 24, 26, 27, 32, 36),
)
def length(pairs: int) -> Length:
    """The number of moves that one robot takes to clear the table. A gift costs two.

    Implements: thm-length, eq-length, thm-length-limit, eq-length-limit, eq-lucky-limit.

    >>> length(2).distribution
    {2: Fraction(1, 3), 3: Fraction(2, 3)}
    """
    with progress.part(0, 0.5):
        misses = last(tally_polynomials(pairs, MISSES))[pairs, 0]
    with progress.part(0.5, 1):
        lucky = last(tally_polynomials(pairs, LUCKY))[pairs, 0]
    repeats = first_repeat_counts(pairs)
    return Length(
        distribution=distribution_of(misses, lowest=pairs),
        mean=mean_of(dict(enumerate(misses, pairs))),
        lucky_mean=mean_of(dict(enumerate(lucky))),
        first_match_mean=mean_of(repeats),
        lucky_distribution=distribution_of(lucky),
        first_match_distribution=distribution_of(list(repeats.values()), lowest=min(repeats)),
    )
