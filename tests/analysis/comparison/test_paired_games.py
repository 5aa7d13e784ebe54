from dataclasses import replace
from xml.etree import ElementTree

import pytest

from acey_widgets import AMERICAN, EUROPEAN, Position, Side, players
from acey_widgets.analysis.comparison.paired_games import PairedGames
from acey_widgets.display.side_by_side import side_by_side
from acey_widgets.engine.rules import RULE_OPTIONS

OPEN = "white: 13(5); black: 13"


def paired(position, dice, rules=(AMERICAN, EUROPEAN)):
    return PairedGames(rules, Position.parse(position), Side.WHITE, dice, seed=1)


def play(pair, leader, *acts):
    for act in acts:
        game = pair.games[leader]
        game.name_double(act) if isinstance(act, int) else game.play(act)
        pair.follow(game)


@pytest.mark.parametrize("leader", [0, 1])
@pytest.mark.parametrize(
    ("other", "position", "dice", "acts", "cause"),
    [
        (EUROPEAN, OPEN, (3, 3), ["13/10(3)", "13/10"], "doubles_complement"),
        (EUROPEAN, OPEN, (1, 2), ["in/24 in/23", 5, "in/20(4)"], "acey_deucey_complement"),
        (EUROPEAN, "white: 2(3) off(12)", (6, 5), [], "exact_bear_off"),
        (EUROPEAN, "white: 6(2) 2 1 off(11)", (6, 2), [], "freeze_when_home"),
        ({"doubles_reroll": True}, OPEN, (3, 3), ["13/10(4)"], "doubles_reroll"),
        (
            {"acey_deucey_reroll": False},
            OPEN,
            (1, 2),
            ["in/24 in/23", 5, "in/20(4)"],
            "acey_deucey_reroll",
        ),
        ({"enter_all_first": True}, OPEN, (6, 5), [], "enter_all_first"),
        ({"cross_after_entering": True}, OPEN, (6, 5), [], "cross_after_entering"),
        ({"start_roll": "six"}, "white: waiting(15)", (5, 4), [], "start_roll"),
        ({"scoring": "per_checker"}, "white: 1 off(14)", (1, 6), ["1/off"], "scoring"),
    ],
)
def test_each_rule_is_named_alone_at_the_moment_it_matters_and_no_sooner(
    other, position, dice, acts, cause, leader
):
    other = replace(AMERICAN, **other) if isinstance(other, dict) else other
    pair = paired(position, dice, (AMERICAN, other))
    for act in acts:
        assert pair.causes == ()
        play(pair, leader, act)
    assert pair.causes == (cause,)
    ours, theirs = pair.verdict(AMERICAN), pair.verdict(other)
    assert ours[0] == theirs[0] == f"Here they part: {RULE_OPTIONS[cause].topic}."
    assert ours[1] != theirs[1]


def test_two_rules_are_named_when_it_takes_both():
    pair = paired("white: 4(2) 1 off(12)", (6, 1))
    assert pair.causes == ("exact_bear_off", "freeze_when_home")


@pytest.mark.parametrize("leader", [0, 1])
def test_they_part_at_a_naming_when_a_double_does_different_things(leader):
    pair = paired("white: 4(2) 2(2) 1(2) off(9); black: 6(5) off(10)", (2, 1))
    play(pair, leader, "2/off 1/off")
    assert pair.verdict(AMERICAN)[0].startswith("Here they part: exact bearing off")
    play(pair, leader, 6)
    assert [game.turn for game in pair.games] == ["white", "black"]
    assert "exact_bear_off" in pair.causes


def test_once_parted_each_game_goes_its_own_way_until_a_shared_move_is_taken_back():
    pair = paired(OPEN, (3, 3))
    play(pair, 0, "13/10(4)")
    play(pair, 1, "10/6(2)")
    american, european = pair.games
    assert american.position.count("white", 10) == 4
    assert pair.verdict(AMERICAN)[0] == "They parted over the complement."
    american.undo()
    pair.follow(american)
    assert pair.together
    assert (european.dice_left, pair.causes) == ((3,), ())


def test_a_move_that_only_one_set_of_rules_allows_is_not_repeated():
    pair = paired("white: 6(2) 2 1 off(11)", (6, 2))
    play(pair, 0, "6/4")
    assert pair.games[1].action_count == 1
    assert pair.causes == ("freeze_when_home",)


def test_equal_rules_stay_together_for_a_whole_game():
    pair, bot = paired(OPEN, None, (EUROPEAN, EUROPEAN)), players.named("random", seed=3)
    while not pair.games[0].winner:
        leader = pair.games[pair.games[0].action_count % 2]
        bot.act(leader)
        pair.follow(leader)
        assert pair.together
        assert not pair.causes
    assert pair.games[0].dumps() == pair.games[1].dumps()


def test_the_picture_holds_both_boards_and_their_rules():
    picture = ElementTree.fromstring(side_by_side(paired("white: 2(3) off(12)", (6, 5)), "Run it."))
    left, right = ("".join(half.itertext()) for half in picture)
    assert "American. A die higher" in left
    assert "European. Only the exact number" in right
