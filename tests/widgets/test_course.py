"""The course, driven by the messages that its view sends."""

import json

import pytest

from acey_widgets import Course, Game, Step, lessons
from acey_widgets.lessons import Kind, Progress, search
from acey_widgets.lessons.course.progress import every_mark
from acey_widgets.lessons.kinds.illegal_move import MOVE
from tests.lessons.support import EXERCISES, built_in, lesson
from tests.widgets.support import do, send


def view(course):
    return course.snapshot["panels"]["lesson"]


def refusal(course, intent, **fields):
    before = course.game.history
    reply = send(course, intent, **fields)
    assert (reply["ok"], course.game.history) == (False, before)
    return reply["refusal"]["text"]


def said(course):
    return "".join(run for runs in view(course)["feedback"]["text"] for run in runs)


def play(course, acts):
    for act in acts:
        if isinstance(act, Step):
            do(course, "game.move", source=str(act.source), dice=[act.die])
        elif act == "roll":
            do(course, "game.roll")
        else:
            do(course, "game.name", number=act)


def solve(course):
    exercise = course.lesson
    if exercise.kind is Kind.DO:
        play(course, search.solution(exercise).commands)
    elif exercise.kind is Kind.FIND:
        for way in search.ways(exercise):
            do(course, "lesson.retry")
            play(course, way.commands)
    elif exercise.kind is Kind.POINT:
        for side, place in exercise.answer:
            do(course, "lesson.point", side=side.value, place=str(place))
    elif exercise.kind is Kind.PREDICT:
        do(course, "lesson.choose", index=[each.right for each in exercise.choices].index(True))
    else:
        move = MOVE.of(exercise)
        do(course, "lesson.try", source=str(move.source), target=str(move.target))


def answer_wrongly(course):
    """Returns False if the exercise has no wrong answer."""
    exercise = course.lesson
    if exercise.kind is Kind.POINT:
        place = next(p for p in range(1, 25) if (exercise.side, p) not in exercise.answer)
        do(course, "lesson.point", side=exercise.side.value, place=str(place))
    elif exercise.kind is Kind.PREDICT:
        do(course, "lesson.choose", index=[each.right for each in exercise.choices].index(False))
    elif exercise.kind is Kind.TRY:
        play(course, course.game.legal_steps()[:1])
    elif wrong := search.failure(exercise):
        play(course, wrong.commands)
    else:
        return False
    return True


@pytest.mark.parametrize("variant", [None, "european"])
def test_every_exercise_is_first_failed_then_shown_and_then_solved(variant):
    course = Course(variant=variant)
    for index, exercise in enumerate(course.lessons):
        if exercise.kind is Kind.GAME or (variant and not exercise.both):
            continue
        do(course, "lesson.go", index=index)
        if answer_wrongly(course):
            assert view(course)["feedback"]["tone"] == "miss", exercise
            assert said(course), exercise
        else:
            assert variant or exercise.kind is Kind.FIND
        do(course, "lesson.show")
        assert (view(course)["status"], exercise in course.progress) == ("shown", False), exercise
        do(course, "lesson.retry")
        solve(course)
        assert (view(course)["status"], exercise in course.progress) == ("solved", True), exercise
        assert len(json.dumps(course.snapshot, separators=(",", ":"))) < 10_000, exercise
    assert variant or len(course.progress) == len(EXERCISES)


@pytest.mark.parametrize("variant", ["american", "european"])
def test_a_guided_game_is_played_to_its_end_with_done_and_a_computer_opponent(variant):
    course = Course("first-game", variant)
    while view(course)["status"] == "trying":
        phase = course.snapshot["phase"]
        if course.snapshot["bot"]:
            do(course, "game.bot")
        elif phase == "confirm":
            do(course, "game.confirm")
        elif phase == "move":
            do(course, "game.play", text=str(course.game.legal_plays()[0]))
        else:
            do(course, "lesson.show")
    assert course.game.winner
    assert course.lesson in course.progress


def test_looking_back_at_an_exercise_does_not_lose_a_guided_game():
    course = Course(start="game-american")
    do(course, "game.roll")
    game = course.game
    course.go("hit-first")
    course.go("game-american")
    assert (course.game, course.game.action_count, course.black) == (game, 1, "novice")


@pytest.mark.parametrize(
    "guided",
    [
        built_in("game-european"),
        lessons.Lesson(id="own", kind="game", task="Win.", position="white: 9 8"),
    ],
)
def test_a_guided_game_goes_on_in_another_kernel_with_its_guide(guided):
    before, after = Course(guided), Course(guided)
    do(before, "game.roll")
    kept, fresh = (course.snapshot["panels"]["record"]["storage"] for course in (before, after))
    assert (kept["keep"], kept["unused"], fresh["unused"]) == (True, False, True)
    assert kept["kind"] == fresh["kind"]
    record = "\n".join(do(before, "record.text")["lines"])
    do(after, "record.resume", text=record, seats={"black": "expert"})
    assert after.attempt.game is after.game
    assert after.game.history == before.game.history
    assert (after.black, said(after)) == ("novice", said(before))


def test_a_course_takes_no_game_but_that_of_its_open_exercise():
    course, resume = Course(start="game-american"), {"text": Game("european").dumps(), "seats": {}}
    assert "other rules" in refusal(course, "record.resume", **resume)
    course.go("hit-first")
    assert "record" not in course.snapshot["panels"]
    assert "cannot be done here" in refusal(course, "record.resume", **resume)


def test_a_finished_exercise_and_a_question_lock_the_board():
    course = Course(start="hit-first")
    do(course, "game.play", text="in/21 in/22")
    assert refusal(course, "game.roll") == "Press Try again for another go."
    course.go("move-no-pass")
    assert refusal(course, "game.play", text="13/8") == "Pick one of the answers."


def test_an_illegal_move_is_refused_and_leaves_the_exercise_open():
    course = Course(start="hit-first")
    assert "move of 6" in refusal(course, "game.play", text="13/7")
    assert (view(course)["status"], view(course)["feedback"]) == ("trying", None)


def test_typing_the_illegal_move_counts_as_trying_it():
    course = Course(start="entry-closed")
    assert "closed to you" in refusal(course, "game.play", text="in/21")
    assert view(course)["status"] == "solved"


def test_the_opponents_reply_is_told_after_the_move_that_led_to_it():
    course = Course(start="hit-european-cover")
    do(course, "game.play", text="11/5* in/21")
    assert course.snapshot["say"].index("White enters") < course.snapshot["say"].index(
        "Black rolls"
    )


def test_show_me_is_animated_move_by_move():
    course = Course(start="doubles-four")
    do(course, "lesson.show")
    assert [frame["position"]["white"]["20"] for frame in course.snapshot["frames"]] == [1, 2, 3]


def test_a_hint_brings_faded_aids_back_and_an_aid_that_was_asked_for_never_fades():
    course = Course("movement", start="move-puzzle", show_homes=True)
    assert (course.show_targets, course.show_homes) == (False, True)
    do(course, "lesson.hint")
    assert course.show_targets
    assert len(view(course)["hints"]) == 1


def test_the_browser_is_not_told_the_answer_or_the_hints_in_advance():
    course = Course(start="quiz-score")
    sent = json.dumps(course.snapshot)
    assert course.lesson.hints[0] not in sent
    assert [verdict for _, verdict in view(course)["choices"]] == [None] * 3


def test_stored_progress_moves_an_untouched_course_on_but_not_one_in_use():
    marks = sorted(Progress.of(lessons.catalog()[:2]).marks)
    fresh, in_use = Course(), Course()
    do(in_use, "lesson.hint")
    for course in (fresh, in_use):
        do(course, "lesson.restore", marks=[*marks, None, "junk!", {}])
        assert course.snapshot["panels"]["course"]["marks"] == marks
    assert (fresh.lesson.id, in_use.lesson.id) == ("board-direction", "board-checkers")


def test_a_code_carries_progress_to_another_course_and_adds_to_what_is_there():
    here, there = Course("entry"), Course()
    solve(here)
    solve(there)
    assert "mistake" in refusal(there, "lesson.code", code="ABCD-EFGH")
    do(there, "lesson.code", code=do(here, "lesson.map")["code"].lower())
    assert there.progress == Progress.of([built_in("board-checkers"), built_in("entry-first")])
    assert Course(progress=there.progress.code).lesson.id == "board-points"


def test_forgetting_touches_only_this_courses_exercises():
    course = Course("entry", progress=Progress.of(lessons.catalog()))
    do(course, "lesson.forget")
    assert len(course.progress) == len(lessons.catalog()) - len(course.lessons)


def test_what_another_board_forgot_is_unsolved_here_and_can_be_solved_again():
    course = Course("entry", progress=Progress.of([built_in("board-points")]))
    solve(course)
    do(
        course,
        "lesson.unsolve",
        marks=[*course.snapshot["panels"]["course"]["marks"], None, "junk!"],
    )
    assert course.progress == Progress.of([built_in("board-points")])
    assert view(course)["status"] == "trying"
    solve(course)
    assert len(course.progress) == 2


def test_moves_made_from_python_are_judged_and_progress_can_be_observed():
    course, seen = Course(lesson(goal={"hit": 9})), []
    course.observe(lambda change: seen.append(len(change.new)), "progress")
    course.game.play("13/9*/6")
    assert (view(course)["status"], seen) == ("solved", [1])


def test_a_teachers_file_opens_and_a_broken_show_does_not_stop_the_lesson(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        'format = 1\n[[lesson]]\nid = "a"\ntask = "Pick 5."\nanswer = 5\nshow = "13/8"\n'
    )
    course = Course(str(path))
    solve(course)
    assert view(course)["status"] == "solved"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["entyr"], "Did you mean 'entry'"),
        ([[]], "Expected a topic"),
        (["entry", "dutch"], "variant"),
    ],
)
def test_bad_arguments_say_what_is_wrong(arguments, message):
    with pytest.raises(ValueError, match=message):
        Course(*arguments)


@pytest.mark.parametrize("start", ["hit-first", "move-closed", "quiz-score", "entry-closed"])
def test_malformed_messages_change_nothing(start):
    course = Course(start=start)
    before = view(course)
    for verb in ("point", "choose", "try", "go", "code"):
        for junk in (None, -1, 10**9, "x", "25", [], {}, True):
            fields = dict.fromkeys(("place", "side", "index", "source", "target", "code"), junk)
            reply = send(course, f"lesson.{verb}", **fields)
            assert (reply["ok"], "failure" in reply) == (False, False)
    assert view(course) == before


def test_none_is_refused_as_progress_and_what_was_solved_stays():
    solved = Progress.of(lessons.catalog("board"))
    course = Course(progress=solved)
    with pytest.raises(lessons.ProgressError, match="not None"):
        course.progress = None
    assert course.progress == solved


def test_next_weeks_file_with_the_same_numbers_has_a_bookmark_of_its_own():
    def key(**keys):
        return Course(lesson(id="1", **keys)).snapshot["panels"]["course"]["key"]

    assert key(answer=9) == key(answer=9, task="Reworded.") != key(answer=13)


def test_a_short_mark_from_the_browser_counts_and_is_not_stored_a_second_time():
    course = Course(lesson(answer=9))
    (short,) = (each for each in every_mark(course.lessons) if len(each) == 4)
    send(course, "lesson.restore", marks=[short])
    assert course.snapshot["panels"]["course"]["marks"] == [short]


def test_the_map_of_a_file_with_topics_is_headed_by_its_title():
    course = Course(lesson(answer=9, topic="entry", course_title="Week 1"))
    assert send(course, "lesson.map")["data"]["title"] == "Week 1"
