"""Going through every line of an exercise."""

from acey_widgets import lessons
from acey_widgets.lessons.audit import chain_ends, judged_lines
from acey_widgets.lessons.format.commands import write_commands
from tests.lessons.support import findings, lesson


def test_each_line_comes_with_the_verdict_and_the_words_of_an_attempt():
    exercise = lesson(position="white: 13 off(14); black: 16", goal={"hit": 9}, success="Yes.")
    told = {
        (*write_commands(line.commands), line.accepted, line.feedback)
        for line in judged_lines(exercise)
    }
    assert told == {
        ("13/9*/6", True, "Yes."),
        ("13/10/6", False, "The blot on your 9-point was not hit."),
    }


def test_two_ways_to_one_end_are_told_apart_only_by_their_moves():
    exercise = lesson(position="white: 13 off(14)", goal={"on": 6})
    assert len(list(judged_lines(exercise))) == 1
    assert len(list(judged_lines(exercise, by_moves=True))) == 2


def test_a_line_that_is_judged_early_goes_on_to_the_end_of_the_complement():
    exercise = lesson(
        position="white: 24 off(14)", dice="3-3", variant="european", until="stage", goal={"on": 12}
    )
    (line,) = judged_lines(exercise)
    (end,) = chain_ends(exercise, line)
    assert (line.outcome.count(12), end.outcome.count("off")) == (1, 15)


def test_the_checker_notes_a_mistake_that_no_play_is_told():
    whens = [{"on": 10}, {"hit": True}, {"on": [10, 21]}, {"on": 6}]
    exercise = lesson(goal={"hit": 9}, mistakes=[{"when": each, "say": "No."} for each in whens])
    assert [note.split(": ")[2] for note in findings(exercise)] == [
        "mistake 2 is never said",
        "mistake 3 is never said",
    ]


def test_the_checker_notes_a_miss_that_the_complement_would_have_put_right():
    exercise = lesson(position="white: 13(3); black: 18", dice="3-3", goal={"hit": 7})
    late = exercise.replace(variant="european", position="white: 21(2); black: 16")
    late = late.replace(goal={"hit": 9}, until="stage")
    (note,) = findings(late)
    assert "/9*" in note
    assert "judged a miss before the roll is over" in note
    assert findings(late.replace(until="dice")) == findings(exercise.replace(until="stage")) == []


def test_plays_are_listed_only_when_asked_for_and_a_long_list_is_cut_short():
    exercise = lesson(dice="2-2", goal={"hit": 9})
    assert findings(exercise) == []
    report = lessons.check(exercise, plays=True)
    assert report.ok
    assert str(report).index("Right:") < str(report).index("A miss:")
    assert "more plays" in str(report)
    assert "not listed: the search gave up" in str(lessons.check(exercise, limit=30, plays=True))
