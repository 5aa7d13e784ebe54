"""A session, carried over a channel. It is to the server what `Board` is to a notebook."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from acey_widgets.server.channel import Channel, Link
from acey_widgets.server.database import Database, NotStored
from acey_widgets.server.thinkers import Thinkers
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.relay import Message, Relay
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg

_MOST_WAITING = 4


class _NotThoughtYet(BaseException):
    """Abandons an intent. It passes every handler, and the game's `atomic` undoes the rest."""

    def __init__(self, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        self.function, self.arguments = function, arguments


class BoardChannel(Channel):
    """One viewer's board. All the tabs in which they have it open show the same.

    An intent that calls `viewer.think` is abandoned, and run again when the thought is ready.
    """

    thinkers: Thinkers | None = None
    database: Database | None = None
    is_closed = False

    fixed_options: frozenset[str] = frozenset()
    """Options that the browser may not change."""

    def __init__(self, viewer: Viewer, panels: Sequence[Panel]) -> None:
        super().__init__()
        self.viewer = viewer
        self._thoughts: dict[object, asyncio.Future[Any]] | None = None
        """While an intent runs: the finished thoughts that it has asked for, by function."""
        self._waiting: dict[str, asyncio.Task[None]] = {}
        self._one_thought_at_a_time = asyncio.Lock()
        viewer.think = self._think
        self._relay = Relay(viewer, panels, self._send)
        self.session = self._relay.session

    def join(self, link: Link) -> None:
        self.viewer.set_language(link.visitor.language)
        super().join(link)
        link.send(self._relay.greeting())

    def receive(self, link: Link, message: Mapping[str, object]) -> Mapping[str, object] | None:
        if "intent" in message:
            self._take(dict(message))
        elif "options" in message:
            with self._change():
                self._relay.take_options(message["options"], self.fixed_options)
        else:
            return super().receive(link, message)
        return None

    def save(self) -> None:
        """Called at the end of each change, in its transaction."""

    def take_back(self) -> None:
        """What is in memory was not stored, so the browsers get a board made from what was."""
        if not self.is_closed:
            self.close()
            for link in tuple(self.links):
                link.reopen()

    def close(self) -> None:
        """Get up from the table, for good."""
        self.is_closed = True
        for task in self._waiting.values():
            task.cancel()
        self.viewer.close()

    @contextmanager
    def _change(self) -> Iterator[None]:
        if self.database is None:
            yield
            return
        with self.database.transaction():
            self.database.on_rollback(self.take_back)
            yield
            self.database.before_commit(self.save)

    def _take(self, content: dict[str, object]) -> None:
        key = str(content.get("id"))
        if key in self._waiting or not self._attempt(content, {}):
            return
        if len(self._waiting) >= _MOST_WAITING:
            raise Refused(msg("The computer is still thinking about what you asked before."))
        task = self._waiting[key] = asyncio.create_task(self._think_through(content))
        task.add_done_callback(lambda _: self._waiting.pop(key))

    async def _think_through(self, content: dict[str, object]) -> None:
        assert self.thinkers
        thoughts: dict[object, asyncio.Future[Any]] = {}
        async with self._one_thought_at_a_time:
            while need := self._attempt(content, thoughts):
                asked = self.session.snapshot["revision"]
                thought = asyncio.ensure_future(self.thinkers.run(need.function, *need.arguments))
                await asyncio.gather(thought, return_exceptions=True)
                still_fits = asked == self.session.snapshot["revision"]
                thoughts = {**thoughts, need.function: thought} if still_fits else {}

    def _attempt(
        self, content: dict[str, object], thoughts: dict[object, asyncio.Future[Any]]
    ) -> _NotThoughtYet | None:
        self._thoughts = thoughts
        try:
            # If it is not stored, the board is opened afresh, and its visitor is told why.
            with suppress(NotStored), self._change():
                try:
                    self._relay.take_intent(content)
                except _NotThoughtYet as need:
                    return need.with_traceback(None)
        finally:
            self._thoughts = None
        return None

    def _think(self, function: Callable[..., Any], /, *arguments: object) -> Any:
        if self._thoughts is None or self.thinkers is None:
            return function(*arguments)
        if function not in self._thoughts:
            raise _NotThoughtYet(function, arguments)
        return self._thoughts[function].result()

    def _send(self, message: Message) -> None:
        # A reply too goes to every tab, since the one that asked may have reconnected meanwhile.
        with self._change():
            self.broadcast(message)
