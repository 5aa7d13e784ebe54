"""Where a beginner on a phone could stumble."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from acey_widgets import Game
from acey_widgets.lessons import Progress, catalog, track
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


def test_the_front_pages_box_takes_a_progress_code_and_goes_over_to_its_rules(play):
    code = Progress.of(track("quick", "european")[:-2]).code
    tab = play.open(**PHONE)
    page = tab.page
    box = page.get_by_label("or a progress code")
    box.fill(code[:-1] + "XY"[code[-1] == "X"])
    box.press("Enter")
    expect(page.get_by_text("That progress code has a mistake")).to_be_in_viewport()
    box.fill(code.lower())
    box.press("Enter")
    expect(page.locator("[data-pick=quick]")).to_contain_text("Solved:")
    expect(page.locator("[data-pick=european]")).to_have_attribute("aria-pressed", "true")
    course = BoardView(tab, 1)
    course.press("Menu")
    course.press("Play the computer")
    BoardView(tab, 2).press("Start the game")
    assert tab.call(lambda viewer: viewer.table.game.rules.code, "computer") == "european"


def test_following_a_hints_arrow_plays_that_arrow_at_the_quick_pace(play):
    # The hit is with the 1, and one tap would play the 3.
    game = Game(position="white: 18 6(14); black: 8 1 off(13)", turn="white", dice=["3-1"])
    game.roll()
    tab = play.open("computer", game=game, options={"quick": True}, **PHONE)
    board = BoardView(tab, 1)
    board.press("Hint")
    expect(board(".acey-arrow").first).to_be_attached()
    for place in (18, 17):
        board.spot(place).tap()
    board.settle()
    assert (game.position.count("white", 17), game.position.count("black", "bar")) == (1, 1)


def test_a_question_leaves_the_board_over_half_of_a_phones_width(play):
    asked = [each for each in catalog() if each.id in ("acey-european-cut-short", "off-hit")]
    tab = play.open("learn", lessons=asked, **PHONE)
    for index in range(2):
        tab.call(lambda viewer, index=index: viewer.modes[0].go(index))
        assert BoardView(tab, 1)(".acey-stage").bounding_box()["width"] >= 190


def test_no_title_is_cut_beside_the_board_in_a_notebook(bare):
    cell = "from acey_widgets import *\nboard = Course(track='quick')\nboard"
    tab = bare.open(cell, viewport=(900, 768))
    board = BoardView(tab)
    board.load("board.go(max(board.lessons, key=lambda each: len(each.title)).id)")
    expect(board.root).to_have_attribute("data-layout", "wide")
    for part in (".acey-bar h2", ".acey-trail > span:first-child"):
        assert board(part).evaluate("(each) => each.scrollWidth <= each.clientWidth")


def test_a_spanish_page_takes_its_own_words_in_a_typed_move(play):
    game = Game(position="white: bar off(14); black: 1", turn="white", dice=["6-6"])
    game.roll()
    tab = play.open("friend", game=game, path="?language=es", viewport=(1366, 768))
    box = BoardView(tab, 1)(".acey-typed input")
    box.fill("Barra/19 19/13 13/7 7/1")
    box.press("Enter")
    expect(BoardView(tab, 1).checkers("white", 1)).to_have_count(1)
    last = Game(position="white: 6 off(14); black: 1", turn="white", dice=["6-6"])
    last.roll()
    tab.call(lambda viewer: viewer.replace_game(last))
    box.fill("6/fuera")
    box.press("Enter")
    BoardView(tab, 1).settle()
    assert last.winner == "white"


@pytest.mark.parametrize(
    ("name", "pressed", "then"),
    [
        ("welcome", "[data-page=learn] span", "[data-pick=full]"),
        ("learn", "[data-pick=full] b", "[data-exercise]"),
    ],
)
def test_a_press_counts_though_the_page_is_drawn_again_under_it(play, name, pressed, then):
    page = play.open(name, viewport=(1280, 900)).page
    page.locator(pressed).hover()
    page.mouse.down()
    page.evaluate(
        "() => { window.resized = new Promise((done) => addEventListener('resize', done)) }"
    )
    page.set_viewport_size({"width": 1278, "height": 900})
    page.evaluate("resized")
    page.mouse.up()
    expect(page.locator(then)).to_be_visible()
