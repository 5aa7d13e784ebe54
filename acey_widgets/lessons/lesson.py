"""One exercise, read from the same keys in TOML and in Python."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, TypeVar

from acey_widgets.analysis.bots.players import LEVELS
from acey_widgets.display.marks import Arrow, Spot, read_arrows
from acey_widgets.display.svg import diagram
from acey_widgets.engine import turn
from acey_widgets.engine.notation import Leg, read_legs
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.rules import AMERICAN, OPTIONS, Rules, as_rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side, as_side, quoted
from acey_widgets.lessons.format import fields, values
from acey_widgets.lessons.format.commands import ROLL
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.format.goal_reader import read_goal
from acey_widgets.lessons.format.goals import Goal
from acey_widgets.lessons.format.rule_names import RULES
from acey_widgets.lessons.format.scenario import UNTIL, Scenario

if TYPE_CHECKING:
    from acey_widgets.lessons.kinds.attempt import Attempt

T = TypeVar("T")


class Kind(StrEnum):
    """What the learner is asked to do."""

    DO = "do"
    FIND = "find"
    POINT = "point"
    PREDICT = "predict"
    TRY = "try"
    GAME = "game"


AIDS = ("direction", "homes", "numbers", "entry_count", "targets", "pips", "last_move")
MAX_NAME = 100

_EVERY_KIND = (
    *("id", "title", "topic", "kind", "puzzle", "teaches", "variant", "both", "house_rules"),
    *("position", "side", "opening", "dice", "rolled", "played", "replies"),
    *("text", "task", "hints", "success", "miss", "aids", "arrows", "highlights"),
)
_OWN_KEYS = {
    Kind.DO: ("goal", "until", "mistakes", "punish", "solution"),
    Kind.FIND: ("goal", "until", "mistakes"),
    Kind.POINT: ("answer", "need", "mistakes", "show"),
    Kind.PREDICT: ("choices", "show", "goal"),
    Kind.TRY: ("move",),
    Kind.GAME: ("opponent",),
}
_NEEDS = {Kind.DO: "goal", Kind.POINT: "answer", Kind.PREDICT: "choices", Kind.TRY: "move"}
KEYS = tuple(dict.fromkeys([*_EVERY_KIND, *(key for own in _OWN_KEYS.values() for key in own)]))


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Lesson:
    """An exercise. It takes the keys of a lesson file, and raises `LessonError` for a bad one.

    >>> lesson = Lesson(id="pair", position="white: 20", dice="5-3", goal={"make": 20})
    >>> lesson.task
    'Make your 20-point.'
    """

    id: str
    title: str
    topic: str
    kind: Kind
    puzzle: bool
    teaches: tuple[str, ...]
    both: bool
    """Whether it holds in the other variant too."""
    flow: Scenario
    text: str
    task: str
    hints: tuple[str, ...]
    success: str
    miss: str
    aids: tuple[str, ...] | None
    """None leaves it to the course, which fades them as a topic goes on."""
    arrows: tuple[Arrow, ...]
    highlights: tuple[Spot, ...]
    goal: Goal | None
    mistakes: tuple[values.Mistake, ...]
    punish: bool
    script: tuple[str, ...]
    """The author's `solution`, or what to `show` once a question is answered."""
    answer: tuple[Spot, ...]
    need: str
    choices: tuple[values.AnswerChoice, ...]
    move: Leg | None
    opponent: str
    _keys: dict[str, object]

    def __init__(self, **keys: Any) -> None:
        name = keys.get("id") or keys.get("title")
        with fields.inside(f"lesson {quoted(name)}" if name else "lesson"):
            given = fields.table(keys, KEYS)
            self.__dict__.update(_Reading(given).attributes(), _keys=given)

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self.flow.state.rules

    @property
    def variant(self) -> str:
        """Either "american" or "european"."""
        return self.rules.variant

    @property
    def side(self) -> Side:
        """The learner's side."""
        return self.flow.side

    @property
    def position(self) -> Position:
        """Where the checkers are when the learner takes over."""
        return self.flow.state.position

    def replace(self, **keys: Any) -> Lesson:
        """A copy with some keys changed."""
        return Lesson(**self._keys | keys)

    def start(self) -> Attempt:
        """Begin an attempt at it, with no widget."""
        from acey_widgets.lessons.kinds import attempt_at

        return attempt_at(self)

    def __repr__(self) -> str:
        return f"<Lesson {self.id}: {self.title}>"

    def _repr_svg_(self) -> str:
        marks: dict[str, Any] = {"arrows": self.arrows, "highlights": self.highlights}
        return diagram(
            self.flow.state, side=self.side, caption=self.task.replace("**", ""), **marks
        )


class _Reading:
    """Turns a lesson's keys into its attributes, naming the key in any error."""

    def __init__(self, keys: dict[str, object]) -> None:
        self.keys = keys

    def get(self, key: str, read: Callable[[Any], T], default: T) -> T:
        with fields.inside(key):
            return default if self.keys.get(key) is None else read(self.keys[key])

    def items(self, key: str, read: Callable[[Any], tuple[T, ...]]) -> tuple[T, ...]:
        return self.get(key, read, ())

    def each(self, key: str, read: Callable[[Any], T]) -> tuple[T, ...]:
        return self.items(key, lambda value: fields.several(value, read))

    def keyword(self, key: str, choices: tuple[str, ...], default: str) -> str:
        return self.get(key, lambda value: fields.one_of(value, choices), default)

    def attributes(self) -> dict[str, object]:
        kind, flow = self.kind(), self.flow()
        side, goal = flow.side, self.get("goal", read_goal, None)
        title, name = self.get("title", _name, ""), self.get("id", _name, "")
        if not (title or name):
            raise ValueError("give it an 'id' or a 'title'.")
        task = self.get("task", fields.text, "")
        if not task and not (goal and kind is Kind.DO):
            raise ValueError("give it a 'task' that tells the learner what to do.")
        aids = self.each("aids", lambda aid: fields.one_of(aid, AIDS))
        return {
            "id": name or "-".join(title.lower().split()),
            "title": title or name,
            "topic": self.get("topic", _name, "lessons").lower(),
            "kind": kind,
            "teaches": self.each("teaches", lambda rule: fields.one_of(rule, RULES)),
            "flow": flow,
            "task": task or (goal and f"{goal.wish[:1].upper()}{goal.wish[1:]}."),
            "hints": self.each("hints", fields.text),
            "aids": None if self.keys.get("aids") is None else aids,
            "arrows": self.items("arrows", lambda given: read_arrows(_listed(given), side)),
            "highlights": self.items("highlights", lambda given: values.read_spots(given, side)),
            "goal": goal,
            "mistakes": self.each("mistakes", lambda given: values.read_mistake(given, side)),
            "script": self.each("solution", fields.text) or self.each("show", fields.text),
            "answer": self.items("answer", lambda a: values.read_answer(a, flow.state, side)),
            "need": self.keyword("need", ("all", "any"), "all"),
            "choices": self.each("choices", values.read_choice),
            "move": self.get("move", _one_move, None),
            "opponent": self.keyword("opponent", LEVELS, "novice"),
            **{key: self.get(key, fields.text, "") for key in ("text", "success", "miss")},
            **{key: self.get(key, fields.switch, False) for key in ("puzzle", "both", "punish")},
        }

    def kind(self) -> Kind:
        given = [key for key, value in self.keys.items() if value is not None]
        guess = next((kind for kind, key in reversed(_NEEDS.items()) if key in given), Kind.DO)
        kind = Kind(self.keyword("kind", tuple(kind.value for kind in Kind), guess))
        if kind in _NEEDS and _NEEDS[kind] not in given:
            raise LessonError(f"a lesson of the kind '{kind}' needs the key {_NEEDS[kind]!r}.")
        for key in given:
            if key not in (*_EVERY_KIND, *_OWN_KEYS[kind]):
                raise LessonError(f"the key {key!r} has no use in a lesson of the kind '{kind}'.")
        return kind

    def flow(self) -> Scenario:
        state = self.start()
        side = self.get("side", as_side, state.turn or Side.WHITE)
        dice, replies = (self.items(key, values.read_rolls) for key in ("dice", "replies"))
        flow = Scenario(state, side, dice, replies, self.keyword("until", UNTIL, "dice"))
        if state.turn is side.opponent and state.phase is not Phase.OVER:
            raise ValueError(f"side: it is {state.mover.title()}'s turn in that state.")
        if self.get("rolled", fields.switch, True) and dice and state.phase is Phase.ROLL:
            flow = flow.after([ROLL])
        return self.get(
            "played", lambda given: flow.after(fields.several(given, fields.text)), flow
        )

    def start(self) -> State:
        if isinstance(state := self.keys.get("position"), State):
            return state
        rules = self.get("variant", _rules, AMERICAN)
        house: dict[str, Any] = self.get("house_rules", lambda v: fields.table(v, OPTIONS), {})
        with fields.inside("house_rules"):
            rules = replace(rules, **house)
        position = self.get("position", as_position, Position())
        side = self.get("side", as_side, Side.WHITE)
        opening = self.get("opening", fields.switch, False)
        with fields.inside("position"):
            return turn.start(rules, position, None if opening else side)


def _name(value: object) -> str:
    name = " ".join(fields.text(str(value) if type(value) is int else value).split())
    if len(name) > MAX_NAME:
        raise ValueError(f"a name is at most {MAX_NAME} characters long.")
    return name


def _rules(value: object) -> Rules:
    return as_rules(fields.spelt(value) if isinstance(value, str) else value)


def _listed(value: object) -> tuple[object, ...]:
    return fields.several(value, lambda item: item)


def _one_move(value: object) -> Leg:
    legs = read_legs(fields.text(value))
    if len(legs) > 1:
        raise ValueError("give one move, like 13/7.")
    return legs[0]
