"""The two things that Python sends: snapshots and replies."""

from typing import NotRequired, TypedDict

from acey_widgets.lessons.drills.history import Outcome
from acey_widgets.session.protocol.board import BoardView, Marks, Refusal
from acey_widgets.session.protocol.panels import Panels


class Snapshot(BoardView):
    """All that one viewer sees.

    `game` changes when the board jumps to another game or picture. `cause` is the id of the
    intent that led here. `back` labels the way to the mode below, if there is one.
    `onBinder` says that the next visit may be to another address, with empty storage.
    """

    revision: int
    game: int
    cause: str | None
    back: str | None
    marks: Marks
    panels: Panels
    onBinder: bool


class Result(TypedDict):
    """How an intent fared. A `failure` is an exception, which would otherwise show nowhere.

    `outcomes` are for the browser to add to the learner's history.
    """

    ok: bool
    stale: NotRequired[bool]
    refusal: NotRequired[Refusal]
    failure: NotRequired[str]
    data: NotRequired[object]
    outcomes: NotRequired[list[Outcome]]


class Reply(Result):
    """`reply` is the intent's id."""

    reply: str
    revision: int
