import pytest

from acey_widgets import Game, coach, simulate
from tests.engine.support import both_variants, rolled

ENDING = "white: 6 1 off(13); black: 1 off(14)"


def test_a_rollout_throws_fresh_dice_whatever_the_game_would_roll():
    game = Game(position=ENDING, turn="white", dice=[(6, 6)])
    result = coach.rollout(game, games=600, seed=1)
    assert result.interval[0] < 17 / 36 < result.interval[1]
    assert result == coach.rollout(ENDING, games=600, seed=1)
    assert result.wins + coach.rollout(game, "black", games=600, seed=1).wins == 600
    assert "an estimated chance" in repr(result)
    assert game.history == ()


@both_variants
@pytest.mark.parametrize("made", [[], ["2/off"], ["2/off 1/off"], ["2/off 1/off", 6, "6/off"]])
def test_a_rollout_from_inside_a_chain_agrees_with_the_calculation(rules, made):
    game = rolled((1, 2), "6(5) 5(2) 2 1 off(6)", "3 2 off(13)", rules)
    for each in made:
        game.name_double(each) if each == 6 else game.play(each)
    exact = coach.win_chance(game)
    noise = (exact * (1 - exact) / 100) ** 0.5
    assert coach.rollout(game, games=100, seed=2).chance == pytest.approx(exact, abs=3.5 * noise)


@pytest.mark.parametrize("turn", ["white", "black", None])
def test_a_match_from_a_position_replays_from_it(turn):
    start = "white: bar 13 6(3) off(10); black: 20 6(4) off(10)"
    result = simulate("novice", "random", position=start, turn=turn, games=8, seed=1)
    assert {row["starter"] for row in result.rows} == ({turn} if turn else {"white", "black"})
    assert start in repr(result)
    for row in result.rows:
        game = result.replay(row["game"])
        rolls = sum(type(event).__name__ == "Rolled" for event in game.events)
        assert (str(game.start.position), game.winner, rolls) == (
            start,
            row["winner"],
            row["rolls"],
        )


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: simulate(position="white: off(15)"), "White has already won"),
        (lambda: simulate(position="six and one"), "Cannot read the position"),
        (lambda: coach.rollout(Game(position="black: off(15)")), "Black has already won"),
        (lambda: coach.rollout(Game(), turn="white"), "A game has its own turn"),
        (lambda: coach.win_chance(17), "or a position, not 17"),
    ],
)
def test_what_cannot_be_played_out_is_explained(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()
