"""A game's record, sent to the browser a few lines at a time."""

from __future__ import annotations

from acey_widgets.display.scene import Json
from acey_widgets.engine.game import Game

LONGEST_PATCH = 600
"""In characters. After a larger change the browser asks for the whole record instead."""


class RecordCopy:
    """Each patch replaces the lines from `first` on, and follows the one with the last `serial`."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._patch: Json = {"serial": 0}

    def update(self, game: Game) -> Json:
        """The patch that brings the previous copy up to date with this game."""
        lines = game.dumps().split("\n")[:-1]
        if lines != self._lines:
            pairs = enumerate(zip(lines, self._lines, strict=False))
            first = next((i for i, (a, b) in pairs if a != b), min(len(lines), len(self._lines)))
            tail = lines[first:]
            small = sum(map(len, tail)) <= LONGEST_PATCH
            serial = self._patch["serial"] + 1
            self._patch = {"serial": serial, "first": first, "lines": tail if small else None}
            self._lines = lines
        return dict(self._patch)

    def whole(self) -> Json:
        """A patch that needs no earlier one."""
        return {"serial": self._patch["serial"], "first": 0, "lines": list(self._lines)}
