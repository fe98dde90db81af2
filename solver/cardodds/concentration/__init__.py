"""Concentration, played by robots that remember every card and by players who forget."""

from typing import TYPE_CHECKING

from cardodds.calculation import load_on_demand

__all__ = [
    "odds",
    "Odds",
    "scores",
    "Scores",
    "table",
    "Table",
    "threshold",
    "Threshold",
    "swing",
    "Swing",
    "length",
    "Length",
    "strategy",
    "Strategy",
    "best_reply",
    "BestReply",
    "seats",
    "Seats",
    "by_rank",
    "ByRank",
    "forgetful",
    "Forgetful",
    "memory",
    "MemoryWorth",
    "minutes",
    "Minutes",
    "box_size",
    "BoxSize",
    "grade",
    "Grade",
    "simulate",
    "Sample",
]

if TYPE_CHECKING:
    from cardodds.concentration.calculations.best_reply import BestReply, best_reply
    from cardodds.concentration.calculations.box_size import BoxSize, box_size
    from cardodds.concentration.calculations.by_rank import ByRank, by_rank
    from cardodds.concentration.calculations.forgetful import Forgetful, forgetful
    from cardodds.concentration.calculations.grade import Grade, grade
    from cardodds.concentration.calculations.length import Length, length
    from cardodds.concentration.calculations.memory import MemoryWorth, memory
    from cardodds.concentration.calculations.minutes import Minutes, minutes
    from cardodds.concentration.calculations.odds import Odds, odds
    from cardodds.concentration.calculations.scores import Scores, scores
    from cardodds.concentration.calculations.seats import Seats, seats
    from cardodds.concentration.calculations.simulate import simulate
    from cardodds.concentration.calculations.strategy import Strategy, strategy
    from cardodds.concentration.calculations.swing import Swing, swing
    from cardodds.concentration.calculations.table import Table, table
    from cardodds.concentration.calculations.threshold import Threshold, threshold
    from cardodds.concentration.simulation.sample import Sample
else:
    __getattr__ = load_on_demand(__name__, __all__, MemoryWorth="memory", Sample="simulate")


def __dir__() -> list[str]:
    return __all__
