"""Dice, undo, events and impossible input."""

import copy
import itertools
import pickle
from collections import Counter
from random import Random

import pytest

from acey_widgets import Game, Position, Rules, events, legal_plays
from acey_widgets.engine.dice import DiceSupply
from tests.engine.support import play_at_random, position, refusal, rolled

SEVEN = [(6, 6), (2, 6), (3, 1), (3, 4)]


def test_a_seed_gives_the_same_dice_in_every_release():
    supply = DiceSupply(seed=7)
    assert [supply.roll(number) for number in range(4)] == SEVEN


def test_all_36_rolls_come_about_equally_often():
    counts = Counter(map(DiceSupply(seed=1).roll, range(36_000)))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    assert chi_squared < 66.6  # The 0.1% tail for 35 degrees of freedom.


def test_scripted_dice_come_first_and_seeded_ones_follow():
    game = Game(dice=[(5, 2)], seed=7)
    assert [game.roll(), game.roll()] == [(5, 2), SEVEN[0]]


def test_dice_entered_by_hand_do_not_use_up_the_games_own():
    game = Game(dice=[(6, 4)])
    assert [game.roll(5, 2), game.roll()] == [(5, 2), (6, 4)]


def test_games_without_a_seed_differ():
    assert len({Game(turn="white").roll() for _ in range(40)}) > 1


def test_rolling_again_after_undo_gives_the_same_dice():
    game = Game(turn="white")
    first = game.roll()
    game.undo()
    assert (game.phase, game.roll()) == ("roll", first)


def test_undoing_a_hit_empties_the_bar_and_doubles_no_checker():
    game = rolled("3-1", "13", "15")
    game.move(13, 3)
    game.undo()
    assert (game.position, game.dice_left) == (position("13", "15"), (3, 1))


def test_undo_after_the_last_die_gives_the_turn_back():
    game = rolled("6-3")
    game.play("in/19 in/22")
    game.undo()
    assert (game.turn, game.phase, game.dice_left) == ("white", "move", (3,))


def test_undo_after_the_win_reopens_the_game():
    game = rolled("6-5", "2 off(14)")
    game.move(2, 6)
    game.undo()
    assert (game.phase, game.winner, game.score) == ("move", None, 0)


def test_undo_takes_back_a_naming():
    game = rolled("1-2")
    game.play("in/24 in/23")
    game.name_double(6)
    game.undo()
    assert game.phase == "name_double"


def test_the_last_checker_on_2_with_6_5_ends_the_game_with_no_question():
    for finish in (lambda game: game.play("2/off"), lambda game: game.move(2)):
        game = rolled("6-5", "2 off(14)")
        finish(game)
        assert (game.phase, game.dice_left, game.legal_steps()) == ("over", (), [])


def test_with_24_and_8_against_two_closed_points_6_4_has_one_play():
    [play] = legal_plays(position("24 8 1(13)", "7(2) 11(2)"), "white", (6, 4))
    assert str(play) == "24/20 8/2"


@pytest.mark.parametrize(
    ("white", "pips"), [("3 off(14)", 3), ("off(15)", 0), ("", 375), ("bar 24 off(12)", 74)]
)
def test_pips_count_nothing_for_off_and_25_for_waiting_and_bar(white, pips):
    assert position(white).pips("white") == pips


def test_a_play_is_all_or_nothing_and_listeners_hear_only_of_what_stands():
    game, heard = rolled("6-3"), []
    game.subscribe(heard.append)
    [enter] = (step for step in game.legal_steps() if step.die == 6)
    refusal(game, "play", [enter, enter])
    assert heard == []
    game.play("in/19 in/22")
    assert [[type(event) for event in change] for change in heard] == [
        [events.Moved, events.Moved, events.TurnEnded]
    ]


def test_undo_is_an_event_too():
    game, heard = rolled("6-3"), []
    game.subscribe(heard.extend)
    game.undo()
    assert heard == [events.Undone((events.Rolled("white", (6, 3)),))]


def test_a_failing_listener_does_not_keep_the_others_from_hearing():
    game, heard = Game(), []
    stop = game.subscribe(lambda _: 1 / 0)
    game.subscribe(heard.append)
    with pytest.raises(ZeroDivisionError):
        game.roll()
    stop()
    game.roll()
    assert len(heard) == 2


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_is_independent_and_goes_on_with_the_same_dice(duplicate):
    game = play_at_random(Game("european", seed=3), Random(1), 30)
    copied = play_at_random(duplicate(game), Random(2), 30)
    assert len(game.history) == 30
    assert play_at_random(game, Random(2), 30).history == copied.history


def test_a_position_rebuilds_from_its_repr_and_cannot_be_changed():
    original = position("bar 13(2) off", "6(5)")
    assert eval(repr(original)) == original
    original.checkers("white").clear()
    assert original.count("white", 13) == 2
    with pytest.raises(AttributeError):
        original.white = {}


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: Position(white={6: 16}), "16 checkers"),
        (lambda: Position(white={6: 1}, black={19: 1}), "Both sides have checkers on one point"),
        (lambda: Position(white={0: 1}), "no place 0"),
        (lambda: Position(white={25: 1}), "no place 25"),
        (lambda: Position(white={6: -1}), "whole number"),
        (lambda: Position(white={6: 1.5}), "whole number"),
        (lambda: Position(white={True: 1}), "no place True"),
        (lambda: Position(white=[6, 6]), "map places to counts"),
        (lambda: position("off(15)", "off(15)"), "only one can finish"),
        (lambda: Position.parse("white: 6; white: 5"), "twice"),
        (lambda: Position.parse("whte: 6"), "Did you mean 'white'"),
        (lambda: Position.parse("white: baar"), "Did you mean 'bar'"),
        (lambda: Game("europian"), "Did you mean 'european'"),
        (lambda: Game(turn="red"), "'white' or 'black'"),
        (lambda: Game(dice=[(7, 1)]), "1 to 6, not 7"),
        (lambda: Game(dice=(1, 2)), "two dice"),
        (lambda: Game(dice=itertools.repeat((1, 2))), "at most 100,000"),
        (lambda: Game(seed="lucky"), "whole number"),
        (lambda: Game(names={"white": "x" * 201}), "200 characters"),
        (lambda: Rules(exact_bear_off="no"), "True or False"),
        (lambda: Rules(scoring="per checker"), "Did you mean 'per_checker'"),
    ],
)
def test_impossible_input_is_explained(attempt, words):
    with pytest.raises(ValueError, match=words):
        attempt()


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("roll", (7, 1)),
        ("roll", (6,)),
        ("roll", (None, 3)),
        ("move", (25, 6)),
        ("move", ("waiting", 0)),
        ("move", ("waiting", 6.0)),
        ("name_double", (7,)),
        ("play", (None,)),
        ("play", (b"in/19",)),
    ],
)
def test_an_impossible_action_changes_nothing(action, arguments):
    game = rolled("6-3")
    with pytest.raises(ValueError, match=r"not |no place"):
        getattr(game, action)(*arguments)
    assert game.history == rolled("6-3").history
