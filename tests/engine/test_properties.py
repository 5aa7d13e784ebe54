"""The engine against the naive rules, over every combination of options."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from acey_widgets import AMERICAN, Game, IllegalMove, Position, legal_plays
from acey_widgets.engine import routes
from acey_widgets.engine.terms import PLACES
from tests.engine import naive
from tests.engine.support import EVERY_RULES, PLAYING_RULES_CASES, act_at_random, play_at_random

# Uniform placings would almost never bear off, meet a wall or have a forced move.
REGIONS = [
    [*range(1, 25), "bar", "waiting", "off"],
    [*range(1, 7), "off"],
    [*range(1, 10), "off"],
    [1, 2, 3, "off", "off", "off"],
    [*range(1, 7), "bar", "waiting"],
    [*range(17, 25), "waiting"],
    [*range(11, 20), "waiting"],
    ["waiting", "waiting", "off"],
]


def random_position(random):
    sides = [Counter(), Counter()]
    for mine, theirs in (sides, sides[::-1]):
        region = random.choice(REGIONS)
        places = random.choices(region, k=random.randint(1, 8))
        strays = random.choices(REGIONS[0], k=random.choice([0, 0, 1, 2]))
        for place in strays + random.choices(places, k=15 - len(strays)):
            mine["off" if isinstance(place, int) and theirs[25 - place] else place] += 1
    return Position(*sides)


@st.composite
def games(draw):
    """A game with White or Black to roll, from any position under any rules."""
    random = Random(draw(st.integers(0, 2**32)))
    try:
        game = Game(
            draw(st.sampled_from(EVERY_RULES)),
            position=random_position(random),
            turn=draw(st.sampled_from(["white", "black"])),
            seed=random.getrandbits(32),
        )
    except ValueError:  # Locked, or both sides have finished.
        game = None
    assume(game and game.phase == "roll")
    return game


rolls = st.tuples(st.integers(1, 6), st.integers(1, 6))
randoms = st.integers(0, 2**32).map(Random)
many = settings(max_examples=5 * settings().max_examples)


@many
@given(games(), rolls)
def test_legal_plays_are_the_naive_generators_each_once(game, dice):
    board = naive.board_of(game.position, game.turn)
    stage = dice * 2 if dice[0] == dice[1] else dice
    expected = {naive.frozen(end) for _, end in naive.legal_sequences(board, stage, game.rules)}
    plays = legal_plays(game.position, game.turn, dice, game.rules)
    results = [naive.frozen(naive.board_of(play.result, game.turn)) for play in plays]
    assert Counter(results) == Counter(expected)


@given(games(), randoms)
def test_a_game_follows_the_naive_rules_action_by_action(game, random):
    model = naive.NaiveGame(game.rules, game.position, game.turn)
    for _ in range(25):
        assert (game.turn, game.phase) == (model.turn, model.phase)
        assert naive.frozen(naive.board_of(game.position, game.turn)) == naive.frozen(model.board)
        moves = [(step.source, step.die) for step in game.legal_steps()]
        assert Counter(moves) == Counter(model.legal_moves())
        if game.phase == "over":
            break
        # Chains are where the options differ, so 1-2 and doubles are made common.
        number = random.randint(1, 6)
        action, arguments = {
            "move": ("move", random.choice(moves or [None])),
            "name_double": ("name_double", [number]),
            "roll": (
                "roll",
                random.choice([(1, 2), (number, number), (number, 7 - number), (6, 5)]),
            ),
        }[game.phase]
        getattr(game, action)(*arguments)
        getattr(model, action)(*arguments)


@many
@given(games(), rolls)
def test_exactly_the_offered_steps_are_accepted(game, dice):
    game.roll(dice)
    accepted = set()
    for source in game.position.checkers(game.turn):
        for die in set(dice):
            try:
                game.move(source, die)
            except IllegalMove:
                continue
            accepted.add(game.history[-1].events[0].step)
            game.undo()
    assert accepted == set(game.legal_steps())


@many
@given(games(), rolls, randoms)
def test_any_offered_step_leads_to_a_legal_play(game, dice, random):
    results = {play.result for play in legal_plays(game.position, game.turn, dice, game.rules)}
    results = results or {game.position}
    game.roll(dice)
    while game.phase == "move" and game.state.stage == 0:
        act_at_random(game, random)
    assert game.position in results


@many
@given(games(), rolls, randoms)
def test_a_play_reaches_its_result_by_its_steps_and_by_its_notation(game, dice, random):
    game.roll(dice)
    plays = game.legal_plays()
    for play in random.sample(plays, min(len(plays), 4)):
        check_that_it_finishes_the_stage(game, play)


@pytest.mark.parametrize("house", [{}, {"exact_bear_off": True}, {"freeze_when_home": True}])
def test_so_does_every_play_of_the_last_three_checkers(house):
    # Only in bearing off can different numbers of dice give one result, and it is seldom drawn.
    for points in combinations_with_replacement(range(1, 8), 3):
        start = Position(white={**Counter(points), "off": 12})
        for dice in combinations(range(1, 7), 2):
            game = Game(replace(AMERICAN, **house), position=start, turn="white", seed=0)
            game.roll(dice)
            for play in game.legal_plays():
                check_that_it_finishes_the_stage(game, play)


def check_that_it_finishes_the_stage(game, play):
    for moves in (play.steps, str(play)):
        copied = game.copy()
        copied.play(moves)
        assert copied.position == play.result
        assert copied.phase != "move" or copied.state.stage > 0


@given(games(), rolls)
def test_every_pair_of_places_has_either_a_route_or_a_reason(game, dice):
    game.roll(dice)
    reachable = {(route.source, route.target) for route in routes.legal_routes(game.state)}
    for source in game.position.checkers(game.turn):
        for target in PLACES:
            refusal = routes.why_not(game.state, source, target)
            assert (refusal is None) == ((source, target) in reachable)


@given(games(), randoms)
def test_undo_restores_every_earlier_state_exactly(game, random):
    states = []
    while game.phase != "over" and len(states) < 40:
        states.append(game.state)
        act_at_random(game, random, by_hand=0.2)
    for state in reversed(states):
        game.undo()
        assert game.state == state


@many
@given(games())
def test_a_position_round_trips_through_its_text(game):
    assert Position.parse(str(game.position)) == game.position


@pytest.mark.parametrize(("seed", "rules"), PLAYING_RULES_CASES)
def test_games_end_under_every_rules_with_fifteen_checkers_a_side_throughout(seed, rules):
    game = play_at_random(Game(rules, seed=seed), Random(seed))
    assert game.position.checkers(game.winner) == {"off": 15}
    for action in game.history:
        position = action.after.position
        assert [sum(position.checkers(side).values()) for side in ("white", "black")] == [15, 15]
