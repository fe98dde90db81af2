"""Builds the site and serves it under a sub-path, as a static host would. Run it to build."""

import fcntl
import gzip
import hashlib
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from mkdocs.utils.meta import get_data

ROOT = Path(__file__).resolve().parents[2]
PREFIX = "/maths/card-odds/"
KEPT = ROOT / ".cache" / "tested-site"
# A build holds its own address. Each server's copy has the server's in place of this one.
BUILT_FOR = "http://127.0.0.1:65535"


def mkdocs_build(folder, url):
    environment = os.environ | {"SITE_URL": url, "PYTHONPATH": str(ROOT / "solver")}
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    build = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if build.returncode:
        raise RuntimeError(build.stdout + build.stderr)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        with suppress(ConnectionError):
            for fragment, fault in self.server.faults.items():
                if fragment in self.path:
                    return fault(self)
            return super().do_GET()
        return None

    def translate_path(self, path):
        inside = path.startswith(PREFIX)
        return super().translate_path(path[len(PREFIX) - 1 :] if inside else "/elsewhere")

    def end_headers(self):
        for name, value in self.server.extra_headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`faults` maps part of a path to a function that answers for such files."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder = Path(folder)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + PREFIX
        self.faults = {}
        self.extra_headers = {}
        self.requests = []

    @property
    def main_script(self):
        (file,) = self.folder.glob("assets/app/main-*.js")
        return file.name

    def hold_back(self, fragment):
        """Keeps such files waiting until the event that this returns is set."""
        released = threading.Event()
        self.faults[fragment] = lambda handler: (
            released.wait(60) and SimpleHTTPRequestHandler.do_GET(handler)
        )
        return released


@contextmanager
def built_site(folder):
    """Serves a copy of the site from `folder`."""
    site = Site(folder)

    def copy(source, target):
        content = Path(source).read_bytes()
        Path(target).write_bytes(content.replace(BUILT_FOR.encode(), site.origin.encode()))

    with build_lock():
        shutil.copytree(current_build(), folder, copy_function=copy, dirs_exist_ok=True)
    with serving(site):
        yield site


@contextmanager
def serving(site):
    with site:
        threading.Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()


def sources_digest():
    digest = hashlib.sha256(f"{sys.version} {BUILT_FOR}{PREFIX}".encode())
    for file in sorted([*ROOT.glob("*"), *ROOT.glob("docs/**/*"), *ROOT.glob("solver/**/*")]):
        if file.is_file() and "__pycache__" not in file.parts:
            digest.update(bytes(file) + file.read_bytes())
    return digest.hexdigest()[:16]


@contextmanager
def build_lock():
    """Keeps other processes of tests out of .cache, parts of which a build clears."""
    KEPT.parent.mkdir(exist_ok=True)
    with KEPT.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def current_build():
    """The folder of the last build, which is made again if a source has changed."""
    build = KEPT / sources_digest()
    if not build.exists():
        shutil.rmtree(KEPT, ignore_errors=True)
        # An interrupted build must not be taken for a whole one.
        mkdocs_build(KEPT / "partial", BUILT_FOR + PREFIX)
        (KEPT / "partial").rename(build)
    return build


def page_addresses():
    """Every page's address, relative to the site. The one for frames has its own tests."""
    docs = ROOT / "docs"
    sources = (page.relative_to(docs).with_suffix("") for page in sorted(docs.rglob("*.md")))
    pages = (f"{source.as_posix()}/".removesuffix("index/") for source in sources)
    return [page for page in pages if not page.startswith(("_", "embed/"))]


def game_pages():
    """The front matter of each page of a game, by its address."""
    return {
        f"{path.parent.name}/{path.stem}/".removesuffix("index/"): get_data(
            path.read_text(encoding="utf-8")
        )[1]
        for game in ("concentration", "war")
        for path in sorted((ROOT / "docs" / game).glob("*.md"))
    }


def derivation_addresses():
    return [address for address in page_addresses() if address.startswith(("concentration", "war"))]


def transferred(site, browser, address):
    """The bytes, gzipped, of everything that opening a page fetches."""
    site.requests.clear()
    with browser.new_page() as page:
        page.goto(site.url + address, wait_until="networkidle")
    return weight_of_requests(site)


def weight_of_requests(site):
    files = (site.folder / path.split("?")[0].removeprefix(PREFIX) for path in set(site.requests))
    files = (file / "index.html" if file.is_dir() else file for file in files)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


if __name__ == "__main__":
    with build_lock():
        current_build()
