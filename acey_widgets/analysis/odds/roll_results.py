"""Every position that one roll can end in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from acey_widgets.analysis.chains import PendingStages, StagePlay, in_sequence, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.dice import Roll, as_roll
from acey_widgets.engine.position import LANE, Position, as_position, from_packed, to_packed
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.terms import FACES, Side, as_side

MOST_RESULTS = 3_000_000
"""They take about 230 bytes each."""


class _Begun(NamedTuple):
    """A stage, and the one whose play led to it. Its steps are found only if they are asked for."""

    pending: PendingStages
    named: int | None
    before: _Begun | None


@dataclass(frozen=True, slots=True, repr=False)
class RollResult:
    """One way for a roll to end."""

    rolls_again: bool
    """Whether the side has earned another roll."""
    _result: packed.Packed
    _last: _Begun = field(compare=False)

    @property
    def position(self) -> Position:
        """Where the checkers are then."""
        return from_packed(self._result)

    @property
    def stages(self) -> tuple[StagePlay, ...]:
        """One legal way there: the dice rolled, and any named double and complement."""
        plays, result = list[StagePlay](), self._result
        stage: _Begun | None = self._last
        while stage:
            plays.append(StagePlay(stage.pending.steps_to(result), stage.named))
            result, stage = stage.pending.position, stage.before
        return tuple(reversed(plays))

    def __repr__(self) -> str:
        return in_sequence(self.stages)


def roll_results(
    position: Position | str, side: Side | str, roll: Roll | str, rules: Rules | str = AMERICAN
) -> list[RollResult]:
    """Each distinct position that the roll can end in, with its chain and before any further roll.

    A roll that cannot be played has one result, in which nothing has moved.
    """
    rules, start = as_rules(rules), to_packed(as_position(position))
    first = PendingStages(start, LANE[as_side(side)], rules, *stages_for(as_roll(roll), rules))
    found: dict[packed.Packed, RollResult] = {}
    stages = [_Begun(first, None, None)]
    while stages:
        onward: dict[PendingStages, _Begun] = {}
        for stage in stages:
            pending = stage.pending
            results, is_complete = pending.results()
            for result in results:
                goes_on = is_complete and not packed.has_won(result, pending.lane)
                if goes_on and pending.stages[1:]:
                    for each in _next_stages(stage, result):
                        onward.setdefault(each.pending, each)
                    continue
                again = goes_on and pending.rolls_again
                if result not in found or again > found[result].rolls_again:
                    found[result] = RollResult(again, result, stage)
            if len(found) > MOST_RESULTS:
                raise ValueError(
                    f"This roll can end in over {MOST_RESULTS:,} positions, too many to list. "
                    "Take fewer checkers, or go a stage at a time with legal_plays."
                )
        stages = list(onward.values())
    return list(found.values())


def _next_stages(stage: _Begun, result: packed.Packed) -> Iterator[_Begun]:
    following = stage.pending.after(result)
    if following.stages[0]:
        yield _Begun(following, None, stage)
    else:
        yield from (_Begun(following.naming(number), number, stage) for number in FACES)
