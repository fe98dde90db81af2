"""`concentration.forgetful`."""

from dataclasses import dataclass
from fractions import Fraction

from cardodds import progress
from cardodds.arithmetic import Distribution, distribution_of
from cardodds.calculation import calculation
from cardodds.concentration import inputs
from cardodds.concentration.duel_views import SCORES, endings, verdict
from cardodds.concentration.limited_memory.forgetting import forgetful_polynomial, mean_moves
from cardodds.concentration.limited_memory.pace import MODEL
from cardodds.concentration.robots.polynomials import chances_from
from cardodds.declaring import views
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.results import Result
from cardodds.formatting import counted

_MOST_PAIRS = 200


@dataclass(frozen=True, repr=False)
class Forgetful(Result):
    """How a game goes between two players with the same memory."""

    first: Fraction
    """The first player takes more pairs."""
    second: Fraction
    """The second player takes more pairs."""
    draw: Fraction
    """They take the same number."""
    mean_moves: Fraction
    """The mean number of moves, which is the same for any number of such players."""
    distribution: Distribution
    """The chance of each score for the first player."""


def _view(result: Forgetful, given: Inputs) -> list[views.Block]:
    game = f"With {counted(given['pairs'], 'pair')} and {inputs.memories_in_words(given['memory'])}"
    *figures, picture = endings(result.first, result.second, result.draw)
    moves = views.figure("mean_moves", "Average moves", result.mean_moves)
    chart = views.bars(SCORES, result.distribution)
    mean = sum((score * chance for score, chance in result.distribution.items()), Fraction(0))
    score = f"{game}, player 1 takes {counted(mean, 'pair')} on average."
    taken = views.figure("mean_score", "Average score", mean)
    length = counted(result.mean_moves, "move")
    favourite = verdict(result.first, result.second, result.draw)
    return [
        views.summary(f"{game}, a game averages {length}: {favourite}.", picture, [moves]),
        views.summary(score, chart, [taken], "How many pairs does a forgetful player take?"),
        *figures,
        moves,
        taken,
        MODEL,
        picture,
        chart,
    ]


@calculation(
    "Concentration when players forget",
    inputs.pairs_parameter(_MOST_PAIRS, example=18),
    inputs.memory_parameter(),
    question="Who wins when both players forget?",
    topic="Who wins",
    view=_view,
    tables=[SCORES],
    stops=(*range(1, 19), 20, 24, 26, 27, 32, 36, 52, 72),
)
def forgetful(pairs: int, memory: int | str) -> Forgetful:
    """The chances and the length of a game in which everyone keeps the last few cards in mind.

    >>> game = forgetful(3, memory=1)
    >>> game.first, game.mean_moves
    (Fraction(19, 40), Fraction(29, 5))
    """
    with progress.part(0, 0.9):
        counts = forgetful_polynomial(pairs, memory)
    with progress.part(0.9, 1):
        moves = mean_moves(pairs, memory)
    return Forgetful(*chances_from(counts), moves, distribution_of(counts))
