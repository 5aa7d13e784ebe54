"""Sorts every combination of options into the groups that one lesson cannot tell apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from acey_widgets.engine.dice import Roll, is_acey_deucey
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import OPTIONS, Rules
from acey_widgets.engine.terms import FACES, Side, pips_from_off
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.conditions import every_rules
from acey_widgets.lessons.kinds import KINDS
from acey_widgets.lessons.kinds.demo import STEPS
from acey_widgets.lessons.kinds.do import PUNISH
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.text.messages import msg

_DOUBLE_AND_COMPLEMENT = 4 * 7
_BIGGEST_PLAIN_ROLL = (6, 5)


def rule_groups(lesson: Lesson) -> list[list[Rules]]:
    """All the rules that it holds under. Within a group it has the same keys and the same play."""
    by_version: dict[tuple[str, ...], list[Rules]] = {}
    for rules in filter(lesson.holds_under, every_rules()):
        by_version.setdefault(lesson.versions.in_force(rules), []).append(rules)
    groups: dict[object, list[Rules]] = {}
    for version, members in by_version.items():
        with fields.inside(under_these(members[0])):
            acting = options_that_can_act(lesson.under(members[0]))
        for rules in members:
            groups.setdefault((version, settings(rules, acting)), []).append(rules)
    return list(groups.values())


def settings(rules: Rules, options: Sequence[str]) -> tuple[object, ...]:
    """The values of these options. Where all must enter first, nobody can try to cross."""
    idle = "cross_after_entering" if rules.enter_all_first else None
    return tuple(getattr(rules, option) for option in options if option != idle)


def under_these(rules: Rules) -> str:
    """Where a fault is, for `fields.inside`."""
    return msg("under the rules {code}", code=rules.code)


def options_that_can_act(lesson: Lesson) -> list[str]:
    """Those that could change any play of it."""
    if (declared := KINDS[lesson.kind].acting_options) is not None:
        return list(declared)
    if lesson.asks_coach:
        return list(OPTIONS)
    if steps := STEPS.of(lesson):
        position = lesson.position
        mine = theirs = [step.dice for step in steps if step.dice]
    else:
        flow = lesson.replace(rolled=False, played=None).flow
        position, mine = flow.state.position, list(flow.dice)
        theirs = [*flow.replies, *[_BIGGEST_PLAIN_ROLL] * PUNISH.of(lesson)]
    return [
        *_acting_for(lesson.side, position, mine),
        *_acting_for(lesson.side.opponent, position, theirs),
    ]


def _acting_for(side: Side, position: Position, rolls: Sequence[Roll]) -> Iterator[str]:
    if not rolls:
        return
    checkers = position.checkers(side)
    if any(first == second for first, second in rolls):
        yield from ("doubles_complement", "doubles_reroll")
    if any(map(is_acey_deucey, rolls)):
        yield from ("acey_deucey_complement", "acey_deucey_reroll")
    if "waiting" in checkers:
        yield from ("enter_all_first", "cross_after_entering")
    if checkers.keys() <= {"waiting", "off"}:
        yield "start_roll"
    reach = sum(map(_most_pips, rolls))
    to_home = sum(max(pips_from_off(at) - len(FACES), 0) * n for at, n in checkers.items())
    if to_home <= reach:
        yield from ("exact_bear_off", "freeze_when_home")
    if position.pips(side) <= reach:
        yield "scoring"


def _most_pips(roll: Roll) -> int:
    if roll[0] == roll[1]:
        return _DOUBLE_AND_COMPLEMENT
    return sum(roll) + _DOUBLE_AND_COMPLEMENT * is_acey_deucey(roll)
