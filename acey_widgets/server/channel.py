"""One WebSocket carries several channels: a board, a lobby, a teacher's grid."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from acey_widgets.session.handler import Handler
from acey_widgets.session.protocol.reading import REQUESTS, read_intent
from acey_widgets.text.languages import ENGLISH
from acey_widgets.text.messages import localised, msg
from acey_widgets.text.refused import Refused

NOT_UNDERSTOOD = msg("The server does not understand that request, so nothing changed.")
to_json = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(frozen=True)
class Visitor:
    """Who is asking. `id` is a hash of their cookie, so the database holds no one's key.

    `origin` is the scheme and host by which their browser reached the server.
    """

    id: str
    is_owner: bool = False
    address: str = ""
    origin: str = ""
    language: str = ENGLISH


class Link:
    """One browser's end of one channel."""

    def __init__(
        self,
        visitor: Visitor,
        name: str,
        write: Callable[[str], None],
        forget: Callable[[], None],
        reopen: Callable[[], None],
    ) -> None:
        self.visitor = visitor
        self._opening = f'{{"to":{to_json(name)},'
        self._write, self._forget = write, forget
        self.reopen = reopen
        """Leaves the channel, whose change was taken back, and opens that name afresh."""

    def send(self, message: Mapping[str, object]) -> None:
        """Send any JSON object that is not empty. The keys "to" and "ended" are taken.

        Messages in it are translated for this visitor.
        """
        self.send_json(to_json(localised(message, self.visitor.language)))

    def send_json(self, text: str) -> None:
        """As `send`, for a message that goes to many and is encoded once."""
        self._write(self._opening + text[1:])

    def end(self, why: str) -> None:
        """Close the channel for this browser, with a sentence for it to show."""
        self.send({"ended": why})
        self._forget()


class Channel(Handler):
    """What browsers are linked to. It may be one visitor's own, or shared.

    A method `on_...(self, intent: SomeRequest, visitor)` takes that request, and returns its answer
    or a `Job` that leads to it.
    """

    def __init__(self) -> None:
        self.links: list[Link] = []

    def join(self, link: Link) -> None:
        """A browser has opened the channel, or has reconnected. Send it all that it needs."""
        self.links.append(link)

    def leave(self, link: Link) -> None:
        """The browser has closed the channel, or has gone."""
        self.links.remove(link)

    def receive(self, link: Link, message: Mapping[str, object]) -> object:
        """Handle an untrusted message, inside a transaction."""
        request = read_intent(message, REQUESTS)
        if (method := self.method_for(request)) is None:
            raise Refused(NOT_UNDERSTOOD)
        return method(request, link.visitor)

    def broadcast(self, message: Mapping[str, object]) -> None:
        """Send a message to every browser, each in its own language."""
        links = tuple(self.links)
        languages = {link.visitor.language for link in links}
        texts = {language: to_json(localised(message, language)) for language in languages}
        for link in links:
            link.send_json(texts[link.visitor.language])

    def end(self, why: str) -> None:
        """Close the channel for every browser."""
        for link in tuple(self.links):
            link.end(why)
