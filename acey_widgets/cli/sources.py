"""Exercises that are named on the command line."""

from pathlib import Path

from acey_widgets import lessons
from acey_widgets.engine.rules import as_rules
from acey_widgets.engine.terms import suggestion
from acey_widgets.lessons.course.catalog import select
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

from .errors import warn


def exercises_in(source: str, variant: str | None) -> list[lessons.Lesson]:
    """Those of a built-in topic or of a lesson file. There is at least one."""
    topic = source.strip().lower()
    if topic in lessons.TOPICS:
        return list(lessons.catalog(topic=topic, variant=variant))
    if not Path(source).is_file():
        topics = msg("The topics are {topics}.", topics=", ".join(lessons.TOPICS))
        hint = suggestion(source, lessons.TOPICS) or " " + topics
        raise Refused(msg("{source!r} is neither a topic nor a file.", source=source) + hint)
    found = lessons.load(source)
    if variant and not any(each.holds_under(as_rules(variant)) for each in found):
        raise Refused(msg("{source} has no {variant} exercise.", source=source, variant=variant))
    return select(found, None, variant)


def warn_of_faults(exercises: list[lessons.Lesson]) -> None:
    """Say which of a teacher's exercises do not work, before a class meets them."""
    for finding in lessons.check(exercises).findings:
        if finding.is_error:
            warn(finding.message)
