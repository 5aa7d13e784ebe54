"""Where a roll can end, against playing every line of it in a real game."""

import pytest

from acey_widgets import Game, Position, odds

POSITIONS = [
    "white: 13 8 off(13); black: 20(2) 15 14(2)",
    "white: bar 24 off(13); black: 6(2) 5(2) 4(2) 2 9(2)",
    "white: 6 2 1 off(12); black: 22 6(2)",
    "white: bar off(14); black: 6(2) 5(2) 4(2) 3(2) 2(2) 1(2)",
    "white: waiting 20 off(13); black: 8(2) 7(2) 1(2)",
]


def ends_of(game):
    if game.phase == "name_double":
        commands = [("name_double", number) for number in range(1, 7)]
    else:
        commands = [("play", play) for play in game.legal_plays()]
    if not commands:
        yield game.position, game.phase == "roll" and game.turn == "white"
    for method, argument in commands:
        onward = game.copy()
        getattr(onward, method)(argument)
        yield from ends_of(onward)


@pytest.mark.parametrize("rules", ["american", "european"])
@pytest.mark.parametrize("position", POSITIONS)
def test_the_results_are_those_of_a_game_and_each_can_be_played(position, rules):
    for roll in ((1, 2), (6, 5), (3, 1), (1, 1), (4, 4), (6, 6)):
        game = Game(rules, position=position, turn="white")
        game.roll(roll)
        ends = set(ends_of(game))
        results = odds.roll_results(position, "white", roll, rules)
        assert len(results) == len({end for end, _ in ends})
        for result in results:
            assert result.rolls_again == ((result.position, True) in ends)
            played = game.copy()
            for stage in result.stages:
                if stage.named:
                    played.name_double(stage.named)
                played.play(stage.steps)
            assert played.position == result.position
            assert played.phase in ("roll", "over")


def test_black_has_the_mirror_image():
    white = odds.roll_results("white: 13 8; black: 15", "white", "1-2")
    black = odds.roll_results("black: 13 8; white: 15", "black", "2-1")
    turned = (each.position for each in black)
    assert {each.position for each in white} == {
        Position(white=each.checkers("black"), black=each.checkers("white")) for each in turned
    }


def test_too_many_results_are_refused(monkeypatch):
    monkeypatch.setattr("acey_widgets.analysis.odds.roll_results.MOST_RESULTS", 100)
    with pytest.raises(ValueError, match="over 100 positions"):
        odds.roll_results(Position(), "white", "1-2")
