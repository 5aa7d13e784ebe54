"""Why one die cannot move one checker. The move generator decides; this explains."""

from __future__ import annotations

from collections.abc import Iterable

from acey_widgets.engine import packed
from acey_widgets.engine.errors import Reason, Refusal
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import step_of
from acey_widgets.engine.terms import Phase, Place, Side, pips_from_off
from acey_widgets.text.wording import counted, listed, whereabouts


def wrong_phase(state: State, wanted: Phase) -> Refusal | None:
    """Why this is not the moment to roll, move or name a double."""
    if state.phase is wanted or (state.phase, wanted) == (Phase.OPENING, Phase.ROLL):
        return None
    if state.phase is Phase.OVER:
        return Refusal(Reason.GAME_OVER, f"The game is over: {state.mover.title()} has won.")
    if wanted is Phase.NAME_DOUBLE:
        message = "A double is named only after a roll of 1-2 has been played in full."
        return Refusal(Reason.NO_DOUBLE_TO_NAME, message)
    if state.phase is Phase.OPENING:
        return Refusal(Reason.ROLL_FIRST, "Roll first: one die each decides who starts.")
    if state.phase is Phase.ROLL:
        return Refusal(Reason.ROLL_FIRST, f"{state.mover.title()} must roll before moving.")
    if state.phase is Phase.NAME_DOUBLE:
        return Refusal(Reason.NAME_DOUBLE_FIRST, "Your 1-2 has earned a double: name it first.")
    message = f"Play your {listed(state.dice_left)} first: a die that can be played must be."
    return Refusal(Reason.MOVE_FIRST, message, dice=state.dice_left)


def wrong_source(state: State, source: Place) -> Refusal | None:
    """Why no checker may leave `source`, whatever the dice show."""
    if refusal := wrong_phase(state, Phase.MOVE):
        return refusal
    side, position = state.mover, state.position
    if source == "off":
        return Refusal(Reason.ALREADY_OFF, "A checker that is borne off never comes back.")
    if not position.count(side, source):
        if isinstance(source, int) and position.count(side.opponent, 25 - source):
            return opponents_checker(side, 25 - source)
        return Refusal(Reason.NO_CHECKER, f"You have no checker {whereabouts(source)}.")
    if source != "bar" and (on_bar := position.count(side, "bar")):
        message = (
            f"You have {counted(on_bar, 'checker')} on the bar, and the bar must be cleared "
            "before any other checker moves or enters."
        )
        return Refusal(Reason.BAR_FIRST, message, ((side, "bar"),))
    waiting = position.count(side, "waiting")
    if isinstance(source, int) and waiting and state.rules.enter_all_first:
        message = (
            f"You still have {counted(waiting, 'checker')} waiting, and by this house rule "
            "all must enter before any other moves."
        )
        return Refusal(Reason.ENTER_FIRST, message, ((side, "waiting"),))
    return None


def opponents_checker(side: Side, place: Place) -> Refusal:
    """The refusal for picking up the other side's checker, at `place` in its numbering."""
    message = f"That checker is {side.opponent.title()}'s, and it is {side.title()}'s turn."
    return Refusal(Reason.OPPONENTS_CHECKER, message, ((side.opponent, place),))


def wrong_landing(state: State, point: int) -> Refusal | None:
    """Why no checker may land on the mover's `point`."""
    side, other = state.mover, state.mover.opponent
    if state.rules.freeze_when_home and state.position.all_home(side):
        message = "All your checkers are home, so they no longer move forward: they only bear off."
        return Refusal(Reason.FROZEN, message, _stacks(state.position, side, 1, 6))
    if (holders := state.position.count(other, 25 - point)) > 1:
        message = (
            f"{other.title()} holds your {point}-point with {counted(holders, 'checker')}, "
            "so it is closed to you."
        )
        return Refusal(Reason.CLOSED_POINT, message, ((other, 25 - point),))
    return None


def not_all_home(state: State) -> Refusal | None:
    """Why the mover may not bear off yet."""
    stragglers = _stacks(state.position, state.mover, 7, 25)
    if not stragglers:
        return None
    count = sum(state.position.count(*stack) for stack in stragglers)
    where = whereabouts(stragglers[0][1]) if len(stragglers) == 1 else "outside your home board"
    message = (
        "Bearing off needs all your checkers home, and you still have "
        f"{counted(count, 'checker')} {where}."
    )
    return Refusal(Reason.NOT_ALL_HOME, message, stragglers)


def needs_exact_number(source: int, dice: tuple[int, ...]) -> Refusal:
    """The refusal for bearing off from `source` with other numbers."""
    message = (
        f"Only the exact number bears off: the checker on your {source}-point needs a {source}, "
        f"not a {listed(dict.fromkeys(dice), 'or a')}."
    )
    return Refusal(Reason.EXACT_NUMBER, message, dice=tuple(dict.fromkeys(dice)))


def wrong_step(state: State, source: Place, die: int) -> Refusal | None:
    """Why `die` may not move a checker from `source`, or None if it may."""
    if refusal := wrong_source(state, source):
        return refusal
    if die not in state.dice_left:
        message = f"You have no {die} to play: your dice show {listed(state.dice_left)}."
        return Refusal(Reason.NO_SUCH_DIE, message, dice=state.dice_left)
    start = pips_from_off(source)
    refusal = wrong_landing(state, start - die) if start > die else _stays_on(state, start, die)
    return refusal or _wastes_dice(state, source, die)


def _stays_on(state: State, source: int, die: int) -> Refusal | None:
    if (refusal := not_all_home(state)) or die == source:
        return refusal
    if state.rules.exact_bear_off:
        return needs_exact_number(source, (die,))
    if higher := _stacks(state.position, state.mover, source + 1, 6):
        message = (
            f"A {die} bears off from your {source}-point only when no checker is farther back, "
            f"and you have one on your {higher[0][1]}-point."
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
            message = (
                f"Playing {step_of(hop)} would let you play only {used} of your {die}s, "
                f"and {most} must be played when they can be."
            )
        else:
            message = (
                f"Playing {step_of(hop)} would leave your {rest[0]} unplayable, "
                "and both dice must be played when they can be."
            )
        return Refusal(Reason.BOTH_DICE, message, dice=rest[:1])
    if rest[0] > die and packed.playable(position, lane, rest, rules):
        message = f"Only one of your dice can be played, so it must be the larger: the {rest[0]}."
        return Refusal(Reason.LARGER_DIE, message, dice=rest)
    return None


def unplayable(
    position: Position, side: Side, dice: tuple[int, ...], rules: Rules, *, turned: bool = False
) -> Refusal:
    """Why no checker can use any of `dice`. It speaks of the side by name, for logs.

    With `turned`, the sentence gives points in the opponent's numbering.
    """

    def points(own: Iterable[int], joint: str = "and") -> str:
        return listed((f"{25 - point if turned else point}-point" for point in own), joint)

    numbers = tuple(dict.fromkeys(dice))
    name, other, either = side.title(), side.opponent, listed(numbers, "or a")
    mine = position.checkers(side)
    sources = list(mine)
    if "bar" in mine:
        sources, failure = ["bar"], f"{name} cannot come back from the bar with a {either}"
    elif "waiting" in mine and rules.enter_all_first:
        sources, failure = ["waiting"], f"{name} must enter first, and cannot with a {either}"
    else:
        failure = f"{name} cannot move a {either}"
    home = position.all_home(side)
    reach = {pips_from_off(source) - die for source in sources for die in numbers}
    closed = [] if home and rules.freeze_when_home else sorted(p for p in reach if p > 0)[::-1]
    blockers = tuple((other, 25 - point) for point in closed)
    held = ""
    if closed and turned:
        held = f"{other.title()} holds the {points(closed)}"
    elif closed:
        held = f"{other.title()} holds {name}'s {points(closed)}"
    if not home:
        return Refusal(Reason.CLOSED_POINT, f"{failure}: {held}.", blockers, numbers)
    empty = f"{name} has no checker on the {points(numbers, 'or')}"
    if rules.exact_bear_off:
        reason, message = Reason.EXACT_NUMBER, f"{empty}, and only the exact number bears off"
    elif closed:
        reason, message = Reason.CLOSED_POINT, empty
    else:
        reason, message = Reason.FROZEN, f"{empty}, and checkers at home no longer move forward"
    bare = tuple((side, number) for number in numbers)
    return Refusal(
        reason, f"{message}. {held}." if held else f"{message}.", bare + blockers, numbers
    )


def _stacks(position: Position, side: Side, low: int, high: int) -> tuple[tuple[Side, Place], ...]:
    places = position.checkers(side)
    return tuple((side, place) for place in places if low <= pips_from_off(place) <= high)
