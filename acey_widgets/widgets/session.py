"""The conversation with the browser: intents come in, snapshots and replies go out."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from acey_widgets.display.offers import refusal_json
from acey_widgets.display.scene import Json
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove
from acey_widgets.engine.events import Event, Undone
from acey_widgets.engine.game import Game, lock_of
from acey_widgets.widgets.panel import Message, Panel, Refused
from acey_widgets.widgets.table import Table

REMEMBERED_REPLIES = 32
MAX_ID = 64
MAX_FAILURE_TEXT = 600

_log = logging.getLogger("acey_widgets")


class Session:
    """Keeps a table, its panels and every view of them in step."""

    def __init__(self, table: Table, publish: Callable[[list[Event], int], None]) -> None:
        self.table = table
        self.panels: list[Panel] = []
        self.revision = 0
        self.games = 0
        """How many games the table has had, so that views can tell a new game from a move."""
        self.cause: str | None = None
        """The id of the intent being handled."""
        self._publish = publish
        self._news: list[Event] = []
        self._unchanged = table.game.action_count
        self._depth = 0
        self._dirty = False
        self._replies: dict[str, Json] = {}
        self._unsubscribe = table.game.subscribe(self._game_changed)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Publish at most one snapshot for all that a block changes, even if it raises."""
        # The game's own lock: with a second one, a cell and a click could each wait for the other.
        with lock_of(self.table.game):
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if self._dirty and not self._depth:
                    self._flush()

    def refresh(self) -> None:
        """Publish a fresh snapshot, now or at the end of the batch."""
        with self.batch():
            self._dirty = True

    def replace_game(self, game: Game) -> None:
        """Put another game on the table."""
        with self.batch():
            self._unsubscribe()
            self.table.game = game
            self._unsubscribe = game.subscribe(self._game_changed)
            self.games += 1
            self._news, self._unchanged, self._dirty = [], game.action_count, True
            for panel in self.panels:
                panel.game_replaced()

    def close(self) -> None:
        """Stop listening to the game."""
        self._unsubscribe()

    def receive(self, content: Any) -> Json | None:
        """Handle one message and return the reply. A message with no usable id gets none."""
        key = content.get("id") if isinstance(content, dict) else None
        if not isinstance(key, str) or len(key) > MAX_ID:
            return None
        with lock_of(self.table.game):
            # A view asks again when an answer is slow. That must not play the move twice.
            if key not in self._replies:
                self._replies[key] = {"reply": key, **self._answer(key, content)}
                self._replies[key]["revision"] = self.revision
                if len(self._replies) > REMEMBERED_REPLIES:
                    del self._replies[next(iter(self._replies))]
            return self._replies[key]

    def _answer(self, key: str, content: Json) -> Json:
        self.cause, answer = key, None
        try:
            with self.batch():
                try:
                    with self.table.game.atomic():
                        answer = self._dispatch(Message(content))
                except ValueError as error:
                    if answer:  # the intent was carried out, and a listener raised afterwards
                        raise
                    answer = {"ok": False, "refusal": _refusal(error)}
        except Exception as error:
            return {"ok": False, **(answer or {}), "failure": failure_text(error)}
        finally:
            self.cause = None
        return answer

    def _dispatch(self, message: Message) -> Json:
        intent = message.get("intent", str)
        name, _, verb = intent.partition(".")
        panel = next((each for each in self.panels if each.name == name), None)
        handler = getattr(panel, f"on_{verb}", None) if verb.isidentifier() else None
        if panel is None or handler is None:
            raise Refused("This board does not understand that request, so nothing changed.")
        if verb in panel.queries:
            return {"ok": True, "data": handler(message)}
        if message.get("revision", int) != self.revision:
            return {"ok": False, "stale": True}
        for each in self.panels:
            each.guard(intent, message)
        data = handler(message)
        self._dirty = True
        return {"ok": True, "data": data}

    def _game_changed(self, events: tuple[Event, ...]) -> None:
        with self.batch():
            undone = sum(isinstance(event, Undone) for event in events)
            self._unchanged = max(0, self._unchanged - undone)
            self._news += events
            self._dirty = True
            for panel in self.panels:
                panel.game_changed(events)

    def _flush(self) -> None:
        news, unchanged = self._news, self._unchanged
        self._news, self._unchanged, self._dirty = [], self.table.game.action_count, False
        self.revision += 1
        self._publish(news, unchanged)


def failure_text(error: Exception) -> str:
    """What to show for an exception that would otherwise appear nowhere on the page."""
    _log.debug("A board's handler or callback failed", exc_info=error)
    return f"{type(error).__name__}: {error}"[:MAX_FAILURE_TEXT]


def _refusal(error: ValueError) -> Json:
    if isinstance(error, IllegalMove):
        return refusal_json(error.refusal)
    refusal = {"reason": "refused", "text": str(error), "places": [], "dice": []}
    return refusal | ({"choices": list(error.choices)} if isinstance(error, AmbiguousMove) else {})
