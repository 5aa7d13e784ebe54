"""Whole games in compiled code: self-play for training, and matches against the yardstick."""

import numpy as np

from acey_widgets.analysis.bots.features import OFF, WAITING

from .evaluate import WON, Net, describe, logit, yardstick
from .jit import Array, jit
from .moves import THEM, Options, Workspace, copy, results

NETWORK, YARDSTICK, RANDOM = 0, 1, 2
LONGEST_GAME = 1000

Context = tuple[Workspace, Net, Options]


@jit
def _best(
    context: Context, board: Array, high: int, low: int, more: bool, style: int, width: int
) -> tuple[Array, Array, bool]:
    """A stage's best `width` results and their scores; `more` if playing it all earns more."""
    work, net, rules = context
    start, stop, full = results(work, board, high, low, rules)
    width = min(width, stop - start)
    scores = np.full(width, -2 * WON)
    boards = np.empty((width, 64), np.int8)
    for index in range(start, stop):
        result = work.boards[index]
        if style == NETWORK:
            score = logit(net, result, full and more)
        else:
            score = np.random.random() + (yardstick(result) if style == YARDSTICK else 0.0)
        rank = width - 1
        if score > scores[rank]:
            while rank > 0 and score > scores[rank - 1]:
                scores[rank] = scores[rank - 1]
                copy(boards[rank - 1], boards[rank])
                rank -= 1
            scores[rank] = score
            copy(result, boards[rank])
    return boards, scores, full


@jit
def _double(
    context: Context, board: Array, die: int, complement: bool, again: bool, style: int, width: int
) -> tuple[Array, float, bool]:
    """Play a double and its complement: the result, its score, and whether a roll follows."""
    boards, scores, full = _best(context, board, die, die, complement or again, style, width)
    if not (full and complement):
        return boards[0], scores[0], full and again
    best, best_score, rolls = boards[0], -2 * WON, False
    for middle in boards:
        ends, values, full = _best(context, middle, 7 - die, 7 - die, again, style, 1)
        if values[0] > best_score:
            best, best_score, rolls = ends[0], values[0], full and again
    # Only the network looks past the stage in hand.
    return best, best_score if style == NETWORK else scores[0], rolls


@jit
def play_dice(
    context: Context, board: Array, high: int, low: int, style: int, width: int
) -> tuple[Array, bool]:
    """Play a roll's chain: the board for whoever rolls next, and whether that is the same side."""
    rules = context[2]
    if style != NETWORK:
        width = 1
    if high == low:
        complement, again = rules.doubles_complement, rules.doubles_reroll
        best, _, rolls = _double(context, board, high, complement, again, style, width)
    else:
        boards, _, full = _best(context, board, high, low, high == 2, style, max(width - 1, 1))
        best, best_score, rolls = boards[0], -2 * WON, False
        if high == 2 and full:
            complement, again = rules.acey_deucey_complement, rules.acey_deucey_reroll
            for middle in boards:
                for die in range(1, 7):
                    end, score, more = _double(
                        context, middle, die, complement, again, style, max(width - 1, 1)
                    )
                    if score > best_score:
                        best, best_score, rolls = end, score, more
    if rolls or best[OFF] == 15:
        return best, True
    return np.concatenate((best[THEM:], best[:THEM])), False


@jit
def _play_roll(context: Context, board: Array, style: int, width: int) -> tuple[Array, bool]:
    one, two = np.random.randint(1, 7), np.random.randint(1, 7)
    return play_dice(context, board, max(one, two), min(one, two), style, width)


@jit
def _start() -> Array:
    board = np.zeros(64, np.int8)
    board[WAITING] = board[THEM + WAITING] = 15
    return board


@jit
def self_play(
    context: Context, seed: int, games: int, decay: float, rows: Array, phases: Array, goals: Array
) -> int:
    """Fill the arrays with positions and their TD(`decay`) targets, and return how many."""
    np.random.seed(seed)
    kept = np.zeros(LONGEST_GAME, np.bool_)
    values = np.zeros(LONGEST_GAME)
    filled = 0
    for _ in range(games):
        board, side = _start(), 0
        # Weak players open some games, so that the network also knows a beginner's positions.
        if np.random.random() < 0.25:
            styles = np.random.randint(NETWORK, RANDOM + 1, 2)
            for _ in range(np.random.randint(1, 70)):
                board, same = _play_roll(context, board, styles[side], 2)
                side = side if same else 1 - side
                if board[OFF] == 15:
                    break
        length = 0
        while board[OFF] < 15 and length < LONGEST_GAME:
            phases[filled + length] = describe(board, rows[filled + length])
            values[length] = 1 / (1 + np.exp(-logit(context[1], board, True)))
            board, kept[length] = _play_roll(context, board, NETWORK, 2)
            length += 1
        goal = 1.0 if board[OFF] == 15 else 0.5
        for index in range(length - 1, -1, -1):
            goal = goal if kept[index] else 1 - goal
            goals[filled + index] = goal
            goal = decay * goal + (1 - decay) * values[index]
        filled += length
    return filled


@jit
def wins_against_yardstick(context: Context, seed: int, games: int, width: int) -> int:
    np.random.seed(seed)
    wins = 0
    for game in range(games):
        board, style = _start(), game % 2
        while board[OFF] < 15:
            board, same = _play_roll(context, board, style, width)
            style = style if same else 1 - style
        wins += style == NETWORK
    return wins
