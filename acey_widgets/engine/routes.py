"""Taking one checker from one place to another with one die or several, or why it cannot go."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from acey_widgets.engine import packed, refusals
from acey_widgets.engine.errors import Reason, Refusal
from acey_widgets.engine.position import LANE, PLACE_OF_SLOT
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, step_of, write_steps
from acey_widgets.engine.terms import PLACES, POINTS, Place, Side, mirror, pips_from_off
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.wording import dice_of, listed, points

_DISTANCES = {place: pips_from_off(place) for place in PLACES}
_BACKWARDS = Refusal(
    Reason.BACKWARDS,
    msg("Checkers only move forward: toward your home board and the lower numbers."),
)


@dataclass(frozen=True, slots=True)
class Route:
    """Legal steps by one checker, within one stage."""

    steps: tuple[Step, ...]

    @property
    def source(self) -> Place:
        """Where the checker starts."""
        return self.steps[0].source

    @property
    def target(self) -> Place:
        """Where it ends."""
        return self.steps[-1].target

    def __str__(self) -> str:
        return write_steps(self.steps)


def legal_routes(state: State) -> list[Route]:
    """Every route, shortest first. Of those between two places with one result, only the first."""
    if not state.dice_left:
        return []
    lane, rules = LANE[state.mover], state.rules
    found: dict[tuple[int, int, packed.Packed], Route] = {}
    # Smaller dice first, so that a checker bears off with the exact number when it can.
    first_hops = sorted(state.legal_hops(), key=lambda hop: hop[packed.DIE])
    growing = [([hop], state.dice_left) for hop in first_hops]
    for hops, dice in growing:
        _, target, die, _, after = hops[-1]
        found.setdefault((hops[0][packed.SOURCE], target, after), Route(tuple(map(step_of, hops))))
        if target != packed.OFF and (left := packed.without(dice, die)):
            onward = packed.legal_hops(after, lane, left, rules)
            growing += [([*hops, hop], left) for hop in onward if hop[packed.SOURCE] == target]
    return list(found.values())


def why_stuck(state: State, source: Place) -> Refusal | None:
    """Why a checker at `source` has no legal step with any die, or None if it has one."""
    if refusal := refusals.wrong_source(state, source):
        return refusal
    found = []
    for die in sorted(set(state.dice_left), reverse=True):
        if (refusal := refusals.wrong_step(state, source, die)) is None:
            return None
        found.append(refusal)
    if isinstance(source, int) and any(each.reason is Reason.EXACT_NUMBER for each in found):
        exact = refusals.needs_exact_number(source, state.dice_left)
        found = [exact if each.reason is Reason.EXACT_NUMBER else each for each in found]
    places = tuple(dict.fromkeys(place for each in found for place in each.places))
    message = joined(dict.fromkeys(each.message for each in found))
    if [each.reason for each in found] == [Reason.CLOSED_POINT] * 2:
        message = msg(
            "That checker cannot move: {other} holds your {points}, so both are closed to you.",
            other=state.mover.opponent.noun,
            points=_held(places),
        )
    dice = tuple(dict.fromkeys(die for each in found for die in each.dice))
    return Refusal(found[0].reason, message, places, dice)


def why_not(state: State, source: Place, target: Place) -> Refusal | None:
    """Why no route of this stage leads from `source` to `target`, or None if one does."""
    if refusal := refusals.wrong_source(state, source):
        return refusal
    start, end = pips_from_off(source), pips_from_off(target)
    if end >= start:
        return _BACKWARDS
    return (refusals.wrong_landing(state, end) if end else None) or _why_no_way(state, source, end)


def refused_drops(state: State, legal: Sequence[Route]) -> dict[Place, list[Refusal | None]]:
    """`why_not` to each of `PLACES`, from each source that `wrong_source` passes, sharing work."""
    reached = {(route.source, route.target) for route in legal}
    landings = [None, *(refusals.wrong_landing(state, point) for point in POINTS)]

    def row(source: Place) -> list[Refusal | None]:
        start = pips_from_off(source)
        return [
            _BACKWARDS
            if end >= start
            else None
            if (source, target) in reached
            else landings[end] or _why_no_way(state, source, end)
            for target, end in _DISTANCES.items()
        ]

    held = state.position.checkers(state.mover)
    return {source: row(source) for source in held if not refusals.wrong_source(state, source)}


def _why_no_way(state: State, source: Place, end: int) -> Refusal | None:
    """As `why_not`, once the checker may leave `source` and could stand at `end`."""
    start = _DISTANCES[source]
    if not (orders := _dice_for(state.dice_left, start - end, bearing_off=not end)):
        return _out_of_reach(state, start, end)
    attempts = [_first_obstacle(state, source, dice) for dice in orders]
    obstacles = [obstacle for obstacle in attempts if obstacle]
    if len(obstacles) < len(attempts):
        return None
    if any(obstacle.reason is not Reason.CLOSED_POINT for obstacle in obstacles):
        return next(each for each in obstacles if each.reason is not Reason.CLOSED_POINT)
    places = tuple(dict.fromkeys(place for obstacle in obstacles for place in obstacle.places))
    message = msg(
        "A checker must land on an open point after each die, and "
        "{other} holds your {points} on the way.",
        other=state.mover.opponent.noun,
        points=_held(places),
    )
    return Refusal(Reason.BLOCKED_ROUTE, message, places)


def _held(places: tuple[tuple[Side, Place], ...]) -> str:
    return points(mirror(pips_from_off(place)) for _, place in places)


@cache
def _dice_for(left: tuple[int, ...], distance: int, *, bearing_off: bool) -> list[tuple[int, ...]]:
    """The orders of dice that cover the distance, fewest dice first."""
    if left[0] == left[-1]:
        orders = [left[:length] for length in range(1, len(left) + 1)]
    else:
        orders = [order for length in (1, 2) for order in permutations(left, length)]
    if not bearing_off:
        return [order for order in orders if sum(order) == distance]
    return [order for order in orders if sum(order[:-1]) < distance <= sum(order)]


def _first_obstacle(state: State, source: Place, dice: tuple[int, ...]) -> Refusal | None:
    for die in dice:
        if refusal := refusals.wrong_step(state, source, die):
            return refusal
        hop = state.hop(source, die)
        state, source = state.after(hop), PLACE_OF_SLOT[hop[packed.TARGET]]
    return None


def _out_of_reach(state: State, start: int, end: int) -> Refusal:
    if not end and (refusal := refusals.not_all_home(state)):
        return refusal
    if not end and state.rules.exact_bear_off:
        return refusals.needs_exact_number(start, state.dice_left)
    return _wrong_distance(state.dice_left, start - end)


@cache
def _wrong_distance(left: tuple[int, ...], distance: int) -> Refusal:
    dice = (
        listed(pmsg("a die's number", "a {die}", die=die) for die in left)
        if len(left) < 3
        else dice_of(len(left), left[0])
    )
    message = msg(
        "That is a move of {distance}, but you have {dice} to play. "
        "Each die moves a checker exactly its own number of points.",
        distance=distance,
        dice=dice,
    )
    return Refusal(Reason.WRONG_DISTANCE, message, dice=tuple(dict.fromkeys(left)))
