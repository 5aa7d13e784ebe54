"""An exact search for one legal way to reach a goal with a roll's chain of stages.

Each goal gives a quick, optimistic bound, so hopeless branches are dropped without being played.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from functools import cache

from acey_widgets.analysis.chains import StagePlay, Stages, named_stages
from acey_widgets.engine import packed
from acey_widgets.engine.packed import BAR, WAITING, Packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.steps import step_of
from acey_widgets.engine.terms import FACES, POINTS, entry_point, mirror

HOPELESS = math.inf


class RollGoal(ABC):
    """Something one side may achieve with one roll from one position."""

    def __init__(self, position: Packed, lane: int, rules: Rules) -> None:
        self.start, self.lane, self.rules = position, lane, rules
        theirs = packed.counts(position, 1 - lane)
        # A hit never opens or closes a point, so these hold for the whole turn.
        self.open = frozenset(point for point in POINTS if theirs[mirror(point)] < 2)
        self._dead_ends: set[tuple[Packed, Stages]] = set()

    @abstractmethod
    def met(self, hop: packed.Hop, left: Stages) -> bool:
        """Whether this move achieves the goal."""

    @abstractmethod
    def distance(self, position: Packed, stages: Stages) -> float:
        """Lower is tried first. `HOPELESS` only if the goal surely cannot be met."""

    def find_play(self, stages: Stages) -> tuple[StagePlay, ...] | None:
        """Legal play up to the move that meets the goal, if there is any."""
        if self.distance(self.start, stages) == HOPELESS:
            return None
        return self._search(self.start, stages)

    def _search(self, position: Packed, stages: Stages) -> tuple[StagePlay, ...] | None:
        if (position, stages) in self._dead_ends:
            return None
        found = self._move(position, stages) if stages[0] else self._name(position, stages)
        if found is None:
            self._dead_ends.add((position, stages))
        return found

    def _name(self, position: Packed, stages: Stages) -> tuple[StagePlay, ...] | None:
        options = [(self.distance(position, named), named) for named in self.namings(stages)]
        for distance, named in sorted(options):
            if distance < HOPELESS and (rest := self._search(position, named)):
                return StagePlay(rest[0].steps, named[0][0]), *rest[1:]
        return None

    def _move(self, position: Packed, stages: Stages) -> tuple[StagePlay, ...] | None:
        options = []
        for hop in packed.legal_hops(position, self.lane, stages[0], self.rules):
            left = after_die(stages, hop[packed.DIE])
            if self.met(hop, left):
                return (StagePlay((step_of(hop),)),)
            if left and (distance := self.distance(hop[packed.AFTER], left)) < HOPELESS:
                options.append((distance, hop, left))
        for _, hop, left in sorted(options, key=lambda option: option[0]):
            if rest := self._search(hop[packed.AFTER], left):
                if len(left) < len(stages):
                    return StagePlay((step_of(hop),)), *rest
                return StagePlay((step_of(hop), *rest[0].steps)), *rest[1:]
        return None

    def namings(self, stages: Stages) -> list[Stages]:
        """The six ways on from a double that is still to be named."""
        return [named_stages(self.rules, number)[: len(stages)] for number in FACES]


def after_die(stages: Stages, die: int) -> Stages:
    """What is left to play once a die of the first stage is used."""
    dice = packed.without(stages[0], die)
    return (dice, *stages[1:]) if dice else stages[1:]


class HitGoal(RollGoal):
    """Hit a blot on any of `points`."""

    def __init__(self, position: Packed, lane: int, rules: Rules, points: frozenset[int]) -> None:
        super().__init__(position, lane, rules)
        self._points = points
        self._moves_needed = cache(self._count_moves)

    def met(self, hop: packed.Hop, left: Stages) -> bool:
        return hop[packed.TARGET] in self._points

    def distance(self, position: Packed, stages: Stages) -> float:
        own = packed.counts(position, self.lane)
        sources = [min(slot, 25) for slot in range(1, packed.SLOTS) if own[slot]]
        fewest = min((self._moves_needed(source, stages) for source in sources), default=HOPELESS)
        if self.rules.cross_after_entering and max(self._points, default=0) <= packed.FAR_SIDE:
            # All enter first. One of those moves may be the hitter's own.
            moves = sum(len(dice) or 4 for dice in stages)
            if own[WAITING] + max(fewest - 1, 1) > moves:
                return HOPELESS
        return fewest

    def _count_moves(self, source: int, stages: Stages) -> float:
        """The fewest moves in which one checker hits, if it may take any dice it likes."""
        if not stages:
            return HOPELESS
        if not stages[0]:
            return min(self._moves_needed(source, named) for named in self.namings(stages))
        fewest = self._moves_needed(source, stages[1:])
        for die in set(stages[0]):
            if source - die in self._points:
                return 1
            if source - die in self.open:
                fewest = min(fewest, 1 + self._moves_needed(source - die, after_die(stages, die)))
        return fewest


class EnterGoal(RollGoal):
    """Bring in this many checkers, from the bar or from waiting."""

    def __init__(self, position: Packed, lane: int, rules: Rules, checkers: int) -> None:
        super().__init__(position, lane, rules)
        self._may_stay_out = self._out(position) - checkers
        self._entering = {die for die in FACES if entry_point(die) in self.open}

    def met(self, hop: packed.Hop, left: Stages) -> bool:
        return self._out(hop[packed.AFTER]) <= self._may_stay_out

    def distance(self, position: Packed, stages: Stages) -> float:
        needed = self._out(position) - self._may_stay_out
        return needed if needed <= self._entries(stages) else HOPELESS

    def _out(self, position: Packed) -> int:
        own = packed.counts(position, self.lane)
        return own[BAR] + own[WAITING]

    def _entries(self, stages: Stages) -> int:
        if not stages:
            return 0
        if not stages[0]:
            return max(self._entries(named) for named in self.namings(stages))
        return sum(die in self._entering for die in stages[0]) + self._entries(stages[1:])


class PlayAllGoal(RollGoal):
    """Play every die of every stage, or win on the way."""

    def met(self, hop: packed.Hop, left: Stages) -> bool:
        return not left or packed.has_won(hop[packed.AFTER], self.lane)

    def distance(self, position: Packed, stages: Stages) -> float:
        """Look ahead to the complement: is there room for four moves of it?"""
        if len(stages) != 2 or not stages[1]:
            return 0
        own = packed.counts(position, self.lane)
        (first, *others), last = stages[0], stages[1][0]
        spare = len(others) + 1
        sources = [min(slot, 25) for slot in range(1, packed.SLOTS) for _ in range(own[slot])]
        moves_home = sum(math.ceil((s - 6) / max(first, last)) for s in sources if s > 6)
        if moves_home < spare + 4:
            return 0
        # room[k] is the most moves of the complement that k moves of the double can prepare.
        room = [0] * (spare + 1)
        for source in sources:
            runs = [self._run(point, last) for point in (source, *self._path(source, first))]
            room = [
                max(room[k - used] + run for used, run in enumerate(runs[: k + 1]))
                for k in range(spare + 1)
            ]
        return -room[spare] if room[spare] >= 4 else HOPELESS

    def _run(self, source: int, die: int) -> int:
        return len(self._path(source, die))

    def _path(self, source: int, die: int) -> list[int]:
        """The points that one checker can land on with up to four moves of a die."""
        path: list[int] = []
        while len(path) < 4 and (source := source - die) in self.open:
            path.append(source)
        return path
