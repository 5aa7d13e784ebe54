"""Where the screenshots are taken. Each host starts on first use."""

from __future__ import annotations

from contextlib import ExitStack
from functools import cached_property
from typing import Any

from playwright.sync_api import Locator, Page, expect

from tests.browser.harness import Lab, chromium
from tests.browser.harness.browser import PATIENCE_MS
from tests.browser.harness.play import Play

PHONE: dict[str, Any] = {"viewport": (390, 720), "touch": True}
_AT_REST = "() => !document.querySelector('.acey[data-busy]') && !document.getAnimations().length"


class Hosts:
    def __init__(self, stack: ExitStack) -> None:
        expect.set_options(timeout=PATIENCE_MS)
        self._stack = stack
        self.browser = stack.enter_context(chromium())

    @cached_property
    def lab(self) -> Lab:
        return self._stack.enter_context(Lab(self.browser))

    @cached_property
    def play(self) -> Play:
        return self._stack.enter_context(Play(self.browser))

    def empty_the_server(self) -> None:
        """From now on `play` is a new one, with nothing stored."""
        if used := vars(self).pop("play", None):
            used.close_tabs()


def click(within: Page | Locator, *places: object) -> None:
    """The places are in White's numbering."""
    for place in places:
        within.locator(f'button[data-white="{place}"]').click()


def press(within: Page | Locator, name: str) -> None:
    within.get_by_role("button", name=name, exact=True).click()


def at_rest(shown: Page | Locator) -> bytes:
    """A PNG, once nothing moves and the pointer is out of the way."""
    page = shown.page if isinstance(shown, Locator) else shown
    page.mouse.move(0, 0)
    page.wait_for_function(_AT_REST)
    return shown.screenshot()
