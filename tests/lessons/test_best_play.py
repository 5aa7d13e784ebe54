"""The goal of the coach's best play."""

from itertools import product

import pytest

from acey_widgets import Game, coach, lessons
from acey_widgets.analysis.coach.figures import Figure
from acey_widgets.lessons import LessonError, goals, search
from acey_widgets.lessons.format.best_play import Rating
from acey_widgets.lessons.kinds import do
from tests.lessons.support import findings, lesson, sample, solved

ENDING = sample("best")


def after(exercise, moves):
    attempt = exercise.start()
    attempt.game.play(moves)
    return attempt


@pytest.mark.parametrize(("best", "passing"), [(True, 1), (7, 1), (9, 2), ("9%", 2), (13, 3)])
def test_a_play_passes_if_it_is_within_so_many_points(best, passing):
    """They win 68%, 60% and 56%, by calculation."""
    exercise = ENDING.replace(goal={"best": best})
    verdicts = [after(exercise, play).status for play in ("6/off 2/1", "6/off 4/3", "6/5/off")]
    assert verdicts == ["solved"] * passing + ["missed"] * (3 - passing)


def test_a_miss_gives_both_chances_and_after_undo_the_next_play_is_judged_afresh():
    attempt = after(ENDING, "6/off 4/3")
    assert attempt.feedback.text == "By calculation, that play wins 60%; the best play wins 68%."
    attempt.game.undo()
    assert attempt.status == "trying"
    attempt.game.play("2/1")
    assert attempt.status == "solved"


def test_where_the_coach_estimates_it_says_so():
    assert after(sample("near"), "24/18*/15").status == "solved"
    assert after(sample("near"), "12/3").feedback.text.startswith("By the coach's estimate")


@pytest.mark.parametrize(
    ("variant", "dice"), list(product(["american", "european"], ["6-4", "2-2", "1-2"]))
)
def test_the_hints_play_and_show_mes_both_pass_through_a_whole_chain(variant, dice):
    position = "white: 13 8(2) 6(2) off(10); black: 16 6(2) off(12)"
    exercise = lesson(position=position, variant=variant, dice=dice, goal=goals.best())
    game = Game(variant, position=position, turn="white")
    game.roll(dice)
    attempt = exercise.start()
    for stage in coach.hint(game).best.stages:
        if stage.named:
            attempt.game.name_double(stage.named)
        attempt.game.play(stage.steps)
    assert attempt.status == solved(exercise).status == "solved"
    assert findings(exercise.replace(goal={"best": 1}))[1:] == []


def test_it_joins_other_goals_and_can_judge_one_move():
    assert findings(ENDING.replace(goal={"best": 9, "on": 3})) == []
    assert "cannot be solved" in findings(ENDING.replace(goal={"best": True, "on": 3}))[0]
    assert "misses the goal" in findings(ENDING.replace(solution="6/off 4/3"))[0]
    first = ENDING.replace(until="move")
    assert [after(first, move).status for move in ("2/1", "4/3")] == ["solved", "missed"]
    near = ENDING.replace(mistakes={"when": {"best": 9}, "say": "Second best."})
    assert after(near, "6/off 4/3").feedback.text == "Second best."


def test_the_checker_notes_a_play_that_fails_by_less_than_estimates_can_tell(monkeypatch):
    monkeypatch.setattr(
        do, "rate", lambda start, end: Rating(Figure(0.5, False), Figure(0.505, False))
    )
    assert "write best = 1" in findings(ENDING)[0]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"goal": {"best": -1}}, "points from 0 to 50"),
        ({"goal": {"best": "yes"}}, "best: Cannot read"),
        ({"dice": ["6-1", "2-1"]}, "judges one roll"),
        ({"replies": "2-1"}, "judges one roll"),
        ({"rolled": False}, "judges one roll"),
        ({"kind": "find"}, "no use in a lesson of the kind 'find'"),
    ],
)
def test_what_the_coach_cannot_judge_is_refused(keys, cause):
    with pytest.raises(LessonError, match=cause):
        ENDING.replace(**keys)


def test_the_answer_key_lists_every_play_that_passes():
    exercise = ENDING.replace(goal={"best": 9})
    key = lessons.worksheet([exercise], answers=True)
    assert (len(search.ways(exercise)), key.count("Also right")) == (2, 1)
    assert key.index("2/1") < key.index("Also right") < key.index("4/3")
