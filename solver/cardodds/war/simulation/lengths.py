"""How long a family's game of War lasts: the share of games still going after so many cards."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import inf, log
from typing import Any, NamedTuple

from cardodds.sampling import running
from cardodds.war.game import dealing, many_players
from cardodds.war.game.rules import ORDERS, Rules
from cardodds.war.simulation import budget
from cardodds.war.simulation.random_games import random_games
from cardodds.war.simulation.tally import Tally

SUITS = {"whole": 4, "half": 2}
MARKS = (10, 15, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300, 450, 600, 900, 1200, 1800, 3600)
"""The numbers of cards laid after which a simulation counts the games that are still going."""
SEED = 1


class Family(NamedTuple):
    """A family's game, played to the end."""

    deck: str = "whole"
    jokers: int = 0
    players: int = 2
    down: int = 3
    order: str = "random"
    short: str = "lose"

    @property
    def rules(self) -> Rules:
        """The rules of play."""
        return Rules(self.down, self.order, self.short)

    @property
    def sizes(self) -> list[int]:
        """The number of cards in each rank."""
        return [SUITS[self.deck]] * 13 + [self.jokers] * bool(self.jokers)

    @property
    def cap(self) -> int:
        """The rounds for which a quick simulation follows a game. It sees out a shuffled one."""
        return 20_000 if self.rules.has_chance else 4_000

    def changes(self) -> Iterator[tuple[str, "Family"]]:
        """Each game that the same people could play by changing one thing, and what changes."""
        orders = ORDERS if self.players == 2 else many_players.ORDERS
        choices: dict[str, Iterable[Any]] = {"deck": ["half"], "jokers": [0, 2], "down": range(4)}
        choices |= {"order": orders, "short": many_players.SHORTS}
        for name, values in choices.items():
            changed = (self._replace(**{name: value}) for value in values)
            yield from ((name, other) for other in changed if other != self)


def sample(game: Family, games: int, cap: int, work: float = inf) -> dict[str, Any]:
    """Play so many games for up to `cap` rounds each, or as many as `work` cards allow.

    >>> found = sample(Family(), games=10, cap=20_000)
    >>> found["games"], found["still"][0], found["still"][-1]
    (10, 10, 0)
    """
    cards, rules = dealing.cards_of(0, 0, game.sizes, game.players), game.rules
    tally = Tally()
    next_game = random_games(cards, game.players, rules, SEED, cap, tally)

    def play() -> int:
        return budget.cards_laid(next_game(), rules)

    running.run(games, play, None, budget.CARDS_BETWEEN_REPORTS, len(cards), work)
    played = tally.outcomes.total()
    return {
        "games": played,
        "cycles": tally.outcomes["cycle"],
        "unfinished": tally.outcomes["unfinished"],
        "still": [played - _within(tally.cards, mark) for mark in MARKS if mark <= cap],
    }


def _within(lengths: Counter[int], most: int) -> int:
    return sum(games for length, games in lengths.items() if length <= most)


@dataclass(frozen=True)
class Lengths:
    """Simulated games. One that does not end counts as longer than any that does."""

    games: int
    cap: int
    """The most rounds for which each was played at first."""
    still: Mapping[int, float]
    """The share that is still going after each of some numbers of cards, in order from 0."""
    cycles: int
    """The games that are known to repeat for ever."""
    unknown: int
    """Those that had neither ended nor repeated when they were given up."""
    mean_rounds: str = ""
    """As the chapters word it. It is kept only for a long simulation in which every game ended."""

    @classmethod
    def of(cls, found: Mapping[str, Any], cap: int) -> "Lengths":
        """The lengths in a `sample`."""
        shares = (still / found["games"] for still in found["still"])
        still = {0: 1.0} | dict(zip(MARKS, shares, strict=True))
        return cls(found["games"], cap, still, found["cycles"], found["unfinished"])

    def over_within(self, cards: float) -> float:
        """The share that ends within so many cards. Past the last count it is a lower bound."""
        marks = list(self.still)
        if cards >= marks[-1]:
            return 1 - self.still[marks[-1]]
        place = max(bisect_left(marks, cards), 1)
        start, end = marks[place - 1 : place + 1]
        high, low = self._ending_after(start), self._ending_after(end)
        way = (cards - start) / (end - start)
        # Long games thin out by a steady factor, which a straight line would miss.
        left = high * (low / high) ** way if low else high * (1 - way)
        return float(1 - self._endless - left)

    def cards_for(self, share: float) -> float | None:
        """The cards within which this share ends, or None if that is past the last count."""
        left = 1 - share - self._endless
        for start, end in pairwise(self.still):
            high, low = self._ending_after(start), self._ending_after(end)
            if low <= left < high:
                way = log(left / high) / log(low / high) if low else 1 - left / high
                return start + way * (end - start)
        return None

    @property
    def _endless(self) -> float:
        return self.cycles / self.games

    def _ending_after(self, mark: int) -> float:
        return max(self.still[mark] - self._endless, 0)
