"""`concentration.scores`."""

from dataclasses import dataclass
from fractions import Fraction

from cardodds.arithmetic import Distribution, distribution_of, mean_of
from cardodds.calculation import calculation
from cardodds.concentration.duel_views import SCORES
from cardodds.concentration.inputs import PRESETS, STOPS, pairs_parameter
from cardodds.concentration.robots.polynomials import score_polynomial
from cardodds.declaring import released_csv, views
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.results import Result
from cardodds.formatting import counted, readable


@dataclass(frozen=True, repr=False)
class Scores(Result):
    """The number of pairs that the first player takes."""

    distribution: Distribution
    """The chance of each score that can occur."""
    mean: Fraction
    """The mean score."""
    variance: Fraction
    """Its variance."""


def _view(result: Scores, given: Inputs) -> list[views.Block]:
    deck, mean = counted(given["pairs"], "pair"), readable(result.mean, 4)
    average = views.figure("mean", "Average score", result.mean)
    chart = views.bars(SCORES, result.distribution)
    text = f"With {deck} and perfect memory, player 1 takes {mean} of them on average."
    return [
        views.summary(text, chart, [average]),
        average,
        views.figure("variance", "Variance", result.variance),
        chart,
    ]


@calculation(
    "The final score in Concentration",
    pairs_parameter(),
    question="What will the final score be?",
    topic="Who wins",
    view=_view,
    tables=[SCORES],
    csv=released_csv.distribution,
    presets=PRESETS,
    stops=STOPS,
)
def scores(pairs: int) -> Scores:
    """The distribution of the first robot's final score.

    >>> scores(2).distribution
    {0: Fraction(2, 3), 2: Fraction(1, 3)}
    """
    polynomial = score_polynomial(pairs)
    counts = dict(enumerate(polynomial))
    mean = mean_of(counts)
    return Scores(distribution_of(polynomial), mean, mean_of(counts, power=2) - mean**2)
