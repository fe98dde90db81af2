"""`war.simulate`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from cardodds.calculation import calculation
from cardodds.declaring import released_csv
from cardodds.declaring.decks import DECK, PRESETS, DeckParameter, size_parameters
from cardodds.declaring.parameters import Whole
from cardodds.sampling import running
from cardodds.war.game import dealing, many_players, rules
from cardodds.war.simulation import budget, sample_view
from cardodds.war.simulation.random_games import random_games
from cardodds.war.simulation.sample import Simulation as Simulation  # Its path in version 1.0.0.
from cardodds.war.simulation.sample import summarise
from cardodds.war.simulation.tally import Tally

_DECK_HELP = (
    "The number of cards in each rank, from lowest to highest. It replaces ranks and suits."
)


@calculation(
    "Simulate games of War",
    *size_parameters(dealing.MOST_CARDS),
    rules.DOWN,
    rules.order_parameter(),
    rules.short_parameter(),
    # These are the games behind the site's one figure for the usual game.
    running.games_parameter(start=20_000),
    running.seed_parameter(start=1),
    rules.cap_parameter(budget.MOST_TRICKS_IN_A_GAME),
    DeckParameter(DECK.name, DECK.label, _DECK_HELP, advanced=True),
    Whole("players", "Players", "Early seats get any extra cards.", 2, len(many_players.SEATS)),
    rules.second_order_parameter(),
    rules.PACE,
    question="How long does a game take, and how many wars has it?",
    topic="Whole games",
    view=sample_view.view,
    tables=sample_view.TABLES,
    csv=released_csv.distribution_or_fields,
    limits=f"The deck may have up to {dealing.MOST_CARDS:,} cards. {budget.LIMIT}",
    presets=PRESETS,
)
def simulate(
    ranks: int = 13,
    suits: int = 4,
    down: int = 3,
    order: rules.Order = "random",
    short: rules.Short = "lose",
    games: int = 10_000,
    seed: int = 0,
    max_tricks: int = 20_000,
    deck: Sequence[int] | None = None,
    players: int = 2,
    second_order: Literal["same", rules.Order] = rules.SAME,
    seconds: Fraction | float | str = 2,
) -> Simulation:
    """Estimate a game's length, its wars and who wins, by playing random deals.

    A seed gives the same games on every machine, and a longer run starts with a shorter one's.
    With more than two players, only those tied for highest go to war. The order `french`, the
    short hand `draw` and a `second_order` are defined only for two.

    Implements: thm-house-rules, thm-equal-seats.

    >>> found = simulate(games=200, seed=1)
    >>> mean, error = found.mean_tricks, found.standard_error
    >>> mean and error and abs(mean - 235.6) < 3 * error
    True
    >>> sum(simulate(deck=[4] * 13 + [2], players=3, games=20).wins)
    20
    """
    cards = dealing.cards_of(ranks, suits, deck, players)
    chosen, tally = rules.Rules(down, order, short, second_order), Tally()
    if players > 2:
        many_players.check(chosen)
    play = random_games(cards, players, chosen, seed, max_tricks, tally)

    def so_far() -> Simulation:
        return summarise(tally, players, Fraction(seconds), max_tricks)

    budget.run(games, play, so_far, chosen, len(cards))
    return so_far()
