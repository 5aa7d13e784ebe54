"""A teacher's goal, title and feedback are taken as they were meant."""

import pytest

from acey_widgets import Course, lessons
from acey_widgets.session.views import lesson as lesson_views
from tests.lessons.support import lesson

BLOCKING = """format = {}
[[lesson]]
id = "block"
position = "white: 8(2) 7(2)"
dice = "2-2"
replies = "6-5"
goal = {{ reach = "white: {}" }}
"""


def after(exercise, play):
    attempt = exercise.start()
    attempt.game.play(play)
    return attempt


def test_a_side_that_reach_leaves_out_may_end_up_anywhere():
    exercise = lesson(goal={"reach": ["white: 13(2) 6", "white: 13 10 9; black: 3"]})
    plays = ["13/10 10/6", "13/9* 9/6", "13/10 13/9*"]
    assert [after(exercise, play).status for play in plays] == ["solved", "solved", "missed"]
    assert after(lesson(goal={"reach": "Black: bar"}), "13/10 13/9*").status == "solved"


def test_in_format_1_an_opponent_who_is_left_out_must_still_not_have_entered():
    def works(version, white):
        return lessons.check(lessons.loads(BLOCKING.format(version, white)))

    shut_out, let_in = "6(2) 5(2)", "7(2) 4(2)"
    assert [works(1, shut_out).ok, works(2, shut_out).ok, works(2, let_in).ok] == [True] * 3
    assert "format = 2" in works(1, let_in).findings[0].message
    on_the_board = BLOCKING.format(1, let_in).replace('7(2)"', '7(2); black: 3"', 1)
    assert lessons.check(lessons.loads(on_the_board)).ok


def test_a_position_out_of_reach_is_reported_as_that():
    (finding,) = lessons.check(lesson(goal={"reach": "white: 6", "safe": False})).findings
    assert "'reach' must list every checker" in finding.message


@pytest.mark.parametrize(
    ("keys", "slip", "ours"),
    [
        ({"goal": {"hit": 9}}, lambda a: a.game.play("13/10 10/6"), "was not hit."),
        ({"kind": "find", "goal": {"hit": 9}}, lambda a: a.game.play("13/10 10/6"), "was not hit."),
        ({"answer": 9}, lambda a: a.point(13), "13-point"),
        ({"move": "13/8"}, lambda a: a.game.play("13/10"), "That move is allowed."),
    ],
)
def test_the_teachers_words_for_a_miss_stand_alone_unless_ours_are_asked_for(keys, slip, ours):
    def said(**more):
        slip(attempt := lesson(**keys, **more).start())
        return attempt.feedback.text

    assert ours in said()
    assert said(miss="Nochmal.") == "Nochmal."
    assert said(miss="Nochmal.", explain=True) == f"{said()} Nochmal."


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"goal": {"hit": 16}}, "the opponent's blots are on 9."),
        ({"position": "white: 4 3", "goal": {"bear_off": 2}}, "does not list are waiting"),
        ({"dice": ["4-3", "6-5"], "goal": {"enter": 4}}, "give it 'replies'"),
        ({"goal": {"hit": 9}, "mistakes": {"at": 3, "say": "No."}}, "said only where"),
        ({"answer": 9, "mistakes": {"when": {"hit": 9}, "say": "No."}}, "never said"),
    ],
)
def test_check_names_what_the_author_overlooked(keys, cause):
    (finding,) = lessons.check(lesson(**keys)).findings
    assert cause in finding.message


@pytest.mark.parametrize("typed", ["19, 20", "19 20", "19,white 20"])
def test_several_places_may_be_typed_as_one_text(typed):
    assert lesson(answer=typed).answer == lesson(answer=[19, 20]).answer


def test_check_takes_lists_and_an_empty_one_is_not_the_built_in_course():
    sound, broken = lesson(goal={"hit": 9}), lesson(id="other", goal={"hit": 2})
    report = lessons.check([sound, broken], sound, (each for each in [sound]))
    assert (report.checked, len(report.findings), report.ok) == (4, 1, False)
    assert lessons.check([]).checked == 0
    with pytest.raises(lessons.LessonError, match="not 7"):
        lessons.check([7])


def test_check_notes_two_exercises_that_would_share_progress():
    one = lesson(goal={"hit": 9})
    (note,) = lessons.check(one, one.replace(task="Something else.")).findings
    assert "counts for both" in note.message


def test_a_files_title_heads_its_course_and_its_worksheet():
    titled = lessons.loads('title = "Week <1>: IQ"\n' + BLOCKING.format(2, "6(2) 5(2)"))
    assert "<h1>Week &lt;1&gt;: IQ</h1>" in lessons.worksheet(titled)
    assert "<h1>Mine</h1>" in lessons.worksheet(titled, title="Mine")
    assert "Week <1>: IQ" in repr(Course(titled))
    course = [*titled, titled[0].replace(id="b", topic="quiz"), lesson(goal={"hit": 9})]
    sections = lesson_views.topics(course, lessons.Progress(), "american")
    assert [each["title"] for each in sections] == ["Week <1>: IQ", "Quiz", "Lessons"]
