"""Learn Acey-Deucey backgammon, American and European, on a live Jupyter board."""

from acey_widgets.engine import events
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove, NotationError, Reason
from acey_widgets.engine.game import Game
from acey_widgets.engine.plays import Play, legal_plays
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import AMERICAN, EUROPEAN, Rules
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase, Side

__all__ = [
    "AMERICAN",
    "EUROPEAN",
    "AmbiguousMove",
    "Game",
    "IllegalMove",
    "NotationError",
    "Phase",
    "Play",
    "Position",
    "Reason",
    "Rules",
    "Side",
    "Step",
    "events",
    "legal_plays",
]
