"""Fitting a pair of networks to lines of play, by TD(λ) with the luck of the dice taken out."""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.features import OFF
from acey_widgets.engine.rules import Rules

from .describe import MOST_ROWS, describe
from .evaluate import Evaluator, both_home, chance_of, logit
from .jit import Array, leaf
from .layers import LUCK, Layers, backward, forward, layers_of
from .luck import TERMS, luck, roll_terms
from .moves import THEM
from .optimiser import Soap
from .selfplay import HIGH, LOW, SAME_SIDE
from .weights import Weights, evaluator_of, slopes_by_weight

_DECAY = 0.7
_BATCHES = (1536, 4096)
_RATES = (1.0, 0.6, 1.0, 1.0)
"""For each part of `Weights`, as a share of the rate asked for."""
_SHRINK = 0.01
_POINTS_WEIGHT = 3.0
"""Errors in a share of the points are smaller, and would else count for too little."""


class Samples(NamedTuple):
    """For each board of some lines, what to learn from it."""

    rows: Array
    phases: Array
    """0 for a race, 1 for contact, and -1 where there is nothing to learn."""
    goals: Array
    terms: Array
    swings: Array
    """How much the roll changed the estimate."""
    shares: Array
    """Its weight. With few checkers left, a target is noisy enough to drown others."""
    scales: Array


@leaf
def _fill(evaluator: Evaluator, lines: Array, samples: Samples) -> tuple[float, float]:
    """Fill in the samples. Returns the summed squares of the swings, with luck and without."""
    goal = later = raw = unexplained = 0.0
    rules = evaluator.rules
    scale, weight = rules.clues.scale, _POINTS_WEIGHT if rules.for_points else 1.0
    samples.scales[:] = scale
    for at in range(len(lines) - 1, -1, -1):
        board, rows = lines[at], samples.rows[at]
        samples.phases[at] = -1
        if board[OFF] == 15:
            goal = later = chance_of(logit(evaluator, board, at >= 0))
            continue
        contact = describe(board[:THEM], board[THEM:], rules.clues, rows)
        samples.shares[at] = weight * min((30 - board[OFF] - board[THEM + OFF]) / 20, 1)
        if both_home(board):
            goal = later = chance_of(logit(evaluator, board, at >= 0))
            samples.phases[at], samples.goals[at] = 0, goal
            continue
        net = evaluator.contact if contact else evaluator.race
        value = chance_of(scale * forward(net, rows))
        if board[HIGH] == 0 or at == len(lines) - 1:
            goal = later = value
            continue
        if not board[SAME_SIDE]:
            goal, later = 1 - goal, 1 - later
        roll_terms(board, int(board[HIGH]), int(board[LOW]), rules, samples.terms[at])
        lucky = luck(net, value, scale, samples.terms[at])
        samples.phases[at], samples.goals[at] = contact, goal - lucky
        samples.swings[at] = later - value
        raw += (later - value) ** 2
        unexplained += (later - value - lucky) ** 2
        goal, later = _DECAY * (goal - lucky) + (1 - _DECAY) * value, value
    return raw, unexplained


@leaf
def _add_slopes(net: Layers, samples: Samples, batch: Array, slopes: Layers) -> float:
    """Add up the slopes of a batch, and return its summed squared error."""
    squares = 0.0
    for at in batch:
        scale, terms = samples.scales[at], samples.terms[at]
        chance = chance_of(scale * forward(net, samples.rows[at]))
        missed = (luck(net, chance, scale, terms) - samples.swings[at]) * samples.shares[at]
        for term in range(TERMS):
            slopes.columns[LUCK + term] = missed * terms[term]
        error = chance - min(max(samples.goals[at], -0.02), 1.02)
        backward(net, samples.rows[at], error * samples.shares[at], slopes)
        squares += error * error
    return squares


class Learner:
    """The weights in training, and their running average, which sets the targets and is shipped."""

    def __init__(self, phases: list[Weights], races_only: bool) -> None:
        self.average, self._races_only = phases, races_only
        self._weights = [Weights(*(part.copy() for part in phase)) for phase in phases]
        self._optimisers = [[Soap(part.shape) for part in phase] for phase in phases]
        self._steps = [0, 0]

    def learn(
        self, stretches: list[tuple[Rules, Array]], rate: float, random: np.random.Generator
    ) -> Array:
        """One pass over some stretches of lines, each with the rules that it was played under.

        Returns mean squares: of a roll's swing, the same without luck, and of each phase's error.
        """
        size = sum(len(lines) for _, lines in stretches)
        samples = Samples(
            np.zeros((size, MOST_ROWS), np.int16),
            np.zeros(size, np.int8),
            np.zeros(size, np.float32),
            np.zeros((size, TERMS), np.float32),
            np.zeros(size, np.float32),
            np.zeros(size, np.float32),
            np.zeros(size, np.float32),
        )
        networks, swings, at = [phase.compiled() for phase in self.average], np.zeros(2), 0
        for rules, lines in stretches:
            part = Samples(*(each[at : at + len(lines)] for each in samples))
            swings += _fill(evaluator_of(rules, networks), lines, part)
            at += len(lines)
        if self._races_only:
            samples.phases[samples.phases == 1] = -1
        squares = [float(total) / size for total in swings]
        for phase, batch in enumerate(_BATCHES):
            chosen = random.permutation(np.flatnonzero(samples.phases == phase))
            batches = np.array_split(chosen, len(chosen) // batch) if len(chosen) >= batch else []
            total = sum(self._step(phase, samples, np.sort(each), rate) for each in batches)
            squares.append(total / max(len(chosen), 1))
        return np.array(squares)

    def _step(self, phase: int, samples: Samples, batch: Array, rate: float) -> float:
        net = self._weights[phase].compiled()
        slopes = layers_of(*(np.zeros_like(part) for part in (net.rows, net.upper, net.top)))
        squares = _add_slopes(net, samples, batch, slopes)
        self._steps[phase] += 1
        rate *= min(1, self._steps[phase] / 40)
        parts = self._weights[phase], self.average[phase], slopes_by_weight(slopes)
        for part, average, slope, optimiser, share in zip(
            *parts, self._optimisers[phase], _RATES, strict=True
        ):
            part -= rate * share * (optimiser.step(slope) + _SHRINK * part)
            average += (part - average) / min(1 + self._steps[phase] / 8, 100)
        return squares
