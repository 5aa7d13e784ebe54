"""One browser's WebSocket: its channels, and the limits on what it may send."""

from __future__ import annotations

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from inspect import isawaitable
from typing import Any, TypeAlias

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.ioloop import IOLoop
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from acey_widgets.analysis.jobs import Job
from acey_widgets.server.channel import Channel, Link, Visitor, to_json
from acey_widgets.server.page import PageHandler
from acey_widgets.server.site import NOTHING_OPEN, Site
from acey_widgets.text.messages import msg, speaking, translated
from acey_widgets.text.refused import Refused

ChannelOpener: TypeAlias = Callable[[Site, Visitor, str], Channel | Awaitable[Channel]]

REFUSED = 4000
"""The close code whose reason is a sentence to show."""
_LONGEST_REASON = 123
"""In bytes, by the WebSocket protocol."""
MAX_CHANNEL_NAME = 1000
"""A board that a link opens has the link's query in its name."""
_SECONDS_PER_MESSAGE = 0.01
"""A message that takes the server longer than this counts as several."""
_DEAREST_MESSAGE = 20
"""Nobody is to be shut out for being the first to open a class."""
_FAILED = msg("Something went wrong on the server, so nothing changed.")

_log = logging.getLogger("acey_widgets.server")
_running_jobs: set[asyncio.Task[None]] = set()
"""The event loop keeps no task alive, and a job goes on though its browser has gone."""


class SocketHandler(PageHandler, WebSocketHandler):
    """Each message is an object whose "to" names a channel. With no "to" it is a heartbeat."""

    # A phone that leaves the network says no goodbye.
    ping_interval = ping_timeout = 15.0

    def initialize(self, site: Site, channels: Mapping[str, ChannelOpener]) -> None:  # type: ignore[override]
        super().initialize(site)
        self._channels = channels

    @property
    def max_message_size(self) -> int:
        # Up to twice the limit is refused in words. Above that, Tornado closes the connection.
        return 2 * self.most_message_bytes

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        self._linked: dict[str, tuple[Channel, Link]] = {}
        self._reopening: set[str] = set()
        self._next_reopening = 0.0
        self._unsent = 0
        await super().get(*args, **kwargs)

    def open(self, *args: str, **kwargs: str) -> None:
        others, limits = self.site.connections, self.site.limits
        own = sum(each.visitor.id == self.visitor.id for each in others)
        if len(others) >= limits.connections and not self.visitor.is_owner:
            self.refuse(msg("This server is full. This page will keep trying."))
        elif own >= limits.connections_per_visitor:
            self.refuse(msg("This page is open in too many tabs. Close some of them."))
        else:
            others.add(self)
            self.set_nodelay(True)

    def refuse(self, sentence: str) -> None:
        """Close the connection, and say why."""
        self.on_close()
        words = translated(sentence, self.language).encode()[:_LONGEST_REASON]
        self.close(REFUSED, words.decode(errors="ignore"))

    def on_close(self) -> None:
        self.site.connections.discard(self)
        self._reopening.clear()
        for name in list(self._linked):
            self._forget(name)

    def on_message(self, text: str | bytes) -> Awaitable[None] | None:
        """While a channel is being opened, Tornado holds back this browser's next message."""
        if self not in self.site.connections:
            return None
        if not self.site.message_rate.has_room(self.visitor.id):
            self.refuse(msg("This page sent too much too fast, and will reconnect in a moment."))
            return None
        with self._counted(least=1):
            try:
                message = json.loads(text)
            except (ValueError, RecursionError):
                message = None
            if not isinstance(message, dict):
                self.refuse(msg("The server could not read what this page sent."))
            elif not isinstance(name := message.pop("to", None), str):
                self._write("{}")
            else:
                return self._deliver(name[:MAX_CHANNEL_NAME], message, len(text))
        return None

    @contextmanager
    def _counted(self, least: int) -> Iterator[None]:
        """Count a block against the visitor's rate of messages, by the time that it takes."""
        started = time.thread_time()
        yield
        cost = (time.thread_time() - started) / _SECONDS_PER_MESSAGE
        self.site.message_rate.spend(self.visitor.id, min(max(least, cost), _DEAREST_MESSAGE))

    def _deliver(self, name: str, message: dict[str, Any], size: int) -> Awaitable[None] | None:
        # Jupyter reports any setting with this ending to Binder and JupyterHub.
        self.settings["acey_last_activity"] = datetime.now(UTC)
        if "open" in message or "close" in message:
            self._forget(name)
            return self._join(name) if "open" in message else None
        if name in self._linked:
            channel, link = self._linked[name]
            self._carry_out(link, message, partial(self._pass_on, channel, link, message, size))
        return None

    def _pass_on(self, channel: Channel, link: Link, message: dict[str, Any], size: int) -> object:
        if size > self.most_message_bytes:
            most = self.most_message_bytes // 1000
            raise Refused(
                msg("That is too large for this server, whose limit is {most} kB.", most=most)
            )
        return channel.receive(link, message)

    def _carry_out(self, link: Link, message: dict[str, Any], step: Callable[[], object]) -> None:
        """Run a handler, or what it asked to have done with a job's result, as one change."""
        key = message.get("ask", message.get("id"))
        try:
            with speaking(self.language), self.site.database.transaction():
                result = step()
        except Refused as error:
            link.send({"answers": key, "refused": str(error)})
        except Exception:
            _log.exception("A request failed, and was rolled back")
            link.send({"answers": key, "failure": _FAILED})
        else:
            if isinstance(result, Job):
                task = asyncio.create_task(self._finish(link, message, result))
                _running_jobs.add(task)
                task.add_done_callback(_running_jobs.remove)
            elif "ask" in message:
                link.send({"answers": key, "data": result})

    async def _finish(self, link: Link, message: dict[str, Any], job: Job[object]) -> None:
        work = asyncio.ensure_future(self.site.pool.run(job.work, job.is_lengthy))
        await asyncio.wait([work])
        if not work.cancelled():  # as it is when the server stops
            self._carry_out(link, message, lambda: job.finish(work.result()))

    async def _join(self, name: str) -> None:
        try:
            with speaking(self.language), self._counted(least=0):
                opened = self._open_channel(name)
                channel = await opened if isawaitable(opened) else opened
                if self in self.site.connections and name not in self._linked:
                    forget = partial(self.site.database.after_commit, self._forget, name)
                    reopen = partial(self._reopen_soon, name)
                    link = Link(self.visitor, name, self._write, forget, reopen)
                    self._linked[name] = channel, link
                    channel.join(link)
        except Refused as error:
            self._turn_down(name, str(error))
        except Exception:  # Dropping the connection would only make the page try it again for ever.
            _log.exception("Could not open the channel %s", name.partition(":")[0])
            self._turn_down(name, _FAILED)

    def _open_channel(self, name: str) -> Channel | Awaitable[Channel]:
        kind, _, rest = name.partition(":")
        if kind not in self._channels:
            raise Refused(msg("The server does not know this page. Reload it."))
        if len(self._linked) >= self.site.limits.channels_per_connection:
            raise Refused(msg("This page has too many boards open. Reload it."))
        if not self.site.admits(self.visitor):
            raise Refused(NOTHING_OPEN)
        return self._channels[kind](self.site, self.visitor, rest)

    def _turn_down(self, name: str, why: str) -> None:
        self._forget(name)
        self._write(to_json({"to": name, "ended": translated(why, self.language)}))

    def _reopen_soon(self, name: str) -> None:
        """A page asks again by itself for a computer's move, so failures are spaced out."""
        self._forget(name)
        self._reopening.add(name)
        loop = IOLoop.current()
        when = max(loop.time(), self._next_reopening)
        self._next_reopening = when + self.site.limits.seconds_between_reopenings
        loop.call_at(when, self._reopen, name)

    async def _reopen(self, name: str) -> None:
        if name in self._reopening:
            self._reopening.remove(name)
            self.site.storage_notice.tell(self.visitor.id)
            await self._join(name)

    def _forget(self, name: str) -> None:
        self._reopening.discard(name)
        if name in self._linked:
            channel, link = self._linked.pop(name)
            channel.leave(link)

    def _write(self, text: str) -> None:
        """Every message leaves by here, so nothing is shown that is not stored."""
        self.site.database.after_commit(self._write_now, text)

    def _write_now(self, text: str) -> None:
        """A browser that has stopped reading is cut off, so that nothing piles up for it."""
        if self._unsent > self.site.limits.unsent_bytes:
            self.close()
            return
        try:
            sending = self.write_message(text)
        except WebSocketClosedError:
            return
        self._unsent += len(text)
        sending.add_done_callback(partial(self._sent, len(text)))

    def _sent(self, size: int, sending: Any) -> None:
        self._unsent -= size
        if not sending.cancelled():
            sending.exception()  # a closed connection is dealt with in on_close
