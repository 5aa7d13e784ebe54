"""Show that a record's time and memory grow in line with its length, and that limits act at once.

python -m tools.bench.records
"""

from collections.abc import Callable
from functools import partial
from random import Random

from acey_widgets import Game, Phase
from acey_widgets.text.textfile import MAX_BYTES
from tools.bench.measure import cpu_seconds, peak_bytes, suppress_refusal

USUAL_ROLLS = 130
PLAIN_ROLLS = [(high, low) for high in range(3, 7) for low in range(1, high)]


def _hits(game: Game, roll: tuple[int, int]) -> bool:
    game.roll(roll)
    found = any(step.hit for step in game.legal_steps())
    game.undo()
    return found


def long_game(rolls: int) -> Game:
    """Both sides choose their dice and hit whenever they can, which keeps the game from ending."""
    game, random = Game(turn="white", seed=0), Random(0)
    for _ in range(rolls):
        shuffled = random.sample(PLAIN_ROLLS, len(PLAIN_ROLLS))
        game.roll(next((roll for roll in shuffled if _hits(game, roll)), PLAIN_ROLLS[0]))
        while steps := game.legal_steps():
            game.play(random.choice([step for step in steps if step.hit] or steps))
    return game


def one_chain(count: int) -> Game:
    """One turn on a script of acey-deuceys. Each uses 7 of a side's 375 pips, so the 54th wins."""
    game = Game(turn="white", dice=[(1, 2)] * count, seed=0)
    while game.phase is not Phase.OVER and game.action_count < 8 * count:
        if game.phase is Phase.ROLL:
            game.roll()
        elif game.phase is Phase.NAME_DOUBLE:
            game.name_double(1)
        else:
            game.play(game.legal_steps()[0])
    return game


def milliseconds(work: Callable[[], object]) -> float:
    return min(cpu_seconds(work) for _ in range(5)) * 1000


def report(title: str, game: Game) -> None:
    text = game.dumps()
    assert Game.loads(text).history == game.history
    peak = peak_bytes(partial(Game.loads, text))
    # A copy has written nothing yet, so this is a whole record and not its last line.
    save, load = milliseconds(lambda: game.copy().dumps()), milliseconds(partial(Game.loads, text))
    print(
        f"{title:34}{game.action_count:8}{len(text) / 1000:8.1f}{save:9.1f}{load:9.1f}"
        f"{load * 1000 / game.action_count:12.0f}{peak / game.action_count:14.0f}"
    )


def main() -> None:
    print(f"{'':34} actions      KB  save ms  load ms  us/action  bytes/action")
    for rolls in (USUAL_ROLLS, 10 * USUAL_ROLLS):
        report(f"{rolls} rolls", long_game(rolls))
    for count in (5, 200):
        report(f"a script of {count} acey-deuceys", one_chain(count))

    heading = "Acey-Deucey record 1\nRules: American\n"
    room = MAX_BYTES - len(heading) - 10
    print("\nRefusals")
    for title, text in {
        "100 MB": "x" * 100_000_000,
        "1 MB on one line": heading + "White 6-5:" + "1" * room,
        "1 MB of spaces and digits": heading + "Opening " + "1 " * (room // 2),
        "1 MB of script": heading + "Script: " + "1-2 " * (room // 4),
    }.items():
        print(f"{title:34}{milliseconds(suppress_refusal(partial(Game.loads, text))):8.1f} ms")


if __name__ == "__main__":
    main()
