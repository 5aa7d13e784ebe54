"""Several viewers at one table."""

import json

import pytest

from acey_widgets import Board, Game, Side
from tests.session.support import Client
from tests.widgets.support import do, refusal


@pytest.fixture
def game():
    return Game(turn="white", dice=["6-5", "4-3"], seed=987654321)


def test_two_boards_on_one_game_share_the_pending_done(game):
    first, second = Board(game), Board(game)
    do(first, "game.roll")
    do(first, "game.play", text="in/14")
    assert second.snapshot["phase"] == "confirm"
    assert "Press Done" in refusal(second, "game.roll")
    do(first, "game.undo")
    do(second, "game.play", text=str(game.legal_plays()[0]))
    do(second, "game.confirm")
    assert first.snapshot["phase"] == second.snapshot["phase"] == "roll"


def test_two_boards_on_one_game_share_the_seats(game):
    first, second = Board(game, black="expert"), Board(game)
    assert second.black == "expert"
    Board(game, black="human")
    assert first.black == second.black == "human"


def test_a_board_that_is_given_another_game_leaves_the_table_and_takes_its_seats_along(game):
    first, second = Board(game, black="expert"), Board(game)
    second.game = Game()
    second.white = "novice"
    assert (first.game, first.white, second.black) == (game, "human", "expert")


def test_the_game_keeps_its_seats_when_the_last_board_has_gone(game):
    Board(game, black="expert").close()
    assert Board(game).black == "expert"


def test_a_failing_observer_on_one_board_does_not_hold_up_the_other(game):
    first, second = Board(game), Board(game)
    first.observe(lambda change: 1 / 0, "dice_left")
    with pytest.raises(ZeroDivisionError):
        game.roll()
    assert second.dice_left == (6, 5)


def test_a_viewer_plays_only_their_own_seat(game):
    white, black, watcher = (Client(game, sides) for sides in ([Side.WHITE], [Side.BLACK], []))
    for intent, fields in [("roll", {}), ("play", {"text": "in/14"}), ("confirm", {})]:
        for other in (black, watcher):
            assert other.refusal(f"game.{intent}", **fields)
            assert other.refusal("game.undo")
            assert other.refusal("coach.hint")
            assert (other.snapshot["offers"], other.snapshot["status"]) == (
                None,
                "White is playing.",
            )
        white.do(f"game.{intent}", **fields)
    assert "Black is to play, not you" in white.refusal("game.roll")
    black.do("game.roll")


def test_the_dice_to_come_reach_nobody_who_shares_a_game_until_it_is_over():
    game = Game(position="white: 1 off(14)", turn="white", seed=987654321)
    clients = [Client(game, sides) for sides in ([Side.WHITE], [Side.BLACK], [])]
    clients[0].do("game.roll")
    for client in clients:
        assert "987654321" not in json.dumps(client.snapshot)
        assert "once the game is over" in client.refusal("record.text")
        assert client.refusal("replay.open")
    clients[0].do("game.play", text="1/off")
    assert all("Seed: 987654321" in client.do("record.text")["lines"] for client in clients)
