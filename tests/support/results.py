"""Results, and tallies to compare them with."""

from collections import Counter
from fractions import Fraction

from cardodds import catalogue
from cardodds.browser.presenting import present
from cardodds.reporting.report import Report


def quick_example(calculation):
    return calculation.example | ({"games": 50} if "games" in calculation.example else {})


def shown(name, **changes):
    """What a page is sent for a calculation's example."""
    calculation = catalogue.find(name)
    return present(Report.run(calculation, quick_example(calculation) | changes))


def shares(values):
    counts = Counter(values)
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}
