"""How a feature plugs into a board. Each panel here has a twin in js/src/panels/."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from acey_widgets.display.scene import Json
from acey_widgets.engine.events import Event

if TYPE_CHECKING:
    from acey_widgets.widgets.board import Board

T = TypeVar("T")


class Refused(ValueError):
    """Turns an intent down. The board shows the sentence, and the game is unchanged."""


class Message:
    """An intent from the browser. Nothing in it is trusted."""

    def __init__(self, content: Mapping[str, Any]) -> None:
        self._content = content

    def get(self, name: str, kind: type[T]) -> T:
        """A field that must be there, and be exactly a `kind`."""
        value = self._content.get(name)
        if type(value) is not kind:
            raise Refused(f"The board sent a request without a valid {name!r}, so nothing changed.")
        return value

    def optional(self, name: str, kind: type[T]) -> T | None:
        """A field that may be missing."""
        return None if self._content.get(name) is None else self.get(name, kind)


class Panel:
    """A part of a board with its own state and intents.

    The intent "<name>.<verb>" calls `on_<verb>(message)`, and what that returns is the reply's
    `data`. A `ValueError` is shown as a refusal. Whatever the handler did to the game is then
    undone. The board publishes one fresh snapshot afterwards.
    """

    name: ClassVar[str]
    queries: ClassVar[frozenset[str]] = frozenset()
    """Verbs that change nothing. They are answered at any revision, and publish no snapshot."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def view(self) -> Json | None:
        """What the twin draws. It travels with every move, so keep it small. None hides it."""
        return {}

    def guard(self, intent: str, message: Message) -> None:
        """Called before any panel's intent is handled. Raise `Refused` to stop it."""

    def game_changed(self, events: tuple[Event, ...]) -> None:
        """Called after each change to the game, from the browser or from Python."""

    def game_replaced(self) -> None:
        """Called when the board has been given another game."""

    def amend(self, snapshot: Json) -> None:
        """Change a snapshot before it is published: its "status", "can" or "bot", say."""
