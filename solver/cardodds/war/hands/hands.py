"""Hands of cards as a parameter, and how they are written."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from cardodds.declaring.parameters import Parameter
from cardodds.declaring.reading import read_list
from cardodds.errors import InputError
from cardodds.formatting import listed
from cardodds.war.hands.cards import HIGHEST_RANK, JOKER, LETTERS, Card, symbol
from cardodds.war.hands.grammar import read_hand
from cardodds.war.hands.words import TwoReadingsError, UnreadableError

MOST_CARDS = 1_000

_MOST_CHARACTERS = 100 * MOST_CARDS
_MOST_NOTED = 5
_LABELS = LETTERS | {JOKER: "JK"}


class _Numbers(tuple[Card, ...]):
    """A hand that plays against ranks above the joker's, and so is written in numbers too."""

    __slots__ = ()


class Hand(Parameter):
    """A list of cards, top card first. Suits are kept, but take no part in the game.

    It is read together with the hand that it plays `against`, which is another parameter.
    """

    control = "lines"

    def __init__(self, name: str, label: str, help: str, *, against: str = "", **rest: Any) -> None:
        super().__init__(name, label, help, **rest)
        self.against = against

    @property
    def allowed(self) -> str:
        return f"cards such as A K 10 7, AS KH or A♠ 10♥, or numbers up to {HIGHEST_RANK:,}"

    def read(self, value: object) -> tuple[Card, ...]:
        return self.read_among({self.name: value})

    def read_among(self, given: Mapping[str, object]) -> tuple[Card, ...]:
        mine, theirs = (_entries(given.get(name)) for name in (self.name, self.against))
        with refusing(self):
            cards = read_hand(mine, theirs)
        if not 1 <= len(cards) <= MOST_CARDS:
            raise InputError(self.name, given[self.name], f"1 to {MOST_CARDS:,} {self.allowed}")
        with suppress(UnreadableError, TwoReadingsError):
            if max(read_hand(theirs, mine), default=0) > JOKER:
                return _Numbers(cards)
        return tuple(cards)

    def write(self, value: Sequence[int]) -> str:
        return written(value)

    def source(self, value: Sequence[int]) -> str:
        return f'"{written(value)}"'


def _entries(value: object) -> list[object]:
    if isinstance(value, str):
        return [value] if len(value) <= _MOST_CHARACTERS else []
    return read_list(value, 4 * MOST_CARDS) or []


@contextmanager
def refusing(parameter: Parameter) -> Iterator[None]:
    """Turns a fault that the grammar finds into this parameter's refusal."""
    try:
        yield
    except UnreadableError as error:
        raise parameter.refuse(*error.args) from None
    except TwoReadingsError as error:
        allowed = f"written so that it has one reading: {error.advice}"
        raise InputError(parameter.name, error.text, allowed) from None


def labeller(cards: Iterable[int]) -> Callable[[int], str]:
    """Names ranks with J, Q, K, A and JK if all these cards could be from an ordinary deck."""
    ordinary = all(2 <= card <= JOKER for card in cards)
    return (lambda rank: _LABELS.get(rank, str(rank))) if ordinary else str


def written(hand: Sequence[int], against: Sequence[int] = ()) -> str:
    """A hand as text that has one reading, with the suits that were given.

    >>> written([14, 13, 10, 7]), written([1, 13, 52]), written([Card(14, "S"), Card(15)])
    ('A K 10 7', '1 13 52', 'AS Joker')
    >>> written([4, Card(10, "S")]), written([14, 15]), written([14, 13], against=[52])
    ('4, 10S', 'A, Joker', '14 13')
    """
    # Beside a named card, 52 could be read back as 5 and 2.
    if isinstance(hand, _Numbers) or max((*hand, *against), default=0) > JOKER:
        return " ".join(map(str, hand))
    label, words = labeller(hand), [""]
    for card in hand:
        suit = card.suit if isinstance(card, Card) else ""
        could_count = suit == "S" or (card == JOKER and len(hand) == 2)
        if could_count and (words[-1].isdecimal() or (words[-1], card) == ("A", JOKER)):
            words[-1] += ","
        words.append(_LABELS.get(card, str(card)) + suit if suit else label(card))
    return " ".join(words[1:]).replace("JK", "Joker")  # JK could be a jack and a king.


def repeats_note(cards: Iterable[Card]) -> str:
    """A sentence on the cards that were given more than once with the same suit, if any were.

    >>> repeats_note(read_hand(["AS KH 7 7, AS"]))
    'A♠ is given twice, which takes more than one deck.'
    """
    counts = Counter(symbol(card) for card in cards if card.suit)
    repeats = {name: count for name, count in counts.items() if count > 1}
    if not repeats:
        return ""
    names = list(repeats)
    if len(names) > _MOST_NOTED:
        names[_MOST_NOTED - 1 :] = [f"{len(names) - _MOST_NOTED + 1} other cards"]
    subject = f"{listed(names)} {'are' if len(names) > 1 else 'is'}"
    times = "twice" if max(repeats.values()) == 2 else "more than once"
    return f"{subject} given {times}, which takes more than one deck."
