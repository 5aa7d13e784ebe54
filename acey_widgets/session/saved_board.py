"""The game on a board of the no-code page as plain data, and back again."""

from __future__ import annotations

from acey_widgets.engine.game import Game
from acey_widgets.session.mode import SavedPlace
from acey_widgets.session.saved_table import SavedTable, restore_table, save_table
from acey_widgets.session.viewer import Viewer


class SavedBoard(SavedPlace):
    """`key` names the game in the browser's storage."""

    table: SavedTable
    key: str


def save_board(viewer: Viewer) -> SavedBoard | None:
    """The game below any replay or branch, if there is one to come back to."""
    lowest = viewer.modes[0]
    if (place := lowest.place_to_save()) is None:
        return None
    return {"table": save_table(lowest.table), "key": lowest.table.key, **place}


def restore_board(viewer: Viewer, saved: SavedBoard, game: Game | None = None) -> None:
    """Put it on a board that has just been opened. Raises `ValueError` if it no longer fits."""
    viewer.modes[0].restore(restore_table(saved["table"], game), saved)
    viewer.table.key, viewer.used = saved["key"], True
    viewer.refresh()
