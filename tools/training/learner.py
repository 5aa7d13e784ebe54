"""Fitting one variant's networks to lines of play, by TD(λ) with the luck of the dice taken out."""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.features import OFF
from acey_widgets.engine.rules import VARIANTS

from .describe import MOST_ROWS, describe
from .evaluate import Evaluator, bear_off_chance, both_home, chance_of
from .jit import Array, leaf
from .layers import LUCK, Layers, backward, forward, layers_of
from .luck import TERMS, luck, roll_terms
from .moves import THEM, Options, options_of
from .optimiser import Soap
from .selfplay import HIGH, LOW, SAME_SIDE
from .weights import Weights, evaluator_of, slopes_by_weight

_DECAY = 0.7
_BATCHES = (1536, 4096)
_RATES = (1.0, 0.6, 1.0, 1.0)
"""For each part of `Weights`, as a share of the rate asked for."""
_SHRINK = 0.01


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


@leaf
def _fill(
    evaluator: Evaluator, rules: Options, lines: Array, samples: Samples
) -> tuple[float, float]:
    """Fill in the samples. Returns the summed squares of the swings, with luck and without."""
    goal = later = raw = unexplained = 0.0
    for at in range(len(lines) - 1, -1, -1):
        board, rows = lines[at], samples.rows[at]
        samples.phases[at] = -1
        if board[OFF] == 15:
            goal = later = 1.0
            continue
        contact = describe(board[:THEM], board[THEM:], rows)
        samples.shares[at] = min((30 - board[OFF] - board[THEM + OFF]) / 20, 1)
        if both_home(board):
            goal = later = bear_off_chance(evaluator.unfinished, board[:THEM], board[THEM:])
            samples.phases[at], samples.goals[at] = 0, goal
            continue
        net = evaluator.contact if contact else evaluator.race
        value = chance_of(forward(net, rows))
        if board[HIGH] == 0 or at == len(lines) - 1:
            goal = later = value
            continue
        if not board[SAME_SIDE]:
            goal, later = 1 - goal, 1 - later
        roll_terms(board, int(board[HIGH]), int(board[LOW]), rules, samples.terms[at])
        lucky = luck(net, value, samples.terms[at])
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
        chance, terms = chance_of(forward(net, samples.rows[at])), samples.terms[at]
        missed = (luck(net, chance, terms) - samples.swings[at]) * samples.shares[at]
        for term in range(TERMS):
            slopes.columns[LUCK + term] = missed * terms[term]
        error = chance - min(max(samples.goals[at], -0.02), 1.02)
        backward(net, samples.rows[at], error * samples.shares[at], slopes)
        squares += error * error
    return squares


class Learner:
    """The weights in training, and their running average, which sets the targets and is shipped."""

    def __init__(self, variant: str, phases: list[Weights], races_only: bool) -> None:
        self.variant, self.average, self._races_only = variant, phases, races_only
        self._weights = [Weights(*(part.copy() for part in phase)) for phase in phases]
        self._optimisers = [[Soap(part.shape) for part in phase] for phase in phases]
        self._steps = [0, 0]

    def learn(self, lines: Array, rate: float, random: np.random.Generator) -> Array:
        """One pass over the lines.

        Returns mean squares: of a roll's swing, the same without luck, and of each phase's error.
        """
        size, rules = len(lines), options_of(VARIANTS[self.variant])
        samples = Samples(
            np.zeros((size, MOST_ROWS), np.int16),
            np.zeros(size, np.int8),
            np.zeros(size, np.float32),
            np.zeros((size, TERMS), np.float32),
            np.zeros(size, np.float32),
            np.zeros(size, np.float32),
        )
        swings = _fill(evaluator_of(self.variant, self.average), rules, lines, samples)
        if self._races_only:
            samples.phases[samples.phases == 1] = -1
        squares = [total / size for total in swings]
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
