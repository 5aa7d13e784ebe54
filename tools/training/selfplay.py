"""Lines of expert play to learn from, in compiled code.

A line is a run of boards, each with its roll written into three spare bytes. Its last board has no
roll: the game is won there, or both sides are home, or the line was cut short.
"""

import numpy as np

from acey_widgets.analysis.bots.features import OFF, WAITING

from .describe import has_contact
from .evaluate import both_home, logit
from .jit import Array, jit
from .moves import THEM, copy
from .play import Context, Style, play_dice, roll

HIGH, LOW, SAME_SIDE = 60, 61, 62
_LONGEST_LINE = 500
_BRANCH = 16
_BRANCH_CHANCE = 0.09
_FEW_CHECKERS_CHANCE = 0.35
_LOPSIDED = 3.2
"""Log-odds beyond which a line is soon cut, as there is little left to learn from it."""
_BLURS = np.array([0.0] * 5 + [16.0] * 11 + [40.0] * 2 + [1e4] * 2)


@jit
def start(checkers: int) -> Array:
    board = np.zeros(64, np.int8)
    board[WAITING] = board[THEM + WAITING] = checkers
    board[OFF] = board[THEM + OFF] = 15 - checkers
    return board


@jit
def _lead(context: Context, board: Array, mover_rolls: bool) -> float:
    """How far one side is ahead, in log-odds of winning or of its share of the points.

    So a line for points is seldom lopsided: the margin is still played for when the win is sure.
    """
    return abs(logit(context.evaluator, board, mover_rolls))


@jit
def _line(context: Context, board: Array, expert: Style, rolls: int, lines: Array, at: int) -> int:
    """Write a line from `at`, as far as there is room, and return where it ends."""
    if at >= len(lines):
        return at
    for _ in range(min(rolls, len(lines) - at - 1)):
        if board[OFF] == 15 or both_home(board):
            break
        if np.random.random() < 0.1 and _lead(context, board, at >= 0) > _LOPSIDED:
            break
        copy(board, lines[at])
        high, low = roll()
        board, same = play_dice(context, board, high, low, expert)
        lines[at, HIGH], lines[at, LOW], lines[at, SAME_SIDE] = high, low, same
        at += 1
    copy(board, lines[at])
    return at + 1


@jit
def games(context: Context, expert: Style, seed: int, lines: Array) -> None:
    """Fill `lines` with experts' games, and with short branches from beginners' games.

    One game in five is short, most often with five checkers a side.
    """
    np.random.seed(seed)
    at = 0
    while at < len(lines):
        draw = np.random.random()
        board = start(15 if draw > 0.2 else 5 if draw > 0.04 else np.random.randint(2, 15))
        whole = np.random.random() < 0.55
        blur = _BLURS[np.random.randint(0, len(_BLURS))]
        other = _BLURS[np.random.randint(0, len(_BLURS))]
        while board[OFF] < 15 and not both_home(board):
            if whole or np.random.random() < _BRANCH_CHANCE:
                at = _line(context, board, expert, _LONGEST_LINE if whole else _BRANCH, lines, at)
            if whole:
                break
            high, low = roll()
            board, same = play_dice(context, board, high, low, Style(0, 1, 6, blur, 0))
            if not same:
                blur, other = other, blur


@jit
def _thin(side: Array, checkers: int) -> None:
    """Take checkers off at random until at most so many are left."""
    while side[OFF] < 15 - checkers:
        place = np.random.randint(1, WAITING + 1)
        if side[place]:
            side[place] -= 1
            side[OFF] += 1


@jit
def races(context: Context, expert: Style, seed: int, seen: Array, lines: Array) -> None:
    """Fill `lines` with close races, which games seldom give.

    Each side comes from `seen`. In some races it keeps only a few checkers, as in a short game.
    """
    np.random.seed(seed)
    board, at = np.zeros(64, np.int8), 0
    while at < len(lines):
        few = np.random.random() < _FEW_CHECKERS_CHANCE
        for side in range(2):
            source, half = seen[np.random.randint(0, len(seen))], np.random.randint(0, 2) * THEM
            for place in range(WAITING + 1):
                board[side * THEM + place] = source[half + place]
            if few:
                _thin(board[side * THEM :], np.random.randint(1, 7))
        if board[OFF] == 15 or board[THEM + OFF] == 15 or has_contact(board) or both_home(board):
            continue
        if _lead(context, board, at >= 0) < 1 + np.random.exponential():
            at = _line(context, board, expert, np.random.randint(4, 20), lines, at)
