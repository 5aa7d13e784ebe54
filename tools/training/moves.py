"""A compiled copy of the rules of one stage. `check` compares it with the engine.

A board is 64 bytes: the mover's counts from 0 and the opponent's from `THEM`, each in its own
numbering, laid out as in `acey_widgets.analysis.bots.features`.
"""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.features import (
    BAR,
    OFF,
    START_ROLLS,
    WAITING,
    RuleClues,
    plays_for_points,
    rule_clues,
)
from acey_widgets.engine.rules import Rules

from .jit import Array, leaf

THEM = 32
CAPACITY = 1 << 14
_NEEDS_SIX, _NEEDS_DOUBLE = map(START_ROLLS.index, ("six", "double"))
_KEYS = np.random.default_rng(0).integers(1, 1 << 56, 64)


class Options(NamedTuple):
    doubles_complement: bool
    doubles_reroll: bool
    acey_deucey_complement: bool
    acey_deucey_reroll: bool
    exact_bear_off: bool
    freeze_when_home: bool
    enter_all_first: bool
    cross_after_entering: bool
    for_points: bool
    clues: RuleClues


def options_of(rules: Rules) -> Options:
    switches = (getattr(rules, name) for name in Options._fields[:-2])
    return Options._make((*switches, plays_for_points(rules), rule_clues(rules)))


class Workspace(NamedTuple):
    """Boards found so far, their hashes, and an open-addressed set of those hashes."""

    boards: Array
    hashes: Array
    seen: Array
    stamps: Array


def workspace() -> Workspace:
    return Workspace(
        np.zeros((CAPACITY, 64), np.int8),
        np.zeros(CAPACITY, np.int64),
        np.zeros(CAPACITY, np.int64),
        np.zeros(CAPACITY + 1, np.int64),
    )


@leaf
def copy(source: Array, target: Array) -> None:
    for slot in range(64):
        target[slot] = source[slot]


@leaf
def _is_new(work: Workspace, key: int) -> bool:
    stamp = work.stamps[CAPACITY]
    slot = key & (CAPACITY - 1)
    while work.stamps[slot] == stamp:
        if work.seen[slot] == key:
            return False
        slot = (slot + 1) & (CAPACITY - 1)
    work.stamps[slot] = stamp
    work.seen[slot] = key
    return True


@leaf
def _expand(work: Workspace, start: int, stop: int, end: int, die: int, rules: Options) -> int:
    """Append, from `end`, the new boards one die away from those in `start:stop`."""
    for parent in range(start, stop):
        board = work.boards[parent]
        sources = 0
        for place in range(THEM):
            sources |= int(board[place] > 0) << place
        rear = (sources | 1).bit_length() - 1
        if board[BAR]:
            sources = 1 << BAR
        elif board[WAITING] and rules.enter_all_first:
            sources = 1 << WAITING
        else:
            sources &= -1 << (13 + die if board[WAITING] and rules.cross_after_entering else 1)
        while sources:
            source = sources.bit_length() - 1
            sources ^= 1 << source
            target = min(source, 25) - die
            hit = False
            if target > 0:
                if board[THEM + 25 - target] > 1 or (rear <= 6 and rules.freeze_when_home):
                    continue
                hit = board[THEM + 25 - target] == 1
            elif rear > 6 or (target < 0 and (rules.exact_bear_off or source != rear)):
                continue
            else:
                target = OFF
            key = work.hashes[parent] + _KEYS[target] - _KEYS[source]
            if hit:
                key += _KEYS[THEM + 25 - target]
            if _is_new(work, key):
                child = work.boards[end]
                copy(board, child)
                child[source] -= 1
                child[target] += 1
                if hit:
                    child[THEM + 25 - target] = 0
                    child[THEM + BAR] += 1
                work.hashes[end] = key
                end += 1
    return end


@leaf
def misses_start(board: Array, high: int, low: int, rules: Options) -> bool:
    """Whether the side has yet to start, and this is not the roll that it needs."""
    if board[WAITING] + board[OFF] < 15:
        return False
    if rules.clues.start_roll == _NEEDS_SIX:
        return high != 6
    return rules.clues.start_roll == _NEEDS_DOUBLE and high != low and high != 2


@leaf
def results(
    work: Workspace, board: Array, high: int, low: int, rules: Options
) -> tuple[int, int, bool]:
    """Where in `work.boards` the stage's results lie, and whether every die was played.

    When nothing can move, the one result is the board itself.
    """
    copy(board, work.boards[0])
    if misses_start(board, high, low, rules):
        return 0, 1, False
    work.hashes[0] = 0
    work.stamps[CAPACITY] += 1
    if high == low:
        start, stop = 0, 1
        for _ in range(4):
            end = _expand(work, start, stop, stop, high, rules)
            if end == stop:
                return start, stop, False
            start, stop = stop, end
        return start, stop, True
    after_high = _expand(work, 0, 1, 1, high, rules)
    work.stamps[CAPACITY] += 1
    after_low = _expand(work, 0, 1, after_high, low, rules)
    for index in range(1, after_low):
        if work.boards[index, OFF] == 15:
            return index, index + 1, False
    work.stamps[CAPACITY] += 1
    end = _expand(work, 1, after_high, after_low, low, rules)
    end = _expand(work, after_high, after_low, end, high, rules)
    if end > after_low:
        return after_low, end, True
    if after_high > 1:
        return 1, after_high, False
    return (1, after_low, False) if after_low > 1 else (0, 1, False)
