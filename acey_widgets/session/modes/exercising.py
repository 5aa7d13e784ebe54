"""Working through a course: moving between its exercises, and progress."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.lessons import Attempt, Lesson, Progress, Status, kinds
from acey_widgets.lessons.course.aids import aids_for
from acey_widgets.lessons.course.progress import every_mark
from acey_widgets.session.modes.attempting import Attempting
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.answers import Contents, ProgressMarks
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views import lesson as lesson_views

MOST_MARKS = 5000


class Exercising(Attempting):
    """Holds a course's exercises, and which of them are solved.

    Args:
        first: the index to open. By default, the first that is not solved.
        fixed_aids: options, such as "show_homes", that exercises are not to change.
    """

    def __init__(
        self,
        viewer: Viewer,
        lessons: Sequence[Lesson],
        progress: Progress,
        first: int | None = None,
        fixed_aids: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(viewer, viewer.table, fixed_aids)
        self.lessons = lessons
        self.progress = progress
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
    def whole_game_tables(self) -> list[Table]:
        """The guided games that have been opened. Each waits where it was left."""
        return [table for _, table in self._whole_games.values()]

    @property
    def panel_names(self) -> frozenset[str]:
        has_record = self.is_whole_game and not self.attempt.game.start.chain
        return frozenset({"record"} if has_record else ())

    def aids(self, *, helped: bool) -> Sequence[str]:
        topic = [each for each in self.lessons if each.topic == self.exercise.topic]
        return aids_for(self.exercise, topic, helped=helped)

    def own_panels(self) -> Panels:
        place = lesson_views.place_in_course(self.lessons, self.index, self.progress)
        return {"lesson": self.lesson_view(place)}

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self._placed = True
        super().game_changed(events)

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

    def _open(self, index: int) -> None:
        self.index = index
        if index in self._whole_games:
            self._take_up(*self._whole_games[index])
        else:
            self._start(self.lessons[index])

    def _note_attempt(self) -> None:
        if self.is_whole_game:
            self._whole_games[self.index] = self.attempt, self.table
        if self.attempt.status is Status.SOLVED:
            self.progress |= Progress.of([self.exercise])

    def _first_unsolved(self) -> int:
        return next((i for i, each in enumerate(self.lessons) if each not in self.progress), 0)


def _stored(marks: list[object]) -> Progress:
    return Progress.from_marks(marks[:MOST_MARKS])
