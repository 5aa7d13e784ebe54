"""The course that ships with the package."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import MappingProxyType

from acey_widgets.engine.rules import as_rules
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.translation import read_built_in
from acey_widgets.text.languages import as_language
from acey_widgets.text.messages import capitalised, msg, pmsg

FOLDER = Path(__file__).parent

TOPICS = MappingProxyType(
    {
        "board": pmsg("a topic", "The board"),
        "entry": pmsg("a topic", "Entering"),
        "movement": pmsg("a topic", "Moving"),
        "hitting": pmsg("a topic", "Hitting"),
        "doubles": pmsg("a topic", "Doubles"),
        "acey-deucey": pmsg("a topic", "Acey-deucey"),
        "bear-off": pmsg("a topic", "Bearing off"),
        "short-game": pmsg("a topic", "A short game"),
        "quiz": pmsg("a topic", "Quiz"),
        "first-game": pmsg("a topic", "A whole game"),
        "strategy": pmsg("a topic", "Strategy"),
    }
)
"""The built-in topics in order, each with its title."""
_OTHER_TOPICS = {
    "lessons": pmsg("a topic", "Lessons"),
    "fine points": pmsg("a topic", "Fine points"),
}
"""That of a lesson which names none, and the one that the full track adds."""


def course_files() -> list[Path]:
    """One file a topic, in the order they are taught."""
    return [FOLDER / f"{topic}.toml" for topic in TOPICS]


@cache
def _course() -> tuple[Lesson, ...]:
    return tuple(lesson for path in course_files() for lesson in built_in(path))


def built_in(path: Path) -> list[Lesson]:
    """The lessons in one of the package's own files, whose words are in the catalogues."""
    shared = read_built_in(path)
    del shared["format"]
    return [Lesson(**shared | keys) for keys in shared.pop("lesson")]


def in_language(lessons: Iterable[Lesson], language: str | None) -> list[Lesson]:
    """Built-in lessons, with their words in a language if one is given."""
    if language is None:
        return list(lessons)
    known = as_language(language)
    return [lesson.replace(language=known) for lesson in lessons]


def catalog(
    topic: str | None = None, variant: str | None = None, *, language: str | None = None
) -> list[Lesson]:
    """The built-in exercises in order: all, or those of one topic or variant.

    A variant's list includes the exercises that hold in both, set to that variant's rules.
    With `language`, such as "es", their words are in that language.
    """
    return in_language(select(_course(), topic, variant), language)


def select(lessons: Iterable[Lesson], topic: str | None, variant: str | None) -> list[Lesson]:
    """The lessons of one topic or variant."""
    found = list(lessons)
    if topic is not None:
        with fields.inside("topic"):
            name = fields.one_of(topic, dict.fromkeys(lesson.topic for lesson in found))
        found = [lesson for lesson in found if lesson.topic == name]
    if variant is not None:
        name = as_rules(variant).variant
        found = [
            lesson if lesson.variant == name else lesson.replace(variant=name)
            for lesson in found
            if lesson.both or lesson.variant == name
        ]
        if not found:
            raise fields.LessonError(
                msg("There are no lessons for the variant {name} here.", name=quoted(name))
            )
    return found


def course_title(lessons: Iterable[Lesson]) -> str:
    """The title of the file that all these lessons came from, or nothing."""
    titles = {lesson.course_title for lesson in lessons}
    return titles.pop() if len(titles) == 1 else ""


def section_title(lesson: Lesson) -> str:
    """The heading that a lesson stands under: its topic or, if it names none, its file's title."""
    named = "topic" in lesson._given or not lesson.course_title
    return topic_title(lesson.topic) if named else lesson.course_title


def topic_title(topic: str) -> str:
    """A topic as a heading."""
    return TOPICS.get(topic) or _OTHER_TOPICS.get(topic) or capitalised(topic)
