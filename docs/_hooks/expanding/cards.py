"""Rows of drawn cards, for a page's text, tables and figures."""

from string import ascii_uppercase

from cardodds.browser.board.cards import FACES
from docs._hooks.common import node_service
from docs._hooks.common.deferred import defer

PICTURES = dict(zip(ascii_uppercase, FACES, strict=False))


def playing_cards(codes: str) -> str:
    """A row such as "A♠ 10♥ 7 Joker back"."""
    return defer(lambda: str(node_service.call("cards", codes.split())))


def picture_cards(codes: str) -> str:
    """A row such as "A B A back". A picture is picked by a letter, or by its name."""
    return playing_cards(" ".join(PICTURES.get(code, code) for code in codes.split()))
