"""What the browser may ask of a mode, with the type of each answer. A panel declares its own."""

from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import LogPage
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.protocol.sheets import Block


class Check(Intent[None], name="mode.check", query=True):
    """Asks for nothing. Like any message from a view that is behind, it brings the snapshot."""

    refused: str | None = None
    """The reason, if the browser has just refused a move by itself."""


class Leave(Intent[None], name="mode.leave"):
    """Go back to the mode below."""


class ReadLog(Intent[LogPage], name="game.log", query=True):
    before: int


class Roll(Intent[None], name="game.roll"):
    dice: str | None = None


class Move(Intent[None], name="game.move"):
    """Move one checker from `source`, by each of `dice` in turn."""

    source: str
    dice: list[int]


class PlayTyped(Intent[None], name="game.play"):
    text: str


class NameDouble(Intent[None], name="game.name"):
    number: int


class Undo(Intent[None], name="game.undo"): ...


class Confirm(Intent[None], name="game.confirm"): ...


class LetComputerAct(Intent[None], name="game.bot", automatic=True):
    """One action. The browser asks when it has shown the last one."""


class TakeAutomaticStep(Intent[None], name="game.auto", automatic=True):
    """The same for the viewer's own side: a roll, a forced move, or the end of the turn."""


class FinishRace(Intent[None], name="game.finish", query=True):
    """Let a race play itself, or stop it. The board is moving, so any revision will do."""

    on: bool


class ShowReview(Intent[None], name="review.show"):
    """By default, of the viewer's own side."""

    side: Side | None = None


class ShowChoice(Intent[None], name="review.go"):
    number: int


class ReadReviewSummary(Intent[list[Block]], name="review.summary", query=True): ...


class RetryChoice(Intent[None], name="review.retry"):
    """Set up the choice that the review shows."""


class LeaveForNextChoice(Intent[None], name="review.next"): ...


class RetryAgain(Intent[None], name="review.again"):
    """Set the choice that is being retried up again."""


class OpenSketch(Intent[None], name="sketch.open"): ...


class Sketch(Intent[None], name="sketch.mark"):
    """A tap on a spot, or a drag from `start`. A spot is White's number, or like "black-bar"."""

    spot: str
    start: str | None = None


class CaptionSketch(Intent[None], name="sketch.caption"):
    text: str


class ClearSketch(Intent[None], name="sketch.clear"): ...


class SeatComputer(Intent[None], name="seating.choose"):
    """With no side, two people play."""

    side: Side | None = None


class Seek(Intent[None], name="replay.seek"):
    step: int
    playing: bool = False


class SeekTurn(Intent[None], name="replay.turn"):
    forward: bool


class PlayOn(Intent[None], name="replay.branch"): ...


class CarryChecker(Intent[None], name="editor.move"):
    """Carry the checker at `source` anywhere, whoever's it is. `side` names the places."""

    side: Side
    source: str
    target: str


class BearOffWaiting(Intent[None], name="editor.finish"):
    side: Side


class SetDraft(Intent[None], name="editor.set"):
    position: str | None = None
    side: str | None = None
    dice: str | None = None
    variant: str | None = None


class PlayDraft(Intent[None], name="editor.play"): ...


class ReadDraftAsLesson(Intent[str], name="editor.lesson", query=True): ...


class RestartComparison(Intent[None], name="compare.restart"): ...


class Point(Intent[None], name="lesson.point"):
    side: Side
    place: str


class Choose(Intent[None], name="lesson.choose"):
    index: int


class TryMove(Intent[None], name="lesson.try"):
    source: str
    target: str | None = None


class WriteNumber(Intent[None], name="lesson.write"):
    text: str


class AskLessonHint(Intent[None], name="lesson.hint"): ...


class ShowSolution(Intent[None], name="lesson.show"): ...


class RetryExercise(Intent[None], name="lesson.retry"): ...


class GoOnward(Intent[None], name="lesson.next"): ...


class ChooseTrack(Intent[None], name="lesson.tracks"): ...


class PickOnPage(Intent[None], name="page.pick"):
    button: str


class OpenPractice(Intent[None], name="practice.open"):
    """Practise one topic, or by default whatever is due."""

    topic: str | None = None
