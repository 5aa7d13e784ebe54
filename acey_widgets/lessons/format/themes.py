"""The ideas of good play that a lesson can say it is about."""

from types import MappingProxyType
from typing import NamedTuple

from acey_widgets.engine.rules import VARIANTS
from acey_widgets.text.messages import msg


class Theme(NamedTuple):
    """An idea, and the variants in which it arises."""

    advice: str
    variants: tuple[str, ...] = tuple(VARIANTS)


THEMES = MappingProxyType(
    {
        "enter-or-run": Theme(msg("Choose between entering a checker and running one on.")),
        "walls": Theme(msg("Make points next to each other, to build a wall.")),
        "anchors": Theme(msg("Hold a point in the opponent's home board.")),
        "blots": Theme(msg("Weigh what a blot risks against what it gains.")),
        "race": Theme(msg("Count the pips, to know who leads the race.")),
        "hold-back": Theme(msg("When you are behind, keep a checker back for a hit.")),
        "naming": Theme(msg("Name the double that does the most, which may not be the biggest.")),
        "keep-complement": Theme(
            msg("Play a double so that its complement fits too."), ("european",)
        ),
        "spread": Theme(msg("Spread your checkers for the exact bear-off."), ("european",)),
    }
)
"""Every theme of strategy, by the name that a lesson's `theme` uses."""
