"""Everything that the browser may ask for, with its fields and the type of its answer."""

from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol import answers
from acey_widgets.session.protocol.board import LogPage
from acey_widgets.session.protocol.panels import RecordPatch
from acey_widgets.session.protocol.reading import Intent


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


class LetComputerAct(Intent[None], name="game.bot"):
    """One action. The browser asks when it has shown the last one."""


class TakeAutomaticStep(Intent[None], name="game.auto"):
    """The same for the viewer's own side: a roll, a forced move, or the end of the turn."""


class FinishRace(Intent[None], name="game.finish", query=True):
    """Let a race play itself, or stop it. The board is moving, so any revision will do."""

    on: bool


class ReadSetupForm(Intent[answers.SetupForm], name="setup.form", query=True): ...


class StartGame(Intent[None], name="setup.start"):
    variant: str
    options: dict[str, bool | str]
    players: dict[Side, str]
    names: dict[Side, str] | None = None
    short: bool = False
    match: int | None = None
    quick: bool | None = None


class StartAgain(Intent[None], name="setup.again"):
    """Start a staged game over, with the same dice."""


class Resign(Intent[None], name="match.resign"):
    side: Side


class AskNextGame(Intent[None], name="match.next"):
    """The next game of a match, or a rematch. It begins when all who play have asked."""


class AskHint(Intent[None], name="coach.hint"): ...


class OverruleTutor(Intent[None], name="coach.play_on"): ...


class ThinkAgain(Intent[None], name="coach.think_again"): ...


class ReadReview(Intent[answers.Review], name="review.show", query=True):
    side: Side | None = None


class Retry(Intent[None], name="review.retry"):
    """Set up one of the worst choices of the latest review or, with no number, the same again."""

    number: int | None = None


class ReadOdds(Intent[answers.OddsGrid], name="odds.grid", query=True):
    """Answer the question with this id or, if it no longer fits, the first that does."""

    question: str | None = None


class ReadRecord(Intent[RecordPatch], name="record.text", query=True): ...


class ReadPicture(Intent[str], name="record.picture", query=True):
    """The arrows and highlights are those that the browser draws by itself, such as a hint's."""

    arrows: list[list[str]] | None = None
    highlights: list[list[str]] | None = None


class ReadReplayPage(Intent[str], name="record.page", query=True): ...


class OpenSketch(Intent[None], name="sketch.open"): ...


class Sketch(Intent[None], name="sketch.mark"):
    """A tap on a spot, or a drag from `start`. A spot is White's number, or like "black-bar"."""

    spot: str
    start: str | None = None


class CaptionSketch(Intent[None], name="sketch.caption"):
    text: str


class ClearSketch(Intent[None], name="sketch.clear"): ...


class OpenFile(Intent[str | None], name="record.open"):
    """The file comes as bytes in base 64. The answer says so if its encoding was guessed."""

    file: str


class Resume(Intent[None], name="record.resume"):
    text: str
    seats: dict[Side, str | None]


class SeatComputer(Intent[None], name="seating.choose"):
    """With no side, two people play."""

    side: Side | None = None


class ReadAudit(Intent[answers.AuditTable], name="tools.audit", query=True):
    """This game's rolls by side or, with `fresh`, many new ones from the same dice."""

    fresh: bool = False


class OpenReplay(Intent[None], name="replay.open"): ...


class Seek(Intent[None], name="replay.seek"):
    step: int
    playing: bool = False


class SeekTurn(Intent[None], name="replay.turn"):
    forward: bool


class PlayOn(Intent[None], name="replay.branch"): ...


class OpenEditor(Intent[None], name="editor.open"): ...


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


class TurnPage(Intent[None], name="lesson.turn"):
    """A step on or back in a demo. From its end, or from a page, it goes on in the course."""

    forward: bool


class AskLessonHint(Intent[None], name="lesson.hint"): ...


class ShowSolution(Intent[None], name="lesson.show"): ...


class RetryExercise(Intent[None], name="lesson.retry"): ...


class GoToExercise(Intent[None], name="lesson.go"):
    index: int


class GoOnward(Intent[None], name="lesson.next"): ...


class ReadMap(Intent[answers.CourseMap], name="lesson.map", query=True): ...


class ChooseTrack(Intent[None], name="lesson.tracks"): ...


class WatchDemo(Intent[None], name="lesson.demo"):
    topic: str
    variant: str


class PickOnPage(Intent[None], name="page.pick"):
    button: str


class Reopen(Intent[None], name="lesson.reopen", query=True):
    """The bookmark that the browser has stored."""

    exercise: str
    missed: list[str]
    again: list[str]
    track: str | None = None
    variant: str | None = None
    page: str | None = None


class RestoreProgress(Intent[None], name="lesson.restore", query=True):
    """What the browser has stored. That is right whatever the board has done meanwhile."""

    marks: list[object]


class DropProgress(Intent[None], name="lesson.unsolve", query=True):
    """What another board has forgotten."""

    marks: list[object]


class AddProgressCode(Intent[answers.ProgressMarks], name="lesson.code"):
    code: str


class ForgetProgress(Intent[answers.ProgressMarks], name="lesson.forget"): ...


class OpenPractice(Intent[None], name="practice.open"):
    """Practise one topic, or by default whatever is due."""

    topic: str | None = None


class RestoreHistory(Intent[None], name="practice.history", query=True):
    """Every outcome that the browser has kept."""

    outcomes: list[object]


class ReadMastery(Intent[answers.Mastery], name="practice.mastery", query=True): ...
