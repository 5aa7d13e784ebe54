import random

import pytest

from acey_widgets import Game, players
from acey_widgets.session.views.record_copy import RecordCopy


@pytest.mark.parametrize("rules", ["american", "european"])
def test_patches_rebuild_the_record_through_moves_undos_and_the_win(rules):
    chance, bot = random.Random(1), players.named("random", seed=1)
    game, copy, lines = Game(rules, seed=2, names={"white": "Zoë"}), RecordCopy(), []

    def catch_up():
        patch = copy.update(game.dumps())
        lines[patch["first"] :] = patch["lines"]
        assert "\n".join(lines) + "\n" == game.copy().dumps()  # a copy writes every line afresh

    while not game.winner:
        for _ in range(min(chance.choice([0, 0, 0, 1, 3]), game.action_count)):
            game.undo()
        if chance.random() < 0.5:
            catch_up()
        bot.act(game)
        catch_up()
    while game.action_count:
        game.undo()
        catch_up()


def test_a_long_game_that_arrives_at_once_must_be_asked_for():
    game, copy, bot = Game(seed=1), RecordCopy(), players.named("random", seed=1)
    while not game.winner:
        bot.play_turn(game)
    patch = copy.update(game.dumps())
    assert patch["lines"] is None
    assert copy.update(game.dumps()) == patch
    assert copy.whole() == patch | {"lines": game.dumps().splitlines()}
