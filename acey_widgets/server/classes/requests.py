"""What the pages of a class may ask for. `tools/generate_protocol.py` writes their JS types."""

from acey_widgets.server.classes.protocol import DraftView, ExerciseChoices, NewClass
from acey_widgets.session.protocol.reading import Request


class OpenClass(Request[NewClass], name="class.open"):
    """A `file` comes as bytes in base 64, since only the reader knows its encoding.

    A lesson file that has been mended on the page comes as `text`.
    """

    variant: str
    title: str = ""
    track: str | None = None
    topics: list[str] | None = None
    file: str | None = None
    text: str | None = None
    asks_number: bool = False


class CheckFile(Request[DraftView], name="exercises.check"):
    """Prove a lesson file, which can then be tried as a student."""

    file: str | None = None
    text: str | None = None


class ReadChoices(Request[ExerciseChoices], name="exercises.read"): ...


class SetExercises(Request[None], name="exercises.set"):
    """As `OpenClass`, or else `ids` picks built-in exercises one by one."""

    track: str | None = None
    topics: list[str] | None = None
    ids: list[str] | None = None
    file: str | None = None
    text: str | None = None


class Refresh(Request[None], name="class.refresh"):
    """Being stuck comes with time, and a message counts as the server's activity."""


class Inspect(Request[None], name="class.inspect"):
    """Show the commonest wrong answer to the exercise with this index, or else to any."""

    exercise: int | None = None


class SetOpen(Request[None], name="class.set_open"):
    """A closed class keeps everything, and lets no student in."""

    is_open: bool


class SetJoining(Request[None], name="class.set_joining"):
    """What is left out stays as it is. `address` is one of this computer's, for the invitation."""

    locked: bool | None = None
    asks_number: bool | None = None
    address: str | None = None


class DeleteClass(Request[None], name="class.delete"): ...


class Join(Request[str | None], name="student.join"):
    """If a rejoin code is called for, the answer says why."""

    name: str
    rejoin: str = ""
    number: str = ""


class GiveNumber(Request[None], name="student.number"):
    """For a student who joined before the teacher asked for it."""

    number: str


class SignOut(Request[None], name="student.sign_out"):
    """Free a shared device. The place stays, to be taken up with a rejoin code."""


class Rename(Request[None], name="student.rename"):
    """A game that is under way keeps the old name."""

    student: str
    name: str
    number: str | None = None


class NewRejoinCode(Request[None], name="student.new_code"):
    """The old one stops working."""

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
    """Pair everyone who is here and is in no game. A round that is on keeps its length of game."""

    short: bool
    with_teacher: bool = False


class EndRound(Request[None], name="round.end"):
    """The results stay, and the tables go."""
