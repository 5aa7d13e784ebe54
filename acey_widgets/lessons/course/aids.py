"""The board's aids fade as a topic goes on."""

from collections.abc import Sequence

from acey_widgets.lessons.lesson import Lesson

ALL_HELP = ("direction", "homes", "numbers", "entry_count", "targets")
_FADING = (ALL_HELP, ("homes", "numbers", "entry_count", "targets"), ("numbers", "targets"))
_PUZZLE = ("numbers",)


def aids_for(lesson: Lesson, topic: Sequence[Lesson], *, helped: bool = False) -> tuple[str, ...]:
    """The aids for one of a topic's lessons. Asking for help brings the faded ones back."""
    if lesson.aids is not None:
        return lesson.aids
    if helped:
        return ALL_HELP
    if lesson.puzzle:
        return _PUZZLE
    return _FADING[topic.index(lesson) * len(_FADING) // len(topic)]
