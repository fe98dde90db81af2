"""The solver as a wheel, which the site offers to pip."""

from pathlib import Path

import cardodds
from docs._hooks.common.caching import cached
from docs._hooks.common.paths import ROOT

PATH = f"assets/cardodds-{cardodds.__version__}-py3-none-any.whl"
"""Its place in the site. pip reads the name, so it cannot hold a hash."""

_ALSO_READ = ("pyproject.toml", "README.md", "LICENSE", "requirements-site.txt")


def content() -> bytes:
    """The wheel, made again only after a change."""
    sources = (ROOT / name for name in _ALSO_READ)
    return cached("wheel", sources, lambda folder: build(ROOT, folder)).read_bytes()


def build(project: Path, folder: Path) -> Path:
    """Make the wheel, offline. Hatchling fixes its files' dates and order, and so its bytes."""
    from hatchling.builders.wheel import WheelBuilder

    (wheel,) = WheelBuilder(str(project)).build(directory=str(folder), versions=["standard"])
    return Path(wheel)
