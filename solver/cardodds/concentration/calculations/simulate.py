"""`concentration.simulate`."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from cardodds.calculation import calculation
from cardodds.concentration.inputs import ALL, even_deck, memory_parameter, pairs_parameter
from cardodds.concentration.limited_memory import pace
from cardodds.concentration.simulation.playing import play_game, rough_work
from cardodds.concentration.simulation.sample import Sample, Tally
from cardodds.concentration.simulation.sample_view import TABLES, view
from cardodds.declaring.decks import DeckParameter
from cardodds.declaring.parameters import Flag, Parameter
from cardodds.declaring.reading import read_list, tidy
from cardodds.errors import InputError, out_of_range
from cardodds.formatting import listed
from cardodds.sampling import running
from cardodds.shuffling import Shuffler

_MOST_PAIRS, _MOST_PLAYERS = 200, 8
_MOST_WORK = 100_000_000
_FILLER = r"(?<![a-z])(and|against|versus|vs?\.?|cards?)(?![a-z])|&"
_MOVES_BETWEEN_REPORTS, _MOVES_TO_DEAL = 10_000, 5


class _Memories(Parameter):
    """One memory for each player."""

    control = "memories"
    _one = memory_parameter()
    levels = _one.options
    most_players = _MOST_PLAYERS

    @property
    def allowed(self) -> str:
        return (
            f"a list for 1 to {_MOST_PLAYERS} players, such as 7 3, in which each has "
            f"{self._one.allowed}"
        )

    def read(self, value: object) -> tuple[int | str, ...]:
        typed = value if isinstance(value, Iterable) else [value]
        if isinstance(value, str):
            typed = re.sub(_FILLER, " ", tidy(value))
        entries = read_list(typed, _MOST_PLAYERS)
        if not entries:
            raise self.refuse(value)
        try:
            return tuple(map(self._one.read, entries))
        except InputError as error:
            raise self.refuse(error.value) from None

    def write(self, value: object) -> str:
        # The default is text, so it must be read first.
        return " ".join(map(str, self.read(value)))

    def describe(self, value: tuple[int | str, ...]) -> str:
        return listed(map(self._one.describe, value))


class _Deck(DeckParameter):
    replaces = ("pairs",)


@calculation(
    "Simulate games of Concentration",
    pairs_parameter(_MOST_PAIRS),
    _Deck(
        "deck",
        "Deck matched by rank",
        "An even number of cards for each rank, of which any two match. It replaces pairs.",
        advanced=True,
    ),
    _Memories(
        "memories",
        "Each player’s memory",
        "The cards that each player keeps in mind, in order of play.",
    ),
    Flag("extra_turn", "Extra turn", "Whether a match earns another move.", advanced=True),
    running.games_parameter(),
    running.SEED,
    pace.PACE.folded(),
    question="Who wins when memories differ, and what head start is fair?",
    topic="Who wins",
    view=view,
    tables=TABLES,
    limits=f"The deck may have up to {2 * _MOST_PAIRS} cards, and a run about {_MOST_WORK:,} "
    "moves, as judged before it starts. Moves count for more when memories are long or unequal.",
    presets={
        "Two robots": {"memories": "all all"},
        "Two Fair memories": {"memories": "4 4"},
        "Good against Patchy": {"memories": "7 3"},
        "Four mixed memories": {"memories": "3 4 7 7"},
        "Standard deck, by rank": {"deck": " ".join("4" * 13)},
    },
    deals=(1, 100, 10_000),
)
def simulate(
    pairs: int = 12,
    deck: Sequence[int] | None = None,
    memories: str | Sequence[int | str] = "all all",
    extra_turn: bool = True,
    games: int = 1_000,
    seed: int = 0,
    seconds: Fraction | float | str = 8,
) -> Sample:
    """Estimate who wins, and how long it takes, when each player has their own memory.

    A player keeps in mind only the latest cards turned. That is a model of forgetting, not a
    measurement of people. A seed gives the same games on every machine, and a longer run starts
    with a shorter one's.

    >>> found = simulate(12, memories="7 3", games=500)
    >>> error = found.standard_error
    >>> error and abs(found.mean_moves - 22.4) < 3 * error, found.head_start_seat
    (True, 2)
    """
    sizes = even_deck(pairs, 2, deck, 2 * _MOST_PAIRS).sizes
    faces = [rank for rank, size in enumerate(sizes) for _ in range(size)]
    held = [len(faces) if memory == ALL else int(memory) for memory in memories]
    if games > (most := _MOST_WORK // rough_work(sizes, held)):
        raise out_of_range("games", games, range(1, most + 1), "for this deck and these memories")
    random, tally = Shuffler(seed).random, Tally(len(held), len(faces) // 2, Fraction(seconds))

    def play() -> int:
        scores, moves = play_game(faces, held, extra_turn, random)
        tally.add(scores, moves)
        return moves

    running.run(games, play, tally.sample, _MOVES_BETWEEN_REPORTS, _MOVES_TO_DEAL)
    return tally.sample()
