"""The game on a board of the no-code page as plain data, and back again."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.saved_table import SavedTable, restore_table, save_table
from acey_widgets.session.viewer import Viewer


class SavedBoard(TypedDict):
    """`key` names the game in the browser's storage. A course's game also has its place there."""

    table: SavedTable
    key: str
    exercise: NotRequired[str]
    track: NotRequired[list[str]]


def save_board(viewer: Viewer) -> SavedBoard | None:
    """The game below any replay or branch. In a course, only a guided game that is under way."""
    lowest = viewer.modes[0]
    table = lowest.table
    if not isinstance(lowest, Exercising):
        return {"table": save_table(table), "key": table.key} if viewer.used else None
    game, lesson = table.game, lowest.exercise
    if not (lowest.is_whole_game and game.action_count) or game.winner or game.start.chain:
        return None
    saved: SavedBoard = {"table": save_table(table), "key": table.key, "exercise": lesson.id}
    if lowest.track_name:
        saved["track"] = [lowest.track_name, lesson.variant]
    return saved


def restore_board(viewer: Viewer, saved: SavedBoard) -> None:
    """Put it on a board that has just been opened. Raises `ValueError` if it no longer fits."""
    table, course = restore_table(saved["table"]), viewer.modes[0]
    if isinstance(course, Exercising):
        if "track" in saved:
            course.take_track(*saved["track"])
        if (index := course.index_of(saved.get("exercise", ""))) is None:
            raise ValueError("That exercise is no longer in the course.")
        course.go(index)
        course.resume(table.game)
        if table.held:
            course.table.hold()
    else:
        viewer.begin(Playing(viewer, table))
    viewer.table.key, viewer.used = saved["key"], True
