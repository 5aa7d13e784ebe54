"""Endless practice, on top of a course."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.analysis.jobs import Slow, then
from acey_widgets.lessons import Lesson
from acey_widgets.lessons.course.aids import ALL_HELP
from acey_widgets.lessons.drills.generator import sentence
from acey_widgets.lessons.drills.history import TO_MASTER
from acey_widgets.lessons.drills.sitting import Sitting
from acey_widgets.session.modes.attempting import Attempting
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Panels, PlaceInCourse
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg

_AIDS = ("homes", "numbers", "targets")


class Practising(Attempting):
    """Deals one exercise after another. None of them enters the course's progress."""

    way_back = msg("Back to practice")

    def __init__(self, course: Exercising, sitting: Sitting, first: tuple[str, Lesson]) -> None:
        super().__init__(course.viewer, course.table, course.fixed_aids)
        self._course, self.sitting = course, sitting
        options = vars(self.viewer.options)
        self._aids_before = {name: options[name] for name in options if name.startswith("show_")}
        self._take(*first)

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset({"practice"})

    def aids(self, *, helped: bool) -> Sequence[str]:
        return ALL_HELP if helped else self.exercise.aids or _AIDS

    def own_panels(self) -> Panels:
        streak = self.sitting.history.streak(self.skill)
        place: PlaceInCourse = {
            "index": 0,
            "count": 1,
            "topic": msg("Practice"),
            "place": min(self._streak_before, TO_MASTER - 1),
            "steps": ("1" * streak).ljust(TO_MASTER, "0"),
            "onward": msg("Next"),
        }
        mastered = sentence(self.skill) if self._streak_before < TO_MASTER == streak else None
        return {"lesson": self.lesson_view(place), "practice": {"open": True, "mastered": mastered}}

    def left(self) -> None:
        self.viewer.set_options(**self._aids_before)

    def on_next(self, intent: intents.GoOnward) -> Slow[None]:
        return then(_deal(self.viewer, self.sitting), lambda dealt: self._take(*dealt))

    def on_open(self, intent: intents.OpenPractice) -> Slow[None]:
        return begin_practice(self._course, intent.topic, instead=True)

    def _take(self, skill: str, lesson: Lesson) -> None:
        self.skill = skill
        self._streak_before = self.sitting.history.streak(self.skill)
        self._start(lesson)


def begin_practice(
    course: Exercising, topic: str | None = None, *, instead: bool = False
) -> Slow[None]:
    """Practise under the course's rules: over the mode in force, or `instead` of it."""
    viewer = course.viewer
    sitting = Sitting(course.rules, viewer.history, topic)

    def begin(first: tuple[str, Lesson]) -> None:
        if instead:
            viewer.leave()
        viewer.enter(Practising(course, sitting, first))

    return then(_deal(viewer, sitting), begin)


def _deal(viewer: Viewer, sitting: Sitting) -> Slow[tuple[str, Lesson]]:
    return sitting.next(f"{viewer.history.seed} {viewer.jumps}")
