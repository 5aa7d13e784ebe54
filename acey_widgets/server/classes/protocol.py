"""What the pages of a class are sent. `tools/generate_protocol.py` writes their JS types."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from acey_widgets.server.invitation import Invitation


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
    """`notice` says so if the encoding of its lesson file was guessed."""

    code: str
    notice: str | None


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
    rejoin: str | None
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


class PlayTile(TypedDict):
    students: int
    words: str
    picture: str
    grade: Literal["best", "good", "weaker", "mistake"] | None


class PollView(TypedDict):
    """It has no names. `others` counts the students whose rare plays have no tile."""

    stage: Literal["asking", "answers", "coach"]
    task: str
    picture: str
    answered: int
    plays: list[PlayTile]
    others: int
    reasons: list[str]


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
    """`mistakes` has, for each exercise, how many gave its commonest wrong answer."""

    students: list[StudentRow]
    rules: list[RuleRow]
    mistakes: list[int]
    mistake: Mistake | None
    rounds: list[list[GameRow]]


class TeacherMessage(TypedDict):
    """What does not change comes once on each connection."""

    view: TeacherView
    invitation: NotRequired[Invitation]
    exercises: NotRequired[list[ExerciseColumn]]


class StudentView(TypedDict):
    """What a student's page is to show. With no `name`, the form to join.

    `seat` says which side they play at the `table`, and against whom.
    """

    title: str
    open: bool
    name: str | None
    table: str | None
    seat: str | None
