"""The coach's panels: hints, the tutor, the review and the grid of rolls."""

import pytest

from acey_widgets import Board, Game
from tests.widgets.support import do, refusal, rolled

# Black is about to win, unless White hits the runner on 18.
MUST_HIT = "white: 24 12 6(3) 5(2) 4(2) 3(2) 2(2) 1(2); black: 7 2(2) off(12)"
MISS = "12/6 6/3"


def hint_on(board):
    do(board, "coach.hint")
    return board.snapshot["panels"]["coach"]["hint"]


def best_play_on(board):
    board.notation = True
    return hint_on(board)["options"][0]["label"]


def test_a_hint_points_at_the_hit_and_changes_nothing():
    board = rolled(MUST_HIT, (6, 3))
    hint = hint_on(board)
    assert ["white", "24", "18"] in hint["options"][0]["arrows"]
    assert hint["caveat"] == "Win chances are estimates."
    assert board.game.action_count == 1


def test_a_hint_stays_while_it_is_followed_and_goes_with_its_position():
    board = rolled(MUST_HIT, (6, 3))
    hint = hint_on(board)
    do(board, "game.play", text="24/18")
    assert board.snapshot["panels"]["coach"]["hint"] == hint
    assert hint_on(board) != hint
    do(board, "game.undo")
    assert board.snapshot["panels"]["coach"]["hint"] is None
    hint_on(board)
    do(board, "game.play", text="4/1")
    assert board.snapshot["panels"]["coach"]["hint"] is None


def test_there_is_no_hint_before_the_roll_or_after_the_last_move():
    assert "Roll first" in refusal(Board(Game(turn="white")), "coach.hint")
    board = rolled(MUST_HIT, (6, 3))
    do(board, "game.play", text=MISS)
    assert "Press Done" in refusal(board, "coach.hint")


def test_the_tutor_stops_a_clear_mistake_until_it_is_answered():
    board = rolled(MUST_HIT, (6, 3), tutor=True)
    do(board, "game.play", text=MISS)
    for _ in range(2):
        assert "tutor" in refusal(board, "game.confirm")
    assert board.snapshot["panels"]["coach"]["stopped"]
    do(board, "coach.think_again")
    assert board.dice_left == (6, 3)
    do(board, "game.play", text=MISS)
    refusal(board, "game.confirm")
    do(board, "coach.play_on")
    assert (board.snapshot["phase"], board.snapshot["side"]) == ("roll", "black")


def test_the_tutor_lets_the_best_play_pass_and_is_silent_when_off():
    board = rolled(MUST_HIT, (6, 3), tutor=True)
    do(board, "game.play", text=best_play_on(board))
    do(board, "game.confirm")
    board = rolled(MUST_HIT, (6, 3))
    do(board, "game.play", text=MISS)
    do(board, "game.confirm")
    assert "has not stopped" in refusal(board, "coach.play_on")


def test_the_tutor_speaks_before_an_extra_roll_too():
    board = rolled(MUST_HIT.replace("24 12", "24 22"), (1, 2), tutor=True)
    do(board, "game.play", text="6/5 6/4")
    do(board, "game.name", number=4)
    do(board, "game.play", text="24/20/16/12/8")
    assert "tutor" in refusal(board, "game.roll")
    do(board, "coach.play_on")
    do(board, "game.roll")


@pytest.fixture
def lost():
    board = rolled(MUST_HIT, (6, 3), black="expert")
    board.game.play(MISS)
    board.game.roll(6, 6)
    board.game.play("7/1 2/off(2) 1/off")
    return board


def test_the_worst_move_becomes_an_exercise_and_the_game_comes_back_whole(lost):
    game, record = lost.game, lost.game.dumps()
    do(lost, "review.show")
    assert lost.status == "Review, 1 of 1: White to play 6-3."
    do(lost, "review.retry")
    assert "in this exercise" in refusal(lost, "game.undo")
    do(lost, "game.play", text=MISS)
    assert lost.snapshot["panels"]["reviewing"]["tone"] == "miss"
    assert "one choice" in refusal(lost, "game.confirm")
    do(lost, "review.again")
    do(lost, "game.play", text=best_play_on(lost))
    assert lost.snapshot["panels"]["reviewing"]["tone"] == "right"
    assert not lost.snapshot["bot"]
    do(lost, "mode.leave")
    do(lost, "mode.leave")
    assert (lost.game, game.dumps()) == (game, record)


def test_a_review_is_forgotten_with_its_game(lost):
    do(lost, "review.show")
    lost.game = Game()
    assert "reviewing" not in lost.snapshot["panels"]
    assert refusal(lost, "review.retry")


def test_the_grid_answers_for_the_side_that_rolls_next_and_survives_an_outdated_question():
    board = Board(Game(position="white: 24 1(14); black: 7 off(14)", turn="white"))
    grid = do(board, "odds.grid", question="white-hit-3")
    assert grid["question"] == "white-hit-18"
    assert ["white-hit-18", "White hits on its 18 (Black's 7)"] in grid["questions"]
    assert grid["blots"] == [["white", "18"]]
    assert sum(roll["works"] for roll in grid["rolls"]) == 19
    for question, _ in grid["questions"]:
        assert do(board, "odds.grid", question=question)["question"] == question


def test_after_a_poor_first_move_the_hint_offers_only_the_way_back():
    board = rolled(MUST_HIT, (6, 3), tutor=True)
    do(board, "game.play", text="12/6")
    hint = hint_on(board)
    assert (hint["undo"], hint["options"], hint["reasons"][0]) == (True, [], "Undoing is better.")
    do(board, "coach.think_again")
    assert board.dice_left == (6, 3)
    do(board, "game.play", text=best_play_on(board))
    do(board, "game.confirm")


def test_the_advice_to_undo_goes_when_play_goes_on():
    board = rolled(MUST_HIT, (6, 3))
    do(board, "game.play", text="12/6")
    hint_on(board)
    do(board, "game.play", text="6/3")
    assert board.snapshot["panels"]["coach"]["hint"] is None
    assert "has not stopped" in refusal(board, "coach.think_again")


def test_a_hint_in_a_retry_never_undoes_what_came_before_the_exercise():
    board = rolled("white: 6(3) 5(2) 2 1 off(8); black: 6(2) off(13)", (1, 2))
    for step in ("6/5 6/4", 1, "6/5/4/3/2"):
        board.game.name_double(step) if step == 1 else board.game.play(step)
    do(board, "review.show")
    for number in range(3):
        if "name a double" not in board.status:
            do(board, "review.go", number=number)
    do(board, "review.retry")
    assert not hint_on(board)["undo"]
    do(board, "game.name", number=int(hint_on(board)["options"][0]["label"][0]))
    assert board.snapshot["panels"]["reviewing"]["tone"] == "right"
