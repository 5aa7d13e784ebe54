"""Measure what saving a replay page costs the server: time on its loop, and memory that stays.

    python -m tools.bench.replay_saves

It exits with 1 if it misses a target. The long game is about the longest that a visitor can open.
"""

import base64
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil

from tests.browser.harness import acey
from tests.server.client import Client
from tools.bench.records import long_game

SAVES = 40
MOST_SECONDS, MOST_MEGABYTES = 0.03, 5


def measure(url: str, server: psutil.Process, rolls: int) -> bool:
    game = long_game(rolls)
    with closing(Client(url)) as client:
        board = client.open("board:friend")
        assert board.do("record.open", file=base64.b64encode(game.dumps().encode()).decode())["ok"]
        for _ in range(3):  # until the workers have started, and the buffers have grown
            page = board.do("record.page")["data"]
        cpu, memory, started = sum(server.cpu_times()[:2]), server.memory_info().rss, time.time()
        for _ in range(SAVES):
            assert board.do("record.page")["ok"]
            client.heard.clear()
        seconds = (sum(server.cpu_times()[:2]) - cpu) / SAVES
        held = (server.memory_info().rss - memory) / 1e6
    print(
        f"{game.action_count:,} actions, a page of {len(page) / 1e3:.0f} kB: {seconds:.3f} s of "
        f"the server's own process and a wait of {(time.time() - started) / SAVES:.2f} s each, "
        f"{held:+.1f} MB after {SAVES} saves"
    )
    return bool(seconds < MOST_SECONDS and held < MOST_MEGABYTES)


def main() -> int:
    with tempfile.TemporaryDirectory() as home, acey(Path(home), "play") as server:
        process = psutil.Process(server.process.pid)
        results = [measure(f"{server.url}/", process, rolls) for rolls in (130, 1300)]
    met = all(results)
    print("The targets are met." if met else "A target is missed.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
