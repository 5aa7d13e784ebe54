"""Win chances of answers: from the bear-off tables where they apply, and else by rollouts."""

from zlib import crc32

import numpy as np

from acey_widgets import coach
from acey_widgets.analysis.bearoff.endings import both_home
from acey_widgets.engine.position import to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side
from tools.strategy.answers import Answer, endings
from tools.strategy.evidence import Chance
from tools.training.rollouts import rollout

_ENDINGS_TRIED = 3


def measure(answer: Answer, games: int) -> Chance:
    """In the middle of a roll, the best of the endings that the network likes most."""
    state, side = answer
    ends = [state] if state.phase is Phase.ROLL else endings(state, side)
    ends = sorted(dict.fromkeys(ends), key=lambda end: -_estimate(end, side))[:_ENDINGS_TRIED]
    seed = crc32(answer.key.encode())
    if len(ends) > 1:
        # Chosen on other dice than it is measured on, or the luckiest would be flattered.
        ends = [max(ends, key=lambda end: _played_out(end, side, games // 2, seed + 1))]
    return _played_out(ends[0], side, games, seed)


def _estimate(state: State, side: Side) -> float:
    return coach.win_chance(state.position, side, turn=state.mover, rules=state.rules)


def _played_out(state: State, side: Side, games: int, seed: int) -> Chance:
    if both_home(to_packed(state.position)):
        return Chance(round(100 * _estimate(state, side), 2), 0, 0)
    results = 100 * rollout(state.rules, state.position, state.mover, games, seed)
    mean = float(results.mean() if state.mover is side else 100 - results.mean())
    return Chance(round(mean, 2), round(float(results.std(ddof=1) / np.sqrt(games)), 2), games)
