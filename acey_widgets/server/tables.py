"""Tables whose seats belong to visitors, kept in the database."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakValueDictionary

from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.channel import to_json
from acey_widgets.server.codes import CodeManager
from acey_widgets.server.database import Database
from acey_widgets.server.limits import Limits
from acey_widgets.server.protocol import ListedTable
from acey_widgets.session.saved_table import restore_table, save_table
from acey_widgets.session.table import Seat, Table
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

COMPUTER = "novice"
"""It plays where a person is lacking."""


class SharedTable:
    """A table, who holds its seats, and which of them want hints.

    `host` is the visitor who invited. A table that a class has set up has none.
    """

    def __init__(
        self,
        code: str,
        table: Table,
        host: str | None,
        players: Mapping[Side, str],
        changed: Callable[[SharedTable], None],
    ) -> None:
        self.code, self.table, self.host = code, table, host
        self.players = dict(players)
        self.wants_hints: set[Side] = set()
        self.boards: dict[str, BoardChannel] = {}
        """The boards in memory that show it, by visitor."""
        self._changed = changed
        table.watch(self._table_changed)

    @property
    def free_side(self) -> Side | None:
        """The seat that waits for a guest."""
        taken = self.players.keys() | self.table.bots.keys()
        return next((side for side in Side if side not in taken), None)

    @property
    def allows_hints(self) -> bool:
        """Whether every person who plays has agreed to them."""
        return self.wants_hints | self.table.bots.keys() == set(Side)

    def side_of(self, visitor_id: str) -> Side | None:
        """The visitor's seat, if they have one."""
        return next((side for side, each in self.players.items() if each == visitor_id), None)

    def seat_guest(self, visitor_id: str, name: str, *, wants_hints: bool) -> None:
        """Fill the free seat. A game's names are fixed, so `table` is a new one afterwards."""
        side, old = self.free_side, self.table
        assert side
        start, names = old.game.start, old.game.names | {side: name}
        game = Game(start.rules, position=start.position, turn=start.turn, names=names)
        old.unwatch(self._table_changed)
        game.match = old.game.match
        self.table = Table(game, old.seats)
        self.table.watch(self._table_changed)
        self.players[side] = visitor_id
        self.wants_hints |= {side} if wants_hints else set()
        self.save()

    def seat_computer(self, side: Side) -> None:
        """Give a person's seat away for good."""
        table = self.table
        del self.players[side]
        self.wants_hints.discard(side)
        table.seat({side: Seat.of(COMPUTER)})
        if table.held and table.side is side:
            table.confirm()
        if table.ready:
            table.ask_for_next_game(())

    def save(self) -> None:
        """Call it after changing the players or the hints. The game saves itself."""
        self._changed(self)

    def _table_changed(self, table: Table, events: tuple[Event, ...]) -> None:
        self.save()


class TableManager:
    """Opens, finds and deletes shared tables. One is in memory only while something holds it."""

    def __init__(self, database: Database, codes: CodeManager, limits: Limits) -> None:
        self._database, self._codes, self._limits = database, codes, limits
        self._loaded: WeakValueDictionary[str, SharedTable] = WeakValueDictionary()
        self.listeners: list[Callable[[SharedTable], None]] = []
        """Each is called after every change to any table, in its transaction."""

    def open(
        self,
        table: Table,
        players: Mapping[Side, str],
        *,
        host: str | None = None,
        by_owner: bool = False,
    ) -> SharedTable:
        """Seat visitors, by their ids. A side with neither a visitor nor a computer is free.

        With no `host`, the table stays until it is deleted. One opened `by_owner` lets strangers
        reach the server while it is in use.
        """
        [count] = self._database.execute("SELECT count(*) FROM tables").fetchone()
        if count >= self._limits.tables:
            raise Refused(
                msg("This server has its limit of {most} tables open.", most=self._limits.tables)
            )
        shared = SharedTable(self._codes.new("table"), table, host, players, self._save)
        row = (shared.code, host, by_owner, *self._columns(shared))
        self._database.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        self._loaded[shared.code] = shared
        self._database.on_rollback(self.take_back, shared)
        return shared

    def get(self, code: str, game: Game | None = None) -> SharedTable | None:
        """The table with this code. What a visitor types goes through `look_up` first.

        `game` is from `record_to_read`.
        """
        if shared := self._loaded.get(code):
            return shared
        query = "SELECT host, white, black, saved FROM tables WHERE code = ?"
        if not (row := self._database.execute(query, (code,)).fetchone()):
            return None
        host, *seated, text = row
        saved = json.loads(text)
        players = {side: each for side, each in zip(Side, seated, strict=True) if each}
        shared = SharedTable(code, restore_table(saved["table"], game), host, players, self._save)
        shared.wants_hints = set(map(Side, saved["hints"]))
        self._loaded[code] = shared
        return shared

    def record_to_read(self, code: str) -> str | None:
        """The game of a table that is stored and is not in memory."""
        query = "SELECT saved FROM tables WHERE code = ?"
        row = None if code in self._loaded else self._database.execute(query, (code,)).fetchone()
        return json.loads(row[0])["table"]["record"] if row else None

    def move_seat(self, shared: SharedTable, side: Side, visitor_id: str) -> None:
        """Give a seat to another browser. Neither may keep a board that has the old sides."""
        for each in shared.boards.keys() & {shared.players[side], visitor_id}:
            board = shared.boards[each]
            board.end(msg("Your seat has moved to another device."))
            self._database.after_commit(board.close)
        shared.players[side] = visitor_id
        shared.save()

    def codes_of(self, visitor_id: str) -> list[str]:
        """The tables at which a visitor has a seat, latest first."""
        query = "SELECT code FROM tables WHERE ? IN (white, black) ORDER BY changed DESC"
        return [code for [code] in self._database.execute(query, (visitor_id,))]

    def listed_for(self, visitor_id: str) -> list[ListedTable]:
        """The code and the two names of each friends' table at which a visitor has a seat."""
        query = """SELECT code, saved FROM tables WHERE ? IN (white, black) AND host IS NOT NULL
            ORDER BY changed DESC LIMIT 10"""
        rows = self._database.execute(query, (visitor_id,))
        return [
            ListedTable(code, *map(_listed_name, Side, json.loads(saved)["names"]))
            for code, saved in rows
        ]

    def count_hosted_by(self, visitor_id: str) -> int:
        """How many tables a visitor has opened."""
        query = "SELECT count(*) FROM tables WHERE host = ?"
        return int(self._database.execute(query, (visitor_id,)).fetchone()[0])

    def delete(self, code: str) -> None:
        """Remove a table and its game, and tell those who have it open."""
        self._database.execute("DELETE FROM tables WHERE code = ?", (code,))
        self._codes.release(code)
        self._database.after_commit(self._close_boards, code)

    def _close_boards(self, code: str) -> None:
        if shared := self._loaded.pop(code, None):
            for board in list(shared.boards.values()):
                board.end(msg("This table has been closed."))

    def take_back(self, shared: SharedTable) -> None:
        """What is in memory was not stored, so the table is read again for its boards."""
        self._loaded.pop(shared.code, None)
        for board in list(shared.boards.values()):
            board.take_back()

    def any_opened_by_owner(self) -> bool:
        """Whether a table of the owner's has been in use lately."""
        since = time.time() - self._limits.guest_hours * 3600
        query = "SELECT 1 FROM tables WHERE by_owner AND changed > ?"
        return bool(self._database.execute(query, (since,)).fetchone())

    def sweep(self) -> None:
        """Delete friends' tables that have long been untouched."""
        since = time.time() - self._limits.table_days * 86400
        query = "SELECT code FROM tables WHERE host IS NOT NULL AND changed < ?"
        for [code] in self._database.execute(query, (since,)).fetchall():
            self.delete(code)

    def _columns(self, shared: SharedTable) -> tuple[Any, ...]:
        table = shared.table
        names = [table.names.get(side, side.label) for side in Side]
        saved = {"table": save_table(table), "hints": sorted(shared.wants_hints), "names": names}
        return (*map(shared.players.get, Side), to_json(saved), time.time())

    def _save(self, shared: SharedTable) -> None:
        self._database.on_rollback(self.take_back, shared)
        self._database.before_commit(self._write, shared)

    def _write(self, shared: SharedTable) -> None:
        self._database.execute(
            "UPDATE tables SET white = ?, black = ?, saved = ?, changed = ? WHERE code = ?",
            (*self._columns(shared), shared.code),
        )
        for listener in self.listeners:
            listener(shared)


def _listed_name(side: Side, stored: str) -> str:
    """A seat with no name is stored under its side's English label."""
    return side.label if stored == side.label else stored
