"""What has come of an exercise so far: all that a goal may ask about."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from acey_widgets.engine import events as ev
from acey_widgets.engine.position import Position
from acey_widgets.engine.stages import StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Place, Side
from acey_widgets.lessons.format.best_play import Rating


class BrokenScript(NamedTuple):
    """Which of the opponent's scripted replies was illegal when its time came, and why."""

    reply: int
    why: str


@dataclass(frozen=True, slots=True)
class PlaySummary:
    """The game now, and a tally of the learner's part in it.

    The tally leaves out the order of moves, so that a search can merge lines that come to the same.
    """

    side: Side
    """The learner's side."""
    start: Position = field(compare=False)
    state: State
    moves: int = 0
    """How many dice the learner has played."""
    rolls: int = 0
    """How many times the learner has rolled."""
    replies: int = 0
    """How many times the opponent has rolled."""
    stages: int = 0
    """How many stages the learner has finished, in full or cut short."""
    hits: frozenset[Place] = frozenset()
    """The points on which the learner hit."""
    named: frozenset[int] = frozenset()
    """The doubles that the learner named."""
    earned: frozenset[StageKind] = frozenset()
    """The kinds of stage that the learner earned."""
    forfeited: frozenset[StageKind] = frozenset()
    """The kinds of stage that the learner lost with an unplayed die."""
    lost: ev.DiceLost | None = None
    """The first dice that the learner could not play."""
    was_hit: bool = False
    """Whether the opponent has hit the learner."""
    broken_scripts: tuple[BrokenScript, ...] = ()
    """:meta private:"""
    began: State | None = field(default=None, compare=False)
    """Where the learner took over.

    :meta private:
    """
    rating: Rating | None = field(default=None, compare=False)
    """The coach's opinion of the play, if that has been worked out already.

    :meta private:
    """

    @classmethod
    def at(cls, state: State, side: Side) -> PlaySummary:
        """Before anything has happened.

        :meta private:
        """
        return cls(side, state.position, state, began=state)

    @property
    def position(self) -> Position:
        """Where the checkers are now."""
        return self.state.position

    def count(self, place: Place) -> int:
        """How many of the learner's checkers are at `place` now."""
        return self.position.count(self.side, place)

    def gained(self, place: Place) -> int:
        """How many more of them are there than at the start."""
        return self.count(place) - self.start.count(self.side, place)

    def after(self, state: State, events: Iterable[ev.Event]) -> PlaySummary:
        """The outcome once `events` have led to `state`.

        :meta private:
        """
        outcome = replace(self, state=state)
        for event in events:
            outcome = outcome._hearing(event)
        return outcome

    def _hearing(self, event: ev.Event) -> PlaySummary:
        mine = getattr(event, "side", self.side) is self.side
        match event:
            case ev.OpeningRolled() | ev.Rolled() if mine:
                return replace(self, rolls=self.rolls + 1)
            case ev.Rolled():
                return replace(self, replies=self.replies + 1)
            case ev.Moved(step=step) if mine:
                hits = self.hits | {step.target} if step.hit else self.hits
                return replace(self, moves=self.moves + 1, hits=hits)
            case ev.Moved(step=step) if step.hit:
                return replace(self, was_hit=True)
            case ev.DoubleNamed(number=number) if mine:
                return replace(self, named=self.named | {number})
            case ev.StageEarned(stage=stage) if mine:
                return replace(self, stages=self.stages + 1, earned=self.earned | {stage.kind})
            case ev.DiceLost() if mine:
                forfeited = self.forfeited | {stage.kind for stage in event.forfeited}
                return replace(self, lost=self.lost or event, forfeited=forfeited)
            case ev.TurnEnded() if mine:
                return replace(self, stages=self.stages + 1)
        return self
