"""Records of resigned games, and of games in a match."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from acey_widgets import AMERICAN, Game, RecordError, events
from acey_widgets.engine.match import Match
from tests.engine.support import play_at_random

SAMPLE = (Path(__file__).with_name("samples") / "record-2-match.txt").read_text("utf-8")


def test_the_stored_sample_opens_in_every_release():
    game = Game.loads(SAMPLE)
    assert (game.winner, game.state.resigned) == ("white", "black")
    assert game.match == Match(5, 2, 1)
    assert game.dumps() == SAMPLE


@pytest.mark.parametrize("actions", range(0, 60, 7))
@pytest.mark.parametrize("side", ["white", "black"])
def test_a_resignation_at_any_moment_is_recorded_and_can_be_undone(actions, side):
    game = play_at_random(Game("european", seed=3, names={side: "resigns"}), Random(3), actions)
    before = game.dumps()
    game.resign(side)
    assert game.events[-2:] == (events.Resigned(side), events.GameWon(game.winner, 1))
    assert game.dumps().startswith("Acey-Deucey record 2\n")
    assert Game.loads(game.dumps()).history == game.history
    game.undo()
    assert game.dumps() == before
    assert before.startswith("Acey-Deucey record 1\n")


def test_resigning_by_the_checker_costs_every_checker_not_yet_off():
    game = Game(replace(AMERICAN, scoring="per_checker"), position="white: bar 6(2) off(11)")
    game.resign("white")
    assert (game.winner, game.score) == ("black", 4)


@pytest.mark.parametrize(
    "typed", ["first to 5 points; black: 1 and WHITE=2.", "5, White 2 Black 1"]
)
def test_a_match_reads_the_same_however_it_was_typed(typed):
    assert Game.loads(SAMPLE.replace("to 5, White 2, Black 1", typed)).match == Match(5, 2, 1)


@pytest.mark.parametrize(
    ("sound", "typed", "words"),
    [
        ("to 5,", "to five,", "Line 5: .*Write it like to 5"),
        ("White 2, Black 1", "2-1", "Line 5: .*Write it like to 5"),
        ("Black 1", "White 1", "White's score is given twice"),
        ("White 2", "White 5", "already won this match"),
        ("to 5", "to 0", "from 1 to 999"),
        ("Black resigns", "I resign", "Line 9: .*'White resigns'"),
        ("Black resigns", "Black resigns\nWhite resigns", "Line 10: .*over"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(sound, typed, words):
    with pytest.raises(RecordError, match=words):
        Game.loads(SAMPLE.replace(sound, typed))
