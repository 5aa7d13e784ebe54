"""The ideas of good play that a lesson can say it is about."""

from types import MappingProxyType
from typing import NamedTuple

from acey_widgets.engine.rules import VARIANTS


class Theme(NamedTuple):
    """An idea, and the variants in which it arises."""

    advice: str
    variants: tuple[str, ...] = tuple(VARIANTS)


THEMES = MappingProxyType(
    {
        "enter-or-run": Theme("Choose between entering a checker and running one on."),
        "walls": Theme("Make points next to each other, to build a wall."),
        "anchors": Theme("Hold a point in the opponent's home board."),
        "blots": Theme("Weigh what a blot risks against what it gains."),
        "race": Theme("Count the pips, to know who leads the race."),
        "hold-back": Theme("When you are behind, keep a checker back for a hit."),
        "naming": Theme("Name the double that does the most, which may not be the biggest."),
        "keep-complement": Theme("Play a double so that its complement fits too.", ("european",)),
        "spread": Theme("Spread your checkers for the exact bear-off.", ("european",)),
    }
)
"""Every theme of strategy, by the name that a lesson's `theme` uses."""
