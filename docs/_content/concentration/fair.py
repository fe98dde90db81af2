"""The numbers of "A large deck is fair"."""

from collections import Counter
from fractions import Fraction
from math import log, pi, sqrt
from typing import Any, NamedTuple

from cardodds import concentration
from cardodds.concentration.large_decks import asymptotics, fairness
from cardodds.concentration.large_decks.fairness import Record
from cardodds.concentration.robots.polynomials import score_polynomial
from cardodds.concentration.simulation.sample import leads_of
from docs import _data
from docs._content.concentration._bell_curves import beside_its_limit

four_pairs = concentration.odds(4)


class Deck(NamedTuple):
    """A large deck's chances, as rounded in its data file."""

    pairs: int
    first: Fraction
    second: Fraction
    draw: Fraction


_rows = _data.load("large-decks")["rows"]
large_decks = [
    Deck(row["pairs"], Fraction(row["first"]), Fraction(row["second"]), Fraction(row["draw"]))
    for row in _rows
]
largest_deck = large_decks[-1]

# No lead is likely

_UNSEEN = 6
_taken = fairness.last_unseen_pair(_UNSEEN)
places = {"unseen": _UNSEEN, "squares": [(*where, pairs) for where, pairs in _taken.items()]}

# The exchange


def _lanes(pairs: int, record: Record) -> dict[str, object]:
    """One game of the figure."""
    game = fairness.follow(pairs, record)
    steps = [(step.name, step.mover, step.scorer) for step in game.steps]
    return {"steps": steps, "scores": game.scores, "patterns": game.patterns}


def _twins(pairs: int) -> list[list[dict[str, object]]]:
    """Each record that opens with a blank and two gifts, beside its twin, likeliest first."""
    opening = fairness.GIFTS
    found = [record for record in fairness.records(pairs) if record[: len(opening)] == opening]
    found.sort(key=lambda record: (-fairness.follow(pairs, record).patterns, record))
    return [[_lanes(pairs, record), _lanes(pairs, fairness.exchanged(record))] for record in found]


twins = _twins(6)

# Each robot wins half

draw_bound = fairness.lead_bound(largest_deck.pairs)

# How widely do the scores spread?


_leads = leads_of(concentration.scores(100).distribution, 100)
lead_bell = beside_its_limit(_leads, asymptotics.lead_bell(100), step=2)

# How large is the edge?

last_dip: int = _rows[-1]["ahead_from"] - 1
settling_edge = {
    "Edge": {row.pairs: 10_000 * row.edge for row in concentration.swing(60).rows if row.pairs > 23}
}


class Ratios(NamedTuple):
    """A deck's quantities, each divided by its size in a large deck."""

    pairs: int
    variance: float
    draws: float
    mean: float
    edge: float


def _ratios(deck: dict[str, Any]) -> Ratios:
    n = deck["pairs"]
    spread = n * log(n)
    return Ratios(
        pairs=n,
        variance=deck["variance"] / spread,
        draws=deck["draw"] * sqrt(pi * spread / 2),
        mean=4 * n * deck["mean"],
        edge=4 * n * deck["edge"] / deck["draw"],
    )


lead_evidence = [_ratios(deck) for deck in _rows if deck["pairs"] > last_dip]

# Exercise: find the twin


class Game(NamedTuple):
    """A record of four pairs, as the solution tells it."""

    record: str
    score: str
    factors: str
    """In TeX, the numbers of cards known before its hits and gifts."""
    patterns: int


def _told(record: Record) -> Game:
    played = fairness.follow(4, record)
    known = [str(step.known) for step in played.steps if step.name in ("hit", "gift")]
    score = "{}–{}".format(*played.scores)
    return Game(", ".join(record), score, r" \cdot ".join(known), played.patterns)


_RECORD = ("blank", "gift", "gift", "hit", "hit")
game, twin = _told(_RECORD), _told(fairness.exchanged(_RECORD))
twin_ratio = Fraction(game.patterns, twin.patterns)
ratio_with_two_known = Fraction(2 * 2, 3 * 4)

# Exercise: would you rather move?

_squares = Counter(_taken.values())
squares_with_five, squares_with_three = _squares[5], _squares[3]
winning_squares = sum(pairs >= 3 for pairs in _taken.values())
mover_wins = Fraction(winning_squares, len(_taken))
mover_is_not_favourite = mover_wins == concentration.odds(5, known=4).first < 0.5

# Exercise: fair, but not close

_counts = score_polynomial(26)
_close = sum(count for taken, count in enumerate(_counts) if abs(2 * taken - 26) <= 4)
within_four_pairs = Fraction(_close, sum(_counts))

# Exercise: why a fork opens with a blank

_CLASH = [
    ("blank", "gift", "blank", "hit", "hit", "hit", "hit"),
    ("blank", "blank", "hit", "hit", "gift", "hit", "hit"),
    ("blank", "gift", "gift", "gift", "hit", "hit"),
]
one_record, other_record, shared_twin = (", ".join(record) for record in _CLASH)
clashing_records_are_possible = set(_CLASH) <= set(fairness.records(5))
