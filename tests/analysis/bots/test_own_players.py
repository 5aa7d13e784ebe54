"""Players that students write, on public names alone."""

import pytest

from acey_widgets import Game, players, simulate
from tests.engine.support import both_variants, rolled


class Gambler(players.Player):
    def __init__(self):  # as students write it, with no call of super()
        self.asked = []

    def choose_play(self, situation):
        self.asked.append(repr(situation) + str((situation.later, situation.rolls_again)))
        return self.random.choice(situation.plays)

    def choose_double(self, situation):
        return self.random.choice([n for n in range(1, 7) if situation.naming(n).plays] or [1])


@both_variants
def test_a_match_and_its_replay_put_the_same_questions_to_a_player(rules):
    gambler = Gambler()
    result = simulate(gambler, "novice", rules, games=1, seed=4)
    asked, gambler.asked[:] = gambler.asked[:], []
    assert result.names["white"] == "Gambler"
    assert result.replay(0).winner == result.rows[0]["winner"]
    assert gambler.asked == asked != []


def test_a_player_can_consult_a_level():
    class Copycat(players.Player):
        def choose_play(self, situation):
            return players.named("expert").choose_play(situation)

        def choose_double(self, situation):
            return players.named("expert").choose_double(situation)

    games = [Game("european", turn="white", dice=[(1, 2), (6, 5)]) for _ in range(2)]
    Copycat().play_turn(games[0])
    players.named("expert").play_turn(games[1])
    assert games[0].history == games[1].history


def test_a_subclass_of_greedy_is_asked_by_the_method_that_it_overrides():
    class Threes(players.Greedy):
        def choose_double(self, situation):
            assert super().choose_double(situation) == 6
            return 3

    game = rolled((1, 2))
    bot = Threes(lambda position, side: -position.pips(side))
    for _ in range(2):
        bot.act(game)
    assert game.dice_left == (3, 3, 3, 3)


def test_by_default_a_player_names_the_highest_double_that_it_can_play():
    class First(players.Player):
        def choose_play(self, situation):
            return situation.plays[0]

    game = rolled((1, 2), "", "6(2) 7(2) 8(2)")
    game.play("in/24 in/23")
    First().act(game)
    assert game.dice_left == (5, 5, 5, 5)


@pytest.mark.parametrize(
    ("play", "double", "message"),
    [
        (lambda s: None, None, "one of situation.plays, not None. Is a `return` missing"),
        (lambda s: rolled((6, 5)).legal_plays()[0], None, "one of situation.plays, not <Play"),
        (lambda s: s.plays[99], None, "raised IndexError"),
        (lambda s: s.plays[0], 7, "from 1 to 6, not 7"),
    ],
)
def test_a_wrong_answer_names_the_player_and_leaves_the_game_alone(play, double, message):
    class Wrong(players.Player):
        def choose_play(self, situation):
            return play(situation)

        def choose_double(self, situation):
            return double

    game = rolled((1, 2))
    if double:
        Wrong().act(game)
    before = game.history
    with pytest.raises(players.BotError, match=f"'Wrong' .*{message}"):
        Wrong().act(game)
    assert game.history == before


def test_a_class_in_place_of_a_player_is_explained():
    with pytest.raises(ValueError, match=r"like this: Gambler\(\)"):
        simulate(Gambler)
