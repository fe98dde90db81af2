"""Where a chart's numbers fall, and how its axes are marked."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple

from cardodds.formatting import SUPERSCRIPT, readable


class Axis(NamedTuple):
    """Values from `low` to `high`, drawn from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def place(self, value: float) -> float:
        """Where a value is drawn."""
        return self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low)


def ticks(values: Sequence[float], most: int, whole: bool = False) -> list[Fraction]:
    """At least two round numbers that span the values, in about `most` steps or fewer.

    >>> [float(tick) for tick in ticks([0, 0.47], 5)]
    [0.0, 0.1, 0.2, 0.3, 0.4, 0.5]
    """
    low, high = min(values), max(values)
    least = max((high - low) / most or 1, whole)
    power = Fraction(10) ** floor(log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if float(power * factor) >= least)
    # A float that is a hair past a tick needs no further one.
    first, last = (round(Fraction(end) / step, 9) for end in (low, high))
    return [step * index for index in range(floor(first), max(ceil(last), floor(first) + 1) + 1)]


def tick_text(tick: Fraction, scale: str = "linear") -> str:
    """A tick's label. On the "log" scale the tick is a power of ten.

    >>> tick_text(Fraction(1, 40), "percent"), tick_text(Fraction(12), "log")
    ('2.5%', '10¹²')
    """
    if scale == "log":
        return "10" + str(tick).translate(SUPERSCRIPT)
    return f"{readable(100 * tick)}%" if scale == "percent" else readable(tick)
