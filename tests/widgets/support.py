"""Talking to a board as its browser view does."""

import itertools
import json

from acey_widgets import Board, Game

_ids = itertools.count()


def deliver(board, content):
    """Pass a message through the widget's own handler, and return its reply or None."""
    replies = []
    board.send = replies.append
    try:
        board._handle_custom_msg(content, [])
    finally:
        del board.send
    return json.loads(json.dumps(replies[-1])) if replies else None


def send(board, intent, **fields):
    """Send an intent made on the board's present revision."""
    envelope = {"id": f"test:{next(_ids)}", "revision": board.snapshot["revision"]}
    return deliver(board, {**envelope, "intent": intent, **fields})


def do(board, intent, **fields):
    """Send an intent that must succeed, and return the reply's data."""
    reply = send(board, intent, **fields)
    assert reply["ok"], reply
    assert "failure" not in reply, reply
    return reply["data"]


def refusal(board, intent, **fields):
    """Send an intent that must be refused and change nothing, and return the sentence."""
    before = board.game.dumps()
    reply = send(board, intent, **fields)
    assert not reply["ok"], reply
    assert board.game.dumps() == before
    return reply["refusal"]["text"]


def rolled(position, dice, rules="american", *later, **traits):
    """A board on which White has just rolled `dice`. The `later` rolls follow."""
    game = Game(rules, position=position, turn="white", dice=[dice, *later], seed=1)
    board = Board(game, **traits)
    do(board, "game.roll")
    return board
