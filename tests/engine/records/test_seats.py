"""Records that say who plays each side."""

from pathlib import Path
from random import Random

import pytest

from acey_widgets import Game, RecordError, Side
from tests.engine.support import play_at_random, position

SAMPLES = Path(__file__).with_name("samples")
SEATS = {Side.WHITE: "expert", Side.BLACK: "human"}


def typed(line):
    return f"Acey-Deucey record 2\nRules: American\n{line}\nWhite 6-5: in/19\n"


def test_the_stored_sample_of_format_2_opens_in_every_release():
    stored = (SAMPLES / "record-2.txt").read_bytes()
    game = Game.loads(stored)
    assert game.seats == SEATS
    assert (game.turn, game.dice_left, game.names) == ("white", (4, 4), {"black": "Zoë"})
    assert game.position == position("24 23 21(2)", "")
    assert game.dumps().splitlines() == stored.decode().splitlines()


@pytest.mark.parametrize("actions", [0, 1, 50])
@pytest.mark.parametrize("seats", [SEATS, {Side.BLACK: "novice"}])
def test_seats_come_back_and_leave_the_game_as_it_was(actions, seats):
    game = Game(seed=3, names={"white": "Seats: White human"})
    plain = play_at_random(game, Random(3), actions).dumps()
    game.seats = seats
    seated = game.dumps()
    assert seated.startswith("Acey-Deucey record 2\n")
    assert seated.count("\n") == plain.count("\n") + 1
    assert seated.startswith(game.copy(0).dumps())
    again = Game.loads(seated)
    assert (again.seats, again.history, again.dumps()) == (seats, game.history, seated)


def test_a_record_without_seats_stays_in_format_1():
    plain = Game(seed=3).dumps()
    assert plain.startswith("Acey-Deucey record 1\n")
    assert Game.loads(plain).seats == Game.load(SAMPLES / "record-1.txt").seats == {}


@pytest.mark.parametrize(
    "record",
    [
        typed("SEATS:black HUMAN;white Expert."),
        typed("Seats: White: expert  Black = human  # a rematch"),
        typed("Seats: White expert and Black human").replace("record 2", "record 1"),
        typed("Seats: White expert, Black human").replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_seats_read_the_same_however_they_were_typed_or_saved(record):
    assert Game.loads(record).seats == SEATS


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Seats: expert", "Write them like White expert, Black human"),
        ("Seats: White the expert", "as seats"),
        ("Seats: Wite expert", "Did you mean 'white'"),
        ("Seats: White expert, White human", "White's seat is given twice"),
    ],
)
def test_bad_seats_are_refused_with_their_line_and_cause(line, words):
    with pytest.raises(RecordError, match=f"Line 3: .*{words}"):
        Game.loads(typed(line))
