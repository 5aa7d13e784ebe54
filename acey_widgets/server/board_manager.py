"""The boards that are in memory."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from acey_widgets.engine.game import Game
from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.database import Database
from acey_widgets.server.limits import Limits
from acey_widgets.server.worker_pool import WorkerPool
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

Board = TypeVar("Board", bound=BoardChannel)

_QUICKLY_READ = 3000
"""The characters in a usual game's record."""


class BoardManager:
    """A board outlasts its connection a while, so that a reload finds even a replay as it was."""

    def __init__(self, database: Database, limits: Limits, pool: WorkerPool) -> None:
        self.database, self.pool, self._limits = database, pool, limits
        self._boards: dict[tuple[str, str], BoardChannel] = {}
        self._last_used: dict[tuple[str, str], float] = {}

    def get(self, visitor_id: str, name: str, make: Callable[[], Board]) -> Board:
        """The visitor's board of this name, which is made if it is not in memory."""
        key = visitor_id, name
        if key not in self:
            self.drop(*key)
            self.sweep()
            if len(self._boards) >= self._limits.boards:
                raise Refused(msg("This server is full. Try again in a few minutes."))
            self._boards[key] = make()
            self._boards[key].pool = self.pool
            self._boards[key].database = self.database
        self._last_used[key] = time.monotonic()
        return cast(Board, self._boards[key])

    async def read_game(self, record: str) -> Game:
        """A stored game, for a board that is to be made. A long one is read in another process."""
        read = partial(Game.loads, record)
        return await self.pool.run(read) if len(record) > _QUICKLY_READ else read()

    def drop(self, visitor_id: str, name: str, why: str = "") -> None:
        """Close a board, if it is in memory. `why` is for those who have it open."""
        if board := self._boards.pop((visitor_id, name), None):
            del self._last_used[visitor_id, name]
            board.end(why)
            if not board.is_closed:
                board.close()

    def drop_if_idle(self, visitor_id: str, name: str) -> None:
        """Close a board that nobody has open."""
        if (board := self._boards.get((visitor_id, name))) and not board.links:
            self.drop(visitor_id, name)

    def sweep(self) -> None:
        """Close the boards that nobody has had open for long, and the oldest of too many."""
        now, limits = time.monotonic(), self._limits
        self._last_used |= {key: now for key, board in self._boards.items() if board.links}
        idle = [key for key, board in self._boards.items() if not board.links]
        idle.sort(key=self._last_used.__getitem__, reverse=True)
        for rank, key in enumerate(idle):
            if rank >= limits.idle_boards or now - self._last_used[key] > limits.idle_board_seconds:
                self.drop(*key)

    def __contains__(self, key: tuple[str, str]) -> bool:
        return key in self._boards and not self._boards[key].is_closed

    def __len__(self) -> int:
        return len(self._boards)
