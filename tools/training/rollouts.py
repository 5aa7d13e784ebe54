"""Rollouts and matches in compiled code, some hundreds of games a second.

    results = rollout(AMERICAN, position, "white", games=500, seed=1)

Both sides play as `play.THOROUGH`. A game stops when both are home, where the table gives its
chance, and the luck of each roll is taken off. Neither adds bias: `check` compares plain games.
"""

from functools import lru_cache
from pathlib import Path

import numpy as np

from acey_widgets.analysis.bots.features import OFF, PLACES
from acey_widgets.analysis.bots.network import name_for
from acey_widgets.engine import packed
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Side, as_side

from . import weights
from .describe import describe
from .evaluate import both_home, chance_of, logit
from .jit import Array, jit
from .layers import forward
from .luck import TERMS, luck, roll_terms
from .moves import THEM
from .play import THOROUGH, Context, Style, play_dice, roll
from .selfplay import start

WHOLE_GAME = 10_000


@lru_cache(maxsize=4)
def context_of(rules: Rules, folder: Path | None = None) -> Context:
    """The expert under some rules, with the weights in a folder or else the shipped ones."""
    return weights.contexts(*weights.read(name_for(rules), folder))(rules)


def board_of(position: packed.Packed, lane: int) -> Array:
    """The trainer's board, with that side as its mover."""
    board = np.zeros(64, np.int8)
    board[:PLACES] = list(packed.counts(position, lane))
    board[THEM : THEM + PLACES] = list(packed.counts(position, 1 - lane))
    return board


def position_of(board: Array) -> packed.Packed:
    """The position in which the board's mover is White."""
    return packed.pack(board[:PLACES].tolist(), board[THEM : THEM + PLACES].tolist())


@jit
def play_out(
    context: Context, first: Array, style: Style, seeds: Array, plain: bool, rolls: int
) -> Array:
    """For each seed, the result of a game for the board's mover, who is to roll."""
    evaluator, terms = context.evaluator, np.zeros(TERMS, np.float32)
    rules, found = evaluator.rules, np.zeros(len(seeds))
    for game, seed in enumerate(seeds):
        np.random.seed(seed)
        board, sign, lucky = first, 1, 0.0
        for _ in range(rolls):
            if board[OFF] == 15 or (both_home(board) and not plain):
                break
            high, low = roll()
            if not plain:
                contact = describe(board[:THEM], board[THEM:], rules.clues, evaluator.rows)
                net = evaluator.contact if contact else evaluator.race
                chance = chance_of(rules.clues.scale * forward(net, evaluator.rows))
                roll_terms(board, high, low, rules, terms)
                lucky += sign * luck(net, chance, rules.clues.scale, terms)
            board, same = play_dice(context, board, high, low, style)
            sign = sign if same else -sign
        found[game] = chance_of(sign * logit(evaluator, board, sign != 0)) - lucky
    return found


def seeds_of(seed: int, games: int) -> Array:
    return np.random.default_rng(seed).integers(1 << 32, size=games)


def rollout(
    rules: Rules,
    position: Position,
    turn: Side | str,
    games: int,
    seed: int,
    *,
    plain: bool = False,
    rolls: int = WHOLE_GAME,
) -> Array:
    """Each game's result for `turn`, who is about to roll. Their mean is its chance to win.

    The same seed gives the same dice. With `plain`, games are played to the end and count 0 or 1.
    A game that outlasts `rolls` counts as the network's estimate, with that estimate's error.
    """
    board = board_of(to_packed(position), LANE[as_side(turn)])
    if board[THEM + OFF] == 15:
        return np.zeros(games)
    return play_out(context_of(rules), board, THOROUGH, seeds_of(seed, games), plain, rolls)


@jit
def match(one: Context, style: Style, other: Context, other_style: Style, seeds: Array) -> Array:
    """For each seed, two whole games in which `one` has each side's dice once.

    A game's result is the loser's checkers left, negative if `one` lost.
    """
    scores = np.zeros((len(seeds), 2), np.int64)
    for game in range(2 * len(seeds)):
        np.random.seed(seeds[game // 2])
        board, mine = start(15), game % 2 == 0
        while board[OFF] < 15:
            high, low = roll()
            board, same = play_dice(
                one if mine else other, board, high, low, style if mine else other_style
            )
            mine = mine == same
        scores[game // 2, game % 2] = (15 - board[THEM + OFF]) * (1 if mine else -1)
    return scores
