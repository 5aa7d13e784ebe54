"""One browser's WebSocket: its channels, and the limits on what it may send."""

from __future__ import annotations

import json
import time
from datetime import UTC, datetime
from functools import partial
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.ioloop import IOLoop
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from acey_widgets.server.channel import Channel, Link, to_json
from acey_widgets.server.page import Page
from acey_widgets.text.messages import msg, speaking, translated
from acey_widgets.text.refused import Refused

REFUSED = 4000
"""The close code whose reason is a sentence to show."""
_LONGEST_REASON = 123
"""In bytes, by the WebSocket protocol."""
MAX_CHANNEL_NAME = 100
_SECONDS_PER_MESSAGE = 0.01
"""A message that takes the server longer than this counts as several."""
_DEAREST_MESSAGE = 20
"""The first visitor is not to pay for loading the course."""


class Connection(Page, WebSocketHandler):
    """Each message is an object whose "to" names a channel. With no "to" it is a heartbeat."""

    # A phone that leaves the network says no goodbye.
    ping_interval = ping_timeout = 15.0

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
        own = sum(each.id == self.visitor.id for each in others.values())
        if len(others) >= limits.connections and not self.visitor.is_owner:
            self.refuse(msg("This server is full. This page will keep trying."))
        elif own >= limits.connections_per_visitor:
            self.refuse(msg("This page is open in too many tabs. Close some of them."))
        else:
            others[self] = self.visitor
            self.set_nodelay(True)

    def refuse(self, sentence: str) -> None:
        """Close the connection, and say why."""
        self.on_close()
        words = translated(sentence, self.language).encode()[:_LONGEST_REASON]
        self.close(REFUSED, words.decode(errors="ignore"))

    def on_close(self) -> None:
        self.site.connections.pop(self, None)
        self._reopening.clear()
        for name in list(self._linked):
            self._forget(name)

    def on_message(self, text: str | bytes) -> None:
        if self not in self.site.connections:
            return
        if not self.site.messages.has_room(self.visitor.id):
            self.refuse(msg("This page sent too much too fast, and will reconnect in a moment."))
            return
        started = time.thread_time()
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            self.refuse(msg("The server could not read what this page sent."))
        elif not isinstance(name := message.pop("to", None), str):
            self._write("{}")
        else:
            with speaking(self.language):
                self._deliver(name[:MAX_CHANNEL_NAME], message, len(text))
        cost = (time.thread_time() - started) / _SECONDS_PER_MESSAGE
        self.site.messages.spend(self.visitor.id, min(max(1, cost), _DEAREST_MESSAGE))

    def _deliver(self, name: str, message: dict[str, Any], size: int) -> None:
        # Jupyter reports any setting with this ending to Binder and JupyterHub.
        self.settings["acey_last_activity"] = datetime.now(UTC)
        if "open" in message:
            self._forget(name)
            self._join(name)
        elif "close" in message:
            self._forget(name)
        elif name in self._linked:
            channel, link = self._linked[name]
            try:
                if size > self.most_message_bytes:
                    most = self.most_message_bytes // 1000
                    raise Refused(
                        msg(
                            "That is too large for this server, whose limit is {most} kB.",
                            most=most,
                        )
                    )
                with self.site.database.transaction():
                    answer = {"data": channel.receive(link, message)}
            except ValueError as error:
                link.send({"answers": message.get("ask", message.get("id")), "refused": str(error)})
            else:
                if "ask" in message:
                    link.send({"answers": message["ask"], **answer})

    def _join(self, name: str) -> None:
        kind, _, rest = name.partition(":")
        try:
            if kind not in self.site.channels:
                raise Refused(msg("The server does not know this page. Reload it."))
            if len(self._linked) >= self.site.limits.channels_per_connection:
                raise Refused(msg("This page has too many boards open. Reload it."))
            if not self.site.admits(self.visitor):
                raise Refused(msg("No class or game is open here now."))
            channel = self.site.channels[kind](self.visitor, rest)
        except ValueError as error:
            self._turn_down(name, str(error))
            return
        except Exception:  # Dropping the connection would only make the page try it again for ever.
            self.log.exception("Could not open the channel %s", kind)
            self._turn_down(name, msg("Something went wrong on the server."))
            return
        forget = partial(self.site.database.after_commit, self._forget, name)
        link = Link(self.visitor, name, self._write, forget, partial(self._reopen_soon, name))
        self._linked[name] = channel, link
        channel.join(link)

    def _turn_down(self, name: str, why: str) -> None:
        self._write(to_json({"to": name, "ended": translated(why, self.language)}))

    def _reopen_soon(self, name: str) -> None:
        """A page asks again by itself for a computer's move, so failures are spaced out."""
        self._forget(name)
        self._reopening.add(name)
        loop = IOLoop.current()
        when = max(loop.time(), self._next_reopening)
        self._next_reopening = when + self.site.limits.seconds_between_reopenings
        loop.call_at(when, self._reopen, name)

    def _reopen(self, name: str) -> None:
        if name in self._reopening:
            self._reopening.remove(name)
            self.site.storage_notice.tell(self.visitor.id)
            with speaking(self.language):
                self._join(name)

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
