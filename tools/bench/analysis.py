"""Time the expert's decisions, the odds and `simulate`, in CPU time on one core.

pip install -e ".[peers]"
python -m tools.bench.analysis [decisions] [hints] [odds] [simulate]
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from acey_widgets import Game, Position, Rules, coach, odds, players, simulate
from acey_widgets.engine.terms import mirror
from tools.bench.measure import cpu_seconds, peak_bytes

VARIANTS = ("american", "european")
# Fifteen blots with a clear run have more distinct plays than any other position.
SCATTERED = Position(dict.fromkeys(range(9, 24), 1), {1: 2, 24: 1})


def report(what: str, times: list[float]) -> None:
    median, longest = statistics.median(times) * 1000, max(times) * 1000
    print(f"{what:46}{len(times):6,} times  median {median:6.1f} ms  longest {longest:6.0f} ms")


def decisions() -> bool:
    expert, met = players.named("expert"), True
    for variant in VARIANTS:
        first = Game(variant, turn="white", dice=[(6, 5)])
        report(
            f"{variant}: first turn, with loading", [cpu_seconds(partial(expert.play_turn, first))]
        )
        every, acey_deucey, reviews = [], [], []
        for seed in range(20):
            game = Game(variant, seed=seed)
            while game.winner is None:
                state, taken = game.state, cpu_seconds(partial(expert.act, game))
                if state.phase in ("move", "name_double"):
                    every.append(taken)
                if sorted(state.dice_left) == [1, 2]:
                    acey_deucey.append(taken)
            reviews.append(cpu_seconds(partial(coach.review, game)))
        scattered = []
        for roll in [(1, 2), *((face, face) for face in range(1, 7))]:
            game = Game(variant, position=SCATTERED, turn="white")
            game.roll(roll)
            while game.phase in ("move", "name_double"):
                scattered.append(cpu_seconds(partial(expert.act, game)))
        report(f"{variant}: every decision of 20 games", every)
        report(f"{variant}: the 1-2 of an acey-deucey", acey_deucey)
        report(f"{variant}: chains with 15 scattered blots", scattered)
        report(f"{variant}: review of a game", reviews)
        met &= statistics.median(every) <= 0.05 and max(every + scattered) <= 1
    return met


def hints() -> bool:
    """Hints of 3 and of 50 plays, at each stage of a 1-2 and of a double."""
    crowded_homes = Position(*[{6: 5, 5: 4, 4: 3, 3: 1, 2: 1, 1: 1}] * 2)
    longest = 0.0
    # These rules have the most to work out before their first ending.
    exact = Rules(acey_deucey_complement=True, exact_bear_off=True, scoring="per_checker")
    slowest = replace(exact, doubles_complement=True), replace(exact, doubles_reroll=True)
    rule_sets: list[Rules | str] = [*VARIANTS, "navy", *slowest]
    for variant, (name, start), plays in product(
        rule_sets, {"15 scattered blots": SCATTERED, "bear-off": crowded_homes}.items(), (3, 50)
    ):
        times = []
        for roll in (1, 2), (1, 1), (3, 3):
            game = Game(variant, position=start, turn="white")
            game.roll(roll)
            while game.phase in ("move", "name_double"):
                times.append(cpu_seconds(partial(coach.hint, game, plays)))
                players.named("expert").act(game)
        report(f"{variant}: hint of {plays}, {name}", times)
        longest = max(longest, *times)
    return longest <= 2  # A hint in the middle of a roll also searches the stages before it.


def crowded(random: Random) -> tuple[Position, int]:
    """White spread over the board, against up to seven closed points and a blot."""
    points = random.sample(range(1, 25), 24)
    if random.random() < 0.5:
        wall = range(start := random.randint(1, 18), start + 6)
        points.sort(key=lambda point: point not in wall)
    blot, *rest = points[(closed := random.randint(3, 7)) :]
    black = {mirror(point): 2 for point in points[:closed]} | {mirror(blot): 1}
    free = sorted(rest)[: random.randint(4, len(rest))]
    places = [*(free * 4)[:14], random.choice(["bar", "waiting", free[-1]])]
    return Position({place: places.count(place) for place in places}, black), blot


def exact_odds() -> bool:
    random = Random(1)
    boards = [crowded(random) for _ in range(500)]
    hit = [cpu_seconds(partial(odds.hit, p, "white", blot, "european")) for p, blot in boards]
    whole = [cpu_seconds(partial(odds.play_all, p, "white", "european")) for p, _ in boards]
    report("odds.hit, crowded European boards", hit)
    report("odds.play_all, the same boards", whole)
    return max(hit + whole) <= 1


def open_spiel_rolls(seed: int) -> int:
    import pyspiel

    game, random, rolls = pyspiel.load_game("backgammon"), Random(seed), 0
    for _ in range(100):
        state = game.new_initial_state()
        while not state.is_terminal():
            rolls += state.is_chance_node()
            # The quickest driver: rolls are drawn evenly, without weighing their chances.
            state.apply_action(random.choice(state.legal_actions()))
    return rolls


def own_rolls(variant: str, seed: int) -> int:
    return sum(int(row["rolls"]) for row in simulate(rules=variant, games=50, seed=seed).rows)


def simulation() -> bool:
    runs: dict[str, Callable[[int], int]] = {name: partial(own_rolls, name) for name in VARIANTS}
    runs["OpenSpiel"] = open_spiel_rolls
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for seed in range(9):
        for name, run in runs.items():
            started = time.process_time()
            rates[name].append(run(seed) / (time.process_time() - started))
    medians = {name: statistics.median(each) for name, each in rates.items()}
    for name, rate in medians.items():
        print(f"random games, {name:10}{rate:9,.0f} rolls a second, median of 9 rounds")
    for games in (100, 1000):
        peak = peak_bytes(partial(simulate, games=games, seed=1, progress=False))
        print(f"peak memory of {games:,} games: {peak / 1000:.0f} kB")
    return min(medians.values()) == medians["OpenSpiel"]


def main() -> int:
    parts = {"decisions": decisions, "hints": hints, "odds": exact_odds, "simulate": simulation}
    parser = argparse.ArgumentParser(description="Time the analysis; fail on a missed target.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    met = [parts[name]() for name in chosen]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
