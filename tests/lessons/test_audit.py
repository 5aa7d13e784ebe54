"""Going through every line of an exercise."""

from acey_widgets.lessons.audit import chain_ends, judged_lines
from acey_widgets.lessons.format.commands import write_commands
from tests.lessons.support import lesson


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
