"""Why one die cannot move one checker. The move generator decides; this explains.

Each snapshot lists hundreds of refusals, so those that recur are worded once and cached.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache

from acey_widgets.engine import packed
from acey_widgets.engine.errors import Reason, Refusal
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import step_of
from acey_widgets.engine.terms import Phase, Place, Side, mirror, pips_from_off
from acey_widgets.text.messages import capitalised, joined, msg, nmsg
from acey_widgets.text.wording import faces, listed, points, whereabouts

_START_NEEDS = {
    "six": msg("{side} needs a roll with a 6 to bring the first checker in."),
    "double": msg("{side} needs a double or a 1-2 to bring the first checker in."),
}


def wrong_phase(state: State, wanted: Phase) -> Refusal | None:
    """Why this is not the moment to roll, move or name a double."""
    if state.phase is wanted or (state.phase, wanted) == (Phase.OPENING, Phase.ROLL):
        return None
    if state.phase is Phase.OVER:
        return Refusal(
            Reason.GAME_OVER, msg("The game is over: {side} has won.", side=state.mover.noun)
        )
    if wanted is Phase.NAME_DOUBLE:
        message = msg("A double is named only after a roll of 1-2 has been played in full.")
        return Refusal(Reason.NO_DOUBLE_TO_NAME, message)
    if state.phase is Phase.OPENING:
        return Refusal(Reason.ROLL_FIRST, msg("Roll first: one die each decides who starts."))
    if state.phase is Phase.ROLL:
        return Refusal(
            Reason.ROLL_FIRST, msg("{side} must roll before moving.", side=state.mover.noun)
        )
    if state.phase is Phase.NAME_DOUBLE:
        return Refusal(
            Reason.NAME_DOUBLE_FIRST, msg("Your 1-2 has earned a double: name it first.")
        )
    return _move_first(state.dice_left)


@cache
def _move_first(dice: tuple[int, ...]) -> Refusal:
    message = msg("Play your {dice} first: a die that can be played must be.", dice=listed(dice))
    return Refusal(Reason.MOVE_FIRST, message, dice=dice)


def wrong_source(state: State, source: Place) -> Refusal | None:
    """Why no checker may leave `source`, whatever the dice show."""
    if refusal := wrong_phase(state, Phase.MOVE):
        return refusal
    side, position = state.mover, state.position
    if source == "off":
        return Refusal(Reason.ALREADY_OFF, msg("A checker that is borne off never comes back."))
    if not position.count(side, source):
        if isinstance(source, int) and position.count(side.opponent, mirror(source)):
            return opponents_checker(side, mirror(source))
        return _no_checker(source)
    if source != "bar" and (on_bar := position.count(side, "bar")):
        return _bar_first(side, on_bar)
    waiting = position.count(side, "waiting")
    if isinstance(source, int) and waiting and state.rules.enter_all_first:
        message = nmsg(
            "You still have {count} checker waiting, and by this house rule "
            "all must enter before any other moves.",
            "You still have {count} checkers waiting, and by this house rule "
            "all must enter before any other moves.",
            waiting,
        )
        return Refusal(Reason.ENTER_FIRST, message, ((side, "waiting"),))
    return None


@cache
def _no_checker(source: Place) -> Refusal:
    return Refusal(
        Reason.NO_CHECKER, msg("You have no checker {where}.", where=whereabouts(source))
    )


@cache
def _bar_first(side: Side, on_bar: int) -> Refusal:
    message = nmsg(
        "You have {count} checker on the bar, and the bar must be cleared "
        "before any other checker moves or enters.",
        "You have {count} checkers on the bar, and the bar must be cleared "
        "before any other checker moves or enters.",
        on_bar,
    )
    return Refusal(Reason.BAR_FIRST, message, ((side, "bar"),))


@cache
def opponents_checker(side: Side, place: Place) -> Refusal:
    """The refusal for picking up the other side's checker, at `place` in its numbering."""
    message = msg(
        "That checker is {other}'s, and it is {side}'s turn.",
        other=side.opponent.noun,
        side=side.noun,
    )
    return Refusal(Reason.OPPONENTS_CHECKER, message, ((side.opponent, place),))


def wrong_landing(state: State, point: int) -> Refusal | None:
    """Why no checker may land on the mover's `point`."""
    side, other = state.mover, state.mover.opponent
    if state.rules.freeze_when_home and state.position.all_home(side):
        message = msg(
            "All your checkers are home, so they no longer move forward: they only bear off."
        )
        return Refusal(Reason.FROZEN, message, _stacks(state.position, side, 1, 6))
    if (holders := state.position.count(other, mirror(point))) > 1:
        return _closed(other, point, holders)
    return None


@cache
def _closed(other: Side, point: int, holders: int) -> Refusal:
    message = nmsg(
        "{other} holds your {point}-point with {count} checker, so it is closed to you.",
        "{other} holds your {point}-point with {count} checkers, so it is closed to you.",
        holders,
        other=other.noun,
        point=point,
    )
    return Refusal(Reason.CLOSED_POINT, message, ((other, mirror(point)),))


def not_all_home(state: State) -> Refusal | None:
    """Why the mover may not bear off yet."""
    return _not_all_home(state.position, state.mover)


@lru_cache(maxsize=64)
def _not_all_home(position: Position, side: Side) -> Refusal | None:
    stragglers = _stacks(position, side, 7, 25)
    if not stragglers:
        return None
    count = sum(position.count(*stack) for stack in stragglers)
    where = (
        whereabouts(stragglers[0][1]) if len(stragglers) == 1 else msg("outside your home board")
    )
    message = nmsg(
        "Bearing off needs all your checkers home, and you still have {count} checker {where}.",
        "Bearing off needs all your checkers home, and you still have {count} checkers {where}.",
        count,
        where=where,
    )
    return Refusal(Reason.NOT_ALL_HOME, message, stragglers)


@cache
def needs_exact_number(source: int, dice: tuple[int, ...]) -> Refusal:
    """The refusal for bearing off from `source` with other numbers."""
    message = msg(
        "Only the exact number bears off: the checker on your {point}-point needs a {point}, "
        "not a {dice}.",
        point=source,
        dice=listed(dict.fromkeys(dice), "or a"),
    )
    return Refusal(Reason.EXACT_NUMBER, message, dice=tuple(dict.fromkeys(dice)))


def wrong_step(state: State, source: Place, die: int) -> Refusal | None:
    """Why `die` may not move a checker from `source`, or None if it may."""
    if refusal := wrong_source(state, source):
        return refusal
    if die not in state.dice_left:
        message = msg(
            "You have no {die} to play: your dice show {dice}.",
            die=die,
            dice=listed(state.dice_left),
        )
        return Refusal(Reason.NO_SUCH_DIE, message, dice=state.dice_left)
    start = pips_from_off(source)
    if start > die:
        refusal = _crosses_too_soon(state, start - die) or wrong_landing(state, start - die)
    else:
        refusal = _stays_on(state, start, die)
    return refusal or _wastes_dice(state, source, die)


def _crosses_too_soon(state: State, point: int) -> Refusal | None:
    if not state.rules.cross_after_entering or point > packed.FAR_SIDE:
        return None
    waiting = state.position.count(state.mover, "waiting")
    return _enter_before_crossing(state.mover, waiting) if waiting else None


@cache
def _enter_before_crossing(side: Side, waiting: int) -> Refusal:
    message = nmsg(
        "You still have {count} checker waiting, and by this house rule "
        "none may move to your points 12 to 1 until all have entered.",
        "You still have {count} checkers waiting, and by this house rule "
        "none may move to your points 12 to 1 until all have entered.",
        waiting,
    )
    return Refusal(Reason.CROSS_AFTER_ENTERING, message, ((side, "waiting"),))


def _stays_on(state: State, source: int, die: int) -> Refusal | None:
    if (refusal := not_all_home(state)) or die == source:
        return refusal
    if state.rules.exact_bear_off:
        return needs_exact_number(source, (die,))
    if higher := _stacks(state.position, state.mover, source + 1, 6):
        message = msg(
            "A {die} bears off from your {point}-point only when no checker is farther back, "
            "and you have one on your {farthest}-point.",
            die=die,
            point=source,
            farthest=higher[0][1],
        )
        return Refusal(Reason.HIGHER_CHECKER, message, higher, (die,))
    return None


def _wastes_dice(state: State, source: Place, die: int) -> Refusal | None:
    position, lane, rules = to_packed(state.position), LANE[state.mover], state.rules
    hop = state.hop(source, die)
    rest = packed.without(state.dice_left, die)
    used = 1 + packed.playable(hop[packed.AFTER], lane, rest, rules)
    if used == len(state.dice_left):
        return None
    if used < (most := packed.playable(position, lane, state.dice_left, rules)):
        if rest[0] == die:
            message = msg(
                "Playing {move} would let you play only {used} of your {faces}, "
                "and {most} must be played when they can be.",
                move=step_of(hop),
                used=used,
                faces=faces(die),
                most=most,
            )
        else:
            message = msg(
                "Playing {move} would leave your {die} unplayable, "
                "and both dice must be played when they can be.",
                move=step_of(hop),
                die=rest[0],
            )
        return Refusal(Reason.BOTH_DICE, message, dice=rest[:1])
    if rest[0] > die and packed.playable(position, lane, rest, rules):
        message = msg(
            "Only one of your dice can be played, so it must be the larger: the {die}.", die=rest[0]
        )
        return Refusal(Reason.LARGER_DIE, message, dice=rest)
    return None


def unplayable(
    position: Position, side: Side, dice: tuple[int, ...], rules: Rules, *, turned: bool = False
) -> Refusal:
    """Why no checker can use any of `dice`. It speaks of the side by name, for logs.

    With `turned`, the sentence gives points in the opponent's numbering.
    """

    def numbered(own: Iterable[int]) -> list[int]:
        return [mirror(point) if turned else point for point in own]

    numbers, other = tuple(dict.fromkeys(dice)), side.opponent
    if packed.misses_start(to_packed(position), LANE[side], dice, rules):
        message = _START_NEEDS[rules.start_roll].format(side=side.noun)
        return Refusal(Reason.START_ROLL, message, ((side, "waiting"),), numbers)
    mine = position.checkers(side)
    sources = list(mine)
    if "bar" in mine:
        sources = ["bar"]
        failure = msg("{side} cannot come back from the bar with a {dice}: {held}.")
    elif "waiting" in mine and rules.enter_all_first:
        sources = ["waiting"]
        failure = msg("{side} must enter first, and cannot with a {dice}: {held}.")
    else:
        failure = msg("{side} cannot move a {dice}: {held}.")
    home = position.all_home(side)
    reach = {pips_from_off(source) - die for source in sources for die in numbers}
    barred = packed.FAR_SIDE if rules.cross_after_entering and "waiting" in mine else 0
    closed = [] if home and rules.freeze_when_home else sorted(p for p in reach if p > barred)[::-1]
    blockers: tuple[tuple[Side, Place], ...] = tuple((other, mirror(point)) for point in closed)
    held = _held(side, points(numbered(closed)), turned) if closed else ""
    if not home:
        message = failure.format(side=side.noun, dice=listed(numbers, "or a"), held=held)
        if any(0 < point <= barred for point in reach):
            waits = msg("No checker may cross to the far side of the board while one still waits.")
            message, blockers = joined([message, waits]), (*blockers, (side, "waiting"))
        return Refusal(Reason.CLOSED_POINT, message, blockers, numbers)
    if rules.exact_bear_off:
        reason = Reason.EXACT_NUMBER
        empty = msg("{side} has no checker on the {points}, and only the exact number bears off.")
    elif closed:
        reason, empty = Reason.CLOSED_POINT, msg("{side} has no checker on the {points}.")
    else:
        reason = Reason.FROZEN
        empty = msg(
            "{side} has no checker on the {points}, and checkers at home no longer move forward."
        )
    empty = empty.format(side=side.noun, points=points(numbered(numbers), "or"))
    bare = tuple((side, number) for number in numbers)
    message = joined([empty, held and capitalised(held) + "."])
    return Refusal(reason, message, bare + blockers, numbers)


def _held(side: Side, closed: str, turned: bool) -> str:
    other = side.opponent.noun
    if turned:
        return msg("{other} holds the {points}", other=other, points=closed)
    return msg("{other} holds {side}'s {points}", other=other, side=side.noun, points=closed)


def _stacks(position: Position, side: Side, low: int, high: int) -> tuple[tuple[Side, Place], ...]:
    places = position.checkers(side)
    return tuple((side, place) for place in places if low <= pips_from_off(place) <= high)
