"""Who plays whom."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Pair: TypeAlias = tuple[str | None, str | None]
"""Two students' ids, White first. None is the computer."""

_SHUFFLES = 50


def least_met(
    one: str, others: Sequence[str], earlier: Iterable[Pair], chance: random.Random
) -> str:
    """Any of the others whom this one has played least."""
    met = Counter(frozenset(pair) for pair in earlier)
    return min(chance.sample(others, len(others)), key=lambda each: met[frozenset((one, each))])


def pair_up(students: Sequence[str], earlier: Iterable[Pair], chance: random.Random) -> list[Pair]:
    """Random pairs, with as few repeats of earlier ones as a short search finds.

    The computer counts as an opponent like any other, so the odd one out changes too.
    """
    met = Counter(frozenset(pair) for pair in earlier)
    players: list[str | None] = [*students, *[None] * (len(students) % 2)]

    def draw() -> list[Pair]:
        left, pairs = chance.sample(players, len(players)), list[Pair]()
        while left:
            one = left.pop()
            other = min(left, key=lambda each: met[frozenset((one, each))])
            left.remove(other)
            pairs.append((one, other) if one else (other, None))
        return pairs

    def repeats(pairs: list[Pair]) -> int:
        return sum(met[frozenset(pair)] for pair in pairs)

    best = draw()
    for _ in range(_SHUFFLES):
        if not repeats(best):
            break
        best = min(best, draw(), key=repeats)
    return best
