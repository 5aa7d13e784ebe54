"""The page for those who write no code: the course, and a game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import traitlets as t

from acey_widgets.analysis.bots import players
from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.engine.terms import quoted, suggestion
from acey_widgets.lessons.translation import language_for
from acey_widgets.session import address, boards, pages
from acey_widgets.session.panel import Panel
from acey_widgets.text.front_end import words_for
from acey_widgets.text.languages import as_language, closest, preset
from acey_widgets.text.messages import translated
from acey_widgets.widgets.board import Board
from acey_widgets.widgets.board_box import BoardBox
from acey_widgets.widgets.course import Course, gather_lessons
from acey_widgets.widgets.marimo_box import MarimoBox, in_marimo
from acey_widgets.widgets.mirror import Checked

PAGES = ("welcome", *pages.BOARD_PAGES)
_STATIC = files("acey_widgets") / "static"


class _Menu(anywidget.AnyWidget):
    """The welcome, which shrinks to a row of tabs. Its twin is js/src/menu-widget.js."""

    _esm = (_STATIC / "menu.js").read_text("utf-8")
    _css = "".join((_STATIC / name).read_text("utf-8") for name in ("board.css", "menu.css"))

    page = t.Unicode().tag(sync=True)
    cover = t.Unicode().tag(sync=True)
    problem = t.Unicode().tag(sync=True)
    address_keys = t.Tuple(address.KEYS).tag(sync=True)
    follows_browser = t.Bool().tag(sync=True)
    _words = t.Dict().tag(sync=True)

    def set_state(self, sync_data: Any) -> None:
        """The browser asks by message, and sets nothing."""


def _menu_in(language: str) -> dict[str, Any]:
    return {"cover": pages.cover(language), "_words": words_for("menu", language)}


class _GameBoard(Board):
    """Opens on the form that starts a game."""

    def _open(self) -> Sequence[Panel]:
        return boards.playing(self._viewer, front_page=True)


def _widget_for(opening: pages.Opening, language: str) -> Board:
    if opening.game:
        return Board(opening.game, black=opening.opponent, language=language)
    if opening.page != "learn":
        return _GameBoard(opening.rules, black=opening.opponent, language=language)
    start = None if opening.first is None else opening.lessons[opening.first].id
    if opening.lessons and not opening.track:
        return Course(opening.lessons, start=start, language=language)
    track = opening.track or "choose"
    return Course(variant=opening.rules, track=track, start=start, language=language)


class App(BoardBox, ipywidgets.VBox):  # type: ignore[misc]
    """The course, a game against the computer and a game with a friend. Each keeps its place.

    Args:
        page: where to open: "welcome", "learn", "computer" or "friend".
        variant: the rules that the course and both games start with.
        level: who the computer is at first: a level such as "expert", or a player.
        lessons: what "learn" offers in the built-in course's place: anything that `Course` takes.
        language: such as "es". Without it the page follows the browser. It has a switch too.
    """

    page = t.Unicode(
        "welcome",
        help="What is on show: by default 'welcome', or 'learn', 'computer' or 'friend'. Assign "
        "another to go there.",
    )
    language = Checked(
        "en", help="The language of the page and its boards. By default the browser's."
    )

    def __init__(
        self,
        page: str = "welcome",
        *,
        variant: Rules | str = "american",
        level: Any = pages.FIRST_LEVEL,
        lessons: Any = None,
        language: str | None = None,
    ) -> None:
        players.resolve(level)
        own = () if lessons is None else gather_lessons(lessons)
        self._usual = pages.Opening(rules=as_rules(variant), level=level, lessons=own)
        self._has_read_address = False
        self._boards: dict[str, Board] = {}
        self._read_page({"value": page})
        first = language_for(own, language)
        follows = language is None and not preset()
        self._menu = _Menu(page="welcome", follows_browser=follows, **_menu_in(first))
        self._menu.on_msg(self._on_message)
        super().__init__([self._menu])
        self.add_class("acey-app")
        self.language, self.page = first, page
        if in_marimo():
            self._display_()

    def _display_(self) -> MarimoBox:
        # In marimo a click can make no widget, so every board is made now.
        for page in pages.BOARD_PAGES:
            self.board(page)
        return super()._display_()

    def board(self, page: str) -> Board:
        """The board of "learn", which is a `Course`, or of "computer" or "friend"."""
        if self._read_page({"value": page}) == "welcome":
            raise ValueError("The welcome page has no board.")
        # Made on first use, since every board sends the browser its own copy of the front end.
        if page not in self._boards:
            self._add_board(replace(self._usual, page=page))
        return self._boards[page]

    def _add_board(self, opening: pages.Opening) -> None:
        board = self._boards[opening.page] = _widget_for(opening, self.language)
        board.layout.display = None if opening.page == self.page else "none"
        self.children = (self._menu, *self._boards.values())

    @t.validate("page")
    def _read_page(self, proposal: Any) -> str:
        if (page := proposal["value"]) not in PAGES:
            choices = ", ".join(map(repr, PAGES))
            raise ValueError(
                f"There is no page {quoted(page)}: choose {choices}.{suggestion(page, PAGES)}"
            )
        return str(page)

    @t.validate("language")
    def _read_language(self, proposal: Any) -> str:
        return as_language(proposal.value)

    @t.observe("language")
    def _translate(self, change: Any) -> None:
        for name, value in _menu_in(self.language).items():
            self._menu.set_trait(name, value)
        for board in self._boards.values():
            board.language = self.language

    @t.observe("page")
    def _show(self, change: Any) -> None:
        self._menu.page = self.page
        for page, board in self._boards.items():
            board.layout.display = None if page == self.page else "none"
        if self.page != "welcome":
            self.board(self.page)

    def _on_message(self, _menu: object, content: object, _buffers: object) -> None:
        asked = content if isinstance(content, dict) else {}
        wanted = asked.get("wanted") if self._menu.follows_browser else None
        if asked.get("page") in PAGES:
            self.page = asked["page"]
        elif isinstance(asked.get("address"), str):
            self._follow(asked["address"])
        elif language := closest(wanted if isinstance(wanted, list) else [asked.get("language")]):
            self._menu.follows_browser = False
            self.language = language

    def _follow(self, query: str) -> None:
        """Go where the browser's address says. Each view sends it, and only the first counts."""
        if self._has_read_address:
            return
        self._has_read_address = True
        destination = address.destination(query, self._usual)
        if problem := destination.get("problem"):
            self._menu.problem, self.page = translated(problem, self.language), "welcome"
        elif page := destination.get("page"):
            if destination["board"] != page and not in_marimo():
                self._add_board(address.opening_of(destination["board"], self._usual))
            self.page = page

    def __repr__(self) -> str:
        return "<App: the course and a game. Run this cell to play.>"

    def _picture(self, note: str) -> str:
        return str(diagram(pages.COVER, caption=note))
