"""What the lobby and a shared table may be asked, and what they send.

`tools/generate_protocol.py` writes their JS types.
"""

from typing import NamedTuple, TypedDict

from acey_widgets.engine.terms import Side
from acey_widgets.server.invitation import Invitation
from acey_widgets.session.panels.setup import SetupForm
from acey_widgets.session.protocol.reading import Request
from acey_widgets.session.rule_questions import RulesForm


class ListedTable(NamedTuple):
    code: str
    white: str
    black: str


class Lobby(TypedDict):
    """The form that invites, and the tables at which the visitor has a seat."""

    form: SetupForm
    tables: list[ListedTable]


class TableStatus(TypedDict):
    """It travels beside the snapshot: a new revision for each watcher would make clicks stale.

    `wait` is the seconds until a player may go on without the other, who is away.
    """

    side: Side | None
    free: Side | None
    away: list[Side]
    wait: int | None
    watchers: int
    wantsHints: list[Side]
    allowsHints: bool
    mayInvite: bool
    mayClose: bool
    about: str


class ReadLobby(Request[Lobby], name="lobby.read"): ...


class FindCode(Request[str | None], name="lobby.find"):
    """The answer is the path of the page that the code opens, or None for a progress code."""

    code: str


class ReadRules(Request[RulesForm], name="lobby.rules"):
    """With no `variant`, the server's own rules are the ones chosen."""

    variant: str | None = None
    questions: bool = False


class OpenTable(Request[str], name="lobby.invite"):
    """The answer is the path of the new table's page."""

    name: str
    variant: str
    short: bool = False
    match: int | None = None
    side: Side = Side.WHITE
    hints: bool = False


class TakeSeat(Request[None], name="table.sit"):
    name: str
    hints: bool = False


class WantHints(Request[None], name="table.hints"):
    wanted: bool


class GoOnWithComputer(Request[None], name="table.go_on"):
    """The computer takes the seat of the other player, who has long been away."""


class ClaimGame(Request[None], name="table.claim"):
    """The other player, who has long been away, loses this game."""


class ReadInvitation(Request[Invitation], name="table.invitation"): ...


class CloseTable(Request[None], name="table.close"): ...
