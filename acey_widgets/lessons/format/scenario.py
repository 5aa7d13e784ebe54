"""How an exercise unfolds: its dice, the opponent's replies, and when it is over."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from acey_widgets.engine import turn
from acey_widgets.engine.dice import Roll
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, step_of
from acey_widgets.engine.terms import FACES, ROLLING, Phase, Side, quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import (
    ROLL,
    Command,
    applied,
    opponents_choice,
    read_commands,
)
from acey_widgets.lessons.format.play_summary import BrokenScript, PlaySummary
from acey_widgets.lessons.format.replies import Script, scripted_play
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

ENDINGS = ("dice", "stage", "move")


@dataclass(frozen=True, slots=True)
class Scenario:
    """Where the learner takes over, and the dice that are still to come."""

    state: State
    side: Side
    dice: tuple[Roll, ...] = ()
    replies: tuple[Roll, ...] = ()
    until: str = "dice"
    scripts: tuple[Script, ...] = ()
    """The opponent's plays, for each of `replies`."""

    def begin(self) -> PlaySummary:
        """The outcome before the learner has done anything."""
        return PlaySummary.at(self.state, self.side)

    def finished(self, outcome: PlaySummary) -> bool:
        """Whether the exercise is ready to be judged."""
        phase = outcome.state.phase
        if phase is Phase.OVER or (self.until == "move" and outcome.moves):
            return True
        if self.until == "stage" and outcome.stages:
            return True
        if phase not in ROLLING:
            return False
        if self.opponent_acts(outcome):
            return outcome.replies >= len(self.replies)
        return outcome.rolls >= len(self.dice)

    def opponent_acts(self, outcome: PlaySummary) -> bool:
        """Whether the next action is the opponent's."""
        return outcome.state.turn is self.side.opponent

    def options(self, outcome: PlaySummary) -> list[Command]:
        """Everything the learner may do next."""
        if self.finished(outcome):
            return []
        if outcome.state.phase is Phase.MOVE:
            return [step_of(hop) for hop in outcome.state.legal_hops()]
        return [*FACES] if outcome.state.phase is Phase.NAME_DOUBLE else [ROLL]

    def apply(self, outcome: PlaySummary, command: Command) -> PlaySummary:
        """The outcome after the learner's command, and after the opponent's reply if one is due."""
        if self.finished(outcome):
            raise Refused(msg("the exercise is over by then: its dice have all been played."))
        outcome = self._acted(outcome, command)
        while outcome.state.phase is Phase.OPENING:
            if outcome.rolls >= len(self.dice):
                raise Refused(msg("the opening roll is a tie, so another roll must follow it."))
            outcome = self._acted(outcome, ROLL)
        return self.reply(outcome)[1]

    def reply(self, outcome: PlaySummary) -> tuple[list[Command], PlaySummary]:
        """All that the opponent does now, if anything, and the outcome after it."""
        made: list[Command] = []
        while self.opponent_acts(outcome) and not self.finished(outcome):
            commands: tuple[Command, ...]
            if outcome.state.phase is Phase.ROLL:
                made.append(ROLL)
                outcome = outcome.after(*turn.roll(outcome.state, self.replies[outcome.replies]))
                commands, broken = self._scripted(outcome)
                if broken:
                    outcome = replace(outcome, broken_scripts=(*outcome.broken_scripts, broken))
            else:
                commands = opponents_choice(outcome.state)
            for command in commands:
                outcome = self._acted(outcome, command)
            made += commands
        return made, outcome

    def _scripted(self, outcome: PlaySummary) -> tuple[tuple[Command, ...], BrokenScript | None]:
        """The moves given for the roll that the opponent has just made, or why they are illegal."""
        reply = outcome.replies - 1
        if reply >= len(self.scripts) or not self.scripts[reply]:
            return (), None
        try:
            return scripted_play(outcome.state, self.scripts[reply]), None
        except ValueError as error:
            return (), BrokenScript(reply, str(error))

    def _acted(self, outcome: PlaySummary, command: Command) -> PlaySummary:
        state = outcome.state
        if isinstance(command, Step | int):
            return outcome.after(*applied(state, command))
        # With no roll left the phase is wrong too, and the engine says so.
        dice = self.dice[outcome.rolls] if outcome.rolls < len(self.dice) else (1, 1)
        return outcome.after(*turn.roll(state, dice))

    def follow(self, script: Iterable[str]) -> tuple[tuple[Command, ...], PlaySummary]:
        """Play a script from the start."""
        commands: list[Command] = []
        outcome = self.begin()
        for line in script:
            with fields.inside(quoted(line)):
                for command in read_commands(outcome.state, line):
                    outcome = self.apply(outcome, command)
                    commands.append(command)
        return tuple(commands), outcome

    def after(self, script: Iterable[str]) -> Scenario:
        """The flow that starts where the script ends."""
        _, end = replace(self, until="dice").follow(script)
        if end.broken_scripts:
            raise Refused(end.broken_scripts[0].why)
        dice, replies = self.dice[end.rolls :], self.replies[end.replies :]
        return Scenario(
            end.state, self.side, dice, replies, self.until, self.scripts[end.replies :]
        )
