"""Picture cards for figures. A letter names a picture, and "?" a card that is face down."""

from docs._hooks.expanding.cards import PICTURES

_PICTURES = PICTURES | {"?": "back"}


def pictures(letters: str) -> list[str]:
    """The names by which the scripts know these cards."""
    return [_PICTURES[letter] for letter in letters]


def row(title: str, *groups: tuple[str, str], faded: int | None = None) -> dict[str, object]:
    """A row of "card-rows". A group is a note and its cards, such as ("seen", "AB?")."""
    return {
        "title": title,
        "groups": [
            {"note": note, "cards": pictures(cards), "faded": place == faded}
            for place, (note, cards) in enumerate(groups)
        ],
    }
