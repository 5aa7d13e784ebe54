"""The page says what is true of its storage, and offers a copy where that may not last."""

import pytest
from playwright.sync_api import expect

from acey_widgets import Game, lessons
from tests.browser.boards import BoardView

PHONE = {"viewport": (360, 640), "reduced_motion": True}
FIRST = lessons.catalog()[:2]
PLACES = {
    "usual": ("", "unless the window is private"),
    "binder": ("", "Binder's next launch may start empty"),
    "safari": (
        "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })",
        "after a week away",
    ),
}
FILL_THE_STORE = """() => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
        try { localStorage[index] = "x".repeat(size) } catch { size >>= 1 }
    }
}"""


def solve_one(board):
    board.spot("waiting", "white").click()
    expect(board.root).to_have_attribute("data-status", "solved")
    board.settle()


@pytest.mark.parametrize("place", PLACES)
def test_the_code_is_offered_after_an_exercise_where_it_may_be_needed(play, monkeypatch, place):
    script, words = PLACES[place]
    if place == "binder":
        monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://example.org/")
    board = BoardView(play.open("learn", lessons=FIRST, init_script=script, **PHONE), 1)
    offer = board.root.get_by_role("button", name="Get my progress code")
    expect(offer).to_be_hidden()
    solve_one(board)
    if place == "usual":
        expect(offer).to_be_hidden()
        board.press("Progress")
    else:
        expect(offer).to_be_in_viewport(ratio=1)
        offer.click()
    expect(board(".acey-drawer")).to_contain_text(words)
    expect(board(".acey-code")).to_have_text(lessons.Progress.of(FIRST[:1]).code)


def test_a_full_store_is_reported_beside_a_solved_exercise(play):
    board = BoardView(play.open("learn", lessons=FIRST, **PHONE), 1)
    board.page.evaluate(FILL_THE_STORE)
    solve_one(board)
    expect(board.root.get_by_role("button", name="Not saved here!")).to_be_in_viewport(ratio=1)
    expect(board.spoken).to_contain_text("storage is full")


def test_a_full_store_is_reported_in_a_game_until_there_is_room_again(play):
    board = BoardView(play.open("friend", game=Game(turn="white", dice=["6-5"]), **PHONE), 1)
    shortcut = board.root.get_by_role("button", name="Download", exact=True)
    board.page.evaluate(FILL_THE_STORE)
    board.press("Roll")
    board.click("waiting", 19)
    expect(board(".acey-unsaved")).to_contain_text("storage is full")
    expect(board(".acey-unsaved")).to_be_in_viewport(ratio=1)
    board.settle()
    with board.page.expect_download() as saved:
        shortcut.click()
    assert Game.load(saved.value.path()).position.count("white", 19) == 1
    board.page.evaluate("localStorage.clear()")
    board.click("waiting", 20)
    expect(board(".acey-unsaved")).to_be_empty()
    expect(shortcut).to_be_hidden()
