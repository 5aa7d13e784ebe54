"""A session, carried over a channel. It is to the server what `Board` is to a notebook."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from acey_widgets.server.channel import Channel, Link
from acey_widgets.server.database import Database, NotStored
from acey_widgets.server.worker_pool import WorkerPool
from acey_widgets.session.panel import Panel
from acey_widgets.session.relay import Message, Relay
from acey_widgets.session.session import Waiting
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_MOST_WAITING = 4


class BoardChannel(Channel):
    """One viewer's board. All the tabs in which they have it open show the same."""

    pool: WorkerPool | None = None
    database: Database | None = None
    is_closed = False

    fixed_options: frozenset[str] = frozenset()
    """Options that the browser may not change."""

    def __init__(self, viewer: Viewer, panels: Sequence[Panel]) -> None:
        super().__init__()
        self.viewer = viewer
        self._tasks: set[asyncio.Task[None]] = set()
        # With one job of each sort at a time, no visitor can fill the pool's queue.
        self._turns = {lengthy: asyncio.Lock() for lengthy in (False, True)}
        self._relay = Relay(viewer, panels, self._send)
        self.session = self._relay.session

    def join(self, link: Link) -> None:
        self.viewer.set_language(link.visitor.language)
        super().join(link)
        link.send(self._relay.greeting())

    def receive(self, link: Link, message: Mapping[str, object]) -> object:
        if "ask" in message:
            return super().receive(link, message)
        if "intent" in message:
            self._carry_out(partial(self._relay.take_intent, dict(message)))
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
        for task in self._tasks:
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

    def _carry_out(self, step: Callable[[], Waiting | None]) -> None:
        # If it is not stored, the board is opened afresh, and its visitor is told why.
        with suppress(NotStored), self._change():
            if (waiting := step()) is None:
                return
            if len(self._tasks) >= _MOST_WAITING:
                self._relay.pass_on(waiting.resume(_too_many))
                return
            self._tasks.add(task := asyncio.create_task(self._work_on(waiting)))
            task.add_done_callback(self._tasks.discard)

    async def _work_on(self, waiting: Waiting) -> None:
        assert self.pool
        job = waiting.job
        async with self._turns[job.is_lengthy]:
            work = asyncio.ensure_future(self.pool.run(job.work, job.is_lengthy))
            await asyncio.gather(work, return_exceptions=True)
        self._carry_out(lambda: self._relay.pass_on(waiting.resume(work.result)))

    def _send(self, message: Message) -> None:
        # A reply too goes to every tab, since the one that asked may have reconnected meanwhile.
        with self._change():
            self.broadcast(message)


def _too_many() -> None:
    raise Refused(msg("The computer is still thinking about what you asked before."))
