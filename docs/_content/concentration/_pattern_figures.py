"""Patterns such as "ABAB" for figures, in which an arc joins each pair."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from cardodds.concentration.large_decks import miss_formula
from cardodds.concentration.robots.outcome_counts import MISSES
from cardodds.concentration.robots.replay import Step, Word, partner
from cardodds.formatting import counted, listed
from docs._content.concentration._picture_cards import pictures


def lettered(pattern: Sequence[int]) -> str:
    """The pattern with its faces lettered in the order in which they are first seen."""
    faces = list(dict.fromkeys(pattern))
    return "".join(ascii_uppercase[faces.index(face)] for face in pattern)


def arcs(pattern: Word, steps: Iterable[Step]) -> list[dict[str, object]]:
    """Each pair's two places, with the move that takes it and the seat that gets it."""
    return [
        {
            "from": partner(pattern, step.turned[-1]),
            "to": step.turned[-1],
            "move": number,
            "seat": step.scorer,
        }
        for number, step in enumerate(steps, 1)
        if step.scorer is not None
    ]


def step_rows(*patterns: str, chains: bool = False) -> dict[str, object]:
    """Each pattern as a row of "steps", with its chains or with its length."""
    return {"chains": chains, "games": [_step_row(pattern, chains) for pattern in patterns]}


def _step_row(pattern: str, chains: bool) -> dict[str, object]:
    steps = list(miss_formula.steps(pattern))
    names = [step.name for step in steps]
    misses = sum(name in MISSES for name in names)
    size = counted(len(steps), "step") if chains else counted(len(pattern) // 2 + misses, "move")
    return {
        "title": f"{pattern}: {size}, {counted(misses, 'miss', 'misses')}",
        "words": listed(names),
        "cards": [
            {"code": code, "letter": letter, "first": pattern.index(letter)}
            for letter, code in zip(pattern, pictures(pattern), strict=True)
        ],
        "steps": [step._asdict() for step in steps],
    }
