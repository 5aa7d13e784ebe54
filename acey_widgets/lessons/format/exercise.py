"""An exercise as data: what every kind has, and the keys that a kind may add."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from acey_widgets.display.marks import PlainArrow, Spot
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import VARIANTS, Rules
from acey_widgets.engine.terms import Side
from acey_widgets.lessons.format import fields, values
from acey_widgets.lessons.format.goal import Goal
from acey_widgets.lessons.format.goal_reader import read_goal
from acey_widgets.lessons.format.play_goals import best
from acey_widgets.lessons.format.scenario import ENDINGS, Scenario
from acey_widgets.lessons.format.versions import Versions
from acey_widgets.text.languages import ENGLISH, closest
from acey_widgets.text.messages import localised

T = TypeVar("T")


class Kind(StrEnum):
    """What the learner is asked to do."""

    DO = "do"
    FIND = "find"
    POINT = "point"
    PREDICT = "predict"
    TRY = "try"
    GAME = "game"
    NUMBER = "number"
    PAGE = "page"
    DEMO = "demo"


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Exercise:
    """What the kinds work on. `Lesson` adds reading it from keys, and starting it."""

    id: str
    title: str
    course_title: str
    """The title of the file that it came from, if that has one."""
    topic: str
    kind: Kind
    puzzle: bool
    teaches: tuple[str, ...]
    theme: str | None
    """The idea of strategy that it is about."""
    both: bool
    """Whether it holds in the other variant too."""
    versions: Versions
    """:meta private:"""
    language: str | None
    """The language of its words, if it states one."""
    flow: Scenario
    """:meta private:"""
    text: str
    task: str
    hints: tuple[str, ...]
    success: str
    miss: str
    explain: bool
    """Whether the board's own account of a miss is said before the author's words."""
    aids: tuple[str, ...] | None
    """None leaves it to the course, which fades them as a topic goes on."""
    arrows: tuple[PlainArrow, ...]
    highlights: tuple[Spot, ...]
    _given: dict[str, object]
    """The keys as the author wrote them for these rules."""
    _own: dict[str, Any]
    """The kind's own keys, read."""
    _asked: dict[str, object]
    """Those of them that set the problem, as written: goals cannot be compared once read."""

    def _worded(self, data: T) -> T:
        """With any messages in it put into the exercise's language."""
        return localised(data, closest([self.language]) or ENGLISH)

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self.flow.state.rules

    @property
    def variant(self) -> str:
        """Whichever of "american" and "european" is nearer to its rules."""
        return self.rules.variant

    @property
    def needs(self) -> str | None:
        """The options that it depends on, if it says. It then holds under any rules with them."""
        return self.versions.needs.text if self.versions.needs else None

    @property
    def course_rules(self) -> Rules:
        """Its rules, less any house rule that it switches on just to show it.

        :meta private:
        """
        return self.versions.rules if self.needs else self.rules

    def holds_under(self, rules: Rules) -> bool:
        """Whether it is for someone who plays by these rules."""
        if self.versions.needs:
            return self.versions.needs.holds(rules)
        if rules in VARIANTS.values():
            return self.both or self.variant == rules.name
        return rules in (self.rules, self.versions.rules)

    @property
    def side(self) -> Side:
        """The learner's side."""
        return self.flow.side

    @property
    def position(self) -> Position:
        """Where the checkers are when the learner takes over."""
        return self.flow.state.position

    @property
    def goal(self) -> Goal | None:
        """What a play must achieve."""
        return GOAL.of(self)

    @property
    def mistakes(self) -> tuple[values.Mistake, ...]:
        """The misses that the author foresaw."""
        return MISTAKES.of(self)

    @property
    def asks_coach(self) -> bool:
        """Whether the coach judges the goal, or any of the mistakes.

        :meta private:
        """
        goals = (self.goal, *(mistake.when for mistake in self.mistakes))
        return any(goal.uses(best) for goal in goals if goal)

    @property
    def script(self) -> tuple[str, ...]:
        """The author's `solution`, or what to `show` once a question is answered.

        :meta private:
        """
        return SOLUTION.of(self) or SHOW.of(self)


@dataclass(frozen=True, eq=False)
class Key(Generic[T]):
    """A key that only some kinds of exercise have."""

    name: str
    read: Callable[[Any, Scenario], T]
    """Raises a ValueError that says what it wants."""
    default: T
    sets_the_problem: bool = False
    """Whether another value makes another exercise. Wording and help never do."""

    def of(self, exercise: Exercise) -> T:
        """Its value in an exercise, or the default."""
        value: T = exercise._own.get(self.name, self.default)
        return value


def same_problem(one: Exercise, other: Exercise) -> bool:
    """Whether two exercises ask the same thing, in whatever words and under whichever rules."""
    return _problem(one) == _problem(other)


def _problem(exercise: Exercise) -> tuple[object, ...]:
    flow = exercise.flow
    dice = flow.state.dice_left, flow.dice, flow.replies, flow.scripts
    return exercise.kind, exercise.side, exercise.position, dice, exercise._asked


def _read_script(value: object, _: Scenario) -> tuple[str, ...]:
    return fields.several(value, fields.text)


def _read_mistakes(value: object, scenario: Scenario) -> tuple[values.Mistake, ...]:
    return fields.several(value, lambda each: values.read_mistake(each, scenario.side))


# The keys that several kinds share. A key of one kind is in that kind's module.
GOAL = Key[Goal | None]("goal", lambda value, _: read_goal(value), None, sets_the_problem=True)
UNTIL = Key("until", lambda value, _: fields.one_of(value, ENDINGS), "dice", sets_the_problem=True)
MISTAKES = Key[tuple[values.Mistake, ...]]("mistakes", _read_mistakes, ())
SOLUTION = Key[tuple[str, ...]]("solution", _read_script, ())
SHOW = Key[tuple[str, ...]]("show", _read_script, (), sets_the_problem=True)
