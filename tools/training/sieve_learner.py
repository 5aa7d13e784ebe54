"""Teaching the sieve to rank a stage's results as the value network does."""

import numpy as np

from . import sieve
from .describe import has_contact
from .evaluate import both_home, logit
from .jit import Array, jit
from .moves import results
from .optimiser import Soap
from .play import Context
from .selfplay import HIGH, LOW
from .sieve import Sieve, SieveWeights

_BATCH = 64
_RULE_SETS = 4
"""A step takes a batch under each of so many."""
_MOST_COMPARED = 40
_SHARPNESS = 25.0
"""How strongly the value network's log-odds single out the best result."""
_DOUBLE_CHANCE = 0.15
"""Chains have more doubles than the dice give."""


@jit
def _shares(scores: Array) -> Array:
    powers: Array = np.exp(scores - scores.max())
    powers /= np.sum(powers)
    return powers


@jit
def _add_slopes(context: Context, boards: Array, seed: int, slopes: Sieve) -> None:
    """Add up the slopes of the cross-entropy between the two networks' choices."""
    np.random.seed(seed)
    found, net, rules = context.work.boards, context.sieve, context.evaluator.rules
    for board in boards:
        if board[HIGH] == 0 or both_home(board):
            continue
        high, low = int(board[HIGH]), int(board[LOW])
        if np.random.random() < _DOUBLE_CHANCE:
            high = low = np.random.randint(1, 7)
        start, stop, full = results(context.work, board, high, low, rules)
        rolls = full and (high == 2 or high == low) and np.random.random() < 0.6
        case = sieve.case_of(has_contact(board), rolls)
        sieve.begin(net, board)
        scores = np.empty(stop - start)
        for at in range(len(scores)):
            scores[at] = sieve.score(net, board, found[start + at], case)
        # The best-looking ones, give or take, so that an underrated result is still met.
        chosen = np.argsort(-scores - 2 * np.random.gumbel(0, 1, len(scores)))[:_MOST_COMPARED]
        values = np.empty(len(chosen))
        for at in range(len(chosen)):
            values[at] = logit(context.evaluator, found[start + chosen[at]], rolls)
        errors = _shares(scores[chosen]) - _shares(_SHARPNESS / rules.clues.scale * values)
        for at in range(len(chosen)):
            if abs(errors[at]) > 1e-3:
                sieve.score(net, board, found[start + chosen[at]], case)
                sieve.backward(net, found[start + chosen[at]], case, errors[at], slopes)


class SieveLearner:
    """The sieve's weights in training."""

    def __init__(self, weights: SieveWeights) -> None:
        self.weights = weights
        self._optimisers = [Soap(part.shape) for part in weights]

    def learn(
        self,
        stretches: list[tuple[Context, Array]],
        steps: int,
        rate: float,
        random: np.random.Generator,
    ) -> None:
        for _ in range(steps):
            net = self.weights.compiled()
            slopes = sieve.sieve_of(np.zeros_like(net.rows), np.zeros_like(net.outputs))
            for chosen in random.integers(len(stretches), size=_RULE_SETS):
                context, lines = stretches[chosen]
                boards, seed = random.choice(lines, _BATCH), int(random.integers(1 << 31))
                _add_slopes(context._replace(sieve=net), boards, seed, slopes)
            parts = self.weights, sieve.slopes_by_weight(slopes), self._optimisers
            for part, slope, optimiser in zip(*parts, strict=True):
                part -= rate * optimiser.step(slope)
