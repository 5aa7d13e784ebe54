"""Working through a course: which exercise is open, which are solved, and what comes next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias

from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import Rules
from acey_widgets.lessons import Attempt, Kind, Lesson, Progress, Status, kinds, track
from acey_widgets.lessons.activity import Activity
from acey_widgets.lessons.course.aids import aids_for
from acey_widgets.session.mode import SavedPlace
from acey_widgets.session.modes.attempting import Attempting
from acey_widgets.session.protocol.board import AutomaticStep
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.quiz_score import QUIZ, QuizScore, questions
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views import lesson as lesson_views
from acey_widgets.text.messages import msg, pmsg

Stop: TypeAlias = int | Literal["quiz", "finish"]
"""An exercise's index, the quiz's result or the end of the course."""


class Exercising(Attempting):
    """Holds a course's exercises, and which of them are solved.

    Args:
        first: the index to open. By default, the first that is not solved.
        fixed_aids: options, such as "show_homes" or "quick", that exercises are not to change.
        track_name: the track that `lessons` are, if they are one.
    """

    def __init__(
        self,
        viewer: Viewer,
        lessons: Sequence[Lesson],
        progress: Progress,
        first: int | None = None,
        fixed_aids: frozenset[str] = frozenset(),
        track_name: str | None = None,
    ) -> None:
        super().__init__(viewer, viewer.table, fixed_aids)
        self.lessons = lessons
        self.track_name = track_name
        self.progress = progress
        self.quiz = QuizScore()
        self._whole_games: dict[Lesson, tuple[Attempt, Table]] = {}
        self._placed = first is not None
        self._open(self.first_unsolved() if first is None else first)

    @property
    def only_rules(self) -> Rules | None:
        """The rules of all the exercises, unless they are mixed."""
        for found in ({e.rules for e in self.lessons}, {e.course_rules for e in self.lessons}):
            if len(found) == 1:
                return found.pop()
        return None

    @property
    def rules(self) -> Rules:
        """What the learner is learning, and so is to practise and play."""
        is_alone = len(self.lessons) == 1
        return self.exercise.course_rules if is_alone or not self.only_rules else self.only_rules

    @property
    def is_untouched(self) -> bool:
        """Whether neither the learner nor Python has chosen an exercise, or played in one."""
        return not (self._placed or self.viewer.used)

    @property
    def whole_game_tables(self) -> list[Table]:
        """The guided games that have been opened. Each waits where it was left."""
        return [table for _, table in self._whole_games.values()]

    @property
    def onward(self) -> Stop | None:
        """Where Next leads."""
        if self.exercise.topic != QUIZ or not questions(self.lessons):
            return self.stop_after(self.index)
        asked = self.quiz.again or [each.id for each in self.lessons if each.topic == QUIZ]
        later = range(self.index + 1, len(self.lessons))
        return next((index for index in later if self.lessons[index].id in asked), "quiz")

    def stop_after(self, index: int) -> Stop | None:
        """The next exercise. After the last comes the finish, or else one that was skipped."""
        if index + 1 < len(self.lessons):
            return index + 1
        if any(each.kind is Kind.GAME for each in self.lessons):
            return "finish"
        return next((each for each in self.unsolved() if each != index), None)

    def unsolved(self) -> list[int]:
        """The indices of the exercises that are still to be solved."""
        return [i for i, each in enumerate(self.lessons) if each not in self.progress]

    def first_unsolved(self) -> int:
        """Where to carry on, which is the beginning if all is solved."""
        return next(iter(self.unsolved()), 0)

    def index_of(self, lesson_id: str) -> int | None:
        """Where the exercise with this id stands, if it is here."""
        return next((i for i, each in enumerate(self.lessons) if each.id == lesson_id), None)

    def go(self, index: int) -> None:
        """Open an exercise afresh, or a guided game where it was left."""
        with self.viewer.batch():
            self._placed = True
            self.viewer.leave_all()
            self._open(index)

    def take_track(self, name: str, rules: Rules | str) -> None:
        """Go on with a track, at its first exercise that is not solved."""
        self.lessons, self.track_name, self.quiz = tuple(track(name, rules)), name, QuizScore()
        self.go(self.first_unsolved())

    def set_progress(self, progress: Progress) -> None:
        """Replace what is solved."""
        self.progress = progress
        self.viewer.refresh()

    def add_progress(self, more: Progress) -> None:
        """Carry on from where the learner left off elsewhere, unless they have begun here."""
        if (progress := self.progress | more) != self.progress:
            self.set_progress(progress)
        if self.is_untouched and self.viewer.mode is self and self.first_unsolved() != self.index:
            self._open(self.first_unsolved())

    def drop_progress(self, gone: Progress) -> None:
        """A solved attempt would put its mark back, so it goes too."""

        def goes(attempt: Attempt) -> bool:
            return attempt.status is Status.SOLVED and attempt.lesson in gone

        self.set_progress(Progress(self.progress.marks - gone.marks))
        self._whole_games = {k: kept for k, kept in self._whole_games.items() if not goes(kept[0])}
        if goes(self.attempt):
            self._open(self.index)

    def start_over(self, gone: Progress) -> None:
        """Forget these marks, the guided games and the quiz's score."""
        self.progress = Progress(self.progress.marks - gone.marks)
        self._whole_games.clear()
        self.quiz = QuizScore()
        self.go(0)

    def resume(self, game: Game) -> None:
        """Go on with a saved guided game."""
        kinds.resume(self.attempt, game)
        self._settle()

    def place_to_save(self) -> SavedPlace | None:
        """Only a guided game that is under way."""
        game, lesson = self.table.game, self.exercise
        if not (self.is_whole_game and game.action_count) or game.winner or game.start.chain:
            return None
        place: SavedPlace = {"exercise": lesson.id}
        if self.track_name:
            place["track"] = [self.track_name, self.rules.code]
        return place

    def restore(self, table: Table, place: SavedPlace) -> None:
        if "track" in place:
            self.take_track(*place["track"])
        if (index := self.index_of(place.get("exercise", ""))) is None:
            raise ValueError("That exercise is no longer in the course.")
        self.go(index)
        self.resume(table.game)

    @property
    def panel_names(self) -> frozenset[str]:
        has_record = self.is_whole_game and not self.attempt.game.start.chain
        of_a_game = ["record", "review"] if self.state.winner else ["record"]
        return frozenset({"course", "practice", *(of_a_game if has_record else [])})

    @property
    def automatic_step(self) -> AutomaticStep | None:
        # The first roll waits, so that there is time to read, or to resume a saved game.
        return super().automatic_step if self.table.game.action_count else None

    def aids(self, *, helped: bool) -> Sequence[str]:
        topic = [each for each in self.lessons if each.topic == self.exercise.topic]
        return aids_for(self.exercise, topic, helped=helped)

    def own_panels(self) -> Panels:
        place = lesson_views.place_in_course(
            self.lessons, self.index, self.progress, self._onward_label(), self.track_name
        )
        return {"lesson": self.lesson_view(place)}

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self._placed = True
        super().game_changed(events)

    def note_activity(self, activity: Activity) -> None:
        if self.viewer.mode is self:
            self.quiz.note(activity)

    def _onward_label(self) -> str | None:
        stop = self.onward
        if isinstance(stop, int):
            return msg("Next") if stop > self.index else msg("One you skipped")
        return (
            stop
            and {"quiz": msg("Your result"), "finish": pmsg("the end of a course", "Finish")}[stop]
        )

    def _open(self, index: int) -> None:
        self.index, lesson = index, self.lessons[index]
        self.quiz.slipped = False
        if lesson.id not in self.quiz.again:
            self.quiz.again = []
        if waiting := self._whole_games.get(lesson):
            self._take_up(*waiting)
        else:
            self._start(lesson)
            wants_pace = self.track_name or self.state.left_out
            if self.is_whole_game and wants_pace and "quick" not in self.fixed_aids:
                self.viewer.set_options(quick=True)

    def _note_attempt(self) -> None:
        if self.is_whole_game:
            self._whole_games[self.exercise] = self.attempt, self.table
        if self.attempt.status is Status.SOLVED:
            self.progress |= Progress.of([self.exercise])
