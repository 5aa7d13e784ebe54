"""Moves that a lesson gives the opponent."""

import pytest

from acey_widgets.lessons import LessonError, Progress, search
from tests.lessons.support import findings, lesson, play, sample, solved, worksheet_words

# Making the 18-point closes Black's 7-point, and landing on 15 hits.
FORK = lesson(
    position="white: 22 21 off(13); black: 13 10 off(13)",
    dice=["4-3", "5-4"],
    replies="6-1: 13/7 10/9",
    goal={"all_dice": True},
)


def black_after(exercise, moves):
    attempt = exercise.start()
    if attempt.game.phase == "roll":
        attempt.game.roll()
    attempt.game.play(moves)
    return attempt.game.position.checkers("black")


def test_the_opponent_plays_as_written_though_it_could_hit():
    assert black_after(FORK, "22/19 21/17") == {9: 1, 7: 1, "off": 13}
    assert 6 in black_after(FORK.replace(replies="6-1"), "22/19 21/17")


def test_illegal_moves_give_way_to_the_next_play_or_else_to_the_computers_and_nobody_is_stuck():
    assert black_after(FORK, "22/18 21/18") == black_after(
        FORK.replace(replies="6-1"), "22/18 21/18"
    )
    either = FORK.replace(replies="6-1: 13/7 10/9 or 10/3 or bar/18")
    assert black_after(either, "22/18 21/18") == {13: 1, 3: 1, "off": 13}
    assert findings(either.replace(goal={"on": 9})) == []


def test_the_board_and_the_search_agree_on_every_line():
    for line in search.lines(FORK.flow):
        attempt = FORK.start()
        play(attempt, line.commands)
        assert attempt.game.state == line.outcome.state


def test_undo_takes_the_reply_back_too_and_it_is_made_again():
    attempt = FORK.start()
    attempt.game.play("22/19 21/17")
    replied = attempt.game.state
    attempt.game.undo()
    assert attempt.game.position.count("black", 13) == 1
    attempt.game.play("21/17")
    assert attempt.game.state == replied


def test_a_script_may_name_a_double_and_goes_on_after_played():
    replies = ["6-1: 13/7 10/9", "1-2: 9/7 7/6; double 1; 7/6 6/5(2) 5/4"]
    exercise = FORK.replace(dice=["4-3", "5-4"], replies=replies, played="22/19 21/17")
    assert black_after(exercise, "19/14 17/13") == {5: 1, 4: 1, "off": 13}


def test_the_checker_names_a_play_that_makes_the_script_illegal():
    (note,) = findings(FORK.replace(goal={"on": 9}))
    assert "note: lesson 'test': replies: some plays make the moves of reply 1 illegal" in note
    assert "plays 22/18/15*. The opponent cannot play '13/7 10/9', and is told" in note


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"solution": ["22/18 21/18", "roll", "18/9"]}, "the solution makes"),
        ({"goal": {"unhit": True, "on": [18, 9]}, "replies": "6-1: 13/7* 10/9"}, "no blot"),
        ({"replies": "6-1: 13/7"}, "part of the roll unplayed"),
        ({"replies": "6-1: 13/7 10/9; 9/8"}, "over by then"),
        ({"replies": "6-1: 14/8 10/9"}, "cannot play '14/8 10/9'"),
        ({"replies": ["6-1", "6-5", "6-1: 13/6"]}, "always over before that roll"),
    ],
)
def test_a_script_that_cannot_be_played_is_an_error(keys, cause):
    (error,) = [each for each in findings(FORK.replace(**keys)) if each.startswith("error")]
    assert cause in error


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"replies": "6-1: 12/18 15/16"}, "Write 12/18 as 13/7"),
        ({"replies": "6-1: run"}, "Cannot read 'run'"),
        ({"replies": "7-1: 13/6"}, "from 1 to 6"),
        ({"played": "22/18 21/18"}, "played: The opponent cannot play"),
    ],
)
def test_a_bad_script_is_refused_when_it_is_read(keys, cause):
    with pytest.raises(LessonError, match=cause):
        FORK.replace(**keys)


@pytest.mark.parametrize("replies", ["6-1, 5-2", "6 1 , 5 2", ["61", [5, 2]]])
def test_plain_rolls_read_as_they_always_did(replies):
    assert FORK.replace(replies=replies).flow.replies == ((6, 1), (5, 2))


def test_it_is_solved_printed_and_told_apart_in_progress():
    trap = sample("trap")
    assert solved(trap).game.position.count("black", "bar") == 1
    assert "With 3-1, Black plays 13/9, in its own numbering." in worksheet_words([trap])
    assert trap.replace(replies="3-1: 13/10 4/3") not in Progress.of([trap])
