"""What is left of one roll, in the light form that searches use."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeAlias

from acey_widgets.engine import packed
from acey_widgets.engine.dice import Roll, write_roll
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.position import LANE, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.stages import Stage, StageKind, chain_for
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, step_of, write_steps
from acey_widgets.text.messages import msg

Stages: TypeAlias = tuple[tuple[int, ...], ...]
"""The dice of each stage still to play. They are empty until the double is named."""


class PendingStages(NamedTuple):
    """All that a player is told when it has to decide. It holds no coming dice."""

    position: packed.Packed
    lane: int
    rules: Rules
    stages: Stages
    rolls_again: bool
    """Whether playing every stage in full earns another roll."""

    @classmethod
    def of(cls, state: State) -> PendingStages:
        """The decision in a state that waits for a move or a naming."""
        later, again = _split(state.chain[state.stage + 1 :])
        position = to_packed(state.position)
        return cls(position, LANE[state.mover], state.rules, (state.dice_left, *later), again)

    def results(self) -> tuple[list[packed.Packed], bool]:
        """The first stage's results, in one order on every platform, and if they use every die."""
        results, used = packed.results(self.position, self.lane, self.stages[0], self.rules)
        return sorted(results), used == len(self.stages[0])

    def steps_to(self, result: packed.Packed) -> tuple[Step, ...]:
        """Legal steps to one of the first stage's results."""
        hops = packed.path(self.position, self.lane, self.stages[0], self.rules, result)
        return tuple(map(step_of, hops))

    def after(self, result: packed.Packed) -> PendingStages:
        """The next stage, once this one has been played in full."""
        return PendingStages(result, self.lane, self.rules, self.stages[1:], self.rolls_again)

    def naming(self, number: int) -> PendingStages:
        """The named double's stage."""
        stages = named_stages(self.rules, number)[: len(self.stages)]
        return PendingStages(self.position, self.lane, self.rules, stages, self.rolls_again)


@dataclass(frozen=True, slots=True)
class StagePlay:
    """The steps made in one stage; `named` is the number, if the stage is a named double."""

    steps: tuple[Step, ...]
    named: int | None = None

    def __str__(self) -> str:
        moves = write_steps(self.steps) or msg("no move")
        if self.named:
            return msg(
                "name {double}: {moves}", double=write_roll((self.named, self.named)), moves=moves
            )
        return moves


Say: TypeAlias = Callable[[tuple[StagePlay, ...]], str]
"""How a play is put: `stages_in_words`, or `in_sequence` for notation."""


def in_sequence(stages: tuple[StagePlay, ...]) -> str:
    """Stages in notation, one after another."""
    if len(stages) < 2:
        return str(stages[0]) if stages else ""
    return msg("{first}, then {second}", first=in_sequence(stages[:-1]), second=stages[-1])


def stages_in_words(stages: tuple[StagePlay, ...]) -> str:
    """The same with no notation: "name double 6, then enter on 19 four times"."""
    commands: list[Step | int] = []
    for stage in stages:
        commands += [stage.named, *stage.steps] if stage.named else stage.steps
    return in_words(commands)


@cache
def stages_for(roll: Roll, rules: Rules) -> tuple[Stages, bool]:
    """The stages that a roll earns, and whether they end in another roll."""
    return _split(chain_for(roll, rules))


@cache
def named_stages(rules: Rules, number: int) -> Stages:
    """A named double, and its complement if the rules give one."""
    return _split(chain_for((1, 2), rules, number))[0][1:]


def _split(chain: tuple[Stage, ...]) -> tuple[Stages, bool]:
    stages = tuple(stage.dice for stage in chain if stage.kind is not StageKind.ROLL_AGAIN)
    return stages, len(stages) < len(chain)
