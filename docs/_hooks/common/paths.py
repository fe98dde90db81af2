"""Where the project keeps things."""

from pathlib import Path

from mkdocs.utils import get_relative_url

DOCS = Path(__file__).resolve().parents[2]
ROOT = DOCS.parent
SOLVER = ROOT / "solver"
NODE_MODULES = ROOT / "node_modules"
NODE_SCRIPTS = DOCS / "_hooks" / "node"
CACHE = ROOT / ".cache"
EDITIONS = "v"
"""The site's folder of frozen releases."""


def edition_path(version: str) -> str:
    """Where a release is frozen, from the site's root."""
    return f"{EDITIONS}/{version}/"


def way_to_root(page_url: str) -> str:
    """The site's root, from one of its pages."""
    return f"{get_relative_url('.', page_url).rstrip('/')}/"
