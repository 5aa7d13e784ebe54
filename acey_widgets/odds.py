"""Exact chances for one roll (of hitting, entering and playing it all), and turns to bear off.

A roll counts with its named double and its complement, before any further roll. With
`chain=False` only the dice rolled count, as in backgammon. Each `..._grid` function tells which
of the 36 rolls work, and how.
"""

from acey_widgets.analysis.odds.roll_results import RollResult, roll_results
from acey_widgets.analysis.odds.rolls import (
    Grid,
    Outcome,
    enter,
    enter_grid,
    hit,
    hit_grid,
    play_all,
    play_all_grid,
)
from acey_widgets.analysis.odds.turns import Turns, turns_to_bear_off

__all__ = [
    "Grid",
    "Outcome",
    "RollResult",
    "Turns",
    "enter",
    "enter_grid",
    "hit",
    "hit_grid",
    "play_all",
    "play_all_grid",
    "roll_results",
    "turns_to_bear_off",
]
