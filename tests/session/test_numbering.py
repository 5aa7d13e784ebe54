"""The log, the speech and the strip agree with the board on show."""

import pytest

from acey_widgets import Game, Side
from acey_widgets.session.table import Seat
from tests.session.support import Client


def black_to_play(position, *dice, rules="american"):
    return Game(rules, position=position, turn="black", dice=dice, seed=1)


def against_the_computer(game):
    client = Client(game)
    client.viewer.seat({Side.BLACK: Seat.of("novice")})
    return client


@pytest.mark.parametrize("seated", [against_the_computer, lambda game: Client(game, [Side.WHITE])])
def test_the_numbers_stay_those_of_a_viewer_who_plays_one_side(seated):
    game = black_to_play("white: 6(2); black: 8 off(14)", "3-1")
    client = seated(game)
    with game.atomic():
        game.roll()
        game.play("8/5 5/4")
    snapshot = client.snapshot
    assert [(each["side"], each["turn"]) for each in snapshot["frames"]] == [("white", "black")] * 2
    assert "moves from 17 to 20." in snapshot["say"]
    assert snapshot["last"] == [["black", "8", "4"]]
    side, own, _, (notation, words) = snapshot["log"]["entries"][1]
    assert (side, own, notation) == ("black", "8/5", "17/20")
    assert words.endswith("moves from 17 to 20.")


def test_between_two_people_each_move_is_spoken_in_the_numbers_then_on_the_board():
    client = Client(black_to_play(None, "6-5"))
    client.do("game.roll")
    client.do("game.play", text="in/19 in/20")
    assert (client.snapshot["side"], "the 20-point" in client.snapshot["say"]) == ("black", True)
    client.do("game.confirm")
    assert (client.snapshot["side"], client.snapshot["log"]["entries"][-1][3][0]) == (
        "white",
        "in/5",
    )


@pytest.mark.parametrize(
    ("position", "rules", "words"),
    [
        ("white: 6(2) 5(2); black: bar", "american", "White holds the 5-point and 6-point."),
        ("black: 1 off(14)", "european", "Black has no checker on the 19-point or 20-point"),
    ],
)
def test_the_computer_s_lost_dice_are_explained_in_the_viewer_s_numbers(position, rules, words):
    client = against_the_computer(black_to_play(position, "6-5", rules=rules))
    client.do("game.bot")
    assert words in client.snapshot["lost"]["text"]
    assert words in client.snapshot["say"]
    assert words in client.snapshot["log"]["entries"][0][3][1]


def test_the_strip_keeps_a_turn_s_earlier_rolls_until_the_next_turn_s_roll():
    game = black_to_play(None, "1-2", "5-5", "6-1", "4-3", rules="european")
    client = Client(game)

    def strip():
        return [(stage["label"], stage["status"]) for stage in client.snapshot["chain"]]

    while game.turn == "black":
        if game.phase == "move":
            game.play(game.legal_plays()[0])
        else:
            game.roll() if game.phase == "roll" else game.name_double(4)
    whole = [("1-2 4-4 3-3 5-5 2-2", "earlier"), ("6-1", "done")]
    assert strip() == whole
    client.do("replay.open")
    client.do("replay.seek", step=-1)
    assert strip() == whole
    game.roll()
    assert strip() == [("4-3", "current")]
