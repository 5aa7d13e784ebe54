"""Playing a roll in compiled code, as the expert, the first release's expert or a beginner."""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.features import BAR, OFF, PLACES

from .describe import has_contact
from .evaluate import Evaluator, both_home, logit
from .first_network import WON, FirstNetwork, first_logit
from .jit import Array, jit, leaf
from .moves import THEM, Options, Workspace, copy, results


class Context(NamedTuple):
    work: Workspace
    first: FirstNetwork
    evaluator: Evaluator
    rules: Options


class Style(NamedTuple):
    """How a side chooses."""

    shortlist: int
    """How many of the first release's best plays the evaluator compares; 0 for that release."""
    width: int
    """How many plays are followed into the next stage."""
    blur: float = 0.0
    """If not 0, the side plays by the rule of thumb, misjudged by up to so many pips."""


QUICK = Style(4, 2)
"""The expert for self-play and rollouts."""
THOROUGH = Style(16, 6)
"""As near to the package's expert as makes no difference: see `check`."""
RELEASE = Style(0, THOROUGH.width)


@leaf
def rule_of_thumb(board: Array) -> float:
    score = 6 * int(board[OFF])
    for place in range(1, PLACES):
        score += min(place, 25) * (board[THEM + place] - board[place])
        if place < BAR and board[place]:
            score += 4 if board[place] > 1 else -4
    return float(score)


@leaf
def _insert(indexes: Array, scores: Array, rank: int, index: int, score: float) -> None:
    """Put an entry in order among the first `rank`, dropping the one at `rank`."""
    while rank > 0 and score > scores[rank - 1]:
        scores[rank], indexes[rank] = scores[rank - 1], indexes[rank - 1]
        rank -= 1
    scores[rank], indexes[rank] = score, index


@jit
def _best(
    context: Context, board: Array, high: int, low: int, more: bool, style: Style, width: int
) -> tuple[Array, Array, bool]:
    """A stage's best `width` results and their scores; `more` if playing it all earns more."""
    found = context.work.boards
    start, stop, full = results(context.work, board, high, low, context.rules)
    size = style.shortlist if has_contact(board) else 2 * style.shortlist
    if size and both_home(board):
        size = stop - start
    size = min(max(size, width), stop - start)
    indexes, scores = np.empty(size, np.int64), np.empty(size)
    for count, index in enumerate(range(start, stop)):
        if style.blur:
            score = rule_of_thumb(found[index]) + style.blur * np.random.random()
        elif style.shortlist and size == stop - start:
            score = 0.0
        else:
            score = first_logit(context.first, found[index], full and more)
        if count < size or score > scores[size - 1]:
            _insert(indexes, scores, min(count, size - 1), index, score)
    for rank in range(size if style.shortlist else 0):
        score = logit(context.evaluator, found[indexes[rank]], full and more)
        _insert(indexes, scores, rank, indexes[rank], score)
    boards = np.empty((min(width, size), 64), np.int8)
    for rank in range(len(boards)):
        copy(found[indexes[rank]], boards[rank])
    return boards, scores, full


@jit
def _double(
    context: Context,
    board: Array,
    die: int,
    complement: bool,
    again: bool,
    style: Style,
    width: int,
) -> tuple[Array, float, bool]:
    """Play a double and its complement: the result, its score, and whether a roll follows."""
    boards, scores, full = _best(context, board, die, die, complement or again, style, width)
    if not (full and complement):
        return boards[0], scores[0], full and again
    best, best_score, rolls = boards[0], -2 * WON, False
    for middle in boards:
        ends, values, full = _best(context, middle, 7 - die, 7 - die, again, style, width)
        if values[0] > best_score:
            best, best_score, rolls = ends[0], values[0], full and again
    # A beginner does not look past the stage in hand.
    return best, scores[0] if style.blur else best_score, rolls


@jit
def play_dice(
    context: Context, board: Array, high: int, low: int, style: Style
) -> tuple[Array, bool]:
    """Play a roll's chain: the board for whoever rolls next, and whether that is the same side."""
    rules = context.rules
    if high == low:
        complement, again = rules.doubles_complement, rules.doubles_reroll
        best, _, rolls = _double(context, board, high, complement, again, style, style.width)
    else:
        width = max(style.width // 2, 1)
        boards, _, full = _best(context, board, high, low, high == 2, style, width)
        best, best_score, rolls = boards[0], -2 * WON, False
        if high == 2 and full:
            complement, again = rules.acey_deucey_complement, rules.acey_deucey_reroll
            for middle in boards:
                for die in range(1, 7):
                    end, score, more = _double(
                        context, middle, die, complement, again, style, width
                    )
                    if score > best_score:
                        best, best_score, rolls = end, score, more
    if rolls or best[OFF] == 15:
        return best, True
    turned = np.empty(64, np.int8)
    for slot in range(64):
        turned[slot] = best[slot ^ THEM]
    return turned, False


@leaf
def roll() -> tuple[int, int]:
    """Two dice, the higher first."""
    one, two = np.random.randint(1, 7), np.random.randint(1, 7)
    return max(one, two), min(one, two)
