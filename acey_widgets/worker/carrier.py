"""The page's boards, each on a channel of its own. The other end is js/src/site/worker.js."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from acey_widgets.session import address, pages
from acey_widgets.session.relay import Message, Relay
from acey_widgets.session.session import wait_here
from acey_widgets.text.languages import ENGLISH, closest
from acey_widgets.text.messages import localised
from acey_widgets.text.refused import Refused


class Carrier:
    """Only JSON text crosses to JavaScript, whose own null would not arrive as None.

    Args:
        post: sends a message to the page.
        query: that of the page's address. The channel "address" is told what it asks for.
        lessons: a folder whose lesson files, if it has any, take the built-in course's place.
            It may name the rules too.
    """

    def __init__(self, post: Callable[[str], None], query: str, lessons: str) -> None:
        self._post = post
        self._language = closest([dict(parse_qsl(query.lstrip("?"))).get("language")]) or ENGLISH
        rules = Path(lessons, pages.RULES_FILE)
        self._usual = pages.Opening(
            rules=rules.read_text("ascii") if rules.exists() else "american",
            lessons=pages.load_lessons(sorted(Path(lessons).glob("*.toml"))),
        )
        self._relays: dict[str, Relay] = {}
        self._send("address", address.destination(query, self._usual))

    def receive(self, text: str) -> None:
        """Handle one message from the page."""
        message: dict[str, Any] = json.loads(text)
        if (channel := message.pop("to")) == "address":
            return
        board = channel.removeprefix("board:")
        if board not in self._relays:
            viewer, panels = address.opening_of(board, self._usual).open()
            viewer.set_language(self._language)
            self._relays[board] = Relay(viewer, panels, partial(self._send, channel))
        relay = self._relays[board]
        if message.get("intent") == address.ReadLink.wire_name:
            try:
                answer = {"data": address.query_for(board, relay.session.viewer)}
            except Refused as error:
                answer = {"refused": str(error)}
            self._send(channel, {"answers": message["ask"], **answer})
        elif "intent" in message:
            # Slow work holds up this worker, and never the page.
            relay.pass_on(wait_here(relay.take_intent(message)))
        elif "options" in message:
            relay.take_options(message["options"])
        elif "open" in message:
            self._send(channel, relay.greeting())

    def _send(self, channel: str, message: Message) -> None:
        self._post(
            json.dumps({"to": channel, **localised(message, self._language)}, separators=(",", ":"))
        )
