"""Each kind of refusal has its reason, its own sentence, and changes nothing."""

import pickle
from dataclasses import replace

import pytest

from acey_widgets import AMERICAN, Game, IllegalMove, Reason
from tests.engine.support import position, refusal, rolled


def to_name():
    game = rolled("1-2")
    game.play("in/24 in/23")
    return game


def finished():
    return Game(position=position("off(15)"))


ENTER_FIRST = replace(AMERICAN, enter_all_first=True)
CROSS_LATER = replace(AMERICAN, cross_after_entering=True)

# The reason, then the game, what is tried, and words that the sentence must hold.
CASES = [
    ("game_over", finished(), ("roll",), "The game is over: White has won"),
    ("roll_first", Game(), ("move", "waiting", 3), "one die each decides who starts"),
    ("roll_first", Game(turn="black"), ("play", "in/20"), "Black must roll"),
    ("move_first", rolled("6-3"), ("roll",), "Play your 6 and 3 first"),
    ("name_double_first", to_name(), ("move", 24, 3), "name it first"),
    ("no_double_to_name", rolled("1-2"), ("name_double", 4), "1-2 has been played in full"),
    ("nothing_to_undo", Game(), ("undo",), "nothing to undo"),
    ("no_checker", rolled("6-3"), ("move", 13, 6), "no checker on your 13-point"),
    ("no_checker", rolled("6-3"), ("play", "bar/19"), "no checker on the bar"),
    ("opponents_checker", rolled("6-3", black="12"), ("move", 13, 6), "That checker is Black's"),
    ("already_off", rolled("6-3", "off"), ("move", "off", 6), "never comes back"),
    ("bar_first", rolled("6-3", "bar 13"), ("move", 13, 6), "one checker on the bar"),
    ("bar_first", rolled("6-3", "bar(2)"), ("play", "in/19"), "two checkers on the bar"),
    ("enter_first", rolled("6-3", "13", rules=ENTER_FIRST), ("move", 13, 6), "fourteen checkers"),
    (
        "cross_after_entering",
        rolled("6-3", "20", rules=CROSS_LATER),
        ("play", "20/11"),
        "fourteen checkers waiting, and by this house rule none may move to your points 12 to 1",
    ),
    ("no_such_die", rolled("6-3"), ("move", "waiting", 4), "no 4 to play"),
    ("no_dice_left", rolled("6-3"), ("play", "in/19 in/22 in/21"), "No die is left to play in/21"),
    ("backwards", rolled("6-3", "13"), ("play", "13/16"), "only move forward"),
    ("wrong_distance", rolled("6-3", "13"), ("play", "13/8"), "a move of 5"),
    (
        "closed_point",
        rolled("6-3", black="6(2)"),
        ("move", "waiting", 6),
        "Black holds your 19-point with two checkers",
    ),
    (
        "blocked_route",
        rolled("6-3", "20", "11(2) 8(2)"),
        ("play", "20/11"),
        "14-point and 17-point on the way",
    ),
    (
        "both_dice",
        rolled("6-4", "24 8 1(13)", "7(2) 11(2)"),
        ("move", 8, 4),
        "Playing 8/4 would leave your 6 unplayable, and both dice must be played when they can be",
    ),
    (
        "both_dice",
        rolled("1-1", "7 6(14)", rules="european"),
        ("move", 7, 1),
        "only 1 of your 1s, and 4 must be played",
    ),
    ("larger_die", rolled("6-3", "20 1(14)", "14(2)"), ("move", 20, 3), "the larger: the 6"),
    ("not_all_home", rolled("6-3", "13 6(14)"), ("move", 6, 6), "one checker on your 13-point"),
    ("not_all_home", rolled("6-3", "6(14)"), ("play", "6/off"), "one checker waiting to enter"),
    ("higher_checker", rolled("5-4", "6 3(14)"), ("move", 3, 5), "you have one on your 6-point"),
    (
        "exact_number",
        rolled("6-3", "5 3(14)", rules="european"),
        ("move", 5, 6),
        "needs a 5, not a 6",
    ),
    ("frozen", rolled("6-3", "6(15)", rules="european"), ("move", 6, 3), "no longer move forward"),
    ("nothing_to_hit", rolled("6-3"), ("play", "in/19*"), "no blot there"),
]


@pytest.mark.parametrize(("reason", "game", "attempt", "words"), CASES, ids=[c[0] for c in CASES])
def test_a_refusal_names_its_rule_and_its_cause(reason, game, attempt, words):
    error = refusal(game, *attempt)
    assert error.reason == reason
    assert words in str(error)


def test_every_reason_has_a_case():
    # A roll that does not start is lost at once, so there is no move to refuse.
    assert {case[0] for case in CASES} == set(Reason) - {Reason.START_ROLL}


def test_a_refusal_points_at_the_checkers_and_dice_to_blame():
    closed = refusal(rolled("6-3", black="6(2)"), "move", "waiting", 6)
    assert closed.refusal.places == (("black", 6),)
    wasted = refusal(rolled("6-4", "24 8 1(13)", "7(2) 11(2)"), "move", 8, 4)
    assert wasted.refusal.dice == (6,)


def test_an_illegal_move_is_a_value_error_that_crosses_between_processes():
    error = pickle.loads(pickle.dumps(refusal(Game(), "undo")))
    assert isinstance(error, IllegalMove)
    assert isinstance(error, ValueError)
    assert error.reason == "nothing_to_undo"
