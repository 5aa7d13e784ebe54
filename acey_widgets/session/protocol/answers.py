"""The data that intents are answered with."""

from typing import Literal, NamedTuple, TypedDict

from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import Arrow, SidePlace


class RuleValue(NamedTuple):
    value: bool | str
    sentence: str


class RuleField(TypedDict):
    name: str
    label: str
    values: list[RuleValue]


class SetupForm(TypedDict):
    variant: str
    fields: list[RuleField]
    options: dict[str, bool | str]
    variants: dict[str, dict[str, bool | str]]
    about: dict[str, str]
    levels: list[str]
    players: dict[Side, str]
    names: dict[Side, str]
    short: bool
    match: int | None
    quick: bool


class MasteryRow(NamedTuple):
    sentence: str
    standing: Literal["missed", "learning", "new", "mastered"]
    streak: int


class MasteryTopic(TypedDict):
    id: str
    title: str
    rows: list[MasteryRow]


class Mastery(TypedDict):
    """`toMaster` is the streak of right answers that masters a rule."""

    variant: str
    toMaster: int
    topics: list[MasteryTopic]


class Review(TypedDict):
    subject: str
    side: Side
    summary: str
    chances: list[float]
    marks: list[int]
    worst: list[str]
    retry: bool


class OddsQuestion(NamedTuple):
    id: str
    text: str


class OddsRoll(TypedDict):
    works: bool
    how: str
    arrows: list[Arrow]


class OddsGrid(TypedDict):
    questions: list[OddsQuestion]
    question: str
    side: Side
    summary: str
    blots: list[SidePlace]
    rolls: list[OddsRoll]


class AuditTable(TypedDict):
    caption: str
    columns: list[str]
    rows: list[list[str | int]]
    summary: str


class MapRow(NamedTuple):
    number: int
    title: str
    variant: str
    solved: bool


class Demo(TypedDict):
    label: str
    topic: str
    variant: str


class MapTopic(TypedDict):
    title: str
    lessons: list[MapRow]
    demos: list[Demo]


class CourseMap(TypedDict):
    """`track` is the title of the track, if the course is one. `open` is an exercise's number."""

    track: str | None
    title: str
    """That of the lesson file, or nothing."""
    topics: list[MapTopic]
    open: int
    code: str


class ProgressMarks(TypedDict):
    marks: list[str]
