"""Packs the solver, Python's standard library and its WebAssembly for the browser."""

import gzip
import subprocess
import sys
from pathlib import Path

from mkdocs.exceptions import PluginError

from docs._hooks.common.caching import cached
from docs._hooks.common.paths import NODE_MODULES, NODE_SCRIPTS, SOLVER


def build() -> Path:
    """The folder of gzipped files, made again only after a change."""
    tools = (NODE_SCRIPTS / "compile_archives.py", NODE_MODULES / "pyodide" / "package.json")
    return cached("archives", (*tools, Path(__file__)), _make)


def _make(scratch: Path) -> Path:
    folder = scratch / "archives"
    folder.mkdir()
    _pack_solver(folder / "source.zip")
    _run("node", NODE_SCRIPTS / "bytecode.js", folder)
    wasm = (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes()
    (folder / "pyodide.wasm.bin").write_bytes(gzip.compress(wasm, mtime=0))
    return folder


def _pack_solver(archive: Path) -> None:
    # `pyodide build` would download a C toolchain that pure Python does not need. This command
    # works offline, but later releases of pyodide-build lack it.
    command = Path(sys.executable).with_name("pyodide")
    _run(command, "create-zipfile", SOLVER, "--output", archive)


def _run(*command: str | Path) -> None:
    """Run a tool quietly. If it fails, stop the build with all that it said."""
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )
    if done.returncode:
        raise PluginError(f"{' '.join(map(str, command))} failed:\n{done.stdout}")
