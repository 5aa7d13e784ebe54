"""Asking who plays which side, before the computer touches a game that does not say."""

from __future__ import annotations

from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.still import Picture, Still
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.table import Seat, Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.scene import scene
from acey_widgets.text.messages import msg


class Seating(Still):
    """`computer` is the side that the board's computer player has had so far."""

    def __init__(self, viewer: Viewer, table: Table, computer: Side) -> None:
        super().__init__(viewer, table)
        self._seat = table.seats[computer]
        self._name = table.names[computer]

    @property
    def why_not_here(self) -> str:
        return msg("First choose which side you play.")

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset()  # a stored copy would name players that nobody has chosen

    def why_not_leave(self) -> str | None:
        return self.why_not_here

    def picture(self) -> Picture:
        status = msg("Which side is yours?")
        if turn := self.state.turn:
            status = msg("{side} is to play. Which side is yours?", side=turn.noun)
        return Picture(scene(self.state), status)

    def own_panels(self) -> Panels:
        return {"seating": {"computer": self._name}}

    def on_choose(self, intent: intents.SeatComputer) -> None:
        self.viewer.leave()
        self.viewer.seat({side: self._seat if side is intent.side else Seat() for side in Side})
