"""Time `legal_plays` beside bgsage (C++) and gnubg-nn (C), in turn in one run.

    pip install -e ".[peers]"
    python -m tools.bench.moves [POSITIONS.jsonl]

Each line of the file maps "white" and "black" to their checkers, with none waiting. Without a
file, positions come from seeded random play. All 21 rolls are generated for each position.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import bgbot_cpp
import gnubg_nn

from acey_widgets import AMERICAN, Position, Side, legal_plays
from acey_widgets.engine.dice import ROLLS
from acey_widgets.engine.terms import mirror

BACKGAMMON_START = {24: 2, 13: 5, 8: 3, 6: 5}
ROUNDS = 15


def played_positions() -> list[Position]:
    random, positions = Random(1), []
    for _ in range(100):
        position = Position(BACKGAMMON_START, BACKGAMMON_START)
        for side in list(Side) * random.randint(2, 8):
            plays = legal_plays(position, side, random.choice(ROLLS))
            position = random.choice(plays).result if plays else position
        positions.append(position)
    return positions


def contenders(positions: list[Position]) -> dict[str, Callable[[], int]]:
    """Each generates every play, and counts the results: 1 for a roll that cannot move."""
    counts = [
        [[position.count(side, place) for place in ("off", *range(1, 25), "bar")] for side in Side]
        for position in positions
    ]
    signed = [[op[25], *(me[i] - op[mirror(i)] for i in range(1, 25)), me[25]] for me, op in counts]
    paired = [[op[1:], me[1:]] for me, op in counts]
    return {
        "acey-widgets": lambda: sum(
            len([play.result for play in legal_plays(position, "white", roll, AMERICAN)]) or 1
            for position in positions
            for roll in ROLLS
        ),
        "bgsage": lambda: sum(
            len(bgbot_cpp.possible_moves(board, a, b)) or 1 for board in signed for a, b in ROLLS
        ),
        "gnubg-nn": lambda: sum(
            len(gnubg_nn.moves(board, a, b)) or 1 for board in paired for a, b in ROLLS
        ),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description="Time move generation beside its peers.")
    parser.add_argument("positions", nargs="?", type=Path)
    if path := parser.parse_args().positions:
        rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        positions = [Position(row["white"], row["black"]) for row in rows]
    else:
        positions = played_positions()
    runs = contenders(positions)
    times: dict[str, list[float]] = {name: [] for name in runs}
    results = {}
    for _ in range(ROUNDS):
        for name, run in runs.items():
            started = time.process_time()
            results[name] = run()
            times[name].append((time.process_time() - started) / len(positions) / len(ROLLS))
    print(f"{len(positions)} positions, 21 rolls each; median CPU time of {ROUNDS} rounds")
    for name, each in times.items():
        ratio = statistics.median(a / b for a, b in zip(each, times["bgsage"], strict=True))
        micros = statistics.median(each) * 1e6
        print(f"{name:13}{micros:6.1f} us a roll  {ratio:.2f} x bgsage  {results[name]:,} results")
    if len(set(results.values())) > 1:
        sys.exit("The generators disagree on the number of results.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
