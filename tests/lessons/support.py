"""Solving exercises without a widget."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from acey_widgets import lessons
from acey_widgets.lessons import Kind, Lesson, search
from acey_widgets.lessons.course.tracks import steps_of
from acey_widgets.lessons.format.commands import perform
from acey_widgets.lessons.format.conditions import every_rules
from acey_widgets.lessons.kinds.illegal_move import MOVE
from acey_widgets.lessons.rule_groups import rule_groups

EXERCISES = [lesson for lesson in lessons.catalog() if lesson.kind is not Kind.GAME]
STEPS = [(each, f"{each.id}-{name}") for name in lessons.TRACKS for each in steps_of(name)]
"""Every exercise of every track, under whichever rules, with a name for a test."""
SAMPLED_RULES = ["navy", *(rules.code for rules in Random(23).sample(every_rules(), 3))]
some_rules = pytest.mark.parametrize("variant", ["american", "european", *SAMPLED_RULES])
CANNOT_BE_FAILED = "it cannot be failed: every legal play meets the goal."
FORCED_IN_EUROPEAN = ("off-first", "off-win")
"""The European course plays as it was released, and the freeze leaves these two no other play."""


@cache
def versions_of(step):
    """The exercise under one member of each group of rules that it cannot tell apart."""
    return [step.under(group[0]) for group in rule_groups(step)]


def lesson(**keys):
    """White, with a blot to hit on 9 and a 4-3 to play, unless the keys say otherwise."""
    usual = {"id": "test", "position": "white: 13(3); black: 16", "dice": "4-3", "task": "Go."}
    return Lesson(**usual | keys)


def built_in(name):
    return next(each for each in lessons.catalog() if each.id == name)


def play(attempt, acts):
    for act in acts:
        perform(attempt.game, act)


def solved(exercise):
    attempt = exercise.start()
    if exercise.kind is Kind.DO:
        play(attempt, search.solution(exercise).commands)
    elif exercise.kind is Kind.FIND:
        for way in search.ways(exercise):
            attempt.retry()
            play(attempt, way.commands)
    elif exercise.kind is Kind.POINT:
        for side, place in exercise.answer:
            attempt.point(place, side)
    elif exercise.kind is Kind.PREDICT:
        attempt.choose([choice.right for choice in exercise.choices].index(True))
    else:
        attempt.try_move(MOVE.of(exercise).source, MOVE.of(exercise).target)
    assert attempt.status == "solved", exercise
    return attempt


KINDS_SAMPLE = Path(__file__).with_name("samples") / "format-2-kinds.toml"


def sample(name, **keys):
    """A lesson of the sample that has pages, demos, numbers, the coach and scripted replies."""
    return next(each for each in lessons.load(KINDS_SAMPLE) if each.id == name).replace(**keys)


def findings(exercise):
    return [str(finding) for finding in lessons.check(exercise).findings]


def worksheet_words(*given, **options):
    """A worksheet, less the markup that keeps a roll on one line."""
    sheet = lessons.worksheet(*given, **options)
    return re.sub('<span class="acey-unbroken">(.*?)</span>', r"\1", sheet)
