"""What a learner does can be observed from Python."""

import pytest

from acey_widgets import Course, Game, Reason, lessons
from acey_widgets.lessons.activity import RULE_BROKEN
from tests.session.support import Client
from tests.widgets.support import do, send

CLOSED = "white: 20; black: 8(2)"
PAIR = lessons.Lesson(id="pair", position=CLOSED, dice="5-3", goal={"make": 20}, hints=["Enter."])


def observed(lesson):
    course, seen = Course(lesson), []
    course.observe(lambda change: seen.append(change.new), "activity")
    return course, seen


def test_every_answer_is_heard_with_its_play_even_the_same_one_twice():
    course, seen = observed(PAIR)
    for _ in range(2):
        do(course, "game.play", text="20/15 in/22")
        do(course, "lesson.retry")
    course.game.play("in/20 in/22")
    wrong = ("wrong", False, "move 20 to 15, then enter on 22")
    right = ("right", True, "enter on 20, then enter on 22")
    assert [(each.kind, each.solved, each.answer) for each in seen] == [wrong, wrong, right]
    assert [step.target for step in seen[0].steps] == [15, 22]


def test_an_observer_sees_the_progress_that_the_answer_brought():
    course, solved = Course(PAIR), []
    course.observe(lambda change: solved.append(PAIR in course.progress), "activity")
    do(course, "game.play", text="in/20 in/22")
    assert solved == [True]


def test_hints_show_me_and_refusals_are_heard_but_slips_are_not():
    course, seen = observed(PAIR)
    send(course, "game.play", text="20/17")
    do(course, "mode.check", refused="backwards")
    for slip in ("no_checker", "not_now", "nonsense"):
        do(course, "mode.check", refused=slip)
    do(course, "lesson.hint")
    do(course, "lesson.show")
    assert [each.kind for each in seen] == ["refused", "refused", "hint", "shown"]
    assert [each.rules for each in seen[:2]] == [("closed-point",), ("direction",)]


def test_a_place_and_a_choice_are_told_in_words():
    course, seen = observed(lessons.Lesson(id="p", task="Point.", answer=[6]))
    do(course, "lesson.point", place="20", side="black")
    choices = [{"text": "No"}, {"text": "Yes", "right": True}]
    other, chosen = observed(lessons.Lesson(id="c", task="Well?", choices=choices))
    for index in (0, 1, 1):
        do(other, "lesson.choose", index=index)
    assert [(each.kind, each.answer) for each in seen + chosen] == [
        ("wrong", "your 5-point"),
        ("wrong", "No"),
        ("right", "Yes"),
    ]


def test_the_refusal_that_an_exercise_asks_for_is_a_right_answer_and_no_mistake():
    course, seen = observed(
        lessons.Lesson(task="Try.", id="t", position=CLOSED, dice="5-3", move="20/17")
    )
    do(course, "mode.check", refused="closed_point")
    do(course, "lesson.try", source="20", target="17")
    assert [each.kind for each in seen] == ["right"]


def test_a_move_refused_in_an_ordinary_game_is_heard():
    client, seen = Client(Game(position=CLOSED, turn="white", dice=["5-3"])), []
    client.viewer.activity_listeners.append(seen.append)
    client.do("game.roll")
    client.refusal("game.move", source="20", dice=[3])
    assert [(each.lesson, each.rules) for each in seen] == [(None, ("closed-point",))]


@pytest.mark.parametrize(("reason", "rule"), RULE_BROKEN.items())
def test_each_refusal_names_a_rule_of_the_course(reason, rule):
    assert reason in Reason
    assert rule in lessons.RULES
