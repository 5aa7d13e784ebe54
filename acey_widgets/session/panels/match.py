"""Resigning, a match's score, and going on to the table's next game."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypedDict

from acey_widgets.display.narration import called
from acey_widgets.engine.state import points_won
from acey_widgets.engine.terms import Side
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.text.messages import msg, nmsg, pmsg
from acey_widgets.text.refused import Refused


class MatchScore(NamedTuple):
    target: int
    white: int
    black: int


class Resignation(NamedTuple):
    side: Side
    warning: str


class NextGame(TypedDict):
    """`asked` is whether this viewer has, and `note` says who waits for whom."""

    label: str
    asked: bool
    note: str


class MatchView(TypedDict):
    score: MatchScore | None
    resign: list[Resignation]
    next: NextGame | None


class Resign(Intent[None], name="match.resign"):
    side: Side


class AskNextGame(Intent[None], name="match.next"):
    """The next game of a match, or a rematch. It begins when all who play have asked."""


class MatchPanel(Panel):
    """It is for the lowest mode's table alone: a game played on the side never scores."""

    name = "match"

    def view(self) -> MatchView | None:
        if self.viewer.modes[1:]:
            return None
        match = self.viewer.table.match
        return {
            "score": MatchScore(match.target, match.white, match.black) if match else None,
            "resign": [self._resignation(side) for side in self._may_resign],
            "next": self._next_game(),
        }

    def on_resign(self, intent: Resign) -> None:
        self._require_own_table()
        if intent.side not in self.viewer.own_sides:
            raise Refused(msg("You can resign only a side that you play."))
        self.viewer.table.game.resign(intent.side)

    def on_next(self, intent: AskNextGame) -> None:
        self._require_own_table()
        if not self.viewer.sides:
            raise Refused(msg("You are watching this game."))
        if self._next_game() is None:
            raise Refused(msg("There is no next game yet. Finish this one, or choose New game."))
        self.viewer.table.ask_for_next_game(self.viewer.sides)

    def _require_own_table(self) -> None:
        if self.viewer.modes[1:]:
            raise Refused(msg("Go back to the game first."))

    @property
    def _may_resign(self) -> list[Side]:
        return [] if self.viewer.table.game.winner else self.viewer.own_sides

    def _resignation(self, side: Side) -> Resignation:
        table, game = self.viewer.table, self.viewer.table.game
        points = points_won(game.rules, game.position, side.opponent)
        match, names = table.match, table.names
        final = match is not None and match.score[side.opponent] + points >= match.target
        cost = _cost(side, names.get(side), names.get(side.opponent), points, final=final)
        return Resignation(side, cost)

    def _next_game(self) -> NextGame | None:
        viewer, table = self.viewer, self.viewer.table
        if not (table.game.winner and viewer.sides) or table.is_staged:
            return None
        label = pmsg("after a game", "Play again") if viewer.plays_alone else msg("Rematch")
        if table.match and not table.match.winner:
            label = msg("Next game")
        asked = not table.ready.isdisjoint(viewer.sides)
        note = ""
        for side in table.ready:
            note = msg("{who} is ready to play again.", who=called(side, table.names))
            if asked:
                note = msg("Waiting for {who} to agree.", who=called(side.opponent, table.names))
        return {"label": label, "asked": asked, "note": note}


@lru_cache(maxsize=256, typed=True)
def _cost(side: Side, name: str | None, other_name: str | None, points: int, *, final: bool) -> str:
    """What resigning would give away. Every snapshot has it, and it seldom changes."""
    names = {side: name or "", side.opponent: other_name or ""}
    who, other = called(side, names), called(side.opponent, names)
    if final:
        return nmsg(
            "If {who} resigns, {other} scores {count} point and wins the match.",
            "If {who} resigns, {other} scores {count} points and wins the match.",
            points,
            who=who,
            other=other,
        )
    return nmsg(
        "If {who} resigns, {other} wins this game and scores {count} point.",
        "If {who} resigns, {other} wins this game and scores {count} points.",
        points,
        who=who,
        other=other,
    )
