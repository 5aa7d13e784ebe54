"""Puzzles from a player's own mistakes."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from acey_widgets.analysis.coach.choices import first_choice_of_roll
from acey_widgets.analysis.coach.decisions import WORTH_RETRYING
from acey_widgets.analysis.coach.habits import HABITS
from acey_widgets.analysis.coach.review import costliest
from acey_widgets.analysis.coach.scores import Score
from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.events import DoubleNamed, Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Side
from acey_widgets.lessons.format.commands import write_commands
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.text.messages import msg

OWN_GAMES = "own-games"
"""The topic of practice in which these puzzles come first."""
_ID_PREFIX = "own-game-"
CLEAR_ANSWER = 0.05
"""The least cost of a mistake that makes a puzzle: well over the estimates' error."""


class Puzzle(NamedTuple):
    """A choice to make again: the roll from its start, and what had been played of it."""

    rules: Rules
    side: Side
    position: str
    dice: str
    played: tuple[str, ...]
    habit: str | None

    @property
    def id(self) -> str:
        """The same for the same problem, in any game and any release."""
        problem = (self.rules.code, self.side.value, self.position, self.dice, *self.played)
        return _ID_PREFIX + hashlib.sha256("\n".join(problem).encode()).hexdigest()[:10]

    def lesson(self) -> Lesson:
        """It passes every play that a hint would advise."""
        return Lesson(
            id=self.id,
            title=msg("From a real game"),
            topic="strategy",
            variant=self.rules.code,
            side=self.side.value,
            position=self.position,
            dice=self.dice,
            played=list(self.played) or None,
            text=msg("The choice that was made here was a costly one. Do better."),
            goal={"best": round(100 * WORTH_RETRYING)},
            until="stage",
            hints=[HABITS[self.habit].advice] if self.habit in HABITS else None,
            explain=True,
        )


def is_own_puzzle(name: str) -> bool:
    """Whether it is the id of one."""
    return name.startswith(_ID_PREFIX)


def clear_mistakes(scores: Sequence[Score], side: Side) -> list[Score]:
    """Those of a side that make puzzles, costliest first."""
    return [each for each in costliest(scores, side) if (each.cost or 0) >= CLEAR_ANSWER]


def puzzle_of(game: Game, mistake: Score) -> Puzzle:
    """The puzzle of one of those."""
    history = game.history[: mistake.action + 1]
    *earlier, _ = roll = history[first_choice_of_roll(history) :]
    start, events = roll[0].before, (action.events[0] for action in earlier)
    played = (
        event.step if isinstance(event, Moved) else event.number
        for event in events
        if isinstance(event, Moved | DoubleNamed)
    )
    dice = write_roll(start.chain[0].dice[:2])
    lines = tuple(write_commands(played))
    return Puzzle(game.rules, mistake.side, str(start.position), dice, lines, mistake.habit)
