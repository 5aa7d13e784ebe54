"""The turn state machine: pure functions from a state to the next one and its events."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeAlias

from acey_widgets.engine import packed, refusals
from acey_widgets.engine.dice import Roll
from acey_widgets.engine.errors import IllegalMove
from acey_widgets.engine.events import (
    DiceLost,
    DoubleNamed,
    Event,
    GameWon,
    Moved,
    OpeningRolled,
    Resigned,
    Rolled,
    StageEarned,
    TurnEnded,
)
from acey_widgets.engine.position import LANE, SHORT_GAME, Position, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.stages import StageKind, chain_for
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import step_of
from acey_widgets.engine.terms import FACES, Phase, Place, Side
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

Transition: TypeAlias = tuple[State, tuple[Event, ...]]
"""The next state, and the events that led to it."""


def start(rules: Rules, position: Position, turn: Side | None) -> State:
    """The state a game begins in. Without a side to move, the opening roll picks one."""
    state = to_packed(position)
    for side in Side:
        if packed.has_won(state, LANE[side]):
            return State(rules, position, side, Phase.OVER)
    if not any(packed.playable(state, lane, (die,), rules) for lane in (0, 1) for die in FACES):
        raise Refused(msg("This position is locked: under these rules nobody could ever move."))
    left_out = position.count(Side.WHITE, "off") if position == SHORT_GAME else 0
    phase = Phase.OPENING if turn is None else Phase.ROLL
    return State(rules, position, turn, phase, left_out=left_out)


def roll(state: State, dice: Roll, *, by_hand: bool = False) -> Transition:
    """Roll for the side to move or, at the opening, one die for White and one for Black."""
    _require(state, Phase.ROLL)
    if state.phase is Phase.OPENING:
        if dice[0] == dice[1]:
            return state, (OpeningRolled(dice, None, by_hand),)
        starter = Side.WHITE if dice[0] > dice[1] else Side.BLACK
        begun = replace(state, turn=starter, phase=Phase.ROLL)
        return begun, (OpeningRolled(dice, starter, by_hand),)
    chain = chain_for(dice, state.rules)
    rolled = replace(
        state, phase=Phase.MOVE, dice_left=chain[0].dice, chain=chain, stage=0, lost=None
    )
    return _move_on(rolled, Rolled(state.mover, dice, by_hand))


def move(state: State, source: Place, die: int) -> Transition:
    """Move one checker by one die."""
    if refusal := refusals.wrong_step(state, source, die):
        raise IllegalMove(refusal)
    return take(state, state.hop(source, die))


def take(state: State, hop: packed.Hop) -> Transition:
    """Make a move that is known to be legal, such as one of `state.legal_hops()`."""
    side, after, moved = state.mover, state.after(hop), Moved(state.mover, step_of(hop))
    if packed.has_won(hop[packed.AFTER], LANE[side]):
        chain = state.chain[: state.stage + 1]
        won = replace(after, phase=Phase.OVER, dice_left=(), chain=chain, stage=len(chain))
        return won, (moved, GameWon(side, won.score))
    return _move_on(after, moved)


def name_double(state: State, number: int) -> Transition:
    """Choose the double that an acey-deucey has earned."""
    _require(state, Phase.NAME_DOUBLE)
    first, second = state.chain[0].dice
    chain = chain_for((first, second), state.rules, number)
    named = replace(state, phase=Phase.MOVE, chain=chain, dice_left=chain[state.stage].dice)
    return _move_on(named, DoubleNamed(state.mover, number))


def resign(state: State, side: Side) -> Transition:
    """Give the game up, whoever's turn it is."""
    if state.phase is Phase.OVER:
        _require(state, Phase.ROLL)
    over = State(state.rules, state.position, side.opponent, Phase.OVER, left_out=state.left_out)
    return over, (Resigned(side), GameWon(side.opponent, over.score))


def _require(state: State, phase: Phase) -> None:
    if refusal := refusals.wrong_phase(state, phase):
        raise IllegalMove(refusal)


def _move_on(state: State, *events: Event) -> Transition:
    """Go forward until a player has something to decide."""
    side, rules, dice = state.mover, state.rules, state.dice_left
    if dice:
        position, lane = to_packed(state.position), LANE[side]
        movable = any(next(packed.hops(position, lane, die, rules), None) for die in set(dice))
        if movable and not packed.misses_start(position, lane, dice, rules):
            return state, events
        why = refusals.unplayable(state.position, side, dice, rules)
        turned = refusals.unplayable(state.position, side, dice, rules, turned=True).message
        lost = DiceLost(side, dice, why, state.chain[state.stage + 1 :], turned)
        passed = replace(state, turn=side.opponent, phase=Phase.ROLL, dice_left=(), lost=lost)
        return passed, (*events, lost, TurnEnded(side))
    index = state.stage + 1
    if index == len(state.chain):
        passed = replace(state, turn=side.opponent, phase=Phase.ROLL, stage=index)
        return passed, (*events, TurnEnded(side))
    stage = state.chain[index]
    events = (*events, StageEarned(side, stage))
    if stage.kind is StageKind.COMPLEMENT:
        return _move_on(replace(state, stage=index, dice_left=stage.dice), *events)
    phase = Phase.NAME_DOUBLE if stage.kind is StageKind.NAMED_DOUBLE else Phase.ROLL
    return replace(state, stage=index, phase=phase), events
