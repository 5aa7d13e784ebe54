"""One test for each rule and ruling. Black's places are in Black's own numbering."""

from dataclasses import replace

import pytest

from acey_widgets import AMERICAN, EUROPEAN, Game, Position, events
from tests.engine.support import (
    CLOSED_BOARD,
    both_variants,
    plays,
    position,
    refusal,
    rolled,
    steps,
)


@both_variants
class TestStart:
    def test_all_checkers_wait(self, rules):
        game = Game(rules)
        assert game.position.checkers("white") == game.position.checkers("black") == {"waiting": 15}
        assert (game.phase, game.turn, game.winner, game.score) == ("opening", None, None, 0)

    @pytest.mark.parametrize(("dice", "starter"), [((5, 2), "white"), ((2, 5), "black")])
    def test_the_higher_die_starts_and_rolls_afresh(self, rules, dice, starter):
        game = Game(rules, dice=[dice])
        game.roll()
        assert (game.turn, game.phase, game.dice_left) == (starter, "roll", ())

    def test_a_tie_is_rolled_again(self, rules):
        game = Game(rules, dice=[(3, 3), (4, 4), (1, 6)])
        game.roll()
        assert [event.starter for event in game.events] == [None, None, "black"]

    def test_a_tie_on_real_dice_waits_for_the_next_roll(self, rules):
        game = Game(rules)
        game.roll(3, 3)
        assert game.phase == "opening"

    def test_an_opening_one_and_two_is_no_acey_deucey(self, rules):
        game = Game(rules, dice=[(1, 2)])
        game.roll()
        assert (game.turn, game.phase) == ("black", "roll")


@both_variants
class TestEntryAndMovement:
    def test_a_die_enters_on_25_minus_its_number(self, rules):
        assert steps(rolled("6-1", rules=rules)) == {"in/19", "in/24"}

    def test_entered_checkers_may_move_while_others_wait(self, rules):
        assert steps(rolled("6-3", "20", rules=rules)) == {"in/19", "in/22", "20/14", "20/17"}

    def test_two_opposing_checkers_close_a_point(self, rules):
        assert steps(rolled("6-3", black="6(2)", rules=rules)) == {"in/22"}

    def test_one_checker_uses_both_dice_only_through_an_open_point(self, rules):
        assert plays("6-3", "20 1(14)", "11(2)", rules) == {"20/17/11"}
        assert plays("6-3", "20 1(14)", "11(2) 8(2)", rules) == set()

    def test_a_stack_has_no_limit(self, rules):
        game = rolled("6-3", "19(14)", rules=rules)
        game.play("in/19")
        assert game.position.checkers("white") == {19: 15}

    def test_the_turn_passes_when_both_dice_are_played(self, rules):
        game = rolled("6-3", rules=rules)
        game.play("in/19 in/22")
        assert (game.turn, game.phase) == ("black", "roll")

    def test_black_moves_in_its_own_numbering(self, rules):
        game = Game(rules, position=position(white="6"), turn="black", dice=["6-3"])
        game.roll()
        game.play("in/19* in/22")
        assert game.position == position("bar", "22 19")


@both_variants
class TestHitting:
    def test_landing_on_a_blot_puts_it_on_the_bar(self, rules):
        game = rolled("3-1", "13", "15", rules)
        game.move(13, 3)
        assert game.position == position("10", "bar")

    def test_entering_hits_too(self, rules):
        game = rolled("6-3", black="6", rules=rules)
        game.move("waiting", 6)
        assert game.position == position("19", "bar")

    def test_passing_over_a_blot_does_not_hit_it(self, rules):
        game = rolled("6-3", "13", "15", rules)
        game.move(13, 6)
        assert game.position == position("7", "15")

    def test_a_side_that_is_bearing_off_can_be_hit(self, rules):
        game = rolled("6-3", black="6 off(14)", rules=rules)
        game.move("waiting", 6)
        assert game.position.checkers("black") == {"bar": 1, "off": 14}

    def test_the_bar_comes_before_moving_and_before_entering(self, rules):
        game = rolled("6-3", "bar 13", rules=rules)
        assert steps(game) == {"bar/19", "bar/22"}
        game.play("bar/19")
        assert steps(game) == {"in/22", "19/16", "13/10"}

    def test_a_checker_left_on_the_bar_loses_the_rest_of_the_roll(self, rules):
        game = rolled("6-3", "bar(2) 13", "6(2)", rules)
        game.play("bar/22")
        assert game.turn == "black"

    def test_a_waiting_checker_that_cannot_enter_holds_up_nobody(self, rules):
        assert steps(rolled("6-3", "13", CLOSED_BOARD, rules)) == {"13/7", "13/10"}

    def test_a_closed_board_passes_the_turn_and_says_why(self, rules):
        game = rolled("6-3", "bar 13", CLOSED_BOARD, rules)
        [_, lost, ended] = game.events
        assert (game.turn, lost.dice, ended) == ("black", (6, 3), events.TurnEnded("white"))
        assert "cannot come back from the bar" in lost.why.message


@both_variants
class TestUsingTheDice:
    def test_both_dice_are_played_when_they_can_be(self, rules):
        game = rolled("6-4", "24 9 1(13)", "7(2) 11(2)", rules)
        assert steps(game) == {"24/20", "9/3"}

    def test_the_larger_die_is_played_when_only_one_can_be(self, rules):
        assert plays("6-3", "20 1(14)", "14(2)", rules) == {"20/14"}

    def test_the_smaller_die_is_played_when_the_larger_cannot_be(self, rules):
        assert plays("6-3", "20 1(14)", "11(2) 14(2)", rules) == {"20/17"}

    def test_nobody_may_pass(self, rules):
        assert refusal(rolled("6-3", rules=rules), "roll").reason == "move_first"

    def test_a_double_is_four_moves(self, rules):
        assert rolled("4-4", rules=rules).dice_left == (4, 4, 4, 4)

    def test_a_play_may_leave_a_later_stage_unplayable(self, rules):
        game = rolled("1-2", "24 1(14)", "5(2) 6(2) 7(2) 8(2) 9(2) 10(2)", rules)
        game.play("24/21")
        assert game.phase == "name_double"


class TestChains:
    def test_an_american_double_ends_the_turn(self):
        game = rolled("4-4")
        game.play("in/21(4)")
        assert game.turn == "black"

    def test_a_european_double_earns_its_complement_and_another_roll(self):
        game = rolled("4-4", rules="european")
        game.play("in/21(4)")
        assert game.dice_left == (3, 3, 3, 3)
        game.play("in/22(4)")
        assert (game.turn, game.phase) == ("white", "roll")

    @both_variants
    @pytest.mark.parametrize("moves", ["in/24 in/23", "in/23 in/24"])
    def test_one_and_two_in_either_order_earn_a_named_double(self, rules, moves):
        game = rolled("2-1", rules=rules)
        game.play(moves)
        game.name_double(5)
        assert game.dice_left == (5, 5, 5, 5)

    @pytest.mark.parametrize("dice", ["1-3", "2-5", "1-1", "2-2"])
    def test_only_one_and_two_together_are_an_acey_deucey(self, dice):
        game = rolled(dice)
        game.play(game.legal_plays()[0])
        assert game.turn == "black"

    def test_an_american_named_double_is_followed_by_a_roll(self):
        game = named(5, "american")
        game.play("in/20(4)")
        assert (game.turn, game.phase) == ("white", "roll")

    def test_a_european_named_double_earns_its_complement_and_a_roll(self):
        game = named(5, "european")
        game.play("in/20(4) in/23(4)")
        assert (game.turn, game.phase) == ("white", "roll")

    def test_the_new_roll_is_like_any_other_so_chains_go_on(self):
        game = named(5, "american")
        game.play("in/20(4)")
        game.roll(1, 2)
        game.play("in/24 in/23")
        assert (game.turn, game.phase) == ("white", "name_double")

    @both_variants
    def test_half_an_acey_deucey_forfeits_the_double_and_the_roll(self, rules):
        game = rolled("1-2", "bar(2)", "1(2)", rules)
        game.play("bar/23")
        assert game.turn == "black"
        assert game.state.lost.forfeited[0].kind == "named_double"
        assert game.state.lost.forfeited[-1].kind == "roll_again"

    @both_variants
    def test_a_blocked_double_may_be_named_and_loses_the_rest(self, rules):
        game = rolled("1-2", "24 1(14)", "10(2)", rules)
        game.play("24/21")
        game.name_double(6)
        assert (game.turn, game.position) == ("black", position("21 1(14)", "10(2)"))

    def test_a_double_played_in_part_forfeits_its_complement(self):
        game = rolled("4-4", "24 1(14)", "13(2)", "european")
        game.play("24/16")
        assert (game.turn, game.state.lost.dice) == ("black", (4, 4))

    def test_a_complement_played_in_part_forfeits_the_roll(self):
        game = rolled("1-1", "24 1(14)", "17(2)", "european")
        game.play("24/20 20/14")
        assert game.turn == "black"
        assert [stage.kind for stage in game.state.lost.forfeited] == ["roll_again"]


def named(number, rules):
    game = rolled("1-2", rules=rules)
    game.play("in/24 in/23")
    game.name_double(number)
    return game


class TestBearingOff:
    @both_variants
    @pytest.mark.parametrize("straggler", ["13", "bar", "waiting"])
    def test_it_needs_all_fifteen_home(self, rules, straggler):
        assert "6/off" not in steps(rolled("6-5", f"6(14) {straggler}", rules=rules))

    @both_variants
    def test_it_may_begin_in_the_middle_of_a_roll(self, rules):
        game = rolled("6-5", "11 6(14)", rules=rules)
        game.play("11/6 6/off")
        assert game.position.count("white", "off") == 1

    def test_an_american_die_bears_off_or_moves_inside(self):
        assert steps(rolled("4-4", "6 4 off(13)")) == {"6/2", "4/off"}

    def test_an_american_die_above_the_highest_point_bears_off_from_it(self):
        assert steps(rolled("6-5", "3(2) 2 off(12)")) == {"3/off"}

    def test_a_european_checker_needs_its_exact_number(self):
        assert rolled("6-5", "3(2) 2 off(12)", rules="european").turn == "black"

    def test_a_european_die_on_an_empty_point_is_lost_and_the_other_is_played(self):
        assert plays("6-3", "5 3(2) off(12)", rules="european") == {"3/off"}

    def test_a_european_lost_die_forfeits_later_stages(self):
        game = rolled("1-2", "5 2(2) off(12)", rules="european")
        game.play("2/off")
        assert game.turn == "black"

    def test_european_checkers_freeze_once_all_are_home(self):
        assert steps(rolled("4-1", "6 4 off(13)", rules="european")) == {"4/off"}

    def test_the_freeze_begins_with_the_move_that_brings_the_last_checker_home(self):
        game = rolled("3-1", "7 6(14)", rules="european")
        assert steps(game) == {"6/3", "6/5"}

    def test_the_freeze_lifts_when_a_checker_is_hit(self):
        game = Game("european", position=position("6 5(14)"), turn="black")
        game.roll(6, 4)
        game.play("in/19* in/21")
        game.roll(3, 1)
        game.play("bar/22")
        assert "5/4*" in steps(game)


class TestEnd:
    @both_variants
    def test_fifteen_off_wins_one_point_with_no_gammon(self, rules):
        game = rolled("6-5", "6 5 off(13)", rules=rules)
        game.play("6/off 5/off")
        assert (game.phase, game.winner, game.score) == ("over", "white", 1)

    @both_variants
    def test_the_win_comes_at_once_with_stages_left(self, rules):
        game = rolled("1-2", "2 1 off(13)", rules=rules)
        game.play("2/off 1/off")
        assert game.events[-1] == events.GameWon("white", 1)

    def test_a_winning_move_is_legal_though_another_would_use_both_dice(self):
        assert steps(rolled("6-1", "4 off(14)")) == {"4/off", "4/3"}

    def test_a_winning_move_is_legal_with_the_smaller_die(self):
        game = rolled("6-2", "2 off(14)")
        game.move(2, 2)
        assert game.winner == "white"

    @both_variants
    def test_a_locked_position_is_refused(self, rules):
        with pytest.raises(ValueError, match="locked"):
            Game(rules, position=position(f"bar {CLOSED_BOARD}", f"bar {CLOSED_BOARD}"))


class TestHouseRules:
    def test_the_variants_differ_in_five_options(self):
        assert (
            replace(
                AMERICAN,
                doubles_complement=True,
                doubles_reroll=True,
                acey_deucey_complement=True,
                exact_bear_off=True,
                freeze_when_home=True,
            )
            == EUROPEAN
        )

    def test_enter_all_first_keeps_entered_checkers_still(self):
        house = replace(AMERICAN, enter_all_first=True)
        assert steps(rolled("6-3", "20", rules=house)) == {"in/19", "in/22"}
        assert steps(rolled("6-3", "bar 20", rules=house)) == {"bar/19", "bar/22"}

    def test_enter_all_first_can_lock_a_set_up_position(self):
        stuck = position(CLOSED_BOARD, CLOSED_BOARD)
        with pytest.raises(ValueError, match="locked"):
            Game(replace(AMERICAN, enter_all_first=True), position=stuck)

    def test_per_checker_scoring_counts_what_the_loser_has_left(self):
        game = rolled("6-5", "2 off(14)", "bar 6 off(4)", replace(AMERICAN, scoring="per_checker"))
        game.move(2, 6)
        assert game.score == 11

    def test_a_double_can_earn_a_roll_without_a_complement(self):
        game = rolled("4-4", rules=replace(AMERICAN, doubles_reroll=True))
        game.play("in/21(4)")
        assert (game.turn, game.phase) == ("white", "roll")

    def test_a_double_can_earn_a_complement_without_a_roll(self):
        game = rolled("4-4", rules=replace(AMERICAN, doubles_complement=True))
        game.play("in/21(4) in/22(4)")
        assert game.turn == "black"

    def test_two_options_take_the_extras_from_a_european_named_double(self):
        game = named(5, replace(EUROPEAN, acey_deucey_complement=False, acey_deucey_reroll=False))
        game.play("in/20(4)")
        assert game.turn == "black"

    def test_exact_bear_off_without_the_freeze_still_moves_inside(self):
        house = replace(AMERICAN, exact_bear_off=True)
        assert steps(rolled("6-1", "3(2) off(13)", rules=house)) == {"3/2"}

    def test_the_freeze_without_exact_numbers_still_bears_off_with_a_high_die(self):
        house = replace(AMERICAN, freeze_when_home=True)
        assert steps(rolled("6-1", "3(2) off(13)", rules=house)) == {"3/off"}


def test_waiting_and_bar_are_different_places():
    assert Position(white={"bar": 1}) != Position(white={"waiting": 1})
