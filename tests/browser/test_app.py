"""The page with no code, as a newcomer meets it."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardView

PHONE = {"viewport": (360, 740), "touch": True, "theme": "dark"}


@pytest.mark.parametrize(
    "screen", [pytest.param({}, marks=pytest.mark.wide), PHONE], ids=["desktop", "dark-phone"]
)
def test_a_newcomer_learns_plays_switches_and_comes_back_after_a_reload(bare, screen):
    tab = bare.open("from acey_widgets import *\napp = App()\napp", **screen)
    menu = BoardView(tab, 0)
    expect(menu("h1")).to_have_text("Acey-Deucey")
    assert menu.accessibility_faults() == []

    menu("[data-page=learn]").press("Enter")
    course = BoardView(tab, 1)

    def leave(board, name):
        """A phone has the page's tabs in the board's menu."""
        if screen:
            board.press("Menu")
        (board if screen else menu).root.get_by_role("button", name=name).click()

    expect(course(".acey-menu-button") if screen else menu("[data-page=learn]")).to_be_focused()
    course("[data-pick=full]").click()
    course.spot("waiting", "white").click()
    expect(course.root).to_have_attribute("data-status", "solved")

    leave(course, "Play the computer")
    board = BoardView(tab, 2)
    expect(course.root).to_be_hidden()
    expect(board.root.get_by_role("button", name="Start the game")).to_be_in_viewport()
    assert board.accessibility_faults() == []
    board.close_sheet()
    tab.run("app.board('computer').game = Game(turn='white', dice=['6-5'])")
    board.expect_phase("roll")
    board.press("Roll")
    board.click("waiting")
    board.settle()
    assert menu.accessibility_faults() == []
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    leave(board, "Learn to play")
    expect(course.root).to_be_visible()
    expect(course.root).to_have_attribute("data-status", "solved")
    leave(course, "Play the computer")
    expect(board.checkers("white", 19)).to_be_visible()

    tab.reload()
    board = BoardView(tab, 1)
    board.press("Resume that game")
    expect(board.checkers("white", 19)).to_have_count(1)
    expect(board.status).to_contain_text("White to play 5")
    assert tab.errors == []


def test_the_address_of_the_page_that_shows_it_opens_a_position(bare):
    tab = bare.open("from acey_widgets import *\nApp()", **PHONE)
    tab.page.goto(f"{tab.page.url}&position=white: 13(2) 8; black: 15&dice=3-1")
    expect(BoardView(tab, 1).status).to_contain_text("White to play 3 and 1")
