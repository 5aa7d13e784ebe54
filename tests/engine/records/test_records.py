"""Saved games: nothing is lost, and nothing is misread."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acey_widgets import EUROPEAN, Game, IllegalMove, RecordError
from tests.engine.support import EVERY_RULES, play_at_random, position, rolled

SAMPLES = Path(__file__).with_name("samples")
TYPED = """\
Acey-Deucey record 1
Rules: American
White: Zoë
Black: Sam
Opening 5-2
White 1-2: in/24 in/23
White names 4: in/21(2) 21/17(2)
White 6-5: in/19 in/20
Black 6-3: in/19 in/22
"""


def same(game, other):
    return (game.start, game.history, game.names) == (other.start, other.history, other.names)


def problem(text):
    with pytest.raises(RecordError) as raised:
        Game.loads(text)
    return raised.value


@given(st.sampled_from(EVERY_RULES), st.integers(0, 2**32), st.integers(0, 600))
def test_a_game_saved_at_any_moment_comes_back_whole_and_goes_on_alike(rules, seed, actions):
    random = Random(seed)
    script = [(random.randint(1, 3), random.randint(1, 3)) for _ in range(random.randint(0, 9))]
    start = random.choice([None, position("9 6(3) 4 3(2) 1 off(7)", "bar 5(2) 2(4) off(8)")])
    game = Game(rules, position=start, seed=seed, dice=script)
    play_at_random(game, random, actions, by_hand=0.2)
    loaded = Game.loads(game.dumps())
    assert same(loaded, game)
    assert loaded.dumps() == game.dumps()
    assert same(play_at_random(loaded, Random(1), 12), play_at_random(game, Random(1), 12))


def test_a_game_made_without_a_seed_also_goes_on_with_the_same_dice():
    game = Game(turn="white")
    assert Game.loads(game.dumps()).dumps() == game.dumps()
    assert Game.loads(game.dumps()).roll() == game.roll()


def test_the_die_that_bore_a_checker_off_is_kept():
    game = rolled("6-5", "3(2) 2 off(12)")
    game.move(3, 6)
    assert "3/off with 6" in game.dumps()
    assert Game.loads(game.dumps()).dice_left == (5,)


@given(st.text(st.characters(), max_size=40) | st.sampled_from(["65", "names 4", '"Ace"', " a  #"]))
def test_any_name_stays_the_same_text(name):
    game = Game(names={"white": name, "black": "\ud800\nWhite 6-5: in/19"})
    assert same(Game.loads(game.dumps().encode()), game)


def test_a_saved_file_loads(tmp_path):
    game = play_at_random(Game(seed=1, names={"white": "李雷", "black": "ليلى"}), Random(1))
    game.save(tmp_path / "game.txt")
    assert same(Game.load(str(tmp_path / "game.txt")), game)
    assert "White: 李雷" in (tmp_path / "game.txt").read_text(encoding="utf-8")


def test_the_stored_sample_of_format_1_opens_in_every_release():
    game = Game.load(SAMPLES / "record-1.txt")
    assert game.rules == replace(EUROPEAN, exact_bear_off=False, scoring="per_checker")
    assert game.names == {"white": "Zoë", "black": "李雷 "}
    assert (game.turn, game.phase, game.dice_left) == ("black", "move", (6,))
    assert game.position == position("3(3) 1(6) off(6)", "23 19 13 11")
    assert game.start.position == position("8 3(6) 2 1(5) off(2)", "19")
    assert [e.dice for e in game.events if getattr(e, "by_hand", False)] == [(2, 5)]
    game.play("in/19")
    assert game.roll() == (6, 2)


def retyped(*changes):
    text = TYPED
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize(
    "text",
    [
        retyped("\n", "\r\n").encode("utf-8-sig"),
        retyped("\n", "\r\n").encode("utf-16"),
        retyped("-", "\N{EN DASH}").encode("cp1252"),
        retyped("\n", " \t\n\n  "),
        retyped(" ", "\N{NO-BREAK SPACE}"),
        retyped(" ", "\t"),
        retyped(" ", "  "),
        retyped(":", " :"),
        retyped("Rules: American", "RULES:american", "White", "white", "names", "NAMES"),
        retyped("6-5:", "65", "6-3:", "6 3:", "1-2", "rolls 1,2"),
        retyped("White 1-2", "1. White: 1-2", "Black 6-3", "2) Black 6-3"),
        retyped("White names 4", "double 4s", "White 6-5", "6-5"),
        retyped("names 4", "names 4-4", "Opening", "Opening roll:"),
        retyped("Opening 5-2", "# Friday\nOpening 5-2  # close", "in/22", "in/22 # bold"),
        retyped("in/21(2) 21/17(2)", "waiting-21 (2), 21-17, 21-17"),
    ],
)
def test_a_record_reads_the_same_however_it_was_typed_or_saved(text):
    assert same(Game.loads(text), Game.loads(TYPED))


def test_a_typed_record_may_begin_with_the_side_that_started():
    game = Game.loads(retyped("Opening 5-2\n", ""))
    assert (game.start.turn, game.position) == ("white", Game.loads(TYPED).position)


def test_a_roll_that_is_not_the_seeds_counts_as_made_by_hand():
    game = Game.loads("Acey-Deucey record 1\nRules: American\nScript: 3-4\nWhite 6-5")
    assert (game.dice_left, game.events[0].by_hand) == ((6, 5), True)


def test_an_illegal_move_is_reported_with_its_line_and_its_rule():
    error = problem(retyped("6-3: in/19", "6-3: bar/19"))
    assert str(error) == "Line 9: You have no checker on the bar."
    assert error.line == 9
    assert isinstance(error.__cause__, IllegalMove)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "begins with 'Acey-Deucey record 1'"),
        ('{"cells": []}', 1, "begins with"),
        (retyped("record 1", "record 3"), 1, "format version 3"),
        (retyped("Rules: American\n", ""), 3, "needs a line 'Rules: American'"),
        (retyped("American", "Americn"), 2, "Did you mean 'american'"),
        (retyped("Rules", "Rule"), 2, "Did you mean 'rules'"),
        (retyped("Black: Sam", "White: Sam"), 4, "'White' is given twice"),
        (retyped("Black: Sam", "House rules: exact bearoff"), 4, "Did you mean 'exact_bear_off'"),
        (retyped("Black: Sam", "House rules: doubles_reroll=2"), 4, "yes or no"),
        (retyped("Black: Sam", "House rules: scoring=double"), 4, "'single' or 'per_checker'"),
        (retyped("Black: Sam", "Position: white: 6(16)"), 4, "16 checkers"),
        (retyped("Black: Sam", "Seed: lucky"), 4, "whole number"),
        (retyped("Black: Sam", "Script: 1-2 6"), 4, "as rolls"),
        (retyped("Black: Sam", "First: Black"), 5, "already decided"),
        (retyped("Opening 5-2", "Opening 2-5"), 6, "Black's turn"),
        (retyped("Opening 5-2", "Opening 5-5"), 6, "Nobody has won the opening roll"),
        (retyped("White names", "Black names"), 7, "White who names"),
        (retyped("White names 4: in/21(2) 21/17(2)\n", ""), 7, "name it first"),
        (retyped("6-5", "7-5"), 8, "1 to 6, not 7"),
        (retyped("in/19 in/20", "no move"), 8, "5 or 6 can be played"),
        (retyped("in/19 in/20", "no move alas"), 8, "Put a # before a remark"),
        (retyped("in/19 in/20", "in/19"), 9, "Play your 5 first"),
        (retyped("Black 6-3", "Blak 6-3"), 9, "Did you mean 'black'"),
        (
            retyped("Opening 5-2", "Position: white: bar; black: 1(2) 2(2)"),
            6,
            "No move is possible",
        ),
        (
            retyped("Opening 5-2", "Position: white: bar; black: 1(2) 2(2)", "in/24", "?"),
            6,
            "read '?'",
        ),
        (TYPED + "Seed: 4", 10, "belongs in the heading"),
    ],
)
def test_a_bad_record_is_refused_with_its_line_and_cause(text, line, words):
    error = problem(text)
    assert words in error.message
    assert error.line == line


def test_a_record_over_the_limit_is_refused_unread():
    with pytest.raises(ValueError, match="too large"):
        Game.loads(TYPED + "\n" * 1_000_000)


def test_a_script_of_200_acey_deuceys_wins_in_one_turn_and_is_kept():
    game = play_at_random(Game(turn="white", dice=[(1, 2)] * 200), Random(1))
    assert (game.winner, game.position.pips("black")) == ("white", 375)
    assert same(Game.loads(game.dumps()), game)
