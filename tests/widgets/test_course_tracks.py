"""Getting about a course: tracks, the map, demonstrations, the quiz, the finish and reloads."""

import json
from pathlib import Path

import pytest

from acey_widgets import App, Course, lessons, players
from acey_widgets.lessons import Progress
from tests.lessons.support import lesson
from tests.widgets.support import do, send
from tests.widgets.test_course import answer_wrongly, refusal, solve, view

STORED = dict(
    json.loads((Path(__file__).parents[1] / "lessons/samples/bookmarks-1.json").read_text())
)


def page(course):
    return course.snapshot["panels"].get("page")


def buttons(course):
    return [each["id"] for each in page(course)["buttons"]]


def pick(course, *ids):
    for each in ids:
        do(course, "page.pick", button=each)


def bookmark(course):
    return course.snapshot["panels"]["course"]["bookmark"]


def reloaded(course, fresh):
    """What a browser tells a new board, from what the old one had it store."""
    old, new = (each.snapshot["panels"]["course"] for each in (course, fresh))
    assert old["key"] == new["key"]
    do(fresh, "lesson.restore", marks=old["marks"])
    do(fresh, "lesson.reopen", **old["bookmark"])
    return fresh


def finish_game(course):
    while view(course)["status"] == "trying":
        if course.snapshot["bot"]:
            do(course, "game.bot")
        else:
            do(course, "game.confirm" if course.snapshot["phase"] == "confirm" else "lesson.show")


@pytest.mark.parametrize("variant", ["american", "european"])
def test_a_newcomer_picks_a_track_and_is_led_to_a_finish_that_a_reload_keeps(variant):
    course = App().board("learn")
    assert (course.track, bookmark(course)) == (None, None)
    pick(course, variant, "quick")
    assert course.lessons == tuple(lessons.track("quick", variant))
    for exercise in course.lessons[:-1]:
        assert course.lesson is exercise
        solve(course)
        do(course, "lesson.next")
    finish_game(course)
    assert view(course)["onward"] == "Finish"
    assert page(reloaded(course, Course(track="choose")))["id"] == "finish"
    do(course, "lesson.next")
    again = reloaded(course, Course(track="choose"))
    assert page(again) == page(course)
    assert page(again)["title"] == "You can play Acey-Deucey!"

    pick(again, "computer")
    assert (again.variant, again.black, again.snapshot["back"]) == (
        variant,
        "novice",
        "Back to the course",
    )
    do(again, "mode.leave")
    pick(again, "full")
    assert (again.track, again.variant, again.lesson.id) == ("full", variant, "board-checkers")
    assert lessons.track("full", variant)[8] in again.progress


def test_a_tracks_game_waits_for_the_first_roll_and_then_goes_at_the_quick_pace():
    quick, steady = (Course(track="quick", **keys) for keys in ({}, {"quick": False}))
    for course in (quick, steady):
        do(course, "lesson.go", index=len(course.lessons) - 1)
        assert course.snapshot["pace"]["step"] is None
        course.game.roll("6-1")
    assert [each.snapshot["pace"]["step"] for each in (quick, steady)] == ["roll", None]
    quick.go("entry-first")
    assert quick.snapshot["pace"] == {"quick": False, "step": None, "race": None}
    assert not Course(start="game-american").quick


def test_the_end_of_a_track_does_not_congratulate_someone_who_skipped_to_it():
    course = Course(track="quick", start="game-short")
    do(course, "lesson.next")
    assert page(course)["title"] == "You have reached the end"
    pick(course, "skipped")
    assert (page(course), course.lesson.id) == (None, "entry-first")


def test_a_topic_on_its_own_has_no_finish():
    course = Course("entry", progress=Progress.of(lessons.catalog()), start="entry-european-puzzle")
    assert view(course)["onward"] is None
    assert "no exercise" in refusal(course, "lesson.next")


def test_old_progress_counts_in_a_track_and_on_the_first_screen():
    course = Course(track="choose")
    do(course, "lesson.restore", marks=sorted(Progress.of(lessons.catalog("entry")).marks))
    assert "3 of 11" in page(course)["buttons"][3]["about"]
    pick(course, "quick")
    assert course.lesson.id == "hit-first"


def test_the_track_can_be_changed_or_kept_from_the_map():
    course = Course(variant="european", track="backgammon", start="hit-entering")
    assert do(course, "lesson.map")["track"] == "From backgammon: European"
    do(course, "lesson.tracks")
    pick(course, "american", "back")
    assert (course.lesson.id, course.variant) == ("hit-entering", "european")
    do(course, "lesson.tracks")
    pick(course, "american", "quick")
    assert (course.track, course.variant) == ("quick", "american")
    assert "not one of the tracks" in refusal(Course("entry"), "lesson.tracks")


@pytest.mark.parametrize("make", [lambda: Course("hitting"), lambda: Course(track="quick")])
def test_a_reload_returns_to_the_exercise_or_to_the_next_once_it_is_solved(make):
    course = make()
    do(course, "lesson.go", index=3)
    assert reloaded(course, make()).lesson.id == course.lessons[3].id
    solve(course)
    assert reloaded(course, make()).lesson.id == course.lessons[4].id


def test_a_bookmark_gives_way_to_the_cell_and_to_a_learner_who_has_begun():
    placed, begun = Course(track="quick", start="hit-first"), Course(track="quick")
    do(begun, "game.roll")
    for course, stays in ((placed, "hit-first"), (begun, "entry-first")):
        do(course, "lesson.reopen", **STORED["chosen"])
        assert (course.track, course.lesson.id) == ("quick", stays)


def test_stored_bookmarks_of_version_1_open_where_they_were_left():
    course, finished = Course(track="choose"), Course(track="quick")
    for each in (course, finished):
        do(each, "lesson.reopen", **STORED[each.snapshot["panels"]["course"]["key"]])
    assert page(finished)["id"] == "finish"
    do(course, "lesson.hint")
    assert bookmark(course) == STORED["chosen"]
    do(course, "lesson.next")
    assert (course.variant, course.lesson.id) == ("european", "quiz-score")


@pytest.mark.parametrize(
    ("change", "opens"),
    [({"exercise": "gone"}, "full"), ({"track": "gone"}, None), ({"missed": 7}, None)],
)
def test_a_damaged_bookmark_is_followed_as_far_as_it_can_be(change, opens):
    course = Course(track="choose")
    assert "failure" not in send(course, "lesson.reopen", **STORED["chosen"] | change)
    assert (course.track, course.lesson.id) == (opens, "board-checkers")


def test_a_quiz_gives_a_result_and_asks_its_misses_again_until_they_are_right():
    course = Course("quiz", "american")
    wrong, shown, skipped = course.lessons[1], course.lessons[3], course.lessons[4]
    for exercise in course.lessons:
        if exercise is wrong:
            answer_wrongly(course)
        elif exercise is shown:
            do(course, "lesson.show")
            do(course, "lesson.retry")
        if exercise is not skipped:
            solve(course)
        do(course, "lesson.next")
    course = reloaded(course, Course("quiz", "american"))
    assert page(course)["title"] == "Quiz: 5 of 8 right"
    assert page(course)["text"][1:] == [[wrong.title], [shown.title], [skipped.title]]

    for asked, slip, result in (([wrong, shown, skipped], shown, 7), ([shown], None, 8)):
        pick(course, "again")
        for exercise in asked:
            assert course.lesson.id == exercise.id
            if exercise is slip:
                answer_wrongly(course)
            solve(course)
            do(course, "lesson.next")
        assert page(course)["title"] == f"Quiz: {result} of 8 right"
    assert buttons(course) == ["back"]


def test_after_its_quiz_the_full_track_goes_on_to_a_whole_game():
    course = Course(track="full", start="quiz-puzzle")
    do(course, "lesson.next")
    pick(course, "onward")
    assert course.lesson.id == "game-american"


def test_every_demo_on_the_map_plays_over_the_exercise_and_leaves_it_as_it_was():
    course = Course(variant="european", track="full", start="entry-first")
    do(course, "game.roll")
    game = course.game
    demos = [demo for topic in do(course, "lesson.map")["topics"] for demo in topic["demos"]]
    assert len(demos) == 7
    for demo in demos:
        do(course, "lesson.demo", topic=demo["topic"], variant=demo["variant"])
        do(course, "replay.seek", step=2)
        assert (course.variant, course.snapshot["back"]) == ("european", "Back to the exercise")
        assert "lesson" not in course.snapshot["panels"]
        do(course, "mode.leave")
    assert (course.game, course.game.action_count) == (game, 1)


def test_a_course_of_both_variants_offers_each_ones_demo_and_a_teachers_topic_none():
    def labels(course):
        return [demo["label"] for demo in do(course, "lesson.map")["topics"][0]["demos"]]

    assert labels(Course("doubles")) == ["Watch the American demo", "Watch the European demo"]
    assert labels(Course(lesson(goal={"hit": 9}))) == []


def test_forgetting_on_one_track_forgets_them_all():
    course = Course(track="quick", progress=Progress.of(lessons.catalog()))
    do(course, "lesson.forget")
    assert len(course.progress) == 0


def test_python_can_still_go_to_any_exercise_of_the_apps_course():
    course = App().board("learn")
    course.go("hit-puzzle")
    assert (page(course), view(course)["id"]) == (None, "hit-puzzle")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"track": "quik"}, "Did you mean 'quick'"),
        ({"track": "quick", "lessons": "european"}, "variant goes by name"),
        ({"track": "choose", "start": "hit-first"}, "name its track"),
    ],
)
def test_a_track_that_cannot_be_shown_says_why(keys, message):
    with pytest.raises(lessons.LessonError, match=message):
        Course(**keys)


@pytest.mark.parametrize(("side", "said"), [("white", "You won!"), ("black", "got there first")])
def test_a_finished_game_says_who_won_and_counts_either_way(side, said):
    last = "white: 1 off(14); black: 1 off(14)"
    game = lessons.Lesson(id="end", kind="game", position=last, dice="6-5", task="Play.")
    if side == "black":
        game = game.replace(position="white: 23 off(14); black: 1 off(14)")
    course = Course([game])
    while course.game.winner is None:
        players.named("novice").act(course.game)
    assert course.snapshot["status"] == f"The game is over: {side.title()} has won."
    assert said in course.attempt.feedback.text
    assert game in course.progress


def test_a_resigned_game_does_not_count():
    attempt = lessons.catalog("short-game")[0].start()
    while attempt.game.phase == "opening":
        attempt.game.roll()
    attempt.game.resign("white")
    assert (attempt.status, attempt.feedback.text[:12]) == ("missed", "You resigned")
