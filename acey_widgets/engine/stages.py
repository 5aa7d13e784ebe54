"""The chain of stages that one roll sets off."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from acey_widgets.engine.dice import Roll, complement_of, is_acey_deucey, stage_dice
from acey_widgets.engine.rules import Rules


class StageKind(StrEnum):
    """The kinds of stage, in the order they can follow each other."""

    ROLL = "roll"
    NAMED_DOUBLE = "named_double"
    COMPLEMENT = "complement"
    ROLL_AGAIN = "roll_again"


@dataclass(frozen=True, slots=True)
class Stage:
    """One link of a chain. `dice` is empty for another roll, and until a double is named."""

    kind: StageKind
    dice: tuple[int, ...] = ()


def chain_for(roll: Roll, rules: Rules, named: int | None = None) -> tuple[Stage, ...]:
    """The stages a roll earns if each is played in full."""
    stages = [Stage(StageKind.ROLL, stage_dice(roll))]
    if is_acey_deucey(roll):
        stages.append(Stage(StageKind.NAMED_DOUBLE, (named,) * 4 if named else ()))
        number, complement, again = named, rules.acey_deucey_complement, rules.acey_deucey_reroll
    elif roll[0] == roll[1]:
        number, complement, again = roll[0], rules.doubles_complement, rules.doubles_reroll
    else:
        return tuple(stages)
    if complement:
        stages.append(Stage(StageKind.COMPLEMENT, (complement_of(number),) * 4 if number else ()))
    if again:
        stages.append(Stage(StageKind.ROLL_AGAIN))
    return tuple(stages)
