"""Positions as single integers, and the move generator that works on them.

Only this module knows the layout: one byte for each place of each side, so that a move is one
addition and a position hashes as fast as an int. To everyone else a `Packed` is opaque.

Here a side is 0 (White) or 1 (Black), and a place is a slot: `OFF`, a point, `BAR` or `WAITING`.
`dice` are the dice left in one stage: two different ones, or one to four equal ones.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from typing import Final, TypeAlias

from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, mirror

OFF, BAR, WAITING = 0, 25, 26
SLOTS = 27
FAR_SIDE = 12
"""The first point of the half of the board that a side crosses to."""

Packed: TypeAlias = int
Hop: TypeAlias = tuple[int, int, int, bool, Packed]
"""One checker moved by one die. It is a plain tuple, for speed, read with the indexes below."""
SOURCE: Final = 0
TARGET: Final = 1
DIE: Final = 2
HITS: Final = 3
AFTER: Final = 4

# The addition without a hit and with one, the target's index in `their_points`, the target,
# the source's mask, and the mask of the opposing checkers on the target. Empty if it bears off.
_Move: TypeAlias = tuple[int, ...]
_QUIET, _THEIRS, _LANDING = 0, 2, 3

_SOURCES = range(WAITING, OFF, -1)
# The slot that is so many pips from off, when the bar is empty. None is farther than waiting.
_AT_PIPS = (*range(25), WAITING, *[-1] * 7)


def _one(side: int, slot: int) -> int:
    return 1 << 8 * (side * SLOTS + slot)


class _Lane:
    """One side's masks and moves, worked out once."""

    def __init__(self, side: int) -> None:
        self.one = [_one(side, slot) for slot in range(SLOTS)]
        self.mask = [255 * one for one in self.one]
        self.outside = sum(self.mask[7:])
        self.in_play = sum(self.mask[1:])
        self.started = sum(self.mask[1:WAITING])
        self.mine = slice(side * SLOTS, (side + 1) * SLOTS)
        self.their_points = slice((1 - side) * SLOTS + 1, (1 - side) * SLOTS + 25)
        self.moves = [[self._move(side, slot, die) for slot in range(SLOTS)] for die in range(7)]

    def _move(self, side: int, source: int, die: int) -> _Move:
        target = min(source, 25) - die
        if not 0 < target < 25:
            return ()
        blot = _one(1 - side, mirror(target))
        quiet = self.one[target] - self.one[source]
        hit = quiet - blot + _one(1 - side, BAR)
        return quiet, hit, 24 - target, target, self.mask[source], 255 * blot


_LANES = (_Lane(0), _Lane(1))


def pack(white: Sequence[int], black: Sequence[int]) -> Packed:
    """Build a position from each side's count in every slot."""
    return int.from_bytes(bytes(white) + bytes(black), "little")


def counts(position: Packed, side: int) -> bytes:
    """The side's checkers in each slot."""
    return position.to_bytes(2 * SLOTS, "little")[_LANES[side].mine]


def both_counts(position: Packed) -> bytes:
    """White's `counts` followed by Black's."""
    return position.to_bytes(2 * SLOTS, "little")


def has_won(position: Packed, side: int) -> bool:
    """Whether all the side's checkers are off."""
    return not position & _LANES[side].in_play


def all_home(position: Packed, side: int) -> bool:
    """Whether all the side's checkers are home or off."""
    return not position & _LANES[side].outside


def misses_start(position: Packed, side: int, dice: tuple[int, ...], rules: Rules) -> bool:
    """Whether a roll is lost whole, because the side has yet to start and needs another."""
    if rules.start_roll == "any" or len(dice) < 2 or position & _LANES[side].started:
        return False
    if rules.start_roll == "six":
        return 6 not in dice
    return dice[0] != dice[1] and sorted(dice) != [1, 2]


def _far_side_closed(their_points: bytes) -> bytes:
    """The opposing checkers as they seem to a side that may not cross."""
    return their_points[:-FAR_SIDE] + b"\2" * FAR_SIDE


def hops(position: Packed, side: int, die: int, rules: Rules) -> Iterator[Hop]:
    """Every way to play one die, farthest checker first, without regard to the other dice."""
    lane = _LANES[side]
    raw = position.to_bytes(2 * SLOTS, "little")
    mine, theirs = raw[lane.mine], raw[lane.their_points]
    if rules.cross_after_entering and mine[WAITING]:
        theirs = _far_side_closed(theirs)
    home = not position & lane.outside
    sources: Sequence[int]
    if mine[BAR]:
        sources = (BAR,)
    elif mine[WAITING] and rules.enter_all_first:
        sources = (WAITING,)
    elif home:
        sources = () if rules.freeze_when_home else range(6, die, -1)
    else:
        sources = range(WAITING, die, -1)
    moves = lane.moves[die]
    for source in sources:
        if mine[source] and (opposing := theirs[(move := moves[source])[_THEIRS]]) < 2:
            yield source, move[_LANDING], die, opposing == 1, position + move[opposing]
    if home:
        highest = len(mine[1:7].rstrip(b"\0"))
        source = die if rules.exact_bear_off or die < highest else highest
        if source and mine[source]:
            yield source, OFF, die, False, position + lane.one[OFF] - lane.one[source]


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    """The dice left once `die` is used."""
    return dice[1:] if dice[0] == die else dice[:1]


def playable(position: Packed, side: int, dice: tuple[int, ...], rules: Rules) -> int:
    """The most dice that can be played. A play that wins counts as playing them all."""
    if not dice or has_won(position, side):
        return len(dice)
    if misses_start(position, side, dice, rules):
        return 0
    most = 0
    for die in set(dice):
        rest = without(dice, die)
        for hop in hops(position, side, die, rules):
            most = max(most, 1 + playable(hop[AFTER], side, rest, rules))
            if most == len(dice):
                return most
    return most


def legal_hops(position: Packed, side: int, dice: tuple[int, ...], rules: Rules) -> list[Hop]:
    """The hops that begin a legal play: one of as many dice as can be, or of the larger die."""
    scored = [
        (1 + playable(hop[AFTER], side, without(dice, die), rules), hop)
        for die in sorted(set(dice), reverse=True)
        for hop in hops(position, side, die, rules)
    ]
    if not scored or misses_start(position, side, dice, rules):
        return []
    most = max(used for used, _ in scored)
    if most == 1:
        larger = max(hop[DIE] for _, hop in scored)
        return [hop for _, hop in scored if hop[DIE] == larger]
    return [hop for used, hop in scored if used == most]


def results(
    position: Packed, side: int, dice: tuple[int, ...], rules: Rules
) -> tuple[Collection[Packed], int]:
    """The distinct results of a stage, and how many dice each uses, counted as `playable` does.

    When nothing can move, the one result is the position itself. The order is always the same.
    """
    if misses_start(position, side, dice, rules):
        return (position,), 0
    lane = _LANES[side]
    raw = position.to_bytes(2 * SLOTS, "little")
    mine = raw[lane.mine]
    must_enter = mine[BAR] + (mine[WAITING] if rules.enter_all_first else 0)
    if CHECKERS - sum(mine[:7]) < len(dice) or (must_enter and dice[0] != dice[-1]):
        return _results_in_any_order(position, side, dice, rules)
    # No checker can bear off or freeze in this stage, so the order of moves hardly matters.
    theirs = raw[lane.their_points]
    if rules.cross_after_entering and mine[WAITING]:
        if mine[WAITING] < len(dice):  # The last to enter frees the others.
            return _results_in_any_order(position, side, dice, rules)
        theirs = _far_side_closed(theirs)
    sources = list(compress(_SOURCES, mine[:0:-1]))
    if dice[0] != dice[-1]:
        return _results_of_two(position, lane, mine, theirs, sources, dice)
    entered = min(must_enter, len(dice))
    for played in range(entered):
        entry = next(hops(position, side, dice[0], rules), None)
        if entry is None:
            return (position,), played
        position = entry[AFTER]
    if entered:
        rest = dice[entered:]
        found, used = results(position, side, rest, rules) if rest else ((position,), 0)
        return found, entered + used
    return _results_of_double(position, lane, theirs, sources, dice)


def _results_of_two(
    position: Packed,
    lane: _Lane,
    mine: bytes,
    theirs: bytes,
    sources: list[int],
    dice: tuple[int, ...],
) -> tuple[Collection[Packed], int]:
    small, large = dice if dice[0] < dice[1] else dice[::-1]
    small_moves, large_moves = lane.moves[small], lane.moves[large]
    by_small: dict[int, int] = {}
    both: list[Packed] = []
    quiet_runs: set[int] = set()  # sources whose checker can go the whole way with no hit between
    for source in sources:
        if (move := small_moves[source]) and (opposing := theirs[move[_THEIRS]]) < 2:
            by_small[source] = change = move[opposing]
            if (onward := large_moves[move[_LANDING]]) and (last := theirs[onward[_THEIRS]]) < 2:
                both.append(position + change + onward[last])
                if not opposing:
                    quiet_runs.add(source)
    by_large = []
    for source in sources:
        if not (move := large_moves[source]) or (opposing := theirs[move[_THEIRS]]) > 1:
            continue
        after, target = position + move[opposing], move[_LANDING]
        by_large.append(after)
        onward = small_moves[target]
        if (
            (opposing or source not in quiet_runs)
            and onward
            and (last := theirs[onward[_THEIRS]]) < 2
        ):
            both.append(after + onward[last])
        # A second checker that leaves where this one lands, or lands where it left, gives the
        # same result as one checker going the whole way. So no result is made twice.
        others = by_small.copy()
        others.pop(target, None)
        others.pop(_AT_PIPS[source + small], None)
        if mine[source] == 1:
            others.pop(source, None)
        if opposing and (partner := _AT_PIPS[target + small]) in others:
            others[partner] = small_moves[partner][_QUIET]  # a blot is hit only once
        for change in others.values():
            both.append(after + change)
    if both:
        return both, 2
    singles = by_large or [position + change for change in by_small.values()]
    return (singles, 1) if singles else ((position,), 0)


def _results_of_double(
    position: Packed, lane: _Lane, theirs: bytes, sources: list[int], dice: tuple[int, ...]
) -> tuple[Collection[Packed], int]:
    moves = lane.moves[dice[0]]
    earliest = dict.fromkeys(sources, 0)  # how many dice it takes to have a checker there
    levels: list[list[Packed]] = [[position], *([] for _ in dice)]
    # Taking sources farthest first reaches each result exactly once.
    for source in _SOURCES:
        if (
            source in earliest
            and (move := moves[source])
            and (opposing := theirs[move[_THEIRS]]) < 2
        ):
            quiet, hit, _, target, mask, blot = move
            if earliest[source] + 1 < earliest.get(target, len(dice)):
                earliest[target] = earliest[source] + 1
            for played in range(earliest[source], len(dice)):
                deeper = levels[played + 1]
                for each in levels[played]:
                    if each & mask:
                        deeper.append(each + (hit if opposing and each & blot else quiet))
    while not levels[-1]:
        levels.pop()
    return levels[-1], len(levels) - 1


def _results_in_any_order(
    position: Packed, side: int, dice: tuple[int, ...], rules: Rules
) -> tuple[Collection[Packed], int]:
    in_play = _LANES[side].in_play
    larger_first = tuple(sorted(dice, reverse=True))
    best: set[Packed] = {position}
    most = 0
    for order in dict.fromkeys((larger_first, larger_first[::-1])):
        frontier, used = {position}, 0
        for die in order:
            reached = {hop[AFTER] for each in frontier for hop in hops(each, side, die, rules)}
            reached.update([each for each in frontier if not each & in_play])
            if not reached:
                break
            frontier, used = reached, used + 1
        if used > most:
            best, most = frontier, used
        elif used == most > 1:
            best |= frontier
    return sorted(best), most  # a set's order differs between 32-bit and 64-bit Pythons


def path(
    position: Packed, side: int, dice: tuple[int, ...], rules: Rules, goal: Packed
) -> list[Hop]:
    """Legal hops that lead to `goal`, which must be one of the stage's `results`."""
    wanted = counts(goal, side)
    # A large die can bear off at once what the play spends two dice on.
    spare = len(dice) - playable(position, side, dice, rules)
    dead_ends: set[tuple[Packed, tuple[int, ...]]] = set()

    def search(now: Packed, left: tuple[int, ...]) -> list[Hop] | None:
        if now == goal and (len(left) == spare or has_won(now, side)):
            return []
        if (now, left) in dead_ends:
            return None
        mine = counts(now, side)
        options = [hop for die in set(left) for hop in hops(now, side, die, rules)]
        # A place with too many checkers must lose one, so trying those first seldom backtracks.
        options.sort(
            key=lambda hop: (mine[hop[SOURCE]] <= wanted[hop[SOURCE]], -hop[SOURCE], -hop[DIE])
        )
        for hop in options:
            if (rest := search(hop[AFTER], without(left, hop[DIE]))) is not None:
                return [hop, *rest]
        dead_ends.add((now, left))
        return None

    found = search(position, dice)
    if found is None:
        raise ValueError("That position is not a result of these dice.")
    return found
