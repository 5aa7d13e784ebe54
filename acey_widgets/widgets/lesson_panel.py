"""A course's intents: answers, hints, moving between exercises, and progress."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from acey_widgets.display.scene import Json
from acey_widgets.engine.errors import IllegalMove, NotationError
from acey_widgets.engine.events import Event
from acey_widgets.engine.notation import read_legs
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import Attempt, Kind, Lesson, Progress, Status
from acey_widgets.lessons.course.aids import aids_for
from acey_widgets.lessons.format.key_reader import AIDS
from acey_widgets.lessons.kinds import attempt_at
from acey_widgets.widgets import lesson_view
from acey_widgets.widgets.panel import Message, Panel, Refused
from acey_widgets.widgets.setup_panel import HUMAN

if TYPE_CHECKING:
    from acey_widgets.widgets.course import Course

MOST_MARKS = 5000


class LessonPanel(Panel):
    """Holds the attempt at the open exercise, and keeps the board on its game."""

    name = "lesson"
    # What the browser's storage has gained or lost holds whatever the board has done meanwhile.
    queries = frozenset({"contents", "restore", "unsolve"})

    def __init__(self, course: Course, first: int | None) -> None:
        super().__init__(course)
        self.course = course
        self._answers = 0
        self._games: dict[int, Attempt] = {}
        self._untouched = first is None
        self._open(self._first_unsolved() if first is None else first)

    def go(self, index: int) -> None:
        """Open an exercise afresh, or a guided game where it was left."""
        self._untouched = False
        self._open(index)

    def _open(self, index: int) -> None:
        lesson = self.course.lessons[index]
        with self.board._session.batch():
            self.index = index
            self.attempt = self._games.get(index) or attempt_at(lesson, hosted=True)
            if lesson.kind is Kind.GAME:
                self._games[index] = self.attempt
            for side in Side:
                computer = lesson.kind is Kind.GAME and side is not lesson.side
                setattr(self.board, side.value, lesson.opponent if computer else HUMAN)
            self._set_aids(helped=False)
            self.settle()

    def _topic(self) -> list[Lesson]:
        return [each for each in self.course.lessons if each.topic == self.attempt.lesson.topic]

    def _set_aids(self, *, helped: bool) -> None:
        shown = aids_for(self.attempt.lesson, self._topic(), helped=helped)
        self._entry_count = "entry_count" in shown
        for aid in AIDS:
            trait = f"show_{aid}"
            if self.board.has_trait(trait) and trait not in self.course._fixed_aids:
                setattr(self.board, trait, aid in shown or (helped and getattr(self.board, trait)))

    def _first_unsolved(self) -> int:
        progress = self.course.progress
        return next((i for i, each in enumerate(self.course.lessons) if each not in progress), 0)

    def settle(self) -> None:
        """Bring the board and the progress into line with the attempt."""
        self.board.game = self.attempt.game
        self.board._session.refresh()
        if self.attempt.status is Status.SOLVED:
            self.course.progress |= Progress.of([self.attempt.lesson])

    def view(self) -> Json:
        course = self.course
        return lesson_view.exercise(self.attempt) | {
            **lesson_view.whereabouts(course.lessons, self.index, course.progress),
            "answers": self._answers,
            "entryCount": self._entry_count,
        }

    def amend(self, snapshot: Json) -> None:
        lesson_view.amend(snapshot, self.attempt)

    def guard(self, intent: str, message: Message) -> None:
        self._untouched = False
        if not intent.startswith("game."):
            return
        if why_not := lesson_view.why_locked(self.attempt):
            raise Refused(why_not)
        if intent == "game.play" and self.attempt.lesson.kind is Kind.TRY:
            with suppress(NotationError):  # the game's own handler explains it
                leg = read_legs(message.get("text", str))[0]
                self.attempt.try_move(leg.source, leg.target)
                self.settle()

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if self.board.game is self.attempt.game:
            self._untouched = False
            self.attempt.notice(events)
            self.settle()

    def on_point(self, message: Message) -> None:
        self.attempt.point(message.get("place", str), message.get("side", str))
        self._answered()

    def on_choose(self, message: Message) -> None:
        self.attempt.choose(message.get("index", int))
        self._answered()

    def on_try(self, message: Message) -> None:
        refusal = self.attempt.try_move(message.get("source", str), message.optional("target", str))
        self._answered()
        if refusal and self.attempt.status is Status.TRYING:
            raise IllegalMove(refusal)

    def _answered(self) -> None:
        self._answers += 1
        self.settle()

    def on_hint(self, message: Message) -> None:
        if self.attempt.hint() is None:
            raise Refused("There are no more hints. Try Show me.")
        self._set_aids(helped=True)

    def on_show(self, message: Message) -> None:
        if self.attempt.lesson.kind is Kind.GAME and self.board._table.held:
            raise Refused("Your turn is played. Press Done to pass the dice.")
        self.attempt.show()
        self.settle()
        if self.attempt.lesson.kind is Kind.GAME and self.board.game.action_count:
            self.board._table.hold()

    def on_retry(self, message: Message) -> None:
        self.attempt.retry()
        self.settle()

    def on_go(self, message: Message) -> None:
        index = message.get("index", int)
        if not 0 <= index < len(self.course.lessons):
            raise Refused("There is no such exercise.")
        self.go(index)

    def on_contents(self, message: Message) -> Json:
        course = self.course
        return {
            "topics": lesson_view.contents(course.lessons, course.progress),
            "code": course.progress.for_course(course.lessons).code,
        }

    def on_restore(self, message: Message) -> None:
        """Take in what the browser has stored, and carry on from where the learner left off."""
        self.course.progress |= Progress.from_marks(message.get("marks", list)[:MOST_MARKS])
        if self._untouched and self._first_unsolved() != self.index:
            self._open(self._first_unsolved())

    def on_unsolve(self, message: Message) -> None:
        """Forget what another board has. A solved attempt would put its mark back, so it goes."""
        gone = Progress.from_marks(message.get("marks", list)[:MOST_MARKS])
        self.course.progress = Progress(self.course.progress.marks - gone.marks)
        for index, attempt in (self._games | {self.index: self.attempt}).items():
            if attempt.status is Status.SOLVED and attempt.lesson in gone:
                self._games.pop(index, None)
                if index == self.index:
                    self._open(index)

    def on_code(self, message: Message) -> Json:
        """Add a code's progress. What is already solved here stays solved."""
        carried = Progress.from_code(message.get("code", str))
        self.course.progress |= carried
        if self.attempt.lesson in carried:
            self.go(self._first_unsolved())
        return {"marks": sorted(carried.marks)}

    def on_forget(self, message: Message) -> Json:
        gone = Progress.of(self.course.lessons).marks
        self.course.progress = Progress(self.course.progress.marks - gone)
        self._games.clear()
        self.go(0)
        return {"marks": sorted(gone)}
