"""Checked exercises: the built-in course, teachers' own lessons, progress and worksheets.

Nothing here needs a widget. `acey_widgets.Course` puts lessons on a live board.
"""

from typing import TYPE_CHECKING, TypeAlias

from acey_widgets.lessons import goals
from acey_widgets.lessons.activity import Activity
from acey_widgets.lessons.authoring import from_state, template
from acey_widgets.lessons.checker import Finding, Report, check
from acey_widgets.lessons.course.catalog import TOPICS, catalog
from acey_widgets.lessons.course.progress import Progress, ProgressError
from acey_widgets.lessons.course.tracks import TRACKS, track
from acey_widgets.lessons.drills.generator import practice
from acey_widgets.lessons.files import load, loads
from acey_widgets.lessons.format.exercise import Kind
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.format.rule_names import RULES
from acey_widgets.lessons.format.themes import THEMES
from acey_widgets.lessons.kinds import attempt as _attempt
from acey_widgets.lessons.kinds.attempt import Feedback, Status
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.search import SEARCH_LIMIT
from acey_widgets.lessons.worksheets import worksheet
from acey_widgets.lessons.writer import dumps, save

# The kinds lie below `Lesson` and cannot name it, so type checkers are told of it here.
if TYPE_CHECKING:
    Attempt: TypeAlias = _attempt.Attempt[Lesson]
else:
    Attempt = _attempt.Attempt

__all__ = [
    "RULES",
    "SEARCH_LIMIT",
    "THEMES",
    "TOPICS",
    "TRACKS",
    "Activity",
    "Attempt",
    "Feedback",
    "Finding",
    "Kind",
    "Lesson",
    "LessonError",
    "Progress",
    "ProgressError",
    "Report",
    "Status",
    "catalog",
    "check",
    "dumps",
    "from_state",
    "goals",
    "load",
    "loads",
    "practice",
    "save",
    "template",
    "track",
    "worksheet",
]
