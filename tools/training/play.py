"""Playing a roll in compiled code, as the expert or as a beginner."""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.features import BAR, OFF, PIPS, PLACES
from acey_widgets.analysis.bots.search import FEW_PIPS

from . import sieve
from .describe import has_contact
from .evaluate import WON, Evaluator, both_home, logit
from .jit import Array, jit, leaf
from .moves import THEM, Workspace, copy, results
from .sieve import Sieve


class Context(NamedTuple):
    work: Workspace
    evaluator: Evaluator
    sieve: Sieve


class Style(NamedTuple):
    """How a side chooses."""

    shortlist: int
    """How many of the sieve's best plays the evaluator compares; 0 for a beginner."""
    width: int
    """How many plays are followed into the next stage."""
    named: int
    """How many of the doubles that it could name get more than a glance."""
    blur: float = 0.0
    """If not 0, the side plays by the rule of thumb, misjudged by up to so many pips."""
    in_races: int = 0
    """If not 0, the shortlist and the width in a race, where a chain must be planned to its end."""


QUICK = Style(6, 2, 2)
"""The expert for self-play."""
RACING = Style(6, 2, 3, in_races=32)
"""The same for runs that train only races. It is several times slower in them."""
THOROUGH = Style(16, 8, 6, in_races=32)
"""For rollouts and matches. As near to the package's expert as makes no difference: see `check`."""
_GLANCE = Style(1, 1, 0)
_PIPS = np.array(PIPS)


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


@leaf
def _rank(
    context: Context,
    board: Array,
    found: Array,
    rolls: bool,
    style: Style,
    indexes: Array,
    scores: Array,
) -> None:
    """Fill `indexes` and `scores` with the best of a stage's results, best first."""
    size, case = len(indexes), sieve.case_of(has_contact(board), rolls)
    if style.shortlist and size < len(found):
        sieve.begin(context.sieve, board)
    for index in range(len(found)):
        if style.blur:
            score = rule_of_thumb(found[index]) + style.blur * np.random.random()
        elif size == len(found) or found[index, OFF] == 15:
            score = WON
        else:
            score = sieve.score(context.sieve, board, found[index], case)
        if index < size or score > scores[size - 1]:
            _insert(indexes, scores, min(index, size - 1), index, score)
    for rank in range(size if style.shortlist else 0):
        score = logit(context.evaluator, found[indexes[rank]], rolls)
        _insert(indexes, scores, rank, indexes[rank], score)


@jit
def _best(
    context: Context, board: Array, high: int, low: int, more: bool, style: Style, width: int
) -> tuple[Array, Array, bool]:
    """A stage's best `width` results and their scores; `more` if playing it all earns more."""
    start, stop, full = results(context.work, board, high, low, context.evaluator.rules)
    found = context.work.boards[start:stop]
    size = len(found) if style.shortlist and both_home(board) else style.shortlist
    size = min(max(size, width), len(found))
    indexes, scores = np.empty(size, np.int64), np.empty(size)
    _rank(context, board, found, full and more, style, indexes, scores)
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
def _named_double(context: Context, middles: Array, style: Style) -> tuple[Array, bool]:
    """The best end of an acey-deucey from these results of its 1-2, and whether a roll follows."""
    rules = context.evaluator.rules
    complement, again = rules.acey_deucey_complement, rules.acey_deucey_reroll
    glances = np.zeros(6)
    for die in range(1, 7 if style.named < 6 else 0):
        glances[die - 1] = _double(context, middles[0], die, complement, again, _GLANCE, 1)[1]
    best, best_score, rolls = middles[0], -2 * WON, False
    for middle in middles:
        for die in range(1, 7):
            if np.sum(glances > glances[die - 1]) < style.named:
                width = (style.width + 1) // 2
                end, score, more = _double(context, middle, die, complement, again, style, width)
                if score > best_score:
                    best, best_score, rolls = end, score, more
    return best, rolls


@jit
def play_dice(
    context: Context, board: Array, high: int, low: int, style: Style
) -> tuple[Array, bool]:
    """Play a roll's chain: the board for whoever rolls next, and whether that is the same side."""
    rules = context.evaluator.rules
    if style.in_races and not has_contact(board):
        named = 6 if np.sum(board[:PLACES] * _PIPS) <= FEW_PIPS else style.named
        style = Style(style.in_races, style.in_races, named, style.blur, style.in_races)
    if high == low:
        complement, again = rules.doubles_complement, rules.doubles_reroll
        best, _, rolls = _double(context, board, high, complement, again, style, style.width)
    else:
        boards, _, full = _best(context, board, high, low, high == 2, style, (style.width + 1) // 2)
        best, rolls = boards[0], False
        if high == 2 and full:
            best, rolls = _named_double(context, boards, style)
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
