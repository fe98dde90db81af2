"""Results that the build works out in advance, so that a page can answer without Python."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cardodds import InputError
from cardodds.browser.presenting import calculate
from cardodds.concentration.inputs import Memory
from cardodds.declaring.declaration import Calculation
from docs._hooks.expanding.prepared import compact, pool, publish, publish_plain

Shown = dict[str, Any]
"""A result as a page receives it."""


class Stops:
    """One calculator's results. Other processes work them out while the pages are being made.

    Args:
        calculation: What the calculator calculates.
        typed: The inputs that its form starts with.
        site: The folder that the results' files go into.
    """

    def __init__(self, calculation: Calculation, typed: Mapping[str, str], site: Path) -> None:
        def start(changes: Mapping[str, str]) -> Future[Shown]:
            return _start(calculation.name, tuple(sorted({**typed, **changes}.items())))

        parameters = calculation.parameters
        name, values = calculation.slider or ("", ())
        giving_way = {p.name: "" for p in parameters if name in p.replaces}
        levels = [
            {p.name: level} for p in parameters if isinstance(p, Memory) for level in p.options
        ]
        self._site = site
        self._first = start({})
        self._typed = {value: {name: f"{value}{parameters[0].unit}"} for value in values}
        self._slider = {value: start(giving_way | self._typed[value]) for value in values}
        self._presets = [start(changes) for changes in (*calculation.presets.values(), *levels)]

    def first(self) -> Shown:
        """The result that the calculator starts with. Its files download without JavaScript."""
        shown = self._first.result()
        downloads = [dict(download) for download in shown["downloads"]]
        for download in downloads:
            download["href"] = publish_plain(download.pop("csv").encode(), ".csv", self._site)
        return shown | {"downloads": downloads}

    def slider(self) -> list[int]:
        """The slider's stops that go with the other inputs."""
        return [value for value, job in self._slider.items() if _is_allowed(job)]

    @cached_property
    def file(self) -> str:
        """The path of the file that holds every result, each under its key."""
        by_key = {_key(inputs): shown for inputs, shown in self._solved()}
        return publish(compact(by_key), self._site)

    def inputs(self) -> dict[str, dict[str, str]]:
        """What a form holds when it asks for each result, by the key that stops.js makes of it."""
        return {_key(inputs): inputs for inputs, _ in self._solved()}

    def _solved(self) -> list[tuple[dict[str, str], Shown]]:
        jobs: list[tuple[Future[Shown], dict[str, str]]]
        jobs = [(job, {}) for job in (self._first, *self._presets)]
        jobs += [(job, self._typed[value]) for value, job in self._slider.items()]
        allowed = [(job.result(), typed) for job, typed in jobs if _is_allowed(job)]
        return [(shown["inputs"] | typed, shown) for shown, typed in allowed]


def packs(every: Iterable[Stops]) -> list[tuple[str, list[str]]]:
    """Each file with the keys of its results, less those that an earlier file has."""
    files: dict[str, str] = {}
    for stops in every:
        for key in stops.inputs():
            files.setdefault(key, stops.file)
    in_order = dict.fromkeys(files.values())
    return [(file, [key for key in files if files[key] == file]) for file in in_order]


def patterns(every: Iterable[Stops], main: str) -> list[dict[str, list[str]]]:
    """The solved inputs in brief. Those that differ only in the main one share an entry."""
    found: dict[str, dict[str, list[str]]] = {}
    for stops in every:
        for inputs in stops.inputs().values():
            pattern = found.setdefault(_key(inputs | {main: ""}), {name: [] for name in inputs})
            for name, text in inputs.items():
                if text not in pattern[name]:
                    pattern[name].append(text)
    return list(found.values())


@cache
def _start(name: str, inputs: tuple[tuple[str, str], ...]) -> Future[Shown]:
    return pool().submit(calculate, name, dict(inputs))


def _is_allowed(job: Future[Shown]) -> bool:
    return not isinstance(job.exception(), InputError)


def _key(inputs: Mapping[str, str]) -> str:
    return "&".join(sorted(f"{name}={text}" for name, text in inputs.items() if text))
