from fractions import Fraction
from random import Random

import pytest

from acey_widgets import Game, Position, odds
from acey_widgets.engine import turn
from acey_widgets.engine.events import DiceLost, Moved
from tests.engine.support import CLOSED_BOARD, EVERY_RULES, both_variants, position

SIX_AWAY = position("24 1(14)", "7 off(14)")


@both_variants
def test_a_blot_six_away_is_hit_by_19_rolls_where_backgammon_has_17(rules):
    assert odds.hit(SIX_AWAY, "white", point=18, rules=rules) == Fraction(19, 36)
    assert odds.hit(SIX_AWAY, "white", point=18, rules=rules, chain=False) == Fraction(17, 36)


def test_without_chains_the_odds_are_backgammons_table():
    def shots(distance):
        alone = position("24 1(14)", f"{distance + 1} off(14)")
        return odds.hit_grid(alone, "white", chain=False).count

    assert [shots(n) for n in range(1, 13)] == [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]


def test_the_grid_shows_the_named_double_only_where_it_is_needed():
    grid = odds.hit_grid(SIX_AWAY, "white", 18)
    assert [stage.named for stage in grid[1, 2].stages] == [None, 3]
    assert str(grid["4-2"]) in ("4-2: 24/20/18*", "4-2: 24/22/18*")
    assert str(grid[5, 5]) == "5-5: does not work"
    assert [outcome.roll for outcome in grid][:2] == [(1, 1), (1, 2)]


@pytest.mark.parametrize("closed", range(7))
def test_entering_from_the_bar_fails_only_when_both_dice_are_closed(closed):
    board = position("bar", " ".join(CLOSED_BOARD.split()[:closed]))
    assert odds.enter(board, "white") == 1 - Fraction(closed, 6) ** 2


def test_a_waiting_checker_can_enter_with_a_named_double_or_a_complement():
    board = position("13(14)", "1(2) 2(2) 3(2) 4(2) 5(2)")
    assert odds.enter_grid(board, "white", chain=False).count == 11
    assert odds.enter_grid(board, "white", "american").count == 13
    assert odds.enter_grid(board, "white", "european").count == 14


def test_a_stage_that_cannot_be_finished_takes_the_hit_of_its_complement_away():
    # Only one 6 can be played, so the 1s that would hit never come.
    board = position("24 1(14)", "2 13(2) off(12)")
    assert not odds.hit_grid(board, "white", 23, "european")[6, 6]


def test_the_european_bear_off_loses_dice_whose_points_are_empty():
    board = position("6(8) 5(7)", "1 off(14)")
    assert odds.play_all(board, "white", "american") == 1
    assert odds.play_all_grid(board, "white", "european").count == 2
    assert odds.play_all_grid(board, "white", "european", chain=False).count == 4


def sparse_board(random):
    """Few checkers that can move, so that trying everything stays quick."""
    points = random.sample(range(2, random.choice([9, 14, 25])), 7)
    places = [*points[:2], *points[:2], "bar", "waiting"]
    white = dict.fromkeys(random.sample(places, 2), 1)
    white[random.choice([1, "off"])] = 15 - len(white)
    black = {25 - point: 2 for point in points[3 : random.randint(4, 7)]} | {25 - points[2]: 1}
    return Position(white, black), points[2]


def every_event(state, events, seen):
    """The events along every way to finish a roll, by the turn state machine alone."""
    if state.phase == "move":
        nexts = [turn.take(state, hop) for hop in state.legal_hops()]
    elif state.phase == "name_double":
        nexts = [turn.name_double(state, number) for number in range(1, 7)]
    else:
        nexts = []
        yield "ended", state.lost is None
    yield from ((e.step.source, e.step.target) for e in events if isinstance(e, Moved))
    for outcome in nexts:
        if outcome not in seen:
            seen.add(outcome)
            yield from every_event(*outcome, seen)


@pytest.mark.parametrize("seed", range(60))
def test_every_grid_agrees_with_trying_every_legal_move(seed):
    random = Random(seed)
    board, blot = sparse_board(random)
    rules = random.choice(EVERY_RULES) if seed % 2 else "european"
    start = Game(rules, position=board, turn="white").state
    hits, whole = (
        odds.hit_grid(board, "white", blot, rules),
        odds.play_all_grid(board, "white", rules),
    )
    can_enter = board.count("white", "bar") + board.count("white", "waiting")
    for roll in [(high, low) for high in range(1, 7) for low in range(1, high + 1)]:
        facts = set(every_event(*turn.roll(start, roll), set()))
        assert hits[roll].works == any(a != "ended" and b == blot for a, b in facts), roll
        assert whole[roll].works == (("ended", True) in facts), roll
        if can_enter:
            entered = any(source in ("bar", "waiting") for source, _ in facts)
            assert odds.enter_grid(board, "white", rules)[roll].works == entered, roll


def played_out(board, outcome, rules):
    game = Game(rules, position=board, turn="white")
    game.roll(outcome.roll)
    for stage in outcome.stages:
        if stage.named:
            game.name_double(stage.named)
        game.play(stage.steps)
    return game


@both_variants
def test_the_steps_shown_are_legal_and_do_what_they_claim(rules):
    board = position("bar 22 20 18(2) 15 13 11(2) 9 8", "6(2) 4(2) 11(2) 13(2) 15 20(2) 21")
    for outcome in filter(None, odds.hit_grid(board, "white", 4, rules)):
        assert played_out(board, outcome, rules).position.count("black", 21) == 0
    for outcome in filter(None, odds.enter_grid(board, "white", rules, checkers=3)):
        after = played_out(board, outcome, rules).position
        assert after.count("white", "waiting") == board.count("white", "waiting") - 2
    whole = odds.play_all_grid(board, "white", rules)
    assert whole.count > 20
    for outcome in filter(None, whole):
        game = played_out(board, outcome, rules)
        assert game.phase == "roll"
        assert not any(isinstance(event, DiceLost) for event in game.events)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: odds.hit(SIX_AWAY, "white", 7), "no blot on 7. In White's numbering.* on 18"),
        (lambda: odds.hit(SIX_AWAY, "white", "bar"), "no blot on bar"),
        (lambda: odds.hit(SIX_AWAY, "white", 99), "no place 99"),
        (lambda: odds.enter(SIX_AWAY, "white"), "no checkers left to enter"),
        (lambda: odds.enter(Position(), "white", checkers=0), "whole number from 1"),
        (lambda: odds.play_all(SIX_AWAY, "red"), "'white' or 'black'"),
        (lambda: odds.play_all(Game(), "white"), "Expected a Position"),
    ],
)
def test_a_question_that_makes_no_sense_is_explained(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()
