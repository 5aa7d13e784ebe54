"""A game's record, sent to the browser a few lines at a time."""

from __future__ import annotations

from collections.abc import Mapping

from acey_widgets.engine.events import Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.match import Match
from acey_widgets.engine.records.match import add_match
from acey_widgets.engine.records.seats import add_seats
from acey_widgets.engine.records.writer import action_lines
from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.panels import RecordPatch

LONGEST_PATCH = 600
"""In characters. After a larger change the browser asks for the whole record instead."""


class RecordCopy:
    """Each patch replaces the lines from `first` on, and follows the one with the last `serial`.

    A move costs the same however long the game is.
    """

    def __init__(self) -> None:
        self._headed: tuple[object, ...] = ()
        """All that the heading depends on."""
        self._heading: list[str] = []
        self._body: list[str] = []
        self._actions: list[Action] = []
        self._line_starts: list[int] = []
        """For each line of the body, the index of its first action."""
        self._patch: RecordPatch = {"serial": 0, "first": 0, "lines": None}

    def update(
        self, game: Game, seats: Mapping[Side, str], match: Match | None = None
    ) -> RecordPatch:
        """The patch that brings the previous copy up to date with this game."""
        if (headed := (game, seats, match, game.state.resigned)) != self._headed:
            self._headed, self._actions, self._line_starts = headed, [], []
            record = add_match(add_seats(game.dumps(), seats), match)
            self._heading = record.partition("\n\n")[0].rstrip("\n").split("\n")
            self._rewrite(game, 0)
            self._announce(0, self._lines())
            return self._patch
        kept = min(len(self._actions), game.action_count)
        while kept and game.history_from(kept - 1)[0] is not self._actions[kept - 1]:
            kept -= 1
        if not kept == len(self._actions) == game.action_count:
            if line := self._rewrite(game, kept):
                self._announce(len(self._heading) + 1 + line, self._body[line:])
            else:
                self._announce(len(self._heading), self._lines()[len(self._heading) :])
        return self._patch

    def whole(self) -> RecordPatch:
        """A patch that needs no earlier one."""
        return {"serial": self._patch["serial"], "first": 0, "lines": self._lines()}

    def _lines(self) -> list[str]:
        return [*self._heading, "", *self._body] if self._body else list(self._heading)

    def _rewrite(self, game: Game, kept: int) -> int:
        """Write the body again from the line of the last action kept, and return that line."""
        start = 0
        while self._line_starts:
            if (start := self._line_starts.pop()) < kept:
                break
        line, tail = len(self._line_starts), game.history_from(start)
        self._actions[start:] = tail
        self._body[line:] = action_lines(tail)
        self._line_starts += [
            index for index, each in enumerate(tail, start) if not isinstance(each.events[0], Moved)
        ]
        return line

    def _announce(self, first: int, lines: list[str]) -> None:
        small = sum(map(len, lines)) <= LONGEST_PATCH
        serial = self._patch["serial"] + 1
        self._patch = {"serial": serial, "first": first, "lines": lines if small else None}
