"""A game judged bit by bit comes out as one that is judged at one go."""

from random import Random

import pytest

from acey_widgets import Game, Rules, coach, players
from acey_widgets.analysis.bearoff import fewest_turns, solved
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.coach.choices import Planner, choices_by_roll
from acey_widgets.analysis.coach.decisions import judge_roll
from acey_widgets.analysis.coach.piecemeal import POSITIONS_IN_A_PIECE, RollInPieces
from acey_widgets.analysis.coach.scores import ScoreSheet, score_game
from acey_widgets.analysis.jobs import Job, run_here

SPREAD = "white: 22 20 17 15 13 11 8 6 5; black: 22(2) 18 13(2) 6(2)"
NEARLY_SMALL = "white: 17 14 11 9 7 off(10); black: 22 19 15 off(12)"
"""The search turns to trying everything in the middle of the chain."""
SHORT = "white: 20 14 9 6 off(11); black: 21 13 8 3 off(11)"


@pytest.mark.parametrize(
    ("rules", "start", "dice"),
    [("american", SPREAD, "1-2"), ("european", SPREAD, "3-3"), ("european", NEARLY_SMALL, "1-2")],
)
def test_a_wide_roll_is_judged_in_small_pieces_with_the_same_result(
    rules, start, dice, monkeypatch
):
    game, player = (
        Game(rules, position=start, turn="white", dice=[dice]),
        players.named("random", 1),
    )
    game.roll()
    while game.phase != "roll":
        player.act(game)
    [roll] = choices_by_roll(game.history)
    whole, valued, value = judge_roll(roll, Planner()), [], ChainSearch._new_value

    def counted(self, position, to_roll):
        valued[-1] += 1
        return value(self, position, to_roll)

    monkeypatch.setattr(ChainSearch, "_new_value", counted)
    pieces, judged = RollInPieces(roll), None
    while judged is None:
        valued.append(0)
        judged = pieces.next_piece()
    assert judged == whole
    assert len(valued) > 10
    assert max(valued) <= POSITIONS_IN_A_PIECE


@pytest.mark.parametrize("seed", range(4))
def test_a_sheet_follows_undoing_and_jobs_that_finish_late(seed):
    random, player = Random(seed), players.named("random", seed)
    game, sheet, late = Game("european", position=SHORT, turn="white", seed=seed), ScoreSheet(), []
    while not game.winner:
        player.act(game)
        for _ in range(min(random.choice([0, 0, 0, 0, 0, 0, 1, 4]), game.action_count)):
            game.undo()
        if job := sheet.work_ahead(game):
            job.finish(job.piece()) if random.random() < 0.7 else late.append(job)
        if late and random.random() < 0.3:
            run_here(late.pop(0))
        if random.random() < 0.2:
            assert run_here(sheet.scores(game)) == score_game(game)
    while job := sheet.work_ahead(game):
        job.finish(job.piece())
    assert not isinstance(scores := sheet.scores(game), Job)
    assert scores == score_game(game)


def test_an_endings_table_is_worked_out_in_pieces_before_a_hint_needs_it(monkeypatch):
    rules, homes = Rules(freeze_when_home=True), "white: 6(8) off(7); black: 6(8) off(7)"
    solved._of_all.cache_clear()
    game, sheet, pieces = Game(rules, position=homes, turn="white"), ScoreSheet(), 0
    while job := sheet.work_ahead(game):
        job.finish(job.piece())
        pieces += 1
    assert pieces > 50
    monkeypatch.delattr(fewest_turns, "_Solver")
    game.roll(6, 5)
    assert str(coach.hint(game).best) == "6/off"


@pytest.mark.parametrize(
    ("rules", "position"),
    [
        ("american", "white: 6(8) off(7); black: 6(8) off(7)"),
        ("navy", "white: waiting(15); black: waiting(15)"),
        ("navy", SHORT),
    ],
)
def test_no_table_is_worked_out_that_is_shipped_or_far_off_or_small(rules, position):
    assert ScoreSheet().work_ahead(Game(rules, position=position, turn="white")) is None
