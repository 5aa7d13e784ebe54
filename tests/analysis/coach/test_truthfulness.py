"""The coach says only what is true of the play made, and never faults its own advice."""

import os
import random
from functools import cache

import pytest

from acey_widgets import Game, Phase, coach, odds, players
from tests.engine.support import both_variants, rolled

GAMES = int(os.environ.get("ACEY_COACH_GAMES", 4))
DECIDING = (Phase.MOVE, Phase.NAME_DOUBLE)
# White must hit the runner on 18, or lose.
MUST_HIT = "24 22 6(3) 5(2) 4(2) 3(2) 2(2) 1(2)", "7 2(2) off(12)"


def test_a_play_that_went_on_to_hit_is_not_said_to_hit_nothing():
    game = rolled(
        (2, 1), "24 18(3) 13(2) 10(2) 5(2) 3 2(2) 1(2)", "bar 17 16(3) 11(3) 8(2) 6(3) 4(2)"
    )
    game.play("24/23 3/1")
    game.name_double(5)
    game.play("18/13 13/8* 13/8(2)")
    first = coach.review(game).swings[1].decision
    assert list(map(str, first.made)) == ["24/23 3/1", "name 5-5: 18/13/8* 13/8(2)"]
    assert all(each.worse == 1 for each in first.differences if each.kind == "hits")
    assert "this play hits no" not in f"{coach.judge(game)} {coach.review(game)} {first}"


def test_a_verdict_on_one_stage_says_which_moves_its_counts_include():
    game = rolled((2, 1), "6(3) 5(2) 2 1 off(8)", "6(2) off(13)")
    game.play("6/4 6/5")
    game.name_double(6)
    game.play("6/off 5/off(3)")
    verdict = coach.judge(game)
    assert verdict.summary.startswith("By calculation, 6/4 6/5 wins ")
    assert verdict.reasons == (
        "The best play leaves one checker to bear off; this play leaves three checkers.",
        "Counted after all that was played: move 6 to 4, move 6 to 5, name double 6, "
        "bear off from 6, then bear off from 5 three times.",
    )


@pytest.mark.parametrize("moves", ["8/2 13/8", "13/8/2", "13/7/2"])
def test_the_moves_are_quoted_as_they_were_made(moves):
    game = rolled((6, 5), "13(2) 8(2) 7(2) 6(3) 5(2) 4(2) 3(2)", "24(2) 6(13)")
    game.play(moves)
    verdict = coach.judge(game)
    assert verdict.choice == moves
    assert moves in verdict.summary


def test_after_a_poor_first_move_the_hint_is_to_undo():
    game = rolled((6, 3), "24 12 6(3) 5(2) 4(2) 3(2) 2(2) 1(2)", MUST_HIT[1])
    game.play("12/6")
    hint = coach.hint(game)
    assert (hint.undo.index, hint.advised) == (1, ())
    assert "24/18*" in str(hint.undo.best)
    assert repr(hint).startswith("Undoing is better.")
    assert "Undoing is better." in hint._repr_html_()


def test_the_hint_undoes_no_further_than_it_must():
    game = rolled((1, 2), *MUST_HIT)
    game.play(coach.hint(game).best.steps)
    naming = game.action_count
    assert coach.hint(game).undo is None
    game.name_double(coach.hint(game, plays=6).options[-1].named)
    assert coach.hint(game).undo.index == naming


def test_a_weaker_option_is_shown_as_not_advised():
    hint = coach.hint(rolled((6, 3), "6(2) 3 off(12)", "5 3(2) off(12)"))
    assert hint.advised == (hint.best,)
    assert "2. Not advised: 6/off 6/3 (wins 51%)" in repr(hint)


def test_a_play_that_the_reasons_count_is_shown_even_in_a_hint_of_one():
    hint = coach.hint(rolled((6, 3), "6(2) 3 off(12)", "5 3(2) off(12)"), plays=1)
    assert hint.reasons[-1] == "The next best: bear off from 6, then move 6 to 3."


def test_a_naming_is_judged_by_what_the_double_allows_until_it_is_played():
    game = rolled((1, 2), "6(4) 5 2 1 off(8)", "6(3) off(12)", "european")
    game.play("2/off 1/off")
    game.name_double(5)
    assert coach.judge(game).reasons == (
        "The best play names a double that gives four moves; this play one that gives one move.",
    )


def counted_again(kind, start, game):
    """The count of that kind, from the public interface alone."""
    side, board = start.turn, game.position
    own, their = board.checkers(side), board.checkers(side.opponent)
    distance = {"bar": 25, "waiting": 25, "off": 0}
    ahead_of = 25 - max(distance.get(place, place) for place in their)
    held = [point for point in range(1, 25) if own.get(point, 0) > 1 and point > ahead_of]
    count = {
        "wins": lambda: game.winner is side,
        "rolls_again": lambda: game.turn is side,
        "hits": lambda: their.get("bar", 0) - start.position.count(side.opponent, "bar"),
        "shots": lambda: odds.hit_grid(board, side.opponent, rules=game.rules).count,
        "off": lambda: own.get("off", 0),
        "bar": lambda: own.get("bar", 0),
        "home_points": lambda: sum(point <= 6 for point in held),
        "points": lambda: len(held),
        "prime": lambda: max(
            (n for p in held for n in range(1, 9) if set(range(p, p + n)) <= set(held)), default=0
        ),
        "spread": lambda: sum(point in own for point in range(1, 7)),
        "outside": lambda: sum(n for place, n in own.items() if distance.get(place, place) > 6),
        "pips": lambda: board.pips(side),
    }
    return count[kind]()


def after(game, stages):
    game = game.copy()
    for stage in stages:
        if stage.named:
            game.name_double(stage.named)
        game.play(stage.steps)
    return game


@cache
def rolls_to_play(rules):
    """Moments just after a roll in novices' games. Every other roll is made a chain."""
    moments, chooser = [], random.Random(5)
    for seed in range(GAMES):
        game, novice = Game(rules, seed=seed), players.named("novice", seed)
        while game.winner is None:
            if game.phase is Phase.ROLL and chooser.random() < 0.08:
                chain = chooser.choice([(1, 2), (chooser.randint(1, 6),) * 2])
                (moment := game.copy()).roll(chain if len(moments) % 2 else None)
                moments += [moment] * (moment.phase is Phase.MOVE)
            novice.act(game)
    return moments


def make_one_random_move(game, chooser):
    if game.phase is Phase.NAME_DOUBLE:
        game.name_double(chooser.randint(1, 6))
    else:
        game.play(chooser.choice(game.legal_steps()))


@both_variants
def test_every_count_is_true_of_a_board_that_was_made_or_is_shown(rules):
    chooser, kinds = random.Random(1), set()
    for moment in rolls_to_play(rules):
        hint, game = coach.hint(moment), moment.copy()
        for each in hint.differences:
            boards = (after(moment, option.stages) for option in hint.options[:2])
            assert [counted_again(each.kind, moment, b) for b in boards] == [
                each.better,
                each.worse,
            ]
        while game.phase in DECIDING:
            stage = game.state.stage
            make_one_random_move(game, chooser)
            verdict, over = coach.judge(game), game.phase not in DECIDING
            if not verdict or not verdict.made or not (over or game.state.stage > stage):
                continue
            start = verdict.retry()
            moved = [a.events[0] for a in game.history_from(verdict.index)]
            quoted = [step for stage in verdict.made for step in stage.steps]
            assert quoted == [event.step for event in moved if hasattr(event, "step")]
            best = after(start, verdict.best.stages[: None if over else len(verdict.made)])
            for each in verdict.differences:
                kinds.add(each.kind)
                assert counted_again(each.kind, start, game) == each.worse
                assert counted_again(each.kind, start, best) == each.better
    assert {"hits", "shots", "points"} <= kinds


@both_variants
def test_advice_that_is_followed_is_never_faulted(rules):
    chooser, undone = random.Random(2), 0
    for moment in rolls_to_play(rules):
        game, first = moment.copy(), moment.action_count
        for _ in range(chooser.choice([0, 1, 1, 2, 3, 5])):
            make_one_random_move(game, chooser)
            if game.phase not in DECIDING:
                game.undo()
        while game.phase in DECIDING:
            hint = coach.hint(game)
            if hint.undo:
                assert hint.undo.best.wins != hint.best.wins
                game, undone = game.copy(hint.undo.index), undone + 1
                hint = coach.hint(game)
            # Any advised option will do, followed to its end or only until the next hint.
            game = after(game, chooser.choice(hint.advised).stages[: chooser.choice([1, None])])
            assert not coach.judge(game).is_mistake
        alone = Game(rules, position=moment.position, turn=moment.turn)
        alone.roll(moment.history[-1].events[0].dice)
        for event in (action.events[0] for action in game.history_from(first)):
            alone.play(event.step) if hasattr(event, "step") else alone.name_double(event.number)
        assert coach.review(alone, moment.turn).worst == ()
    assert undone
