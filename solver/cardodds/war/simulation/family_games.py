"""The lengths of a family's games, from records where there are any, and what shortens them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import hypot, inf
from typing import Any, NamedTuple

from cardodds import progress
from cardodds.formatting import roughly
from cardodds.sampling.estimates import mean_margin, share_margin
from cardodds.war.simulation.lengths import MARKS, Family, Lengths, sample

Row = Mapping[str, Any]

PACES = [halves / 2 for halves in range(1, 11)]
"""Seconds a card. The long simulations count the games that outlast some times at each."""


class _Effort(NamedTuple):
    games: int
    work: int


_FULL, _GLANCE = _Effort(2_000, 3_000_000), _Effort(100, 200_000)


class Saving(NamedTuple):
    """A change to one field, and the cards within which half of all games then end."""

    name: str
    game: Family
    median: float


class Records:
    """The committed simulations for two players.

    Args:
        long: Rows for the whole deck, which count no game shorter than 120 cards.
        quick: A `sample` of each game: for the whole deck, of its first 120 cards alone.
    """

    def __init__(self, long: Mapping[str, Any], quick: Mapping[str, Any]) -> None:
        self._settings: Row = long["settings"]
        self._long, self._quick = _by_game(long["rows"]), _by_game(quick["rows"])

    def lengths(self, game: Family, effort: _Effort = _FULL) -> Lengths:
        """How long the game lasts."""
        # A draw stops the game just where a loss would.
        game = game._replace(short="lose") if game.short == "draw" else game
        if game in self._long:
            return _joined(self._long[game], self._settings, self._quick[game])
        if game in self._quick:
            return Lengths.of(self._quick[game], game.cap)
        return _simulated(game, effort)

    def savings(self, game: Family) -> list[Saving]:
        """The changes worth making, the best first: half a deck, and the best of the others.

        One is worth making if the game then seems sure to end, and is clearly shorter.
        """
        now = self.lengths(game)
        changes = list(game.changes())
        medians = {}
        for done, change in enumerate(changes):
            with progress.part(done / len(changes) / 2, (done + 1) / len(changes) / 2):
                medians[change] = _median_if_it_ends(change[1], self.lengths(change[1], _GLANCE))
        ranked = sorted((each for each in changes if medians[each] < inf), key=medians.__getitem__)
        best = [each for each in ranked if each[0] == "deck"]
        best += [each for each in ranked if each[0] != "deck"][:1]
        found = []
        for done, (name, other) in enumerate(best):
            with progress.part((2 + done) / 4, (3 + done) / 4):
                lengths = self.lengths(other)
            median = _median_if_it_ends(other, lengths)
            if median < inf and _is_clearly_longer(now, median, lengths.games):
                found.append(Saving(name, other, median))
        return sorted(found, key=lambda saving: saving.median)


def _by_game(rows: Iterable[Row]) -> dict[Family, Row]:
    return {
        Family(
            row.get("deck", "whole"), row["jokers"], 2, row["down"], row["order"], row["short"]
        ): row
        for row in rows
    }


@lru_cache(maxsize=256)
def _simulated(game: Family, effort: _Effort) -> Lengths:
    return Lengths.of(sample(game, effort.games, game.cap, effort.work), game.cap)


def _joined(long: Row, settings: Row, quick: Row) -> Lengths:
    """The long simulation, with its shortest games spread out as the quick one's are."""
    games = settings["games"]
    still = {
        int(60 * int(minutes) / pace): count / games
        for minutes, counts in long["still_playing"].items()
        for pace, count in zip(PACES, counts, strict=True)
    }
    ended = [quick["games"] - count for count in quick["still"]]
    scale = (1 - still[min(still)]) / (ended[-1] or 1)
    early = {mark: 1 - count * scale for mark, count in zip(MARKS, ended, strict=False)}
    all_ended = not long["cycles"] + long["unfinished"]
    followed = long["followed"] or {"cycles": 0, "ended": 0}
    return Lengths(
        games,
        settings["max_tricks"],
        dict(sorted(({0: 1.0} | early | still).items())),
        cycles=long["cycles"] + followed["cycles"],
        unknown=long["unfinished"] - followed["cycles"] - followed["ended"],
        mean_rounds=roughly(long["mean_tricks"], mean_margin(long["standard_error"]))
        if all_ended
        else "",
    )


def _median_if_it_ends(game: Family, lengths: Lengths) -> float:
    ends = game.rules.has_chance or not lengths.cycles + lengths.unknown
    return (ends and lengths.cards_for(0.5)) or inf


def _is_clearly_longer(now: Lengths, median: float, games: int) -> bool:
    """Whether fewer than half are over by the median of so many other games, beyond doubt."""
    margin = hypot(*(share_margin(each // 2, each) for each in (now.games, games)))
    return now.over_within(median) < 0.5 - max(margin, 0.02)
