"""Chromium, and pages that can slow down and count their WebSocket traffic."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

PATIENCE_MS = 30_000
FIRST_RENDER_MS = 180_000

_QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# The headless shell comes first: the whole browser builds a window's controls for every tab.
_COMMANDS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
_USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]


def installed_chromium() -> str | None:
    """The browser named by ACEY_CHROMIUM or on this system; None leaves it to Playwright."""
    candidates = [os.environ.get("ACEY_CHROMIUM"), *map(shutil.which, _COMMANDS)]
    candidates += [place for place in _USUAL_PLACES if Path(place).exists()]
    return next(filter(None, candidates), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(), args=[*_QUIET_FLAGS, *flags]
        )
        try:
            yield browser
        finally:
            browser.close()


def new_page(
    browser: Browser,
    *,
    viewport: tuple[int, int] = (1280, 1000),
    touch: bool = False,
    theme: str = "light",
    reduced_motion: bool = False,
    init_script: str | None = None,
    **context_options: Any,
) -> Page:
    """A page in a context of its own, so with empty storage."""
    context = browser.new_context(
        viewport={"width": viewport[0], "height": viewport[1]},
        has_touch=touch,
        color_scheme="dark" if theme == "dark" else "light",
        reduced_motion="reduce" if reduced_motion else "no-preference",
        **context_options,
    )
    context.set_default_timeout(PATIENCE_MS)
    context.set_default_navigation_timeout(FIRST_RENDER_MS)
    context.add_init_script(path=Path(__file__).with_name("network.js"))
    if init_script:
        context.add_init_script(init_script)
    return context.new_page()
