"""What a play must achieve. Join goals with `&` (and), `|` (or) and `~` (not).

>>> (hit(18) & safe()).wish
'hit on your 18-point and leave no blot'
"""

from acey_widgets.lessons.format.goal import Goal, all_of, any_of, custom
from acey_widgets.lessons.format.play_goals import (
    all_dice,
    bear_off,
    best,
    earn,
    enter,
    forfeit,
    hit,
    hits,
    moves,
    name,
    unhit,
)
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.format.position_goals import all_home, clear, make, on, reach, safe, win

__all__ = [
    "Goal",
    "PlaySummary",
    "all_dice",
    "all_home",
    "all_of",
    "any_of",
    "bear_off",
    "best",
    "clear",
    "custom",
    "earn",
    "enter",
    "forfeit",
    "hit",
    "hits",
    "make",
    "moves",
    "name",
    "on",
    "reach",
    "safe",
    "unhit",
    "win",
]
