"""Working through a course: answers, hints, moving between exercises, and progress."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from acey_widgets.display.marks import Spot
from acey_widgets.engine.errors import IllegalMove, NotationError
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.notation import read_legs
from acey_widgets.engine.terms import Side, as_place
from acey_widgets.lessons import Attempt, Lesson, Progress, Status, activity, kinds
from acey_widgets.lessons.course.aids import aids_for
from acey_widgets.lessons.course.progress import every_mark
from acey_widgets.lessons.format.key_reader import AIDS
from acey_widgets.session.mode import Drawing
from acey_widgets.session.modes.branch import Branch
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.answers import Contents, ProgressMarks
from acey_widgets.session.protocol.board import Refusal
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.table import HUMAN, Seat, Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views import lesson as lesson_views
from acey_widgets.session.views.offers import refusal_view

MOST_MARKS = 5000
_AFTERWARDS = {
    Status.FOUND: "Press Find another to set the board up again.",
    Status.MISSED: "Press Try again for another go.",
    Status.SHOWN: "Now press Try again, and do it yourself.",
    Status.SOLVED: "Solved!",
}


class Exercising(Playing):
    """Holds the attempt at the open exercise, and keeps the table on its game.

    Args:
        first: the index to open. By default, the first that is not solved.
        fixed_aids: options, such as "show_homes", that exercises are not to change.
    """

    way_back = "Back to the exercise"

    def __init__(
        self,
        viewer: Viewer,
        lessons: Sequence[Lesson],
        progress: Progress,
        first: int | None = None,
        fixed_aids: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(viewer, viewer.table)
        self.lessons = lessons
        self.progress = progress
        self._fixed_aids = fixed_aids
        self._answers = 0
        self._whole_games: dict[int, tuple[Attempt, Table]] = {}
        self._placed = first is not None
        """Whether Python has chosen an exercise or played in one."""
        self._open(self._first_unsolved() if first is None else first)

    def go(self, index: int) -> None:
        """Open an exercise afresh, or a guided game where it was left."""
        with self.viewer.batch():
            self._placed = True
            self.viewer.leave_all()
            self._open(index)

    def set_progress(self, progress: Progress) -> None:
        """Replace what is solved."""
        self.progress = progress
        self.viewer.refresh()

    def resume(self, game: Game) -> None:
        """Go on with a saved guided game."""
        kinds.resume(self.attempt, game)
        self._settle()

    @property
    def is_whole_game(self) -> bool:
        """Whether the exercise is a game against the computer."""
        return kinds.presentation(self.attempt).opponent is not None

    @property
    def exercise(self) -> Lesson:
        return self.attempt.lesson

    @property
    def whole_game_tables(self) -> list[Table]:
        """The guided games that have been opened. Each waits where it was left."""
        return [table for _, table in self._whole_games.values()]

    @property
    def panel_names(self) -> frozenset[str]:
        has_record = self.is_whole_game and not self.attempt.game.start.chain
        return frozenset({"record"} if has_record else ())

    @property
    def why_locked(self) -> str | None:
        return _AFTERWARDS.get(self.attempt.status) or kinds.presentation(self.attempt).instruction

    def why_not_undo(self) -> str | None:
        return self.why_locked or super().why_not_undo()

    @property
    def numbering(self) -> Side | None:
        # The numbers stay the learner's, because the feedback speaks in them.
        return self.attempt.lesson.side if self.why_locked else super().numbering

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

    def own_panels(self) -> Panels:
        return {
            "lesson": {
                **lesson_views.exercise(self.attempt),
                **lesson_views.place_in_course(self.lessons, self.index, self.progress),
                "answers": self._answers,
                "entryCount": "entry_count" in self._aids,
            }
        }

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self._placed = True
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

    def on_try(self, intent: intents.TryMove) -> None:
        refusal = self.attempt.try_move(intent.source, intent.target)
        self._answered()
        if refusal and self.attempt.status is Status.TRYING:
            raise IllegalMove(refusal)

    def on_hint(self, intent: intents.AskLessonHint) -> None:
        if self.attempt.hint() is None:
            raise Refused("There are no more hints. Try Show me.")
        self._set_aids(helped=True)
        self.viewer.report(activity.helped("hint", self.exercise))

    def on_show(self, intent: intents.ShowSolution) -> None:
        if self.is_whole_game and self.table.held:
            raise Refused("Your turn is played. Press Done to pass the dice.")
        before = self.table.latest
        self.attempt.show()
        self.viewer.report(activity.helped("shown", self.exercise))
        self._settle()
        if self.is_whole_game and self.table.latest is not before:
            self.table.hold()

    def on_retry(self, intent: intents.RetryExercise) -> None:
        self.attempt.retry()
        self._settle()

    def on_go(self, intent: intents.GoToExercise) -> None:
        if not 0 <= intent.index < len(self.lessons):
            raise Refused("There is no such exercise.")
        self.go(intent.index)

    def on_contents(self, intent: intents.ReadContents) -> Contents:
        return {
            "topics": lesson_views.contents(self.lessons, self.progress),
            "code": self.progress.for_course(self.lessons).code,
        }

    def on_restore(self, intent: intents.RestoreProgress) -> None:
        """Carry on from where the learner left off, unless they have begun here."""
        if (progress := self.progress | _stored(intent.marks)) != self.progress:
            self.set_progress(progress)
        if not (self._placed or self.viewer.used) and self._first_unsolved() != self.index:
            self._open(self._first_unsolved())

    def on_unsolve(self, intent: intents.DropProgress) -> None:
        """A solved attempt would put its mark back, so it goes too."""
        gone = _stored(intent.marks)
        self.set_progress(Progress(self.progress.marks - gone.marks))
        attempts = {index: attempt for index, (attempt, _) in self._whole_games.items()}
        for index, attempt in (attempts | {self.index: self.attempt}).items():
            if attempt.status is Status.SOLVED and attempt.lesson in gone:
                self._whole_games.pop(index, None)
                if index == self.index:
                    self._open(index)

    def on_code(self, intent: intents.AddProgressCode) -> ProgressMarks:
        """What is already solved here stays solved."""
        carried = Progress.from_code(intent.code)
        self.progress |= carried
        if self.attempt.lesson in carried:
            self.go(self._first_unsolved())
        return {"marks": sorted(carried.marks)}

    def on_forget(self, intent: intents.ForgetProgress) -> ProgressMarks:
        gone = every_mark(self.lessons)
        self.progress = Progress(self.progress.marks - gone)
        self._whole_games.clear()
        self.go(0)
        return {"marks": sorted(gone)}

    def _play_typed(self, text: str) -> None:
        if kinds.presentation(self.attempt).answered_by == "trying":
            with suppress(NotationError):  # playing it explains that
                leg = read_legs(text)[0]
                self.attempt.try_move(leg.source, leg.target)
                self._settle()
        super()._play_typed(text)

    def _open(self, index: int) -> None:
        self.index, lesson = index, self.lessons[index]
        if index in self._whole_games:
            self.attempt, self.table = self._whole_games[index]
        else:
            self.attempt = kinds.attempt_at(lesson, hosted=True)
            self.table = self.table.beside(self.attempt.game)
            opponent = Seat.of(kinds.presentation(self.attempt).opponent or HUMAN)
            self.table.seat({lesson.side: Seat(), lesson.side.opponent: opponent})
        self._reported = self.attempt.feedback
        self._set_aids(helped=False)
        self._settle()

    def _set_aids(self, *, helped: bool) -> None:
        lesson, options = self.attempt.lesson, vars(self.viewer.options)
        topic = [each for each in self.lessons if each.topic == lesson.topic]
        self._aids = aids_for(lesson, topic, helped=helped)
        self.viewer.set_options(
            **{
                name: aid in self._aids or (helped and options[name])
                for aid in AIDS
                if (name := f"show_{aid}") in options.keys() - self._fixed_aids
            }
        )

    def _first_unsolved(self) -> int:
        return next((i for i, each in enumerate(self.lessons) if each not in self.progress), 0)

    def _answered(self) -> None:
        self._answers += 1
        self._settle()

    def _report_answer(self, place: Spot | None = None, choice: int | None = None) -> None:
        """Each verdict is a new `Feedback`, and is reported once."""
        if self.attempt.feedback is not self._reported:
            self._reported = self.attempt.feedback
            self.viewer.report(activity.answered(self.attempt, place, choice))

    def _settle(self) -> None:
        """Bring the table and the progress into line with the attempt."""
        if self.table.game is not self.attempt.game:
            self.table = self.table.beside(self.attempt.game)
        if self.is_whole_game:
            self._whole_games[self.index] = self.attempt, self.table
        if self.attempt.status is Status.SOLVED:
            self.progress |= Progress.of([self.attempt.lesson])
        self._report_answer()
        self.viewer.refresh()


def _stored(marks: list[object]) -> Progress:
    return Progress.from_marks(marks[:MOST_MARKS])
