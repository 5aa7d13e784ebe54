"""The course that ships with the package."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType

from acey_widgets.engine.rules import VARIANTS, Rules, as_rules
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.translation import read_built_in
from acey_widgets.text.languages import as_language
from acey_widgets.text.messages import capitalised, msg, pmsg

FOLDER = Path(__file__).parent
MOST_RULES_KEPT = 16
"""For how many sets of rules a server keeps the course ready."""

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
def entries() -> tuple[Lesson, ...]:
    """Every exercise as the files have it, whichever rules it needs."""
    return tuple(lesson for path in course_files() for lesson in built_in(path))


def of_both_variants(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Those that hold in either variant, once each: in the one that its id names, or the first."""
    found: dict[str, Lesson] = {}
    for lesson in lessons:
        for name, rules in VARIANTS.items():
            if lesson.holds_under(rules):
                its_id = str(lesson.versions.keys_under(rules)["id"])
                if its_id not in found or name in its_id:
                    found[its_id] = lesson.under(rules)
    return list(found.values())


@cache
def _whole_course() -> tuple[Lesson, ...]:
    return tuple(of_both_variants(entries()))


@lru_cache(maxsize=MOST_RULES_KEPT)
def _course_for(rules: Rules) -> tuple[Lesson, ...]:
    return tuple(select(entries(), None, rules))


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
    topic: str | None = None, variant: Rules | str | None = None, *, language: str | None = None
) -> list[Lesson]:
    """The built-in exercises in order, all or of one topic.

    With `variant`, which is any rules, they are those that hold under it, set to it. Without,
    they are the American and the European ones.
    With `language`, such as "es", their words are in that language.
    """
    course = _whole_course() if variant is None else _course_for(as_rules(variant))
    return in_language(select(course, topic, None), language)


def select(
    lessons: Iterable[Lesson], topic: str | None, variant: Rules | str | None
) -> list[Lesson]:
    """The lessons of one topic, or those that hold under some rules, set to them."""
    found = list(lessons)
    if topic is not None:
        with fields.inside("topic"):
            name = fields.one_of(topic, dict.fromkeys(lesson.topic for lesson in found))
        found = [lesson for lesson in found if lesson.topic == name]
    if variant is not None:
        rules = as_rules(variant)
        found = [_set_to(rules, lesson) for lesson in found if lesson.holds_under(rules)]
        # Twins in a list of both variants' lessons are now one and the same.
        found = list({lesson.id if lesson.needs else lesson: lesson for lesson in found}.values())
        if not found:
            raise fields.LessonError(
                msg("There are no lessons for the variant {name} here.", name=quoted(rules.code))
            )
    return found


def _set_to(rules: Rules, lesson: Lesson) -> Lesson:
    is_there = not lesson.needs and (lesson.rules == rules or lesson.variant == rules.name)
    return lesson if is_there else lesson.under(rules)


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
