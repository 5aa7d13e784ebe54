"""The exercises that are answered by moving: "do this" and "find all the ways"."""

from __future__ import annotations

from functools import cached_property
from itertools import combinations

from acey_widgets.engine.plays import stage_plays
from acey_widgets.engine.position import Position
from acey_widgets.engine.terms import FACES, Phase
from acey_widgets.lessons import search
from acey_widgets.lessons.format.commands import opponents_choice
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds.attempt import Attempt, Status
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.phrases import in_words

NO_SOLUTION = "This exercise has no solution to show. Its author can find out why with acey check."
_PLAIN_ROLLS = [(high, low) for low, high in combinations(FACES, 2) if (low, high) != (1, 2)]


class DoAttempt(Attempt):
    """Any play that meets the goal passes."""

    def _react(self) -> None:
        self._reply()
        outcome = self.outcome
        if not self.lesson.flow.finished(outcome):
            return
        if search.meets(self.lesson, outcome):
            self._passed(outcome)
        else:
            self._conclude(Status.MISSED, "miss", self._explain(outcome), self._punish())

    def _passed(self, outcome: PlaySummary) -> None:
        self._succeed()

    def _explain(self, outcome: PlaySummary) -> str:
        lesson = self.lesson
        for mistake in lesson.mistakes:
            if mistake.when and mistake.when.met(outcome):
                return mistake.say
        return f"{lesson.goal.shortfall(outcome) if lesson.goal else ''} {lesson.miss}".strip()

    def _punish(self) -> str:
        """Let the opponent roll something that hits, so that the learner sees the danger."""
        state, side = self.game.state, self.lesson.side
        if not self.lesson.punish or (state.turn, state.phase) != (side.opponent, Phase.ROLL):
            return ""
        on_bar = state.position.count(side, "bar")
        for dice in _PLAIN_ROLLS:
            plays = stage_plays(state.position, side.opponent, dice, state.rules)
            if any(play.result.count(side, "bar") > on_bar for play in plays):
                self.game.roll(dice)
                self.game.play(
                    step for step in opponents_choice(self.game.state) if not isinstance(step, int)
                )
                who = side.opponent.title()
                return f"See what can happen: {who} rolls {dice[0]}-{dice[1]} and hits you."
        return ""

    def _demonstrate(self) -> str:
        try:
            line = search.solution(self.lesson)
        except ValueError:
            line = None
        if line is None:
            return NO_SOLUTION
        self._play(line.commands)
        return f"One way: {in_words(line.commands)}."


class FindAttempt(DoAttempt):
    """Every position that a passing play can end in must be reached once."""

    def __init__(self, lesson: Lesson, hosted: bool = False) -> None:
        self.found: dict[Position, str] = {}
        super().__init__(lesson, hosted)

    @cached_property
    def _ways(self) -> list[search.Playthrough]:
        try:
            return search.ways(self.lesson)
        except ValueError:
            return []

    @property
    def tally(self) -> str:
        found = "".join(f"\n\n{n}. {words}." for n, words in enumerate(self.found.values(), 1))
        return f"Found {len(self.found)} of {len(self._ways)}.{found}"

    def retry(self) -> None:
        if self.status is Status.SOLVED:
            self.found.clear()
        super().retry()

    def _passed(self, outcome: PlaySummary) -> None:
        if outcome.position in self.found:
            again = "The checkers end up just as in a way you found before, so it is the same way."
            self._conclude(Status.FOUND, "note", again)
            return
        line = next((way for way in self._ways if way.outcome.position == outcome.position), None)
        self.found[outcome.position] = in_words(line.commands if line else ()).capitalize()
        if (left := len(self._ways) - len(self.found)) > 0:
            self._conclude(Status.FOUND, "right", f"That is one way. {left} more to find.")
        else:
            self._succeed()

    def _demonstrate(self) -> str:
        missing = [way for way in self._ways if way.outcome.position not in self.found]
        if not (ways := missing or self._ways):
            return NO_SOLUTION
        self._play(ways[0].commands)
        return f"{'A way you have not found' if self.found and missing else 'One way'}: " + (
            f"{in_words(ways[0].commands)}."
        )
