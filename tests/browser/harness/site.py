"""The static site, served by a plain static server under a sub-path."""

import re
import shutil
import sys
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Route

from .browser import FIRST_RENDER_MS, new_page
from .server import Server, free_port

SUB_PATH = "class/acey"


def stay_on(page: Page, url: str) -> list[str]:
    """Block requests to any other server, and return the list in which they are noted."""
    outside: list[str] = []
    home = urlsplit(url).netloc

    def block(route: Route) -> None:
        outside.append(route.request.url)
        route.abort()

    page.context.route(re.compile(f"^https?://(?!{re.escape(home)}/)"), block)
    return outside


_KEPT = """async () => {
    const workers = await navigator.serviceWorker.getRegistration();
    if (!workers?.active || workers.installing || workers.waiting) return [];
    const cache = await caches.open(`acey-widgets:${new URL(".", location.href)}`);
    return (await cache.keys()).map(({ url }) => url.split("/").pop());
}"""


def wait_until_kept(page: Page, folder: Path) -> None:
    """Wait until the browser has this build for use offline, and nothing of another."""
    wanted = {"index.html", "play.html", *(path.name for path in folder.glob("play-files/*"))}
    deadline = time.monotonic() + FIRST_RENDER_MS / 1000
    page.wait_for_url("**/play.html*")
    while (kept := set(page.evaluate(_KEPT))) != wanted:
        if time.monotonic() > deadline:
            raise TimeoutError(f"The browser keeps {kept}, not {wanted}")
        page.wait_for_timeout(200)


class Site(Server):
    """Serves a copy of a built site."""

    def __init__(self, browser: Browser, built: Path, home: Path) -> None:
        self.folder = home / SUB_PATH
        shutil.copytree(built, self.folder)
        port = free_port()
        command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)]
        super().__init__(command, port, home=home)
        self.browser = browser
        self.root = f"{self.url}/{SUB_PATH}/"
        self._outside: list[list[str]] = []

    @property
    def outside_requests(self) -> list[str]:
        return [address for noted in self._outside for address in noted]

    def visit(self, path: str = "", **page_options: Any) -> Page:
        page = new_page(self.browser, **page_options)
        self._outside.append(stay_on(page, self.url))
        page.goto(self.root + path)
        return page
