"""The teacher's channels to one class: the grid with its commands, and the projector."""

from __future__ import annotations

from functools import cached_property

from tornado.ioloop import IOLoop

from acey_widgets.engine.game import Game
from acey_widgets.server.channel import NOT_UNDERSTOOD, Channel, Link
from acey_widgets.server.classes import views
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.question_board import QuestionBoard
from acey_widgets.server.classes.requests import Message, optional, required
from acey_widgets.server.classes.student import Student
from acey_widgets.text.messages import msg, speaking
from acey_widgets.text.refused import Refused

_SECONDS_BETWEEN_VIEWS = 0.75


class Projector(Channel):
    """It is never sent a name. A question can be run from it, for a teacher with one screen."""

    def __init__(self, live: LiveClass) -> None:
        super().__init__()
        self._live = live
        self._update_is_due = False
        live.on_results.append(self._update_soon)

    def view(self) -> Message:
        """What the page shows."""
        return views.projector_view(self._live.room, self._live.here)

    def opening(self, link: Link) -> Message:
        """What the page is told once."""
        return {"invitation": self._live.site.invitation(self._live.room.code, link.visitor)}

    def join(self, link: Link) -> None:
        super().join(link)
        link.send({**self.opening(link), "view": self.view()})

    def receive(self, link: Link, message: Message) -> Message | None:
        self.obey(message)
        self._live.site.database.after_commit(self._update)
        return None

    def obey(self, message: Message) -> None:
        """Carry out one command."""
        live = self._live
        match message.get("do"):
            case "refresh":
                pass  # Being stuck comes with time, and a message counts as the server's activity.
            case "show_answers":
                live.show_answers()
            case "show_coach":
                live.show_answers()
                live.site.database.after_commit(IOLoop.current().add_callback, live.reveal)
            case "end_question":
                live.end_question()
            case _:
                raise Refused(NOT_UNDERSTOOD)

    def _update_soon(self) -> None:
        """Thirty students make many changes a second, which one view can carry."""
        if self.links and not self._update_is_due:
            self._update_is_due = True
            IOLoop.current().call_later(_SECONDS_BETWEEN_VIEWS, self._update)

    def _update(self) -> None:
        self._update_is_due = False
        if self._live.is_deleted:
            self.end(msg("This class has been deleted."))
        else:
            self._send_views()

    def _send_views(self) -> None:
        """A view has pictures with words in them, so it is made for each language."""
        for language in {link.visitor.language for link in self.links}:
            with speaking(language):
                message = {"view": self.view()}
            for link in tuple(self.links):
                if link.visitor.language == language:
                    link.send(message)


class Desk(Projector):
    """All that the teacher sees and does."""

    _inspected: int | None = None

    @cached_property
    def board(self) -> QuestionBoard:
        """Where the next question is got ready."""
        return QuestionBoard(self._live.room.assignment.variant, self._live.site.pool)

    def view(self) -> Message:
        return views.teacher_view(self._live.room, self._live.here, self._inspected)

    def opening(self, link: Link) -> Message:
        columns = [views.column(each) for each in self._live.room.assignment.exercises]
        return {**super().opening(link), "exercises": columns}

    def obey(self, message: Message) -> None:
        live = self._live
        match message.get("do"):
            case "inspect":
                self._inspected = optional(message, "exercise", int)
            case "rename":
                live.rename(self._student(message), message.get("name"))
            case "rejoin":
                live.allow_rejoining(self._student(message))
            case "remove":
                live.remove(self._student(message))
            case "suggest":
                IOLoop.current().add_callback(self.board.suggest)
            case "use_exercise":
                self.board.show(self._question_in(required(message, "exercise", int)))
            case "edit":
                self.board.edit()
            case "ask":
                live.ask(self.board.question())
            case "pair":
                live.pair(short=required(message, "short", bool))
            case "end_games":
                live.end_games()
            case "set_open":
                live.set_open(required(message, "is_open", bool))
            case "delete":
                live.delete()
            case _:
                super().obey(message)

    def _student(self, message: Message) -> Student:
        return self._live.room.student(required(message, "student", str))

    def _question_in(self, index: int) -> Game:
        exercises = self._live.room.assignment.exercises
        question = views.question_in(exercises[index]) if 0 <= index < len(exercises) else None
        if question is None:
            raise Refused(msg("That exercise has no roll to ask about."))
        return question
