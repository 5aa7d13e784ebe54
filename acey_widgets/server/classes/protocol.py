"""What the pages of a class are sent. `tools/generate_protocol.py` writes their JS types."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from acey_widgets.server.invitation import Invitation
from acey_widgets.session.question import Grade


class Named(NamedTuple):
    id: str
    title: str


class ClassSummary(TypedDict):
    title: str
    code: str
    open: bool
    students: int


class ClassList(TypedDict):
    """The teacher's classes, and what a new one can be set."""

    classes: list[ClassSummary]
    tracks: list[Named]
    topics: list[Named]


class NewClass(TypedDict):
    code: str


class DraftView(TypedDict):
    """A lesson file's text, and what checking it found. With no faults, "trial:KEY" is its board.

    `notice` says so if its encoding was guessed.
    """

    key: str
    text: str
    faults: list[str]
    notes: list[str]
    notice: str | None


class Choice(NamedTuple):
    id: str
    title: str
    topic: str
    is_set: bool


class ExerciseChoices(TypedDict):
    """What a class could be set. `text` is its lesson file, if that is what it has."""

    tracks: list[Named]
    topics: list[Named]
    exercises: list[Choice]
    text: str | None


class Cell(NamedTuple):
    solved: bool
    tries: int
    refused: int
    hints: int
    shown: int


class StudentRow(TypedDict):
    """`at` is the index of the open exercise. A cell is null until the exercise is touched."""

    id: str
    name: str
    here: bool
    at: int | None
    stuck: str | None
    rejoin: str
    number: str
    answered: bool
    cells: list[Cell | None]


class ExerciseColumn(TypedDict):
    """`askable` says that it has a position and a roll to put to the class."""

    title: str
    topic: str
    askable: bool


class RuleRow(NamedTuple):
    text: str
    students: int
    times: int


class Mistake(TypedDict):
    """The commonest wrong answer to the exercise with this index. `picture` is SVG."""

    exercise: int
    students: int
    task: str
    words: str
    picture: str


class PlayRow(TypedDict):
    students: int
    words: str
    grade: Grade | None


class PollView(TypedDict):
    """It has no names. `others` counts the students whose rare plays are not listed.

    With `hasGoal`, an exercise's goal judges the answers in the coach's place. Once they are
    judged, the first of the `plays` is the one that the `reasons` are for.
    """

    stage: Literal["asking", "answers", "coach"]
    task: str
    hasGoal: bool
    picture: str
    answered: int
    thinking: int
    away: int
    plays: list[PlayRow]
    others: int
    reasons: list[str]


class Standing(NamedTuple):
    name: str
    games: int
    wins: int


class GameRow(NamedTuple):
    white: str
    black: str
    result: str


class ProjectorView(TypedDict):
    """All that the room may see, which is never a name. `games` is how many are over, of all."""

    title: str
    code: str
    open: bool
    here: int
    poll: PollView | None
    games: list[int] | None


class TeacherView(ProjectorView):
    """`mistakes` has, for each exercise, how many gave its commonest wrong answer.

    `free` counts those who could be paired. `ownTable` is where the teacher has a game to finish.
    """

    locked: bool
    asksNumber: bool
    free: int
    ownTable: str | None
    standings: list[Standing]
    students: list[StudentRow]
    rules: list[RuleRow]
    mistakes: list[int]
    mistake: Mistake | None
    rounds: list[list[GameRow]]


class TeacherMessage(TypedDict):
    """What seldom changes comes at first, and when it has changed."""

    view: TeacherView
    invitation: NotRequired[Invitation]
    addresses: NotRequired[list[str]]
    exercises: NotRequired[list[ExerciseColumn]]


class StudentView(TypedDict):
    """What a student's page is to show. With no `name`, the form to join.

    `seat` says which side they play at the `table`, and against whom. With `asksNumber`, they have
    yet to give their student number.
    """

    title: str
    open: bool
    name: str | None
    rejoin: str | None
    asksNumber: bool
    table: str | None
    seat: str | None
