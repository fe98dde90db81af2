"""Results and refusals read as a player would say them."""

import json
import re
from fractions import Fraction

import pytest

from cardodds import catalogue, concentration
from cardodds.browser.serving import serve
from cardodds.concentration.inputs import ALL
from cardodds.errors import InputError
from tests.support.results import shown

EDGES = [
    ("concentration.odds", {"pairs": 0}),
    ("concentration.odds", {"pairs": 1}),
    ("concentration.threshold", {"below": "0.01", "max_pairs": 3}),
    ("concentration.swing", {"max_pairs": 1}),
    ("concentration.strategy", {"pairs": 3, "known": 3}),
    ("concentration.best_reply", {"pairs": 1, "seat": "second"}),
    ("concentration.seats", {"pairs": 1, "players": 4}),
    ("concentration.forgetful", {"pairs": 1, "memory": "all"}),
    ("concentration.memory", {"pairs": 1}),
    ("war.perfect", {"ranks": 1}),
    ("war.perfect", {"ranks": 2, "suits": 1}),
    ("war.table", {"max_ranks": 1}),
    ("war.first_pass", {"ranks": 1}),
    ("war.chain", {"ranks": 1}),
    ("war.chain", {"ranks": 2, "suits": 1}),
    ("war.census", {"ranks": 1}),
    ("war.simulate", {"max_tricks": 1}),
    ("war.play", {"first_hand": "5 3", "second_hand": "2 4 1"}),
]


def blocks(kind, name, **changes):
    return [block for block in shown(name, **changes)["view"] if block["kind"] == kind]


def figures(name, **changes):
    return {figure["field"]: figure["text"] for figure in blocks("figure", name, **changes)}


def sentence(name, **changes):
    return blocks("summary", name, **changes)[0]["text"]


def answer(**request):
    sent = []
    serve(json.dumps(request), sent.append)
    return json.loads(sent[-1])


@pytest.mark.parametrize(("name", "changes"), [(name, {}) for name in catalogue.NAMES] + EDGES)
def test_a_result_is_a_sentence_a_picture_and_a_few_figures(name, changes):
    view = json.loads(json.dumps(shown(name, **changes)["view"], allow_nan=False))
    summaries = [block for block in view if block["kind"] == "summary"]
    fields = [block["field"] for block in view if block["kind"] == "figure"]
    assert view[0] == summaries[0]
    assert sorted(s["picture"] for s in summaries) == sorted(b["key"] for b in view if "key" in b)
    for summary in summaries:
        assert re.fullmatch(r"[A-Z]((?!\. )[^_])*\.", summary["text"])
        assert len(summary["main"]) <= 3
        assert set(summary["main"]) <= set(fields)
    for block in view:
        if block["kind"] == "shares":
            assert sum(part["share"] for part in block["parts"]) == pytest.approx(1)
        for series in block.get("series", ()):
            assert len(series["texts"]) == len(series["points"])


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_stops_ascend_and_presets_are_taken(name):
    calculation = catalogue.find(name)
    stops = calculation.stops
    assert list(stops) == sorted(set(stops))
    assert len(stops) <= 40
    typed = ({calculation.main: f"{stop}{calculation.parameters[0].unit}"} for stop in stops)
    for inputs in [*calculation.presets.values(), *typed]:
        assert calculation.read(calculation.example | inputs)


def test_chances_have_the_places_to_tell_them_apart():
    assert figures("concentration.odds") == {"first": "45.8%", "second": "43.0%", "draw": "11.3%"}
    assert "practically even: player 1 wins 47.21%" in sentence(
        "concentration.odds", pairs=close_deck()
    )
    assert figures("war.perfect")["either"] == "1 in 160 million"
    assert blocks("coins", "war.perfect")[0]["count"] == 27


def close_deck():
    rows = concentration.table(52).rows
    return next(r.pairs for r in rows if round(max(r.first, r.second) * 10_000) == 4721)


def test_the_puzzles_answers_are_given_in_full():
    assert re.search("8 pairs.*185527/405405.*590932", sentence("concentration.threshold"))
    assert figures("war.perfect")["expected_games"] == "159,620,171.7"
    assert "expected_games" in blocks("summary", "war.perfect")[0]["main"]


def test_only_the_impossible_is_left_out():
    assert "draw" not in figures("concentration.odds", pairs=7)
    assert "period" not in figures("war.play")
    simulated = figures("war.simulate")
    assert "cycles" not in simulated
    assert simulated["unfinished"] == "0%"


def test_the_best_seat_is_named():
    wins = concentration.seats(8, players=4).sole_win
    best = wins.index(max(wins)) + 1
    assert f"seat {best} is the best" in sentence("concentration.seats", players=4)


@pytest.mark.parametrize("name", ["concentration.scores", "concentration.length", "war.ties"])
def test_a_distribution_reads_as_at_least_and_at_most(name):
    calculation = catalogue.find(name)
    chances = calculation.function(**calculation.example).distribution
    chart, table = blocks("chart", name)[0], blocks("table", name)[0]
    xs = [x for x, _ in chart["series"][0]["points"]]
    for reading, sign in ("at_least", 1), ("at_most", -1):
        sums = [sum(p for y, p in chances.items() if sign * y >= sign * x) for x in xs]
        assert chart["readings"][reading][0]["points"] == [
            [x, float(total)] for x, total in zip(xs, sums, strict=True)
        ]
    *skipped, first = list(chances.values())[: table["likely"] + 1]
    assert first >= max(chances.values()) / 20 > max(skipped, default=Fraction(0))


def test_a_bin_is_read_from_its_start_or_to_its_end():
    chart = blocks("chart", "war.simulate")[0]
    starts, ends = (chart["readings"][reading][0]["labels"] for reading in ("at_least", "at_most"))
    assert chart["labels"] == {x: f"{starts[x]}–{ends[x]}" for x in starts}


def test_inputs_are_described_in_the_forms_words():
    assert shown("war.perfect", deck="4 " * 13 + "2", method="recurrence")["described"] == [
        ["Uneven deck", "13 ranks of 4 and 1 rank of 2"],
        ["Method", "Published recurrence"],
    ]
    assert shown("concentration.odds")["described"] == [["Pairs", "8"]]


def assert_no_code_names(message, parameters):
    words = re.sub("“.*?”|; got .*", "", message)
    assert "_" not in words
    for parameter in parameters:
        assert not re.search(rf"(^|: |when |on ){parameter.name}\b", words)
        for option in parameter.options.keys() - {ALL}:
            assert not re.search(rf"(one of|is|be|,| or) {option}\b", words)


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_refusal_on_a_page_uses_the_forms_words(name):
    calculation = catalogue.find(name)
    parameters = calculation.parameters
    inputs = {p.name: p.write(calculation.example[p.name]) for p in parameters}
    request = {"task": "calculate", "calculation": name, "inputs": inputs}
    for parameter in parameters:
        for bad in "?", "9" * 17:
            refusal = answer(**request | {"inputs": request["inputs"] | {parameter.name: bad}})
            assert f"“{parameter.label}” must be" in refusal["message"]
            assert_no_code_names(refusal["message"], parameters)
    unknown = answer(**request | {"inputs": {"colour": "red"}})
    assert unknown["message"] == "There is no setting called 'colour' here"


def test_a_verdict_uses_the_forms_words_and_python_keeps_its_own():
    inputs = {"pairs": "90", "known": "2"}
    message = answer(task="check", calculation="concentration.odds", inputs=inputs)["message"]
    assert "“Pairs” must be" in message
    assert "when “Known cards” is 2" in message
    with pytest.raises(InputError, match=r"^pairs must be .* when known is 2"):
        concentration.odds(90, 2, method="recurrence")
