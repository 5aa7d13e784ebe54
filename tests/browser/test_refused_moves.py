"""An illegal move is one attempt with one true reason, however it is made."""

import re

import pytest
from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}
SLIPS = "JSON.parse(localStorage['acey-widgets.history']).outcomes.length"
ATTEMPTS = [
    ("white: bar 20 13(2); black: 14(2) 9", 13, 8, "the bar must be cleared"),
    ("white: bar 13(2) 8(2); black: 14(2) 9", 13, 8, "the bar must be cleared"),
    ("white: 10 3 off(13); black: 14(2) 9", 3, "off", "needs all your checkers home"),
    # Stuck for one reason with each die, of which only one is about this move.
    ("white: 10 4 off(13); black: 24(2) 9", 4, 1, "^Black holds your 1-point[^.]*\\.$"),
]


def by_finger(board, source, target):
    board.spot(source).tap()
    board.spot(target).tap()


def by_mouse(board, source, target):
    board.click(source, target)


def by_keys(board, source, target):
    board.spot(source).press("Enter")
    board.spot(target).press("Enter")


def by_mouse_drag(board, source, target):
    mouse = board.page.mouse
    mouse.move(*board.centre(source))
    mouse.down()
    mouse.move(*board.centre(target), steps=4)
    mouse.up()


def by_finger_drag(board, source, target):
    finger = board.page.context.new_cdp_session(board.page)
    for kind, place in [("Start", source), ("Move", target), ("End", None)]:
        points = [dict(zip("xy", board.centre(place), strict=True))] if place else []
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


@pytest.mark.parametrize("attempt", [by_finger, by_mouse, by_keys, by_mouse_drag, by_finger_drag])
def test_both_halves_of_an_illegal_move_are_one_slip_with_its_reason(play, attempt):
    tab = play.open("friend", game=Game(seed=1), **PHONE)
    board = BoardView(tab, 1)
    for slips, (position, source, target, reason) in enumerate(ATTEMPTS, 1):
        game = Game(position=position, turn="white", dice=["5-3"])
        game.roll()
        tab.call(lambda viewer, game=game: viewer.replace_game(game))
        attempt(board.settle(), source, target)
        expect(board.refusal).to_contain_text(re.compile(reason))
        expect(board.refusal).to_be_in_viewport()
        board.type_move("nonsense")  # Python answers this after it has answered the attempt.
        assert tab.page.evaluate(SLIPS) == slips
    assert tab.errors == []
