import pytest

from acey_widgets import EUROPEAN, Board, Position, lessons
from tests.widgets.support import do, refusal


@pytest.fixture
def board():
    board = Board()
    do(board, "editor.open")
    return board


def draft(board):
    return board.snapshot["panels"]["editor"]


def test_checkers_go_anywhere_and_the_game_waits_until_play_from_here(board):
    game = board.game
    do(board, "editor.move", side="white", source="waiting", target="6")
    do(board, "editor.move", side="white", source="6", target="13")
    do(board, "editor.move", side="black", source="waiting", target="20")
    assert board.snapshot["say"] == "Black has 14 waiting. Black has 1 on the 5-point."
    do(board, "editor.finish", side="white")
    do(board, "editor.set", side="black", dice="65", variant="european")
    assert board.game is game
    assert "Play from here" in refusal(board, "game.roll")
    do(board, "editor.play")
    assert board.position == Position({13: 1, "off": 14}, {20: 1})
    assert (board.game.rules, board.turn, board.dice_left) == (EUROPEAN, "black", (6, 5))
    assert "editor" not in board.snapshot["panels"]


def test_a_checker_is_carried_whoever_owns_it(board):
    do(board, "editor.set", position="black: 18(2)")
    do(board, "editor.move", side="white", source="7", target="5")
    do(board, "editor.move", side="white", source="7", target="bar")
    assert Position.parse(draft(board)["position"]) == Position(black={20: 1, "bar": 1})


def test_cancelling_leaves_the_game_as_it_was(board):
    do(board, "editor.set", position="white: 6(5)")
    do(board, "mode.leave")
    assert board.snapshot["position"]["white"] == {"waiting": 15}


@pytest.mark.parametrize(
    ("intent", "fields", "words"),
    [
        ("move", {"side": "black", "source": "waiting", "target": "19"}, "on one point"),
        ("move", {"side": "white", "source": "waiting", "target": "5"}, "All 15 of White's"),
        ("move", {"side": "white", "source": "5", "target": "4"}, "no checker there"),
        ("set", {"position": "white: 6(16)"}, "only 15"),
        ("set", {"position": "white: 1", "dice": "7-1"}, "from 1 to 6"),
    ],
)
def test_an_impossible_change_is_explained_and_the_draft_is_kept(board, intent, fields, words):
    do(board, "editor.set", position="white: 6(15)")
    before = draft(board)
    assert words in refusal(board, f"editor.{intent}", **fields)
    assert draft(board) == before


def test_a_position_that_is_already_won_may_be_drawn_but_not_played(board):
    do(board, "editor.finish", side="black")
    assert "Black has every checker off" in draft(board)["problem"]
    assert refusal(board, "editor.play") == refusal(board, "editor.lesson")


def test_the_copied_lesson_loads_with_the_position(board):
    do(board, "editor.set", position="white: 13(2); black: 18", dice="6-5")
    [lesson] = lessons.loads(do(board, "editor.lesson"))
    assert lesson.flow.state.position == Position.parse(draft(board)["position"])
    assert lesson.flow.state.dice_left == (6, 5)


@pytest.mark.parametrize(
    ("position", "dice"),
    [("white: 13(2)", "6-5"), ("white: 13(2)", "3-3"), ("white: bar; black: 6(2) 5(2)", "6-5")],
)
def test_the_editor_opens_again_with_the_dice_that_it_set(board, position, dice):
    do(board, "editor.set", position=position, dice=dice)
    before = draft(board)
    do(board, "editor.play")
    do(board, "editor.open")
    assert draft(board) == before
