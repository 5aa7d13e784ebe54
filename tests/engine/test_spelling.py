"""Moves as other programs and forums print them."""

import pytest

from acey_widgets import Game, lessons
from acey_widgets.engine.errors import Reason
from acey_widgets.lessons.kinds.illegal_move import MOVE
from tests.engine.support import position, refusal, rolled
from tests.session.support import Client

PRINTED = [
    # typed, dice, White before, Black before, White after, Black after
    ("25/20", "5-3", "", "", "20", ""),
    ("25/20", "5-3", "bar", "", "20", ""),
    ("25/20 25/22", "5-3", "bar", "", "22 20", ""),
    ("25/20 25/22", "5-3", "bar(3)", "", "bar 22 20", ""),
    ("25/20 bar/22", "5-3", "bar", "", "22 20", ""),
    ("25/20(4)", "5-5", "bar(2)", "", "20(4)", ""),
    ("25/20*/17", "5-3", "bar", "5", "17", "bar"),
    ("13/10 25/20", "5-3", "bar 13", "", "20 10", ""),
    ("b/20 B-22", "5-3", "bar(2)", "", "22 20", ""),
    ("6/o 3-O", "6-3", "6(14) 3", "", "6(13) off(2)", ""),
    ("6/o(2) 6/ox2", "6-6", "6(15)", "", "6(11) off(4)", ""),
    ("13/7x", "6-1", "13", "18", "7", "bar"),
    ("13x7 8-7", "6-1", "13 8", "18", "7(2)", "bar"),
    ("13/7x 8/7", "6-1", "13 8", "18", "7(2)", "bar"),
    ("13/7 x 2/1", "6-1", "13 2", "18", "7 1", "bar"),
    ("13/7x/6", "6-1", "13", "18", "6", "bar"),
    ("13/7x(2)", "6-6", "13(2)", "18", "7(2)", "bar"),
    ("13/7 x 2", "6-6", "13(2)", "18", "7(2)", "bar"),
    ("13/7*! 8/7?!", "6-1", "13 8", "18", "7(2)", "bar"),
    ("13/7x!!, 8/7 ?", "6-1", "13 8", "18", "7(2)", "bar"),
    ("13/7(2)?", "6-6", "13(2)", "", "7(2)", ""),
    *(
        (f"{roll} 8/5 6/5", "3-1", "8 6", "", "5(2)", "")
        for roll in ("31:", "13:", "31", "3-1", "1-3", "3-1:", "3/1:", "3,1", "3 1", "(3-1)")
    ),
    *((f"{roll}8/5 6/5", "3-1", "8 6", "", "5(2)", "") for roll in ("12) 31: ", "Rolled 3-1,")),
    ("6-1 13/7 8/7", "6-1", "13 8 6", "", "7(2) 6", ""),
    ("6-1 13-7 8-7", "6-1", "13 8 6", "", "7(2) 6", ""),
    ("6-3 13/7 13/10", "6-3", "13(2) 6", "", "10 7 6", ""),
    ("44: 25/21(4) 25/22(4)", "4-4", "bar", "", "22(4) 21(4)", ""),
    # What can be played as moves is moves.
    ("6-3 13/7", "6-3", "13 6", "", "7 3", ""),
    ("6-3 13/4", "6-3", "13 6", "", "6 4", ""),
    ("13 / 10 to 9", "3-1", "13", "", "9", ""),
    ("in/5", "5-5", "", "", "5", ""),
]


@pytest.mark.parametrize(("typed", "dice", "white", "black", "mine", "theirs"), PRINTED)
def test_a_printed_play_is_read_in_python_and_in_a_record(typed, dice, white, black, mine, theirs):
    game = rolled(dice, white, black, "european" if dice == "4-4" else "american")
    record = f"{game.dumps().rstrip()} {typed}"
    game.play(typed)
    assert game.position == Game.loads(record).position == position(mine, theirs)


def test_a_printed_play_is_read_in_the_boards_box():
    client = Client(game := rolled("5-3", "bar 13", "15"))
    client.do("game.play", text="53: 25/20 13/10x!")
    assert game.position == position("20 10", "bar")


def test_printed_moves_are_read_in_a_lesson_file():
    start = '[[lesson]]\nposition = "white: bar 13; black: 15 3(2)"\ndice = "5-3"\n'
    solved, tried = lessons.loads(
        f'format = 1\n{start}id = "a"\ngoal = {{ hit = 10 }}\narrows = "25/20"\n'
        'solution = ["53: 25/20 13/10x!"]\n'
        f'{start}id = "b"\nkind = "try"\ntask = "Try it."\nmove = "5-3 25/22?"\n'
    )
    attempt = solved.start()
    attempt.show()
    assert attempt.game.position == position("20 10", "bar 3(2)")
    assert solved.arrows == (("white", "bar", 20),)
    assert str(MOVE.of(tried)) == "bar/22"


def test_a_named_double_may_lead_its_moves():
    game = rolled("1-2")
    game.play("21: 25/24 25/23")
    game.name_double(4)
    game.play("4-4 25/21(4)")
    assert game.position == position("24 23 21(4)")


@pytest.mark.parametrize("roll", ["42:", "4-2", "(4-2)"])
def test_a_leading_roll_that_is_not_the_dice_is_named_as_the_fault(roll):
    error = refusal(rolled("3-1", "8 6"), "play", f"{roll} 8/5 6/5")
    assert error.message == "These moves begin with a roll of 4-2, but the dice show 3-1."


@pytest.mark.parametrize("typed", ["6-3 13-7", "6/3 13/7"])
def test_a_blocked_move_that_is_spelt_like_the_roll_is_not_dropped(typed):
    assert refusal(rolled("6-3", "13 6", "22(2)"), "play", typed).reason is Reason.CLOSED_POINT


def test_a_fault_after_a_leading_roll_is_blamed_on_its_own_move():
    assert "9-point" in refusal(rolled("6-1", "13 8 6"), "play", "6-1 13/7 9/8").message


def test_an_x_that_hits_nothing_is_refused_as_a_star_is():
    assert refusal(rolled("6-1", "13"), "play", "13/7x").reason is Reason.NOTHING_TO_HIT


@pytest.mark.parametrize(
    ("typed", "white", "black", "offer"),
    [
        ("in/5", "", "", "in/20"),
        ("in/5", "", "20(2)", "in/20"),
        ("in/20 in/3", "", "", "in/22"),
        ("b/3", "bar", "", "bar/22"),
        ("25/5", "bar", "", "bar/20"),
    ],
)
def test_entering_on_the_dies_own_number_is_offered_the_point(typed, white, black, offer):
    game = rolled("5-3", white, black)
    assert refusal(game, "play", typed).message.endswith(f"Did you mean {offer}?")
    game.play(offer)


def test_no_point_is_offered_for_a_die_that_was_not_rolled_or_a_checker_that_must_wait():
    assert refusal(rolled("5-3"), "play", "in/4").message.startswith("That is a move of 21")
    assert refusal(rolled("5-3", "bar"), "play", "in/5").reason is Reason.BAR_FIRST
