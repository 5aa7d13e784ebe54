"""Whether a player has anything to decide, and whether the two sides can still meet."""

from __future__ import annotations

from functools import lru_cache

from acey_widgets.engine import packed
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import DECIDING, FACES, Phase, Side, pips_from_off


@lru_cache(maxsize=256)
def has_choice(state: State) -> bool:
    """Whether the next move or naming can be made in ways that end differently."""
    if state.phase not in DECIDING:
        return False
    position, lane, rules = to_packed(state.position), LANE[state.mover], state.rules
    if state.phase is Phase.NAME_DOUBLE:
        return any(packed.playable(position, lane, (die,), rules) for die in FACES)
    if len(state.legal_hops()) == 1:
        return False
    return len(packed.results(position, lane, state.dice_left, rules)[0]) > 1


def is_race(position: Position) -> bool:
    """Whether every checker has passed the other side's, so that none can hit or block again."""
    return sum(max(map(pips_from_off, position.checkers(side))) for side in Side) < 25
