"""A demonstration's steps: `[["roll 6-5", "White rolls."], ["in/19 in/20", "Both enter."]]`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from acey_widgets.display.story import MAX_CAPTION
from acey_widgets.engine.dice import Roll, as_roll
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import ROLL, Command, perform, read_commands
from acey_widgets.lessons.format.scenario import Scenario

# Without the word, only "6-5" and "65" are rolls, and only when one is due: "6/5" is a move.
_ROLL = re.compile(r"roll ?(.*)|([1-6][-\u2013]?[1-6])")


@dataclass(frozen=True, slots=True)
class DemoStep:
    """A roll, a naming or some moves, and what is said about it."""

    commands: tuple[Command, ...]
    dice: Roll | None
    caption: str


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
        raise ValueError("a demo cannot begin in the middle of a turn.")
    game, steps = game_of(scenario.state, ()), list[DemoStep]()
    for number, given in enumerate(fields.several(value, lambda each: each), 1):
        with fields.inside(f"step {number}"):
            line, caption = _line_and_caption(given)
        with fields.inside(f"step {number}, {quoted(line)}"):
            steps.append(_played(game, line, caption))
    if not steps:
        raise ValueError("a demo needs one step or more.")
    return tuple(steps)


def _line_and_caption(given: object) -> tuple[str, str]:
    parts = [given] if isinstance(given, str) else given
    if (
        isinstance(parts, Mapping)
        or not isinstance(parts, list | tuple)
        or len(parts) not in (1, 2)
    ):
        raise ValueError(
            f'expected a play and its caption, like ["roll 6-5", "White rolls."], '
            f"not {quoted(given)}."
        )
    line, caption, *_ = *map(fields.text, parts), ""
    if len(caption) > MAX_CAPTION:
        raise ValueError(f"a caption is at most {MAX_CAPTION:,} characters long.")
    return line, caption


def _played(game: Game, line: str, caption: str) -> DemoStep:
    roll, is_due = _ROLL.fullmatch(line.lower()), game.phase in (Phase.OPENING, Phase.ROLL)
    if not roll or (roll[2] and not is_due):
        if is_due:
            raise ValueError('a roll is due here. Write it as a step, like "roll 6-5".')
        commands = read_commands(game.state, line)
        for command in commands:
            perform(game, command)
        return DemoStep(commands, None, caption)
    if not (written := roll[1] or roll[2]):
        raise ValueError('say which dice fall, like "roll 6-5".')
    dice = game.roll(as_roll(written))
    if game.phase is Phase.OPENING:
        raise ValueError("the opening roll needs two different dice.")
    return DemoStep((ROLL,), dice, caption)
