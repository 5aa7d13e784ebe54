"""Rules with a name, and the options that hold checkers back."""

from dataclasses import replace
from fractions import Fraction

import pytest

from acey_widgets import AMERICAN, NAVY, Game, Rules, odds, simulate
from acey_widgets.engine import routes
from acey_widgets.engine.rules import RULE_SETS, rules_in_words
from tests.engine.support import plays, position, rolled, steps

CROSS_LATER = Rules(cross_after_entering=True)


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_named_set_is_known_by_its_name_in_games_and_records(name):
    rules = Game(f" {name.upper()}").rules
    assert (rules.name, rules_in_words(rules)) == (name, f"{name.title()} rules")
    assert Game.loads(Game(name).dumps()).rules == rules
    assert Game.loads(f"Acey-Deucey record 2\nRules: {name}").rules == rules


def test_the_navy_rules_are_american_with_another_roll_and_the_exact_number():
    assert (NAVY.variant, NAVY.house_rules) == (
        "american",
        {"doubles_reroll": True, "exact_bear_off": True},
    )
    assert plays("6-5", "6 4 off(13)", rules="navy") == {"6/off"}
    assert plays("2-2", "3 off(14)", rules="navy") == {"3/1"}
    assert repr(simulate(rules="navy", games=1, progress=False)).startswith("Navy, 1 game")


def test_other_rules_have_no_name():
    house = replace(NAVY, start_roll="six")
    assert (house.name, rules_in_words(house)) == (None, "American with house rules")
    with pytest.raises(ValueError, match=r"'american', 'european' or 'navy'.*Did you mean 'navy'"):
        Game("nevy")


def test_nobody_crosses_while_a_checker_waits():
    assert steps(rolled("6-5", "18", rules=CROSS_LATER)) == {"in/19", "in/20", "18/13"}


def test_the_last_checker_to_enter_frees_the_others_and_itself_at_once():
    game = rolled("6-6", "13(14)", rules=CROSS_LATER)
    assert steps(game) == {"in/19"}
    assert routes.why_not(game.state, "waiting", 7) is None
    game.play("in/7 13/7")


def test_a_checker_on_the_bar_is_not_waiting():
    game = rolled("6-6", "bar 13(14)", rules=CROSS_LATER)
    game.play("bar/19 13/7(3)")
    assert game.position.count("white", 7) == 3


def test_dice_lost_to_the_crossing_say_so():
    lost = rolled("6-6", "14", "6(2)", rules=CROSS_LATER).state.lost
    assert lost.why.message == (
        "White cannot move a 6: Black holds White's 19-point. "
        "No checker may cross to the far side of the board while one still waits."
    )


@pytest.mark.parametrize(("needed", "ways"), [("any", 36), ("six", 11), ("double", 8)])
def test_only_so_many_rolls_start_a_side(needed, ways):
    rules = replace(AMERICAN, start_roll=needed)
    assert odds.enter(position(), "white", rules) == Fraction(ways, 36)
    for started in ("24", "bar"):
        assert odds.enter(position(started), "white", rules) == 1


@pytest.mark.parametrize(
    ("needed", "dice", "words"), [("six", "1-2", "a roll with a 6"), ("double", "6-5", "a double")]
)
def test_any_other_roll_is_lost_whole_with_its_reason(needed, dice, words):
    game = rolled(dice, rules=Rules(start_roll=needed))
    assert (game.turn, game.position) == ("black", position())
    assert game.state.lost.why.reason == "start_roll"
    assert game.state.lost.why.message.startswith(f"White needs {words}")
    assert Game.loads(game.dumps()).state == game.state


def test_a_roll_that_starts_is_played_like_any_other():
    assert steps(rolled("6-3", black="6(2)", rules=Rules(start_roll="six"))) == {"in/22"}
