"""A notebook shows the words and numbers that the site shows."""

import re
from base64 import b64decode
from pkgutil import resolve_name
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from cardodds import catalogue, concentration, war
from cardodds.browser.presenting import present
from cardodds.reporting.notebook.charts import draw_chart
from cardodds.reporting.notebook.pictures import draw_picture
from cardodds.reporting.report import Report
from docs._hooks.common import node_service
from tests.support.results import quick_example

AWKWARD = [
    ("concentration.odds", {"pairs": 0}),
    ("concentration.scores", {"pairs": 1}),
    ("concentration.swing", {"max_pairs": 1}),
    ("concentration.strategy", {"pairs": 40}),
    ("concentration.simulate", {"memories": "3", "games": 1}),
    ("war.simulate", {"order": "first", "ranks": 6, "suits": 1}),
    ("war.table", {"max_ranks": 2, "suits": 1}),
    ("war.perfect", {"ranks": 1, "suits": 2}),
    ("war.simulate", {"order": "winner", "games": 20, "max_tricks": 1}),
]
# Some of what JupyterLab's sanitiser, in its package apputils, leaves in an untrusted notebook.
UNTRUSTED_TAGS = {"b", "code", "details", "div", "img", "p", "span", "summary"}
UNTRUSTED_TAGS |= {"table", "tbody", "td", "th", "thead", "tr"}
UNTRUSTED_STYLES = {"background", "color", "display", "font-size", "height", "outline", "width"}


def drawing(image):
    svg = b64decode(image.get("src").removeprefix("data:image/svg+xml;base64,")).decode()
    assert ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
    return svg


def texts(page, selector):
    return [" ".join(found.get_text().split()) for found in page.select(selector)]


@pytest.mark.parametrize(("name", "given"), [(name, {}) for name in catalogue.NAMES] + AWKWARD)
def test_a_notebook_says_what_the_site_says(name, given):
    calculation = catalogue.find(name)
    inputs = calculation.read(quick_example(calculation) | given)
    result = resolve_name(f"cardodds.{name}")(**inputs)
    html = result._repr_html_()
    drawn = node_service.call("result", present(Report(calculation, inputs, result)), {"root": ""})
    notebook, site = (BeautifulSoup(each, "html.parser") for each in (html, drawn))

    for ours, theirs in {
        ".co-summary": ".result__summary",
        ".co-note": ".result__note",
        ".co-figures > div > div": ".figure > *",
        ".co-in-full b": ".in-full__value",
        ".co-in-full code": ".in-full__exact code",
        ".co-scroller :is(th, td)": ".result__table :is(th, td)",
        ".co-map td": ".map__table td",
        "div:not(.co-in-full) > p > b": ".chart__title, .result__heading",
    }.items():
        assert texts(notebook, ours) == texts(site, theirs), ours
    assert max(len(each.select("details")) for each in (notebook, site)) <= 2
    words = " ".join(notebook.get_text().split())
    others = ".result__inputs, .in-full__notes, .coins p, .replay__text, .replay__ending p"
    assert all(text in words for text in texts(site, others))
    assert all(text in words for text in texts(site, ".slot > p > a"))
    for shares in site.select(".shares"):
        assert all(part in words for part in shares["aria-label"].split(". "))

    ElementTree.fromstring(html)
    whole = re.sub(r'src="data:[^"]+"', "", html) + "".join(map(drawing, notebook.select("img")))
    assert not re.search(r"<script|href|src=|url\(|\b(nan|inf)\b", whole)

    notebook.style.decompose()
    assert {found.name for found in notebook.find_all()} <= UNTRUSTED_TAGS
    styles = ";".join(found["style"] for found in notebook.select("[style]"))
    assert set(re.findall(r"([\w-]+):", styles)) <= UNTRUSTED_STYLES
    assert all(image["alt"].startswith("Chart: ") for image in notebook.select("img"))


def test_bars_are_as_tall_as_their_chances():
    result = concentration.scores(4)
    image = BeautifulSoup(result._repr_html_(), "html.parser").img
    svg = BeautifulSoup(drawing(image), "html.parser")
    bars = re.findall(r"M\S+ ([\d.]+)V([\d.]+)h", svg.select("path")[-1]["d"])
    heights = [float(foot) - float(top) for foot, top in bars]
    chances = [float(chance) for chance in result.distribution.values()]
    assert [height / sum(heights) for height in heights] == pytest.approx(chances, abs=0.001)


def test_text_stays_text():
    text = '<img src="x"> & </svg>'
    series = {"name": text, "mark": "line", "points": [[1, 0.5]]}
    chart = {"title": text, "x": text, "y": text, "scale": "percent", "level": (0.5, text)}
    shares = {"kind": "shares", "parts": [{"label": text, "share": 1, "text": text}]}
    drawn = draw_chart(chart | {"series": [series] * 2})
    svg = drawing(ElementTree.fromstring(drawn).find("img"))
    for html in (drawn, svg, draw_picture(shares)):
        tree = ElementTree.fromstring(html)
        assert tree.find(".//*[@src='x']") is None
        assert text in "".join(tree.itertext())


def test_a_huge_result_is_cut_short_and_says_so():
    for result, words in (
        (war.perfect(ranks=2000), r"Exact, [\d,]+ digits"),
        (war.table(max_ranks=250), "Rows 1 to 200 of 2"),
    ):
        html = result._repr_html_()
        assert re.search(words, html)
        assert len(html) < 50_000
