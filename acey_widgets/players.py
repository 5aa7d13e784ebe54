"""Computer players: four levels, and bots made from a function, a class or a file.

A player decides from the position, the rules and the dice already rolled. It is never handed the
game's dice, so it cannot know what is coming.
"""

from acey_widgets.analysis.bots.files import load
from acey_widgets.analysis.bots.players import (
    LEVELS,
    Greedy,
    Player,
    named,
    resolve,
    rule_of_thumb,
)
from acey_widgets.analysis.bots.score_functions import BotError
from acey_widgets.analysis.bots.situation import Situation

__all__ = [
    "LEVELS",
    "BotError",
    "Greedy",
    "Player",
    "Situation",
    "load",
    "named",
    "resolve",
    "rule_of_thumb",
]
