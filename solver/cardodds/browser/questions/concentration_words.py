"""The fields and the words that Concentration's questionnaires share."""

from fractions import Fraction

from cardodds.browser.questions.questionnaire import Menu, Stepper
from cardodds.formatting import percent

PAIRS = range(2, 53)
_GRIDS = (
    *((2, 2), (2, 3), (2, 4), (3, 4), (4, 4), (4, 5), (4, 6), (4, 7), (5, 6), (6, 6)),
    *((5, 8), (6, 7), (6, 8), (7, 8), (6, 10), (8, 8), (8, 9), (8, 10), (10, 10)),
)
_GRID_OF = {rows * columns // 2: f" ({rows} × {columns})" for rows, columns in _GRIDS}
HOW_MANY_PAIRS = Stepper(
    "pairs",
    "How many pairs?",
    {pairs: f"{pairs} pairs{_GRID_OF.get(pairs, '')}" for pairs in PAIRS},
)
WHICH_CARDS = Menu(
    "deck",
    "Which cards?",
    {
        "pictures": "Pairs of pictures",
        "ordinary": "Ordinary deck, matching ranks",
        "jokers": "Deck with jokers, matching ranks",
    },
)
DECK_NAMES = {"ordinary": "an ordinary deck", "jokers": "a deck with jokers"}
EXTRA_TURN = Menu("extra_turn", "Does a match earn another move?", {"true": "Yes", "false": "No"})
NO_EXTRA_TURN = {"false": "no extra move for a match"}
EXACT = "Exact for this model of memory."
PAIRS_SAID = {str(pairs): f"{pairs} pairs" for pairs in PAIRS}


def whole_percent(chance: Fraction | float, exact: bool = True) -> str:
    """A chance as a parent needs it. Simulated games never show that a thing is certain.

    >>> whole_percent(0.853), whole_percent(1), whole_percent(1, exact=False)
    ('85%', '100%', 'over 99%')
    """
    if chance in (0, 1):
        return f"{100 * int(chance)}%" if exact else "over 99%" if chance else "under 1%"
    return percent(Fraction(chance), 0)
