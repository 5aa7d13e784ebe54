"""Deals a fresh exercise from a drill, and has the checker prove it."""

from __future__ import annotations

import hashlib
import secrets
from contextlib import suppress
from types import MappingProxyType

from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.engine.terms import quoted, whole_number
from acey_widgets.lessons.checker import check
from acey_widgets.lessons.drills import (
    acey_deucey,
    bear_off,
    doubles,
    entry,
    hitting,
    movement,
    strategy,
)
from acey_widgets.lessons.drills.dealer import Dealer, Misdeal
from acey_widgets.lessons.drills.drill import Drill
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.format.rule_names import RULES
from acey_widgets.lessons.format.themes import THEMES
from acey_widgets.lessons.lesson import Lesson

DRILLS = MappingProxyType(
    {
        "entry": entry.DRILLS,
        "movement": movement.DRILLS,
        "hitting": hitting.DRILLS,
        "doubles": doubles.DRILLS,
        "acey-deucey": acey_deucey.DRILLS,
        "bear-off": bear_off.DRILLS,
        "strategy": strategy.DRILLS,
    }
)
"""By topic, in the course's order. A topic's first drill is on its basic rule."""

MOST_SEED = 10**18
_MOST_DEALS = 5000
_PROOF_LIMIT = 1500


def practice(
    topic: str, variant: Rules | str = "american", *, seed: int | None = None, on: str | None = None
) -> Lesson:
    """A fresh exercise that can be solved and can be failed. The same seed gives the same one.

    Args:
        topic: "entry", "movement", "hitting", "doubles", "acey-deucey", "bear-off" or "strategy".
        variant: any `Rules`, or a name such as "european" or "navy".
        seed: a whole number. By default, a new one each time; it ends the exercise's id.
        on: only exercises on this one of the topic's `RULES` or `THEMES`.
    """
    rules = as_rules(variant)
    with fields.inside("topic"):
        topic = fields.one_of(topic, DRILLS)
    drills = [drill for drill in DRILLS[topic] if drill.holds_under(rules)]
    if on is not None:
        with fields.inside("on"):
            skill = fields.one_of(on, (drill.skill for drill in drills))
        drills = [drill for drill in drills if drill.skill == skill]
    number = secrets.randbelow(10**9) if seed is None else whole_number(seed)
    if number is None or abs(number) > MOST_SEED:
        raise LessonError(f"seed: expected a whole number of up to 18 digits, not {quoted(seed)}.")
    label = "-".join(
        ["practice", _name_of(rules), topic, *([] if on is None else [skill]), str(number)]
    )
    dealer = Dealer(rules, label)
    return deal(dealer.pick(drills), dealer, id=label, topic=topic)


def deal(drill: Drill, dealer: Dealer, **keys: object) -> Lesson:
    """Deal until the checker has nothing to say."""
    about = "theme" if drill.skill in THEMES else "teaches"
    keys |= {"variant": dealer.rules, about: drill.skill}
    for _ in range(_MOST_DEALS):
        with suppress(Misdeal):
            lesson = Lesson(explain=True, **keys, **drill.deal(dealer))
            if not check(lesson, limit=_PROOF_LIMIT).findings:
                return lesson
    raise LessonError(f"No exercise on {drill.skill!r} came of this seed. Try another.")


def _name_of(rules: Rules) -> str:
    """A code may be too long for an id."""
    return rules.name or "house" + hashlib.sha256(rules.code.encode()).hexdigest()[:6]


def topics_by_skill(rules: Rules) -> dict[str, list[str]]:
    """The rules and themes that have drills under these options, in order, each with its topics."""
    topics: dict[str, list[str]] = {}
    for topic, drills in DRILLS.items():
        for skill in dict.fromkeys(drill.skill for drill in drills if drill.holds_under(rules)):
            topics.setdefault(skill, []).append(topic)
    return topics


def sentence(skill: str) -> str:
    """A rule or a theme in words."""
    return THEMES[skill].advice if skill in THEMES else RULES[skill]
