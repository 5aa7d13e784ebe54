"""The ways to other people: inviting a friend, typing a code, and going back to one's tables."""

from __future__ import annotations

from contextlib import suppress
from functools import cache

from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.lessons import Progress
from acey_widgets.server import codes, protocol
from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.names import read_name
from acey_widgets.server.site import Site
from acey_widgets.session import boards
from acey_widgets.session.panels.setup import (
    ReadSetupForm,
    SetupForm,
    SetupPanel,
    StartGame,
    game_from,
)
from acey_widgets.session.rule_questions import RulesForm, rules_form
from acey_widgets.session.table import Table
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_SURELY_PROGRESS = codes.LENGTH + 3


class LobbyChannel(Channel):
    """It keeps nothing, so each page has its own."""

    def __init__(self, site: Site) -> None:
        super().__init__()
        self._site = site

    def join(self, link: Link) -> None:
        super().join(link)
        link.send({"ready": True})

    def on_read(self, intent: protocol.ReadLobby, visitor: Visitor) -> protocol.Lobby:
        form = _blank_form(self._site.settings.rules)
        return {"form": form, "tables": self._site.tables.listed_for(visitor.id)}

    def on_rules(self, intent: protocol.ReadRules, visitor: Visitor) -> RulesForm:
        rules = as_rules(intent.variant or self._site.settings.rules)
        return rules_form(rules, visitor.language, with_questions=intent.questions)

    def on_find(self, intent: protocol.FindCode, visitor: Visitor) -> str | None:
        """A code that is far longer than a table's is refused as a mistyped progress code."""
        if sum(map(str.isalnum, intent.code)) >= _SURELY_PROGRESS:
            Progress.from_code(intent.code)
            return None
        try:
            return self._site.path_for(intent.code, visitor)
        except Refused:
            with suppress(Refused):
                Progress.from_code(intent.code)
                return None
            raise

    def on_invite(self, intent: protocol.OpenTable, visitor: Visitor) -> str:
        tables, limits, rate = self._site.tables, self._site.limits, self._site.new_table_rate
        if tables.count_hosted_by(visitor.id) >= limits.tables_per_visitor:
            raise Refused(
                msg(
                    "You have {most} tables open, which is the limit. Open one of them, and close "
                    "it from its menu.",
                    most=limits.tables_per_visitor,
                )
            )
        if not rate.has_room(visitor.address):
            raise Refused(msg("Too many tables were opened from your network. Wait a few minutes."))
        names = {intent.side: read_name(intent.name, limits)}
        game = game_from(StartGame(intent.variant, {}, names, intent.short, intent.match))
        players = {intent.side: visitor.id}
        shared = tables.open(Table(game), players, host=visitor.id, by_owner=visitor.is_owner)
        rate.spend(visitor.address)
        if intent.hints:
            shared.wants_hints.add(intent.side)
            shared.save()
        return f"table/{shared.code}"


@cache
def _blank_form(rules: Rules) -> SetupForm:
    viewer = boards.viewer_of(Game(rules))
    form = SetupPanel(viewer).on_form(ReadSetupForm())
    viewer.close()
    return form
