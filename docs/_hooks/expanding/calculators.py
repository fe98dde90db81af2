"""Fills each `<card-calculator>` with its form and result, and the pages that offer them all."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import count
from pathlib import Path
from typing import get_args

from jinja2.utils import htmlsafe_json_dumps
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from cardodds import catalogue
from cardodds.declaring.declaration import Calculation, Topic
from docs._hooks.common import markup, node_service, templates
from docs._hooks.common.deferred import defer
from docs._hooks.common.paths import way_to_root
from docs._hooks.common.problems import PageError
from docs._hooks.expanding.prepared import publish_plain
from docs._hooks.expanding.stops import Stops, packs, patterns

_TAG = r"^<card-calculator\b([^>]*)>\s*</card-calculator>$"
_CHOOSER = r"^<calculator-chooser></calculator-chooser>$"
_EMBEDDED = r"^<embedded-calculator></embedded-calculator>$"


def place(markdown: str, page: Page, config: MkDocsConfig) -> str:
    """The page with each calculator held back until the page is finished."""
    serial, site = count(1), Path(config.site_dir)
    root = way_to_root(page.url)

    def hold(tag: re.Match[str]) -> str:
        attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', tag[1]))
        return defer(_calculator(attributes, next(serial), root, config), "div")

    def hold_all(fill: Callable[[Mapping[str, str], str, Path], str]) -> str:
        every = _every_calculator(root, config)
        page.meta["solved"] = defer(lambda: _solved_in_brief(config))
        return defer(lambda: fill(every(), root, site), "div")

    markdown = markup.substitute(_TAG, hold, markdown)
    markdown = markup.substitute(_EMBEDDED, lambda _: hold_all(_embedded), markdown)
    return markup.substitute(_CHOOSER, lambda _: hold_all(_chooser), markdown)


def _every_calculator(root: str, config: MkDocsConfig) -> Callable[[], dict[str, str]]:
    """Each calculator's HTML by its name, drawn once for all the pages at one depth."""
    known: dict[str, Callable[[], dict[str, str]]] = config.extra.setdefault("calculators", {})
    if root not in known:
        held = {
            name: _calculator({"calculation": name}, number, root, config, takes_links=True)
            for number, name in enumerate(catalogue.NAMES, 1)
        }
        known[root] = cache(lambda: {name: draw() for name, draw in held.items()})
    return known[root]


def _every_stop(name: str, config: MkDocsConfig) -> list[Stops]:
    """The stops of a calculation's calculators, on all the pages that have been read."""
    by_name: dict[str, list[Stops]] = config.extra.setdefault("stops", {})
    return by_name.setdefault(name, [])


def _solved_in_brief(config: MkDocsConfig) -> str:
    """The JSON from which head-start.html tells that a link needs no Python."""
    names = catalogue.NAMES
    solved = {
        name: patterns(_every_stop(name, config), catalogue.find(name).main) for name in names
    }
    return htmlsafe_json_dumps(solved, separators=(",", ":"))


def _chooser(drawn: Mapping[str, str], _root: str, site: Path) -> str:
    """The questions under their headings. A calculator is a file, fetched when it is asked for."""
    topics: dict[str, list[dict[str, object]]] = {}
    listed = sorted(map(catalogue.find, drawn), key=_place_in_list)
    for calculation in listed:
        name, parameters = calculation.name, calculation.parameters
        start = {p.name: p.write(calculation.example[p.name]) for p in parameters}
        choice = {
            "calculation": calculation,
            "file": publish_plain(drawn[name].encode(), ".txt", site),
            "example": Stops(calculation, start, site).first()["view"][0]["text"],
        }
        heading = f"{name.split('.')[0].title()}: {calculation.topic.lower()}"
        topics.setdefault(heading, []).append(choice)
    return templates.render("chooser", topics=topics)


def _place_in_list(calculation: Calculation) -> tuple[str, int]:
    return calculation.name.split(".")[0], get_args(Topic).index(calculation.topic)


def _embedded(drawn: Mapping[str, str], root: str, site: Path) -> str:
    """Only the names of the chooser's files."""
    files = [(name, publish_plain(html.encode(), ".txt", site)) for name, html in drawn.items()]
    return templates.render("embedded", files=files, root=root)


def _calculator(
    attributes: Mapping[str, str],
    number: int,
    root: str,
    config: MkDocsConfig,
    *,
    takes_links: bool = False,
) -> Callable[[], str]:
    """One calculator. Attributes other than `calculation`, `chart` and `form` are its inputs.

    One that takes links also answers with what was solved for its calculation on any page.
    """
    given = dict(attributes)
    calculation = catalogue.find(given.pop("calculation", ""))
    chart, result_first = given.pop("chart", None), given.pop("form", "") == "below"
    inputs = calculation.read(calculation.example | given)
    typed = {p.name: p.write(inputs[p.name]) for p in calculation.parameters}
    stops = Stops(calculation, typed, Path(config.site_dir))
    every_stop = _every_stop(calculation.name, config)
    every_stop.append(stops)

    def render() -> str:
        shown = stops.first()
        questions = {b["picture"]: b["question"] for b in shown["view"] if b["kind"] == "summary"}
        if chart and chart not in questions:
            raise PageError(f"{calculation.name} has no summary for a chart called {chart!r}")
        return templates.render(
            "calculator",
            id=f"calculator-{number}",
            calculation=calculation,
            title=questions.get(chart) or calculation.title,
            chart=chart,
            result_first=result_first,
            inputs=typed,
            slider=stops.slider(),
            packs=packs([stops, *every_stop] if takes_links else [stops]),
            result=node_service.call("result", shown, {"root": root, "chart": chart}),
        )

    return render
