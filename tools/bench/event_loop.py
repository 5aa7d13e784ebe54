"""How long each intent and each request holds the server's event loop: its longest turn's CPU time.

    python -m tools.bench.event_loop [boards | classes] [--all] [--exercises 60]

Intents are timed on a game of 400 actions and on one ten times as long. Orders are timed in a class
of 30 with 20 exercises, and in one of 100 with 60, which has ten times the results. Work in other
processes is left out. It lists what takes over 10 ms, and exits with 1 if anything takes over 30.
"""

import argparse
import gc
import sys
import tempfile
import time
from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from acey_widgets import Game, lessons
from acey_widgets.server.limits import Limits, Rate
from acey_widgets.session.protocol.reading import INTENTS, REQUESTS, fields_of
from tests.browser.harness.play import ThreadedServer
from tests.server.client import Client, Opened, offered
from tests.session.test_fuzz import SOUND
from tools.bench import crowd, fairness

MOST_MS, LISTED_MS = 30, 10
_NO_HURRY = Limits(messages=Rate(10**6, 10**6), message_bytes=10**6)
_TRIES = 12
_AGAINST_THE_NOVICE = {"variant": "american", "players": {"black": "novice"}}


class Stopwatch:
    """Keeps the longest time of each name, in each of two sizes."""

    def __init__(self) -> None:
        self.times: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        self.size, self._longest = 0, 0.0

    @contextmanager
    def serving(self, **settings: Any) -> Iterator[ThreadedServer]:
        with ThreadedServer(limits=_NO_HURRY, **settings) as self._server:
            loop: Any = self._server._loop
            loop._run_once = partial(self._time_turn, loop._run_once)
            yield self._server

    def _time_turn(self, run_once: Callable[[], None]) -> None:
        started = time.thread_time()
        run_once()
        self._longest = max(self._longest, 1000 * (time.thread_time() - started))

    def _wait_until_idle(self) -> None:
        loop: Any = self._server._loop
        while self._server.call(lambda: len(loop._ready)):
            pass

    def time(self, name: str, action: Callable[[], Any]) -> Any:
        """An action that is turned down is not counted. Collecting garbage is left out."""
        gc.disable()
        self._wait_until_idle()
        self._longest = 0.0
        result = action()
        self._wait_until_idle()
        gc.enable()
        if not isinstance(result, dict) or result.get("ok", "data" in result):
            self.times[name][self.size] = max(self.times[name][self.size], self._longest)
        return result

    def do(self, board: Opened, intent: str, **fields: object) -> bool:
        board.now()
        reply = self.time(intent, lambda: board.reply_to(board.start(intent, **fields)))
        board.client.heard.clear()
        return bool(reply.get("ok"))

    def ask(self, channel: Opened, request: str, **fields: object) -> Any:
        answer = self.time(request, partial(channel.ask, request, **fields))
        assert "data" in answer, (request, answer)
        return answer["data"]

    def play(self, board: Opened, actions: int, seed: int = 1) -> None:
        random = Random(seed)
        for _ in range(actions):
            if choice := offered(board.now(), random):
                self.do(board, choice[0], **choice[1])

    def try_each(self, begin: Callable[[], Opened], sound: dict[str, Any]) -> None:
        """Every intent that a scene allows. It is set afresh after any that changes it."""
        board, random = begin(), Random(1)
        for intent, kind in INTENTS.items():
            if intent in ("review.show", "games.review", "keeper.work"):  # long, in another process
                continue
            for _ in range(_TRIES if fields_of(intent) else 1):
                fields = {name: random.choice(sound[name]) for name in fields_of(intent)}
                if self.do(board, intent, **fields):
                    if not kind.is_query:
                        board.client.close()
                        board = begin()
                    break
        board.client.close()


def time_boards(watch: Stopwatch, game: Game) -> None:
    record = game.dumps()
    file = b64encode(record.encode()).decode()
    sound = SOUND | {"text": [record, "1/2"], "file": [file], "step": [game.action_count // 2]}
    scenes: list[list[tuple[str, dict[str, Any]]]] = [
        [],
        [("game.roll", {})],
        [("replay.open", {})],
        [("editor.open", {})],
        [("editor.open", {}), ("editor.set", {"position": "white: 6; black: 6"})],
        [("sketch.open", {})],
        [("setup.start", _AGAINST_THE_NOVICE), ("record.open", {"file": file})],
        [("match.resign", {"side": "white"})],
    ]
    with watch.serving() as server:

        def begin(steps: list[tuple[str, dict[str, Any]]]) -> Opened:
            board = fairness.board_with(Client(server.url), game)
            for intent, fields in steps:
                board.do(intent, **fields)
            return board

        for steps in scenes:
            watch.try_each(partial(begin, steps), sound)
        board = begin([])
        watch.do(board, "record.resume", text=record, seats={"black": "expert"})
        watch.play(board, 30)
        while not (offers := board.now()["offers"]):
            watch.play(board, 1)
        source, step = offers["routes"][0].split()[:2]
        watch.do(board, "game.play", text=f"{source}/{step.partition(':')[2]}")
        watch.do(board, "game.undo")
        board.client.send(board.name, options={"tutor": True})
        for answer in ("coach.think_again", "coach.play_on"):
            for seed in range(100):
                watch.play(board, 1, seed)
                if watch.do(board, answer):
                    break
        watch.do(board, "review.show")
        watch.do(board, "review.retry")
        watch.do(board, "review.again")
        server.restart()
        watch.time("opening a stored game", partial(board.client.connect().open, board.name))
        board.client.close()


def time_course(watch: Stopwatch) -> None:
    course = lessons.track("full", "american")
    with watch.serving() as server:
        lessons.track("full", "european")  # the server reads it in a thread as it starts

        def begin(exercise: str | None) -> Opened:
            board: Opened = watch.time("opening the course", partial(open_course, server.url))
            if exercise:
                place = {"exercise": exercise, "track": "full", "variant": "american"}
                watch.do(board, "lesson.reopen", **place, missed=[], again=[])
            return board

        for exercise in (None, *{each.kind: each.id for each in course}.values()):
            watch.try_each(partial(begin, exercise), SOUND | {"text": ["1", "in/20"]})
        board = begin(course[0].id)
        for index, lesson in enumerate(course):
            watch.do(board, "lesson.go", index=index)
            watch.do(board, "lesson.write", text="1")
            for source in ("bar", *range(1, 25)) if lesson.kind == "try" else ():
                watch.do(board, "lesson.try", source=str(source), target="off")
            for intent in ("lesson.hint", "lesson.show"):
                watch.do(board, intent)
        watch.do(board, "lesson.demo", topic="hitting", variant="american")
        watch.do(board, "lesson.turn", forward=True)
        board.client.close()


def open_course(url: str) -> Opened:
    return Client(url).open("board:learn")


def time_tables(watch: Stopwatch) -> None:
    with watch.serving() as server, closing(Client(server.url)) as ana:
        lobby = ana.open("lobby")
        path = watch.ask(lobby, "lobby.invite", name="Ana", variant="american")
        watch.ask(lobby, "lobby.read")
        watch.ask(ana.open("board:computer"), "page.link")
        watch.ask(lobby, "lobby.find", code=path.removeprefix("table/"))
        table = ana.open(path.replace("/", ":"))
        watch.ask(table, "table.invitation")
        with closing(Client(server.url)) as ben:
            watch.ask(ben.open(table.name), "table.sit", name="Ben")
        watch.ask(table, "table.hints", wanted=True)
        watch.ask(table, "table.close")


def time_class(watch: Stopwatch, students: int, exercises: int, database: Path) -> None:
    """Everybody is connected, and has a wrong answer to every exercise."""
    with watch.serving(database=database) as server:
        owner = Client(server.url, token=server.owner_token)
        code = watch.time("class.open", partial(fairness.open_class, owner, exercises))
        with closing(Client(server.url)) as first:
            fairness.join_class(first, code, "Ann").do("game.play", text=fairness.WRONG_PLAY)
        server.stop()
        fairness.fill_classes(database, 1, students)
        server.start()
        name, clients = f"teacher:{code}", [Client(server.url) for _ in range(students)]
        teacher = watch.time("opening a stored class", partial(owner.connect().open, name))

        def order(request: str, **fields: object) -> Any:
            for client in (*clients, owner):
                if client.socket:
                    client.catch_up()
            watch.ask(teacher, request, **fields)
            return teacher.now("view")

        rows = teacher["view"]["students"]
        for row in rows:
            teacher.ask("student.new_code", student=row["id"])
        rows = teacher.now("view")["students"]
        owner.close()  # so that no view is made while the students arrive
        boards = []
        for client, row in zip(clients, rows, strict=True):
            channel = watch.time("opening a class's page", partial(client.open, f"class:{code}"))
            watch.ask(channel, "student.join", name=row["name"], rejoin=row["rejoin"])
            boards.append(
                watch.time("opening a student's board", partial(client.open, f"work:{code}"))
            )
            watch.do(boards[-1], "game.play", text="in/20 23/20")
            crowd.keep_alive([each for each in clients if each.socket])
        owner.connect()
        teacher = watch.time("opening the teacher's page", partial(owner.open, name))
        watch.time("the results", partial(owner.get, f"teach/{code}/results.csv"))
        key = rows[0]["id"]
        order("class.refresh")
        order("class.inspect", exercise=1)
        order("student.rename", student=key, name="Anna")
        order("student.new_code", student=key)
        for request in ("suggest", "edit"):
            order(f"question.{request}")
        order("question.use_exercise", exercise=0)
        order("question.ask")
        for number, board in enumerate(boards):
            while board.step(Random(number)):
                pass
        for request in ("show_answers", "show_coach", "end"):
            order(f"question.{request}")
        text = watch.ask(teacher, "exercises.read")["text"] + "\n"
        order("exercises.check", text=text)
        order("exercises.set", text=text)
        order("class.set_joining", asks_number=True)
        watch.ask(channel, "student.number", number="007")
        order("round.start", short=False)
        order("round.end")
        watch.ask(channel, "student.sign_out")
        order("student.remove", student=key)
        order("class.set_open", is_open=False)
        order("class.delete")
        for client in (*clients, owner):
            client.close()


def main() -> int:
    parser = argparse.ArgumentParser(description="Time what holds the server's event loop.")
    parser.add_argument("part", nargs="?", choices=["boards", "classes"])
    parser.add_argument("--all", action="store_true", help="list the quick ones too")
    parser.add_argument("--exercises", type=int, default=60, help="of the large class")
    options, watch = parser.parse_args(), Stopwatch()
    expected: set[str] = set()
    if options.part != "classes":
        expected |= INTENTS.keys()
        time_course(watch)
        for watch.size, game in enumerate([fairness.usual_game(), fairness.tenfold_game()]):
            time_boards(watch, game)
    if options.part != "boards":
        expected |= REQUESTS.keys()
        watch.size = 0
        time_tables(watch)
        sizes = [(fairness.STUDENTS, 20), (_NO_HURRY.students_per_class, options.exercises)]
        for watch.size, (students, exercises) in enumerate(sizes):
            with tempfile.TemporaryDirectory() as folder:
                time_class(watch, students, exercises, Path(folder, "class.sqlite"))
    print(f"{'Milliseconds':32}{'usual':>8}{'large':>8}")
    for name, times in sorted(watch.times.items(), key=lambda each: -max(each[1])):
        if options.all or max(times) > LISTED_MS:
            print(f"{name:32}", *(f"{each:8.0f}" if each else f"{'':8}" for each in times), sep="")
    print(f"{len(watch.times)} were timed. Not reached:", *sorted(expected - watch.times.keys()))
    return int(max(map(max, watch.times.values())) > MOST_MS)


if __name__ == "__main__":
    sys.exit(main())
