"""The parts of a view that the calculations for two players share."""

from fractions import Fraction

from cardodds.declaring import views
from cardodds.declaring.tables import Column, distribution
from cardodds.formatting import of_games, often, places_for

SCORES = distribution("scores", "Player 1’s score", Column("pairs", "Pairs taken"))
_PRACTICALLY_NOTHING = Fraction(1, 400)


def endings(first: Fraction, second: Fraction, draw: Fraction) -> list[views.Block]:
    """The endings that can happen as figures, and then as a picture."""
    figures = views.chances(
        first=("Player 1 wins", first),
        second=("Player 2 wins", second),
        draw=("Draw", draw),
    )
    parts = {"Player 1": first, "Player 2": second, "Draw": draw}
    return [*figures, views.shares("endings", parts)]


def verdict(first: Fraction, second: Fraction, draw: Fraction) -> str:
    """Who is the favourite, and how often neither wins, as a clause."""
    favourite = "player 1" if first > second else "player 2"
    if 1 in (first, second, draw):
        return "the game is certain to be drawn" if draw else f"{favourite} is certain to win"
    places = places_for([first, second, draw])
    less = often(min(first, second), places) if first and second else "none"
    draws = f", with {often(draw, places)} drawn" if draw else ""
    if first == second:
        return f"the game is exactly even: each player wins {of_games(first, places)}{draws}"
    wins = f"{favourite} wins {of_games(max(first, second), places)} and loses {less}{draws}"
    return (
        f"the game is practically even: {wins}"
        if abs(first - second) < _PRACTICALLY_NOTHING
        else wins
    )
