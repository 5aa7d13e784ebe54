"""Check the trainer's copies of the rules and of the network against the package's.

    python -m tools.training.check

Positions come from games of the engine. For each, all 21 rolls must give the same results, and a
chain played by the trainer must end where the engine's turn can end.
"""

import argparse
import sys
from collections.abc import Iterator
from importlib import resources

import numpy as np

from acey_widgets import Game, players
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.chains import PendingStages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.position import from_packed, to_packed
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.engine.terms import FACES

from . import evaluate, moves, selfplay
from .jit import Array
from .learner import compiled, imported

ROLLS = [(high, low) for high in FACES for low in range(1, high + 1)]


def board_of(position: packed.Packed) -> Array:
    board = np.zeros(64, np.int8)
    for lane, start in enumerate((0, moves.THEM)):
        board[start : start + packed.SLOTS] = list(packed.counts(position, lane))
    return board


def position_of(board: Array) -> packed.Packed:
    return packed.pack(board[: packed.SLOTS].tolist(), board[moves.THEM :][: packed.SLOTS].tolist())


def positions(variant: str, games: int) -> Iterator[packed.Packed]:
    for seed in range(games):
        game, player = Game(variant, seed=seed), players.named(players.LEVELS[seed % 3], seed)
        while game.winner is None:
            yield to_packed(game.position)
            player.play_turn(game)


def ends(pending: PendingStages, seen: set[PendingStages]) -> Iterator[tuple[packed.Packed, bool]]:
    """Every end of a chain, and whether the mover then wins or rolls again."""
    if pending in seen:
        return
    seen.add(pending)
    if not pending.stages[0]:
        for number in FACES:
            yield from ends(pending.naming(number), seen)
        return
    results, complete = pending.results()
    for result in results:
        won = packed.has_won(result, 0)
        if complete and len(pending.stages) > 1 and not won:
            yield from ends(pending.after(result), seen)
        else:
            yield result, won or (complete and pending.rolls_again)


def faults(variant: str, games: int) -> Iterator[str]:
    rules = VARIANTS[variant]
    data = (
        resources.files("acey_widgets.analysis.bots")
        .joinpath(f"weights/{variant}.net")
        .read_bytes()
    )
    work, net, options = moves.workspace(), compiled(imported(data)), moves.options_of(rules)
    search, count = ChainSearch(rules, 0), 0
    for count, position in enumerate(positions(variant, games), 1):
        board, where = board_of(position), f"{variant}, {from_packed(position)}"
        for roll in ROLLS:
            pending = PendingStages(position, 0, rules, *stages_for(roll, rules))
            expected, complete = pending.results()
            start, stop, full = moves.results(work, board, *roll, options)
            won = any(packed.has_won(each, 0) for each in expected)
            found = sorted(map(position_of, work.boards[start:stop]))
            # Of a stage that wins, the trainer needs only the win.
            if not (
                any(packed.has_won(each, 0) for each in found)
                if won
                else (found, full) == (expected, complete)
            ):
                yield f"{where}: the results of {roll} differ"
            if count % 10 == 0:
                end, same = selfplay.play_dice((work, net, options), board, *roll, 0, 2)
                end = end if same else np.roll(end, moves.THEM)
                if (position_of(end), same) not in ends(pending, set()):
                    yield f"{where}: the chain of {roll} ends illegally"
        for to_roll in (True, False):
            ours = search.value(position, to_roll=to_roll)
            if abs(evaluate.logit(net, board, to_roll) - ours) > 0.01:
                yield f"{where}: the networks differ"
        if evaluate.yardstick(board) != players.rule_of_thumb(from_packed(position), "white"):
            yield f"{where}: the yardsticks differ"
    print(f"{variant}: compared {count:,} positions")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.training.check")
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    found = [fault for variant in VARIANTS for fault in faults(variant, games)]
    print(*found[:20], f"{len(found)} differences", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
