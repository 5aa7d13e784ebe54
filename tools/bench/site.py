"""Time a first visit to the static site's play.html, in turn with release 8c32fab's.

    python -m tools.bench.site [--runs 5] [--gzip] [--mbit 20] [--release FOLDER] [--site FOLDER]

A visit is a new browser that opens the page, chooses Learn and solves the first exercise. Both
sites are built first, unless they are named. It exits with 1 if a target is missed.
"""

import argparse
import gzip
import mimetypes
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import psutil
from playwright.sync_api import expect

from acey_widgets.cli import static_site
from tests.browser.harness import chromium
from tests.browser.harness.browser import FIRST_RENDER_MS
from tools.release.released_site import RELEASE, build_release

MOST_TIME, MOST_BYTES = 0.4, 0.5
_CHUNK = 64_000
_COMPRESSED_IN_TRANSIT = {".html", ".js", ".mjs", ".css", ".json", ".wasm", ".svg"}


class Visit(NamedTuple):
    welcome: float
    playable: float
    cpu: float
    megabytes: float


class Host(ThreadingHTTPServer):
    """A static host on loopback that counts what it sends, and lets browsers cache it."""

    def __init__(self, folder: Path, options: argparse.Namespace) -> None:
        super().__init__(("127.0.0.1", 0), _Request)
        self.sent = 0
        self.bytes_a_second = options.mbit * 1e6 / 8
        self.line = threading.Lock()
        self.files: dict[str, tuple[bytes, bool]] = {}
        for path in filter(Path.is_file, folder.rglob("*")):
            packs = options.gzip and path.suffix in _COMPRESSED_IN_TRANSIT
            content = gzip.compress(path.read_bytes(), 6) if packs else path.read_bytes()
            self.files[f"/{path.relative_to(folder).as_posix()}"] = content, packs


class _Request(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        host, path = self.server, unquote(urlsplit(self.path).path)
        if path not in host.files:
            self.send_error(404)
            return
        content, packed = host.files[path]
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(content), _CHUNK):
            chunk = content[start : start + _CHUNK]
            with host.line:
                host.sent += len(chunk)
                if host.bytes_a_second:
                    time.sleep(len(chunk) / host.bytes_a_second)
            with suppress(ConnectionError):
                self.wfile.write(chunk)

    def log_message(self, *_: object) -> None: ...


@contextmanager
def hosting(folder: Path, options: argparse.Namespace) -> Iterator[Host]:
    with Host(folder, options) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def _browser_cpu_seconds() -> float:
    seconds = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "chrom" in process.name():
                seconds += sum(process.cpu_times()[:2])
    return seconds


def visit(host: Host, *, is_release: bool) -> Visit:
    with chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(FIRST_RENDER_MS)
        screen = page.frame_locator("iframe") if is_release else page
        host.sent, cpu, start = 0, _browser_cpu_seconds(), time.perf_counter()
        page.goto(f"http://127.0.0.1:{host.server_port}/play.html", wait_until="commit")
        screen.locator("[data-page=learn]").wait_for()
        welcome = time.perf_counter() - start
        screen.locator("[data-page=learn]").click()
        if not is_release:
            screen.locator("[data-pick=full]").click()
        course = screen.locator(".acey[data-exercise]").first
        course.locator("button[data-white=waiting]").click()
        expect(course).to_have_attribute("data-status", "solved", timeout=FIRST_RENDER_MS)
        playable = time.perf_counter() - start
        return Visit(welcome, playable, _browser_cpu_seconds() - cpu, host.sent / 1e6)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--gzip", action="store_true", help="compress text and wasm in transit")
    parser.add_argument("--mbit", type=float, default=0, help="the line's speed; default: no limit")
    parser.add_argument("--release", type=Path, help="the release's site, already built")
    parser.add_argument("--site", type=Path, help="today's site, already built")
    options = parser.parse_args()
    visits: dict[str, list[Visit]] = {RELEASE: [], "today": []}
    with tempfile.TemporaryDirectory() as scratch:
        if not (site := options.site):
            static_site.build(site := Path(scratch, "site"), notebooks=False)
        release = options.release or build_release(Path(scratch))
        with hosting(release, options) as old, hosting(site, options) as new:
            for _ in range(options.runs):
                visits[RELEASE].append(visit(old, is_release=True))
                visits["today"].append(visit(new, is_release=False))
    medians = [Visit(*map(statistics.median, zip(*each, strict=True))) for each in visits.values()]
    print(f"Medians of {options.runs}: welcome s, playable s, browser's CPU s, MB")
    ratio = Visit(*(now / then for then, now in zip(*medians, strict=True)))
    for name, row in zip([*visits, "ratio"], [*medians, ratio], strict=True):
        print(f"{name:8}", *(f"{figure:7.2f}" for figure in row))
    print(f"Targets: {MOST_TIME} of the time, and {MOST_BYTES} of the bytes")
    return int(ratio.playable > MOST_TIME or ratio.megabytes > MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main())
