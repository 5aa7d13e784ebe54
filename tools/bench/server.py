"""Measure `acey play` on loopback: a first visit, a visitor's memory, reloads, and a full house.

    python -m tools.bench.server visit      what a browser downloads, and from where
    python -m tools.bench.server memory     memory for each visitor, and over 1,000 reloads
    python -m tools.bench.server load [--learners 300] [--seconds 60] [--pause 1.0]

Each exits with 1 if it misses its target. In `load` no browser runs, so times leave out drawing.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil

from acey_widgets.server.limits import Limits
from tests.browser.harness import Server, acey, chromium, new_page, visits
from tests.server.client import Client, Opened, offered
from tools.bench import crowd

VISITORS, RELOADS = 100, 1000


def processes(server: Server) -> list[psutil.Process]:
    own = psutil.Process(server.process.pid)
    return [own, *own.children(recursive=True)]


def megabytes(server: Server) -> float:
    """Resident, with its workers."""
    return float(sum(each.memory_info().rss for each in processes(server)) / 1e6)


def visit(home: Path, options: argparse.Namespace) -> bool:
    with acey(home, "play") as server, chromium() as browser:
        page = new_page(browser, reduced_motion=True, bypass_csp=True)
        requests = []
        page.on("requestfinished", lambda request: requests.append(request))
        addresses: list[str] = []
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))
        page.goto(server.url)
        visits.take_the_play_link(page)
        sizes = [each.sizes() for each in requests]
        files = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
        messages = page.evaluate("harnessNetwork.received")
    others = [each for each in addresses if f"//127.0.0.1:{server.port}/" not in each]
    print(f"A first visit: {files / 1000:.0f} kB in {len(requests)} files")
    print(f"With an exercise and a turn against the expert: {(files + messages) / 1000:.0f} kB")
    print(f"Other hosts asked: {others or 'none'}")
    return bool(files + messages <= 300_000 and not others)


def memory(home: Path, options: argparse.Namespace) -> bool:
    with acey(home, "play") as server:

        def arrive(key: str = "", actions: int = 0) -> Client:
            client = Client(f"{server.url}/", key=key)
            for path in ("", "files/page.js", "files/page.css"):
                client.get(path)
            client.connect()
            for name in ("board:learn", "board:computer"):
                client.send(name, open=True)
                client.wait_for(lambda message: "epoch" in message)
            board, random = Opened(client, "board:computer"), Random(client.key)
            for _ in range(actions):
                if choice := offered(board["snapshot"], random):
                    board.reply_to(board.start(choice[0], **choice[1]))
            if key:
                time.sleep(2 / Limits().messages.per_second)
            client.heard.clear()
            return client

        with closing(arrive(actions=20)) as first:
            key = first.key
        for _ in range(100):  # until Python's own free lists have filled
            arrive(key).close()
        own = processes(server)[0]
        before, files = megabytes(server), len(own.open_files()) + len(own.net_connections())
        for _ in range(RELOADS):
            arrive(key).close()
        growth = megabytes(server) - before
        more_files = len(own.open_files()) + len(own.net_connections()) - files
        print(
            f"{RELOADS:,} reloads: {growth:+.2f} MB on {before:.0f} MB, {more_files:+} open files"
        )

        before = megabytes(server)
        clients: list[Client] = []
        for _ in range(VISITORS):
            clients.append(arrive(actions=40))
            crowd.keep_alive(clients)
        each = (megabytes(server) - before) / VISITORS
        print(f"A visitor with the course open and 40 actions into a game: {each * 1000:.0f} kB")
        for client in clients:
            client.close()
    return each < 1 and growth < 1 and more_files <= 1


def load(home: Path, options: argparse.Namespace) -> bool:
    with acey(home, "play") as server:
        learners = crowd.gather(f"{server.url}/", options.learners)
        own = processes(server)[0]
        started, cpu = time.monotonic(), sum(own.cpu_times()[:2])
        crowd.play(learners, options.seconds, options.pause)
        cpu, seconds = sum(own.cpu_times()[:2]) - cpu, time.monotonic() - started
        used, workers = megabytes(server), len(processes(server)) - 1
        server.process.kill()
        server.process.wait()
    p95 = {}
    for kind, title in crowd.KINDS.items():
        waits = [1000 * wait for each in learners for wait in each.waits[kind]]
        if len(waits) > 1:
            cuts = statistics.quantiles(waits, n=20, method="inclusive")
            p95[kind] = cuts[18]
            print(
                f"{title}: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, "
                f"longest {max(waits):.0f} ms, of {len(waits):,}"
            )
    count = sum(len(waits) for each in learners for waits in each.waits.values())
    print(f"Server's CPU: {1000 * cpu / count:.1f} ms a request, {cpu / seconds:.0%} of one core")
    print(f"Resident memory, with {workers} other processes: {used:.0f} MB")
    [database] = home.rglob("*.sqlite")
    faults = crowd.faults(learners, database)
    moves = sum(len(each.moves) for each in learners)
    print(*faults or [f"After kill -9, none of {moves:,} moves lost or leaked."], sep="\n")
    return p95["move"] <= 100 and used < 500 and not faults


def main() -> int:
    measures = {"visit": visit, "memory": memory, "load": load}
    parser = argparse.ArgumentParser(description="Measure the server.")
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--learners", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pause", type=float, default=1.0, help="mean seconds between clicks")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        met = measures[options.measure](Path(home), options)
    print("The target is met." if met else "The target is missed.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
