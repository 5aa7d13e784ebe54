"""Endings under house rules, against the exact solver."""

from dataclasses import replace
from random import Random

import pytest

from acey_widgets import NAVY, Game, Phase, Rules, coach, odds, players
from acey_widgets.analysis.bearoff import homes, table
from acey_widgets.engine import packed
from tests.analysis.bearoff.solver import random_ending, white_wins
from tests.engine.support import EVERY_PLAYING_RULES, position, rolled
from tools.bearoff.boards import position_of

WAYS = list(dict.fromkeys(map(homes.bearing_off, EVERY_PLAYING_RULES)))
SAMPLE = [NAVY, *Random(1).sample(WAYS, 5)]
every_way = pytest.mark.parametrize(
    "rules",
    [pytest.param(rules, marks=() if rules in SAMPLE else pytest.mark.wide) for rules in WAYS],
)


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("frozen", [True, False])
def test_the_tables_moves_are_the_engines(exact, frozen):
    rules, boards = Rules(exact_bear_off=exact, freeze_when_home=frozen), homes.homes_up_to(15)
    some = [*range(1, 100), *Random(1).sample(range(1, len(boards)), 200), len(boards) - 1]
    for number in some:
        for die in range(1, 7):
            ours = {to for (to,) in boards.after(range(number, number + 1), die, rules)}
            hops = packed.hops(position_of(boards.counts(number)), 0, die, rules)
            theirs = {boards.number(packed.counts(hop[packed.AFTER], 0)[1:7]) for hop in hops}
            assert ours - {homes.NOWHERE} == theirs


def test_four_navy_checkers_on_the_six_point_beat_four_on_the_one_point():
    game = Game("navy", position="white: 6(4) off(11); black: 1(4) off(11)", turn="white")
    assert white_wins(game.state) == pytest.approx(0.79, abs=0.005)
    assert coach.win_chance(game) == pytest.approx(white_wins(game.state), abs=0.005)
    assert coach.is_calculated(game)


def test_the_navy_ending_that_most_calls_for_a_gamble_is_within_a_point():
    # Playing for the fewest turns on average is off by 1.03 points here.
    game = Game("navy", position=position("3(4) 2(2) off(9)", "6 5 4 off(12)"), turn="white")
    assert coach.win_chance(game) == pytest.approx(white_wins(game.state), abs=0.006)
    assert max(table.shipped_gains("navy").of(bytes([0, 2, 4, 0, 0, 0]))) > 0.01


@every_way
def test_chances_and_plays_agree_with_an_exact_solver_at_every_step(rules):
    chooser, expert = Random(2), players.named("expert")
    for number in range(6):
        ending, dice = random_ending(chooser, 2, 3), [(1, 2)] * (number % 2)
        game = Game(rules, position=ending, turn="white", dice=dice, seed=number)
        while game.winner is None:
            before, chose = white_wins(game.state), game.phase is not Phase.ROLL
            assert coach.win_chance(game) == pytest.approx(before, abs=0.005)
            expert.act(game)
            assert not chose or white_wins(game.state) == pytest.approx(before, abs=0.005)


@every_way
def test_so_do_points(rules):
    rules, chooser = replace(rules, scoring="per_checker"), Random(3)
    for number in range(6):
        game = Game(rules, position=random_ending(chooser, 2, 3), turn="white", seed=number)
        game.roll()
        if game.phase is Phase.MOVE:
            exact = 30 * white_wins(game.state) - 15
            assert coach.hint(game).best.points == pytest.approx(exact, abs=0.1)


def test_both_dice_are_played_even_where_one_would_do_better():
    # A 2 from the 6-point would keep the checker off the 1-point, but the 5 is the larger die.
    turns = odds.turns_to_bear_off("white: 6 off(14)", "white", Rules(exact_bear_off=True))
    start = position("6 off(14)", "1 off(14)")
    exact = white_wins(Game(Rules(exact_bear_off=True), position=start, turn="white").state)
    miss = 25 / 36
    assert sum(chance * miss ** (n - 1) for n, chance in turns.chances.items()) == pytest.approx(
        exact, abs=1e-3
    )


@pytest.mark.wide
def test_fifteen_checkers_are_calculated_under_house_rules_too():
    game = rolled((6, 3), "6(3) 5(3) 4(3) 3(2) 2(2) 1(2)", "6(5) 5(5) 4(5)", "navy")
    hint = coach.hint(game)
    assert hint.caveat == "Win chances are calculated."
    result = coach.rollout(game, games=150, seed=1, progress=False)
    assert result.interval[0] < hint.best.win_chance < result.interval[1]


def test_a_hopeless_ending_is_still_played_for_speed():
    rules = Rules(doubles_reroll=True)
    game = rolled((6, 5), "6(3) 5(3) off(9)", "1 off(14)", rules)
    assert str(coach.hint(game).best) == "6/off 5/off"
