"""Fills the two tables at which a reader plays, with all that they need in order to start."""

from collections.abc import Sequence
from itertools import product, takewhile
from pathlib import Path
from typing import Any

from cardodds.browser.board import cards, settings
from cardodds.browser.questions import concentration_words as words
from cardodds.browser.questions import war_family
from cardodds.browser.questions.questionnaire import Field, Menu, Stepper
from cardodds.concentration.limited_memory.levels import LEVELS, a_memory
from cardodds.formatting import counted
from cardodds.sampling.wording import share_of_games, share_text
from cardodds.war.hands.holdings import ORDINARY_CARDS
from cardodds.war.simulation import hand_outcomes
from cardodds.war.simulation.family_games import Records
from cardodds.war.simulation.lengths import Family
from docs import _data
from docs._hooks.common import node_service, templates
from docs._hooks.expanding.prepared import compact, publish

_WHO = {
    "first": "You against a robot",
    "second": "You against a robot that goes first",
    "alone": "You alone",
    "two": "Two people",
    "watching": "Two robots, while you watch",
}
_SIZES = {
    pairs: words.HOW_MANY_PAIRS.options.get(str(pairs), counted(pairs, "pair"))
    for pairs in range(1, settings.MOST_PAIRS + 1)
}
_BOARD_FIELDS = (
    Field(Menu("you", "Who plays?", _WHO), "first", says="{}"),
    Field(
        Menu("memory", "Robot’s memory", {level.memory: str(level) for level in LEVELS}),
        "3",
        when={"you": ["first", "second", "watching"]},
        says={str(level.memory): a_memory(level) for level in LEVELS},
    ),
    Field(words.WHICH_CARDS, "pictures", says=words.DECK_NAMES),
    Field(
        Stepper("pairs", words.HOW_MANY_PAIRS.label, _SIZES),
        "8",
        when={"deck": ["pictures"]},
        says={str(pairs): counted(pairs, "pair") for pairs in _SIZES},
    ),
    Field(
        words.EXTRA_TURN,
        "true",
        when={"you": [who for who in _WHO if who != "alone"]},
        says=words.NO_EXTRA_TURN,
    ),
)
_WAR_FIELDS = [each for each in war_family.FIELDS if each is not war_family.PLAYERS]
_SHARES = [(step + 0.5) / 20 for step in range(20)]
"""A game that outlasts k of these shares of games is longer than about k in 20."""


def board() -> str:
    """Concentration."""
    decks = {"pictures": cards.FACES, **cards.PLAYING_CARDS}
    given = {"decks": decks, "players": settings.PLAYERS, "linkDefaults": settings.LINK_DEFAULTS}
    html: str = node_service.call("board", _render("board", _BOARD_FIELDS, given), 16)
    return html


def war_table(site: Path) -> str:
    """War."""
    lengths = publish(compact(_lengths()), site)
    given = {"chances": _chances(), "lengths": lengths}
    html: str = node_service.call("warTable", _render("war-table", _WAR_FIELDS, given))
    return html


def _render(template: str, fields: Sequence[Field], given: dict[str, Any]) -> str:
    declared = given | {"fields": [each.declared for each in fields]}
    return templates.render(template, fields=fields, declared=declared)


def _chances() -> list[list[str]]:
    """By cards and then aces, under the usual rules. It is blank for a hand that cannot be."""
    rows = _data.load("my-hand")["rows"]

    def chance(held: int, aces: int) -> str:
        outcomes = hand_outcomes.recorded(rows, Family(), held, aces)
        return share_text(outcomes["first"], outcomes.total()) if outcomes else ""

    return [[chance(held, aces) for aces in range(5)] for held in range(ORDINARY_CARDS)]


def _lengths() -> dict[str, object]:
    """For each game that is played to the end, under the key that its page makes of the fields."""
    records, found = Records(_data.load("house-rules"), _data.load("our-game")), {}
    names = [each.name for each in _WAR_FIELDS]
    for values in product(*(each.parameter.options for each in _WAR_FIELDS)):
        given = dict(zip(names, values, strict=True))
        if given["until"] == "end":
            lengths = records.lengths(war_family.family(given | {"players": "2"}))
            marks = takewhile(bool, map(lengths.cards_for, _SHARES))
            found["|".join(values)] = {
                "marks": [round(mark or 0) for mark in marks],
                "endless": share_of_games(lengths.cycles, lengths.games) * bool(lengths.cycles),
                "games": lengths.games,
            }
    return dict(found)
