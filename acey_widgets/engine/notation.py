"""Reading typed moves, and finding the steps they mean."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from acey_widgets.engine import packed, refusals, turn
from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove, NotationError, Reason, Refusal
from acey_widgets.engine.position import SLOT_OF_PLACE, Position
from acey_widgets.engine.routes import legal_routes, why_not
from acey_widgets.engine.spelling import leading_roll, move_words
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, step_of, write_place, write_steps
from acey_widgets.engine.terms import Phase, Place, as_place, entry_point, pips_from_off, quoted
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

MAX_MOVE_TEXT = 500
MAX_STEPS = 8  # a double and its complement: nothing longer comes without a roll or a naming

_EXAMPLE = msg("Write moves like 13/8, in/20, bar/22, 6/off or 13/9(2).")
_MOVE = re.compile(r"(\w+(?:/\w+\*?)+)(?:\(([0-9]{1,3})\)(\*?))?")


@dataclass(frozen=True, slots=True)
class Leg:
    """One checker's way from one written place to the next. It may take several dice."""

    source: Place
    target: Place
    starred: bool = False

    def __str__(self) -> str:
        return f"{write_place(self.source)}/{self.target}{'*' * self.starred}"


def read_steps(state: State, text: str) -> tuple[Step, ...]:
    """The legal steps that typed moves stand for, in an order that works."""
    return find_steps(state, read_play(state, text))


def read_play(state: State, text: str) -> list[Leg]:
    """As `read_legs`, for the side to move. A roll in front of the moves must be that side's."""
    on_bar = state.position.count(state.turn, "bar") if state.turn else 0
    roll = leading_roll(_as_move_text(text))
    if roll is None or state.phase is not Phase.MOVE:
        return read_legs(text, on_bar)
    legs, whole = _legs(roll.moves, on_bar), None
    with suppress(NotationError, IllegalMove):  # "6-3 13/7" is two moves wherever it can be
        whole = _legs(text, on_bar)
        find_steps(state, whole)
        return whole
    stages = [stage.dice[:2] for stage in state.chain[: state.stage + 1]]
    matches = sorted(roll.dice) in map(sorted, stages)
    if whole and roll.may_be_a_move and not (matches and _uses_the_dice(state, legs)):
        return whole
    if not matches:
        written, showing = write_roll(roll.dice), write_roll(stages[-1])
        message = msg(
            "These moves begin with a roll of {written}, but the dice show {showing}.",
            written=written,
            showing=showing,
        )
        raise IllegalMove(Refusal(Reason.NO_SUCH_DIE, message, dice=state.dice_left))
    return legs


def read_legs(text: str, on_bar: int = 0) -> list[Leg]:
    """Read moves as people type them. Whether they are legal is not checked here.

    A move from 25 is made by one of the `on_bar` checkers, and after those by a waiting one.
    """
    roll = leading_roll(_as_move_text(text))
    try:
        return _legs(text, on_bar)
    except NotationError:
        if roll is None:
            raise
    return _legs(roll.moves, on_bar)


def _as_move_text(text: object) -> str:
    if not isinstance(text, str):
        raise NotationError(f"Expected moves as text, not {quoted(text)}. {_EXAMPLE}")
    if len(text) > MAX_MOVE_TEXT:
        raise NotationError(msg("Moves are at most {most} characters long.", most=MAX_MOVE_TEXT))
    return text


def _legs(text: str, on_bar: int) -> list[Leg]:
    moves = [move for word in move_words(text) for move in _read_word(word)]
    if not moves:
        raise NotationError(msg("No move was given. {example}", example=_EXAMPLE))
    on_bar -= sum(stops[0] == "bar" for _, stops in moves)
    legs: list[Leg] = []
    for word, (start, *stops) in moves:
        if start == "25":
            start, on_bar = "bar" if on_bar > 0 else "waiting", on_bar - 1
        legs += [_read_leg(word, *pair) for pair in pairwise([start, *stops])]
    return legs


def _read_word(word: str) -> list[tuple[str, list[str]]]:
    """The word and the places that it names, once for each checker that it moves."""
    if not (move := _MOVE.fullmatch(word)):
        raise NotationError(
            msg("Cannot read {word} as a move. {example}", word=quoted(word), example=_EXAMPLE)
        )
    times = int(move[2] or 1)
    if not 1 <= times <= MAX_STEPS:
        raise NotationError(
            msg(
                "In {word}, a move is repeated 1 to {most} times.",
                word=quoted(word),
                most=MAX_STEPS,
            )
        )
    return [(word, (move[1] + (move[3] or "")).split("/"))] * times


def _read_leg(word: str, source: str, target: str) -> Leg:
    name = target.rstrip("*")
    try:
        end = as_place(name.lstrip("0") or "off")
        return Leg(as_place(re.sub("^0(?=[1-9])", "", source.rstrip("*"))), end, name != target)
    except Refused as error:
        raise NotationError(
            joined([msg("Cannot read {text}.", text=quoted(word)), error])
        ) from None


def _uses_the_dice(state: State, legs: list[Leg]) -> bool:
    try:
        return len(find_steps(state, legs)) >= len(state.dice_left)
    except IllegalMove:
        return False


def find_steps(state: State, legs: list[Leg]) -> tuple[Step, ...]:
    """The legal steps that the legs stand for, in an order that works."""
    if refusal := refusals.wrong_phase(state, Phase.MOVE):
        raise IllegalMove(refusal)
    readings = _as_written(state, legs) or _in_any_order(state, legs)
    if not readings:
        raise IllegalMove(_explain(state, legs))
    # Only bearing off can spend extra dice on the same legs, and nobody means that unless written.
    fewest = min(map(len, readings))
    readings = [steps for steps in readings if len(steps) == fewest]
    if len(readings) > 1:
        raise AmbiguousMove(" ".join(map(str, legs)), tuple(map(write_steps, readings)))
    hit = {step.target for step in readings[0] if step.hit}
    for leg in legs:
        if leg.starred and leg.target not in hit:
            message = msg("The * in {leg} marks a hit, but there is no blot there to hit.", leg=leg)
            raise IllegalMove(Refusal(Reason.NOTHING_TO_HIT, message))
    return readings[0]


def _hops(state: State) -> list[packed.Hop]:
    # The exact number bears off first.
    return sorted(state.legal_hops(), key=lambda hop: hop[packed.DIE])


def _as_written(state: State, legs: list[Leg]) -> list[tuple[Step, ...]]:
    """The one reading in which each leg is one die, in the order typed, if that is legal."""
    steps = []
    for leg in legs:
        wanted = (SLOT_OF_PLACE[leg.source], SLOT_OF_PLACE[leg.target])
        hops = [hop for hop in _hops(state) if (hop[packed.SOURCE], hop[packed.TARGET]) == wanted]
        if not hops:
            return []
        steps.append(step_of(hops[0]))
        state, _ = turn.take(state, hops[0])
    return [tuple(steps)]


def _in_any_order(start: State, legs: list[Leg]) -> list[tuple[Step, ...]]:
    """One reading for each distinct result."""
    readings: dict[tuple[Position, int], tuple[Step, ...]] = {}
    seen: set[tuple[State, tuple[Leg, ...]]] = set()

    def search(state: State, left: tuple[Leg, ...], steps: tuple[Step, ...]) -> None:
        if not left:
            readings.setdefault((state.position, len(steps)), steps)
        if not left or (state, left) in seen:
            return
        seen.add((state, left))
        hops = _hops(state)
        for leg in dict.fromkeys(left):
            index = left.index(leg)
            for hop in hops:
                step = step_of(hop)
                if step.source == leg.source and hop[packed.TARGET] >= pips_from_off(leg.target):
                    rest = () if step.target == leg.target else (replace(leg, source=step.target),)
                    others = (*left[:index], *rest, *left[index + 1 :])
                    search(turn.take(state, hop)[0], others, (*steps, step))

    if len(legs) <= MAX_STEPS:
        search(start, tuple(legs), ())
    return list(readings.values())


def _explain(state: State, legs: list[Leg]) -> Refusal:
    """Play whatever legs can be played, then say what stops the first of the others."""
    left = list(legs)
    while state.phase is Phase.MOVE:
        routes = {(route.source, route.target): route for route in reversed(legal_routes(state))}
        leg = next((leg for leg in left if (leg.source, leg.target) in routes), None)
        if leg is None:
            if refusal := _why_not_leg(state, left[0]):
                return refusal
            break
        left.remove(leg)
        for step in routes[leg.source, leg.target].steps:
            state, _ = turn.move(state, step.source, step.die)
    message = msg("No die is left to play {move}.", move=left[0])
    if state.lost:
        message = msg("{move} cannot be played. {why}", move=left[0], why=state.lost.why.message)
        return replace(state.lost.why, message=message)
    if state.phase in (Phase.NAME_DOUBLE, Phase.OVER):
        return refusals.wrong_phase(state, Phase.MOVE) or Refusal(Reason.NO_DICE_LEFT, message)
    return Refusal(Reason.NO_DICE_LEFT, message)


def _why_not_leg(state: State, leg: Leg) -> Refusal | None:
    """As `why_not`, but "in/5" with a 5 is taken for a die's number in place of its point."""
    die = pips_from_off(leg.target)
    entering = leg.source in ("waiting", "bar") and not refusals.wrong_source(state, leg.source)
    if not (entering and die in state.dice_left):
        return why_not(state, leg.source, leg.target)
    message = msg(
        "A {die} enters on your {point}-point, because your points count down from 24. Did "
        "you mean {move}?",
        die=die,
        point=entry_point(die),
        move=Leg(leg.source, entry_point(die)),
    )
    return Refusal(Reason.WRONG_DISTANCE, message, dice=(die,))
