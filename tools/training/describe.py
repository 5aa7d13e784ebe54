"""A board as the rows of `acey_widgets.analysis.bots.features`, compiled."""

from acey_widgets.analysis.bots import features
from acey_widgets.analysis.bots.features import (
    BAR,
    COUNTS,
    ENTRY_ROWS,
    GAIN_ROWS,
    PLACES,
    REAR_ROWS,
    RULE_ROWS,
    SIDE_ROWS,
    THEIR_ENTRY_ROWS,
    THEIR_REAR_ROWS,
    THEIR_SIDE_ROWS,
    WAITING,
    RuleClues,
)

from .jit import Array, allow_in_compiled_code, leaf
from .moves import THEM

SUMMED_ROWS = 52
"""Thirty places and nineteen clues, rounded up. Row 0, which is all zeros, fills what is left."""
MOST_ROWS = SUMMED_ROWS + 1
"""The last is the row of gains."""

allow_in_compiled_code(features.shots)
allow_in_compiled_code(features.escapes)
allow_in_compiled_code(features.longest_run)
_clues = leaf(features.clues)
_side_clues = leaf(features.side_clues)
_entry_clue = leaf(features.entry_clue)
_lead_clues = leaf(features.lead_clues)


@leaf
def point_sets(mine: Array, theirs: Array) -> tuple[int, int, int, int]:
    """The points that each side holds and has made, in the first side's numbering."""
    held = made = their_held = their_made = 0
    for point in range(1, 25):
        held |= int(mine[point] > 0) << point
        made |= int(mine[point] > 1) << point
        their_held |= int(theirs[point] > 0) << (25 - point)
        their_made |= int(theirs[point] > 1) << (25 - point)
    return held, made, their_held, their_made


@leaf
def _board_clues(
    mine: Array, theirs: Array, holding: int
) -> tuple[bool, int, int, int, int, int, int]:
    held, made, their_held, their_made = point_sets(mine, theirs)
    return _clues(
        held,
        made,
        mine[BAR],
        mine[WAITING],
        their_held,
        their_made,
        theirs[BAR],
        theirs[WAITING],
        holding,
    )


@leaf
def rear_of(side: Array) -> int:
    rear = WAITING
    while rear > 0 and side[rear] == 0:
        rear -= 1
    return min(rear, 25)


@leaf
def has_contact(board: Array) -> bool:
    return rear_of(board) + rear_of(board[THEM:]) > 25


@leaf
def describe(mine: Array, theirs: Array, rules: RuleClues, rows: Array) -> bool:
    """Fill in the rows for the first side to roll, and say whether there is contact."""
    contact, rows[0], rows[1], rows[2], rows[3], rows[4], rows[5] = _board_clues(
        mine, theirs, rules.holding
    )
    rears = rows[0] - REAR_ROWS, rows[1] - THEIR_REAR_ROWS
    rows[6:] = 0
    used, pips, other_pips = 19, 0, 0
    for side in range(2):
        one, other = (theirs, mine) if side else (mine, theirs)
        passed, behind = 25 - rears[1 - side], 0
        pips, other_pips = 0, pips
        for place in range(PLACES):
            count = one[place]
            rows[used] = (side * PLACES + place) * COUNTS + count
            used += count > 0
            pips += count * min(place, 25)
            behind += count * (min(place, 25) > passed)
        held, made, _, closed = point_sets(one, other)
        entry_rows = THEIR_ENTRY_ROWS if side else ENTRY_ROWS
        rows[16 + side] = _entry_clue(entry_rows, rules, held, one[BAR], one[WAITING])
        held |= int(one[WAITING] > 0) << 25
        first, at = THEIR_SIDE_ROWS if side else SIDE_ROWS, 6 + 4 * side
        rows[at], rows[at + 1], rows[at + 2], rows[at + 3] = _side_clues(
            first, held, made, one[BAR], closed, rears[side], passed, behind
        )
    rows[used] = 0
    rows[14], rows[15] = _lead_clues(other_pips, pips)
    rows[18], rows[SUMMED_ROWS] = RULE_ROWS + rules.switches, GAIN_ROWS + rules.switches
    return contact
