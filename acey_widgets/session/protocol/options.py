"""The settings that both Python and the browser may change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    """One viewer's switches. Each is a trait of `Board`."""

    paused: bool = False
    hand_dice: bool = False
    tutor: bool = False
    notation: bool = False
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
    quick: bool = False
    speed: float = 1.0


SHAPE_THE_SNAPSHOT = frozenset({"paused", "hand_dice", "tutor", "notation", "quick"})
"""The browser applies the others by itself, and a new revision would only make a click stale."""

SLOWEST, FASTEST = 0.25, 8.0


def read_options(given: object) -> dict[str, bool | float]:
    """The valid changes among those that a browser has sent."""
    usual = vars(Options())
    return {
        name: value
        for name, value in (given.items() if isinstance(given, dict) else ())
        if type(value) is type(usual.get(name)) is bool
        or (name == "speed" and type(value) in (int, float) and SLOWEST <= value <= FASTEST)
    }
