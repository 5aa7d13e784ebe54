"""Check the strategy exercises, and store the evidence. It exits with 1 if any is in doubt.

Only answers that have no evidence yet are played out, unless --again is given.
"""

import argparse
import sys
import time

from acey_widgets import lessons
from tools.strategy import evidence, figures
from tools.strategy.answers import answers
from tools.strategy.measure import measure

FIRST_GAMES = 250
MOST_GAMES = 4000


def settle(
    lesson: lessons.Lesson, claims: list[figures.Claim], found: evidence.Evidence
) -> list[str]:
    """Play more games where there is doubt, until it is gone or will not go. Gives what is left."""
    possible = {key: answer for key, (answer, _) in answers(lesson).items()}
    for key in found.keys() - possible.keys():
        del found[key]
    due = {key: FIRST_GAMES for key in possible if key not in found or not found[key].games}
    while True:
        found |= {key: measure(possible[key], games) for key, games in due.items()}
        doubts = [*evidence.doubts(lesson, found), *figures.doubts(lesson, claims, found)]
        played = {key: found[key].games for _, keys in doubts for key in keys}
        due = {key: 4 * games for key, games in played.items() if 0 < games < MOST_GAMES}
        if not due:
            return [doubt for doubt, _ in doubts]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.strategy", description=__doc__)
    parser.add_argument("--again", action="store_true", help="play every answer out afresh")
    stored = {} if parser.parse_args().again else evidence.read()
    exercises, claims, doubted = lessons.catalog("strategy"), figures.read(), 0
    stored = {lesson.id: stored.get(lesson.id, {}) for lesson in exercises}
    for lesson in exercises:
        found = stored[lesson.id]
        doubts = settle(lesson, claims.get(lesson.id, []), found)
        evidence.write(stored)
        best, rejected = (found[figures.meant(lesson, w, found).key] for w in ("best", "next"))
        print(f"{lesson.id:30}{len(found):3} answers: best {best}, best rejected {rejected}")
        print("".join(f"    {doubt}\n" for doubt in doubts), end="", flush=True)
        doubted += bool(doubts)
    games = sum(chance.games for found in stored.values() for chance in found.values())
    print(f"{doubted} of {len(exercises)} are in doubt, on the evidence of {games:,} games.")
    print(f"This run took {time.process_time():.0f} CPU seconds.")
    return int(doubted > 0)


if __name__ == "__main__":
    sys.exit(main())
