"""Keeps what is slow to make from one build to the next."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from docs._hooks.common.paths import CACHE, SOLVER


def cached(name: str, sources: Iterable[Path], make: Callable[[Path], Path]) -> Path:
    """The file or folder that `make` writes into an empty folder.

    It is made again only after a change to the solver or to the other sources.
    """
    digest = hashlib.sha256()
    solver = (file for file in sorted(SOLVER.rglob("*")) if "__pycache__" not in file.parts)
    for source in filter(Path.is_file, (*solver, *sources)):
        digest.update(bytes(source) + source.read_bytes())
    kept = CACHE / name / digest.hexdigest()[:16]
    if not kept.exists():
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir(parents=True)
        # An interrupted build must not leave half of it where the next one looks.
        with TemporaryDirectory(dir=CACHE) as scratch:
            make(Path(scratch)).rename(kept)
    return kept
