"""What is downloaded, copied or printed is what is on screen."""

import codecs
import io

import openpyxl
import pandas as pd
import pytest

from cardodds import catalogue, concentration, war
from cardodds.formatting import exact
from cardodds.reporting.report import Report
from tests.support.pages import printed
from tests.support.widgets import Calculator


def workbook(calculator):
    with calculator.page.expect_download() as download:
        calculator.button("Download spreadsheet").click()
    sheets = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
    return {sheet.title: list(sheet.values) for sheet in sheets}


def test_each_calculator_placed_for_a_chart_gives_its_own_table(page):
    page.goto("concentration/length/")
    files = []
    for calculator in page.locator("card-calculator").all():
        rows = calculator.locator(".result__table tbody tr").count()
        _, table = calculator.locator("a[download]").evaluate_all("l => l.map((a) => a.href)")
        files.append(page.request.get(table).text())
        assert len(files[-1].splitlines()) == rows + 1
    assert len(set(files)) == 3


def test_a_spreadsheet_keeps_fractions_as_text_and_records_its_inputs(page):
    page.goto("concentration/")
    sheets = workbook(Calculator(page, "concentration.table"))
    assert (4, "3/5", 0.6) in [row[:3] for row in sheets[next(iter(sheets))]]
    assert 30 in [value for _, value in sheets["inputs"]]


def test_a_spreadsheet_has_no_overlong_cell_and_no_chance_turned_to_zero(page):
    perfect = Calculator.open(page, "war.perfect", "ranks=3000")
    perfect.expect_state("done")
    assert len(exact(war.perfect(3000).deals)) > 32_767
    cells = [cell for row in workbook(perfect)["values"] for cell in row]
    assert max(len(str(cell)) for cell in cells) <= 32_767
    assert 0 not in cells


def test_a_spreadsheet_marks_estimates(page):
    page.goto("war/house-rules/")
    sheets = workbook(Calculator(page, "war.simulate"))
    (mean,) = (row for row in sheets.pop("values") if row[0] == "mean_tricks")
    assert "estimate" in mean
    assert any("(estimate)" in heading for heading in next(iter(sheets.values()))[0])


@pytest.mark.parametrize("ranks", [13, 101], ids=["built", "calculated"])
def test_a_csv_file_is_a_plain_table_that_says_what_it_is(page, ranks):
    perfect = Calculator.open(page, "war.perfect", f"ranks={ranks}")
    perfect.expect_value("either", war.perfect(ranks).either)
    perfect.button("Copy link")
    with page.expect_download() as download:
        perfect.root.get_by_role("link", name="Download CSV: Figures").click()
    file = download.value.path()
    assert file.read_bytes().startswith(codecs.BOM_UTF8 + b"field,")
    table = pd.read_csv(file, dtype=str)
    (about,) = table.pop("about").dropna()
    report = Report.run(catalogue.find("war.perfect"), {"ranks": ranks})
    assert about.startswith(f"Figures: {report.calculation.title} (")
    assert f": {ranks};" in about
    assert table.equals(pd.read_csv(io.StringIO(report.csv("values")), dtype=str))
    assert {len(row) for row in workbook(perfect)["values"]} == {len(table.columns)}


def test_folded_tables_stay_off_paper_and_opened_ones_do_not(page):
    page.goto("war/endless/", wait_until="networkidle")
    folded = len(printed(page))
    assert not page.locator(".result__details[open]").count()
    page.locator(".result__details summary").first.click()
    assert len(printed(page)) > folded + 7


def test_a_calculated_result_prints_with_its_fractions(page):
    Calculator.open(page, "concentration.odds", "pairs=26").expect_state("done")
    assert str(concentration.odds(26).first) in "".join("".join(printed(page)).split())
