"""Hints, verdicts, reviews and reports. Win chances are estimates until both sides bear off."""

from acey_widgets.analysis.coach.advice import hint, is_calculated, judge, review, win_chance
from acey_widgets.analysis.coach.decisions import CLEAR_MISTAKE, Decision
from acey_widgets.analysis.coach.figures import Figure
from acey_widgets.analysis.coach.findings import Weakness
from acey_widgets.analysis.coach.hints import Hint, Undo
from acey_widgets.analysis.coach.options import Option
from acey_widgets.analysis.coach.reasons import Difference
from acey_widgets.analysis.coach.review import Review, Swing
from acey_widgets.analysis.coach.rollouts import Rollout, rollout
from acey_widgets.lessons.game_report import Report, report

__all__ = [
    "CLEAR_MISTAKE",
    "Decision",
    "Difference",
    "Figure",
    "Hint",
    "Option",
    "Report",
    "Review",
    "Rollout",
    "Swing",
    "Undo",
    "Weakness",
    "hint",
    "is_calculated",
    "judge",
    "report",
    "review",
    "rollout",
    "win_chance",
]
