"""Nothing is lost where features meet, and a lost message costs only a moment."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardView
from tests.browser.test_saved_games import download, upload
from tests.session.support import MUST_HIT, lost_by_a_miss

CELL = "from acey_widgets import *\nboard = Board(speed=8)\nboard"
STORED = "Object.keys(localStorage).filter((name) => name.includes(':game:')).length"


@pytest.fixture(scope="module")
def tab(running_host):
    lab = running_host("lab")
    yield lab.open([CELL], viewport=(1280, 1400))
    lab.close_tabs()


@pytest.fixture
def view(tab):
    view = BoardView(tab)
    view.load("board.game, board.white, board.black = Game(turn='white'), 'human', 'human'")
    tab.page.evaluate("localStorage.clear()")
    yield view
    assert tab.errors == []


def test_a_dropped_snapshot_is_sent_again(view):
    view.tab.drop("whyNot")
    view.press("Roll")
    view.expect_phase("move")
    assert view.tab.drop("", 0) == 0
    assert view.tab.run("print(board.game.action_count)") == "1"


@pytest.mark.parametrize("press", ["Roll", "Undo"])
def test_a_change_from_python_that_was_dropped_comes_with_the_next_press(view, press):
    view.tab.drop("whyNot")
    view.tab.run("board.game.roll(6, 5)")
    view.expect_phase("roll")
    view.root.get_by_role("button", name=press, exact=True).click(force=True)
    view.expect_phase("move")
    view.click("waiting", 19)
    view.tab.wait_until("board.dice_left == (5,)")


def replay(view):
    view.press("Tools")
    view.press("Replay this game")


def test_a_finished_game_outlasts_its_branches_and_retries_and_none_piles_up(view):
    view.load(f"board.game = finished = Game.loads({lost_by_a_miss().dumps()!r})")
    replay(view)
    view.press("Next move")
    view.press("Play on from here")
    view.type_move("12/6 6/3")
    view.page.wait_for_function(f"{STORED} === 1")
    replay(view)
    view.press("Back to the game")
    view.press("Coach")
    view.press("Review the game so far")
    view.press("Try again")
    view.type_move("24/18*")
    for way in ("Back to the review", "Close", "Back to the replay", "Back to the game"):
        view.press(way)
    view.expect_phase("over")
    view.tab.wait_until("board.game is finished")
    assert view.page.evaluate(STORED) == 0


def test_a_download_keeps_its_seats_and_an_older_record_asks(view):
    view.load("board.game, board.white = Game(turn='black', dice=['1-2']), 'expert'")
    view.press("Roll")
    view.type_move("in/24")
    view.press("Save")
    seated = download(view, "Download the game")
    plain = "\n".join(line for line in seated.split("\n") if not line.startswith("Seats"))

    view.load("board.game, board.white, board.black = Game(), 'human', 'novice'")
    upload(view, seated.encode())
    expect(view.status).to_contain_text("Black to play 2")
    view.tab.wait_until("(board.white, board.black) == ('expert', 'human')")

    view.load("board.game, board.white, board.black = Game(), 'human', 'novice'")
    view.press("Save")
    upload(view, plain.encode())
    expect(view.status).to_contain_text("Which side is yours?")
    assert view.accessibility_faults() == []
    view.press("I play Black, and Novice plays White")
    expect(view.status).to_contain_text("Black to play 2")


def test_a_hint_goes_when_its_position_is_undone(view):
    view.stage(MUST_HIT, (6, 3))
    view.type_move("12/9")
    view.press("Hint")
    expect(view(".acey-advice:visible")).to_contain_text("24 to 18 (a hit)")
    view.press("Undo")
    expect(view(".acey-advice:visible")).to_have_count(0)
    expect(view(".acey-arrow")).to_have_count(0)


def test_the_editor_opens_again_with_its_dice(view):
    for shown in ("", "6-5"):
        view.press("Tools")
        view.press("Set up a position")
        dice = view.root.get_by_role("textbox", name="Dice")
        expect(dice).to_have_value(shown)
        dice.fill("6-5")
        view.press("Play from here")
        view.expect_phase("move")
