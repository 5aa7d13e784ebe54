"""Walls and anchors, as goals that accept any and say what a play has made instead."""

from __future__ import annotations

from acey_widgets.engine import packed
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.engine.terms import CHECKERS
from acey_widgets.lessons.drills.dealer import ME
from acey_widgets.lessons.format.goal import Goal, recorded
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.text.messages import msg, pmsg

THEIR_HOME = range(19, 25)
# Dealing measures thousands of walls, so the counts become a row of "#" and gaps in one call.
_MADE = bytes.maketrans(bytes(range(CHECKERS + 1)), b"  ".ljust(CHECKERS + 1, b"#"))


def longest_wall(position: Position) -> int:
    """The most points that White has made in a row."""
    on_points = packed.counts(to_packed(position), LANE[ME])[1 : packed.BAR]
    return max(map(len, on_points.translate(_MADE).split()), default=0)


def has_anchor(position: Position) -> bool:
    """Whether White has made a point in Black's home board."""
    return any(position.count(ME, point) > 1 for point in THEIR_HOME)


@recorded
def wall(length: int) -> Goal:
    """End with so many points in a row, anywhere."""

    def shortfall(outcome: PlaySummary) -> str:
        if (made := longest_wall(outcome.position)) < 2:
            return msg("You end with no two of your points side by side.")
        return msg("Your longest wall has {made} points, not {length}.", made=made, length=length)

    wish = pmsg("a goal to meet", "make a wall of {length} points in a row", length=length)
    return Goal(wish, lambda outcome: longest_wall(outcome.position) >= length, shortfall)


@recorded
def anchor() -> Goal:
    """End with any point made in Black's home board."""
    return Goal(
        pmsg("a goal to meet", "make an anchor"),
        lambda outcome: has_anchor(outcome.position),
        lambda _: msg("You have no two checkers together on any point from 19 to 24."),
    )
