"""The JupyterLite site, served by a plain static server under a sub-path."""

import re
import shutil
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Route

from .browser import new_page
from .server import Server, free_port
from .tabs import JupyterTab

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


class Site(Server):
    """Serves a copy of a built site."""

    def __init__(self, browser: Browser, built: Path, home: Path) -> None:
        shutil.copytree(built, home / SUB_PATH)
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

    def open_notebook(self, name: str) -> JupyterTab:
        tab = JupyterTab(self.visit(f"lab/index.html?path={name}"))
        tab.wait_until_ready()
        return tab
