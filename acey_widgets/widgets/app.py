"""The page for those who write no code: the course, and a game."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import traitlets as t

from acey_widgets.analysis.bots import players
from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.engine.terms import quoted, suggestion
from acey_widgets.session import boards
from acey_widgets.session.panel import Panel
from acey_widgets.widgets.board import RUN_TO_PLAY, Board
from acey_widgets.widgets.course import Course

PAGES = ("welcome", "learn", "computer", "friend")
_STATIC = files("acey_widgets") / "static"
_COVER = "white: 22(2) 19(3) 15(2) 13 8(2) 6(2); black: 21(2) 20(3) 16(2) 11 7(2) 5(2)"


class _Menu(anywidget.AnyWidget):
    """The welcome, which shrinks to a row of tabs. Its twin is js/src/menu.js."""

    _esm = (_STATIC / "menu.js").read_text("utf-8")
    _css = "".join((_STATIC / name).read_text("utf-8") for name in ("board.css", "menu.css"))

    page = t.Unicode().tag(sync=True)
    cover = t.Unicode().tag(sync=True)

    def set_state(self, sync_data: Any) -> None:
        """The browser asks by message, and sets nothing."""


class _GameBoard(Board):
    """Opens on the form that starts a game."""

    def _open(self) -> Sequence[Panel]:
        return boards.playing(self._viewer, front_page=True)


class App(ipywidgets.VBox):  # type: ignore[misc]
    """The course, a game against the computer and a game with a friend. Each keeps its place.

    Args:
        page: where to open: "welcome", "learn", "computer" or "friend".
        variant: the rules that both games start with.
        level: who the computer is at first: a level such as "expert", or a player.
    """

    page = t.Unicode("welcome", help="What is on show. Assign another to go there.")

    def __init__(
        self, page: str = "welcome", *, variant: Rules | str = "american", level: Any = "novice"
    ) -> None:
        players.resolve(level)
        self._rules, self._level = as_rules(variant), level
        self._boards: dict[str, Board] = {}
        self._read_page({"value": page})
        self._menu = _Menu(page="welcome", cover=str(diagram(_COVER, numbers=False)))
        self._menu.on_msg(self._on_message)
        super().__init__([self._menu])
        self.add_class("acey-app")
        self.page = page

    def board(self, page: str) -> Board:
        """The board of "learn", which is a `Course`, or of "computer" or "friend"."""
        if self._read_page({"value": page}) == "welcome":
            raise ValueError("The welcome page has no board.")
        # Made on first use, since every board sends the browser its own copy of the front end.
        if page not in self._boards:
            black = self._level if page == "computer" else "human"
            board = (
                Course(variant=self._rules.variant, track="choose")
                if page == "learn"
                else _GameBoard(self._rules, black=black)
            )
            board.layout.display = None if page == self.page else "none"
            self._boards[page] = board
            self.children = (self._menu, *self._boards.values())
        return self._boards[page]

    @t.validate("page")
    def _read_page(self, proposal: Any) -> str:
        if (page := proposal["value"]) not in PAGES:
            choices = ", ".join(map(repr, PAGES))
            raise ValueError(
                f"There is no page {quoted(page)}: choose {choices}.{suggestion(page, PAGES)}"
            )
        return str(page)

    @t.observe("page")
    def _show(self, change: Any) -> None:
        self._menu.page = self.page
        for page, board in self._boards.items():
            board.layout.display = None if page == self.page else "none"
        if self.page != "welcome":
            self.board(self.page)

    def _on_message(self, _menu: object, content: object, _buffers: object) -> None:
        if isinstance(content, dict) and content.get("page") in PAGES:
            self.page = content["page"]

    def close(self) -> None:
        """Remove the page and its boards."""
        for child in getattr(self, "children", ()):
            child.close()
        super().close()

    def __repr__(self) -> str:
        return "<App: the course and a game. Run this cell to play.>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        return bundle | {"image/svg+xml": str(diagram(_COVER, caption=RUN_TO_PLAY))}
