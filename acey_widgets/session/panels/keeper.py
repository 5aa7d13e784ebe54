"""Working the review out during play, and handing the finished game to the browser to keep."""

from __future__ import annotations

import hashlib
from typing import TypedDict

from acey_widgets.analysis.jobs import Job, Slow, run_here, then
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import DECIDING, Side
from acey_widgets.session.kept_game import Analysis, analysis_of
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer


class KeeperView(TypedDict):
    """`moment` changes whenever there may be more to work out."""

    moment: str


class FinishedGame(TypedDict):
    """`side` is None if the person played both. `analysis` is None until it is worked out."""

    key: str
    text: str
    side: Side | None
    analysis: Analysis | None


class WorkDone(TypedDict):
    """With `more`, the browser asks again. It stores a `game`, and then quotes its `receipt`."""

    more: bool
    game: FinishedGame | None
    receipt: str


class WorkAhead(Intent[WorkDone], name="keeper.work", query=True):
    receipt: str = ""


class KeeperPanel(Panel):
    """It is for the lowest mode's table alone, and tells nothing of a game until that is over."""

    name = "keeper"
    shown_with = "record"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._seen_unfinished: Game | None = None
        self._out_for_work: Game | None = None
        self._receipt = ""
        """The moment at which the browser has stored the game, and "+" if with its analysis."""

    def view(self) -> KeeperView | None:
        table = self._table
        if not self.viewer.sides:
            return None
        if not (table.game.winner or self.viewer.modes[1:]):
            self._seen_unfinished = table.game
        if table.game is not self._seen_unfinished:
            return None
        return {"moment": "" if table.game.phase in DECIDING else self._moment}

    def on_work(self, intent: WorkAhead) -> Slow[WorkDone]:
        game, self._receipt = self._table.game, intent.receipt or self._receipt
        if game is not self._seen_unfinished:
            return _no_game(more=False)
        # The game itself goes first, in case the board moves on before the rest is ready.
        if self._is_to_be_kept and self._receipt.removesuffix("+") != self._moment:
            return self._hand_over(with_analysis=False)
        # One job at a time, so that a busy server never has a move wait behind several.
        if game is self._out_for_work:
            return _no_game(more=False)
        if isinstance(work := self._table.score_sheet.work_ahead(game), Job):
            self._out_for_work = game
            return then(work, self._worked)
        if self._is_to_be_kept and self._receipt == self._moment:
            return self._hand_over(with_analysis=True)
        return _no_game(more=False)

    def _worked(self, _: None) -> WorkDone:
        self._out_for_work = None
        table = self._table
        return _no_game(more=bool(table.game.winner or table.score_sheet.work_ahead(table.game)))

    def _hand_over(self, *, with_analysis: bool) -> WorkDone:
        table, analysis = self._table, None
        side, *both = self._own_sides
        own = None if both else side
        if with_analysis:
            scores = run_here(table.score_sheet.scores(table.game))
            analysis = analysis_of(table.game, own, scores)
        # Not the table's key: a game that is set up is played again on the same `Game`.
        text = table.game.dumps()
        key = hashlib.sha256(text.encode()).hexdigest()[:16]
        return {
            "more": True,
            "game": {"key": key, "text": text, "side": own, "analysis": analysis},
            "receipt": self._moment + "+" * with_analysis,
        }

    @property
    def _table(self) -> Table:
        return self.viewer.modes[0].table

    @property
    def _moment(self) -> str:
        table = self._table
        return f"{table.key}-{table.game_number}-{table.undos}-{table.game.action_count}"

    @property
    def _own_sides(self) -> list[Side]:
        return [each for each in Side if each in self.viewer.seated_as - self._table.bots.keys()]

    @property
    def _is_to_be_kept(self) -> bool:
        """A game that a program played out on the board is nobody's own."""
        return bool(self._table.game.winner and self._own_sides and self.viewer.used)


def _no_game(*, more: bool) -> WorkDone:
    return {"more": more, "game": None, "receipt": ""}
