"""A pattern for exercises, and the pieces that patterns share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from acey_widgets.engine.dice import Roll
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.plays import Play
from acey_widgets.engine.position import Position, blots_to_hit
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import POINTS, mirror
from acey_widgets.lessons.drills.dealer import ME, THEM, Dealer
from acey_widgets.lessons.format.conditions import NOTHING, holds
from acey_widgets.lessons.format.rule_names import is_in_force
from acey_widgets.text.messages import msg

Keys: TypeAlias = dict[str, object]
"""The keys of a lesson."""

LONG_DOUBLES = "doubles_complement and doubles_reroll"
ONLY_FROM_ITS_POINT = "exact_bear_off and freeze_when_home"


class Drill(NamedTuple):
    """Deals exercises on one rule or theme."""

    skill: str
    """A name from `RULES` or `THEMES`."""
    deal: Callable[[Dealer], Keys]
    """Raises `Misdeal` when the dice and checkers do not suit."""
    needs: str = NOTHING
    """The options that it depends on, beside those of its rule."""

    def holds_under(self, rules: Rules) -> bool:
        """Whether it can be dealt to someone who plays by these rules."""
        return is_in_force(self.skill, rules) and holds(self.needs, rules)


def solved_by(play: Play, hint: str, then: Iterable[Play] = ()) -> Keys:
    """The solution, with a gentle hint and then its first move."""
    start = msg("Begin like this: {move}.", move=in_words(play.steps[:1]))
    return {"solution": [str(play), *map(str, then)], "hints": [hint, start]}


def choices(answers: Mapping[str, bool], why_not: str) -> list[Keys]:
    """The answers to a question, with one reply for all the wrong ones."""
    return [
        {"text": text, "right": right, "why": "" if right else why_not}
        for text, right in answers.items()
    ]


def counts(numbers: Iterable[int], right: int, why_not: str) -> list[Keys]:
    """The answers to "how many?"."""
    return choices({str(number): number == right for number in numbers}, why_not)


def about_to_roll(position: Position, roll: Roll, *script: object) -> Keys:
    """A question that is asked before the roll, whose chain would give the answer away."""
    return {
        "position": position,
        "dice": roll,
        "rolled": False,
        "show": ["roll", *map(str, script)],
    }


def is_closed(position: Position, point: int) -> bool:
    """Whether Black holds White's point."""
    return point in POINTS and position.count(THEM, mirror(point)) > 1


def my_points(position: Position) -> list[int]:
    """The points with White checkers on them, farthest from home first."""
    return [point for point in reversed(POINTS) if position.count(ME, point)]


def points_hit(before: Position, after: Position) -> list[int]:
    """Where White has hit."""
    return [point for point in blots_to_hit(before, ME) if not after.count(THEM, mirror(point))]


def borne_off(before: Position, after: Position) -> int:
    """How many checkers White has taken off."""
    return after.count(ME, "off") - before.count(ME, "off")
