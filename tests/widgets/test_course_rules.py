"""A course on a board keeps to the learner's rules, wherever it leads."""

import json
from pathlib import Path

import pytest

from acey_widgets import Board, Course, Demo, Rules, lessons
from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons import Progress
from acey_widgets.session.saved_board import restore_board, save_board
from tests.widgets.support import do

RELEASED = Path(__file__).parents[1] / "lessons" / "samples" / "course-631cc9f.json"
ODD = Rules(doubles_complement=True, enter_all_first=True, start_roll="double")
own_rules = pytest.mark.parametrize("rules", [as_rules("navy"), ODD], ids=str)


def view(course):
    return course.snapshot["panels"]["course"]


@own_rules
def test_exercises_demos_practice_and_the_game_at_the_finish_all_have_the_rules(rules):
    course = Course(track="quick", variant=rules)
    assert course.game.rules == Demo("doubles", rules).game.rules == rules
    assert Course("doubles", rules).game.rules == rules
    demo = do(course, "lesson.map")["topics"][0]["demos"][0]
    for name, fields in (
        ("lesson.demo", {"topic": demo["topic"], "variant": demo["variant"]}),
        ("practice.open", {}),
    ):
        do(course, name, **fields)
        assert course._viewer.mode is not course._course
        assert course._viewer.mode.state.rules == rules
        do(course, "mode.leave")
    course.go("game-short")
    do(course, "lesson.next")
    do(course, "page.pick", button="computer")
    assert course._viewer.mode is not course._course
    assert course._viewer.mode.state.rules == rules


@own_rules
def test_a_bookmark_and_a_saved_guided_game_lead_back_to_the_rules(rules):
    course = Course(track="quick", variant=rules, start="game-short")
    do(course, "game.roll")
    bookmarked, saved = Course(track="choose"), Course(track="choose")
    do(bookmarked, "lesson.reopen", **view(course)["bookmark"])
    restore_board(saved._viewer, json.loads(json.dumps(save_board(course._viewer))))
    for each in (bookmarked, saved):
        assert (each.track, each.lesson.id, each.lesson.rules) == ("quick", "game-short", rules)


@pytest.mark.parametrize("rules", [as_rules("european"), ODD], ids=str)
def test_a_progress_code_brings_a_track_or_the_first_screen_to_its_learners_rules(rules):
    solved = Progress.of(lessons.track("quick", rules)[:1])
    code = do(Course(track="quick", variant=rules, progress=solved), "lesson.map")["code"]
    on_track, choosing = Course(track="quick"), Course(track="choose")
    for each in (on_track, choosing):
        assert do(each, "lesson.code", code=code)["rules"] == rules.code
    do(choosing, "page.pick", button="quick")
    for each in (on_track, choosing, Course(track="quick", progress=code)):
        assert (each.lesson.id, each.lesson.rules) == (lessons.track("quick", rules)[1].id, rules)


def test_the_released_bookmarks_still_belong_to_their_courses():
    for arguments, key in json.loads(RELEASED.read_text())["bookmarks"].items():
        assert view(Course(*arguments.split()))["key"] == key


@own_rules
def test_the_progress_trait_carries_the_rules_to_another_course(rules):
    course = Course(track="choose")
    do(course, "rules.choose", variant=rules.code)
    do(course, "page.pick", button="quick")
    for given in (course.progress, course.progress.code):
        for keys in ({"track": "full"}, {"track": "choose"}, {"lessons": "hitting"}, {}):
            assert Course(**keys, progress=given).rules == rules


@own_rules
def test_a_board_takes_any_rules_as_its_variant(rules):
    board = Board(variant=rules)
    assert (board.game.rules, board.variant) == (rules, rules.code)
