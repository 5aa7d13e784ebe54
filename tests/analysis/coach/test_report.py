"""The report over many games, and its puzzles."""

from random import Random

import pytest

from acey_widgets import Rules, coach, lessons, players
from acey_widgets.analysis.coach.decisions import decisions
from acey_widgets.analysis.coach.findings import Findings
from acey_widgets.analysis.coach.tallies import Shares, Slips, Tally
from acey_widgets.analysis.intervals import student_t
from tests.session.support import lost_by_a_miss
from tools.bench.planted import ENDING, LIKINGS, Planted, game_of

SHORT = "white: 22 15 9 6 5 off(10); black: 21 14 8 6 5 off(10)"


def novices_games(count, **setting):
    return [game_of(players.named("novice", n), n, position=SHORT, **setting) for n in range(count)]


@pytest.fixture(scope="module")
def games():
    return novices_games(6)


def tally(cost, *slips):
    return Tally(40, cost, Shares(0, cost, 0), slips, False)


@pytest.mark.parametrize("habit", LIKINGS)
def test_a_planted_habit_is_named_first(habit):
    setting = {"position": ENDING} if habit == "bearing-off" else {}
    report = coach.report(
        game_of(Planted(habit), seed, **setting) for seed in range(8 if setting else 3)
    )
    first = report.weaknesses[0]
    assert first.habit == habit
    assert 0.02 <= first.example.cost <= first.cost


def test_the_expert_has_no_weakness_and_gives_no_puzzle():
    report = coach.report(
        game_of(players.named("expert"), seed, position=SHORT) for seed in range(6)
    )
    assert report.choices > 20
    assert (report.error_rate, report.weaknesses, report.puzzles()) == (0, (), [])


def test_the_figures_are_those_of_the_games_reviews(games):
    report, reviews = coach.report(games, "white"), [coach.review(game) for game in games]
    real = [
        each
        for game in games
        for each in decisions(game)
        if each.side == "white" and len(each.retry().legal_plays()) != 1
    ]
    assert report.choices == len(real)
    assert report.error_rate == pytest.approx(sum(each.given_up for each in reviews) / len(real))
    assert report.luck == pytest.approx(sum(each.luck for each in reviews) / len(games))
    assert report._repr_html_().count("<img") == 1 + len(report.weaknesses)


def test_few_games_support_no_interval_trend_or_habit():
    slips = Slips("missed-hits", 5, 0.5, 3, 0.2)
    one = Findings([tally(0.5, slips)])
    assert (one.interval, one.trend, one.weaknesses) == (None, None, ())
    assert "too few games" in one.about_skill
    assert Findings([tally(0.1, slips._replace(times=1))] * 2).weaknesses == ()
    assert Findings(map_costs(2, 2, 0.1, 0.1, 0.1)).trend is None
    assert coach.report([]).error_rate is None


def map_costs(*costs):
    return [*map(tally, costs)]


def test_a_trend_is_named_when_it_is_there_and_seldom_when_it_is_not():
    assert Findings(map_costs(1, 1.1, 0.9, 0.2, 0.3, 0.25)).trend == "falling"
    assert Findings(map_costs(0.2, 0.3, 0.25, 1, 1.1, 0.9)).trend == "rising"
    random = Random(1)
    steady = [Findings([tally(random.gammavariate(4, 0.2)) for _ in range(10)]) for _ in range(500)]
    assert sum(each.trend is not None for each in steady) <= 25
    assert 450 <= sum(each.interval[0] < 0.8 / 40 < each.interval[1] for each in steady) <= 490


def test_students_t_is_that_of_the_tables():
    known = {2: 4.303, 3: 3.182, 5: 2.571, 10: 2.228, 49: 2.010}
    assert {n: student_t(n) for n in known} == pytest.approx(known, rel=0.012)


@pytest.mark.parametrize("rules", ["european", Rules(scoring="per_checker")], ids=str)
def test_a_puzzle_passes_the_better_play_fails_the_one_made_and_survives_a_file(
    rules, tmp_path, monkeypatch
):
    monkeypatch.setattr("acey_widgets.analysis.coach.figures.is_shown", lambda *_: True)
    games = novices_games(4, rules=rules)
    puzzles = coach.report(games).puzzles()
    lessons.save(puzzles, tmp_path / "mine.toml", title='Zoë\'s "best"')
    saved = {each.flow.state.position: each for each in lessons.load(tmp_path / "mine.toml")}
    assert lessons.check(tmp_path / "mine.toml").findings == ()
    clear = [
        each
        for game in games
        for each in decisions(game)
        if each.side == "white" and each.is_measured and each.cost >= 0.05
    ]
    assert len(clear) == len(puzzles) > 0
    for mistake in clear:
        for option, status in ((mistake.best, "solved"), (mistake.played, "missed")):
            attempt = saved[mistake.state.position].start()
            assert attempt.game.rules == games[0].rules
            if option.named:
                attempt.game.name_double(option.named)
            attempt.game.play(option.steps)
            assert attempt.status == status


def test_figures_too_rough_to_show_make_no_rate_and_no_puzzle(monkeypatch):
    monkeypatch.setattr("acey_widgets.analysis.coach.figures.is_shown", lambda *_: False)
    report = coach.report([lost_by_a_miss()] * 3)
    assert (report.error_rate, report.luck, report.weaknesses) == (None, None, ())
    assert report.puzzles() == []
    assert "too rough to show" in repr(report)


def test_each_game_may_have_its_own_side_and_other_input_is_refused():
    game = lost_by_a_miss()
    assert coach.report([game, game], ["white", "black"]).error_rates[0] > 0.2
    for games, side in (("a.txt", "white"), ([game, 3], "white"), ([game], ["white"] * 2)):
        with pytest.raises(ValueError, match=r"Expected|one side"):
            coach.report(games, side)


def test_a_lesson_that_no_file_can_hold_is_refused_by_name(tmp_path):
    own = lessons.Lesson(id="own", position="white: 8", dice="3-1", goal=lessons.goals.hit())
    with pytest.raises(lessons.LessonError, match=r"own.*goal"):
        lessons.save([own], tmp_path / "mine.toml")
    assert not any(tmp_path.iterdir())
