"""The teacher's channels to one class: the grid with her orders, and the projector."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, partial

from tornado.ioloop import IOLoop

from acey_widgets.analysis.jobs import Job, Slow, then
from acey_widgets.lessons import Lesson
from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.classes import requests, views
from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.drafts import Draft, DraftManager, built_in
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.protocol import DraftView, ExerciseChoices, ExerciseColumn
from acey_widgets.server.classes.question_board import QuestionBoard
from acey_widgets.server.classes.student import (
    new_rejoin_code,
    read_student_name,
    read_student_number,
)
from acey_widgets.session.question import CoachsAnswer, coachs_answer, exercises_answer
from acey_widgets.text.messages import msg, speaking
from acey_widgets.text.refused import Refused

_SECONDS_BETWEEN_VIEWS = 0.75
_MOST_GRADINGS = 3


class ProjectorChannel(Channel):
    """It is never sent a name. A question can be run from it, for a teacher with one screen."""

    def __init__(self, live: LiveClass) -> None:
        super().__init__()
        self._live = live
        self._update_is_due = False
        self._told: dict[Link, Mapping[str, object]] = {}
        live.on_results.append(self._update_soon)

    def view(self) -> Mapping[str, object]:
        """What the page shows."""
        return views.projector_view(self._live.room, self._live.here)

    def setting(self, visitor: Visitor) -> Mapping[str, object]:
        """What the page is told at first, and then only if it changes."""
        room, settings = self._live.room, self._live.settings
        return {
            "invitation": settings.invitation(room.code, visitor.origin, room.address),
            "addresses": settings.addresses(visitor.origin),
        }

    def join(self, link: Link) -> None:
        super().join(link)
        self._send(link, self.view())

    def leave(self, link: Link) -> None:
        super().leave(link)
        self._told.pop(link, None)

    def _send(self, link: Link, view: Mapping[str, object]) -> None:
        before, now = self._told.get(link), self.setting(link.visitor)
        self._told[link] = now
        link.send({"view": view} if now == before else {**now, "view": view})

    def receive(self, link: Link, message: Mapping[str, object]) -> object:
        """The teacher sees what her own order has done at once."""
        answer = super().receive(link, message)
        self._live.database.after_commit(self._update)
        return answer

    def on_refresh(self, intent: requests.Refresh, visitor: Visitor) -> None: ...

    def on_show_answers(self, intent: requests.ShowAnswers, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.show_answers()

    def on_show_coach(self, intent: requests.ShowCoach, visitor: Visitor) -> Job[None]:
        with self._live.change() as room:
            return self._grade(room.show_answers(), _MOST_GRADINGS)

    def on_end_question(self, intent: requests.EndQuestion, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.poll = None

    def _grade(self, asked: Poll, tries: int) -> Job[None]:
        answers = list(asked.answers.values())

        def reveal(coach: CoachsAnswer) -> Slow[None]:
            poll = self._live.room.poll
            if not poll or poll.question != asked.question or poll.coach:
                return None
            if tries > 1 and answers != list(poll.answers.values()):  # one came in meanwhile
                return self._grade(poll, tries - 1)
            with self._live.change() as room:
                room.reveal(poll, coach)
            self._live.database.after_commit(IOLoop.current().add_callback, self._update)
            return None

        lesson = self._live.room.exercise(asked.exercise)
        judge = partial(exercises_answer, lesson) if lesson else coachs_answer
        return Job(partial(judge, asked.question, answers), reveal)

    def _update_soon(self) -> None:
        """Thirty students make many changes a second, which one view can carry."""
        if self.links and not self._update_is_due:
            self._update_is_due = True
            IOLoop.current().call_later(_SECONDS_BETWEEN_VIEWS, self._update)

    def _update(self) -> None:
        """A view has pictures with words in them, so it is made for each language."""
        self._update_is_due = False
        for language in {link.visitor.language for link in self.links}:
            with speaking(language):
                view = self.view()
            for link in tuple(self.links):
                if link.visitor.language == language:
                    self._send(link, view)


class TeacherChannel(ProjectorChannel):
    """All that the teacher sees and does. `delete` takes the class off the server."""

    def __init__(self, live: LiveClass, drafts: DraftManager, delete: Callable[[], None]) -> None:
        super().__init__(live)
        self._drafts, self._delete = drafts, delete
        self._columns: dict[Lesson, ExerciseColumn] = {}
        self._inspected: int | None = None

    @cached_property
    def board(self) -> QuestionBoard:
        """Where the next question is got ready."""
        return QuestionBoard(self._live.room.assignment.variant, self._live.boards.pool)

    def view(self) -> Mapping[str, object]:
        return views.teacher_view(self._live.room, self._live.here, self._inspected)

    def setting(self, visitor: Visitor) -> Mapping[str, object]:
        known, exercises = self._columns, self._live.room.assignment.exercises
        self._columns = {each: known.get(each) or views.column(each) for each in exercises}
        return {**super().setting(visitor), "exercises": list(self._columns.values())}

    def on_read_choices(self, intent: requests.ReadChoices, visitor: Visitor) -> ExerciseChoices:
        return views.choices(self._live.room)

    def on_check(self, intent: requests.CheckFile, visitor: Visitor) -> Slow[DraftView]:
        return then(self._drafts.read(intent.file, intent.text), Draft.view)

    def on_set_exercises(self, intent: requests.SetExercises, visitor: Visitor) -> Slow[None]:
        old = self._live.room.assignment
        if intent.file is not None or intent.text is not None:
            return then(self._drafts.read(intent.file, intent.text), self._hand_out)
        # A track words some exercises in its own way, which stay so when others are ticked.
        source = intent if intent.ids is None else old
        chosen = Assignment(old.variant, source.track, source.topics, ids=intent.ids)
        return then(built_in(chosen), self._hand_out)

    def _hand_out(self, draft: Draft) -> None:
        with self._live.change() as room:
            room.set_exercises(draft.proved(room.assignment.variant).after(room.assignment))
        self._inspected = None
        self._live.database.after_commit(self._update)

    def on_set_joining(self, intent: requests.SetJoining, visitor: Visitor) -> None:
        if intent.address not in (None, *self._live.settings.addresses(visitor.origin)):
            raise Refused(msg("This computer no longer has that address."))
        with self._live.change() as room:
            room.locked = room.locked if intent.locked is None else intent.locked
            room.asks_number = (
                room.asks_number if intent.asks_number is None else intent.asks_number
            )
            room.address = intent.address or room.address

    def on_inspect(self, intent: requests.Inspect, visitor: Visitor) -> None:
        self._inspected = intent.exercise

    def on_set_open(self, intent: requests.SetOpen, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.open = intent.is_open

    def on_delete(self, intent: requests.DeleteClass, visitor: Visitor) -> None:
        self._delete()

    def on_rename(self, intent: requests.Rename, visitor: Visitor) -> None:
        limits = self._live.settings.limits
        name = read_student_name(intent.name, limits)
        number = None if intent.number is None else read_student_number(intent.number, limits)
        with self._live.change() as room:
            room.rename(student := room.student(intent.student), name)
            student.number = student.number if number is None else number

    def on_new_code(self, intent: requests.NewRejoinCode, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.student(intent.student).rejoin_code = new_rejoin_code()

    def on_remove(self, intent: requests.Remove, visitor: Visitor) -> None:
        live = self._live
        with live.change() as room:
            student = room.student(intent.student)
            live.rounds.close_tables_of(room, student)
            room.remove(student)
        live.database.after_commit(live.database.scrub)

    def on_suggest(self, intent: requests.SuggestQuestion, visitor: Visitor) -> Job[None]:
        return self.board.suggest()

    def on_use_exercise(self, intent: requests.UseExercise, visitor: Visitor) -> None:
        exercises, index = self._live.room.assignment.exercises, intent.exercise
        question = views.question_in(exercises[index]) if 0 <= index < len(exercises) else None
        if question is None:
            raise Refused(msg("That exercise has no roll to ask about."))
        self.board.show(question, exercises[index].id)

    def on_edit(self, intent: requests.EditQuestion, visitor: Visitor) -> None:
        self.board.edit()

    def on_ask(self, intent: requests.AskQuestion, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.ask(self.board.poll_for(room))

    def on_start_round(self, intent: requests.StartRound, visitor: Visitor) -> None:
        with self._live.change() as room:
            teacher = visitor.id if intent.with_teacher else None
            self._live.rounds.pair(room, self._live.here, short=intent.short, teacher=teacher)

    def on_end_round(self, intent: requests.EndRound, visitor: Visitor) -> None:
        with self._live.change() as room:
            self._live.rounds.end(room)
