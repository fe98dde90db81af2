"""From moves to minutes."""

from collections.abc import Iterator
from fractions import Fraction

from cardodds.concentration.limited_memory.forgetting import mean_moves_by_size
from cardodds.declaring import views
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.parameters import Seconds
from cardodds.formatting import counted

MOST_PAIRS = 72
PACE = Seconds("seconds", "Seconds a move", "The time to choose and turn two cards.")
MODEL = views.note("Memory here is a model of forgetting, and not a measurement of people.")


def mean_minutes_by_size(
    max_pairs: int, memory: int | str, seconds: Fraction | float | str
) -> Iterator[tuple[int, Fraction, Fraction]]:
    """Each number of pairs from 1 up, with its mean length in moves and in minutes."""
    for pairs, moves in mean_moves_by_size(max_pairs, memory):
        yield pairs, moves, moves * Fraction(seconds) / 60


def time_figure(minutes: Fraction | float, given: Inputs) -> views.Block:
    """The mean time, with the pace that it takes for granted."""
    return views.time("mean_minutes", minutes, f"{counted(given['seconds'], 'second')} a move")
