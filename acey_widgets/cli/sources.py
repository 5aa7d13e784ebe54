"""Exercises that are named on the command line."""

from pathlib import Path

from acey_widgets import lessons
from acey_widgets.engine.terms import suggestion

from .errors import CommandError


def exercises_in(source: str, variant: str | None) -> list[lessons.Lesson]:
    """Those of a built-in topic or of a lesson file. There is at least one."""
    topic = source.strip().lower()
    if topic in lessons.TOPICS:
        return list(lessons.catalog(topic=topic, variant=variant))
    if not Path(source).is_file():
        hint = suggestion(source, lessons.TOPICS) or f" The topics are {', '.join(lessons.TOPICS)}."
        raise CommandError(f"{source!r} is neither a topic nor a file.{hint}")
    try:
        found = [each for each in lessons.load(source) if variant in (None, each.variant)]
    except lessons.LessonError as error:
        raise CommandError(str(error)) from error
    if not found:
        raise CommandError(f"{source} has no {variant} exercise.")
    return found
