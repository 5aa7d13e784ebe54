"""The coach's searches in pieces so short that a move never waits for one.

A wide roll takes some tenths of a second, and there are no threads. So a search stops when it has
valued a few new positions, and is begun again with all that it has found at hand.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from acey_widgets.analysis.bots.search import EFFORT, ChainSearch, RollPlan
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.coach.choices import Choice, Planner
from acey_widgets.analysis.coach.decisions import Judgement, judge_roll
from acey_widgets.engine import packed

POSITIONS_IN_A_PIECE = 150


class _PieceIsOver(Exception):
    pass


@dataclass
class _Allowance:
    positions: int = 0


class _ResumableSearch(ChainSearch):
    def __init__(self, pending: PendingStages, allowance: _Allowance) -> None:
        super().__init__(pending.rules, pending.lane)
        self._allowance = allowance
        self._rankings: dict[tuple[PendingStages, int], tuple[list[RollPlan], int]] = {}

    def rewind(self) -> None:
        """Count the effort from nothing again, so that the search takes the same way."""
        self._valued = 0

    def _new_value(self, position: packed.Packed, to_roll: bool) -> float:
        if not self._allowance.positions:
            raise _PieceIsOver
        self._allowance.positions -= 1
        return super()._new_value(position, to_roll)

    def ranked(self, pending: PendingStages) -> list[RollPlan]:
        if (key := (pending, self._valued)) not in self._rankings:
            self._rankings[key] = super().ranked(pending), self._valued
        plans, self._valued = self._rankings[key]
        return plans


class RollInPieces(Planner):
    """Judges one roll, with the very result that `judge_roll` gives at one go."""

    def __init__(self, roll: list[Choice]) -> None:
        self.roll = roll
        self._allowance = _Allowance()
        self._searches: dict[tuple[PendingStages, int | None], _ResumableSearch] = {}
        self._plans: dict[PendingStages, Sequence[RollPlan]] = {}

    def next_piece(self) -> list[Judgement] | None:
        """The judgements, or None if more pieces are needed."""
        self._allowance.positions = POSITIONS_IN_A_PIECE
        try:
            return judge_roll(self.roll, self)
        except _PieceIsOver:
            return None

    def plans(self, pending: PendingStages) -> Sequence[RollPlan]:
        if pending not in self._plans:
            self._plans[pending] = self._search(pending, None).plans(pending)
        return self._plans[pending]

    def following(self, pending: PendingStages, choice: int) -> RollPlan:
        return self._search(pending, choice).following(pending, choice, EFFORT)

    def _search(self, pending: PendingStages, choice: int | None) -> ChainSearch:
        fresh = _ResumableSearch(pending, self._allowance)
        search = self._searches.setdefault((pending, choice), fresh)
        search.rewind()
        return search
