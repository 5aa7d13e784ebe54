"""The exercises that a teacher sets."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from acey_widgets import lessons
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MOST_EXERCISES = 200


@dataclass(frozen=True)
class Assignment:
    """A lesson file's text, or else topics, or else a track. Games use `variant` in any case."""

    variant: str
    track: str | None = None
    topics: list[str] | None = None
    file: str | None = None

    @cached_property
    def exercises(self) -> list[lessons.Lesson]:
        """In order."""
        if self.file is not None:
            return lessons.loads(self.file)
        if self.topics is not None:
            topics = dict.fromkeys(self.topics)
            return [each for topic in topics for each in lessons.catalog(topic, self.variant)]
        return lessons.track(self.track or "", self.variant)

    def check(self) -> None:
        """Raise a ValueError that says why it cannot be set, if it cannot."""
        if not (found := self.exercises):
            raise Refused(msg("Tick at least one topic."))
        if len(found) > MOST_EXERCISES:
            raise Refused(
                msg(
                    "A class has at most {most} exercises, not {found}.",
                    most=MOST_EXERCISES,
                    found=len(found),
                )
            )
