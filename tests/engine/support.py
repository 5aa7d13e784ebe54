"""Short ways to set a game up, and to play one at random."""

import itertools
from random import Random

import pytest

from acey_widgets import Game, IllegalMove, Position, Rules, legal_plays
from acey_widgets.engine.rules import RULE_OPTIONS

EVERY_RULES = [
    Rules(**dict(zip(RULE_OPTIONS, values, strict=True)))
    for values in itertools.product(*(option.sentences for option in RULE_OPTIONS.values()))
]
EVERY_PLAYING_RULES = [rules for rules in EVERY_RULES if rules.scoring == "single"]
"""Scoring changes no move, so these hold each set of rules of play once."""
_SAMPLE = set(Random(1).sample(EVERY_PLAYING_RULES, 64))
PLAYING_RULES_CASES = [
    pytest.param(number, rules, marks=() if rules in _SAMPLE else pytest.mark.wide, id=str(number))
    for number, rules in enumerate(EVERY_PLAYING_RULES)
]
"""Each with a seed. All but a sample are wide."""
CLOSED_BOARD = "6(2) 5(2) 4(2) 3(2) 2(2) 1(2)"

both_variants = pytest.mark.parametrize("rules", ["american", "european"])


def position(white="", black=""):
    """Each side in its own numbering, so Black's 6 is White's 19."""
    return Position.parse(f"white: {white}; black: {black}")


def rolled(dice, white="", black="", rules="american"):
    """A game in which White has just rolled."""
    game = Game(rules, position=position(white, black), turn="white", dice=[dice], seed=0)
    game.roll()
    return game


def plays(dice, white="", black="", rules="american"):
    return {str(play) for play in legal_plays(position(white, black), "white", dice, rules)}


def steps(game):
    return {str(step) for step in game.legal_steps()}


def refusal(game, action, *arguments, **keywords):
    """The IllegalMove that the action raises, having checked that it changed nothing."""
    before = game.history
    with pytest.raises(IllegalMove) as raised:
        getattr(game, action)(*arguments, **keywords)
    assert game.history == before
    return raised.value


def act_at_random(game, random, by_hand=0.0):
    if game.phase == "move":
        step = random.choice(game.legal_steps())
        game.move(step.source, step.die)
    elif game.phase == "name_double":
        game.name_double(random.randint(1, 6))
    elif random.random() < by_hand:
        game.roll(random.randint(1, 6), random.randint(1, 6))
    else:
        game.roll()


def play_at_random(game, random, actions=20_000, by_hand=0.0):
    for _ in range(actions):
        if game.phase == "over":
            break
        act_at_random(game, random, by_hand)
    return game
