"""A demonstration's steps: `[["roll 6-5", "White rolls."], ["in/19 in/20", "Both enter."]]`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from acey_widgets.display.narration import prompt
from acey_widgets.display.story import MAX_CAPTION
from acey_widgets.engine.dice import Roll, as_roll, write_roll
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import ROLLING, Phase, quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import (
    ROLL,
    Command,
    perform,
    read_commands,
    write_commands,
)
from acey_widgets.lessons.format.conditions import NOTHING, read_condition
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

_ROLL = re.compile(r"(?:roll ?)?([0-9][-\u2013, ]?[0-9])(?:(?: ?: ?| )(.+))?")


@dataclass(frozen=True, slots=True)
class DemoStep:
    """A roll, a naming, some moves or a roll with its moves, and what is said about it."""

    commands: tuple[Command, ...]
    dice: Roll | None
    caption: str

    @property
    def notation(self) -> str:
        """Such as "6-5 24/18 18/13"."""
        lines = write_commands(self.commands)
        return " ".join([write_roll(self.dice), *lines[1:]] if self.dice else lines)


def game_of(start: State, steps: tuple[DemoStep, ...]) -> Game:
    """The steps played out. Whoever plays on from one of them gets the same dice."""
    dice = [step.dice for step in steps if step.dice]
    game = Game(start.rules, position=start.position, turn=start.turn, dice=dice, seed=1)
    for step in steps:
        for command in step.commands:
            perform(game, command)
    return game


def read_steps(value: object, scenario: Scenario) -> tuple[DemoStep, ...]:
    """Each step is played as it is read, so an illegal one is refused by its number."""
    if scenario.state.chain:
        raise Refused(msg("a demo cannot begin in the middle of a turn."))
    game, steps = game_of(scenario.state, ()), list[DemoStep]()
    for number, given in enumerate(fields.several(value, lambda each: each), 1):
        with fields.inside(msg("step {number}", number=number)):
            line, caption, needs = _parts(given)
            if not read_condition(needs or NOTHING).holds(game.rules):
                continue
        with fields.inside(msg("step {number}, {play}", number=number, play=quoted(line))):
            steps.append(_played(game, line, caption))
    if not steps:
        raise Refused(msg("a demo needs one step or more."))
    return tuple(steps)


def _parts(given: object) -> tuple[str, str, str]:
    """The play, its caption, and the options that it needs if it is left out under other rules."""
    parts = [given] if isinstance(given, str) else given
    if (
        isinstance(parts, Mapping)
        or not isinstance(parts, list | tuple)
        or len(parts) not in (1, 2, 3)
    ):
        raise Refused(
            msg(
                'expected a play and its caption, like ["roll 6-5", "White rolls."], not {given}.',
                given=quoted(given),
            )
        )
    line, caption, needs, *_ = *map(fields.text, parts), "", ""
    if len(caption) > MAX_CAPTION:
        raise Refused(msg("a caption is at most {most:,} characters long.", most=MAX_CAPTION))
    return line, caption, needs


def _played(game: Game, line: str, caption: str) -> DemoStep:
    dice, commands = None, tuple[Command, ...]()
    if game.phase in ROLLING:
        if not (roll := _ROLL.fullmatch(line.lower())):
            raise Refused(msg('a roll is due here. Say which dice fall, like "roll 6-5".'))
        dice, commands, line = game.roll(as_roll(roll[1])), (ROLL,), roll[2] or ""
        if game.phase is Phase.OPENING:
            raise Refused(msg("the opening roll needs two different dice."))
    elif line.lower().startswith(ROLL) and game.turn:
        raise Refused(joined([msg("no roll is due."), prompt(game.state)]))
    moves = read_commands(game.state, line) if line or not dice else ()
    for command in moves:
        perform(game, command)
    return DemoStep((*commands, *moves), dice, caption)
