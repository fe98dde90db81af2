"""`concentration.odds`."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cardodds.calculation import calculation
from cardodds.concentration import inputs
from cardodds.concentration.duel_views import endings, verdict
from cardodds.concentration.moves import patterns
from cardodds.concentration.robots.enumeration import enumerated_chances
from cardodds.concentration.robots.polynomials import Chances, fast_chances
from cardodds.concentration.robots.recurrence import recurrence_chances
from cardodds.declaring import released_csv, views
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.methods import Method, MethodName, Methods
from cardodds.declaring.parameters import Choice, Whole
from cardodds.declaring.results import Result
from cardodds.errors import out_of_range
from cardodds.formatting import counted, listed

_MOST_RECURRENCE_PAIRS = 80
_MOST_PATTERNS = patterns(8)
_HIGHEST_SCORE = 10_000


@dataclass(frozen=True, repr=False)
class Odds(Result):
    """The chances of the three endings."""

    first: Fraction
    """The first player takes more pairs."""
    second: Fraction
    """The second player takes more pairs."""
    draw: Fraction
    """They take the same number."""


def _view(result: Odds, given: Inputs) -> list[views.Block]:
    facts = [counted(given["pairs"], "pair")]
    if given["known"] or given["first_score"] or given["second_score"]:
        score = f"the score {given['first_score']}–{given['second_score']}"
        facts = [f"{facts[0]} left", f"{counted(given['known'], 'card')} known", score]
    if given["to_move"] == "second":
        facts.append("player 2 to move")
    position = listed([*facts, "perfect memory"])
    *figures, picture = endings(result.first, result.second, result.draw)
    text = f"With {position}, {verdict(result.first, result.second, result.draw)}."
    return [views.summary(text, picture, figures), *figures, picture]


class _Position(NamedTuple):
    pairs: int
    known: int
    lead: int


def _solve(method: Method[_Position, Chances], position: _Position) -> Chances:
    if method.takes(position):
        return method.solve(position)
    # If no table with these known cards is small enough, start again from none.
    known = position.known if method.takes(_Position(position.known, position.known, 0)) else 0
    sizes = range(known, position.pairs)
    taken = bisect_left(sizes, True, key=lambda size: not method.takes(_Position(size, known, 0)))
    when = f" when known is {known}" if position.known else ""
    raise out_of_range("pairs", position.pairs, sizes[:taken], f"for {method.phrase}{when}")


_METHODS = Methods[_Position, Chances](
    Method("fast", "Fast", "the fast method", lambda position: fast_chances(*position)),
    Method(
        "recurrence",
        "Published recurrence",
        "the recurrence",
        lambda position: recurrence_chances(*position),
        limit=f"{_MOST_RECURRENCE_PAIRS} pairs",
        takes=lambda position: position.pairs <= _MOST_RECURRENCE_PAIRS,
    ),
    Method(
        "enumeration",
        "Every deal",
        "enumeration",
        lambda position: enumerated_chances(*position),
        limit=f"8 pairs ({_MOST_PATTERNS:,} patterns if cards are known)",
        takes=lambda position: patterns(position.pairs, position.known) <= _MOST_PATTERNS,
    ),
)


def _score_parameter(player: str) -> Whole:
    label, help = f"{inputs.PLAYERS[player]}’s score", "Pairs taken so far."
    return Whole(f"{player}_score", label, help, 0, _HIGHEST_SCORE, advanced=True)


@calculation(
    "Who wins at Concentration",
    inputs.pairs_parameter(example=8, low=0, when="when method is fast"),
    inputs.known_parameter(advanced=True),
    _score_parameter("first"),
    _score_parameter("second"),
    Choice("to_move", "To move", "Whose turn it is.", inputs.PLAYERS, advanced=True),
    _METHODS,
    question="Is it better to go first or second?",
    topic="Who wins",
    view=_view,
    csv=released_csv.fields(last="draw"),
    presets=inputs.PRESETS,
    stops=inputs.STOPS,
)
def odds(
    pairs: int,
    known: int = 0,
    first_score: int = 0,
    second_score: int = 0,
    to_move: inputs.Player = "first",
    method: MethodName = "fast",
) -> Odds:
    """The chances that each robot wins, or that they draw, from any position.

    >>> odds(2)
    Odds(first=Fraction(1, 3), second=Fraction(2, 3), draw=Fraction(0, 1))
    >>> odds(5, known=2, first_score=1, second_score=3, to_move="second").first
    Fraction(127, 420)
    """
    inputs.check_position(pairs, known)
    lead = first_score - second_score
    if to_move == "first":
        first, second, draw = _solve(_METHODS.by_name[method], _Position(pairs, known, lead))
    else:
        second, first, draw = _solve(_METHODS.by_name[method], _Position(pairs, known, -lead))
    return Odds(first, second, draw)
