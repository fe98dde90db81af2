import csv
import re
import shlex
from fractions import Fraction

import pytest

from cardodds import catalogue, concentration
from cardodds.cli import main
from cardodds.declaring.tables import Chances
from cardodds.formatting import duration, often, readable
from cardodds.reporting.report import Report
from tests.release.cases import SMALL
from tests.support.results import shown


def table_in(download):
    """A file's rows, without its byte order mark and its last column, which says what it is."""
    rows = list(csv.DictReader(download["csv"].removeprefix("\ufeff").splitlines()))
    assert download["title"] in rows[0]["about"]
    return [{name: field for name, field in row.items() if name != "about"} for row in rows]


def downloads(result):
    return {download["name"]: table_in(download) for download in result["downloads"]}


def cells(row):
    """A line of CSV as a table has it: one cell for a fraction, and one for a range."""
    for name, field in row.items():
        if name.endswith("_from"):
            ends = dict.fromkeys((field, row[name.replace("_from", "_to")]))
            yield "–".join(f"{int(end):,}" for end in ends)
        elif not name.endswith(("_decimal", "_to")):
            yield field


def as_edge(number):
    return f"{'+' * (number > 0)}{readable(100 * number, 3)}%"


OWN_FORMATS = {"edge": as_edge, "last_pair_edge": as_edge, "poisson_limit": often}
OWN_FORMATS |= {"mean_minutes": duration}
IN_WORDS = {"best_moves", "memory"}


def is_rounded_from(text, field):
    """Whether an estimate on screen is its field, to the digits that it shows."""
    number, unit = re.fullmatch(r"(?:under |over )?([\d.,]+) ?(.*)", text.replace(",", "")).groups()
    scale = {"%": 100, "seconds": 60, "hours": Fraction(1, 60)}.get(unit, 1)
    step = Fraction(1, 10 ** len(number.partition(".")[2]))
    return abs(Fraction(number) - scale * Fraction(field)) <= (5 if unit[1:] else 1) * step


def reads_as(field, column):
    """The one way in which this column shows a field of its CSV."""
    try:
        number = Fraction(field)
    except ValueError:
        return field
    usual = often if isinstance(column, Chances) else readable
    return OWN_FORMATS.get(column.name, usual)(number)


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_each_download_is_what_is_on_screen(name):
    result = shown(name)
    files = downloads(result)
    assert len(files) == len(result["downloads"])
    for download in result["downloads"]:
        assert len(set(download["headings"])) == len(files[download["name"]][0])
    figures = [(b["field"], b["exact"] or "") for b in result["view"] if b["kind"] == "figure"]
    values = [(row["field"], row["exact"]) for row in files.get("values", [])]
    assert [row for row in values if row in figures] == figures
    for block in result["view"]:
        if block["kind"] == "table":
            (table,) = (t for t in catalogue.find(name).tables if t.name == block["name"])
            for line, row in zip(files[block["name"]], block["rows"], strict=True):
                for field, column, text in zip(cells(line), table.columns, row, strict=True):
                    is_same = text == reads_as(field, column) or column.name in IN_WORDS
                    assert is_same or (column.estimate and is_rounded_from(text, field))
        elif block["kind"] in ("chart", "grid"):
            assert files[block["name"]]


def test_chances_edges_and_averages_each_read_in_their_own_way():
    # With two pairs the first player takes both by a lucky match, one time in three.
    scores = shown("concentration.scores", pairs=2)["view"][-1]["rows"]
    assert scores[0] == ["0", "66.67%", "100%", "66.67%"]
    edges = shown("concentration.swing", max_pairs=2)["view"][-1]["rows"]
    assert edges == [["1", "+100%", "+100%", "0"], ["2", "−33.3%", "−33.3%", "0.666667"]]


def test_the_map_is_a_table():
    rows = downloads(shown("concentration.strategy", pairs=7))["map"]
    assert len(rows) == sum(range(2, 9))
    for row in rows:
        best = concentration.strategy(int(row["pairs"]), int(row["known"])).best_moves
        assert row["best_moves"] == " or ".join(map(str, best))


def test_a_table_names_the_best_moves():
    table = shown("concentration.strategy", pairs=4)["view"][-1]
    assert [row[-1] for row in table["rows"][1:4]] == [
        "Two unseen",
        "Unseen then seen",
        "Pass, or two unseen",
    ]


def test_a_simulation_downloads_its_figures_as_estimates():
    result = shown("war.simulate", ranks=10, suits=1, order="winner")
    values = {row["field"]: row for row in downloads(result)["values"]}
    assert list(values["games"])[:3] == ["field", "exact", "decimal"]
    assert (values["games"]["decimal"], values["games"]["kind"]) == ("50", "exact")
    for field in ("mean_tricks", "standard_error", "cycles"):
        assert (float(values[field]["decimal"]) > 0, values[field]["kind"]) == (True, "estimate")
    estimates = ["(estimate)" in heading for heading in result["downloads"][1]["headings"]]
    assert estimates == [False] * 2 + [True] * 6


def test_an_empty_table_is_neither_shown_nor_offered():
    result = shown("war.simulate", max_tricks=1)
    assert list(downloads(result)) == ["values"]
    assert not [block for block in result["view"] if "name" in block]


def test_only_inputs_that_were_used_are_named():
    inputs = shown("war.ties", ranks=5, deck="4 4 2")["inputs"]
    assert inputs == {"ranks": "", "suits": "", "deck": "4 4 2"}
    assert shown("war.ties", ranks=5)["inputs"] == {"ranks": "5", "suits": "4", "deck": ""}


def test_the_command_prints_each_table(capsys):
    offered = shown("concentration.length", pairs=3)["downloads"]
    assert len({download["csv"] for download in offered}) == 4
    for download in offered:
        assert (
            main(shlex.split(f"concentration length --pairs 3 --csv --table {download['name']}"))
            == 0
        )
        assert list(csv.DictReader(capsys.readouterr().out.splitlines())) == table_in(download)


def test_an_unknown_table_is_refused_with_the_names(capsys):
    assert main(shlex.split("concentration length --pairs 500 --csv --table luck")) == 2
    assert "one of values, moves, lucky, repeat; got 'luck'" in capsys.readouterr().err


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_the_table_of_values_has_every_single_field_whatever_the_inputs(name):
    for given in SMALL[name]:
        report = Report.run(catalogue.find(name), given)
        rows = {row["field"]: row["value"] for row in report.rows("values", exact=True)}
        for field, value in vars(report.result).items():
            if isinstance(value, int | float | Fraction):
                assert rows[field] == value, (given, field)
