"""Anyone can use the board: by keyboard, by ear, on a phone and from the back of a room."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardView

CELL = "from acey_widgets import Board, Game\nboard = Board(Game(seed=5), speed=8)\nboard"
ACTIVE = "document.activeElement"


@pytest.mark.parametrize("checkers", [5, pytest.param(15, marks=pytest.mark.wide)])
def test_a_whole_game_is_played_by_keyboard_alone_with_a_way_out(notebook, checkers):
    tab = notebook.open([CELL], reduced_motion=True)
    view, keys = BoardView(tab), tab.page.keyboard
    each = {"waiting": checkers, "off": 15 - checkers}
    view.load(f"from acey_widgets import Position\nstart = Position({each}, {each})")
    view.load("board.game = Game(position=start, seed=5)")
    # An opponent that neither hits nor leaves blots keeps the game short.
    view.load(
        "board.black = lambda position, side: -position.pips('white') - sum(\n"
        "    position.count(side, point) == 1 for point in range(1, 25))"
    )
    cells = tab.page.locator(".jp-Cell").count()
    view("[data-command=roll]").focus()
    # The focus goes by itself to whatever is due, so Enter, with N for the next place, is enough.
    due = """(root) => new Promise(function look(resolve) {
        const { busy, phase, turn } = root.dataset;
        if (busy || (turn === "black" && phase !== "over")) setTimeout(look, 10, resolve);
        else resolve(root.querySelector(".acey-choices button") ? "choice" : phase);
    })"""
    while (phase := view.root.evaluate(due)) != "over":
        for key in {"move": ["n", "Enter", "n", "Enter"], "name_double": "6"}.get(phase, ["Enter"]):
            keys.press(key)
    assert tab.run("print(board.game.phase, board.game.position.count('white', 'waiting'))") == (
        "over 0"
    )
    expect(view.spoken).to_contain_text("wins and scores")
    assert tab.page.locator(".jp-Cell").count() == cells
    keys.press("Escape")
    assert not tab.page.evaluate(f"!!{ACTIVE}.closest('.acey')")
    keys.press("b")
    tab.page.wait_for_function(f"document.querySelectorAll('.jp-Cell').length > {cells}")


def test_escape_in_any_field_goes_back_to_the_board_before_it_leaves(notebook):
    tab = notebook.open([CELL], reduced_motion=True)
    view, keys = BoardView(tab), tab.page.keyboard

    def escape_from_each(selector):
        controls = view(selector).locator("visible=true").all()
        assert controls
        for control in controls:
            control.focus()
            keys.down("Escape")
            keys.down("Escape")  # held, so it repeats
            keys.up("Escape")
            expect(view(".acey-spot:focus")).to_have_count(1)

    escape_from_each(".acey-typed > *")
    keys.press("r")
    expect(view(".acey-log li")).not_to_have_count(0)
    expect(tab.page.locator(".jp-RawCell")).to_have_count(0)

    view.press("New game")
    view(".acey-drawer select").first.press("Escape")
    expect(view.root.get_by_role("button", name="Menu", exact=True)).to_be_focused()
    view.press("Tools")
    view.press("Replay this game")
    escape_from_each("input[type=range]")
    keys.press("Escape")
    assert not tab.page.evaluate(f"!!{ACTIVE}.closest('.acey')")

    view.load("board.game = Game()")
    view.press("Tools")
    view.press("Set up a position")
    escape_from_each("input, select")


def test_arrows_reach_every_place_and_a_screen_reader_hears_what_happens(lab):
    tab = lab.open([CELL], reduced_motion=True)
    view, keys = BoardView(tab), tab.page.keyboard
    view.stage("white: 13; black: 15 6(2)", (3, 1))
    view.spot("waiting").focus()
    reached = set()
    for key in ["ArrowRight", *["ArrowLeft"] * 14, "ArrowDown", *["ArrowRight"] * 14]:
        keys.press(key)
        reached.add(tab.page.evaluate(f"{ACTIVE}.dataset.spot"))
    assert len(reached) == 30

    expect(view.spot(13)).to_have_accessible_name("13-point, 1 White, can move")
    view.spot(13).press("Enter")
    expect(view.spoken).to_contain_text("Picked up a checker from 13. It can go to 12, 10, 9.")
    expect(view.spot(10)).to_have_accessible_name("10-point, 1 Black, hit here with 3")
    view.spot(10).press("Enter")
    assert view.root.evaluate("(root) => root.getAnimations({ subtree: true }).length") == 0
    expect(view.spoken).to_contain_text("White moves from 13 to 10 and hits")
    keys.press("p")
    expect(view.spoken).to_contain_text(
        "Black has 1 on the bar, 12 waiting, 2 on 19. Dice left: 1."
    )
    keys.press("t")
    keys.type("in/24\n")
    view.expect_phase("confirm")
    keys.type("undo\n")
    expect(view.spoken).to_contain_text("Taken back: White enters a checker on the 24-point.")


@pytest.mark.parametrize("theme", [pytest.param("light", marks=pytest.mark.wide), "dark"])
def test_axe_finds_nothing(lab, theme):
    tab = lab.open([CELL], theme=theme, viewport=(1280, 1400), reduced_motion=True)
    view = BoardView(tab)
    expect(view.root).to_have_attribute("data-theme", theme)
    view.load("board.show_pips = board.show_odds = True; board.caption = 'A caption'")
    view.stage("white: 3; black: 15 6(2) 9(2)", (1, 2), rules="european")
    view.click(9)
    view.press("Hint")
    expect(view(".acey-grid button").first).to_be_visible()
    assert view.accessibility_faults() == []
    view.type_move("in/24/22")
    for drawer in ("Menu", "New game", "View", "Help", "Coach"):
        view.press(drawer)
        assert view.accessibility_faults() == []
    view.press("Review the game so far")
    expect(view(".acey-reviewed")).to_be_visible()
    assert view.accessibility_faults() == []
    view.press("Summary")
    expect(view(".acey-chart")).to_be_visible()
    assert view.accessibility_faults() == []
    view.close_sheet()
    view(".acey-review-buttons").get_by_role("button", name="Close").click()
    view('[data-double="6"]').click()
    view.expect_phase("confirm")
    assert view.accessibility_faults() == []


def test_a_thumb_plays_an_upright_board_at_360_pixels(bare):
    tab = bare.open([CELL], viewport=(360, 740), touch=True)
    view = BoardView(tab)
    view.stage("white: 13; black: 1", (6, 5))
    stage = view(".acey-stage").bounding_box()
    assert stage["height"] > stage["width"]
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360
    sizes = view("button:visible").evaluate_all(
        "all => all.map((e) => Math.min(e.offsetWidth, e.offsetHeight))"
    )
    assert min(sizes) >= 24
    done = view("[data-command=confirm]").bounding_box()
    assert done["y"] + done["height"] <= 740

    view.spot("waiting").tap()
    view.spot(19).tap()
    view.settle()
    finger = tab.page.context.new_cdp_session(tab.page)
    for kind, places in (("Start", [19]), ("Move", [17]), ("Move", [14]), ("End", [])):
        points = [dict(zip("xy", view.centre(place), strict=True)) for place in places]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    view.expect_phase("confirm")
    tab.wait_until("board.game.position.count('white', 14) == 1")
    expect(view.spot(5)).to_have_css("touch-action", "manipulation")
    assert view.accessibility_faults() == []


def test_projector_mode_fills_the_screen_with_large_type(lab):
    tab = lab.open([CELL], viewport=(1920, 1080))
    view = BoardView(tab)
    view.press("Full screen")
    expect(view.root).to_have_css("height", "1080px")
    stage = view(".acey-stage").bounding_box()
    assert stage["height"] > 800
    assert stage["y"] + stage["height"] <= 1080
    assert view.status.evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)") >= 36
    view.press("Roll")
    tab.page.keyboard.press("Escape")
    expect(view.root).to_have_class("acey acey-board")
