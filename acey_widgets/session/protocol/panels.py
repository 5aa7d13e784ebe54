"""What each panel is sent. These travel with every move, so anything large is an answer."""

from typing import Literal, NamedTuple, TypeAlias, TypedDict

from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import Arrow

Prose: TypeAlias = list[list[str]]
"""Paragraphs of runs. Every second run is bold."""


class NoData(TypedDict):
    """A panel that only needs to know that it is on show."""


class FrontPage(TypedDict):
    """How a no-code page's board was first set up. The browser keeps its choices under these."""

    rules: str
    seats: str


class SetupView(TypedDict):
    """`restart` offers a staged game over again, with the same dice.

    On a no-code `page`, the form opens by itself while the board is `unbegun`.
    """

    restart: bool
    page: FrontPage | None
    unbegun: bool


class MatchScore(NamedTuple):
    target: int
    white: int
    black: int


class Resignation(NamedTuple):
    side: Side
    warning: str


class NextGame(TypedDict):
    """`asked` is whether this viewer has, and `note` says who waits for whom."""

    label: str
    asked: bool
    note: str


class MatchView(TypedDict):
    score: MatchScore | None
    resign: list[Resignation]
    next: NextGame | None


class HintOption(TypedDict):
    text: str
    chance: str
    arrows: list[Arrow]


class Hint(TypedDict):
    """`serial` counts the hints asked for, so that a repeated one is spoken again.

    With `undo`, the advice is to take moves back, and there are no options.
    """

    serial: int
    undo: bool
    options: list[HintOption]
    reasons: list[str]
    caveat: str


class CoachView(TypedDict):
    """`stopped` holds the tutor's reasons for stopping the turn."""

    hint: Hint | None
    stopped: list[str] | None


class ReviewView(TypedDict):
    """`subject` names the game that a review would be of."""

    subject: str


class Verdict(TypedDict):
    good: bool
    text: list[str]


class RetryView(TypedDict):
    task: str
    verdict: Verdict | None


class RecordPatch(TypedDict):
    """Replaces the lines from `first` on, and follows the patch with the last `serial`.

    Without `lines` the change was large, and the browser asks for the whole record.
    """

    serial: int
    first: int
    lines: list[str] | None


class Storage(TypedDict):
    """How the browser is to store the game on show.

    `open` holds the keys of the games that the board can still go back to. A game `aside` is
    forgotten once it is not among them. An `unused` board offers a stored game of its `kind`.
    """

    key: str
    open: list[str]
    aside: bool
    keep: bool
    kind: str
    unused: bool
    rules: str


class RecordView(RecordPatch):
    storage: Storage | None


class SketchView(TypedDict):
    caption: str


class SeatingView(TypedDict):
    computer: str


class ToolsView(TypedDict):
    replay: bool
    editor: bool
    handDice: bool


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
    variants: list[str]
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


class Bookmark(TypedDict):
    """Stored in the browser as it is, under the format's version, so change neither alone.

    `page` is shown over the `exercise`. `missed` and `again` are those of `QuizScore`.
    """

    track: str | None
    variant: str | None
    exercise: str
    page: str | None
    missed: list[str]
    again: list[str]


class CourseView(TypedDict):
    """`key` names the course's bookmark, and `marks` stand for its solved exercises.

    Nothing is `chosen` while the tracks are on show.
    """

    key: str
    bookmark: Bookmark | None
    marks: list[str]
    count: int
    chosen: bool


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
    """Whether the exercise on show is one of practice, and its rule if it has just mastered it."""

    open: bool
    mastered: str | None


class Panels(TypedDict, total=False):
    """The panels on show."""

    setup: SetupView
    match: MatchView
    coach: CoachView
    review: ReviewView
    retry: RetryView
    odds: NoData
    lesson: LessonView
    course: CourseView
    page: PageView
    practice: PracticeView
    replay: ReplayView
    branch: NoData
    record: RecordView
    seating: SeatingView
    tools: ToolsView
    editor: EditorView
    sketch: SketchView
    compare: CompareView
