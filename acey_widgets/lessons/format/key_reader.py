"""Reads the keys that every kind of exercise has."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from acey_widgets.display.marks import read_plain_arrows
from acey_widgets.engine import turn
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.rules import OPTIONS
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side, as_side
from acey_widgets.lessons.format import fields, values
from acey_widgets.lessons.format.commands import ROLL
from acey_widgets.lessons.format.exercise import UNTIL, Key
from acey_widgets.lessons.format.rule_names import RULES, is_in_force
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.lessons.format.themes import THEMES
from acey_widgets.lessons.format.versions import Versions
from acey_widgets.text.languages import ENGLISH
from acey_widgets.text.messages import Message, msg, translated
from acey_widgets.text.refused import Refused

T = TypeVar("T")

AIDS = ("direction", "homes", "numbers", "entry_count", "targets", "pips", "last_move")
MAX_NAME = 100


class KeyReader:
    """Turns a lesson's keys into its attributes, naming the key in any error."""

    def __init__(self, versions: Versions) -> None:
        self.versions, self.keys = versions, versions.keys_under(versions.rules)
        self.used = [key for key, value in self.keys.items() if value is not None]

    def get(self, key: str, read: Callable[[Any], T], default: T) -> T:
        with fields.inside(key):
            return default if self.keys.get(key) is None else read(self.keys[key])

    def items(self, key: str, read: Callable[[Any], tuple[T, ...]]) -> tuple[T, ...]:
        return self.get(key, read, ())

    def each(self, key: str, read: Callable[[Any], T]) -> tuple[T, ...]:
        return self.items(key, lambda value: fields.several(value, read))

    def attributes(self, own_keys: Iterable[Key[Any]]) -> dict[str, object]:
        """The attributes of an `Exercise`, but for its kind. The task may be empty."""
        flow = self.flow()
        side = flow.side
        title, name = self.get("title", read_name, ""), self.get("id", read_name, "")
        if not (title or name):
            raise Refused(msg("give it an 'id' or a 'title'."))
        aids = self.each("aids", lambda aid: fields.one_of(aid, AIDS))
        own = [key for key in own_keys if key.name in self.used]
        prose = ("text", "task", "success", "miss")
        teaches = self.each("teaches", lambda rule: fields.one_of(rule, RULES))
        if self.versions.needs:
            teaches = tuple(rule for rule in teaches if is_in_force(rule, flow.state.rules))
        return {
            "id": name or "-".join(translated(title, ENGLISH).lower().split()),
            "title": title or name,
            "topic": self.get("topic", read_name, "lessons").lower(),
            "teaches": teaches,
            "theme": self.get("theme", lambda theme: fields.one_of(theme, THEMES), None),
            "language": self.get("language", fields.language, None),
            "flow": flow,
            "hints": self.each("hints", fields.text),
            "aids": None if self.keys.get("aids") is None else aids,
            "arrows": self.items(
                "arrows", lambda given: read_plain_arrows(_listed(given), side, flow.state.position)
            ),
            "highlights": self.items("highlights", lambda given: values.read_spots(given, side)),
            **{key: self.get(key, fields.text, "") for key in prose},
            **{key: self.get(key, fields.switch, False) for key in ("puzzle", "explain")},
            "both": self.get("both", fields.switch, self.versions.is_one_in_both_variants()),
            "versions": self.versions,
            "_given": self.keys,
            "_own": {key.name: self.own(key, flow) for key in own},
            "_asked": {key.name: self.keys[key.name] for key in own if key.sets_the_problem},
        }

    def own(self, key: Key[T], flow: Scenario) -> T:
        return self.get(key.name, lambda value: key.read(value, flow), key.default)

    def flow(self) -> Scenario:
        state = self.start()
        side = self.get("side", as_side, state.turn or Side.WHITE)
        dice = self.items("dice", values.read_rolls)
        replies = self.items("replies", values.read_replies)
        scripts = tuple(script for _, script in replies)
        flow = Scenario(state, side, dice, tuple(roll for roll, _ in replies), scripts=scripts)
        flow = replace(flow, until=self.own(UNTIL, flow))
        if state.turn is side.opponent and state.phase is not Phase.OVER:
            raise Refused(msg("side: it is {side}'s turn in that state.", side=state.mover.noun))
        if self.get("rolled", fields.switch, True) and dice and state.phase is Phase.ROLL:
            flow = flow.after([ROLL])
        return self.get(
            "played", lambda given: flow.after(fields.several(given, fields.text)), flow
        )

    def start(self) -> State:
        if isinstance(state := self.keys.get("position"), State):
            return state
        house: dict[str, Any] = self.get("house_rules", lambda v: fields.table(v, OPTIONS), {})
        with fields.inside("house_rules"):
            rules = replace(self.versions.rules, **house)
        position = self.get("position", as_position, Position())
        side = self.get("side", as_side, Side.WHITE)
        opening = self.get("opening", fields.switch, False)
        with fields.inside("position"):
            return turn.start(rules, position, None if opening else side)


def read_name(value: object) -> str:
    """An id, a title or a topic."""
    if isinstance(value, Message):
        return value
    name = " ".join(fields.text(str(value) if type(value) is int else value).split())
    if len(name) > MAX_NAME:
        raise Refused(msg("a name is at most {most} characters long.", most=MAX_NAME))
    return name


def _listed(value: object) -> tuple[object, ...]:
    return fields.several(value, lambda item: item)
