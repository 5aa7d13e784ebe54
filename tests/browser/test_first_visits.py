"""Where a beginner on a phone could stumble."""

import json
from pathlib import Path

from playwright.sync_api import expect

from acey_widgets import Game
from acey_widgets.lessons import Progress, track
from tests.browser.boards import BoardView

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}
VIEW = (Path(__file__).with_name("samples") / "view-1.json").read_text("utf-8")
WATCH_ADVICE = """(root) => {
    window.seen = new Set();
    const advice = root.querySelector(".acey-feedback");
    const note = () => seen.add(`${root.dataset.turn}: ${advice.textContent}`);
    new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true });
}"""


def test_back_closes_a_sheet_then_a_replay_then_the_page_and_then_leaves(play):
    tab = play.open(**PHONE)
    page, back = tab.page, lambda: tab.page.evaluate("setTimeout(() => history.back())")
    page.locator("[data-page=friend]").tap()
    board = BoardView(tab, 1)
    board.press("Start the game")
    board.press("Roll")
    board.press("Tools")
    board.press("Replay this game")
    board.press("Help")
    back()
    expect(board(".acey-overlay")).to_be_hidden()
    expect(board(".acey-replay")).to_be_visible()
    back()
    expect(board(".acey-replay")).to_be_hidden()
    board.press("Help")
    board.close_sheet()  # which must not cost another press of Back

    board.press("Menu")
    board.press("Learn to play")
    expect(page.locator("[data-pick=quick]")).to_be_visible()
    back()
    expect(board.root).to_be_visible()
    board.press("Help")
    board.close_sheet()
    back()
    expect(page.locator("[data-welcome]")).to_be_visible()
    page.evaluate("history.forward()")
    expect(board.root).to_be_visible()
    back()
    expect(page.locator("[data-welcome]")).to_be_visible()
    back()
    page.wait_for_url("about:blank")
    assert tab.errors == []


def test_an_app_uses_the_history_of_its_own_window_and_never_a_notebooks(bare, lab):
    for host, steps in ((bare, 1), (lab, 0)):
        page = host.open("from acey_widgets import *\nApp()").page
        before = page.evaluate("history.length")
        page.locator("[data-page=learn]").click()
        expect(page.locator("[data-pick=quick]")).to_be_visible()
        assert page.evaluate("history.length") == before + steps
        if steps:
            page.evaluate("history.back()")
            expect(page.locator("[data-welcome]")).to_be_visible()


def test_the_advice_waits_until_blacks_moves_have_been_shown(play):
    tab = play.open("learn", lessons=track("quick")[-1:], options={"speed": 4}, **PHONE)
    board, game = BoardView(tab, 1), tab.call(lambda viewer: viewer.table.game)
    board.root.evaluate(WATCH_ADVICE)
    tab.call(lambda viewer: game.roll((3, 6)) and game.roll((5, 4)))
    tab.page.wait_for_function("seen.has('white: It is your turn.')")
    assert "black: It is your turn." not in tab.page.evaluate("[...seen]")


def test_choices_of_view_hold_for_other_boards_and_later_visits(play):
    tab = play.open("friend", game=Game(seed=1), **PHONE)
    board, page = BoardView(tab, 1), tab.page
    board.press("View")
    for label in ("Mirror the direction", "Flip", "Pip counts", "Point numbers"):
        page.get_by_label(label).tap()
    page.get_by_label("Speed", exact=False).select_option("2")
    assert json.loads(page.evaluate("localStorage['acey-widgets:view:1']")) == json.loads(VIEW)

    later = play.open(init_script=f"localStorage['acey-widgets:view:1'] = `{VIEW}`", **PHONE)
    later.page.locator("[data-page=computer]").tap()
    BoardView(later, 1).press("Start the game")
    BoardView(later, 1).press("Menu")
    BoardView(later, 1).press("Learn to play")
    BoardView(later, 2).press("View")
    game, course = (later.call(lambda v: vars(v.options), name) for name in ("computer", "learn"))
    assert json.loads(VIEW).items() <= game.items()
    assert (course["mirrored"], course["flipped"], course["show_numbers"]) == (True, False, True)


def test_the_quick_pace_is_the_one_switch_for_moving_with_a_tap(play):
    tab = play.open("friend", game=Game(seed=1), options={"one_click": True}, **PHONE)
    board = BoardView(tab, 1)
    board.press("View")
    tab.page.get_by_label("one tap moves").uncheck()
    board.press("Roll")
    assert tab.call(lambda v: (v.options.quick, v.options.one_click)) == (False, False)


def test_the_front_pages_box_takes_a_progress_code(play):
    code = Progress.of(track("quick", "european")[:-2]).code
    page = play.open(**PHONE).page
    box = page.get_by_label("or a progress code")
    box.fill(code[:-1] + "XY"[code[-1] == "X"])
    box.press("Enter")
    expect(page.get_by_text("That progress code has a mistake")).to_be_in_viewport()
    box.fill(code.lower())
    box.press("Enter")
    expect(page.locator("[data-pick=quick]")).to_contain_text("Solved:")
