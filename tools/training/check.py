"""Check the trainer's copies of the rules and of the network against the package's.

    python -m tools.training.check

Positions come from games of the engine. For each, all 21 rolls must give the same results, and a
chain played by the trainer must end where the engine's turn can end. The compiled expert must play
nearly as the package's does, and rollouts must agree with plain games.
"""

import argparse
import sys
from collections.abc import Iterator
from math import sqrt
from random import Random

import numpy as np

from acey_widgets import Game, players
from acey_widgets.analysis.bearoff.endings import both_home
from acey_widgets.analysis.bots.network import chance
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.chains import PendingStages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.position import from_packed, to_packed
from acey_widgets.engine.terms import FACES

from . import moves
from .evaluate import logit
from .play import THOROUGH, play_dice, rule_of_thumb
from .rollouts import board_of, context_of, position_of, rollout
from .rule_sets import BY_NAME, named

ROLLS = [(high, low) for high in FACES for low in range(1, high + 1)]
CHECKED = ["american", "european", "navy", "unseen-1", "unseen-2", "unseen-3", "unseen-4-points"]


def positions(name: str, games: int) -> Iterator[packed.Packed]:
    for seed in range(games):
        game, player = Game(named(name), seed=seed), players.named(players.LEVELS[seed % 3], seed)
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


def faults(name: str, games: int) -> Iterator[str]:
    """Where the trainer's rules or values are not the package's."""
    rules, context, count = named(name), context_of(named(name)), 0
    for count, position in enumerate(positions(name, games), 1):
        board, where = board_of(position, 0), f"{name}, {from_packed(position)}"
        for roll in ROLLS:
            pending = PendingStages(position, 0, rules, *stages_for(roll, rules))
            expected, complete = pending.results()
            start, stop, full = moves.results(context.work, board, *roll, context.evaluator.rules)
            won = any(packed.has_won(each, 0) for each in expected)
            found = sorted(map(position_of, context.work.boards[start:stop]))
            # Of a stage that wins, the trainer needs only the win.
            if not (
                any(packed.has_won(each, 0) for each in found)
                if won
                else (found, full) == (expected, complete)
            ):
                yield f"{where}: the results of {roll} differ"
            if count % 10 == 0 and played(name, position, roll) not in ends(pending, set()):
                yield f"{where}: the chain of {roll} ends illegally"
        # The trainer's tables leave out the gains of gambling.
        allowed = 0.015 if both_home(position) else 1e-3
        for to_roll in (True, False):
            ours = chance(ChainSearch(rules, 0).value(position, to_roll=to_roll))
            if abs(chance(logit(context.evaluator, board, to_roll)) - ours) > allowed:
                yield f"{where}: the networks differ"
        if rule_of_thumb(board) != players.rule_of_thumb(from_packed(position), "white"):
            yield f"{where}: the rules of thumb differ"
    print(f"{name}: compared {count:,} positions")


def played(name: str, position: packed.Packed, roll: tuple[int, int]) -> tuple[packed.Packed, bool]:
    """Where the trainer's play of a roll ends, and whether the mover has won or rolls again."""
    end, same = play_dice(context_of(named(name)), board_of(position, 0), *roll, THOROUGH)
    return position_of(end if same else np.roll(end, moves.THEM)), same


def weaker_play(name: str, games: int) -> Iterator[str]:
    """Whether the compiled expert gives up much against the package's, by the package's values."""
    rules, random = named(name), Random(1)
    losses = []
    for position in positions(name, games):
        low, high = sorted(random.choices(FACES, k=2))
        search = ChainSearch(rules, 0)
        best = search.plans(PendingStages(position, 0, rules, *stages_for((high, low), rules)))[0]
        end, same = played(name, position, (high, low))
        losses.append(100 * (chance(best.value) - chance(search.value(end, to_roll=same))))
    alike, lost = np.mean(np.abs(losses) < 1e-6), np.mean(losses)
    print(f"{name}: {alike:.1%} of rolls alike, {lost:.3f} points lost a roll")
    if lost > 0.1:
        yield f"{name}: the compiled expert is too weak"


def biased_rollouts(name: str, games: int) -> Iterator[str]:
    """Whether taking out the luck moves a rollout's mean. Both kinds of game get the same dice."""
    pairs = [
        [
            rollout(named(name), from_packed(each), "white", 100, seed, plain=p)
            for p in (True, False)
        ]
        for seed, each in enumerate(list(positions(name, games))[::10])
    ]
    plain, adjusted = 100 * np.array(pairs).swapaxes(0, 1)
    gaps = plain - adjusted
    # Each position's gap in standard errors: with no bias, their squares average 1.
    errors = gaps.mean(axis=1) / (gaps.std(axis=1, ddof=1) / 10 + 1e-9)
    margin = 1.96 * gaps.std() / sqrt(gaps.size)
    print(
        f"{name}: plain games less adjusted ones, {gaps.mean():+.2f} ± {margin:.2f} points over "
        f"{gaps.size:,}; {np.mean(abs(errors) < 1.96):.0%} of positions within their interval; "
        f"variance {plain.var(axis=1).mean() / adjusted.var(axis=1).mean():.1f} times less"
    )
    if abs(gaps.mean()) > 2 * margin:
        yield f"{name}: taking out the luck biases rollouts"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.training.check")
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--rules", nargs="+", choices=BY_NAME, default=CHECKED, metavar="NAME")
    given = parser.parse_args()
    checks = faults, weaker_play, biased_rollouts
    found = [
        fault for check in checks for name in given.rules for fault in check(name, given.games)
    ]
    print(*found[:20], f"{len(found)} differences", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
