"""A visitor with no browser: the page's cookie, its WebSocket and its messages."""

import http.client
import itertools
import json
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import websocket

from acey_widgets.server.page import COOKIE, visitor_id

PATIENCE_SECONDS = 30


class Closed(Exception):
    """The server closed the connection. The arguments are the code and the reason."""


class Response(NamedTuple):
    status: int
    headers: Any
    text: str


class Client:
    """`url` is the first page's. `heard` is every text that the server has sent."""

    def __init__(self, url: str, *, token: str = "", key: str = "") -> None:
        self.url, self.key = url, key or secrets.token_urlsafe(24)
        self.id = visitor_id(self.key)
        self.headers = {"Cookie": f"{COOKIE}={self.key}"}
        if token:
            self.headers["Authorization"] = f"token {token}"
        self.heard: list[str] = []
        self.channels: dict[str, dict[str, Any]] = defaultdict(dict)
        """For each channel, the latest value of each key."""
        self.socket: Any = None
        self.last_heard = time.monotonic()
        self._serials = (f"{secrets.token_hex(4)}:{number}" for number in itertools.count())

    def get(self, path: str = "", method: str = "GET", **headers: str) -> Response:
        """`path` follows the first page's, unless it begins with a slash. No redirect is taken."""
        url = urlsplit(self.url)
        connection = http.client.HTTPConnection(url.netloc, timeout=PATIENCE_SECONDS)
        try:
            whole = path if path.startswith("/") else url.path + path
            connection.request(method, whole, headers=self.headers | headers)
            response = connection.getresponse()
            text = response.read().decode(errors="replace")
        finally:
            connection.close()
        self.heard += [str(response.headers), text]
        return Response(response.status, response.headers, text)

    def connect(self, origin: str | None = None) -> "Client":
        self.close()
        self.channels.clear()
        self.socket = websocket.create_connection(
            f"ws{self.url.removeprefix('http')}socket",
            header=self.headers,
            timeout=PATIENCE_SECONDS,
            http_no_proxy=["*"],
            skip_utf8_validation=True,
            **({"origin": origin} if origin else {}),
        )
        return self

    def close(self) -> None:
        if self.socket:
            self.socket.close()
            self.socket.shutdown()
        self.socket = None

    def send(self, to: str, **message: object) -> None:
        self.socket.send(json.dumps({"to": to, **message}))

    def wait_for(self, wanted: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        """Read messages until one is wanted."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            opcode, data = self.socket.recv_data(control_frame=True)
            if opcode == websocket.ABNF.OPCODE_PING:
                continue
            if opcode == websocket.ABNF.OPCODE_CLOSE:
                raise Closed(int.from_bytes(data[:2]), data[2:].decode())
            self.heard.append(data.decode())
            self.last_heard = time.monotonic()
            message: dict[str, Any] = json.loads(data)
            self.channels[message.get("to", "")] |= message
            if wanted(message):
                return message
        raise TimeoutError(f"The server did not say what was wanted. It said: {self.heard[-1:]}")

    def catch_up(self) -> None:
        """Read all that has been sent so far."""
        self.socket.send("{}")
        self.wait_for(lambda message: not message)

    def open(self, name: str) -> "Opened":
        if not self.socket:
            self.connect()
        self.channels.pop(name, None)
        self.send(name, open=True)
        self.catch_up()
        return Opened(self, name)


class Opened:
    """A channel. Index it for the latest "snapshot", "tableStatus", "options" or "ended"."""

    def __init__(self, client: Client, name: str) -> None:
        self.client, self.name = client, name

    def __getitem__(self, key: str) -> Any:
        return self.client.channels[self.name].get(key)

    def now(self, key: str = "snapshot") -> Any:
        """As indexing, after reading what others have caused."""
        self.client.catch_up()
        return self[key]

    def ask(self, request: str, /, **fields: object) -> dict[str, Any]:
        """The answer has "data", "refused" or "failure"."""
        key = next(self.client._serials)
        self.client.send(self.name, intent=request, ask=key, **fields)
        return self.client.wait_for(lambda each: each.get("answers") == key)

    def start(self, intent: str, **fields: object) -> str:
        """Send an intent, and return its id."""
        key, revision = next(self.client._serials), self["snapshot"]["revision"]
        self.client.send(self.name, **{"intent": intent, "id": key, "revision": revision} | fields)
        return key

    def reply_to(self, key: str) -> dict[str, Any]:
        message = self.client.wait_for(
            lambda each: key in (each.get("reply", {}).get("reply"), each.get("answers"))
        )
        return dict(message.get("reply", message))

    def do(self, intent: str, **fields: object) -> dict[str, Any]:
        """Send an intent on the latest revision, and return the reply."""
        self.client.catch_up()
        return self.reply_to(self.start(intent, **fields))

    def step(self, random: Random) -> bool:
        """Do something that the board offers. Says whether there was anything."""
        if choice := offered(self.now(), random):
            reply = self.do(choice[0], **choice[1])
            assert reply["ok"], reply
        return bool(choice)


def offered(snapshot: dict[str, Any], random: Random) -> tuple[str, dict[str, Any]] | None:
    """An intent that a snapshot allows, with its fields. A move uses one die."""
    if snapshot["bot"]:
        return "game.bot", {}
    if snapshot["offers"]:
        routes = [route.split() for route in snapshot["offers"]["routes"]]
        source, step = random.choice([route for route in routes if len(route) == 2])
        return "game.move", {"source": source, "dice": [int(step[0])]}
    if snapshot["doubles"]:
        return "game.name", {"number": random.randint(1, 6)}
    allowed = [name for name in ("confirm", "roll") if not snapshot["whyNot"][name]]
    return (f"game.{allowed[0]}", {}) if allowed else None
