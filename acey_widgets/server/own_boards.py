"""A visitor's own boards: the course, a game with the computer, and a game at one screen."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from contextlib import suppress

from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.board_manager import BoardManager
from acey_widgets.server.channel import Visitor, to_json
from acey_widgets.server.database import Database
from acey_widgets.server.limits import Limits
from acey_widgets.server.settings import Settings
from acey_widgets.session import address
from acey_widgets.session.pages import BOARD_PAGES
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.options import read_options
from acey_widgets.session.saved_board import restore_board, save_board
from acey_widgets.session.viewer import Viewer


async def open_own_board(
    boards: BoardManager, settings: Settings, visitor: Visitor, name: str
) -> PageBoard:
    """The visitor's board on one of the first page's tabs, or the one that a link opens there."""
    saved, game = None, None
    query = "SELECT saved FROM boards WHERE visitor = ? AND page = ?"
    key = visitor.id, name
    if key not in boards and (row := boards.database.execute(query, key).fetchone()):
        saved = json.loads(row[0])
        if "table" in saved:
            with suppress(ValueError):
                game = await boards.read_game(saved["table"]["record"])

    def make() -> PageBoard:
        viewer, panels = address.opening_of(name, settings.opening).open()
        if saved:
            viewer.set_options(**read_options(saved["options"]))
        if saved and game:
            with suppress(ValueError):  # the server may have been given other lessons
                restore_board(viewer, saved, game)
        if name in BOARD_PAGES:
            return OwnBoard(boards.database, visitor.id, name, viewer, panels)
        return PageBoard(name, viewer, panels)

    return boards.get(visitor.id, name, make)


class PageBoard(BoardChannel):
    """A board of the first page. One that a link opens is just this, and is not stored here."""

    def __init__(self, name: str, viewer: Viewer, panels: Sequence[Panel]) -> None:
        self._name = name
        super().__init__(viewer, panels)

    def on_link(self, intent: address.ReadLink, visitor: Visitor) -> str:
        return address.query_for(self._name, self.viewer)


class OwnBoard(PageBoard):
    """The database keeps its options and its game. The browser keeps the course's progress."""

    def __init__(
        self,
        database: Database,
        visitor_id: str,
        page: str,
        viewer: Viewer,
        panels: Sequence[Panel],
    ) -> None:
        self._database, self._key = database, (visitor_id, page)
        self.viewer = viewer
        self._saved = self._as_text()
        super().__init__(page, viewer, panels)

    def save(self) -> None:
        if (text := self._as_text()) != self._saved:
            row = (*self._key, text, time.time())
            self._database.execute("INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?)", row)
            self._saved = text

    def _as_text(self) -> str:
        options = vars(self.viewer.options)
        if self._key[1] == "learn":  # each exercise sets its own aids
            options = {name: on for name, on in options.items() if not name.startswith("show_")}
        return to_json({"options": options, **(save_board(self.viewer) or {})})


def forget_old_boards(database: Database, limits: Limits) -> None:
    """Delete the boards that are long untouched, and the oldest of too many."""
    database.execute(
        """DELETE FROM boards WHERE changed < ?
        OR rowid IN (SELECT rowid FROM boards ORDER BY changed DESC LIMIT -1 OFFSET ?)""",
        (time.time() - limits.stored_board_days * 86400, limits.stored_boards),
    )
