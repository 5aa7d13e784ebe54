"""The shapes that draw a board: checkers, dice, moves on offer and refusals."""

from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from acey_widgets.display.plates import Plate
from acey_widgets.engine.terms import Side


class Arrow(NamedTuple):
    """A place is "1" to "24" in the side's own numbering, "bar", "waiting" or "off"."""

    side: Side
    source: str
    target: str


class SidePlace(NamedTuple):
    side: Side
    place: str


class PaintedArrow(NamedTuple):
    side: Side
    source: str
    target: str
    color: str | None
    weight: float
    label: Plate | None


class MarkedPlace(NamedTuple):
    """`note` says for a screen reader all that is on the place."""

    side: Side
    place: str
    fill: str | None
    label: Plate | None
    note: str


class Marks(TypedDict, total=False):
    """`words` say all but the caption for a screen reader."""

    arrows: list[Arrow | PaintedArrow]
    highlights: list[SidePlace]
    places: list[MarkedPlace]
    caption: str
    words: str


class Die(NamedTuple):
    side: Side
    face: int
    status: Literal["left", "used", "lost"]


class ChainStage(TypedDict):
    """The rolls that earned the latest one are all in one stage, which is "earlier"."""

    label: str
    status: Literal["earlier", "done", "current", "coming", "cut", "forfeited"]


class Scene(TypedDict):
    """What is to be seen at one moment. `side` is whose numbering is in use, `turn` who plays."""

    side: Side
    turn: Side
    position: dict[Side, dict[str, int]]
    pips: dict[Side, int]
    dice: list[Die]
    chain: list[ChainStage]


class Refusal(TypedDict):
    """Why not, with the checkers and dice to blame, and the readings of an ambiguous move."""

    reason: str
    text: str
    places: list[SidePlace]
    dice: list[int]
    choices: NotRequired[list[str]]


class RefusalForm(NamedTuple):
    reason: str
    text: str


class Offers(TypedDict):
    """Every route and every refusal, packed by views/offers.py."""

    routes: list[str]
    pick: str
    drop: dict[str, str]
    theirs: int
    forms: list[RefusalForm]
    refusals: list[str]


class DoubleOffer(TypedDict):
    number: int
    moves: int
    loses: bool
    note: str


class Wording(NamedTuple):
    notation: str
    words: str


class LogEntry(NamedTuple):
    """It is in `side`'s numbering. `turned` is in the opponent's, where that differs."""

    side: str
    notation: str
    words: str
    turned: Wording | None


class LogPage(TypedDict):
    """`first` is the first entry's place in the history."""

    first: int
    entries: list[LogEntry]


class WhyNot(TypedDict):
    """For each command, why it is not allowed now, or nothing if it is."""

    roll: str | None
    move: str | None
    undo: str | None
    confirm: str | None


AutomaticStep: TypeAlias = Literal["roll", "move", "confirm"]


class PaceView(TypedDict):
    """With `quick`, one click is a move. The browser is to ask for `step` when it has been read."""

    quick: bool
    step: AutomaticStep | None
    race: Literal["offered", "finishing"] | None


class BoardView(Scene):
    """What the mode in force shows.

    `frames` are the moments since the previous snapshot, and `say` tells them. `lost` is why the
    latest roll was cut short. With `bot`, the browser is to ask for a computer player's action.
    """

    phase: Literal["opening", "roll", "move", "name_double", "confirm", "over"]
    rules: str
    names: dict[Side, str]
    status: str
    lost: Refusal | None
    bot: bool
    bots: int
    pace: PaceView | None
    whyNot: WhyNot
    offers: Offers | None
    doubles: list[DoubleOffer]
    last: list[Arrow]
    frames: list[Scene]
    say: str
    log: LogPage
