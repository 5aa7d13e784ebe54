import gc
import pickle
import signal
import sys
from random import Random

import numpy as np
import pytest

from acey_widgets import Game, IllegalMove, Position, players
from acey_widgets.analysis.bots import score_functions
from acey_widgets.engine.dice import DiceSupply
from acey_widgets.engine.events import DiceLost, DoubleNamed, TurnEnded
from tests.engine.support import PLAYING_RULES_CASES, both_variants, position, rolled

each_level = pytest.mark.parametrize("level", players.LEVELS)


@pytest.mark.parametrize(("number", "rules"), PLAYING_RULES_CASES)
def test_every_level_plays_legally_under_every_house_rule(number, rules):
    # The game refuses illegal steps, so finishing is the proof.
    start = position("bar 9 7 5 2 off(9)", "22 8 4(2) 1 off(9)")
    game = Game(rules, position=start, turn="white", seed=number, dice=[(1, 2), (6, 5), (3, 3)])
    bots = {"white": players.named("expert"), "black": players.named(players.LEVELS[number % 3], 1)}
    while game.winner is None:
        bots[game.turn].play_turn(game)
    assert game.position.count(game.winner, "off") == 15


def test_act_makes_one_action_at_a_time():
    game, bot, phases = Game(turn="white", dice=[(1, 2), (6, 5)]), players.named("novice", 1), []
    while game.turn == "white":
        bot.act(game)
        phases.append(game.phase)
    assert phases == ["move", "name_double", "move", "roll", "move", "roll"]


def test_play_turn_plays_exactly_one_turn_even_from_the_opening():
    game = Game("european", dice=[(2, 5), (3, 3), (1, 2), (6, 5)])
    players.named("random", 1).play_turn(game)
    assert [event.side for event in game.events if isinstance(event, TurnEnded)] == ["black"]
    assert (game.turn, game.phase) == ("white", "roll")


@each_level
def test_a_player_finishes_a_stage_that_a_person_began(level):
    game = rolled((4, 4))
    game.move("waiting", die=4)
    players.named(level, 1).play_turn(game)
    assert game.position.pips("white") == 375 - 16


def test_a_finished_game_cannot_be_played_on():
    with pytest.raises(IllegalMove, match=r"over|won"):
        players.named("random").play_turn(Game(position=position("off(15)")))


@each_level
@both_variants
def test_the_coming_dice_make_no_difference_to_a_players_choices(level, rules):
    start, ends = position("20 18(2) 13 9", "22 19 14(2) 8"), set()
    for seed, coming in enumerate([(6, 6), (1, 2), (5, 3)]):
        game = Game(rules, position=start, turn="white", dice=[(1, 2), coming, coming], seed=seed)
        bot = players.named(level, seed=1)
        game.roll()
        while game.phase != "roll":
            bot.act(game)
        ends.add(game.events)
    assert len(ends) == 1


@each_level
def test_no_player_draws_on_the_dice_while_it_decides(level, monkeypatch):
    game = rolled((1, 2), rules="european")
    monkeypatch.delattr(DiceSupply, "roll")
    while game.phase != "roll":
        players.named(level, 1).act(game)
    assert game.position.pips("white") == 375 - 31


def test_a_students_function_is_given_nothing_that_leads_to_the_game():
    given = []
    players.Greedy(lambda *arguments: given.extend(arguments) or 0).act(rolled((6, 5)))
    positions = given[::2]
    assert set(given[1::2]) == {"white"}
    assert {type(each) for each in positions} == {Position}
    assert {type(part) for part in gc.get_referents(*positions)} == {int, type}


def test_the_same_seed_gives_the_same_choices_and_another_seed_others():
    def after(seed):
        game, bot = Game(seed=1), players.named("random", seed)
        for _ in range(10):
            bot.play_turn(game)
        return game.position

    assert after(1) == after(1) != after(2)


def test_greedy_takes_the_highest_score_and_breaks_ties_at_random():
    def choice(score, seed):
        game = rolled((6, 5))
        players.Greedy(score, seed=seed).act(game)
        return game.position

    assert {choice(lambda p, s: p.count(s, 14), seed) for seed in range(9)} == {position("14")}
    assert {choice(lambda p, s: 0, seed) for seed in range(9)} == {
        position("14"),
        position("20 19"),
    }


def test_greedy_names_the_double_whose_best_play_scores_highest():
    game = rolled((1, 2))
    game.play("in/24 in/23")
    players.Greedy(lambda p, side: p.count(side, 21)).act(game)
    assert DoubleNamed("white", 4) in game.events


def test_the_rule_of_thumb_is_the_formula_it_states():
    board = position("bar 13(2) 8 6(3) off(2)", "5 3(2)")
    lead = board.pips("black") - board.pips("white")
    assert players.rule_of_thumb(board, "white") == lead + 4 * 2 - 4 * 1 + 6 * 2
    assert players.rule_of_thumb(board, "black") == -lead + 4 * 1 - 4 * 1


def forgets_to_return(position, side):
    position.pips(side)


def misspells(position, side):
    return position.pip(side)


@pytest.mark.parametrize(
    ("score", "message"),
    [
        (forgets_to_return, "'forgets_to_return' must return a number, not None. Is a `return`"),
        (misspells, r"raised AttributeError.*in `return position.pip\(side\)`"),
        (lambda p, s: "good", "must return a number, not 'good'"),
        (lambda p, s: float("nan"), "not nan"),
        (lambda p, s: 1j, "not 1j"),
        (lambda p, s: np.array([1, 2]), "must return a number, not array"),
        (lambda p, s: np.float32("nan"), "not nan"),
        (lambda p, s: sys.exit(), "raised SystemExit"),
    ],
)
def test_a_broken_bot_is_explained_and_the_game_is_kept(score, message):
    game = rolled((6, 5))
    before = game.history
    with pytest.raises(players.BotError, match=message) as raised:
        players.resolve(score).play_turn(game)
    assert game.history == before
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    players.named("random").play_turn(game)
    assert game.turn == "black"


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a CPU timer")
def test_an_endless_loop_is_stopped(monkeypatch):
    def endless(position, side):
        while True:
            pass

    monkeypatch.setattr(score_functions, "SECONDS_A_MOVE", 0.05)
    with pytest.raises(players.BotError, match="loop never end"):
        players.Greedy(endless).act(rolled((6, 5)))
    assert signal.getitimer(signal.ITIMER_VIRTUAL) == (0, 0)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: players.named("exprt"), "Did you mean 'expert'"),
        (lambda: players.named("expert", seed="x"), "A seed is a whole number"),
        (lambda: players.resolve(7), "A player is a level"),
        (lambda: players.Greedy(7), "made from a function"),
        (lambda: players.Greedy(lambda position: 0), "must take two arguments"),
        (lambda: players.named("random").act("game"), "Expected a Game"),
    ],
)
def test_what_is_not_a_player_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def expert_plays(*arguments, **keywords):
    game = rolled(*arguments, **keywords)
    while game.phase in ("move", "name_double"):
        players.named("expert").act(game)
    return game


@both_variants
def test_the_expert_names_the_double_that_wins(rules):
    assert expert_plays((1, 2), "4(4) 2 1 off(9)", "1 off(14)", rules).winner == "white"


def test_the_expert_names_a_double_that_is_not_blocked():
    game = expert_plays((1, 2), "", "6(2) 5(2) 4(2) 7(2) 8(2)")
    assert (game.turn, game.phase) == ("white", "roll")


def test_the_expert_keeps_the_complement_playable():
    # The four 6s need both stragglers: 13/7/1 and 12/6/off, so the 1s must be played elsewhere.
    game = expert_plays((1, 1), "13 12 3(7) 2(6)", "3(8) off(7)", "european")
    assert not any(isinstance(event, DiceLost) for event in game.events)


def test_the_expert_spreads_its_last_checker_for_the_exact_bear_off():
    game = expert_plays((4, 3), "8 6(3) 5(3) 3(3) 2(3) 1(2)", "6(5) 5(5) 4(5)", "european")
    assert game.position.count("white", 4) == 1


@both_variants
def test_the_expert_plays_black_as_it_plays_white(rules):
    random = Random(1)
    for _ in range(10):
        roll, mine, theirs = random.sample(range(3, 7), 2), "21 18(2) 13 9(2)", "22 19 14(2) 8"
        black = Game(rules, position=position(theirs, mine), turn="black", dice=[roll])
        players.named("expert").play_turn(black)
        white = expert_plays(roll, mine, theirs, rules)
        assert black.position.checkers("black") == white.position.checkers("white")


@pytest.mark.parametrize("kind", [bool, np.bool_, np.array, np.float32, np.uint8])
def test_a_score_may_be_a_bool_or_any_single_value_of_numpys(kind):
    game = rolled((6, 5))
    players.resolve(lambda p, side: kind(p.count(side, 14) == 1)).play_turn(game)
    assert game.position == position("14")
