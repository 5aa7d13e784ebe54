"""Learners who play at random through the page's own messages, for `server.py`.

A third play the expert, and now and then ask for a hint, the odds or a review. A third play each
other at shared tables. A third play the novice.
"""

import json
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from acey_widgets import Game, Side, events
from acey_widgets.engine.rules import VARIANTS
from tests.server.client import Client, offered

KINDS = {
    "move": "A learner's own move",
    "other": "A roll, a naming or Done",
    "expert": "An action of the expert",
    "novice": "An action of the novice",
    "advice": "A hint, the odds or a review",
}
_ADVICE = ("coach.hint", "coach.hint", "odds.grid", "review.show")
_QUIET_SECONDS = 6
_ADVICE_CHANCE = 0.02


class Learner:
    """`opponent` is a level, or the other learner at their table."""

    def __init__(self, url: str, number: int, opponent: "str | Learner | None") -> None:
        self.client, self.random = Client(url), Random(number)
        self.name, self.opponent, self.side = f"Learner {number}.", opponent, Side.WHITE
        self.moves: list[tuple[str, int]] = []
        self.waits: dict[str, list[float]] = {kind: [] for kind in KINDS}
        form = {"variant": list(VARIANTS)[number % len(VARIANTS)]}
        self.client.open("board:learn")
        if isinstance(opponent, str):
            self.board = self.client.open("board:computer")
            seats, names = {"white": "human", "black": opponent}, {"white": self.name}
            self.board.do("setup.start", **form, players=seats, names=names)
        elif opponent is None:
            answer = self.client.open("lobby").ask("lobby.invite", name=self.name, **form)
            self.board = self.client.open(answer["data"].replace("/", ":"))
        else:
            self.board, self.side = self.client.open(opponent.board.name), Side.BLACK
            self.board.ask("table.sit", name=self.name)
            opponent.opponent = self

    def play(self, seconds: float, pause: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(self.random.uniform(0.5, 1.5) * pause)
            snapshot = self.board["snapshot"] if self._is_alone else self.board.now()
            if snapshot["phase"] == "opening" and self.side is Side.BLACK:
                continue
            advised = self.opponent == "expert" and self.random.random() < _ADVICE_CHANCE
            if advised and snapshot["offers"]:
                self._ask(self.random.choice(_ADVICE), {})
            elif choice := offered(snapshot, self.random):
                self._ask(*choice)
            keep_alive([self.client])

    @property
    def _is_alone(self) -> bool:
        return isinstance(self.opponent, str)

    def _ask(self, intent: str, fields: dict[str, Any]) -> None:
        started = time.perf_counter()
        reply = self.board.reply_to(self.board.start(intent, **fields))
        usual = "advice" if intent in _ADVICE else "other"
        kind = {"game.move": "move", "game.bot": str(self.opponent)}.get(intent, usual)
        self.waits[kind].append(time.perf_counter() - started)
        if not reply.get("ok"):
            raise RuntimeError(f"{self.name} was refused {intent}: {reply}")
        if kind == "move":
            self.moves.append((fields["source"], fields["dice"][0]))
        if intent == "review.show":
            self.board.do("mode.leave")
        if self.board["snapshot"]["phase"] in ("roll", "confirm"):
            self.board.start("keeper.work")  # as the page does, without waiting for it


def keep_alive(clients: list[Client]) -> None:
    """A browser answers the server's pings by itself. These do so only when they read."""
    for client in clients:
        if time.monotonic() - client.last_heard > _QUIET_SECONDS:
            client.catch_up()


def gather(url: str, count: int) -> list[Learner]:
    learners: list[Learner] = []
    for number in range(count):
        kinds = ("expert", "novice", None, learners[-1] if learners else None, "expert", "novice")
        learners.append(Learner(url, number, kinds[number % len(kinds)]))
        keep_alive([each.client for each in learners])
    return learners


def play(learners: list[Learner], seconds: float, pause: float) -> None:
    with ThreadPoolExecutor(len(learners)) as pool:
        list(pool.map(lambda learner: learner.play(seconds, pause), learners))


def faults(learners: list[Learner], database: Path) -> list[str]:
    """Each stored game must hold just its learner's moves, and nobody may have heard of another."""
    query = """SELECT visitor, saved FROM boards WHERE page = 'computer'
        UNION SELECT white, saved FROM tables UNION SELECT black, saved FROM tables"""
    with closing(sqlite3.connect(database)) as stored:
        records = {
            who: json.loads(saved)["table"]["record"] for who, saved in stored.execute(query)
        }
    found = []
    for learner in learners:
        record, heard = records[learner.client.id], "".join(learner.client.heard)
        moved = [each for each in Game.loads(record).events if isinstance(each, events.Moved)]
        own = [
            (str(each.step.source), each.step.die) for each in moved if each.side is learner.side
        ]
        if own != learner.moves:
            found.append(f"{learner.name} made other moves than those stored.")
        friend = learner.opponent if isinstance(learner.opponent, Learner) else learner
        if set(re.findall(r"Learner \d+\.", heard)) != {learner.name, friend.name}:
            found.append(f"{learner.name} heard of another table.")
        if friend is not learner and record.partition("Seed: ")[2].split()[0] in heard:
            found.append(f"{learner.name} was sent the seed.")
    return found
