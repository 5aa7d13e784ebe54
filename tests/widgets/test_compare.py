import re
from dataclasses import replace

import ipywidgets
import pytest

from acey_widgets import AMERICAN, EUROPEAN, Compare, Position
from acey_widgets.engine.terms import POINTS
from tests.widgets.support import do


def verdicts(compare):
    return [board.snapshot["panels"]["compare"] for board in compare.boards]


def test_both_boards_name_the_rule_as_the_fourth_move_is_made():
    compare = Compare("white: 13(5)", dice="3-3")
    american, european = compare.boards
    do(european, "game.play", text="13/10(3)")
    assert american.position == european.position
    assert not any(each["parted"] for each in verdicts(compare))
    do(european, "game.play", text="13/10")
    assert compare.parted_by == ("doubles_complement",)
    assert {each["heading"] for each in verdicts(compare)} == {"Here they part: the complement."}
    assert (american.snapshot["phase"], european.dice_left) == ("confirm", (4, 4, 4, 4))
    do(american, "game.undo")
    assert (compare.parted_by, european.dice_left) == ((), (3,))


def test_where_they_part_both_boards_have_one_numbering_until_the_next_roll():
    compare = Compare("white: 13(5)", dice="3-3")
    american, european = compare.boards
    american.game.play("13/10(4)")
    assert [each.snapshot["turn"] for each in compare.boards] == ["black", "white"]
    assert american.snapshot["side"] == european.snapshot["side"] == "white"
    numbers = re.findall(r'font-size="20"[^>]*>([0-9]+)<', compare._picture(""))
    assert numbers == [str(point) for point in POINTS] * 2
    do(american, "game.roll")
    assert american.snapshot["side"] == "black"


def test_done_and_the_next_roll_are_shared_while_the_games_agree():
    first, second = Compare(dice="6-5", seed=4).boards
    do(first, "game.play", text="in/14")
    assert second.snapshot["phase"] == "confirm"
    do(second, "game.confirm")
    do(first, "game.roll")
    assert first.snapshot["dice"] == second.snapshot["dice"]
    assert second.turn == "black"


def test_moves_from_python_need_no_confirming_on_either_board():
    first, second = Compare(dice="6-5").boards
    first.game.play("in/14")
    assert first.snapshot["phase"] == second.snapshot["phase"] == "roll"


def test_the_roll_links_to_a_dropdown():
    compare, choice = Compare(dice="6-5"), ipywidgets.Dropdown(options=["1-2", "4-4"])
    ipywidgets.dlink((choice, "value"), (compare, "dice"))
    choice.value = "4-4"
    assert [board.dice_left for board in compare.boards] == [(4, 4, 4, 4)] * 2


def test_a_position_set_up_on_one_board_starts_both_and_each_keeps_its_rules():
    compare = Compare()
    board = compare.boards[1]
    do(board, "editor.open")
    do(board, "editor.set", position="black: 2(3) off(12)", side="black", dice="6-5")
    do(board, "editor.play")
    assert compare.position == Position(black={2: 3, "off": 12})
    assert (compare.side, compare.dice, compare.parted_by) == ("black", (6, 5), ("exact_bear_off",))
    assert [each.game.rules for each in compare.boards] == [AMERICAN, EUROPEAN]


def test_start_again_puts_both_back():
    compare = Compare("white: 13(5)", dice="3-3")
    compare.boards[0].game.play("13/10(4)")
    do(compare.boards[1], "compare.restart")
    assert [board.game.action_count for board in compare.boards] == [1, 1]
    assert compare.parted_by == ()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"rules": "european"}, "two sets of rules"),
        ({"dice": "7-1"}, "1 to 6"),
        ({"side": "red"}, "red"),
        ({"position": "white: off(15)"}, "already won"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_arguments_are_explained(arguments, words):
    with pytest.raises(ValueError, match=words):
        Compare(**arguments)


def test_a_stored_notebook_gets_stable_text_and_a_picture():
    bundle = Compare(dice="6-5")._repr_mimebundle_()
    assert bundle["text/plain"] == "<Compare: American and European. Run this cell to play.>"
    assert bundle["image/svg+xml"] == Compare(dice="6-5")._repr_mimebundle_()["image/svg+xml"]


def test_a_resignation_is_made_on_both_boards_and_parts_them_only_over_its_score():
    by_checker = replace(AMERICAN, scoring="per_checker", doubles_reroll=True)
    plain, scored = Compare(dice="6-5"), Compare(dice="6-5", rules=("american", by_checker))
    for compare in (plain, scored):
        compare.boards[0].game.resign("white")
        assert [board.winner for board in compare.boards] == ["black", "black"]
    assert (plain.parted_by, scored.parted_by) == ((), ("scoring",))
    scored.boards[1].game.undo()
    assert [board.dice_left for board in scored.boards] == [(6, 5), (6, 5)]
