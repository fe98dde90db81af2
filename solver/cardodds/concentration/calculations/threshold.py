"""`concentration.threshold`."""

from dataclasses import dataclass, field
from fractions import Fraction

from cardodds.calculation import calculation
from cardodds.concentration.duel_views import endings
from cardodds.concentration.inputs import MAX_PAIRS
from cardodds.concentration.robots.polynomials import chances_from, opening_polynomials
from cardodds.declaring import released_csv, views
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.parameters import Chance
from cardodds.declaring.results import LARGE_COUNT, Result
from cardodds.formatting import counted, exact, readable

_LONGEST_FRACTION = 25


@dataclass(frozen=True, repr=False)
class Threshold(Result):
    """The smallest deck that qualifies. Every field is `None` if no deck does."""

    pairs: int | None = None
    """Its number of pairs."""
    first: Fraction | None = None
    """The chance that the first player wins with it."""
    second: Fraction | None = None
    """The chance that the second player wins."""
    draw: Fraction | None = None
    """The chance of a draw."""
    p_plus_q: int | None = field(default=None, metadata=LARGE_COUNT)
    """p + q, where `first` is p/q in lowest terms: the puzzle's answer."""


def _view(result: Threshold, given: Inputs) -> list[views.Block]:
    condition = f"each robot’s chance of winning is below {readable(100 * given['below'])}%"
    if result.first is None or result.second is None or result.draw is None:
        decks = counted(given["max_pairs"], "pair")
        picture = views.shares("endings", {"Decks that miss the bound": Fraction(1)})
        text = f"There is no deck of up to {decks} in which {condition}."
        return [views.summary(text, picture), picture]
    *chances, picture = endings(result.first, result.second, result.draw)
    pairs = views.figure("pairs", "Fewest pairs", result.pairs)
    answer = views.figure("p_plus_q", "The puzzle’s p + q", result.p_plus_q)
    text = f"The smallest deck in which {condition} has {result.pairs} pairs"
    if len(fraction := exact(result.first)) <= _LONGEST_FRACTION:
        text += f", where player 1’s is {fraction}, so p + q = {result.p_plus_q}"
    main = [pairs, chances[0], answer]
    return [views.summary(f"{text}.", picture, main), pairs, *chances, answer, picture]


@calculation(
    "The Robot Concentration puzzle",
    Chance("below", "Chances below", "The bound on each robot’s chance of winning."),
    MAX_PAIRS,
    question="When do both robots win less than half the time?",
    topic="Who wins",
    view=_view,
    csv=released_csv.fields(last="p_plus_q"),
    stops=range(45, 69),
)
def threshold(below: Fraction | float | str = Fraction(1, 2), max_pairs: int = 100) -> Threshold:
    """The fewest pairs for which each robot wins with a chance strictly below `below`.

    Implements: thm-robot-puzzle, eq-robot-answer.

    >>> threshold().pairs, threshold().p_plus_q
    (8, 590932)
    """
    for pairs, counts in opening_polynomials(max_pairs):
        first, second, draw = chances_from(counts)
        if max(first, second) < Fraction(below):
            return Threshold(pairs, first, second, draw, first.numerator + first.denominator)
    return Threshold()
