"""One exercise, read from the same keys in TOML and in Python."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from acey_widgets.display.marks import Spot
from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import Exercise, Kind
from acey_widgets.lessons.format.key_reader import KeyReader, read_name
from acey_widgets.lessons.format.versions import COMMON_KEYS, Versions
from acey_widgets.lessons.kinds import KINDS, attempt_at, point, predict
from acey_widgets.lessons.kinds.attempt import Attempt
from acey_widgets.lessons.phrases import without_emphasis
from acey_widgets.text.languages import closest
from acey_widgets.text.messages import joined, localised, msg, pmsg, reader_language, speaking
from acey_widgets.text.refused import Refused

_OTHER_KINDS = msg(
    "One that asks for a number needs the key 'number', and text with a diagram needs kind = "
    '"page".'
)


def known_keys() -> tuple[str, ...]:
    """Every key that a lesson of some kind may have."""
    own = (key.name for definition in KINDS.values() for key in definition.keys)
    return tuple(dict.fromkeys([*COMMON_KEYS, *own]))


class Lesson(Exercise):
    """An exercise. It takes the keys of a lesson file, and raises `LessonError` for a bad one.

    >>> lesson = Lesson(id="pair", position="white: 20", dice="5-3", goal={"make": 20})
    >>> lesson.task
    'Make your 20-point.'
    """

    def __init__(self, **keys: Any) -> None:
        course_title = keys.pop("course_title", "")
        name = keys.get("id") or keys.get("title")
        with fields.inside(
            fields.lesson_called(name) if name else pmsg("where a fault is", "lesson")
        ):
            given = fields.table(keys, known_keys())
            if language := closest([given.get("language")]):
                given = localised(given, language)
            reader = KeyReader(Versions(given, known_keys()))
            kind = _read_kind(reader)
            vars(self).update(reader.attributes(KINDS[kind].keys), kind=kind)
            with fields.inside("course_title"):
                vars(self).update(course_title=read_name(course_title))
            vars(self).update(task=self.task or self._worded(KINDS[kind].default_task(self)))
            KINDS[kind].validate(self)
            if not self.task:
                raise Refused(msg("give it a 'task' that tells the learner what to do."))

    @property
    def asks(self) -> bool:
        """Whether it tests the learner. A page and a demo do not."""
        return KINDS[self.kind].asks

    @property
    def answer(self) -> tuple[Spot, ...]:
        """The places to point at."""
        return point.ANSWER.of(self)

    @property
    def choices(self) -> tuple[predict.AnswerChoice, ...]:
        """The answers to choose from."""
        return predict.CHOICES.of(self)

    def replace(self, **keys: Any) -> Lesson:
        """A copy with some keys changed."""
        return Lesson(**self._keys(**keys))

    def under(self, variant: Rules | str) -> Lesson:
        """A copy that is set to other rules, in the version that it has for them."""
        rules = as_rules(variant)
        return self if rules == self.versions.rules else self.replace(variant=rules)

    def _keys(self, **changes: Any) -> dict[str, Any]:
        return {"course_title": self.course_title, **self.versions.changed(changes)}

    def __reduce__(self) -> tuple[Callable[[], Lesson], tuple[()]]:
        return partial(Lesson, **self._keys()), ()

    def start(self) -> Attempt[Lesson]:
        """Begin an attempt at it, with no widget."""
        return attempt_at(self)

    def __repr__(self) -> str:
        return f"<Lesson {self.id}: {self.title}>"

    def _repr_svg_(self) -> str:
        marks: dict[str, Any] = {"arrows": self.arrows, "highlights": self.highlights}
        with speaking(closest([self.language]) or reader_language()):
            caption = without_emphasis(self.task)
            return diagram(self.flow.state, side=self.side, caption=caption, **marks)


def _read_kind(reader: KeyReader) -> Kind:
    """The kind that is named, or else the last whose required key is there."""
    by_name = {kind.value: kind for kind in KINDS}
    fitting = [kind for kind, each in KINDS.items() if each.required in reader.used]
    guess = fitting[-1] if fitting else next(iter(KINDS))
    kind = reader.get("kind", lambda name: by_name[fields.one_of(name, by_name)], guess)
    definition = KINDS[kind]
    if definition.required and kind not in fitting:
        lack = msg(
            "a lesson of the kind '{kind}' needs the key {key!r}.",
            kind=kind,
            key=definition.required,
        )
        raise Refused(lack if "kind" in reader.used else joined([lack, _OTHER_KINDS]))
    allowed = {*COMMON_KEYS, *(key.name for key in definition.keys)} - set(definition.without)
    for key in reader.used:
        if key not in allowed:
            raise Refused(
                msg(
                    "the key {key!r} has no use in a lesson of the kind '{kind}'.",
                    key=key,
                    kind=kind,
                )
            )
    return kind
