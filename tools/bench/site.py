"""Time a first visit to the static site's play.html.

    python -m tools.bench.site [--runs 5] [--mbit 20] [--site FOLDER]

A visit is a new browser that opens the page, chooses Learn and solves the first exercise. The site
is built first, unless it is named. It exits with 1 if a target is missed.
"""

import argparse
import math
import statistics
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import expect

from acey_widgets.cli import static_site
from tests.browser.harness import chromium
from tests.browser.harness.browser import FIRST_RENDER_MS

MOST_SECONDS, MOST_MEGABYTES = 6, 15
_CHUNK = 64_000


class Visit(NamedTuple):
    welcome: float
    playable: float
    cpu: float
    megabytes: float


class Host(ThreadingHTTPServer):
    """A static host on loopback that counts what it sends, and lets browsers cache it."""

    def __init__(self, folder: Path, mbit: float) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Request, directory=folder))
        self.sent = 0
        self.bytes_a_second = mbit * 1e6 / 8
        self.line = threading.Lock()


class _Request(SimpleHTTPRequestHandler):
    server: Host

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(_CHUNK):
            with self.server.line:
                self.server.sent += len(chunk)
                time.sleep(len(chunk) / self.server.bytes_a_second)
            with suppress(ConnectionError):
                outputfile.write(chunk)

    def log_message(self, *_: object) -> None: ...


def _browser_cpu_seconds() -> float:
    seconds = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "chrom" in process.name():
                seconds += sum(process.cpu_times()[:2])
    return seconds


def visit(host: Host) -> Visit:
    with chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(FIRST_RENDER_MS)
        host.sent, cpu, start = 0, _browser_cpu_seconds(), time.perf_counter()
        page.goto(f"http://127.0.0.1:{host.server_port}/play.html", wait_until="commit")
        page.locator("[data-page=learn]").wait_for()
        welcome = time.perf_counter() - start
        page.locator("[data-page=learn]").click()
        page.locator("[data-pick=full]").click()
        course = page.locator(".acey[data-exercise]").first
        course.locator("button[data-white=waiting]").click()
        expect(course).to_have_attribute("data-status", "solved", timeout=FIRST_RENDER_MS)
        playable = time.perf_counter() - start
        return Visit(welcome, playable, _browser_cpu_seconds() - cpu, host.sent / 1e6)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--mbit", type=float, default=math.inf, help="the line's speed")
    parser.add_argument("--site", type=Path, help="the site, already built")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not (site := options.site):
            static_site.build(site := Path(scratch, "site"), notebooks=False)
        with Host(site, options.mbit) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            visits = [visit(host) for _ in range(options.runs)]
            host.shutdown()
    usual = Visit(*map(statistics.median, zip(*visits, strict=True)))
    print(f"Medians of {options.runs}: welcome s, playable s, browser's CPU s, MB")
    print(*(f"{figure:7.2f}" for figure in usual))
    print(f"Targets: playable in {MOST_SECONDS} s, after {MOST_MEGABYTES} MB")
    return int(usual.playable > MOST_SECONDS or usual.megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
