"""What counts towards mastering a rule, and what is practised next."""

import json
from pathlib import Path

import pytest

from acey_widgets import lessons
from acey_widgets.analysis.jobs import run_here
from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons import Activity
from acey_widgets.lessons.drills.generator import DRILLS
from acey_widgets.lessons.drills.history import History, skills_of
from acey_widgets.lessons.drills.sitting import Sitting
from tests.lessons.support import built_in

SAMPLE = Path(__file__).parents[1] / "samples" / "history-1.json"


def after(*exercises):
    """Each text is what was done in one exercise on hitting."""
    history = History()
    for doings in exercises:
        lesson = built_in("hit-first").replace()
        for kind in doings.split():
            history.note(Activity(kind, lesson, ("hit",), solved=kind == "right"))
    return history


def restored(*outcomes):
    history = History()
    history.restore(outcomes)
    return history


@pytest.mark.parametrize(
    ("exercises", "standing", "streak"),
    [
        ([], "new", 0),
        (["right", "right"], "learning", 2),
        (["right"] * 3, "mastered", 3),
        (["right right right"], "learning", 1),
        (["hint right"], "new", 0),
        (["wrong right"], "missed", 0),
        (["shown right"], "missed", 0),
        (["refused right"], "missed", 0),
        (["wrong", "right", "right"], "missed", 2),
        (["wrong", "right", "right", "right"], "mastered", 3),
        (["right", "right", "right", "wrong"], "missed", 0),
    ],
)
def test_three_first_answers_in_a_row_without_help_master_a_rule(exercises, standing, streak):
    history = after(*exercises)
    assert (history.standing("hit"), history.streak("hit")) == (standing, streak)


def test_the_sample_of_version_1_reads_whole():
    sample = json.loads(SAMPLE.read_text())
    history = restored(*sample["outcomes"])
    assert history.missed() == ["walls", "bar-first"]
    assert [history.standing(skill) for skill in ("entry", "hit")] == ["mastered", "learning"]


def test_whatever_is_not_an_outcome_is_dropped():
    junk = [None, 3, "hit", [], ["hit"], ["hit", 0], [["hit"], False], ["no-rule", False], {"a": 1}]
    assert restored(*junk, ["freeze", False]).missed() == ["freeze"]


def test_a_puzzle_tests_the_basic_rule_of_its_topic():
    assert skills_of(built_in("hit-puzzle").replace(teaches=[])) == ("hit",)


ODD = "american.cross_after_entering.start_roll-six.no-acey_deucey_reroll"


def practised(history, exercises, variant="american", **keys):
    sitting, skills = Sitting(as_rules(variant), history, **keys), []
    for seed in range(exercises):
        skill, lesson = run_here(sitting.next(str(seed)))
        assert skill in skills_of(lesson)
        assert lesson.course_rules == as_rules(variant)
        history.note(Activity("right", lesson, solved=True))
        skills.append(skill)
    return skills


def test_mistakes_take_turns_until_they_are_mastered_and_then_new_rules_follow():
    history = restored(["high-die", False], ["bar-first", False])
    assert practised(history, 7) == ["bar-first", "high-die"] * 3 + ["entry"]


def test_one_mistake_comes_back_every_other_time():
    assert practised(restored(["all-home", False]), 5)[::2] == ["all-home"] * 3


def test_a_mistake_in_the_other_variants_rules_waits_for_that_variant():
    assert "freeze" not in practised(restored(["freeze", False]), 4)
    assert practised(restored(["freeze", False]), 1, "european") == ["freeze"]


def test_every_rule_and_theme_can_be_come_back_to_in_some_variant():
    for skill in (*lessons.RULES, *lessons.THEMES):
        firsts = [
            practised(restored([skill, False]), 1, variant)
            for variant in ("american", "european", ODD)
        ]
        assert [skill] in firsts


def test_right_answers_master_a_whole_topic_and_practice_still_goes_on():
    history = History()
    wanted = {drill.skill for drill in DRILLS["hitting"]}
    assert set(practised(history, 4 * len(wanted), topic="hitting")) == wanted
    assert {history.standing(skill) for skill in wanted} == {"mastered"}
