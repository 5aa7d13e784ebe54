"""How lucky a roll is, estimated without playing it.

The estimate weighs terms that each average exactly zero over the 36 rolls. So taking it off a
game's result removes noise and adds no bias, however poor the weights are.
"""

import numpy as np

from acey_widgets.analysis.bots.features import BAR, FAR_SIDE, WAITING

from .describe import point_sets, rear_of
from .jit import Array, leaf
from .layers import LUCK, Layers
from .moves import THEM, Options, misses_start

_TRAITS = 10
TERMS = 21 + _TRAITS
_POINTS = (1 << 25) - 2
_ENTRY = 1 << 25


@leaf
def _playable(board: Array, die: int, free: int, rear: int, rules: Options) -> int:
    """About how many of a double's four moves can be played."""
    if rear <= 6:
        return min(int(board[die]), 4) if rules.exact_bear_off else 4
    if (board[BAR] or (board[WAITING] and rules.enter_all_first)) and not free >> (25 - die) & 1:
        return 0
    moves = 0
    for source in range(WAITING if rear == 25 else rear, 0, -1):
        point = min(source, 25) - die
        while board[source] and point > 0 and free >> point & 1 and moves < 4:
            moves += board[source]
            point -= die
        if moves >= 4:
            return 4
    return moves


@leaf
def roll_terms(
    board: Array, rolled_high: int, rolled_low: int, rules: Options, terms: Array
) -> None:
    """Fill in which roll it is, and rough traits of what it can do, each less its average."""
    held, made, their_held, closed = point_sets(board, board[THEM:])
    free, blots, bar, rear = _POINTS & ~closed, their_held & ~closed, board[BAR], rear_of(board)
    others = held | _ENTRY if board[WAITING] else held
    if board[WAITING] > 1 and rules.enter_all_first:
        others = _ENTRY
    if board[WAITING] > 1 and rules.cross_after_entering:
        free &= ~FAR_SIDE
    first = _ENTRY if bar else others
    playable = full = best = 0
    for die in range(1, 7):
        moves = _playable(board, die, free, rear, rules)
        playable |= moves << (4 * die)
        full |= int(moves == 4) << die
        best = die if moves == 4 else best
    terms[:] = 0
    index = 0
    for high in range(1, 7):
        for low in range(1, high + 1):
            by_high, by_low = (first >> high) & free, (first >> low) & free
            moves, low_moves = playable >> (4 * high) & 7, playable >> (4 * low) & 7
            reach, entered = by_high | by_low, min(bar, int(by_high > 0) + int(by_low > 0))
            if high == low:
                for _ in range(4 - max(bar, 1) if by_high else 0):
                    reach |= ((reach | others) >> high) & free
                pips, entered = moves * high, min(bar, moves)
                again = moves == 4 and rules.doubles_reroll
                if moves == 4 and rules.doubles_complement:
                    more = playable >> (4 * (7 - high)) & 7
                    pips, moves, again = pips + more * (7 - high), 4 + more, again and more == 4
                points = ((made | (others & _ENTRY)) >> high) & free & ~made if by_high else 0
            else:
                if bar < 2:
                    reach |= ((by_high | others) >> low if by_high else 0) & free
                    reach |= ((by_low | others) >> high if by_low else 0) & free
                pips = high * int(moves > 0) + low * int(low_moves > 0)
                moves = int(moves > 0) + int(low_moves > 0)
                if bar == 1 and moves:
                    pips, moves = high + low, 2
                again = high == 2 and moves == 2 and full > 0
                if again:
                    pips, moves = pips + 4 * best, 6
                points = by_high & by_low & ~made
            hits = reach & blots
            away = rear > high + low and (free >> (rear - high) | free >> (rear - low)) & 1 > 0
            traits = (
                1.0 * (hits > 0),
                hits.bit_length() / 16,
                1.0 * (hits.bit_count() > 1),
                pips / 12,
                moves / 3,
                1.0 * again,
                1.0 * entered,
                1.0 * (points > 0) + (points & blots > 0),
                1.0 * (reach & held & ~made > 0),
                1.0 * (free >> (rear - high - low) & 1) if away else 0.0,
            )
            share = int(high == rolled_high and low == rolled_low) - (1 if high == low else 2) / 36
            terms[index] = share
            for trait in range(0 if misses_start(board, high, low, rules) else _TRAITS):
                terms[21 + trait] += share * traits[trait]
            index += 1


@leaf
def luck(net: Layers, chance: float, scale: float, terms: Array) -> float:
    """The win chance that the roll gains, for the board of the latest `forward`."""
    total = np.float32(0)
    for term in range(TERMS):
        total += net.columns[LUCK + term] * terms[term]
    return float(total) * scale * chance * (1 - chance)
