"""Learn Acey-Deucey backgammon, American and European, on a live Jupyter board."""

from importlib import import_module
from typing import TYPE_CHECKING

from acey_widgets import coach, events, lessons, odds, players
from acey_widgets.analysis.chains import StagePlay
from acey_widgets.analysis.odds.dice_audit import DiceAudit, dice_audit
from acey_widgets.analysis.simulation.matches import Simulation, simulate
from acey_widgets.analysis.simulation.tournament import Standing, Tournament, round_robin
from acey_widgets.display.marks import Arrow
from acey_widgets.display.rule_cards import RuleCard, rule_card
from acey_widgets.display.svg import Diagram, diagram
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove, NotationError, Reason, Refusal
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.match import Match
from acey_widgets.engine.plays import Play, legal_plays
from acey_widgets.engine.position import Position
from acey_widgets.engine.records.format import RecordError
from acey_widgets.engine.rules import AMERICAN, EUROPEAN, NAVY, Rules
from acey_widgets.engine.stages import Stage, StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.text.languages import use_language
from acey_widgets.text.refused import Refused
from acey_widgets.text.textfile import TextFileError

__all__ = [
    "AMERICAN",
    "EUROPEAN",
    "NAVY",
    "Action",
    "AmbiguousMove",
    "App",
    "Arrow",
    "Board",
    "Click",
    "Compare",
    "Course",
    "Demo",
    "Diagram",
    "Dice",
    "DiceAudit",
    "Game",
    "IllegalMove",
    "Match",
    "MoveList",
    "NotationError",
    "Phase",
    "Play",
    "Position",
    "Reason",
    "RecordError",
    "Refusal",
    "Refused",
    "Replay",
    "RuleCard",
    "Rules",
    "Side",
    "Simulation",
    "Stage",
    "StageKind",
    "StagePlay",
    "Standing",
    "State",
    "Step",
    "TextFileError",
    "Tournament",
    "WinBar",
    "coach",
    "diagram",
    "dice_audit",
    "events",
    "legal_plays",
    "lessons",
    "odds",
    "players",
    "round_robin",
    "rule_card",
    "simulate",
    "use_language",
]

# Widgets load on first use, so that the rest runs where there is no widget library.
_WIDGET_MODULES = {
    "App": "acey_widgets.widgets.app",
    "Board": "acey_widgets.widgets.board",
    "Click": "acey_widgets.widgets.callbacks",
    "Compare": "acey_widgets.widgets.compare",
    "Course": "acey_widgets.widgets.course",
    "Demo": "acey_widgets.widgets.demo",
    "Dice": "acey_widgets.widgets.parts",
    "MoveList": "acey_widgets.widgets.parts",
    "Replay": "acey_widgets.widgets.replay",
    "WinBar": "acey_widgets.widgets.parts",
}

if TYPE_CHECKING:
    from acey_widgets.widgets.app import App
    from acey_widgets.widgets.board import Board
    from acey_widgets.widgets.callbacks import Click
    from acey_widgets.widgets.compare import Compare
    from acey_widgets.widgets.course import Course
    from acey_widgets.widgets.demo import Demo
    from acey_widgets.widgets.parts import Dice, MoveList, WinBar
    from acey_widgets.widgets.replay import Replay
else:  # A type checker that saw __getattr__ would accept every misspelt name.

    def __getattr__(name: str) -> type:
        if name not in _WIDGET_MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_WIDGET_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_WIDGET_MODULES})
