"""A browser is sent the code that it can run, and none that only the build needs."""

import ast
import gzip
import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from cardodds import catalogue
from tests.support.site import ROOT

SOURCES = {
    ".".join(file.relative_to(ROOT / "solver").with_suffix("").parts).removesuffix(
        ".__init__"
    ): file
    for file in (ROOT / "solver").rglob("*.py")
}


def packed(site, name):
    (archive,) = site.folder.glob(f"assets/runtime/{name}-*.bin")
    files = ZipFile(BytesIO(gzip.decompress(archive.read_bytes()))).namelist()
    return {re.sub(r"(/__init__)?\.pyc$", "", file).replace("/", ".") for file in files}


def named_in(module):
    """The modules that its source imports, inside functions too, and its package."""
    yield module.rpartition(".")[0]
    for node in ast.walk(ast.parse(SOURCES[module].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


@pytest.fixture(scope="module")
def reachable():
    """Read from the source, where the build finds them by importing."""
    waiting = {name for name in SOURCES if name.startswith("cardodds.browser")}
    waiting |= {"cardodds." + name.replace(".", ".calculations.") for name in catalogue.NAMES}
    found = set()
    while waiting:
        found |= waiting
        named = {name for module in waiting for name in named_in(module) if name in SOURCES}
        # Only a notebook asks a result to draw itself.
        waiting = {name for name in named - found if ".notebook" not in name}
    return found


def test_the_calculators_get_the_modules_that_they_can_import_and_no_others(site, reachable):
    assert packed(site, "cardodds") == reachable
    assert "cardodds.concentration.large_decks.fairness" in SOURCES.keys() - reachable


def test_a_reader_s_own_code_gets_every_module(site):
    assert packed(site, "cardodds_whole") == SOURCES.keys()


def test_only_figures_that_a_page_lets_a_reader_move_have_a_script(site):
    kinds = {file.stem for file in ROOT.glob("docs/assets/js/figures/*/*.js")}
    sent = {file.stem.rpartition("-")[0] for file in site.folder.glob("assets/app/*.js")}
    pages = "".join(
        file.read_text(encoding="utf-8") for file in site.folder.glob("[cw]*/**/*.html")
    )
    movable = set(re.findall(r'<card-figure\b[^>]*? kind="([^"]+)"', pages))
    assert kinds & sent == movable
    assert "parity" in movable
