"""Would one roll of look-ahead halve the win chance that the coach's own choices give up?

pip install -e ".[train]"
python -m tools.bench.deeper_look --rolls 400

Rolls come from games between intermediate players, American and European in turn. The coach's best
few plays of each are valued again a roll deeper, and played out on the same dice. What the deeper
choice gains is measured without bias. What it still gives up lies between two bounds. For the
lower, a better play is picked on half the games and measured on the other half; for the upper, both
are done on all of them. They close in as --games grows. The loss is shown to be halved only if the
gain is as large as the upper bound.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random

import numpy as np

from acey_widgets import AMERICAN, EUROPEAN, Game, Phase, Side, coach, players
from acey_widgets.analysis.bearoff.endings import both_home
from acey_widgets.engine.dice import ROLLS
from acey_widgets.engine.position import LANE, to_packed
from tools.training.evaluate import chance_of, logit
from tools.training.jit import Array
from tools.training.play import THOROUGH, play_dice
from tools.training.rollouts import board_of, context_of, rollout

DRAWN = 0.1
PLAYS = 4
FAR_BEHIND = 0.025
"""A play that the coach puts so far behind its best is not tried."""
USUAL_ERROR = 0.008
"""Of the coach's gap between two plays. It weighs that gap against a rollout's."""
TIMED = 10


def rolls_to_play(seed: int) -> Iterator[tuple[Game, coach.Hint]]:
    """Games in which dice have just been rolled that leave a choice, before the bear-off."""
    random = Random(seed)
    for number in count():
        game = Game((AMERICAN, EUROPEAN)[number % 2], seed=seed + number)
        player = players.named("intermediate", seed + number)
        while not (game.winner or both_home(to_packed(game.position))):
            rolled = game.phase is Phase.ROLL
            player.act(game)
            is_drawn = rolled and game.phase is Phase.MOVE and random.random() < DRAWN
            if is_drawn and (hint := coach.hint(game, PLAYS)).options[1:]:
                yield game.copy(), hint


def roller_after(option: coach.Option, mover: Side) -> Side:
    return mover if option.rolls_again else mover.opponent


def deeper(game: Game, option: coach.Option) -> float:
    """The mover's chance, averaged over the next roll played at its best."""
    roller, context = roller_after(option, game.state.mover), context_of(game.rules)
    board, chance = board_of(to_packed(option.end), LANE[roller]), 0.0
    for high, low in ROLLS:
        after, same = play_dice(context, board, high, low, THOROUGH)
        value = logit(context.evaluator, after, True)
        chance += (1 if high == low else 2) / 36 * chance_of(value if same else -value)
    return chance if roller is game.state.mover else 1 - chance


def played_out(game: Game, option: coach.Option, games: int, seed: int) -> Array:
    roller = roller_after(option, game.state.mover)
    results = rollout(game.rules, option.end, roller, games, seed)
    return results if roller is game.state.mover else 1 - results


def gain_and_rest(game: Game, hint: coach.Hint, games: int, seed: int) -> tuple[float, ...]:
    """What the deeper choice gains on the coach's, and the bounds on what it still gives up."""
    close = [each for each in hint.options if hint.best.win_chance - each.win_chance < FAR_BEHIND]
    if len(close) == 1 or hint.best.win_chance == 1:
        return 0.0, 0.0, 0.0
    looks = np.array([deeper(game, each) for each in close])
    results = np.array([played_out(game, each, games, seed) for each in close])
    over_deeper = results - results[looks.argmax()]
    rest = 0.0
    for picking, measuring in (halves := np.hsplit(over_deeper, 2), halves[::-1]):
        trust = USUAL_ERROR**2 / (USUAL_ERROR**2 + picking.var(axis=1) / picking.shape[1])
        belief = trust * picking.mean(axis=1) + (1 - trust) * (looks - looks.max())
        rest += measuring[belief.argmax()].mean() / 2
    return -float(over_deeper[0].mean()), float(rest), float(over_deeper.mean(axis=1).max())


def seconds_in_python(game: Game, hint: coach.Hint) -> float:
    """What the deeper look at two plays would cost a review."""
    start = time.process_time()
    for option in hint.options[:2]:
        for roll in ROLLS if option.win_chance < 1 else ():
            turn = roller_after(option, game.state.mover)
            reply = Game(game.rules, position=option.end, turn=turn)
            reply.roll(roll)
            coach.win_chance(reply)
    return time.process_time() - start


def in_points(values: Array) -> str:
    error = 1.96 * values.std(ddof=1) / np.sqrt(len(values))
    return f"{100 * values.mean():.3f} ± {100 * error:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=400)
    parser.add_argument("--games", type=int, default=200, help="for each play; an even number")
    parser.add_argument("--seed", type=int, default=7_000_000)
    given = parser.parse_args()
    found, seconds = [], []
    for number, (game, hint) in enumerate(islice(rolls_to_play(given.seed), given.rolls), 1):
        found.append(gain_and_rest(game, hint, given.games, given.seed + number))
        if number <= TIMED:
            seconds.append(seconds_in_python(game, hint))
        if number % 25 == 0 or number == given.rolls:
            gain, rest, most = np.array(found).T
            print(
                f"{number} rolls, in points a roll with 95% intervals: the coach gives up at least "
                f"{in_points(gain + rest)}; the deeper look gains {in_points(gain)}, and still "
                f"gives up at least {in_points(rest)}, at most {in_points(most)}. "
                "It chose otherwise "
                f"{np.count_nonzero(gain)} times.",
                flush=True,
            )
            print(f"In Python it takes {np.mean(seconds):.1f} s for two plays.", flush=True)


if __name__ == "__main__":
    main()
