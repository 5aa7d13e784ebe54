"""At a table with others, nothing on the side gives the dice away or changes what stands."""

import json
from types import SimpleNamespace

import pytest

from acey_widgets import Game, Side
from acey_widgets.session import boards
from acey_widgets.session.modes.sharing import Sharing
from tests.session.support import MUST_HIT, Client

SEED = 987654321


def seated(game, *sides):
    def panels(viewer):
        terms = SimpleNamespace(free_side=None, allows_hints=True)
        viewer.begin(Sharing(viewer, viewer.table, terms))
        return boards.sharing(viewer)

    return Client(game, sides, panels)


def test_winning_a_retry_of_a_game_in_play_gives_no_seed_and_no_roll_to_come():
    position = "white: 5 2 off(13); black: 1(3) off(12)"
    game = Game(position=position, turn="white", dice=["5-2", "3-3"], seed=SEED)
    white = seated(game, Side.WHITE)
    white.do("game.roll")
    white.do("game.play", text="5/3 3/off")
    white.do("review.show")
    white.do("review.retry")
    white.do("game.play", text="5/off 2/off")
    assert white.game.winner is Side.WHITE
    assert "once the game is over" in white.refusal("record.text")
    assert white.refusal("replay.open")
    assert str(SEED) not in json.dumps(white.snapshot)
    copy = white.game.dumps()
    assert str(SEED) not in copy
    assert "Script: 5-2\n" in copy


@pytest.mark.parametrize("intent", ["coach.think_again", "coach.play_on"])
def test_the_tutor_has_no_say_in_a_turn_that_was_confirmed(intent):
    game = Game(position=MUST_HIT, turn="white", dice=["6-3"], seed=SEED)
    white = seated(game, Side.WHITE)
    white.viewer.set_options(tutor=True)
    white.do("game.roll")
    white.do("game.play", text="12/3")
    assert "tutor asks you to wait" in white.refusal("game.confirm")
    white.viewer.set_options(tutor=False)
    white.do("game.confirm")
    white.viewer.set_options(tutor=True)
    played = game.history
    assert white.snapshot["panels"]["coach"]["stopped"] is None
    assert white.refusal(intent)
    assert game.history == played


@pytest.mark.parametrize("sides", [[Side.WHITE], [Side.BLACK], []])
def test_whoever_plays_on_from_a_replay_moves_for_both_sides(sides):
    game = Game(turn="white", dice=["6-5", "4-3"], seed=SEED)
    game.roll()
    game.resign("black")
    person = seated(game, *sides)
    person.do("replay.open")
    person.do("replay.branch")
    for moves in ("in/14", "in/18"):
        person.do("game.roll")
        person.do("game.play", text=moves)
        person.do("game.confirm")
    assert (person.game.turn, game.action_count) == (Side.WHITE, 2)
    person.do("mode.leave")
    person.do("mode.leave")
    assert person.viewer.sides == set(sides)
