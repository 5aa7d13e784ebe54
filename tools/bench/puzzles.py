"""Check puzzles from real mistakes against rollouts; fail on a missed target.

pip install -e ".[train]"
python -m tools.bench.puzzles

The mistakes are a novice's, three from each game, American and European in turn. Each puzzle must
pass `lessons.check`, accept the coach's play and refuse the one that was made. Then those two are
played out on the same dice, until they are three standard errors apart or the games run out. So is
the poorest play that is accepted, of the coach's best eight.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from acey_widgets import Game, Side, coach, lessons, players
from acey_widgets.analysis.coach.decisions import WORTH_RETRYING
from acey_widgets.analysis.coach.review import decision_of
from acey_widgets.analysis.coach.scores import score_game
from acey_widgets.analysis.intervals import wilson
from acey_widgets.lessons import Lesson
from acey_widgets.lessons.own_games import clear_mistakes, puzzle_of
from tools.bench.deeper_look import played_out
from tools.training.jit import Array

TARGET = 0.98
BATCH, MOST_GAMES = 100, 1600


def puzzles(seed: int) -> Iterator[tuple[Lesson, coach.Decision]]:
    for number in count(seed):
        game = Game(("american", "european")[number % 2], seed=number)
        novice = players.named("novice", number)
        while not game.winner:
            novice.act(game)
        mistakes = clear_mistakes(score_game(game), Side.WHITE)
        # The costliest would flatter the check, so these are spread over all of a game's.
        for mistake in mistakes[::-1][:: max(len(mistakes) // 3, 1)][:3]:
            yield puzzle_of(game, mistake).lesson(), decision_of(mistake, game)


def passes(lesson: Lesson, option: coach.Option) -> bool:
    attempt = lesson.start()
    if option.named:
        attempt.game.name_double(option.named)
    attempt.game.play(option.steps)
    return attempt.status is lessons.Status.SOLVED


def beats(game: Game, option: coach.Option, made: coach.Option, seed: int) -> bool:
    def results(each: coach.Option, batch: int) -> Array:
        if each.is_calculated:
            return np.full(BATCH, each.win_chance)
        return played_out(game, each, BATCH, seed + batch)

    leads = np.zeros(0)
    for batch in range(MOST_GAMES // BATCH):
        leads = np.append(leads, results(option, batch) - results(made, batch))
        if abs(leads.mean()) > 3 * leads.std(ddof=1) / np.sqrt(len(leads)):
            break
    return bool(leads.mean() > 0)


def share(wins: int, trials: int) -> str:
    low, high = wilson(wins, trials)
    return f"{wins} of {trials} (95% interval {low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--seed", type=int, default=8_000_000)
    given = parser.parse_args()
    sound = best_wins = poorest_wins = 0
    for number, (lesson, mistake) in enumerate(islice(puzzles(given.seed), given.puzzles), 1):
        game, best, made = mistake.retry(), mistake.best, mistake.played
        is_fair = passes(lesson, best) and not passes(lesson, made)
        sound += lessons.check(lesson).ok and is_fair
        options = reversed(coach.hint(game, 8).options)
        close = (each for each in options if best.win_chance - each.win_chance <= WORTH_RETRYING)
        poorest = next((each for each in close if passes(lesson, each)), best)
        best_wins += (won := beats(game, best, made, 100 * number))
        poorest_wins += won if poorest == best else beats(game, poorest, made, 100 * number)
        if number % 20 == 0 or number == given.puzzles:
            print(
                f"{sound} of {number} are sound. The best play beats the one made in "
                f"{share(best_wins, number)}; the poorest accepted in "
                f"{share(poorest_wins, number)}.",
                flush=True,
            )
    sys.exit(sound < given.puzzles or min(best_wins, poorest_wins) < TARGET * given.puzzles)


if __name__ == "__main__":
    main()
