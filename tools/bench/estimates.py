"""Judge the coach's estimates by rollouts; fail on a missed target.

pip install -e ".[train]"
python -m tools.bench.estimates chances    # each estimate against a rollout of its position
python -m tools.bench.estimates tutor      # what the plays that the tutor stops really lose

Positions come from fresh games, half novices' and half experts', with dice that training never had.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice, product
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from acey_widgets import Game, Position, Side, coach, players
from acey_widgets.analysis.bearoff.endings import both_home
from acey_widgets.analysis.bots.features import OFF, plays_for_points
from acey_widgets.analysis.coach.figures import figure_of
from acey_widgets.analysis.intervals import wilson
from acey_widgets.engine.position import LANE, from_packed, to_packed
from acey_widgets.engine.rules import RULE_SETS, Rules
from acey_widgets.engine.terms import FACES
from tools.training.describe import has_contact
from tools.training.jit import Array
from tools.training.play import THOROUGH, play_dice
from tools.training.rollouts import WHOLE_GAME, board_of, context_of, position_of, rollout
from tools.training.rule_sets import BY_NAME, UNSEEN, named

Games = Callable[[str, Position, Random], Iterator[tuple[Position, Side]]]

FULL_GAME = Position({"waiting": 15}, {"waiting": 15})
SHORT_GAME = Position({"waiting": 5, "off": 10}, {"waiting": 5, "off": 10})
LEAST_LOSS = 0.02
STOPS_TARGET = 0.95
ANY_RULES = 3.0
"""The error allowed under rules that have no name."""
POOLS = {
    f"unseen{scoring}": [f"unseen-{number}{scoring}" for number in range(1, len(UNSEEN) + 1)]
    for scoring in ("", "-points")
}
"""Names for all the rule sets that training never met, which are measured together."""


class Kind(NamedTuple):
    """Positions to measure, and the error allowed on them, in points."""

    contact: bool
    start: Position
    drawn: float
    """The chance that a position is drawn. It keeps those of one game few."""
    target: float


KINDS = {
    "contact": Kind(True, FULL_GAME, 0.02, 1.5),
    "races": Kind(False, FULL_GAME, 0.15, 1.0),
    "short-contact": Kind(True, SHORT_GAME, 0.1, 1.5),
    "short-races": Kind(False, SHORT_GAME, 0.3, 1.0),
}


class Rated(NamedTuple):
    rules: Rules
    position: Position
    turn: Side
    estimate: float


def novice_game(rule_set: str, start: Position, random: Random) -> Iterator[tuple[Position, Side]]:
    """The position before each turn of a game, and who is to roll."""
    game = Game(named(rule_set), position=start, turn="white", seed=random.getrandbits(32))
    novice = players.named("novice", random.getrandbits(32))
    while game.winner is None:
        yield game.position, game.state.mover
        novice.play_turn(game)


def expert_game(rule_set: str, start: Position, random: Random) -> Iterator[tuple[Position, Side]]:
    """The same for the compiled expert, before each roll. The side to roll is called White."""
    board = board_of(to_packed(start), 0)
    while board[OFF] < 15:
        yield from_packed(position_of(board)), Side.WHITE
        low, high = sorted(random.choices(FACES, k=2))
        board, _ = play_dice(context_of(named(rule_set)), board, high, low, THOROUGH)


def positions(rule_set: str, play: Games, kind: Kind, seed: int) -> Iterator[Rated]:
    """Positions short of a bear-off that the coach estimates at 10% to 90%."""
    rules, random = named(rule_set), Random(f"{rule_set} {play.__name__} {kind.drawn} {seed}")
    while True:
        for position, turn in play(rule_set, kind.start, random):
            start = to_packed(position)
            contact = has_contact(board_of(start, 0))
            if contact == kind.contact and not both_home(start) and random.random() < kind.drawn:
                figure = figure_of(start, LANE[turn], rules, to_roll=True)
                if 0.1 <= figure.win_chance <= 0.9:
                    yield Rated(rules, position, turn, 100 * figure.merit)


def merits(rules: Rules, results: Array) -> Array:
    """Rollouts' results in points of win chance, or where points count in tenths of one."""
    return 50 + 10 * 30 * (results - 0.5) if plays_for_points(rules) else 100 * results


def rolled_out(rated: Rated, games: int, seed: int, plain: bool) -> Array:
    return merits(rated.rules, rollout(*rated[:3], games, seed, plain=plain))


def less_noise(gaps: Array, noises: Array) -> float:
    """The root mean square of the gaps, less the rollouts' own variance."""
    return sqrt(max(float(np.mean(gaps**2 - noises)), 0))


def chances(rule_set: str, kind_name: str, wanted: int, games: int, seed: int, plain: bool) -> bool:
    kind = KINDS[kind_name]
    rule_sets = POOLS.get(rule_set, [rule_set])
    share = max(wanted // (2 * len(rule_sets)), 1)
    rated, rows = list[Rated](), list[Array]()
    for each, play in product(rule_sets, (novice_game, expert_game)):
        for one in islice(positions(each, play, kind, seed), share):
            rows.append(rolled_out(one, games, seed << 20 | len(rated), plain))
            rated.append(one)
    results = np.array(rows)
    gaps = np.array([each.estimate for each in rated]) - results.mean(axis=1)
    noises = results.var(axis=1, ddof=1) / games
    draws = np.random.default_rng(seed).integers(len(gaps), size=(2000, len(gaps)))
    low, high = np.percentile([less_noise(gaps[each], noises[each]) for each in draws], [2.5, 97.5])
    error, by_expert = less_noise(gaps, noises), np.arange(len(gaps)) // share % 2 == 1
    novices, experts = (less_noise(gaps[half], noises[half]) for half in (~by_expert, by_expert))
    # The largest gap is partly luck, so its position is rolled out afresh.
    worst = rated[int(np.argmax(abs(gaps)))]
    again = rolled_out(worst, 4 * games, seed, plain).mean()
    print(
        f"{rule_set}, {kind_name}: {len(rated)} positions, off by {error:.2f} points "
        f"({low:.2f} to {high:.2f}); novices' {novices:.2f}, experts' {experts:.2f}; "
        f"noise {sqrt(noises.mean()):.2f}, mean gap {gaps.mean():+.2f}\n"
        f"  largest gap {abs(gaps).max():.1f}, and {abs(worst.estimate - again):.1f} when "
        f"rolled out again: {worst.turn} to roll in {worst.position}",
        flush=True,
    )
    return error <= (kind.target if rule_set in RULE_SETS else ANY_RULES)


def stops(rule_set: str, seed: int) -> Iterator[coach.Decision]:
    """The choices of novices that the tutor would stop, were its figures shown."""
    for number, name in zip(count(seed << 20), cycle(POOLS.get(rule_set, [rule_set]))):
        game, novice = Game(named(name), seed=number), players.named("novice", number)
        while game.winner is None:
            chose = game.phase in ("move", "name_double")
            novice.act(game)
            if (
                chose
                and game.phase == "roll"
                and (found := coach.judge(game))
                and found.cost >= coach.CLEAR_MISTAKE
            ):
                yield found


def loss_by_rollout(stop: coach.Decision, games: int, seed: int, rolls: int) -> Array:
    """For each pair of games with the same dice, the best play's result less the stopped one's."""

    def results(option: coach.Option) -> Array:
        turn = stop.side if option.rolls_again else stop.side.opponent
        found = rollout(stop.state.rules, option.end, turn, games, seed, rolls=rolls)
        found = merits(stop.state.rules, found) / 100
        return found if option.rolls_again else 1 - found

    return results(stop.best) - results(stop.played)


def tutor(rule_set: str, wanted: int, games: int, seed: int, rolls: int) -> bool:
    said, found, noises = list[float](), list[float](), list[float]()
    for number, stop in enumerate(islice(stops(rule_set, seed), wanted)):
        losses = np.zeros(0)
        # A loss that is plainly on one side of the line needs no more games.
        while len(losses) < games:
            dice = (seed << 20 | number) << 20 | len(losses)
            losses = np.append(losses, loss_by_rollout(stop, 100, dice, rolls))
            if abs(losses.mean() - LEAST_LOSS) > 2.5 * losses.std() / sqrt(len(losses)):
                break
        said.append(stop.cost)
        found.append(losses.mean())
        noises.append(losses.var() / len(losses))
    upheld = sum(loss >= LEAST_LOSS for loss in found)
    low, high = wilson(upheld, wanted)
    print(
        f"{rule_set}: {upheld} of {wanted} stops lose {100 * LEAST_LOSS:.0f} points or more, "
        f"{upheld / wanted:.1%} ({low:.1%} to {high:.1%}); mean loss said {100 * np.mean(said):.1f}"
        f", rolled out {100 * np.mean(found):.1f}; least {100 * min(found):.1f}; "
        f"noise {100 * sqrt(np.mean(noises)):.1f}",
        flush=True,
    )
    return upheld >= STOPS_TARGET * wanted


def main() -> int:
    parser = argparse.ArgumentParser(description="Judge the coach's estimates by rollouts.")
    parser.add_argument("what", choices=["chances", "tutor"])
    parser.add_argument(
        "--rules",
        nargs="+",
        choices=[*BY_NAME, *POOLS],
        default=[*RULE_SETS, "unseen"],
        metavar="NAME",
    )
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--positions", type=int, default=200, help="of each kind, or stops")
    parser.add_argument("--games", type=int, help="a rollout: 300, or up to 1,500 for the tutor")
    parser.add_argument("--plain", action="store_true", help="chances: leave the luck in")
    parser.add_argument("--rolls", type=int, default=WHOLE_GAME, help="tutor: cut games short")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.positions < 2 or (given.games is not None and given.games < 2) or given.seed < 0:
        parser.error("--positions and --games are at least 2, and --seed is not negative")
    if given.what == "tutor":
        met = [
            tutor(rule_set, given.positions, given.games or 1500, given.seed, given.rolls)
            for rule_set in given.rules
        ]
    else:
        met = [
            chances(rule_set, kind, given.positions, given.games or 300, given.seed, given.plain)
            for rule_set in given.rules
            for kind in given.kinds
        ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
