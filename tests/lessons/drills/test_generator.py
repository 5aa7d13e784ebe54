"""Exercises that the engine deals. `python -m tools.bench.practice` checks many more seeds."""

import subprocess
import sys
from functools import cache

import pytest

from acey_widgets import lessons
from acey_widgets.engine.rules import VARIANTS, as_rules
from acey_widgets.lessons import Kind, search
from acey_widgets.lessons.activity import RULE_BROKEN
from acey_widgets.lessons.drills.dealer import Dealer
from acey_widgets.lessons.drills.generator import DRILLS, deal, topics_by_skill
from acey_widgets.lessons.format.conditions import every_rules
from acey_widgets.lessons.format.rule_names import is_in_force
from tests.lessons.support import play, solved

SEEDS = 6
EVERY_DRILL = [
    pytest.param(drill, variant, id=f"{variant}-{drill.skill}-{drill.deal.__name__}")
    for drills in DRILLS.values()
    for drill in drills
    for variant in [name for name, rules in VARIANTS.items() if drill.holds_under(rules)]
    or [next(filter(drill.holds_under, every_rules())).code]
]
every_drill = pytest.mark.parametrize(("drill", "variant"), EVERY_DRILL)


@cache
def dealt(drill, variant):
    return [deal(drill, Dealer(as_rules(variant), str(seed)), id="x") for seed in range(SEEDS)]


def ends(lesson):
    return [line.outcome for line in search.lines(lesson.flow)]


@every_drill
def test_a_drill_deals_different_exercises_that_can_be_solved_and_failed(drill, variant):
    exercises = dealt(drill, variant)
    assert len({lesson.position for lesson in exercises}) == SEEDS
    for lesson in exercises:
        assert lessons.check(lesson).findings == ()
        assert lesson.rules == as_rules(variant)
        assert drill.skill in (*lesson.teaches, lesson.theme)
        assert solved(lesson).feedback.text.endswith(lesson.success)
        if lesson.kind is Kind.DO:
            attempt = lesson.start()
            play(attempt, search.failure(lesson).commands)
            assert attempt.status == "missed"
        elif lesson.kind is Kind.PREDICT:
            assert [choice.right for choice in lesson.choices].count(True) == 1
            assert all(choice.why for choice in lesson.choices if not choice.right)
        else:
            assert 0 < len(lesson.answer) < 8


@every_drill
def test_at_least_half_of_the_plays_of_a_plain_roll_miss_the_goal(drill, variant):
    for lesson in dealt(drill, variant):
        if lesson.kind is Kind.DO and len(lesson.flow.state.dice_left) == 2:
            results = {end.position: search.meets(lesson, end) for end in ends(lesson)}
            assert 2 * sum(results.values()) <= len(results)


@every_drill
def test_a_drills_words_fit_a_phone(drill, variant):
    for lesson in dealt(drill, variant):
        said = [lesson.success, lesson.miss, *(each.say for each in lesson.mistakes)]
        assert len(lesson.task) <= 90
        assert 0 < max(map(len, lesson.hints)) <= 100
        assert max(map(len, [*said, *(each.why for each in lesson.choices)])) <= 170
        assert len(lesson.choices) <= 4
        assert all(len(choice.text) <= 45 for choice in lesson.choices)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("topic", DRILLS)
def test_a_topic_has_several_patterns_and_a_seed_repeats_its_exercise(topic, variant):
    exercises = [lessons.practice(topic, variant, seed=seed) for seed in range(12)]
    assert len({lesson.title for lesson in exercises}) >= 3
    assert len({lesson.id for lesson in exercises}) == 12
    again = lessons.practice(topic.upper(), variant, seed=11)
    assert (again.id, again.topic) == (exercises[11].id, topic)
    assert (again.flow, again.task) == (exercises[11].flow, exercises[11].task)


def test_a_seed_gives_the_same_exercise_in_another_process():
    code = "[(x.task, str(x.position)) for t in %r for x in [lessons.practice(t, seed=5)]]"
    code %= ([*DRILLS],)
    script = f"from acey_widgets import lessons; print({code})"
    there = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert there.stdout.decode().strip() == str(eval(code))


def test_without_a_seed_each_exercise_is_new_and_its_id_holds_the_seed():
    one, other = lessons.practice("hitting"), lessons.practice("hitting")
    assert one.id != other.id
    assert lessons.practice("hitting", seed=int(one.id.split("-")[-1])).flow == one.flow


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"topic": "hiting"}, "Did you mean 'hitting'"),
        ({"topic": "entry", "variant": "greek"}, "greek"),
        ({"topic": "entry", "seed": 1.5}, "seed: expected a whole number"),
        ({"topic": "entry", "seed": 10**30}, "up to 18 digits"),
        ({"topic": "bear-off", "on": "freeze"}, "'freeze' is not one of bear-off, all-home"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        lessons.practice(**arguments)


def test_under_any_rules_each_one_that_a_refusal_breaks_has_a_drill_and_so_has_every_topic():
    for rules in every_rules():
        drilled = topics_by_skill(rules)
        assert {rule for rule in RULE_BROKEN.values() if is_in_force(rule, rules)} <= set(drilled)
        assert {topic for topics in drilled.values() for topic in topics} == set(DRILLS)
