"""What the pages of a class may ask for. `tools/generate_protocol.py` writes their JS types."""

from acey_widgets.server.classes.protocol import NewClass
from acey_widgets.session.protocol.reading import Request


class OpenClass(Request[NewClass], name="class.open"):
    """A file comes as bytes in base 64, since only the reader knows its encoding."""

    variant: str
    title: str = ""
    track: str | None = None
    topics: list[str] | None = None
    file: str | None = None


class Refresh(Request[None], name="class.refresh"):
    """Being stuck comes with time, and a message counts as the server's activity."""


class Inspect(Request[None], name="class.inspect"):
    """Show the commonest wrong answer to the exercise with this index, or else to any."""

    exercise: int | None = None


class SetOpen(Request[None], name="class.set_open"):
    """A closed class keeps everything, and lets no student in."""

    is_open: bool


class DeleteClass(Request[None], name="class.delete"): ...


class Join(Request[str | None], name="student.join"):
    """If a rejoin code is called for, the answer says why."""

    name: str
    rejoin: str = ""


class SignOut(Request[None], name="student.sign_out"):
    """Free a shared device. The place stays, to be taken up with a rejoin code."""


class Rename(Request[None], name="student.rename"):
    """A game that is under way keeps the old name."""

    student: str
    name: str


class AllowRejoining(Request[None], name="student.allow_rejoining"):
    student: str


class Remove(Request[None], name="student.remove"):
    student: str


class SuggestQuestion(Request[None], name="question.suggest"): ...


class UseExercise(Request[None], name="question.use_exercise"):
    exercise: int


class EditQuestion(Request[None], name="question.edit"): ...


class AskQuestion(Request[None], name="question.ask"):
    """Put what is on the teacher's board on every student's."""


class ShowAnswers(Request[None], name="question.show_answers"): ...


class ShowCoach(Request[None], name="question.show_coach"):
    """The answers are shown at once, and the coach's when it has been worked out."""


class EndQuestion(Request[None], name="question.end"): ...


class StartRound(Request[None], name="round.start"):
    """Pair everyone who is here."""

    short: bool


class EndRound(Request[None], name="round.end"):
    """The results stay, and the tables go."""
