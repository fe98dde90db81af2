"""`concentration.by_rank`."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from cardodds.arithmetic import Distribution, distribution_of, mean_of
from cardodds.calculation import calculation
from cardodds.concentration.duel_views import SCORES, endings, verdict
from cardodds.concentration.inputs import even_deck
from cardodds.concentration.robots.polynomials import chances_from
from cardodds.concentration.robots.ranks import count_words, positions
from cardodds.declaring import views
from cardodds.declaring.decks import DECK, PRESETS, Deck, Limit, size_parameters
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.results import Result
from cardodds.declaring.tables import Column, distribution
from cardodds.errors import InputError
from cardodds.formatting import counted, readable

_MOST_POSITIONS = 320_000
_TWO_DECKS_AND_JOKERS = 108
_MOST_CARDS = 400


def _most_positions(cards: int) -> int:
    # The work at each position grows as the square of the cards.
    return _MOST_POSITIONS * _TWO_DECKS_AND_JOKERS**2 // max(cards, _TWO_DECKS_AND_JOKERS) ** 2


LIMIT = Limit(
    _MOST_CARDS,
    f" and {_MOST_POSITIONS:,} positions (fewer beyond {_TWO_DECKS_AND_JOKERS} cards)",
    lambda sizes: positions(sizes) <= _most_positions(sum(sizes)),
)


def _deck(ranks: int, suits: int, deck: Sequence[int] | None) -> Deck:
    found = even_deck(ranks, suits, deck, _MOST_CARDS if deck else LIMIT)
    if not LIMIT.fits(found.sizes):
        most = f"{_most_positions(found.cards):,} positions for its {found.cards} cards"
        allowed = f"a deck with at most {most} (this has {readable(positions(found.sizes), 9)})"
        raise InputError("deck", deck, allowed)
    return found


@dataclass(frozen=True, repr=False)
class ByRank(Result):
    """The endings, the score and the length when any two cards of a rank match."""

    first: Fraction
    """The first player takes more pairs."""
    second: Fraction
    """The second player takes more pairs."""
    draw: Fraction
    """They take the same number."""
    mean_moves: Fraction
    """The mean number of moves, by both players together."""
    distribution: Distribution
    """The chance of each score that the first player can have."""
    moves_distribution: Distribution
    """The chance of each number of moves."""


_MOVES = distribution(
    "moves", "The length of the game", Column("moves", "Moves"), "moves_distribution"
)


def _view(result: ByRank, given: Inputs) -> list[views.Block]:
    deck = _deck(**given)
    *figures, picture = endings(result.first, result.second, result.draw)
    mean = views.figure("mean_moves", "Average moves", result.mean_moves)
    scores = views.bars(SCORES, result.distribution)
    moves = views.bars(_MOVES, result.moves_distribution)
    opening = f"With {deck} matched by rank and perfect memory,"
    likeliest = max(result.distribution, key=result.distribution.__getitem__)
    length = counted(result.mean_moves, "move")
    return [
        views.summary(
            f"{opening} {verdict(result.first, result.second, result.draw)}.", picture, figures
        ),
        views.summary(
            f"{opening} no score is likelier for player 1 than "
            f"{counted(likeliest, 'pair')} of {deck.cards // 2}.",
            scores,
            figures,
            "The final score, matching by rank",
        ),
        views.summary(
            f"{opening} a game takes {length} on average.",
            moves,
            [mean],
            "The length of a game, matching by rank",
        ),
        *figures,
        mean,
        picture,
        scores,
        moves,
    ]


@calculation(
    "Concentration, matching by rank",
    *size_parameters(_MOST_CARDS),
    DECK,
    question="Who wins when any two cards of a rank match?",
    topic="Who wins",
    view=_view,
    tables=[SCORES, _MOVES],
    limits=(
        f"The deck must have an even number of cards in each rank, at most {_MOST_CARDS} cards, "
        f"and at most {_MOST_POSITIONS:,} positions, which allows two decks with their jokers. "
        f"Beyond {_TWO_DECKS_AND_JOKERS} cards, the limit on positions falls as the square of the "
        "cards rises."
    ),
    # Two decks take seconds, which is too long for a preset that every build solves.
    presets={name: inputs for name, inputs in PRESETS.items() if name != "Two decks"}
    | {"Euchre": {"ranks": "6", "suits": "4", "deck": ""}},
    stops=range(1, 14),
)
def by_rank(ranks: int = 13, suits: int = 4, deck: Sequence[int] | None = None) -> ByRank:
    """The chances, scores and length for two robots, when any two cards of a rank match.

    >>> by_rank(ranks=2).draw
    Fraction(12, 35)
    >>> by_rank(deck=[4, 4, 2]).mean_moves
    Fraction(65, 9)
    """
    sizes = _deck(ranks, suits, deck).sizes
    scores, misses = count_words(sizes)
    pairs = sum(sizes) // 2
    mean_moves = pairs + mean_of(dict(enumerate(misses)))
    lengths = distribution_of(misses, lowest=pairs)
    return ByRank(*chances_from(scores), mean_moves, distribution_of(scores), lengths)
