"""What a play must achieve. Join goals with `&` (and), `|` (or) and `~` (not).

>>> (hit(18) & safe()).wish
'hit on your 18-point and leave no blot'
"""

from acey_widgets.lessons.format.goals import (
    Goal,
    all_dice,
    all_home,
    all_of,
    any_of,
    bear_off,
    best,
    clear,
    custom,
    earn,
    enter,
    forfeit,
    hit,
    hits,
    make,
    moves,
    name,
    on,
    reach,
    safe,
    unhit,
    win,
)
from acey_widgets.lessons.format.play_summary import PlaySummary

__all__ = [
    "Goal",
    "Outcome",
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

Outcome = PlaySummary
"""Another name for `PlaySummary`."""
