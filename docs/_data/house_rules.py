"""The simulations behind the house-rules page.

A row plays the games that `war.simulate` plays with the same settings. It keeps more about how long
they take, and follows the unfinished ones further.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import ceil, sqrt
from typing import Any

from cardodds.sampling.estimates import mean_margin, standard_error
from cardodds.shuffling import Shuffler
from cardodds.war.game.dealing import cards_of
from cardodds.war.game.endings import Deal, Ending, play_out
from cardodds.war.game.rules import ORDERS
from cardodds.war.simulation.family_games import PACES
from cardodds.war.simulation.lengths import Family

SETTINGS: dict[str, Any] = {
    "ranks": 13,
    "suits": 4,
    "games": 20_000,
    "seed": 1,
    "max_tricks": 20_000,
}
# A short hand that draws stops a game just where one that loses does, so it needs no rows.
CASES = [
    {"jokers": jokers, "down": down, "order": order, "short": short}
    for jokers, down, order, short in product(
        (0, 2), (3, 2, 1, 0), ORDERS, ("lose", "both", "last")
    )
]
CHEAP = CASES[0]

MINUTES = (10, 30)
"""A row counts the games that outlast each of these times, at each pace."""
FURTHER_CAP = 4_000_000
FEW_FOLLOWED = 50
"""Only so many games are followed further in a row whose games are mostly unfinished."""

_NOT_ENDED = ("cycle", "unfinished")


def simulate(case: dict[str, Any], games: int = SETTINGS["games"]) -> dict[str, Any]:
    """The results of one row."""
    game = Family(**case)
    rules, deck = game.rules, cards_of(0, 0, game.sizes, game.players)
    shuffler, half = Shuffler(SETTINGS["seed"]), len(deck) // 2
    endings: list[Ending] = []
    unfinished: list[Deal] = []
    for _ in range(games):
        cards = shuffler.shuffled(deck)
        deal = cards[:half], cards[half:]
        endings.append(play_out(deal, rules, shuffler, SETTINGS["max_tricks"]))
        if endings[-1].outcome == "unfinished":
            unfinished.append(deal)
    followed = unfinished[:FEW_FOLLOWED] if 2 * len(unfinished) > games else unfinished
    return summarise(endings, [play_out(deal, rules, shuffler, FURTHER_CAP) for deal in followed])


def summarise(endings: Sequence[Ending], followed: Sequence[Ending]) -> dict[str, Any]:
    """A row, from its games and from those that were followed further."""
    outcomes = Counter(ending.outcome for ending in endings)
    ended = [ending for ending in endings if ending.outcome not in _NOT_ENDED]
    tricks, cards = sorted(each.tricks for each in ended), sorted(each.cards for each in ended)
    mean, error = _mean(tricks)
    return {
        "mean_tricks": mean,
        "standard_error": error,
        "median_tricks": tricks[(len(tricks) - 1) // 2] if tricks else None,
        "cycles": outcomes["cycle"],
        "unfinished": outcomes["unfinished"],
        "wars": _mean([each.wars for each in ended]),
        "cards": _mean(cards),
        "median_cards": _median_of_all(cards, len(endings)),
        "still_playing": {
            minutes: [len(endings) - bisect_right(cards, 60 * minutes / pace) for pace in PACES]
            for minutes in MINUTES
        },
        "followed": _followed(followed) if followed else None,
    }


def _mean(values: Sequence[int]) -> tuple[float | None, float | None]:
    """A mean and its standard error."""
    return sum(values) / len(values) if values else None, standard_error(Counter(values))


def _median_of_all(ended: Sequence[int], games: int) -> list[int | None]:
    """The median between the ends of its 95% interval, with endless games as the longest.

    A test holds Our game's medians, which are read off `still_playing`, to this.
    """
    # The number of games below the true median has this standard error.
    reach = mean_margin(sqrt(games) / 2)
    places = (ceil(games / 2 + offset) for offset in (-reach, 0, reach))
    return [ended[place - 1] if 0 < place <= len(ended) else None for place in places]


def _followed(endings: Sequence[Ending]) -> dict[str, int | None]:
    outcomes = Counter(ending.outcome for ending in endings)
    lengths = [ending.tricks for ending in endings if ending.outcome not in _NOT_ENDED]
    return {
        "cap": FURTHER_CAP,
        "games": len(endings),
        "ended": len(lengths),
        "cycles": outcomes["cycle"],
        "unfinished": outcomes["unfinished"],
        "longest": max(lengths, default=None),
        "longest_period": max((each.period for each in endings if each.period), default=None),
    }
