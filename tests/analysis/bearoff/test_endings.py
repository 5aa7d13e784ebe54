import random
from pathlib import Path

import pytest

from acey_widgets import AMERICAN, EUROPEAN, Game, Phase, coach, odds, players
from acey_widgets.analysis.bearoff import solved, table
from tests.analysis.bearoff.solver import random_ending, white_wins
from tests.engine.support import both_variants, position, rolled
from tools.bearoff.boards import Boards, homes_up_to
from tools.bearoff.one_sided import OneSided


def test_a_six_and_a_one_come_off_with_17_rolls_of_36():
    ending = "white: 6 1 off(13); black: 1 off(14)"
    assert coach.win_chance(ending) == pytest.approx(17 / 36)
    assert coach.win_chance(Game(position=ending, turn="white"), "black") == pytest.approx(19 / 36)
    assert coach.win_chance(ending, turn="black") == 0


def test_the_hint_takes_two_checkers_off_and_says_that_it_calculated():
    hint = coach.hint(rolled((6, 3), "6(2) 3 off(12)", "5 3(2) off(12)"))
    assert list(map(repr, hint.options)) == ["6/off 3/off (wins 70%)", "6/off 6/3 (wins 51%)"]
    assert hint.caveat == "Win chances are calculated."


def test_a_play_as_good_as_any_is_not_a_mistake():
    game = rolled((3, 2), "3(2) 2 off(12)", "4 2 off(13)")
    game.play("3/off 2/off")
    verdict = coach.judge(game)
    assert verdict.is_good
    assert verdict.played.wins == "31%"


def endings_for(rules):
    """Small endings, and one in which a whole European chain can be played."""
    chooser = random.Random(11)
    yield from (random_ending(chooser, 2, 4) for _ in range(14))
    if rules == "european":
        yield position("5(4) 2(5) 1 off(5)", "3(2) off(13)")


@both_variants
def test_chances_and_plays_agree_with_an_exact_solver_at_every_step_of_a_chain(rules):
    errors = []
    for number, ending in enumerate(endings_for(rules)):
        game = Game(rules, position=ending, turn="white", dice=[(1, 2)] * (number % 2 == 0))
        expert = players.named("expert")
        while game.winner is None:
            before = white_wins(game.state)
            errors.append(abs(coach.win_chance(game) - before))
            chose = game.phase is not Phase.ROLL
            expert.act(game)
            assert not chose or white_wins(game.state) == pytest.approx(before, abs=0.005)
    assert sum(errors) / len(errors) <= 0.001
    assert max(errors) <= 0.01


@both_variants
def test_each_verdict_on_a_random_player_is_the_exact_loss(rules):
    losses = []
    for ending in endings_for(rules):
        game = Game(rules, position=ending, turn="white", dice=[(2, 1)])
        while game.winner is None:
            players.named("random").act(game)
        review = coach.review(game)
        assert review.caveat == "Win chances are calculated."
        for decision in filter(None, (swing.decision for swing in review.swings)):
            after = decision.retry()
            if decision.played.named:
                after.name_double(decision.played.named)
            else:
                after.play(decision.played.steps)
            losses.append(abs(white_wins(decision.state) - white_wins(after.state)))
            assert decision.is_calculated
            assert decision.loss == pytest.approx(losses[-1], abs=0.005)
    assert max(losses) > coach.CLEAR_MISTAKE


def test_an_ending_that_calls_for_a_gamble_is_within_a_point():
    # Playing for the fewest turns on average is furthest from perfect here, by 1.3 points.
    game = Game(position="white: 6 4 3(3) off(10); black: 3 1(3) off(11)", turn="white")
    assert coach.win_chance(game) == pytest.approx(white_wins(game.state), abs=0.007)


def test_a_lost_ending_is_still_played_for_speed():
    assert str(coach.hint(rolled((6, 5), "6(5) 5(5) off(5)", "1 off(14)")).best) == "6/off 5/off"


def test_a_review_says_where_estimates_end_and_calculation_begins():
    game = rolled((6, 5), "7 6(3) off(11)", "6(4) off(11)")
    assert coach.review(game).summary.endswith("Win chances are estimates.")
    game.play("7/1 6/1")
    assert "calculated where both sides are home" in coach.review(game).summary
    assert coach.judge(game).summary.startswith("By calculation, 7/1 6/1 wins ")


def test_a_lone_european_checker_waits_for_its_own_number():
    turns = odds.turns_to_bear_off("white: 4 off(14)", "white", "european")
    for count in range(30):
        assert turns.within(count) == pytest.approx(1 - (25 / 36) ** count, abs=2e-5)
    assert turns.mean == pytest.approx(36 / 11, abs=1e-3)
    assert "calculated chance: 1, 30.6%; 2, 21.2%" in turns._repr_html_()


@both_variants
def test_fifteen_checkers_take_as_many_turns_as_the_expert_does(rules):
    start = position("6(5) 5(2) 4 3 2(5) 1", "6(15)")
    turns, taken = odds.turns_to_bear_off(start, "white", rules), []
    assert sum(turns.chances.values()) == pytest.approx(1)
    for seed in range(60):
        now, count = start, 0
        while now.count("white", "off") < 15:
            game = Game(rules, position=now, turn="white", seed=1000 * seed + count)
            players.named("expert").play_turn(game)
            now, count = game.position, count + 1
        taken.append(count)
    spread = sum(chance * (n - turns.mean) ** 2 for n, chance in turns.chances.items()) ** 0.5
    assert sum(taken) / len(taken) == pytest.approx(turns.mean, abs=3 * spread / len(taken) ** 0.5)


def test_turns_need_a_side_that_is_home():
    assert odds.turns_to_bear_off("white: off(15)", "white").chances == {0: 1}
    with pytest.raises(ValueError, match="not bearing off yet"):
        odds.turns_to_bear_off("white: 6 1", "white")


@pytest.mark.parametrize("rules", [AMERICAN, EUROPEAN], ids=str)
def test_the_tool_and_the_solver_for_any_rules_both_give_the_rows_that_are_shipped(rules):
    boards = Boards(homes_up_to(5), rules)
    for home, made in zip(boards.homes, OneSided(boards, rules).unfinished, strict=True):
        shipped = [each / table.CERTAIN for each in table.shipped(rules.name).unfinished(home)]
        assert made[: len(shipped)] == pytest.approx(shipped, abs=2e-5)
        assert sum(solved.unfinished(home, rules)) == pytest.approx(sum(shipped), abs=1e-3)


def test_the_tables_are_small_and_damage_is_noticed():
    files = list(Path(table.__file__).with_name("tables").iterdir())
    assert sum(file.stat().st_size for file in files) <= 2_000_000
    with pytest.raises(ValueError, match="damaged"):
        table.Table("american", files[0].read_bytes()[:-9])
