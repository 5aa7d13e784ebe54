"""What the browser sends is not trusted, and what fails is shown."""

import pytest

from acey_widgets import Board, Game
from acey_widgets.session.protocol.options import Options
from tests.widgets.support import deliver, do, refusal, rolled, send

START = "white: 13 1(14); black: 15"


def test_a_stale_intent_changes_nothing():
    board = rolled(START, (3, 1))
    old = board.snapshot["revision"] - 1
    assert send(board, "game.move", source="13", dice=[3], revision=old)["stale"]
    assert board.game.action_count == 1


def test_a_repeated_intent_is_answered_again_and_played_once():
    board = rolled("white: 13(15)", (2, 2))
    message = {"id": "a", "revision": board.snapshot["revision"], "intent": "game.play"}
    replies = [deliver(board, message | {"text": "13/11"}) for _ in range(2)]
    assert replies[0] == replies[1]
    assert board.game.position.count("white", 11) == 1


def test_a_move_whose_second_die_fails_is_not_half_played():
    board = rolled(START, (3, 1))
    assert "no 6 to play" in refusal(board, "game.move", source="13", dice=[3, 6])


def test_a_move_cannot_run_on_into_the_other_sides_turn():
    board = rolled(START, (3, 1))
    assert "must roll" in refusal(board, "game.move", source="13", dice=[3, 1, 1])


def test_dice_cannot_be_chosen_unless_the_board_takes_them_by_hand():
    board = Board(Game(turn="white"))
    assert "its own dice" in refusal(board, "game.roll", dice="6-6")
    board.hand_dice = True
    do(board, "game.roll", dice="6-6")
    assert board.dice_left == (6, 6, 6, 6)


@pytest.mark.parametrize("content", [None, 3, "roll", [], {}, {"id": 3}, {"id": "x" * 99}])
def test_a_message_with_no_id_is_ignored(content):
    board = Board()
    assert deliver(board, content) is None
    assert board.game.action_count == 0


def test_the_browser_sets_options_and_nothing_else():
    board = Board()
    snapshot = board.snapshot
    board.set_state({"flipped": True, "snapshot": {}, "_esm": "", "caption": "x"})
    assert (board.flipped, board.snapshot, board.caption) == (True, snapshot, "")
    assert board._esm


def test_a_bad_option_from_the_browser_is_reported_and_kept_out():
    board, sent = Board(), []
    board.send = sent.append
    board.set_state({"speed": "fast"})
    assert board.speed == 1
    assert "speed" in sent[0]["failure"]


@pytest.mark.parametrize("error", [ValueError("oops"), KeyError("oops")])
@pytest.mark.parametrize("listen", ["trait", "game"])
def test_a_users_failing_callback_is_shown_and_the_move_stands(listen, error):
    board, heard = rolled(START, (3, 1)), []

    def fail(_):
        raise error

    if listen == "trait":
        board.observe(fail, "position")
    else:
        board.game.subscribe(fail)
    board.observe(heard.append, "dice_left")
    reply = send(board, "game.move", source="13", dice=[3])
    assert reply["ok"]
    assert "oops" in reply["failure"]
    assert board.snapshot["position"]["white"]["10"] == 1
    assert len(heard) == 1


def resent_snapshots(board):
    sent = []
    board.send_state = sent.append
    return sent


@pytest.mark.parametrize("intent", ["game.undo", "mode.check"])
def test_a_view_that_has_missed_a_snapshot_is_sent_it_again(intent):
    board = rolled(START, (3, 1))
    sent, revision = resent_snapshots(board), board.snapshot["revision"]
    send(board, "mode.check")
    assert sent == []
    send(board, intent, revision=revision - 1)
    assert (sent, board.snapshot["revision"]) == (["snapshot"], revision)


def test_a_repeated_intent_brings_the_snapshot_that_answered_it():
    board = rolled(START, (3, 1))
    message = {"id": "a", "revision": board.snapshot["revision"], "intent": "game.play"}
    deliver(board, message | {"text": "13/12"})
    sent = resent_snapshots(board)
    deliver(board, message | {"text": "13/12"})
    assert sent == ["snapshot"]


def test_each_option_of_the_protocol_is_a_trait_with_its_default():
    board = Board()
    assert {name: getattr(board, name) for name in board.trait_names(option=True)} == vars(
        Options()
    )


def test_options_that_arrive_together_are_all_kept():
    board = Board()
    board.set_state({"paused": True, "tutor": True, "flipped": True})
    board.caption = "Another snapshot"
    assert (board.paused, board.tutor, board.flipped) == (True, True, True)
