"""What a result offers a notebook: plain rows, help and clear mistakes."""

import copy
import csv
import dataclasses
import inspect
import math
import pickle
import pydoc
import re
from fractions import Fraction
from pkgutil import resolve_name

import pandas as pd
import pytest

from cardodds import InputError, catalogue, concentration, war
from cardodds.declaring.parameters import Choice
from cardodds.reporting.report import Report
from tests.support.results import quick_example

WORDS = {"best_moves", "memory", "field", "label", "note", "kind"}


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_each_table_holds_the_numbers_of_its_csv(name):
    calculation = catalogue.find(name)
    inputs = quick_example(calculation)
    result = resolve_name(f"cardodds.{name}")(**inputs)
    for table in calculation.table_titles:
        lines = list(csv.DictReader(Report(calculation, inputs, result).csv(table).splitlines()))
        rows, floats = result.table(table, exact=True), result.table(table)
        for line, row, approximate in zip(lines, rows, floats, strict=True):
            line["value"] = line.get("value") or (line.get("decimal") and line["exact"])
            for column in row.keys() - WORDS:
                value, text = row[column], line[column]
                if value is None:
                    assert not re.search(r"\d", text)
                    assert math.isnan(approximate[column])
                elif isinstance(value, float):
                    assert value == pytest.approx(float(text), abs=0.005)
                else:
                    assert value == Fraction(text)
                    assert approximate[column] == float(value)
        frame = pd.DataFrame(floats)
        assert set(frame.select_dtypes("number")) >= set(frame) - WORDS


def test_the_usual_table_is_the_first_or_else_the_figures():
    lengths = concentration.length(3)
    assert lengths.table() == lengths.table("moves") != lengths.table("lucky")
    figures = concentration.odds(2).table(exact=True)
    assert [(row["field"], row["value"]) for row in figures] == [
        ("first", Fraction(1, 3)),
        ("second", Fraction(2, 3)),
        ("draw", 0),
    ]
    with pytest.raises(InputError, match="one of values, moves, lucky, repeat; got 'move'"):
        lengths.table("move")


def test_numbers_beyond_a_float_are_kept_exactly():
    result = war.perfect(ranks=2000)
    exact, floats = ({r["field"]: r["value"] for r in result.table(exact=e)} for e in (True, False))
    assert (exact["either"], exact["expected_games"]) == (result.either, result.expected_games)
    assert (floats["either"], floats["expected_games"]) == (0, math.inf)


def test_knowing_its_inputs_leaves_a_result_as_it_was():
    result = concentration.odds(2)
    made = concentration.Odds(result.first, result.second, result.draw)
    assert made == result == concentration.odds(2, method="recurrence")
    for aspect in (hash, repr, vars, pickle.dumps, dataclasses.asdict):
        assert aspect(result) == aspect(made)
    assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result


def test_a_result_without_inputs_says_so():
    for result in (pickle.loads(pickle.dumps(war.ties(2))), war.table(2).rows[0]):
        assert result._repr_html_() is None
        with pytest.raises(ValueError, match="does not know its inputs"):
            result.table()


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_help_gives_the_declaration_without_internal_labels(name):
    calculation, function = catalogue.find(name), resolve_name(f"cardodds.{name}")
    text = " ".join(pydoc.render_doc(function, renderer=pydoc.plaintext).split())
    for parameter in calculation.parameters:
        assert f"{parameter.name} (" in text
        assert parameter.help in text
        if isinstance(parameter, Choice):
            assert all(f'"{word}": {label}' in text for word, label in parameter.options.items())
        else:
            assert parameter.allowed in text
    assert calculation.limits in text
    assert ">>> " in text
    result = inspect.signature(function).return_annotation
    assert not re.search(r"Implements|\b(thm|eq)-", text + result.__doc__)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"pair": 8}, "no parameter 'pair'. Did you mean 'pairs'?"),
        ({"pairs": 8, "METHOD": "fast"}, "no parameter 'METHOD'. Did you mean 'method'?"),
        ({"pairs": 8, "zzz": 1}, "no parameter 'zzz'. It takes pairs, known,"),
        ({}, "concentration.odds(): missing a required argument: 'pairs'"),
    ],
)
def test_a_mistaken_call_is_explained(arguments, words):
    with pytest.raises(TypeError, match=re.escape(words)):
        concentration.odds(**arguments)
