"""What a player is told when it has to choose."""

from __future__ import annotations

from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine.dice import as_die
from acey_widgets.engine.plays import Play, stage_plays
from acey_widgets.engine.position import LANE, Position, from_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Side


class Situation:
    """One stage to play, or a double to name. It holds no history and no coming dice."""

    def __init__(self, pending: PendingStages) -> None:
        self._pending = pending

    @property
    def position(self) -> Position:
        """Where the checkers are."""
        return from_packed(self._pending.position)

    @property
    def side(self) -> Side:
        """Who is to choose."""
        return tuple(LANE)[self._pending.lane]

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self._pending.rules

    @property
    def dice(self) -> tuple[int, ...]:
        """The dice to play in this stage, or none when a double is to be named."""
        return self._pending.stages[0]

    @property
    def later(self) -> tuple[tuple[int, ...], ...]:
        """The dice of each stage that playing this one in full earns; empty until it is named."""
        return self._pending.stages[1:]

    @property
    def rolls_again(self) -> bool:
        """Whether playing every stage in full earns another roll."""
        return self._pending.rolls_again

    @property
    def plays(self) -> list[Play]:
        """Every distinct way to play `dice`, or none if nothing can move."""
        return stage_plays(self.position, self.side, self.dice, self.rules) if self.dice else []

    def naming(self, number: int) -> Situation:
        """The situation that naming this double would lead to."""
        if self.dice:
            raise ValueError("There is no double to name here: choose one of the plays.")
        return Situation(self._pending.naming(as_die(number)))

    def __repr__(self) -> str:
        dice = "-".join(map(str, self.dice)) or "a double to name"
        return f"<Situation {self.side}, {dice}: {self.position}>"


def pending_of(situation: Situation) -> PendingStages:
    """The situation in the form that searches use."""
    return situation._pending
