"""Play random games under every combination of rule options, checking invariants.

    python -m tools.bench.soak [--games 100000] [--first 0] [--workers N]

Every action of every game is checked. One game in 101 is also followed by the tests' naive
rules, saved and loaded, and undone to its start. A failure names the game, which `--first N
--games 1` plays again.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from operator import mul
from random import Random

from acey_widgets import Game, Phase, Rules, Side
from acey_widgets.engine import packed, turn
from acey_widgets.engine.position import LANE, to_packed
from acey_widgets.engine.state import State

naive, support = import_module("tests.engine.naive"), import_module("tests.engine.support")

EVERY_RULES: list[Rules] = support.EVERY_RULES
DEEP_EVERY = 101  # A prime, so that the deep check meets every combination of options.
MOST_ACTIONS = 50_000
BATCH = 500
_PIPS = [*range(25), 25, 25]


def check_move(before: State, hop: packed.Hop, after: State) -> None:
    source, target, die, hit, _ = hop
    lane, rules = LANE[before.mover], before.rules
    old, new = to_packed(before.position), to_packed(after.position)
    mine, theirs = packed.counts(old, lane), packed.counts(old, 1 - lane)
    mine_after, theirs_after = packed.counts(new, lane), packed.counts(new, 1 - lane)
    all_home = not any(mine[7:])

    assert sum(mine_after) == sum(theirs_after) == 15, "fifteen checkers a side"
    assert not any(map(mul, mine_after[1:25], theirs_after[24:0:-1])), "no point is shared"
    assert mine[source] - mine_after[source] == 1 == mine_after[target] - mine[target], "one moves"
    assert die in before.dice_left, "the die was rolled"
    assert source == packed.BAR or not mine[packed.BAR], "the bar comes first"
    if rules.enter_all_first and mine[packed.WAITING]:
        assert source >= packed.BAR, "all enter first"
    if rules.cross_after_entering and mine[packed.WAITING]:
        assert target > 12, "all enter before any crosses"
    if not any(mine[1 : packed.WAITING]):
        rolled = set(before.dice_left)
        starts = {"any": True, "six": 6 in rolled, "double": rolled == {1, 2} or len(rolled) == 1}
        assert starts[rules.start_roll], "the roll needed to start"
    if target == packed.OFF:
        assert all_home, "bearing off needs all home"
        is_highest = not any(mine[source + 1 :])
        assert die == source or (die > source and is_highest and not rules.exact_bear_off), "die"
    else:
        assert _PIPS[source] - target == die, "a checker goes the die's distance"
        assert theirs[25 - target] == hit, "only a blot is hit, and always is"
        assert not (all_home and rules.freeze_when_home), "the freeze"
    assert theirs_after[packed.BAR] == theirs[packed.BAR] + hit, "a hit checker goes to the bar"
    assert hit or theirs_after == theirs, "nothing else of the opponent's moves"
    assert (after.phase is Phase.OVER) == (mine_after[packed.OFF] == 15), "fifteen off wins"


def play_checked(rules: Rules, random: Random) -> int:
    state = Game(rules, turn=random.choice(list(Side)), seed=0).state
    for actions in range(MOST_ACTIONS):
        if state.phase is Phase.MOVE:
            hops = state.legal_hops()
            assert hops, "a side that must move can move"
            hop = random.choice(hops)
            before, (state, _) = state, turn.take(state, hop)
            check_move(before, hop, state)
        elif state.phase is Phase.ROLL:
            state, _ = turn.roll(state, (random.randint(1, 6), random.randint(1, 6)))
        elif state.phase is Phase.NAME_DOUBLE:
            state, _ = turn.name_double(state, random.randint(1, 6))
        else:
            left = 15 - state.position.count(state.mover.opponent, "off")
            assert state.score == (1 if rules.scoring == "single" else left), "the score"
            return actions
    raise AssertionError("games end")


def play_deeply(rules: Rules, random: Random) -> None:
    game = Game(rules, turn="white", seed=random.getrandbits(32))
    model, states = naive.NaiveGame(rules, game.position, "white"), []
    while game.phase is not Phase.OVER:
        states.append(game.state)
        if game.phase is Phase.ROLL:
            model.roll(*game.roll())
        elif game.phase is Phase.NAME_DOUBLE:
            game.name_double(number := random.randint(1, 6))
            model.name_double(number)
        else:
            moves = [(step.source, step.die) for step in game.legal_steps()]
            # The naive search of a whole double is too slow to run at every move.
            assert len(game.dice_left) > 2 or set(moves) == model.legal_moves(), "legal steps"
            game.move(*(move := random.choice(moves)))
            model.move(*move)
        assert (game.turn, game.phase) == (model.turn, model.phase), "the chain of stages"
    assert Game.loads(game.dumps()).history == game.history, "a record keeps the game"
    for state in reversed(states):
        game.undo()
        assert game.state == state, "undo restores exactly"


def play_batch(numbers: range) -> tuple[int, float]:
    """The actions played and the CPU seconds taken."""
    actions, started = 0, time.process_time()
    for number in numbers:
        rules, random = EVERY_RULES[number % len(EVERY_RULES)], Random(number)
        try:
            actions += play_checked(rules, random)
            if number % DEEP_EVERY == 0:
                play_deeply(rules, random)
        except Exception as error:
            error.add_note(f"In game {number}, under {rules!r}")
            raise
    return actions, time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description="Soak the engine in random games.")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0, help="the first game's number and seed")
    parser.add_argument("--workers", type=int, help="default: one for each core")
    options = parser.parse_args()
    if not __debug__:
        parser.error("the checks are assertions, so run without -O")
    numbers = range(options.first, options.first + options.games)
    batches = [numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH)]
    games, actions, seconds = 0, 0, 0.0
    with ProcessPoolExecutor(options.workers) as pool:
        for batch, (played, took) in zip(batches, pool.map(play_batch, batches), strict=True):
            games, actions, seconds = games + len(batch), actions + played, seconds + took
            print(f"{games:,} games, {actions:,} actions, {seconds:.0f} s of CPU", flush=True)
    print("Every invariant held.")


if __name__ == "__main__":
    main()
