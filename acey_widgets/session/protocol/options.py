"""The settings that both Python and the browser may change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    """One viewer's switches. Each is a trait of `Board`, where docs/board.md describes it."""

    paused: bool = False
    hand_dice: bool = False
    tutor: bool = False
    show_odds: bool = False
    show_direction: bool = True
    show_homes: bool = True
    show_numbers: bool = True
    show_targets: bool = True
    show_pips: bool = False
    show_last_move: bool = True
    flipped: bool = False
    mirrored: bool = False
    one_click: bool = False
    speed: float = 1.0


SHAPE_THE_SNAPSHOT = frozenset({"paused", "hand_dice", "tutor"})
"""The browser applies the others by itself, and a new revision would only make a click stale."""
