"""Figures in points, and figures that are too rough to show."""

from dataclasses import replace

import pytest

from acey_widgets import AMERICAN, Game, coach, players
from acey_widgets.analysis.coach import figures
from tests.engine.support import rolled

POINTS = replace(AMERICAN, scoring="per_checker")
MIDDLE = "13(2) 8(2) 7(2) 6(3) 5(2) 4(2) 3(2)", "24(2) 13(3) 6(2) 5(2) 4(2) 3(2) 2(2)"


@pytest.fixture
def unproven(monkeypatch):
    monkeypatch.setattr(figures, "UNPROVEN", {("american", "contact")})


def blunder(rules=AMERICAN):
    game = rolled((6, 5), *MIDDLE, rules)
    game.play("8/3 8/2")
    return game


def test_an_estimate_that_is_not_proven_is_not_shown(unproven):
    hint = coach.hint(rolled((6, 5), *MIDDLE))
    assert hint.advised == hint.options
    assert repr(hint.best) == "13/7 13/8"
    assert hint.caveat == "Under these rules the coach's estimates are too rough to show."
    assert "%" not in repr(hint) + repr(coach.review(blunder()))
    assert "<svg" not in coach.review(blunder())._repr_html_()


def test_nobody_is_stopped_or_sent_back_on_it(unproven):
    verdict = coach.judge(blunder())
    assert verdict.loss > coach.CLEAR_MISTAKE
    assert (verdict.is_mistake, verdict.is_good) == (False, False)
    assert verdict.summary == "The coach prefers another choice to 8/3 8/2."
    assert coach.review(blunder()).worst == ()
    halfway = rolled((6, 5), *MIDDLE)
    halfway.play("8/3")
    assert coach.hint(halfway).undo is None


def test_races_and_endings_keep_their_figures(unproven):
    assert coach.hint(rolled((6, 5), "8(3) off(12)", "8(3) off(12)")).best.wins.startswith("about")
    assert coach.hint(rolled((6, 3), "6(2) 3 off(12)", "5 3(2) off(12)")).best.wins == "70%"


def test_by_checkers_the_coach_gives_points_and_says_so():
    hint = coach.hint(rolled((6, 5), "6(3) 5(3) off(9)", "1 off(14)", POINTS))
    assert repr(hint.best) == "6/off 5/off (wins about -4.0 points)"
    assert hint.best.win_chance == pytest.approx(0)
    assert hint.caveat.startswith("The coach plays for points")
    assert coach.hint(rolled((6, 5), "2 1 off(13)", "6(7) off(8)", POINTS)).best.points == 7


def test_house_rules_have_figures_everywhere_and_points_only_without_contact():
    for rules in ("navy", replace(AMERICAN, start_roll="six")):
        assert coach.hint(rolled((6, 5), *MIDDLE, rules)).best.wins.startswith("about")
    hint = coach.hint(rolled((6, 5), *MIDDLE, POINTS))
    assert (hint.best.wins, coach.judge(blunder(POINTS)).is_mistake) == ("", False)
    assert hint.caveat.startswith("The coach plays for points. Under these rules")
    race = coach.hint(rolled((6, 5), "8(3) 12 off(11)", "8(3) 12 off(11)", POINTS))
    assert race.best.wins == f"about {race.best.points:+.1f} points"


def test_a_lost_game_still_has_mistakes_when_checkers_count():
    verdicts = []
    for rules in (AMERICAN, POINTS):
        game = rolled((6, 5), "6(3) 5(3) off(9)", "1 off(14)", rules)
        game.play("6/off 6/1")
        verdicts.append(coach.judge(game))
    assert [each.is_mistake for each in verdicts] == [False, True]
    assert "about -5.0 points; the best play wins about -4.0 points" in verdicts[1].summary


def test_a_review_by_points_still_adds_up():
    game = Game(POINTS, position="white: waiting(4) off(11); black: waiting(4) off(11)", seed=3)
    while game.winner is None:
        players.named("novice", game.action_count).play_turn(game)
    review = coach.review(game)
    total = review.start + review.luck - review.given_up + review.received
    assert total == pytest.approx(review.chances[-1]) == (game.winner == "white")
    assert review.summary.endswith("Choices are judged by points, not by wins.")
