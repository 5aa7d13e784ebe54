"""Endless practice, on top of a course or a game."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.analysis.jobs import Slow, then
from acey_widgets.lessons import Lesson
from acey_widgets.lessons.course.aids import ALL_HELP
from acey_widgets.lessons.drills.generator import sentence
from acey_widgets.lessons.drills.history import TO_MASTER
from acey_widgets.lessons.drills.sitting import Sitting
from acey_widgets.lessons.own_games import is_own_puzzle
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

    def __init__(
        self,
        viewer: Viewer,
        sitting: Sitting,
        first: tuple[str, Lesson],
        fixed_aids: frozenset[str],
    ) -> None:
        super().__init__(viewer, viewer.table, fixed_aids)
        self.sitting = sitting
        options = vars(self.viewer.options)
        self._aids_before = {name: options[name] for name in options if name.startswith("show_")}
        self._take(*first)

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset({"practice"})

    def aids(self, *, helped: bool) -> Sequence[str]:
        return ALL_HELP if helped else self.exercise.aids or _AIDS

    def own_panels(self) -> Panels:
        streak, is_puzzle = self.sitting.history.streak(self.skill), is_own_puzzle(self.skill)
        needed = 1 if is_puzzle else TO_MASTER
        place: PlaceInCourse = {
            "index": 0,
            "count": 1,
            "topic": msg("Practice"),
            "place": min(self._streak_before, needed - 1),
            "steps": ("1" * streak).ljust(needed, "0")[:needed],
            "onward": msg("Next"),
        }
        is_mastered = self._streak_before < TO_MASTER == streak and not is_puzzle
        mastered = sentence(self.skill) if is_mastered else None
        on_course = self.viewer.modes[0].exercise
        leave = msg("Back to the course") if on_course else msg("Back to the game")
        return {
            "lesson": self.lesson_view(place),
            "practice": {"leave": leave, "mastered": mastered},
        }

    def left(self) -> None:
        self.viewer.set_options(**self._aids_before)

    def on_next(self, intent: intents.GoOnward) -> Slow[None]:
        return then(_deal(self.viewer, self.sitting), lambda dealt: self._take(*dealt))

    def on_open(self, intent: intents.OpenPractice) -> Slow[None]:
        sitting = Sitting(self.sitting.rules, self.viewer.history, intent.topic)
        return begin_sitting(self.viewer, sitting, self.fixed_aids, instead=True)

    def _take(self, skill: str, lesson: Lesson) -> None:
        self.skill = skill
        self._streak_before = self.sitting.history.streak(self.skill)
        self._start(lesson)


def begin_practice(course: Exercising, topic: str | None = None) -> Slow[None]:
    """Practise under the course's rules."""
    sitting = Sitting(course.rules, course.viewer.history, topic)
    return begin_sitting(course.viewer, sitting, course.fixed_aids)


def begin_sitting(
    viewer: Viewer,
    sitting: Sitting,
    fixed_aids: frozenset[str] = frozenset(),
    *,
    instead: bool = False,
) -> Slow[None]:
    """Practise over the mode in force, or `instead` of it."""

    def begin(first: tuple[str, Lesson]) -> None:
        if instead:
            viewer.leave()
        viewer.enter(Practising(viewer, sitting, first, fixed_aids))

    return then(_deal(viewer, sitting), begin)


def _deal(viewer: Viewer, sitting: Sitting) -> Slow[tuple[str, Lesson]]:
    return sitting.next(f"{viewer.history.seed} {viewer.jumps}")
