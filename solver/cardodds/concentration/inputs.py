"""Parameters that several Concentration calculations share."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Literal

from cardodds.concentration.limited_memory.levels import ALL as ALL
from cardodds.concentration.limited_memory.levels import LEVELS, a_memory
from cardodds.declaring.decks import Deck, Limit
from cardodds.declaring.parameters import Dependent, Flag, Parameter, Whole
from cardodds.declaring.reading import read_whole, tidy
from cardodds.errors import InputError, out_of_range
from cardodds.formatting import counted, listed

MOST_PAIRS = 500
_ODD_RANK = "as a rank with an odd number of cards leaves one without a match"
Player = Literal["first", "second"]
PLAYERS = {"first": "Player 1", "second": "Player 2"}
PRESETS = {f"{pairs} pairs": {"pairs": str(pairs)} for pairs in (12, 18, 24, 32, 36)} | {
    "Standard deck, by rank and colour": {"pairs": "26"},
    "The same with jokers": {"pairs": "27"},
}
STOPS = (*range(1, 37), 40, 52)
PASSING = Flag("passing", "Passing allowed", "Whether a player may turn two seen cards.")


def pairs_parameter(
    high: int = MOST_PAIRS, example: int = 26, low: int = 1, when: str = ""
) -> Whole:
    """The number of pairs."""
    return Whole(
        "pairs", "Pairs", "Pairs of cards on the table.", low, high, example=example, when=when
    )


def known_parameter(high: int = MOST_PAIRS, advanced: bool = False) -> Whole:
    """The number of known cards."""
    help = "Cards on the table that have been seen, no two alike."
    return Dependent("known", "Known cards", help, 0, high, on="pairs", advanced=advanced)


class _EvenRanks(Limit):
    """A limit whose ranges hold only decks with an even number of cards in each rank."""

    def __str__(self) -> str:
        return f"at most {self.cards:,} cards{self.also}"

    def span(self, name: str, other: int) -> range:
        if name == "ranks":
            return range(0) if other % 2 else super().span(name, other)
        return range(2, super().span(name, other).stop, 2)


def even_deck(
    ranks: int, suits: int, deck: Sequence[int] | None = None, most: int | Limit = 2 * MOST_PAIRS
) -> Deck:
    """The deck that the inputs describe, if every card has a match and it is within the limit.

    >>> even_deck(13, 4, [4, 4, 2]).sizes
    (4, 4, 2)
    """
    limit = _EvenRanks(*most) if isinstance(most, Limit) else _EvenRanks(most)
    if not deck and suits % 2:
        if allowed := limit.span("suits", ranks):
            raise out_of_range("suits", suits, allowed, f"when ranks is {ranks:,}, {_ODD_RANK}")
        raise limit.refuse(ranks, suits)
    for place, size in enumerate(deck or (), 1):
        if size % 2:
            odd = f"rank {place:,} has {size:,}"
            raise InputError("deck", deck, f"a list of even numbers, {_ODD_RANK} ({odd})")
    return Deck.of(ranks, suits, deck, limit)


def check_position(pairs: int, known: int) -> None:
    """Refuse a position with more different seen cards than there are faces."""
    if known > pairs:
        raise out_of_range("known", known, range(pairs + 1), f"when pairs is {pairs}")


MAX_PAIRS = Whole("max_pairs", "Most pairs", "The largest deck to try.", 1, MOST_PAIRS, example=30)
MAX_STOPS = (*range(2, 21), 24, 26, 30, 32, 36, 40, 52)


class Memory(Parameter):
    """How many cards a player keeps in mind: a whole number, or `ALL`. A form offers the levels.

    >>> [memory_parameter().read(typed) for typed in ("4", "7 cards", "All", "perfect", "none")]
    [4, 7, 'all', 'all', 0]
    """

    control = "menu"
    options = MappingProxyType({str(level.memory): str(level) for level in LEVELS})
    high = 2 * MOST_PAIRS

    @property
    def allowed(self) -> str:
        return f"a number of cards from 0 to {self.high:,}, or {ALL}"

    def read(self, value: object) -> int | str:
        word = (
            tidy(value).removesuffix("cards").removesuffix("card").strip()
            if isinstance(value, str)
            else None
        )
        if word in (ALL, "perfect", "everything"):
            return ALL
        number = 0 if word == "none" else read_whole(value if word is None else word)
        if number is None or not 0 <= number <= self.high:
            raise self.refuse(value)
        return number

    def describe(self, value: int | str) -> str:
        return self.options.get(str(value)) or counted(int(value), "card")


def memory_parameter(example: int | str = 4) -> Memory:
    """The memory that every player has."""
    help = "How many of the latest cards each player keeps in mind."
    return Memory("memory", "Memory", help, example=example)


def memories_in_words(*memories: int | str) -> str:
    """The players' memories, to follow "with" in a sentence. One alone is everybody's.

    >>> memories_in_words(4), memories_in_words(ALL, ALL), memories_in_words(7, ALL)
    ('a Fair memory (4 cards)', 'perfect memory', 'memories of 7 and all cards')
    """
    if len(set(memories)) > 1:
        return f"memories of {listed(map(str, memories))} cards"
    if memories[0] in (ALL, 0):
        return "perfect memory" if memories[0] else "no memory"
    named = (a_memory(level) for level in LEVELS if level.memory in memories)
    return next(named, f"a memory of {counted(int(memories[0]), 'card')}")
