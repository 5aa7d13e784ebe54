"""The page's boards, each on a channel of its own. The other end is js/src/site/worker.js."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from acey_widgets.session import pages
from acey_widgets.session.protocol.reading import read_intent
from acey_widgets.session.relay import Message, Relay
from acey_widgets.session.session import wait_here
from acey_widgets.text.languages import ENGLISH, closest
from acey_widgets.text.messages import localised
from acey_widgets.text.refused import Refused
from acey_widgets.worker import address
from acey_widgets.worker.requests import ReadLink


class Carrier:
    """Only JSON text crosses to JavaScript, whose own null would not arrive as None.

    Args:
        post: sends a message to the page.
        query: that of the page's address. The channel "address" is told what it asks for.
        lessons: a folder whose lesson files, if it has any, take the built-in course's place.
    """

    def __init__(self, post: Callable[[str], None], query: str, lessons: str) -> None:
        self._post = post
        self._language = closest([dict(parse_qsl(query.lstrip("?"))).get("language")]) or ENGLISH
        self._lessons = pages.load_lessons(sorted(Path(lessons).glob("*.toml")))
        self._relays: dict[str, Relay] = {}
        self._asked: address.Opening | None = None
        try:
            self._asked = address.read_query(query, self._lessons)
        except Refused as error:
            self._send("address", {"problem": str(error)})
        else:
            self._send("address", {"page": self._asked and self._asked.page})

    def receive(self, text: str) -> None:
        """Handle one message from the page."""
        message: dict[str, Any] = json.loads(text)
        if (page := message.pop("to")) not in pages.BOARD_PAGES:
            return
        relay = self._relays.get(page) or self._open(page)
        if "ask" in message:
            self._answer(page, relay, message)
        elif "intent" in message:
            # Slow work holds up this worker, and never the page.
            relay.pass_on(wait_here(relay.take_intent(message)))
        elif "options" in message:
            relay.take_options(message["options"])
        elif "open" in message:
            self._send(page, relay.greeting())

    def _answer(self, page: str, relay: Relay, message: dict[str, Any]) -> None:
        try:
            read_intent(message, {ReadLink.wire_name: ReadLink})
            answer = {"data": address.query_for(page, relay.session.viewer)}
        except Refused as error:
            answer = {"refused": str(error)}
        self._send(page, {"answers": message["ask"], **answer})

    def _open(self, page: str) -> Relay:
        if self._asked and self._asked.page == page:
            _, viewer, panels = self._asked
        else:
            viewer, panels = pages.open_page(page, self._lessons)
        viewer.set_language(self._language)
        self._relays[page] = Relay(viewer, panels, partial(self._send, page))
        return self._relays[page]

    def _send(self, channel: str, message: Message) -> None:
        self._post(
            json.dumps({"to": channel, **localised(message, self._language)}, separators=(",", ":"))
        )
