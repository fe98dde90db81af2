"""Is my score good? A score set against each level of memory, and marks for a game's maker."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardodds import progress
from cardodds.browser.questions.concentration_words import (
    EXACT,
    HOW_MANY_PAIRS,
    PAIRS_SAID,
    whole_percent,
)
from cardodds.browser.questions.questionnaire import (
    Answer,
    Change,
    Description,
    Field,
    Link,
    Menu,
    Meter,
    Questionnaire,
    Stepper,
    meters,
)
from cardodds.concentration.limited_memory.finishing import finishes
from cardodds.concentration.limited_memory.levels import LEVELS, Level, a_memory
from cardodds.formatting import RARE, about_one_in, counted, listed

_NONE, _FAINT, _, _FAIR, _, _, _PERFECT = LEVELS
_UNUSUAL = Fraction(1, 20)
"""A score fits a level unless one as good, or one as poor, is rarer than this."""
_STARS = {3: _PERFECT, 2: _FAIR, 1: _FAINT}
_MOSTLY = Fraction(9, 10)
_COUNTS = (*range(201), *range(205, 300, 5), *range(300, 501, 10))


class _Chances(NamedTuple):
    exactly: Fraction
    at_most: Fraction

    @property
    def fits(self) -> bool:
        return min(self.at_most, 1 - self.at_most + self.exactly) >= _UNUSUAL


def _by_level(pairs: int, moves: int) -> dict[Level, _Chances]:
    """How often each level needs so many moves, from the best level to the worst."""
    found = {}
    for done, level in enumerate(reversed(LEVELS)):
        with progress.part(done / len(LEVELS), (done + 1) / len(LEVELS)):
            finish = next(each for each in finishes(pairs, level.memory) if each.moves == moves)
        found[level] = _Chances(Fraction(finish.exactly, finish.ways), finish.chance)
    return found


@lru_cache(maxsize=32)
def _moves_needed(pairs: int, level: Level, share: Fraction) -> int:
    """The fewest moves within which this level finishes that share of its games."""
    return next(
        finish.moves
        for finish in finishes(pairs, level.memory)
        if finish.at_most * share.denominator >= finish.ways * share.numerator
    )


def _how_often(chance: Fraction) -> str:
    """To follow "in".

    >>> [_how_often(Fraction(1, wait)) for wait in (1, 4, 2_027_025)]
    ['every game', '25% of games', 'about 1 in 2.03 million games']
    """
    if chance >= RARE:
        return "every game" if chance == 1 else f"{whole_percent(chance)} of games"
    return f"{about_one_in(chance)} games" if chance > 1e-12 else "under 1 in a trillion games"


def _rows(found: Mapping[Level, _Chances], marked: Callable[[_Chances], bool]) -> list[Meter]:
    return [
        Meter(str(level), chances.at_most, whole_percent(chances.at_most), marked(chances))
        for level, chances in found.items()
    ]


def _too_few(pairs: int) -> list[Answer]:
    typical = _moves_needed(pairs, _FAIR, Fraction(1, 2))
    offered = min(_COUNTS, key=lambda moves: abs(moves - typical))
    return [
        Answer(
            "Is my score good?",
            f"A move takes one pair at most, so {pairs} pairs need at least {pairs} moves. "
            f"With {a_memory(_FAIR)}, it would be about {typical}.",
            "How many moves did you take?",
            change=Change(f"Start from {offered} moves", {"moves": str(offered)}),
        ),
        Answer("What does it say about my memory?", "Choose your moves above to find out."),
    ]


def _between(found: Mapping[Level, _Chances]) -> tuple[Level, Level] | None:
    """Neighbouring levels, if the score is too good for one and too poor for the other."""
    for worse, better in pairwise(LEVELS):
        if found[worse].at_most < _UNUSUAL <= found[better].at_most and not found[better].fits:
            return worse, better
    return None


def _verdict(pairs: int, moves: int, found: Mapping[Level, _Chances]) -> Answer:
    likest = max(found, key=lambda level: (found[level].fits, found[level].exactly))
    misses = counted(moves - pairs, "miss", "misses")
    score = f"{counted(pairs, 'pair')} in {counted(moves, 'move')}, with {misses}"
    headline = f"Like {a_memory(likest)}"
    if found[_PERFECT].at_most < _UNUSUAL:
        likest, headline = _PERFECT, "Better than perfect: lucky!"
    elif between := _between(found):
        likest, headline = between[0], f"Better than {a_memory(between[0])}"
    sentence = (
        f"You cleared {score}: a player with {a_memory(likest)} does as well in "
        f"{_how_often(found[likest].at_most)}"
    )
    if likest != _PERFECT:
        sentence += f", and one who never forgets in {_how_often(found[_PERFECT].at_most)}"
    inputs = f"pairs={pairs}&moves={moves}&memory={likest.memory}"
    return Answer(
        "Is my score good?",
        f"{sentence}.",
        headline,
        meters("How often each memory does as well", _rows(found, lambda each: each.fits)),
        EXACT,
        link=Link("See the fraction", f"calculator/?calc=concentration.grade&{inputs}"),
    )


def _levels_that_fit(found: Mapping[Level, _Chances]) -> Answer:
    question = "What does it say about my memory?"
    fitting = [level for level in LEVELS if found[level].fits]
    if len(fitting) > 1:
        sentence = (
            f"One game says little: this score fits any memory from {fitting[0]} to {fitting[-1]}, "
            "which are in bold above."
        )
    elif fitting:
        sentence = f"Of these levels the score fits only {fitting[0]}, but it is just one game."
    elif found[_PERFECT].at_most < _UNUSUAL:
        sentence = "Very little: no memory does this well without a good deal of luck."
    elif between := _between(found):
        sentence = f"This score falls between two levels, {between[0]} and {between[1]}."
    else:
        sentence = (
            f"It fits no level: even a player with {a_memory(_NONE)} is nearly always faster."
        )
    basis = "A score fits unless it is in a level’s best or worst twentieth of games."
    return Answer(question, sentence, basis=basis)


def compare(pairs: int, moves: int) -> list[Answer]:
    """How a possible score compares with each level of memory, and which levels it fits."""
    found = _by_level(pairs, moves)
    return [_verdict(pairs, moves, found), _levels_that_fit(found)]


def _stars(pairs: int) -> Answer:
    marks, mark = {}, 0
    for stars, level in _STARS.items():
        # On a tiny table the levels play alike, and the marks must still differ.
        mark = marks[stars] = max(_moves_needed(pairs, level, _MOSTLY), mark + 1)
    limits = listed(f"{moves:,}" for moves in marks.values())
    earners = listed(map(a_memory, _STARS.values()))
    return Answer(
        "Making a game: what deserves three stars?",
        f"With {pairs} pairs, give three, two and one stars for up to {limits} moves: "
        f"{earners} each earn theirs in at least 9 games out of 10.",
        f"{marks[3]} moves or fewer",
        meters(
            "The most moves for each mark",
            (
                Meter("★" * stars, moves / mark, f"{moves:,} moves")
                for stars, moves in marks.items()
            ),
        ),
    )


@lru_cache(maxsize=1)
def _lives(pairs: int, lives: int) -> Answer:
    found = _by_level(pairs, pairs + lives - 1)
    enough = _moves_needed(pairs, _PERFECT, _MOSTLY) - pairs + 1
    sentence = (
        f"With {pairs} pairs and {counted(lives, 'life', 'lives')}, {a_memory(_PERFECT)} finishes "
        f"in {_how_often(found[_PERFECT].at_most)}. Unseen cards cost even that player lives: "
        f"it takes {enough} to finish at least 9 games out of 10."
    )
    return Answer(
        "Can it be finished with that many lives?",
        sentence,
        f"{whole_percent(found[_PERFECT].at_most).capitalize()} with no forgetting",
        meters("How often each memory finishes", _rows(found, lambda _: False)),
        EXACT,
        Change(f"Try {enough} lives", {"lives": str(enough)}) if lives < enough else None,
    )


def _answer(given: Description) -> list[Answer]:
    pairs = int(given["pairs"])
    moves = int(given["moves"]) if given["count"] == "moves" else pairs + int(given["misses"])
    with progress.part(0, 0.6):
        first = _too_few(pairs) if moves < pairs else compare(pairs, moves)
    with progress.part(0.6, 0.9):
        stars = _stars(pairs)
    with progress.part(0.9, 1):
        return [*first, stars, _lives(pairs, int(given["lives"]))]


QUESTIONNAIRE = Questionnaire(
    "How did you do?",
    (
        Field(HOW_MANY_PAIRS, "8", says=PAIRS_SAID),
        Field(
            Menu("count", "What did you count?", {"moves": "Moves", "misses": "Misses"}), "moves"
        ),
        Field(
            Stepper(
                "moves",
                "How many moves?",
                {moves: f"{moves} moves" for moves in _COUNTS[2:]},
                "A move turns two cards.",
            ),
            "14",
            when={"count": ["moves"]},
        ),
        Field(
            Stepper(
                "misses",
                "How many misses?",
                {misses: counted(misses, "miss", "misses") for misses in _COUNTS},
                "A miss is two cards that do not match.",
            ),
            "6",
            when={"count": ["misses"]},
        ),
        Field(
            Stepper(
                "lives",
                "If each miss costs a life, how many lives?",
                {lives: counted(lives, "life", "lives") for lives in range(1, 61)},
            ),
            "5",
            before=3,
        ),
    ),
    _answer,
    common=lambda: ({"count": "misses", "misses": str(misses)} for misses in range(31)),
)
