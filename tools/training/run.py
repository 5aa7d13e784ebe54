"""One run of training: rounds of self-play, each followed by a pass of learning."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from acey_widgets.engine.rules import Rules

from . import rule_sets, selfplay
from .jit import Array
from .learner import Learner
from .play import QUICK, RACING, Context, Style
from .sieve_learner import SieveLearner
from .weights import Player, contexts

FRESH = 100_000
"""The positions played in a round. The round learns from them, and from as many earlier ones."""
_STRETCH = 1000
"""So many positions in a row are played under the same rules."""
_STRETCHES_KEPT = 10_000
_ROUNDS_A_REPORT = 5
_MOSTLY = 0.5
"""With a greater share of races, games are too few, and only the race network learns."""
_SIEVE_STEPS = 6
_SIEVE_RATE = 0.005


class Run(NamedTuple):
    positions: float
    """In millions."""
    rate: float
    """The first learning rate. It falls to nothing."""
    races: float
    """The share of made-up races."""


def _played(
    context: Callable[[Rules], Context],
    rules: list[Rules],
    races: float,
    style: Style,
    random: np.random.Generator,
) -> list[tuple[Rules, Array]]:
    lines, games = np.zeros((len(rules), _STRETCH, 64), np.int8), round(len(rules) * (1 - races))
    for number, seed in enumerate(random.integers(1 << 31, size=len(rules)).tolist()):
        if number < games:
            selfplay.games(context(rules[number]), style, seed, lines[number])
        else:
            seen = lines[:games].reshape(-1, 64)
            selfplay.races(context(rules[number]), style, seed, seen, lines[number])
    return list(zip(rules, lines, strict=True))


def train(
    start: Player, syllabus: dict[Rules, float], run: Run, seed: int
) -> Iterator[tuple[Player, str]]:
    """The weights and a line of report, every few rounds and at the end."""
    random, rounds = np.random.default_rng(seed), round(run.positions * 1e6 / FRESH)
    races_only = run.races > _MOSTLY
    style = RACING if races_only else QUICK
    learner, sifter = Learner(start[0], races_only), SieveLearner(start[1])
    kept, squares = deque[tuple[Rules, Array]](maxlen=_STRETCHES_KEPT), list[Array]()
    for done in range(rounds):
        context, left = contexts(learner.average, sifter.weights), 1 - done / rounds
        rules = rule_sets.drawn(syllabus, FRESH // _STRETCH, random)
        fresh = _played(context, rules, run.races, style, random)
        kept += fresh
        earlier = [kept[each] for each in random.integers(len(kept), size=len(fresh))]
        squares.append(learner.learn(fresh + earlier, run.rate * left, random))
        if not races_only:
            stretches = [(context(each), lines) for each, lines in fresh]
            sifter.learn(stretches, _SIEVE_STEPS, _SIEVE_RATE * left, random)
        if len(squares) == _ROUNDS_A_REPORT or done == rounds - 1:
            swing, unexplained, race, contact = 100 * np.sqrt(np.mean(squares, axis=0))
            squares.clear()
            report = (
                f"{(done + 1) / rounds:.0%} at {time.process_time():.0f} CPU s; "
                f"a roll swings {swing:.2f} points, {unexplained:.2f} without luck; "
                f"targets missed by {race:.3f} in races, {contact:.3f} with contact"
            )
            yield (learner.average, sifter.weights), report
