"""An option, or a scoring rule, is declared once and the rest follows."""

from dataclasses import fields, replace

import pytest

from acey_widgets import AMERICAN, Game, Position, Rules, Side, round_robin, simulate
from acey_widgets.analysis.comparison.paired_games import PairedGames
from acey_widgets.engine.rules import RULE_OPTIONS
from acey_widgets.engine.scoring import SCORINGS, Scoring
from acey_widgets.engine.terms import pips_from_off

BY_PIPS = "A win is a point for each pip the loser has left."


@pytest.fixture
def by_pips(monkeypatch):
    def pips(loser):
        return sum(pips_from_off(place) * count for place, count in loser.items())

    monkeypatch.setitem(SCORINGS, "by_pips", Scoring(BY_PIPS, pips))
    return Rules(scoring="by_pips")


def test_every_field_of_rules_is_an_option_in_order():
    assert list(RULE_OPTIONS) == [field.name for field in fields(Rules)]


@pytest.mark.parametrize("option", RULE_OPTIONS.values(), ids=RULE_OPTIONS)
def test_each_value_has_a_sentence_of_its_own_and_survives_a_record(option):
    assert len(set(option.sentences.values())) == len(option.sentences) > 1
    for value in option.sentences:
        rules = replace(AMERICAN, **{option.name: value})
        assert Game.loads(Game(rules).dumps()).rules == rules


@pytest.mark.parametrize("value", [1, 0, None, "yes", []])
def test_a_switch_takes_nothing_but_true_or_false(value):
    with pytest.raises(ValueError, match="exact_bear_off is True or False, not"):
        Rules(exact_bear_off=value)


def test_a_new_scoring_rule_scores_simulations_as_it_does_their_replays(by_pips):
    result = simulate(rules=by_pips, games=6, seed=1, progress=False)
    replays = [result.replay(number) for number in range(6)]
    pips = [game.position.pips(game.winner.opponent) for game in replays]
    assert [row["score"] for row in result.rows] == [game.score for game in replays] == pips
    assert {game.winner for game in replays} == set(Side)
    assert f"Points: White {result.points['white']}" in repr(result)


def test_a_new_scoring_rule_leaves_a_round_robin_the_same_winners(by_pips):
    tables = [
        round_robin(["random", "novice"], rules, games=4, seed=1, progress=False).wins
        for rules in (AMERICAN, by_pips)
    ]
    assert tables[0] == tables[1]


def test_a_new_scoring_rule_is_offered_recorded_and_explained(by_pips):
    assert RULE_OPTIONS["scoring"].sentences["by_pips"] == BY_PIPS
    last_checker = Position.parse("white: 1 off(14)")
    pair = PairedGames((AMERICAN, by_pips), last_checker, Side.WHITE, (1, 6), 0)
    pair.games[0].play("1/off")
    pair.follow(pair.games[0])
    assert pair.verdict(by_pips) == ("Here they part: scoring.", BY_PIPS)
    assert Game.loads(pair.games[1].dumps()).score == 375
