"""Names for a few sizes of memory. They are sizes in a model, and not ages."""

from typing import NamedTuple

from cardodds.formatting import counted

ALL = "all"
"""The memory that forgets nothing."""


class Level(NamedTuple):
    """A named memory, which is always shown with its number of cards.

    >>> str(LEVELS[2]), str(LEVELS[-1])
    ('Patchy (3 cards)', 'Perfect (all cards)')
    """

    name: str
    memory: int | str

    @property
    def cards(self) -> str:
        """How many it keeps in mind, in words."""
        return counted(self.memory, "card") if isinstance(self.memory, int) else "all cards"

    def __str__(self) -> str:
        return f"{self.name} ({self.cards})"


def a_memory(level: Level) -> str:
    """A level, to follow "with" in a sentence.

    >>> a_memory(Level("Fair", 4)), a_memory(Level("None", 0))
    ('a Fair memory (4 cards)', 'no memory (0 cards)')
    """
    return f"{f'a {level.name}' if level.memory else 'no'} memory ({level.cards})"


LEVELS = (
    Level("None", 0),
    Level("Faint", 2),
    Level("Patchy", 3),
    Level("Fair", 4),
    Level("Good", 7),
    Level("Sharp", 12),
    Level("Perfect", ALL),
)
