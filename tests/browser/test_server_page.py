"""The page with no kernel."""

from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView


def test_a_move_reaches_the_server_and_a_change_there_reaches_the_page(play):
    game = Game(turn="white", dice=["6-5"])
    tab = play.open("computer", game=game, options={"show_pips": True}, viewport=(360, 640))
    board = BoardView(tab, 1)
    tab.call(lambda viewer: viewer.table.game.roll())
    board.expect_phase("move")
    board.click("waiting", 19)
    board.settle()
    assert game.dice_left == (5,)
    tab.reload()
    expect(BoardView(tab, 1).checkers("white", 19)).to_have_count(1)
    assert tab.errors == []
