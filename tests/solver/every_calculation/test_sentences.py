"""A result's sentence names the game that was worked out."""

import re

import pytest

from cardodds import catalogue
from cardodds.reporting.report import Report
from tests.release.cases import SMALL

# These change how a game is worked out or shown, and not which game it is.
NOT_OF_THE_GAME = {"method", "seed", "replay_from", "max_tricks", "max_pairs", "seconds"}


def sentences(name, given):
    view = Report.run(catalogue.find(name), given).view()
    return {block["picture"]: block["text"] for block in view if block["kind"] == "summary"}


def without_numbers(sentence):
    return re.sub(r"\d[\d,.]*", "", sentence)


MENUS = [
    (name, parameter)
    for name in catalogue.NAMES
    for parameter in catalogue.find(name).parameters
    if parameter.options and parameter.name not in NOT_OF_THE_GAME
]


@pytest.mark.parametrize(("name", "menu"), MENUS, ids=lambda each: getattr(each, "name", each))
def test_each_choice_of_a_menu_reads_differently(name, menu):
    given = SMALL[name][0]
    usual = catalogue.find(name).read(given)
    # A second order that is the first's is the same game as "same".
    words = [w for w in menu.options if (menu.name, w) != ("second_order", usual.get("order"))]
    said = [sentences(name, given | {menu.name: word}) for word in words]
    for picture in set.intersection(*map(set, said)):
        assert len({without_numbers(each[picture]) for each in said}) == len(words), picture


@pytest.mark.parametrize(
    ("name", "given", "phrase"),
    [
        ("concentration.odds", {"pairs": 8}, "8 pairs and perfect memory"),
        (
            "concentration.minutes",
            {"pairs": 6, "memory": 2},
            "6 pairs and a Faint memory (2 cards)",
        ),
        ("concentration.box_size", {"minutes": 3, "memory": 0}, "no memory"),
        ("concentration.simulate", {"memories": "7 3", "games": 9}, "memories of 7 and 3"),
        ("concentration.simulate", {"deck": "4 4 2", "games": 9}, "10 cards in 3 ranks"),
        ("war.ties", {}, "a standard deck and no cards face down"),
        ("war.census", {"ranks": 3, "suits": 2, "down": 1}, "1 card face down"),
        ("war.simulate", {"games": 9, "players": 3, "ranks": 5}, "5 ranks of 4 suits, 3 players"),
        ("war.advantage", {"games": 9, "jokers": 2}, "2 jokers in the deck"),
    ],
)
def test_every_sentence_names_the_numbers_that_make_the_game(name, given, phrase):
    for sentence in sentences(name, given).values():
        assert phrase in sentence


def test_an_average_says_which_games_it_leaves_out():
    said = sentences("war.simulate", {"games": 20, "max_tricks": 150})
    assert "a game that ends within 150 rounds takes" in said["lengths"]


def examples(name):
    calculation = catalogue.find(name)
    quick = {"games": 200} if "games" in calculation.example else {}
    return calculation, Report.run(calculation, calculation.example | quick).view()


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_each_thing_has_one_name_on_screen(name):
    calculation, view = examples(name)
    words = [calculation.title, calculation.question, *calculation.presets]
    for parameter in calculation.parameters:
        words += [parameter.label, parameter.hint, *parameter.options.values()]
    for block in view:
        words += [block.get(key) or "" for key in ("text", "label", "aside", "title", "ending")]
        words += [*block.get("columns", ()), *(each["name"] for each in block.get("series", ()))]
    retired = r"trick|(first|second) player|first.pass|short hand|outright|\bwait|cycle|census"
    assert [text for text in words if re.search(retired, text, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_sentence_fits_a_phone_and_quotes_a_main_figure(name):
    _, view = examples(name)
    figures = {block["field"]: block["text"] for block in view if block["kind"] == "figure"}
    summaries = [block for block in view if block["kind"] == "summary"]
    assert max(len(summary["text"]) for summary in summaries) <= 170
    main, text = summaries[0]["main"], summaries[0]["text"].lower()
    # These put their answer in words, and give the numbers beside it.
    if main and name not in ("concentration.memory", "concentration.strategy", "war.census"):
        assert figures[main[0]].lower() in text


@pytest.mark.parametrize(
    ("name", "given", "phrase"),
    [
        ("concentration.odds", {"pairs": 8}, "11.3% drawn"),
        ("concentration.seats", {"pairs": 8}, "9.0% drawn"),
        ("concentration.simulate", {}, "10% were drawn"),
        ("war.advantage", {"games": 50, "short": "draw"}, "% were drawn"),
    ],
)
def test_a_sentence_accounts_for_draws(name, given, phrase):
    assert phrase in next(iter(sentences(name, given).values()))
