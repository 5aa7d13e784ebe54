"""A board that takes longer to load than anywidget allows still works."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardView

# anywidget's two seconds run out before any widget's code has loaded.
NO_TIME_TO_START = """(() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => {
        if (ms !== 2000) return timeout(ms);
        window.limitsMissed = (window.limitsMissed ?? 0) + 1;
        const limit = new AbortController();
        queueMicrotask(() => limit.abort());
        return limit.signal;
    };
})()"""
CELLS = [
    "from acey_widgets import *\napp = App()\napp",
    # The roll is sent while the board is loading, so it is among the messages that are dropped.
    "board = Board(Game(turn='white', dice=['6-5']))\ndisplay(board)\nboard.game.roll();",
    "Course(start='entry-first')",
    "pair = Compare()\ndisplay(pair)\nfor half in pair.children: half.caption = 'Still here'",
]


@pytest.mark.parametrize(
    "host", ["lab", pytest.param("notebook", marks=pytest.mark.wide)], indirect=True
)
def test_boards_and_the_menu_answer_after_missing_the_time_limit(host):
    tab = host.open(CELLS, init_script=NO_TIME_TO_START, viewport=(1280, 4000))
    menu, board, course, *compared = (BoardView(tab, index) for index in range(5))
    assert tab.page.evaluate("limitsMissed") >= 5

    board.expect_phase("move")
    board.type_move("in/19")
    expect(board.status).to_contain_text("White to play 5")
    course.press("Roll")
    course.expect_phase("move")
    for half in compared:
        expect(half.root).to_contain_text("Still here")
    menu("[data-page=friend]").click()
    expect(menu("[data-page=friend]")).to_have_attribute("aria-current", "page")
    expect(tab.page.locator(".acey")).to_have_count(6)
    friend = BoardView(tab, 1)
    friend.press("Start the game")
    friend.press("Roll")
    expect(friend(".acey-log li")).not_to_have_count(0)
    assert [error for error in tab.errors if "Failed to initialize model" not in error] == []
