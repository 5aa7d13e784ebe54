"""The teacher's channels to one class: the grid with her orders, and the projector."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, partial

from tornado.ioloop import IOLoop

from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.classes import requests, views
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.question_board import QuestionBoard
from acey_widgets.server.classes.student import read_student_name
from acey_widgets.session.question import CoachsAnswer, coachs_answer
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
        live.on_results.append(self._update_soon)

    def view(self) -> Mapping[str, object]:
        """What the page shows."""
        return views.projector_view(self._live.room, self._live.here)

    def opening(self, visitor: Visitor) -> Mapping[str, object]:
        """What the page is told once."""
        return {"invitation": self._live.settings.invitation(self._live.room.code, visitor.origin)}

    def join(self, link: Link) -> None:
        super().join(link)
        link.send({**self.opening(link.visitor), "view": self.view()})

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

        return Job(partial(coachs_answer, asked.question, answers), reveal)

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
                message = {"view": self.view()}
            for link in tuple(self.links):
                if link.visitor.language == language:
                    link.send(message)


class TeacherChannel(ProjectorChannel):
    """All that the teacher sees and does. `delete` takes the class off the server."""

    def __init__(self, live: LiveClass, delete: Callable[[], None]) -> None:
        super().__init__(live)
        self._delete = delete
        self._inspected: int | None = None

    @cached_property
    def board(self) -> QuestionBoard:
        """Where the next question is got ready."""
        return QuestionBoard(self._live.room.assignment.variant, self._live.boards.pool)

    def view(self) -> Mapping[str, object]:
        return views.teacher_view(self._live.room, self._live.here, self._inspected)

    def opening(self, visitor: Visitor) -> Mapping[str, object]:
        columns = [views.column(each) for each in self._live.room.assignment.exercises]
        return {**super().opening(visitor), "exercises": columns}

    def on_inspect(self, intent: requests.Inspect, visitor: Visitor) -> None:
        self._inspected = intent.exercise

    def on_set_open(self, intent: requests.SetOpen, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.open = intent.is_open

    def on_delete(self, intent: requests.DeleteClass, visitor: Visitor) -> None:
        self._delete()

    def on_rename(self, intent: requests.Rename, visitor: Visitor) -> None:
        name = read_student_name(intent.name, self._live.settings.limits)
        with self._live.change() as room:
            room.rename(room.student(intent.student), name)

    def on_allow_rejoining(self, intent: requests.AllowRejoining, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.allow_rejoining(room.student(intent.student))

    def on_remove(self, intent: requests.Remove, visitor: Visitor) -> None:
        live = self._live
        with live.change() as room:
            student = room.student(intent.student)
            live.rounds.close_table_of(room, student)
            room.remove(student)
        live.database.after_commit(live.database.scrub)

    def on_suggest(self, intent: requests.SuggestQuestion, visitor: Visitor) -> Job[None]:
        return self.board.suggest()

    def on_use_exercise(self, intent: requests.UseExercise, visitor: Visitor) -> None:
        exercises, index = self._live.room.assignment.exercises, intent.exercise
        question = views.question_in(exercises[index]) if 0 <= index < len(exercises) else None
        if question is None:
            raise Refused(msg("That exercise has no roll to ask about."))
        self.board.show(question)

    def on_edit(self, intent: requests.EditQuestion, visitor: Visitor) -> None:
        self.board.edit()

    def on_ask(self, intent: requests.AskQuestion, visitor: Visitor) -> None:
        with self._live.change() as room:
            room.ask(self.board.question())

    def on_start_round(self, intent: requests.StartRound, visitor: Visitor) -> None:
        with self._live.change() as room:
            self._live.rounds.start(room, self._live.here, short=intent.short)

    def on_end_round(self, intent: requests.EndRound, visitor: Visitor) -> None:
        with self._live.change() as room:
            self._live.rounds.end(room)
