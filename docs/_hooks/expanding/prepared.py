"""Answers that are worked out in advance: who works them out, and the files that hold them."""

import gzip
import hashlib
import json
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path


def compact(value: object) -> str:
    """The value as JSON, with no spaces."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def publish(json_text: str, site: Path) -> str:
    """Write a file for shared/prepared-file.js. Returns its path in the site."""
    # Some hosts would inflate a file called .gz on the way.
    return publish_plain(gzip.compress(json_text.encode(), mtime=0), ".bin", site)


def publish_plain(content: bytes, suffix: str, site: Path) -> str:
    """Write a file into the site, named by its content. Returns its path there."""
    path = f"assets/results/{hashlib.sha256(content).hexdigest()[:12]}{suffix}"
    (site / path).parent.mkdir(parents=True, exist_ok=True)
    (site / path).write_bytes(content)
    return path


@cache
def pool() -> ProcessPoolExecutor:
    """The processes that work results out."""
    return ProcessPoolExecutor(min(os.cpu_count() or 1, 4), get_context("spawn"))
