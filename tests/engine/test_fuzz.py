"""Mangled input raises only the documented errors, and never half-changes a game.

For a longer run: pytest tests/engine/test_fuzz.py --hypothesis-profile=deep
"""

from pathlib import Path
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from acey_widgets import AmbiguousMove, Game, IllegalMove, NotationError, Position, RecordError
from acey_widgets.text.textfile import TextFileError
from tests.engine.support import play_at_random, rolled

TRIES_PER_EXAMPLE = 20
PIECES = [
    *'0123456789/-*() ,;:#="\\\n\r\t\0\u00a0\u2013\u0663\u00b2\ufeff\ud800\U0001f3b2\u0130\u017f',
    *("in", "bar", "off", "waiting", "white", "black", "White ", "names ", " with ", "by hand"),
    *(
        "no move",
        "Opening ",
        "Seed: ",
        "Script: ",
        "Position: ",
        "x2",
        "(8)",
        "9" * 5000,
        "[" * 999,
    ),
]
SAMPLE = (Path(__file__).parent / "records/samples/record-1.txt").read_text(encoding="utf-8")
RECORDS = [SAMPLE, play_at_random(Game(seed=1), Random(1), 40).dumps()]
GAMES = [
    (("3-1", "13 8(2)", "15"), "13/10*/9"),
    (("2-2", "bar 13(2)", "6(2)", "european"), "bar/23 13/11(2) in/23 in/20(4)"),
    (("6-3", "4 3 1 off(12)"), "4/1, 3/off"),
]
randoms = st.integers(0, 2**32).map(Random)


def mangled(text, random):
    for _ in range(random.randint(1, 3)):
        start = random.randint(0, len(text))
        elsewhere = random.randint(0, len(text))
        piece = random.choice(["", random.choice(PIECES), text[elsewhere : elsewhere + 30]])
        text = text[:start] + piece + text[start + random.choice([0, 1, 1, 4]) :]
    return text


@given(randoms, st.text())
def test_the_move_reader(random, noise):
    set_up, moves = random.choice(GAMES)
    for text in [noise, *(mangled(moves, random) for _ in range(TRIES_PER_EXAMPLE))]:
        game = rolled(*set_up)
        try:
            game.play(text)
        except (NotationError, IllegalMove, AmbiguousMove):
            assert game.action_count == 1
        else:
            assert game.action_count > 1


@given(randoms, st.text())
def test_the_position_reader(random, noise):
    clean = "white: bar 13(2) off(3); black: 6(5) 24"
    for text in [noise, *(mangled(clean, random) for _ in range(TRIES_PER_EXAMPLE))]:
        try:
            position = Position.parse(text)
        except ValueError:
            continue
        assert Position.parse(str(position)) == position


@given(randoms, st.binary())
def test_the_record_reader(random, noise):
    record = random.choice(RECORDS)
    for text in [noise, *(mangled(record, random) for _ in range(TRIES_PER_EXAMPLE))]:
        try:
            game = Game.loads(text)
        except (RecordError, TextFileError):
            continue
        assert Game.loads(game.dumps()).history == game.history
