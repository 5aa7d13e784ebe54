"""Downloading, opening and resuming games, and saving the picture."""

from __future__ import annotations

import binascii
import hashlib
import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from acey_widgets.analysis.bots import players
from acey_widgets.display.record_copy import RecordCopy
from acey_widgets.display.scene import Json
from acey_widgets.display.svg import diagram
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.widgets.overlay import Overlay
from acey_widgets.widgets.panel import Message, Panel, Refused
from acey_widgets.widgets.setup_panel import HUMAN

if TYPE_CHECKING:
    from acey_widgets.widgets.board import Board

SLIDE_WIDTH = 1120


class RecordPanel(Panel):
    """Keeps the browser's copy of the record up to date, so that it outlives the kernel.

    Args:
        demonstrated: gives the game of a demonstration, which the browser does not store.
    """

    name = "record"
    queries = frozenset({"text", "picture"})

    def __init__(self, board: Board, demonstrated: Callable[[], Game] | None = None) -> None:
        super().__init__(board)
        self._demonstrated = demonstrated
        self._copy = RecordCopy()
        self._keys: WeakKeyDictionary[Game, str] = WeakKeyDictionary()
        self._changed = self._used = False
        # Running the same cell again gives the same kind, and so the offer to resume.
        self._kind = kind_of(board.game, self._seats())

    def view(self) -> Json | None:
        return self._copy.update(self._demonstrated()) if self._demonstrated else self._kept()

    def _kept(self) -> Json:
        game = self.board.game
        key = self._keys.setdefault(game, secrets.token_hex(8))
        return self._copy.update(game) | {
            "key": key,
            "aside": False,
            "open": [key],
            "kind": self._kind,
            "rules": str(game.rules),
            "seats": self._seats(),
            "keep": self._changed and game.action_count > 0 and game.winner is None,
            "unused": not self._used,
        }

    def guard(self, intent: str, message: Message) -> None:
        self._used = self._used or intent != "game.bot"

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self._changed = True

    def game_replaced(self) -> None:
        self._changed = True

    def on_text(self, message: Message) -> Json:
        return self._copy.whole()

    def on_picture(self, message: Message) -> str:
        board = self.board
        overlays = (each for each in board._session.panels if isinstance(each, Overlay))
        shown = next((each.shown for each in overlays if each.shown), None)
        return diagram(
            shown or board.game,
            side=board.snapshot["side"],
            arrows=board.arrows,
            highlights=board.highlights,
            caption=board.caption,
            flipped=board.flipped,
            numbers=board.show_numbers,
            width=SLIDE_WIDTH,
        )

    def on_open(self, message: Message) -> None:
        """Open a file. It comes as bytes in base 64, since only the reader knows its encoding."""
        encoded = message.get("file", str)
        try:
            data = binascii.a2b_base64(encoded, strict_mode=True)
        except ValueError:
            raise Refused("The file did not arrive whole, so nothing changed.") from None
        self._take(_read(data, "That file cannot be opened"), {})

    def on_resume(self, message: Message) -> None:
        game = _read(message.get("text", str), "That game cannot be resumed")
        seats = Message(message.get("seats", dict))
        chosen = {side: seats.optional(side, str) for side in Side}
        if not set(chosen.values()) <= {None, HUMAN, *players.LEVELS}:
            raise Refused("That game has an unknown player, so nothing changed.")
        self._take(game, {side: seat for side, seat in chosen.items() if seat})

    def _take(self, game: Game, seats: dict[str, str]) -> None:
        self.board.game = game
        for side, seat in seats.items():
            setattr(self.board, side, seat)

    def _seats(self) -> dict[str, str | None]:
        """Who plays each side, or None for a player from Python, which cannot be stored."""
        seats = {side.value: getattr(self.board, side) for side in Side}
        return {k: v.strip().lower() if isinstance(v, str) else None for k, v in seats.items()}


def kind_of(game: Game, more: object) -> str:
    """A short name for how a game was set up. A stored game is offered where this is the same."""
    setting = repr((game.start.rules, game.start.position, game.start.turn, more))
    return hashlib.sha256(setting.encode()).hexdigest()[:8]


def _read(record: str | bytes, failure: str) -> Game:
    try:
        return Game.loads(record)
    except ValueError as error:
        raise Refused(f"{failure}, and your game is unchanged. {error}") from error
