"""The managers that the server's handlers and channels share."""

from __future__ import annotations

from contextlib import suppress
from typing import Protocol

from tornado.ioloop import IOLoop, PeriodicCallback

from acey_widgets import lessons
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.server import own_boards
from acey_widgets.server.board_manager import BoardManager
from acey_widgets.server.channel import Visitor
from acey_widgets.server.classes.manager import ClassManager
from acey_widgets.server.codes import CodeManager, tidy
from acey_widgets.server.database import NotStored, open_database
from acey_widgets.server.limits import RateLimit
from acey_widgets.server.settings import Settings
from acey_widgets.server.storage_notice import StorageNotice
from acey_widgets.server.tables import TableManager
from acey_widgets.server.worker_pool import WorkerPool
from acey_widgets.text.messages import msg

NOTHING_OPEN = msg("No class or game is open here now.")
_SWEEP_MS = 60_000


class Connection(Protocol):
    """One browser's WebSocket."""

    visitor: Visitor

    def refuse(self, sentence: str) -> None:
        """Close it, and say why."""


class Site:
    """It is the same under Jupyter and alone."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.limits = settings, settings.limits
        self.database = database = open_database(settings.database)
        self.storage_notice = StorageNotice(database)
        self.pool = WorkerPool()
        self.codes = CodeManager(database, self.limits)
        self.boards = BoardManager(database, self.limits, self.pool)
        self.tables = TableManager(database, self.codes, self.limits)
        self.classes = ClassManager(database, self.codes, self.tables, self.boards, settings)
        self.message_rate = RateLimit(self.limits.messages)
        self.new_table_rate = RateLimit(self.limits.new_tables_per_address)
        self.connections: set[Connection] = set()
        self._sweeper = PeriodicCallback(self.sweep, _SWEEP_MS)

    def start(self) -> None:
        """Call it on the event loop."""
        self._sweeper.start()
        IOLoop.current().run_in_executor(None, _read_the_course)

    def stop(self) -> None:
        """Close every connection, and the database. Everything is stored already."""
        self._sweeper.stop()
        for connection in list(self.connections):
            connection.refuse(msg("The server has stopped. This page will go on when it is back."))
        self.pool.close()
        self.database.close()

    def admits(self, visitor: Visitor) -> bool:
        """Whether any page answers this visitor."""
        if visitor.is_owner or self.settings.is_public:
            return True
        return self.classes.any_open() or self.tables.any_opened_by_owner()

    def path_for(self, typed: str, visitor: Visitor) -> str:
        """The page that a code opens. Others' wrong codes shut out nobody who has a place there."""
        code = tidy(typed)
        if self.classes.has_place(visitor, code):
            return f"class/{code}"
        if code in self.tables.codes_of(visitor.id):
            return f"table/{code}"
        return f"{self.codes.look_up(code, visitor)[1]}/{code}"

    def sweep(self) -> None:
        """Let go of what is no longer needed."""
        for each in (self.storage_notice, self.codes, self.boards, self.classes):
            each.sweep()
        self.message_rate.sweep()
        self.new_table_rate.sweep()
        with suppress(NotStored), self.database.transaction():
            self.tables.sweep()
            own_boards.forget_old_boards(self.database, self.limits)
        for connection in list(self.connections):
            if not self.admits(connection.visitor):
                connection.refuse(NOTHING_OPEN)


def _read_the_course() -> None:
    """It is cached. Otherwise everybody would wait while it is read for its first learner."""
    for variant in VARIANTS:
        for name in lessons.TRACKS:
            lessons.track(name, variant)
