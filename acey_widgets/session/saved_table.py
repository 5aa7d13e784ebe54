"""A table as plain data, which JSON can carry, and back again."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side, quoted
from acey_widgets.session.table import Table

VERSION = 2


class SavedTable(TypedDict):
    """`record` is the whole game. It holds the seed, so keep it from the players.

    `ready` has the sides that have asked for the next game. Version 1 has the pending Done in
    `held`, and not in the record.
    """

    version: int
    record: str
    ready: list[str]
    held: NotRequired[bool]


def save_table(table: Table) -> SavedTable:
    """All that `restore_table` needs."""
    ready = sorted(side.value for side in table.ready)
    return {"version": VERSION, "record": table.game.dumps(), "ready": ready}


def restore_table(saved: SavedTable, game: Game | None = None) -> Table:
    """A new table, as the saved one stood. Give `game` if its record has been read already."""
    if saved["version"] > VERSION:
        raise ValueError(
            f"This table was saved in format {quoted(saved['version'])}, and this release of "
            f"acey-widgets reads up to format {VERSION}. Upgrade acey-widgets to open it."
        )
    table = Table(game or Game.loads(saved["record"]))
    if saved.get("held"):
        table.hold()
    if saved["ready"]:
        table.ask_for_next_game(map(Side, saved["ready"]))
    return table
