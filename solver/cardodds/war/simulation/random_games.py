"""Games from shuffled decks, one after another."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from cardodds.shuffling import Shuffler
from cardodds.war.game import dealing, endings, many_players
from cardodds.war.game.endings import Ending
from cardodds.war.game.rules import Rules
from cardodds.war.simulation.tally import Tally


def random_games(
    cards: Sequence[int], players: int, rules: Rules, seed: int, cap: int, tally: Tally
) -> Callable[[], Ending]:
    """A function that plays the seed's next game, for up to `cap` rounds, and counts it."""
    play_out: Callable[[Any, Rules, Shuffler, int], Ending]
    play_out = many_players.play_many if players > 2 else endings.play_out
    share_out, shuffler = itemgetter(*dealing.cuts(len(cards), players)), Shuffler(seed)

    def play() -> Ending:
        deal = share_out(shuffler.shuffled(cards))
        ending = play_out(deal, rules, shuffler, cap)
        tally.add(deal, ending)
        return ending

    return play
