"""Fills `<game-questions>` with its fields and first answers, and works others out in advance."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from mkdocs.structure.pages import Page

from cardodds import InputError
from cardodds.browser.questions.questionnaire import Description, find
from docs._hooks.common import markup, node_service, templates
from docs._hooks.common.caching import cached
from docs._hooks.common.deferred import defer
from docs._hooks.common.paths import DOCS, way_to_root
from docs._hooks.expanding.prepared import compact, pool, publish

_TAG = r'^<game-questions name="([\w.]+)"></game-questions>$'
_RECORDS = DOCS / "_data"


def place(markdown: str, page: Page, site: Path) -> str:
    """The page with its questionnaire held back until the page is finished."""
    root = way_to_root(page.url)
    return markup.substitute(_TAG, lambda tag: defer(_widget(tag[1], root, site), "div"), markdown)


def records(name: str) -> dict[str, Any]:
    """The stored simulations that a questionnaire draws on."""
    files = find(name).records.items()
    return {key: json.loads((_RECORDS / file).read_bytes()) for key, file in files}


def _widget(name: str, root: str, site: Path) -> Callable[[], str]:
    questionnaire, stored = find(name), records(name)
    job = pool().submit(_cached, name)

    def render() -> str:
        prepared, usual = json.loads(job.result()), questionnaire.asked({})
        first = [prepared["answers"][place] for place in prepared["places"][_key(usual)]]
        starts = sorted({each.before for each in questionnaire.fields})
        fields = [each.declared for each in questionnaire.fields]
        return templates.render(
            "questions",
            name=name,
            questionnaire=questionnaire,
            file=publish(job.result(), site),
            records=publish(compact(stored), site) if stored else None,
            headline=first[0].get("headline", ""),
            groups={
                start: node_service.call("answers", first[start:end], root)
                for start, end in pairwise([*starts, None])
            },
            usual=usual,
            declared={"fields": fields, "usual": list(usual.items())},
        )

    return render


def _cached(name: str) -> str:
    def make(folder: Path) -> Path:
        (folder / name).write_text(_in_advance(name, records(name)), "utf-8")
        return folder / name

    stored = (_RECORDS / file for file in find(name).records.values())
    return cached(name, (Path(__file__), *stored), make).read_text("utf-8")


def _in_advance(name: str, stored: Mapping[str, Any]) -> str:
    """Descriptions share most of their answers, so each answer is kept once and numbered."""
    questionnaire, places = find(name), {}
    numbers: dict[str, int] = defaultdict(count().__next__)
    for key, asked in {_key(each): each for each in questionnaire.in_advance()}.items():
        try:
            answers = questionnaire.present(asked, stored)
        except InputError:
            continue
        places[key] = [numbers[compact(answer)] for answer in answers]
    return f'{{"answers":[{",".join(numbers)}],"places":{compact(places)}}}'


def _key(asked: Description) -> str:
    return "|".join(asked.values())
