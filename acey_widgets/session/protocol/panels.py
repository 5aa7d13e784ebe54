"""What the modes' own panels are sent. It travels with every move, so keep it small."""

from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.sheets import Block, Button
from acey_widgets.text.formulas import Formula

Prose: TypeAlias = list[list[str | list[str | Formula]]]
"""Paragraphs of runs. Every second run is bold."""


class NoData(TypedDict):
    """A panel that only needs to know that it is on show."""


class ReviewingView(TypedDict):
    """One step of a review or of a retry. `tone` is that of a verdict.

    It is `still` where no checker can be moved.
    """

    words: list[Block]
    buttons: list[Button]
    tone: NotRequired[Literal["right", "miss"]]
    still: NotRequired[bool]


class RecordPatch(TypedDict):
    """Replaces the lines from `first` on, and follows the patch with the last `serial`.

    Without `lines` the change was large, and the browser asks for the whole record.
    """

    serial: int
    first: int
    lines: list[str] | None


class SketchView(TypedDict):
    caption: str


class SeatingView(TypedDict):
    computer: str


class ReplayView(TypedDict):
    step: int
    last: int
    caption: str
    playing: bool


class EditorView(TypedDict):
    position: str
    side: Side
    dice: str
    variant: str
    variants: dict[str, str]
    problem: str | None


class CompareView(TypedDict):
    rules: str
    heading: str
    text: str
    parted: bool


class Feedback(TypedDict):
    tone: Literal["right", "miss", "note"]
    text: Prose


class AnswerChoice(NamedTuple):
    text: str
    verdict: Literal["right", "wrong"] | None


class MoveToTry(NamedTuple):
    source: str
    target: str
    reason: str


class ExerciseView(TypedDict):
    """The open exercise. It holds no answer that the learner has not yet given or been shown.

    `language` is that of a teacher's own words, if the lesson states it.
    """

    id: str
    answeredBy: Literal["moving", "pointing", "choosing", "trying", "typing", "reading"]
    wholeGame: bool
    language: str | None
    title: str
    rules: str
    text: Prose
    task: Prose
    status: Literal["trying", "found", "missed", "shown", "solved"]
    moved: bool
    feedback: Feedback | None
    tally: Prose
    hints: list[Prose]
    hintsLeft: int
    choices: list[AnswerChoice]
    refused: MoveToTry | None
    step: int
    """How many of a demo's steps have been shown."""
    lastStep: int


class PlaceInCourse(TypedDict):
    """`steps` has a 1 for each solved exercise of the topic, or of a short track.

    `place` is the index among those. `onward` is the label of Next, if it leads anywhere.
    """

    index: int
    count: int
    topic: str
    place: int
    steps: str
    onward: str | None


class LessonView(ExerciseView, PlaceInCourse):
    """`answers` counts answers, so that a repeated one is spoken again."""

    answers: int
    entryCount: bool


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


class PageOfHost(TypedDict):
    """A page that a no-code host may have, and the variant that it is wanted for."""

    page: str
    variant: str


class PageButton(TypedDict):
    """`pressed` is None unless it is a switch. A host that has the `page` goes there instead."""

    id: str
    label: str
    about: str
    pressed: bool | None
    page: PageOfHost | None


class PageView(TypedDict):
    """Words and buttons that stand in the board's place."""

    id: str
    title: str
    text: Prose
    buttons: list[PageButton]


class PracticeView(TypedDict):
    """In practice: the label of the way out, and the exercise's rule if it has just mastered it."""

    leave: str | None
    mastered: str | None


class Panels(TypedDict, total=False):
    """The panels on show: these, which belong to modes, and each `Panel` under its name."""

    reviewing: ReviewingView
    lesson: LessonView
    page: PageView
    practice: PracticeView
    replay: ReplayView
    branch: NoData
    seating: SeatingView
    editor: EditorView
    sketch: SketchView
    compare: CompareView
