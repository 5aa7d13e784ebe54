"""The best way through a roll's chain of stages, by the value network or the bear-off table.

Every result of a stage is valued, but only the most promising go on to the next stage: a 1-2 can
end in hundreds of thousands of positions. In a bear-off, or close to one, all are followed.
The effort is counted in positions, not seconds, so the same question always gets the same answer.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.bots import network
from acey_widgets.analysis.bots.features import pips_of, plays_for_points
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine import packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, FACES

WON = 1000.0
EFFORT = 2000
"""Once this many positions are valued, no further play is followed into the next stage."""
FEW_PIPS = 50
"""With no more to go, a side's whole chain is searched: it is small, and may win or get home."""
_HURRY = 6000
"""From this many on, a later stage's double is chosen die by die, and not from all its results."""
_GIVE_UP = 8000
"""From this many on, the search settles for `_FEW` different ends, however many are wanted."""
_FEW = 3
_WIDEST = 32
_MOST_CHECKED = 150
_TRIES_FOR_AN_END = 3
_DECIDED = 100.0
"""The log-odds of an ending that no dice can turn."""


class RollPlan(NamedTuple):
    """One way to finish a roll."""

    value: float
    """The log-odds that the mover wins or, where it plays for points, of its share of them."""
    choices: tuple[int, ...]
    """A packed result for each stage, with the number named before a named double."""
    complete: bool
    """Whether every die was played."""


class ChainSearch:
    """Values one decision of one side. It counts its effort, so take a new one for the next."""

    def __init__(self, rules: Rules, lane: int) -> None:
        self._rules = rules
        self._lane = lane
        self._valued = 0
        self._values: dict[tuple[packed.Packed, bool], float] = {}
        self._searched: dict[PendingStages, tuple[RollPlan, int]] = {}

    def value(self, position: packed.Packed, *, to_roll: bool) -> float:
        """The side's log-odds of winning, when it is to roll or when its opponent is."""
        self._valued += 1
        if (position, to_roll) not in self._values:
            self._values[position, to_roll] = self._new_value(position, to_roll)
        return self._values[position, to_roll]

    def _new_value(self, position: packed.Packed, to_roll: bool) -> float:
        both = packed.both_counts(position)
        own, their = both[: packed.SLOTS], both[packed.SLOTS :]
        if self._lane:
            own, their = their, own
        if own[packed.OFF] == CHECKERS:
            return WON
        if endings.both_home(position):
            return self._ending_value(position, to_roll)
        return self._logit(own, their) if to_roll else -self._logit(their, own)

    @cached_property
    def _logit(self) -> Callable[[bytes, bytes], float]:
        return network.shipped(self._rules).logit

    def _ending_value(self, position: packed.Packed, to_roll: bool) -> float:
        """Of plays that win equally often, the quicker comes first, also when all is decided."""
        roller = self._lane if to_roll else 1 - self._lane
        if plays_for_points(self._rules):
            share = 0.5 + endings.mean_points(position, roller, self._rules) / (2 * CHECKERS)
            share = min(max(share, 1e-9), 1 - 1e-9)
            return math.log(share / (1 - share)) * (1 if to_roll else -1)
        chance = endings.win_chance(position, roller, self._rules)
        chance = chance if to_roll else 1 - chance
        turns = endings.mean_turns(position, self._lane, self._rules) + (not to_roll)
        if chance in (0, 1):
            return (_DECIDED if chance else -_DECIDED) - turns
        return math.log(chance / (1 - chance)) - turns * 1e-10

    def plans(
        self, pending: PendingStages, effort: int = EFFORT, at_least: int = 1
    ) -> list[RollPlan]:
        """Plans that begin with different choices, best first.

        Several can end in the same position, so the search goes on, within bounds, until it has
        `at_least` different ends.
        """
        if not pending.stages[0]:
            # High doubles are most often best, so they are searched before any hurry.
            plans = [self.following(pending, n, effort // len(FACES)) for n in reversed(FACES)]
            return sorted(plans, key=lambda plan: (-plan.value, plan.choices[0]))
        limit = self._valued + effort
        ranked = self.ranked(pending)
        if len(pending.stages) == 1 or not ranked[0].complete:
            return ranked
        if self._is_small(pending.position):
            plans = [self.following(pending, plan.choices[0]) for plan in ranked]
            return sorted(plans, key=attrgetter("value"), reverse=True)
        plans = []
        for result in self._promising(pending, ranked):
            plans.append(self.following(pending, result))
            lost_dice = len(plans) == 1 and not plans[0].complete
            spent = self._valued >= limit or len(plans) >= _WIDEST
            ends = {plan.choices[-1] for plan in plans}
            wanted = at_least if self._valued < _GIVE_UP else min(at_least, _FEW)
            enough = len(ends) >= wanted or len(plans) >= wanted * _TRIES_FOR_AN_END
            if spent and enough and not lost_dice:
                break
        return sorted(plans, key=attrgetter("value"), reverse=True)

    def following(self, pending: PendingStages, choice: int, effort: int = 0) -> RollPlan:
        """The best plan after naming a number, or after playing the stage in full."""
        if pending.stages[0] and packed.has_won(choice, self._lane):
            return RollPlan(WON, (choice,), True)
        later = pending.after(choice) if pending.stages[0] else pending.naming(choice)
        is_small = self._is_small(later.position)
        best = self._best_of_all(later) if is_small else self.plans(later, effort)[0]
        return RollPlan(best.value, (choice, *best.choices), best.complete)

    def ranked(self, pending: PendingStages) -> list[RollPlan]:
        """Every result of the first stage, best first. A later stage counts as another roll."""
        if self._valued >= _HURRY and not self._is_small(pending.position):
            results, complete = self._die_by_die(pending)
        else:
            results, complete = pending.results()
        to_roll = complete and (pending.rolls_again or len(pending.stages) > 1)
        plans = [RollPlan(self.value(each, to_roll=to_roll), (each,), complete) for each in results]
        return sorted(plans, reverse=True)

    def _is_small(self, position: packed.Packed) -> bool:
        """Whether every way through a chain can be followed from here."""
        pips = pips_of(packed.counts(position, self._lane))
        return pips <= FEW_PIPS or endings.both_home(position)

    def _best_of_all(self, pending: PendingStages) -> RollPlan:
        """Orders of play meet again. A repeat counts as effort, so memory changes no answer."""
        before = self._valued
        if pending not in self._searched:
            self._searched[pending] = self.plans(pending)[0], self._valued - before
        best, effort = self._searched[pending]
        self._valued = before + effort
        return best

    def _die_by_die(self, pending: PendingStages) -> tuple[list[packed.Packed], bool]:
        """The results of a double's last die, after the best-looking move for each before it."""
        position, lane, rules, (dice, *_), _ = pending
        while dice[1:] and dice[0] == dice[1]:
            hops = packed.legal_hops(position, lane, dice, rules)
            if not hops:
                break
            moved = [hop[packed.AFTER] for hop in hops]
            position, dice = max(moved, key=lambda each: self.value(each, to_roll=True)), dice[1:]
        return pending._replace(position=position, stages=(dice,)).results()

    def _promising(self, pending: PendingStages, ranked: list[RollPlan]) -> Iterator[packed.Packed]:
        """The best-looking result, then those that keep the next stage playable, then the rest."""
        yield ranked[0].choices[0]
        dice, stuck = pending.stages[1], []
        options = [dice] if dice else [(number,) * 4 for number in FACES]
        for plan in ranked[1:_MOST_CHECKED]:
            result = plan.choices[0]
            if any(packed.playable(result, self._lane, d, pending.rules) == 4 for d in options):
                yield result
            else:
                stuck.append(result)
        yield from stuck
