"""What cannot reach Python is sent later, or refused in a sentence."""

import asyncio

from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}
PHOTO = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": b"\xff" * 1_000_001}
DROP = """(root, [text, times]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text.repeat(times)], "dropped.txt"));
    root.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def rolled(play):
    """A board that the server has stored, on which White has 6-5."""
    tab = play.open("friend", options={"quick": False}, **PHONE)
    game = Game(turn="white", dice=["6-5"], seed=1)
    board = BoardView(tab, 1)
    tab.call(lambda viewer: viewer.replace_game(game))
    board.expect_phase("roll")
    board.press("Roll")
    return tab, board


def stop(play, tab):
    play.stop()
    expect(tab.page.locator(".acey-trouble")).not_to_be_empty()


def start(play, tab):
    play.start()
    expect(tab.page.locator(".acey-trouble")).to_be_empty()


def test_moves_and_options_made_while_the_server_is_down_arrive_once_when_it_is_back(play):
    tab, board = rolled(play)
    stop(play, tab)
    board.click("waiting", 19, "waiting", 20)
    board(".acey-menu-button").click()
    board.root.get_by_role("button", name="View", exact=True).click()
    board.root.get_by_label("Pip counts").check()
    start(play, tab)
    board.expect_phase("confirm")
    on_server = tab.call(lambda v: (v.table.game.position.checkers("white"), v.options.show_pips))
    assert on_server == ({"waiting": 13, 20: 1, 19: 1}, True)
    expect(board(".acey-cut-off")).to_be_empty()
    assert tab.errors == []


def test_a_move_is_not_played_on_a_board_that_came_back_different(play):
    tab = play.open("friend", game=Game(turn="white", dice=["6-5"]), **PHONE)  # never stored
    board = BoardView(tab, 1)
    board.press("Roll")
    stop(play, tab)
    board.click("waiting", 19)
    start(play, tab)
    expect(board(".acey-cut-off")).to_contain_text("was not played")
    expect(board(".acey-overlay").get_by_text("was not played")).to_be_in_viewport()
    assert tab.call(lambda viewer: viewer.table.game.action_count) == 0


def test_a_move_that_the_server_never_answered_is_not_sent_again(play):
    tab, board = rolled(play)

    def fall_silent():
        for connection in play.site.connections:
            connection.write_message = lambda text: asyncio.Future()

    play.call(fall_silent)
    board.click("waiting", 19)
    tab.page.wait_for_function("document.querySelector('[data-connection=slow]')")
    stop(play, tab)
    start(play, tab)
    expect(board(".acey-cut-off")).to_contain_text("may not have been played")
    expect(board(".acey-cut-off")).to_be_in_viewport()
    assert tab.call(lambda viewer: viewer.table.game.dice_left) == (5,)


def test_a_request_with_no_connection_says_that_it_was_not_done(play):
    tab = play.open(**PHONE)
    tab.page.get_by_label("Code of a game or class").fill("ABCDEF")
    stop(play, tab)
    tab.page.keyboard.press("Enter")
    expect(tab.page.get_by_text("so that was not done")).to_be_in_viewport()
    start(play, tab)


def test_too_much_is_refused_in_the_browser_whether_chosen_dropped_or_pasted(play):
    tab, board = rolled(play)
    connections = play.call(lambda: list(play.site.connections))
    board.press("Save")
    board("input[type=file]").set_input_files(PHOTO)
    expect(board(".acey-overlay").get_by_text("at most 45 kB")).to_be_in_viewport()
    board.press("Tools")
    board.press("Set up a position")
    board.root.locator("textarea:visible").first.fill("13/8 " * 30_000)
    board.page.keyboard.press("Enter")
    expect(board.root.get_by_text("The limit here is 64 kB").first).to_be_attached()
    tab.call(lambda viewer: viewer.leave())
    board.root.evaluate(DROP, ["x", 45_001])
    expect(board.refusal).to_contain_text("at most 45 kB")
    board.root.evaluate(DROP, ["x", 45_000])
    expect(board.refusal).to_contain_text("That file cannot be opened")
    board.root.evaluate(DROP, [Game(seed=2).dumps(), 1])
    board.expect_phase("opening")
    assert play.call(lambda: list(play.site.connections)) == connections


def test_a_teacher_who_chooses_a_photo_for_a_lesson_is_told_at_once(play):
    page = play.open(owner=True, **PHONE).page
    page.get_by_role("link", name="Teach a class").click()
    page.get_by_label("Exercises").select_option("file")
    page.get_by_label("Lesson file", exact=True).set_input_files(PHOTO)
    expect(page.get_by_text("at most 1000 kB")).to_be_in_viewport()
