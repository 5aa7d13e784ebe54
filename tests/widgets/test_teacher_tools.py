import random

import pytest

from acey_widgets import Board, Compare, Game, Replay
from tests.widgets.support import do, send


def two_turns():
    game = Game(turn="white", dice=["6-5", "4-4"], seed=1)
    game.roll()
    game.play("in/19 in/20")
    game.roll()
    return game


def test_the_audit_counts_each_sides_dice_beside_what_is_expected():
    audit = do(Board(two_turns()), "tools.audit")
    rows = {label: counts for label, *counts in audit["rows"]}
    assert audit["columns"] == ["Count", "White", "Black", "Both", "Expected"]
    assert (rows["6s"], rows["4s"]) == ([1, 0, 1, "0.7"], [0, 2, 2, "0.7"])
    assert rows["Doubles"] == [0, 1, 1, "0.3"]
    assert "Too few" in audit["summary"]


def test_fresh_rolls_do_not_use_up_the_games_dice():
    board = Board(Game(seed=5))
    audit = do(board, "tools.audit", fresh=True)
    assert sum(seen for _, seen, _ in audit["rows"][:6]) == 7200
    assert board.game.roll() == Game(seed=5).roll()


INTENTS = {
    "replay.open": [],
    "replay.seek": ["step", "playing"],
    "replay.turn": ["forward"],
    "replay.branch": [],
    "replay.back": [],
    "replay.close": [],
    "editor.open": [],
    "editor.move": ["side", "source", "target"],
    "editor.finish": ["side"],
    "editor.set": ["position", "side", "dice", "variant"],
    "editor.lesson": [],
    "editor.play": [],
    "editor.close": [],
    "record.open": ["file"],
    "record.resume": ["text", "seats"],
    "record.text": [],
    "record.picture": [],
    "tools.audit": ["fresh"],
    "compare.restart": [],
    "game.roll": [],
    "game.undo": [],
    "game.confirm": [],
    "game.move": ["source", "dice"],
}
GOOD = {
    "step": [0, 1, 3],
    "playing": [True, False],
    "forward": [True, False],
    "side": ["white", "black"],
    "source": ["waiting", "19"],
    "target": ["19", "6", "bar", "off"],
    "position": ["", "white: 1 off(14)", "white: off(15)"],
    "dice": ["1-2", "", [4], [6]],
    "variant": ["european"],
    "text": [two_turns().dumps()],
    "seats": [{}, {"white": []}],
}
JUNK = [None, True, -99, 10**30, 1.5, "", "\x00\ud800", "x" * 3000, [], [[]], {}, {"a": 1}]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Board(two_turns()),
        lambda: Replay(two_turns()),
        lambda: Compare(dice="4-4", seed=1).boards[0],
    ],
    ids=["board", "replay", "compare"],
)
def test_any_run_of_sound_and_malformed_messages_is_obeyed_or_changes_nothing(make):
    chance, board, obeyed = random.Random(7), make(), 0
    for _ in range(800):
        intent = chance.choice(list(INTENTS))
        fields = {
            name: chance.choice(GOOD.get(name, JUNK) if chance.random() < 0.8 else JUNK)
            for name in INTENTS[intent]
        }
        before = board.snapshot, board.game.dumps()
        reply = send(board, intent, **fields)
        assert "failure" not in reply, (intent, fields)
        obeyed += reply["ok"]
        assert reply["ok"] or (board.snapshot, board.game.dumps()) == before, (intent, fields)
    assert 100 < obeyed < 700
