"""Let a class play the expert at once on one local server, a kernel each, and measure it.

    python -m tools.bench.class_load [--learners 30] [--seconds 120] [--pause 1.0]

Each learner sends the messages that a board sends, over the same WebSocket, and pauses about
`--pause` seconds between clicks. Afterwards each kernel's games must hold exactly the moves that
its own learner made. No browser runs, so the times leave out drawing.
"""

import argparse
import json
import secrets
import statistics
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import psutil
import websocket

from acey_widgets import Game, Position, Side, Step, events
from acey_widgets.engine.plays import stage_plays
from acey_widgets.engine.rules import VARIANTS
from tests.browser.harness import Server, free_port

PATIENCE_SECONDS = 300


class Kernel:
    """A new kernel, reached as a notebook page reaches it."""

    def __init__(self, url: str, token: str) -> None:
        authorised = {"Authorization": f"token {token}"}
        request = urllib.request.Request(f"{url}/api/kernels", b"{}", authorised)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE_SECONDS) as response:
            kernel = json.load(response)["id"]
        self.session = secrets.token_hex(8)
        self.socket = websocket.create_connection(
            f"ws{url.removeprefix('http')}/api/kernels/{kernel}/channels?session_id={self.session}",
            header=authorised,
            timeout=PATIENCE_SECONDS,
            http_no_proxy=["127.0.0.1"],
        )

    def ask(self, kind: str, content: dict[str, Any]) -> list[dict[str, Any]]:
        """Send a message, and return the contents of all that the kernel publishes for it."""
        key = secrets.token_hex(8)
        header = {"msg_id": key, "msg_type": kind, "session": self.session, "version": "5.3"}
        envelope = {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}}
        self.socket.send(json.dumps(envelope | {"content": content}))
        published: list[dict[str, Any]] = []
        while True:
            message = json.loads(self.socket.recv())
            if message["channel"] != "iopub" or message["parent_header"].get("msg_id") != key:
                continue
            if message["msg_type"] == "error":
                raise RuntimeError("\n".join(message["content"]["traceback"]))
            if message["content"].get("execution_state") == "idle":
                return published
            published.append(message["content"])

    def run(self, code: str) -> Any:
        """Run code that prints JSON."""
        published = self.ask("execute_request", {"code": code, "silent": False})
        return json.loads(
            "".join(each["text"] for each in published if each.get("name") == "stdout")
        )


class Learner:
    """Plays White at random, through the board's own messages."""

    def __init__(self, number: int, kernel: Kernel) -> None:
        self.kernel, self.name, self.random = kernel, f"Learner {number}", Random(number)
        self.variant = list(VARIANTS)[number % len(VARIANTS)]
        self.moves: list[Step] = []
        self.waits: dict[str, list[float]] = {}
        self.pid = kernel.run(
            "import json, os\nfrom acey_widgets import Board, Game\ngames = []\nprint(os.getpid())"
        )
        self.new_game()

    def new_game(self) -> None:
        self.comm, self.snapshot = self.kernel.run(
            f"games.append(Game({self.variant!r}, names={{'white': {self.name!r}}}, "
            f"seed={self.random.getrandbits(32)}))\n"
            "board = Board(games[-1], black='expert')\n"
            "print(json.dumps([board.model_id, board.snapshot]))"
        )

    def click(self, intent: str, **fields: object) -> None:
        key = secrets.token_hex(8)
        content = {"id": key, "intent": f"game.{intent}", "revision": self.snapshot["revision"]}
        data = {"method": "custom", "content": content | fields}
        started = time.perf_counter()
        published = self.kernel.ask("comm_msg", {"comm_id": self.comm, "data": data})
        self.waits.setdefault(intent, []).append(time.perf_counter() - started)
        updates = [each["data"] for each in published if each.get("comm_id") == self.comm]
        [reply] = (each["content"] for each in updates if each["method"] == "custom")
        if not reply["ok"] or reply["reply"] != key:
            raise RuntimeError(f"{self.name}'s {intent} was not carried out: {reply}")
        for update in updates:
            self.snapshot = update.get("state", {}).get("snapshot", self.snapshot)

    def act(self) -> None:
        snapshot = self.snapshot
        if snapshot["phase"] == "over":
            self.new_game()
        elif snapshot["bot"]:
            self.click("bot")
        elif snapshot["phase"] == "move":
            dice = tuple(face for _, face, status in snapshot["dice"] if status == "left")
            position = Position(**snapshot["position"])
            plays = stage_plays(position, Side.WHITE, dice, VARIANTS[self.variant])
            step = self.random.choice(plays).steps[0]
            self.click("move", source=str(step.source), dice=[step.die])
            self.moves.append(step)
        elif snapshot["phase"] == "name_double":
            self.click("name", number=self.random.randint(1, 6))
        else:
            self.click("confirm" if snapshot["phase"] == "confirm" else "roll")

    def play(self, seconds: float, pause: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(self.random.uniform(0.5, 1.5) * pause)
            self.act()

    def games_are_its_own(self) -> bool:
        records = self.kernel.run("print(json.dumps([game.dumps() for game in games]))")
        games = [Game.loads(record) for record in records]
        made = [
            event.step
            for game in games
            for event in game.events
            if isinstance(event, events.Moved) and event.side is Side.WHITE
        ]
        return made == self.moves and all(game.names == {"white": self.name} for game in games)


def report(learners: list[Learner], server: Server) -> None:
    for intent, title in (("move", "a learner's move"), ("bot", "an expert's action")):
        waits = [wait * 1000 for learner in learners for wait in learner.waits.get(intent, [])]
        if len(waits) > 1:
            cuts = statistics.quantiles(waits, n=20, method="inclusive")
            print(
                f"{title}: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, "
                f"longest {max(waits):.0f} ms, of {len(waits):,}"
            )
    kernels = [psutil.Process(learner.pid).memory_info().rss / 1e6 for learner in learners]
    own = psutil.Process(server.process.pid).memory_info().rss / 1e6
    print(
        f"resident memory: largest kernel {max(kernels):.0f} MB, server {own:.0f} MB, "
        f"all together {own + sum(kernels):,.0f} MB"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure a class playing on one server.")
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--pause", type=float, default=1.0, help="mean seconds between clicks")
    options = parser.parse_args()
    port, token = free_port(), secrets.token_hex(16)
    command = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1"]
    command += [f"--port={port}", "--port-retries=0", f"--IdentityProvider.token={token}"]
    with (
        tempfile.TemporaryDirectory() as home,
        Server(command, port, home=Path(home)) as server,
        ThreadPoolExecutor(options.learners) as pool,
    ):
        started = time.monotonic()
        numbers = range(options.learners)
        learners = list(pool.map(lambda n: Learner(n, Kernel(server.url, token)), numbers))
        print(f"{len(learners)} learners had a board after {time.monotonic() - started:.0f} s")
        list(pool.map(lambda learner: learner.play(options.seconds, options.pause), learners))
        report(learners, server)
        wrong = [learner.name for learner in learners if not learner.games_are_its_own()]
    print(
        f"Moves lost or mixed up for: {', '.join(wrong)}" if wrong else "No move lost or mixed up."
    )
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main())
