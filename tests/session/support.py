"""A carrier that is nothing but a list, so that sessions are tested with no widget."""

import itertools
import json
import pickle
import re
from functools import partial

from acey_widgets import Game, Side
from acey_widgets.session import boards
from acey_widgets.session.session import Session, Waiting

# Black is about to win, unless White hits the runner on 18.
MUST_HIT = "white: 24 12 6(3) 5(2) 4(2) 3(2) 2(2) 1(2); black: 7 2(2) off(12)"
_ids = itertools.count()


def elsewhere(work):
    """As a server runs a job: on a copy, and giving a copy back."""
    return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))()))


class Client:
    def __init__(self, game, sides=Side, panels=boards.playing):
        self.viewer = boards.viewer_of(game, sides)
        self.session = Session(self.viewer, panels(self.viewer), self._keep)

    def _keep(self, snapshot):
        self.snapshot = json.loads(json.dumps(snapshot, allow_nan=False))

    @property
    def game(self):
        return self.viewer.table.game

    def start(self, intent, **fields):
        envelope = {"id": f"{next(_ids)}", "revision": self.snapshot["revision"], "intent": intent}
        return self.session.receive(envelope | fields)

    def finish(self, outcome):
        while isinstance(outcome, Waiting):
            outcome = outcome.resume(partial(elsewhere, outcome.job.work))
        return json.loads(json.dumps(outcome, allow_nan=False))

    def send(self, intent, **fields):
        reply = self.finish(self.start(intent, **fields))
        assert "failure" not in reply, (intent, fields, reply)
        return reply

    def do(self, intent, **fields):
        reply = self.send(intent, **fields)
        assert reply["ok"], reply
        return reply["data"]

    def refusal(self, intent, **fields):
        reply = self.send(intent, **fields)
        assert not reply["ok"], reply
        return reply["refusal"]["text"]


def lost_by_a_miss():
    """A finished game with one clear mistake by White."""
    game = Game(position=MUST_HIT, turn="white", dice=["6-3", "6-6"], seed=1)
    for moves in ("12/6 6/3", "7/1 2/off(2) 1/off"):
        game.roll()
        game.play(moves)
    return game


_NOT_WORDS = {"chart", "lines", "code", "marks", "routes", "refusals", "position"}
_ID = re.compile(r"[a-z0-9_:#.@/-]+")
_SAME_EVERYWHERE = re.compile(r"\b(in|bar)/|/off\b|'[^']*'|\"[^\"]*\"|Zoë")


def unmarked(data, key=None):
    """The plain English in what a viewer of the pseudo-language is sent, each with its key."""
    if isinstance(data, dict):
        return [found for name, value in data.items() for found in unmarked(value, name)]
    if isinstance(data, list | tuple):
        return [found for value in data for found in unmarked(value, key)]
    if not isinstance(data, str) or key in _NOT_WORDS or _ID.fullmatch(data):
        return []
    return [(key, data)] if re.search("[A-Za-z]{2}", _SAME_EVERYWHERE.sub("", data)) else []
