"""Panels that show something else in the game's place for a while, and leave the game alone."""

from __future__ import annotations

from typing import ClassVar

from acey_widgets.display.scene import Json
from acey_widgets.engine.state import State
from acey_widgets.widgets.panel import Message, Panel, Refused

_STAYING = ("record",)


class Overlay(Panel):
    """While `shown` is set, nobody plays, and other panels step aside. List it after them."""

    why_not_play: ClassVar[str]

    @property
    def shown(self) -> State | None:
        """What is on the board instead of the game, if anything."""
        raise NotImplementedError

    def picture(self) -> Json:
        """The parts of a snapshot that draw `shown`."""
        raise NotImplementedError

    def guard(self, intent: str, message: Message) -> None:
        if self.shown and intent.partition(".")[0] not in (self.name, *_STAYING):
            raise Refused(self.why_not_play)

    def amend(self, snapshot: Json) -> None:
        if self.shown is None:
            return
        panels = snapshot["panels"]
        snapshot |= {"lost": None, "last": [], **self.picture()}
        snapshot |= {
            # To a view each picture is another game, so that it jumps there with no backlog.
            "game": -snapshot["revision"],
            "can": dict.fromkeys(snapshot["can"], self.why_not_play),
            "offers": None,
            "doubles": [],
            "frames": [],
            "bot": False,
            "bots": 0,
            "panels": {name: panels[name] for name in (self.name, *_STAYING) if name in panels},
        }
