"""Downloading, opening and resuming games, in a real browser."""

import json
from xml.etree import ElementTree

from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView

START = """
from acey_widgets import *
def fresh():
    return Board(Game(turn="white", dice=["6-5"]))
"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Refused", "SecurityError"); },
});"""
# Written by the first release. Every later one must offer it.
FIRST_FORMAT = {
    "kind": "00000000",
    "seats": {"white": "human", "black": "expert"},
    "about": "European, <i>Zoë</i> v Expert",
    "text": "Acey-Deucey record 1\nRules: European\nFirst: White\nSeed: 1\n\nWhite 6-5: in/19\n",
    "time": 1_700_000_000_000,
}


def download(board, name):
    with board.page.expect_download() as started:
        board.root.get_by_role("button", name=name, exact=True).click()
    return started.value.path().read_text("utf-8")


def upload(board, data):
    with board.page.expect_file_chooser() as chooser:
        board.press("Open a game")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": data})


def test_two_boards_each_get_a_game_back_after_the_kernel_has_died(lab):
    tab = lab.open([START, "a = fresh()\na", "b = fresh()\nb"], viewport=(1280, 2000))
    for index, move in enumerate(["in/19", "in/20"]):
        board = BoardView(tab, index)
        board.press("Roll")
        board.type_move(move)
    expect(tab.page.locator(".acey-resume")).to_have_count(0)
    records = json.loads(
        tab.run("print(__import__('json').dumps([a.game.dumps(), b.game.dumps()]))")
    )

    tab.restart_kernel()
    board.press("Save")
    assert download(board, "Download the game") == records[1]

    tab.run_all()
    first, second = BoardView(tab, 0), BoardView(tab, 1)
    expect(first(".acey-resume")).to_contain_text("You have an unfinished game: American")
    assert first.accessibility_faults() == []
    second.press("Resume that game")
    tab.wait_until(f"b.game.dumps() == {records[1]!r} and a.game.action_count == 0")
    expect(second.root).to_be_focused()
    first.press("Resume that game")
    tab.wait_until(f"[a.game.dumps(), b.game.dumps()] == {records!r}")
    expect(tab.page.locator(".acey-resume")).to_have_count(0)
    assert tab.errors == []


def run_again(tab, cell):
    """Run one cell in the same kernel, and return the board that takes the old one's place."""
    old = BoardView(tab, cell - 1).root.element_handle()
    tab.page.evaluate(f"jupyterapp.shell.currentWidget.content.activeCellIndex = {cell}")
    count = tab.page.locator(".acey").count()
    tab.command("notebook:run-cell")
    old.wait_for_element_state("hidden")
    expect(tab.page.locator(".acey")).to_have_count(count)
    return BoardView(tab, cell - 1)


def test_a_cell_run_again_offers_its_game_and_never_one_that_another_board_is_playing(lab):
    guided = "course = Course(start='game-american', paused=True)\ncourse"
    tab = lab.open([START, "a = fresh()\na", "b = fresh()\nb", guided], viewport=(1280, 3000))
    for index, move in enumerate(["in/19", "in/20"]):
        BoardView(tab, index).press("Roll")
        BoardView(tab, index).type_move(move)
    BoardView(tab, 2).press("Roll")
    tab.run("before = a.game.dumps(), course.game.dumps()")

    run_again(tab, 1).press("Resume that game")
    tab.wait_until("a.game.dumps() == before[0]")
    run_again(tab, 3).press("Resume that game")
    tab.wait_until("course.game.dumps() == before[1]")
    run_again(tab, 1).press("No thanks")
    board = run_again(tab, 1)
    board.press("Save")
    expect(board(".acey-drawer")).to_contain_text("Other unfinished games")
    expect(board(".acey-dock .acey-resume")).to_have_count(0)
    assert tab.errors == []


def test_a_guided_game_is_offered_again_after_a_reload_and_only_in_its_own_exercise(bare):
    tab = bare.open([START, "course = Course(start='game-american', paused=True)\ncourse"])
    BoardView(tab).press("Roll")
    record = tab.run("print(repr(course.game.dumps()))")
    tab.reload()
    board = BoardView(tab)
    expect(board(".acey-resume")).to_contain_text("You have an unfinished game: American")
    board.press("Back")
    expect(board(".acey-resume")).to_have_count(0)
    expect(board(".acey-items button:not([hidden]):text-is('Save')")).to_have_count(0)
    board.press("Skip")
    board.press("Go on")  # from the result of the quiz
    board.press("Resume that game")
    tab.wait_until(f"course.attempt.game.dumps() == {record}")
    assert tab.errors == []


def test_files_come_and_go_where_storage_is_refused_and_a_move_stays_small(bare):
    long_game = """
    board = fresh()
    bot = players.named("random", seed=1)
    game = Game("european", seed=3)
    while game.action_count < 400:
        bot.play_turn(game)
    board.game = game
    # As if it had been played here, so that no review is caught up on while traffic is counted.
    from acey_widgets.analysis.jobs import run_here
    run_here(board._viewer.table.score_sheet.scores(game))
    board
    """
    tab = bare.open([START, long_game], init_script=NO_STORAGE, viewport=(360, 740), theme="dark")
    board = BoardView(tab)
    board.press("Save")
    expect(board(".acey-drawer")).to_contain_text("This browser is not saving your work")
    assert board.accessibility_faults() == []
    before = tab.traffic()
    board.press("Roll")
    board.press("Save")
    record = download(board, "Download the game")
    assert tab.traffic() - before < 10_000
    assert record.strip() == tab.run("print(game.dumps())")
    assert ElementTree.fromstring(download(board, "Save the picture")).get("role") == "img"

    upload(board, b"Acey-Deucey record 1\nRules: American\nWhite 6-5: in/18\n")
    expect(board(".acey-overlay .acey-notice:not(:empty)")).to_contain_text("Line 3")
    upload(board, f"{FIRST_FORMAT['text']}# Zoë".encode("cp1252"))
    expect(board(".acey-encoding")).to_contain_text("The record was read as Windows-1252")
    expect(board(".acey-encoding")).to_be_visible()
    board.press("Save")
    upload(board, FIRST_FORMAT["text"].encode("utf-16"))
    expect(board(".acey-encoding")).to_be_empty()
    expect(board.status).to_contain_text("White to play 5")
    board.press("Save")
    assert Game.loads(download(board, "Download the game")).position.count("white", 19) == 1
    assert tab.errors == []


def test_a_game_stored_by_the_first_release_resumes_and_damaged_ones_are_passed_over(bare):
    stored = {"old.1": json.dumps(FIRST_FORMAT), "old.2": "{", "old.3": '{"text": 5}'}
    script = "".join(
        f"localStorage.setItem('acey-widgets:game:1:{key}', {json.dumps(value)});"
        for key, value in stored.items()
    )
    tab = bare.open([START, "board = fresh()\nboard"], init_script=script)
    board = BoardView(tab)
    board.press("Save")
    board("summary").click()
    expect(board(".acey-resume")).to_have_count(1)
    expect(board(".acey-resume")).to_contain_text("<i>Zoë</i>")
    board.press("Resume")
    tab.wait_until("board.black == 'expert' and board.dice_left == (5,)")

    board.press("New game")
    board.press("Start the game")
    board.press("Save")
    board("summary").click()
    board.press("Delete")
    assert tab.page.evaluate("Object.values(localStorage).filter((v) => v.includes('in/19'))") == []
    assert tab.errors == []
