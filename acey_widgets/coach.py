"""Hints, verdicts and reviews. Win chances are the expert's estimates; reasons are counted."""

from acey_widgets.analysis.coach.advice import (
    CLEAR_MISTAKE,
    Decision,
    Difference,
    Hint,
    Option,
    Review,
    Swing,
    hint,
    judge,
    review,
    win_chance,
)

__all__ = [
    "CLEAR_MISTAKE",
    "Decision",
    "Difference",
    "Hint",
    "Option",
    "Review",
    "Swing",
    "hint",
    "judge",
    "review",
    "win_chance",
]
