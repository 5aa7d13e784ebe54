"""A teacher and students on WebSockets, with no browser."""

import itertools
import json
import secrets
from base64 import b64encode
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import websocket

from acey_widgets.server.page import COOKIE

LESSON_FILE = """format = 1
[[lesson]]
id = "pair"
title = "Make a point"
position = "white: 23; black: 7(2)"
dice = "5-3"
goal = { make = 20 }
hints = ["Enter with the 5."]
teaches = ["no-stack-limit"]
[[lesson]]
id = "six"
title = "Find the 6-point"
task = "Tap your 6-point."
answer = [6]
[[lesson]]
id = "whole"
title = "A game"
task = "Play."
kind = "game"
"""
_serial = itertools.count()


class Device:
    """One browser. `heard[channel]` has the latest of each key that the channel has sent."""

    def __init__(self, server, key=None, owner=False):
        self.server, self.key = server, key or secrets.token_urlsafe(24)
        self.headers = {"Cookie": f"{COOKIE}={self.key}"}
        if owner:
            self.headers["Authorization"] = f"token {server.owner_token}"
        address = f"ws{server.url.removeprefix('http')}socket"
        self.socket = websocket.create_connection(
            address, 20, header=self.headers, http_no_proxy=["*"], skip_utf8_validation=True
        )
        self.heard, self.everything = {}, []

    def open(self, channel):
        self.heard[channel] = {}
        self.socket.send(json.dumps({"to": channel, "open": True}))
        return self.until(channel, bool)

    def until(self, channel, holds):
        while not holds(self.heard[channel]):
            self.everything.append(text := self.socket.recv())
            message = json.loads(text)
            self.heard[message.pop("to")].update(message)
        return self.heard[channel]

    def ask(self, channel, do, **fields):
        """The answer's data, or the sentence of a refusal."""
        number, heard = next(_serial), self.heard[channel]
        heard.pop("refused", None)
        self.socket.send(json.dumps({"to": channel, "ask": number, "do": do, **fields}))
        self.until(channel, lambda now: now.get("answers") == number)
        return heard.get("refused") or heard["data"]

    def intend(self, channel, intent, **fields):
        self.ask(channel, "catch up")
        key, revision = f"{next(_serial)}", self.heard[channel]["snapshot"]["revision"]
        message = {"to": channel, "intent": intent, "id": key, "revision": revision, **fields}
        self.socket.send(json.dumps(message))
        return self.until(channel, lambda now: now.get("reply", {}).get("reply") == key)["reply"]

    def get(self, path):
        try:
            request = Request(self.server.url + path, headers=self.headers)
            with build_opener(ProxyHandler({})).open(request, timeout=20) as response:
                return response.status, response.read()
        except HTTPError as error:
            with error:
                return error.code, error.read()

    def close(self):
        self.socket.shutdown()


class Teacher(Device):
    def __init__(self, server, code=None, **assignment):
        super().__init__(server, owner=True)
        self.open("classes")
        assignment = assignment or {"file": b64encode(LESSON_FILE.encode()).decode()}
        self.code = code or self.open_class(**assignment)["code"]
        self.desk = f"desk:{self.code}"
        self.open(self.desk)

    def open_class(self, **fields):
        return self.ask("classes", "open_class", **{"title": "7b", "variant": "american"} | fields)

    def do(self, command, **fields):
        return self.ask(self.desk, command, **fields)

    def sees(self, holds):
        """Wait, without asking, for a view of which this holds."""
        return self.until(self.desk, lambda heard: holds(heard["view"]))["view"]

    @property
    def view(self):
        self.do("refresh")
        return self.heard[self.desk]["view"]

    def row(self, name):
        return next(row for row in self.view["students"] if row["name"] == name)


class Pupil(Device):
    def __init__(self, server, code, name=None, key=None):
        super().__init__(server, key)
        self.doorway, self.work = f"class:{code}", f"work:{code}"
        self.open(self.doorway)
        if name:
            assert self.join(name) is None
        if self.heard[self.doorway].get("name"):
            self.open(self.work)

    def join(self, name, rejoin=""):
        return self.ask(self.doorway, "join", name=name, rejoin=rejoin)

    def do(self, intent, **fields):
        reply = self.intend(self.work, intent, **fields)
        assert reply["ok"], reply

    def play(self, text):
        self.do("game.play", text=text)

    @property
    def snapshot(self):
        self.ask(self.work, "catch up")
        return self.heard[self.work]["snapshot"]

    @property
    def place(self):
        self.ask(self.doorway, "catch up")
        return self.heard[self.doorway]
