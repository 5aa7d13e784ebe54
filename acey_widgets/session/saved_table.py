"""A table as plain data, which JSON can carry, and back again."""

from __future__ import annotations

from typing import TypedDict
from weakref import WeakKeyDictionary

from acey_widgets.engine.game import Game
from acey_widgets.engine.records.match import read_match
from acey_widgets.engine.records.seats import read_seats
from acey_widgets.engine.terms import Side, quoted
from acey_widgets.session.table import Seat, Table
from acey_widgets.session.views.record_copy import RecordCopy

VERSION = 1

_records: WeakKeyDictionary[Table, RecordCopy] = WeakKeyDictionary()
"""A table is saved after every move, and only its record's last lines are written again."""


class SavedTable(TypedDict):
    """`record` has the seats and the match too. It holds the seed, so keep it from the players.

    `held` is the pending Done, and `ready` the sides that have asked for the next game.
    """

    version: int
    record: str
    held: bool
    ready: list[str]


def save_table(table: Table) -> SavedTable:
    """All that `restore_table` needs."""
    words = {side: seat.word for side, seat in table.seats.items() if seat.word}
    if len(words) < len(Side):
        raise ValueError("A table with a player from Python cannot be saved: seat a level instead.")
    if (copy := _records.get(table)) is None:
        copy = _records[table] = RecordCopy()
    copy.update(table.game, words, table.match_before)
    return {
        "version": VERSION,
        "record": "\n".join(copy.whole()["lines"] or ()) + "\n",
        "held": table.held,
        "ready": sorted(side.value for side in table.ready),
    }


def restore_table(saved: SavedTable) -> Table:
    """A new table, as the saved one stood."""
    if saved["version"] != VERSION:
        raise ValueError(
            f"This table was saved in format {quoted(saved['version'])}, and this release of "
            f"acey-widgets reads format {VERSION}. Upgrade acey-widgets to open it."
        )
    record = saved["record"]
    seats = {side: Seat.of(word) for side, word in read_seats(record).items()}
    table = Table(Game.loads(record), seats, read_match(record))
    if saved["held"]:
        table.hold()
    if saved["ready"]:
        table.ask_for_next_game(map(Side, saved["ready"]))
    return table
