"""Moves, dice and names as people really type them."""

import pytest

from acey_widgets import AMERICAN, EUROPEAN, AmbiguousMove, Game, NotationError, Position
from tests.engine.support import position, refusal, rolled


def after(moves, *game):
    played = rolled(*game)
    played.play(moves)
    return played.position


@pytest.mark.parametrize(
    "typed",
    [
        "13/8 24/21",
        "13-8 24-21",
        "13 / 8 24 / 21",
        "13/8, 24/21",
        "13/8,24/21",
        "24/21; 13/8",
        "13\N{EN DASH}8\N{NO-BREAK SPACE}24\N{EM DASH}21",
        "\t13->8\n24\N{RIGHTWARDS ARROW}21 ",
        "13/8 24/21.",
        "13/08 24/21",
        "13\\8 24\\21",
        "13 to 8, 24 to 21",
        "13/8 and 24/21",
        "13/8\N{ZERO WIDTH SPACE} 24/21",
    ],
)
def test_any_usual_spelling_of_two_moves_reads_the_same(typed):
    assert after(typed, "5-3", "24 13") == position("21 8")


@pytest.mark.parametrize(
    ("typed", "game", "white"),
    [
        *((text, ("5-3", "bar"), "22") for text in ("bar/22", "Bar/22", "BAR/22", "bar-22")),
        *((text, ("5-3",), "20") for text in ("in/20", "waiting/20", "IN/20")),
        *((text, ("6-3", "6(15)"), "6(14) off") for text in ("6/off", "6/Off", "6/0", "6-0")),
        *((text, ("4-4", "13(2)"), "9(2)") for text in ("13/9(2)", "13/9 (2)", "13/9 13/9")),
        *((text, ("4-4", "13(2)"), "9(2)") for text in ("13/9( 2 )", "13/9x2", "13/9 x2")),
        ("13/9(2)", ("2-2", "13(2)"), "9(2)"),
        ("in/16", ("6-3",), "16"),
    ],
)
def test_places_and_repeats_are_read_in_any_usual_form(typed, game, white):
    assert after(typed, *game) == position(white)


@pytest.mark.parametrize("typed", ["13/10*/9", "13/10/9", "13/10* 10/9", "10/9 13/10", "13-10*-9"])
def test_a_hit_on_the_way_may_be_written_with_or_without_its_star(typed):
    assert after(typed, "3-1", "13", "15") == position("9", "bar")


def test_a_hit_is_written_with_a_star():
    game = rolled("3-1", "13", "15")
    game.play("13/10")
    assert str(game.events[-1].step) == "13/10*"
    assert "13/10*" in game.dumps()


@pytest.mark.parametrize(
    ("typed", "white", "result"),
    [("13/8 bar/22", "bar 13", "22 8"), ("5/off 9/6", "9 5(14)", "6 5(13) off")],
)
def test_moves_may_be_listed_in_an_order_that_only_works_reversed(typed, white, result):
    assert after(typed, "5-3", white) == position(result)


def test_routes_with_different_results_make_the_game_ask_which():
    game = rolled("3-1", "13", "15")
    with pytest.raises(AmbiguousMove) as raised:
        game.play("13/9")
    assert set(raised.value.choices) == {"13/10*/9", "13/12/9"}
    assert all(choice in str(raised.value) for choice in raised.value.choices)
    assert game.position == position("13", "15")


def test_routes_that_agree_need_no_question():
    assert after("13/9", "3-1", "13") == position("9")
    assert after("13/9", "3-1", "13", "15 13(2)") == position("9", "bar 13(2)")


def test_a_checker_with_two_moves_and_no_die_given_makes_the_game_ask_which():
    with pytest.raises(AmbiguousMove, match="in/19 or in/22"):
        rolled("6-3").move("waiting")


def test_a_bear_off_takes_the_die_that_lets_the_other_move_stand():
    assert after("4/1 3/off", "6-3", "4 3 1 off(12)") == position("1(2) off(13)")
    assert after("4/off 3/off", "6-3", "4 3 1 off(12)") == position("1 off(14)")


def test_a_double_and_its_complement_may_be_typed_together():
    assert after("in/22(4) in/21(4)", "4-4", "", "", "european") == position("22(4) 21(4)")


def test_a_refused_list_of_moves_blames_the_one_that_is_wrong():
    assert "19-point" in str(refusal(rolled("6-3", black="6(2)"), "play", "in/22 in/19"))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "No move was given"),
        ("13", "Cannot read '13'"),
        ("13/8/", "Cannot read"),
        ("br/22", "Did you mean 'bar'"),
        ("6/of", "Did you mean 'off'"),
        ("26/20", "no place '26'"),
        ("13/25", "no place '25'"),
        ("53: 13/8 soon", "Cannot read 'soon'"),
        ("?", "Cannot read"),
        ("13/8(0)", "1 to 8 times"),
        ("13/8 " * 200, "at most 500"),
    ],
)
def test_unreadable_moves_are_a_different_error_from_illegal_ones(typed, words):
    with pytest.raises(NotationError, match=words):
        rolled("5-3", "13").play(typed)


@pytest.mark.parametrize(
    "typed", ["6-5", "65", "6 5", " 6 - 5 ", "6\N{EN DASH}5", "6,5", 65, [6, 5]]
)
def test_dice_are_read_in_any_usual_form(typed):
    assert Game(turn="white").roll(typed) == (6, 5)


@pytest.mark.parametrize(
    "typed", ["6", "654", "6-", "6" + " " * 38 + "5 4", "six five", {6: 5, 4: 3}]
)
def test_what_is_not_two_dice_is_refused(typed):
    with pytest.raises(ValueError, match="two dice"):
        Game(turn="white").roll(typed)


def test_variants_and_sides_are_read_in_any_case():
    assert Game("European").rules == EUROPEAN
    assert Game(" AMERICAN ").rules == AMERICAN
    assert Game(turn="White").turn == "white"


@pytest.mark.parametrize(
    "typed",
    [
        "white: bar 13(2); black: 6(5)",
        "Black: 6 (5)\r\nWHITE : 13, 13, Bar",
        "white:\N{NO-BREAK SPACE}bar\t13(2) waiting(12); black: 6(5);",
    ],
)
def test_positions_are_read_in_any_usual_form(typed):
    assert Position.parse(typed) == Position(white={13: 2, "bar": 1}, black={6: 5})


def test_a_play_that_spends_both_dice_on_one_checker_lists_both_steps():
    game = Game(position="white: 2 1(5) off(9)", turn="white", dice=[(4, 1)])
    game.roll()
    assert sorted(map(str, game.legal_plays())) == ["2/1/off", "2/off 1/off"]
