"""Learn Acey-Deucey backgammon, American and European, on a live Jupyter board."""

from acey_widgets import coach, events, lessons, odds, players
from acey_widgets.analysis.odds.dice_audit import dice_audit
from acey_widgets.analysis.simulation.matches import simulate
from acey_widgets.analysis.simulation.tournament import round_robin
from acey_widgets.display.svg import diagram
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove, NotationError, Reason
from acey_widgets.engine.game import Game
from acey_widgets.engine.plays import Play, legal_plays
from acey_widgets.engine.position import Position
from acey_widgets.engine.records.format import RecordError
from acey_widgets.engine.rules import AMERICAN, EUROPEAN, Rules
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.widgets.app import App
from acey_widgets.widgets.board import Board
from acey_widgets.widgets.compare import Compare
from acey_widgets.widgets.course import Course
from acey_widgets.widgets.course_demo import Demo
from acey_widgets.widgets.replay import Replay

__all__ = [
    "AMERICAN",
    "EUROPEAN",
    "AmbiguousMove",
    "App",
    "Board",
    "Compare",
    "Course",
    "Demo",
    "Game",
    "IllegalMove",
    "NotationError",
    "Phase",
    "Play",
    "Position",
    "Reason",
    "RecordError",
    "Replay",
    "Rules",
    "Side",
    "Step",
    "coach",
    "diagram",
    "dice_audit",
    "events",
    "legal_plays",
    "lessons",
    "odds",
    "players",
    "round_robin",
    "simulate",
]
