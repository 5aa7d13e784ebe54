from acey_widgets import Board, Game, Rules, coach
from tests.widgets.support import do, refusal


def two_turns():
    game = Game(turn="white", dice=["6-5", "4-4"], seed=1)
    game.roll()
    game.play("in/19 in/20")
    game.roll()
    return game


def test_the_audit_counts_each_sides_dice_beside_what_is_expected():
    audit = do(Board(two_turns()), "tools.audit")
    rows = {label: counts for label, *counts in audit["rows"]}
    assert audit["columns"] == ["Count", "White", "Black", "Both", "Expected"]
    assert (rows["6s"], rows["4s"]) == ([1, 0, 1, "0.7"], [0, 2, 2, "0.7"])
    assert rows["Doubles"] == [0, 1, 1, "0.3"]
    assert "Too few" in audit["summary"]


def test_fresh_rolls_do_not_use_up_the_games_dice():
    board = Board(Game(seed=5))
    audit = do(board, "tools.audit", fresh=True)
    assert sum(seen for _, seen, _ in audit["rows"][:6]) == 7200
    assert board.game.roll() == Game(seed=5).roll()


def test_with_real_dice_the_computer_waits_to_be_rolled_for():
    board = Board(Game(turn="black", seed=1), black="novice", hand_dice=True)
    do(board, "game.bot")
    assert (board.game.action_count, board.snapshot["bot"]) == (0, False)
    assert board.status == "Roll the dice for Novice (Black)."
    do(board, "game.roll", dice="6-4")
    do(board, "game.undo")
    do(board, "game.roll", dice="6-5")
    assert "not you" in refusal(board, "game.play", text="in/19")
    do(board, "game.bot")
    assert (board.turn, board.position.pips("black")) == ("white", 375 - 11)
    assert "cannot be taken back" in refusal(board, "game.undo")


def test_the_computer_rolls_for_itself_again_when_real_dice_are_put_away():
    board = Board(Game(turn="black", seed=1), black="novice", hand_dice=True)
    board.hand_dice = False
    assert board.snapshot["bot"]
    do(board, "game.bot")
    assert board.game.action_count == 1


def test_the_tutor_does_not_judge_the_computer_when_one_rolls_for_it():
    position = "white: 4 3(2) off(12); black: 24 8(2) 6(2) 5(2) 4(2) 3(2) 2(2) 1(2)"
    game = Game(Rules(doubles_reroll=True), position=position, turn="black")
    game.roll(3, 3)
    game.play("8/5(2) 6/3(2)")
    assert coach.judge(game).is_mistake
    do(Board(game, black="novice", hand_dice=True, tutor=True), "game.roll", dice="6-5")
