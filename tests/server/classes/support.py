"""A teacher and students on WebSockets, with no browser."""

from base64 import b64encode

from acey_widgets.server import table_board
from acey_widgets.server.classes import student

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


class Clock:
    """Takes the place of `time` in the modules that time students."""

    def __init__(self, monkeypatch):
        self.seconds = 0
        for module in (student, table_board):
            monkeypatch.setattr(module, "time", self)

    def monotonic(self):
        return self.seconds


def outcome(answer):
    """The answer's data, or the sentence of a refusal."""
    return answer.get("refused") or answer["data"]


def until(channel, key, holds):
    """Wait, without asking, for a message of which this holds."""
    while not (channel[key] and holds(channel[key])):
        channel.client.wait_for(lambda message: message.get("to") == channel.name)
    return channel[key]


class Teacher:
    def __init__(self, server, code=None, **assignment):
        self.client = server.visitor(owner=True)
        self.classes = self.client.open("classes")
        assignment = assignment or {"file": b64encode(LESSON_FILE.encode()).decode()}
        self.code = code or self.open_class(**assignment)["code"]
        self.channel = self.client.open(f"teacher:{self.code}")

    def open_class(self, **fields):
        usual = {"title": "7b", "variant": "american"}
        return outcome(self.classes.ask("class.open", **usual | fields))

    def do(self, command, **fields):
        return outcome(self.channel.ask(command, **fields))

    def sees(self, holds):
        return until(self.channel, "view", holds)

    @property
    def view(self):
        self.do("class.refresh")
        return self.channel["view"]

    def row(self, name):
        return next(row for row in self.view["students"] if row["name"] == name)


class Pupil:
    """With a `key`, it is a browser that has been here before."""

    def __init__(self, server, code, name=None, key=""):
        self.client, self.code = server.visitor(key=key), code
        self.key = self.client.key
        self.channel = self.client.open(f"class:{code}")
        if name:
            assert self.join(name) is None
        if self.channel["name"]:
            self.open_board()

    def open_board(self):
        self.board = self.client.open(f"work:{self.code}")
        return self.board

    def open_table(self):
        return self.client.open(f"table:{self.channel.now('table')}")

    def join(self, name, rejoin="", **more):
        return outcome(self.channel.ask("student.join", name=name, rejoin=rejoin, **more))

    def do(self, intent, **fields):
        reply = self.board.do(intent, **fields)
        assert reply["ok"], reply

    def play(self, text):
        self.do("game.play", text=text)

    @property
    def snapshot(self):
        return self.board.now()
