"""Whether one visitor, or one teacher's old classes, can slow everybody else on `acey play`.

    python -m tools.bench.fairness replay    one visitor keeps saving a long game as a replay page
    python -m tools.bench.fairness reviews   thirty students ask for a review as the teacher reveals
    python -m tools.bench.fairness startup   starting with stored classes up to the limits

Each exits with 1 if it misses its target.
"""

import argparse
import json
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

import psutil

from acey_widgets import Game, players
from acey_widgets.server.classes.assignment import MOST_EXERCISES
from acey_widgets.server.limits import Limits
from tests.browser.harness import Server, acey, free_port
from tests.server.client import Client, Closed, Opened
from tools.bench import crowd
from tools.bench.records import long_game
from tools.bench.server import processes

USUAL_ACTIONS = 400
STUDENTS = 30
WRONG_PLAY = "in/20 in/22"
_SAVES = 40
_EXERCISE = '[[lesson]]\nid = "e{}"\nposition = "white: 23; black: 7(2)"\ndice = "5-3"\n'


def usual_game(seed: int = 4) -> Game:
    """Two novices' game, cut short just before its end."""
    game, player = Game(seed=seed), players.named("novice", seed)
    while not game.winner:
        player.act(game)
    return game.copy(min(game.action_count - 8, USUAL_ACTIONS))


def tenfold_game() -> Game:
    """A turn is a roll and about two moves."""
    return long_game(10 * USUAL_ACTIONS // 3)


def board_with(client: Client, game: Game) -> Opened:
    board = client.open("board:friend")
    reply = board.do("record.resume", text=game.dumps(), seats={})
    assert reply["ok"], reply
    return board


def open_class(owner: Client, exercises: int) -> str:
    """The code of a new class, in each of whose exercises `WRONG_PLAY` is wrong."""
    file = "".join(_EXERCISE.format(n) + "goal = { make = 20 }\n" for n in range(exercises))
    data = b64encode(f"format = 1\n{file}".encode()).decode()
    answer = owner.open("classes").ask("class.open", variant="american", file=data)
    return str(answer["data"]["code"])


def join_class(client: Client, code: str, name: str) -> Opened:
    """A new student's board."""
    client.open(f"class:{code}").ask("student.join", name=name)
    return client.open(f"work:{code}")


def fill_classes(database: Path, classes: int, students: int) -> None:
    """Copy the one stored class and its one student, whose one result becomes every exercise's."""
    with closing(sqlite3.connect(database)) as stored, stored:
        [(first, assignment, room)] = stored.execute("SELECT * FROM classes")
        [[text]] = stored.execute("SELECT saved FROM students")
        student: dict[str, Any] = json.loads(text)
        count = json.loads(assignment)["file"].count("[[lesson]]")
        student["results"] = {f"e{n}": student["results"]["e0"] for n in range(count)}
        stored.execute("DELETE FROM students")
        for code in [first, *(f"AAAA-{n:04}" for n in range(1, classes))]:
            stored.execute("INSERT OR IGNORE INTO codes VALUES (?, 'class')", (code,))
            stored.execute(
                "INSERT OR IGNORE INTO classes VALUES (?, ?, ?)", (code, assignment, room)
            )
            for number in range(students):
                key = f"{code} {number}"
                own = student | {"id": key, "name": f"Student {number}", "visitor": None}
                stored.execute(
                    "INSERT INTO students VALUES (?, ?, ?)", (key, code, json.dumps(own))
                )


def _owner_of(server: Server) -> Client:
    return Client(f"{server.url}/", token=re.findall(r"token=(\w+)", server.log)[0])


def _loop_seconds(server: Server) -> float:
    """The CPU time of the main thread, which runs the event loop."""
    thread = processes(server)[0].threads()[0]
    return float(thread.user_time + thread.system_time)


def _own_megabytes(server: Server) -> float:
    return float(processes(server)[0].memory_info().rss / 1e6)


def _save_replay(board: Opened) -> None:
    """As a page does, it reconnects when it is sent away for asking too much."""
    while True:
        try:
            reply = board.do("record.page")
        except (Closed, ConnectionError):
            time.sleep(1)
            with suppress(Closed, ConnectionError):
                board.client.connect().open(board.name)
        else:
            assert reply["ok"], reply
            board.client.heard.clear()
            return


def replay(home: Path, options: argparse.Namespace) -> bool:
    with acey(home, "play") as server:
        board = board_with(Client(f"{server.url}/"), tenfold_game())
        cpu, before = _loop_seconds(server), _own_megabytes(server)
        for _ in range(_SAVES):
            _save_replay(board)
        each, held = (_loop_seconds(server) - cpu) / _SAVES, _own_megabytes(server) - before
        print(f"A save holds the loop for {each:.3f} s")
        print(f"{_SAVES} saves: {held:+.0f} MB on {before:.0f} MB", flush=True)

        learners = crowd.gather(f"{server.url}/", options.learners)
        board.client.connect().open(board.name)
        with ThreadPoolExecutor() as beside:
            playing, saves = beside.submit(crowd.play, learners, options.seconds, 1.0), 0
            while not playing.done():
                _save_replay(board)
                saves += 1
            playing.result()
    waits = [1000 * wait for learner in learners for wait in learner.waits["move"]]
    p95 = statistics.quantiles(waits, n=20, method="inclusive")[18]
    print(f"{len(learners)} learners beside {saves} saves: a move takes {p95:.0f} ms at the 95th")
    return each < 0.03 and held < 5 and p95 <= 100


def reviews(home: Path, options: argparse.Namespace) -> bool:
    games = [usual_game(seed) for seed in range(STUDENTS)]
    with acey(home, "play") as server:
        owner = _owner_of(server)
        code = open_class(owner, 1)
        teacher = owner.open(f"teacher:{code}")
        teacher.ask("question.ask")
        clients, boards = [owner], []
        for number, game in enumerate(games):
            clients.append(Client(f"{server.url}/"))
            work = join_class(clients[-1], code, f"Student {number}")
            while work.step(Random(number)):
                pass
            boards.append(board_with(clients[-1], game))
            crowd.keep_alive(clients)
        for board in boards:
            board.start("review.show")
        time.sleep(0.5)  # so that the reviews are first in any queue
        started = time.monotonic()
        owner.send(teacher.name, intent="question.show_coach", ask=0)
        while not (poll := teacher.now("view")["poll"])["reasons"]:
            crowd.keep_alive(clients)
            time.sleep(0.05)
        wait = time.monotonic() - started
    print(
        f"With {poll['answered']} answers and {len(boards)} reviews, the reveal takes {wait:.1f} s"
    )
    return wait <= 2


def startup(home: Path, options: argparse.Namespace) -> bool:
    port, limits = free_port(), Limits()
    with acey(home, "play", port=port) as server:
        code = open_class(_owner_of(server), MOST_EXERCISES)
        join_class(Client(f"{server.url}/"), code, "Ann").do("game.play", text=WRONG_PLAY)
    [database] = home.rglob("*.sqlite")
    fill_classes(database, limits.classes, limits.students_per_class)
    size = database.stat().st_size / 1e6
    print(
        f"{limits.classes} classes of {limits.students_per_class}, each student with a wrong "
        f"answer to each of {MOST_EXERCISES} exercises: a file of {size:.0f} MB"
    )
    started = time.monotonic()
    with acey(home, "play", port=port) as server:
        assert Client(f"{server.url}/").get().status == 200
        seconds, used = time.monotonic() - started, _own_megabytes(server)
        cpu = _loop_seconds(server)
        print(
            f"The first page is served after {seconds:.1f} s ({cpu:.1f} s of CPU), in {used:.0f} MB"
        )

        other, longest = Client(f"{server.url}/").connect(), 0.0
        started = time.monotonic()
        with ThreadPoolExecutor() as beside:
            opening = beside.submit(_owner_of(server).open, f"teacher:{code}")
            while not opening.done():
                asked = time.monotonic()
                other.catch_up()
                longest = max(longest, time.monotonic() - asked)
                time.sleep(0.04)
            assert len(opening.result()["view"]["students"]) == limits.students_per_class
        print(
            f"Opening one takes {time.monotonic() - started:.1f} s and "
            f"{_own_megabytes(server) - used:.0f} MB. Another visitor waits {longest:.2f} s at most"
        )
    return seconds <= 2 and used <= 150


def main() -> int:
    measures = {"replay": replay, "reviews": reviews, "startup": startup}
    parser = argparse.ArgumentParser(description="Measure what one visitor costs the others.")
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--learners", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=45)
    options = parser.parse_args()
    print(f"The machine's load is {psutil.getloadavg()[0]:.1f}, on {psutil.cpu_count()} cores.")
    with tempfile.TemporaryDirectory() as home:
        met = measures[options.measure](Path(home), options)
    print("The target is met." if met else "The target is missed.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
