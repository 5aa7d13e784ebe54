"""One exercise on the board: its answers, hints, Show me and Try again."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress

from acey_widgets.analysis.jobs import Slow, then
from acey_widgets.display.drawing import Drawing
from acey_widgets.display.marks import Spot
from acey_widgets.engine.errors import IllegalMove, NotationError
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.notation import read_play
from acey_widgets.engine.terms import Phase, Side, as_place
from acey_widgets.lessons import Attempt, Lesson, Status, activity, kinds
from acey_widgets.lessons.format.key_reader import AIDS
from acey_widgets.session.modes.branch import Branch
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import Refusal
from acey_widgets.session.protocol.panels import LessonView, PlaceInCourse
from acey_widgets.session.table import HUMAN, Seat, Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views import lesson as lesson_views
from acey_widgets.session.views.offers import refusal_view
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_AFTERWARDS = {
    Status.FOUND: msg("Press Find another to set the board up again."),
    Status.MISSED: msg("Press Try again for another go."),
    Status.SHOWN: msg("Now press Try again, and do it yourself."),
    Status.SOLVED: msg("Solved!"),
}


class Attempting(Playing):
    """Holds an attempt, and keeps the table on its game. A subclass says which exercise it is.

    Args:
        fixed_aids: options, such as "show_homes", that exercises are not to change.
    """

    way_back = msg("Back to the exercise")
    attempt: Attempt

    def __init__(
        self, viewer: Viewer, table: Table, fixed_aids: frozenset[str] = frozenset()
    ) -> None:
        super().__init__(viewer, table)
        self.fixed_aids = fixed_aids
        self._answers = 0

    @abstractmethod
    def aids(self, *, helped: bool) -> Sequence[str]:
        """The board's aids for the open exercise, before or after a hint."""

    @property
    def is_whole_game(self) -> bool:
        """Whether the exercise is a game against the computer."""
        return kinds.presentation(self.attempt).opponent is not None

    @property
    def parts(self) -> tuple[object, ...]:
        return *super().parts, self.attempt

    @property
    def exercise(self) -> Lesson:
        return self.attempt.lesson

    @property
    def why_locked(self) -> str | None:
        instruction = kinds.presentation(self.attempt).instruction
        # A game counts once it is finished, so "Solved!" would be said of a lost one too.
        afterwards = None if self.is_whole_game else _AFTERWARDS.get(self.attempt.status)
        return afterwards or instruction

    def why_not_undo(self) -> str | None:
        return self.why_locked or super().why_not_undo()

    @property
    def numbering(self) -> Side | None:
        # The numbers stay the learner's, because the feedback speaks in them.
        own = self.attempt.lesson.side if self.why_locked else super().numbering
        return kinds.presentation(self.attempt).numbering or own

    @property
    def rules_label(self) -> str:
        return ""  # the exercise's top line names them

    @property
    def lost(self) -> Refusal | None:
        refused = kinds.presentation(self.attempt).refused_move
        if refused and self.attempt.status is Status.SOLVED:
            return refusal_view(refused[-1])
        return super().lost

    @property
    def drawing(self) -> Drawing:
        return Drawing(self.attempt.arrows, self.attempt.highlights)

    def lesson_view(self, place: PlaceInCourse) -> LessonView:
        """The data of the `lesson` panel."""
        return {
            **lesson_views.exercise(self.attempt),
            **place,
            "answers": self._answers,
            "entryCount": "entry_count" in self._aids,
        }

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self.attempt.notice(events)
        self._settle()

    def replace_game(self, game: Game) -> None:
        self.viewer.enter(Branch(self.viewer, self.table.beside(game)))

    def on_point(self, intent: intents.Point) -> None:
        self.attempt.point(intent.place, intent.side)
        self._report_answer(place=(intent.side or self.exercise.side, as_place(intent.place)))
        self._answered()

    def on_choose(self, intent: intents.Choose) -> None:
        self.attempt.choose(intent.index)
        self._report_answer(choice=intent.index)
        self._answered()

    def on_write(self, intent: intents.WriteNumber) -> None:
        self.attempt.write(intent.text)
        self._answered()

    def turn_page(self, forward: bool) -> None:
        """Go a step on or back in something to read."""
        self.attempt.turn_page(forward)
        self._answered()

    def on_try(self, intent: intents.TryMove) -> None:
        refusal = self.attempt.try_move(intent.source, intent.target)
        self._answered()
        if refusal and self.attempt.status is Status.TRYING:
            raise IllegalMove(refusal)

    def on_hint(self, intent: intents.AskLessonHint) -> Slow[None]:
        return then(self.attempt.prepare_hint(), lambda _: self._give_hint())

    def on_show(self, intent: intents.ShowSolution) -> Slow[None]:
        if self.is_whole_game and self.table.held:
            raise Refused(msg("Your turn is played. Press Done to pass the dice."))
        return then(self.attempt.prepare_show(), lambda _: self._show_solution())

    def on_retry(self, intent: intents.RetryExercise) -> None:
        self.attempt.retry()
        self._settle()

    def on_play(self, intent: intents.PlayTyped) -> Slow[None]:
        self._require(Phase.MOVE)
        if kinds.presentation(self.attempt).answered_by == "trying":
            with suppress(NotationError):  # playing it explains that
                leg = read_play(self.state, intent.text)[0]
                self.attempt.try_move(leg.source, leg.target)
                self._settle()
        return self._play(lambda game: game.play(intent.text))

    def _play(self, play: Callable[[Game], None]) -> Slow[None]:
        make = super()._play
        return then(self.attempt.prepare_verdict(play), lambda _: make(play))

    def _give_hint(self) -> None:
        if self.attempt.hint() is None:
            raise Refused(msg("There are no more hints. Try Show me."))
        self._set_aids(helped=True)
        self.viewer.report(activity.helped("hint", self.exercise))

    def _show_solution(self) -> None:
        before = self.table.latest
        self.attempt.show()
        self.viewer.report(activity.helped("shown", self.exercise))
        self._settle()
        if self.is_whole_game and self.table.latest is not before:
            self.table.hold()

    def _start(self, lesson: Lesson) -> None:
        """Put a fresh attempt on the board."""
        attempt = kinds.attempt_at(lesson, hosted=True)
        table = self.table.beside(attempt.game)
        opponent = Seat.of(kinds.presentation(attempt).opponent or HUMAN)
        table.seat({lesson.side: Seat(), lesson.side.opponent: opponent})
        self._take_up(attempt, table)

    def _take_up(self, attempt: Attempt, table: Table) -> None:
        self.attempt, self.table = attempt, table
        self._reported = attempt.feedback
        self._set_aids(helped=False)
        self._settle()

    def _set_aids(self, *, helped: bool) -> None:
        self._aids, options = self.aids(helped=helped), vars(self.viewer.options)
        self.viewer.set_options(
            **{
                name: aid in self._aids or (helped and options[name])
                for aid in AIDS
                if (name := f"show_{aid}") in options.keys() - self.fixed_aids
            }
        )

    def _answered(self) -> None:
        self._answers += 1
        self._settle()

    def _report_answer(self, place: Spot | None = None, choice: int | None = None) -> None:
        """Each verdict is a new `Feedback`, and is reported once."""
        if self.attempt.feedback is not self._reported:
            self._reported = self.attempt.feedback
            self.viewer.report(activity.answered(self.attempt, place, choice))

    def _settle(self) -> None:
        """Bring the table into line with the attempt."""
        if self.table.game is not self.attempt.game:
            self.table = self.table.beside(self.attempt.game)
        self._note_attempt()
        self._report_answer()
        self.viewer.refresh()

    def _note_attempt(self) -> None:
        """Called after each change to the attempt, before anyone is told of it."""
