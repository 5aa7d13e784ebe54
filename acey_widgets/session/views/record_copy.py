"""A game's record, sent to the browser a few lines at a time."""

from __future__ import annotations

from acey_widgets.session.protocol.panels import RecordPatch

LONGEST_PATCH = 600
"""In characters. After a larger change the browser asks for the whole record instead."""


class RecordCopy:
    """Each patch replaces the lines from `first` on, and follows the one with the last `serial`."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._patch: RecordPatch = {"serial": 0, "first": 0, "lines": None}

    def update(self, record: str) -> RecordPatch:
        """The patch that brings the previous copy up to date with this record."""
        lines = record.removesuffix("\n").split("\n")
        if lines != self._lines:
            pairs = enumerate(zip(lines, self._lines, strict=False))
            first = next(
                (i for i, (new, old) in pairs if new != old), min(len(lines), len(self._lines))
            )
            small = sum(map(len, lines[first:])) <= LONGEST_PATCH
            serial = self._patch["serial"] + 1
            self._patch = {
                "serial": serial,
                "first": first,
                "lines": lines[first:] if small else None,
            }
            self._lines = lines
        return self._patch

    def whole(self) -> RecordPatch:
        """A patch that needs no earlier one."""
        return {"serial": self._patch["serial"], "first": 0, "lines": self._lines}
