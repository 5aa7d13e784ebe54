"""Playing a friend anywhere: inviting, the table's page, and the way back to one's tables."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from jupyter_server.auth.decorator import allow_unauthenticated

from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.codes import tidy
from acey_widgets.server.limits import Allowance, read_name
from acey_widgets.server.page import Page
from acey_widgets.server.site import Site
from acey_widgets.server.table_board import TableBoard, boards_at
from acey_widgets.server.tables import SharedTable
from acey_widgets.session import boards
from acey_widgets.session.panels.setup import SetupPanel, game_from
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.reading import read_intent
from acey_widgets.session.table import Table
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


class TablePage(Page):
    """It is the same for any code, so it tells a guesser nothing. The channel looks the code up."""

    @allow_unauthenticated
    def get(self, code: str) -> None:
        self.show("page", msg("Acey-Deucey with a friend"), {"code": tidy(code)})


class Lobby(Channel):
    """It answers {"do": "read" | "invite" | "find"}."""

    def __init__(self, site: Site) -> None:
        super().__init__()
        self._site = site
        self.new_tables = Allowance(site.limits.new_tables_per_address)
        viewer = boards.viewer_of(Game())
        self._form = SetupPanel(viewer).on_form(intents.ReadSetupForm())
        viewer.close()

    def join(self, link: Link) -> None:
        super().join(link)
        link.send({"ready": True})

    def receive(self, link: Link, message: Mapping[str, object]) -> Mapping[str, object] | None:
        site, visitor = self._site, link.visitor
        match message.get("do"):
            case "read":
                return {"form": self._form, "tables": site.tables.listed_for(visitor.id)}
            case "invite":
                return {"path": site.code_pages["table"](self._invite(visitor, message).code)}
            case "find":
                code, kind = site.codes.look_up(str(message.get("code")), visitor)
                return {"path": site.code_pages[kind](code)}
        return super().receive(link, message)

    def _invite(self, visitor: Visitor, message: Mapping[str, object]) -> SharedTable:
        tables, limits = self._site.tables, self._site.limits
        if tables.count_hosted_by(visitor.id) >= limits.tables_per_visitor:
            raise Refused(
                msg(
                    "You have {most} tables open, which is the limit. Open one of them, and close "
                    "it from its menu.",
                    most=limits.tables_per_visitor,
                )
            )
        if not self.new_tables.has_room(visitor.address):
            raise Refused(msg("Too many tables were opened from your network. Wait a few minutes."))
        side = Side.BLACK if message.get("side") == "black" else Side.WHITE
        names = {side.value: read_name(message.get("name"), limits)}
        wish = read_intent({**message, "intent": "setup.start", "players": {}, "names": names})
        assert isinstance(wish, intents.StartGame)
        game = game_from(wish)
        shared = tables.open(
            Table(game), {side: visitor.id}, host=visitor.id, by_owner=visitor.is_owner
        )
        self.new_tables.spend(visitor.address)
        if message.get("hints") is True:
            shared.wants_hints.add(side)
            shared.save()
        return shared


def install(site: Site) -> None:
    """Add these to a site."""

    def table_board(visitor: Visitor, code: str) -> Channel:
        # Those who have a seat come back to it however many wrong codes others have tried.
        seated = code in site.tables.codes_of(visitor.id)
        if not seated:
            code, _ = site.codes.look_up(code, visitor, "table")
        if (shared := site.tables.get(code)) is None:
            raise Refused(msg("This table has been closed."))
        watching = sum(len(each.links) for each in boards_at(shared) if each.side is None)
        if watching >= site.limits.watchers and not (seated or visitor.is_owner):
            raise Refused(
                msg("This table has its limit of {most} watchers.", most=site.limits.watchers)
            )
        make = partial(TableBoard, site, shared, visitor.id)
        return site.boards.get(visitor.id, f"table:{code}", make)

    lobby = Lobby(site)
    site.channels |= {"table": table_board, "lobby": lambda visitor, rest: lobby}
    site.routes[r"table/([^/]{1,40})"] = TablePage
    site.code_pages["table"] = lambda code: f"table/{code}"
    site.sweeps.append(lobby.new_tables.sweep)
