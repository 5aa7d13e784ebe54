"""The board among other widgets: its size, its parts, what Python hears, and who can use it."""

import pytest
from playwright.sync_api import expect

from acey_widgets.cli import static_site
from tests.browser.boards import BoardView
from tests.browser.harness import JupyterTab
from tests.browser.harness.site import Site
from tests.browser.own_tools import NOTEBOOK, TALL, click_through

START = """
from acey_widgets import Arrow, Board, Dice, Game, MoveList, WinBar
from ipywidgets import Accordion, AppLayout, GridBox, HBox, Label, Layout, Output, Tab, VBox

def game(dice="3-1"):
    made = Game(position="white: 13(2) 8 off(12); black: 20(2) 15", turn="white", dice=[dice])
    made.roll()
    return made

heard = []
"""
BOXES = [
    "HBox([a, Label('beside')])",
    "HBox([VBox([a, Dice(a)]), MoveList(a)])",
    "GridBox([a, Label('beside')], layout=Layout(grid_template_columns='1fr 1fr'))",
    "Tab([a])",
    "Accordion([a], selected_index=0)",
    "AppLayout(center=a, left_sidebar=WinBar(a))",
    "out = Output()\ndisplay(out)\nwith out: display(a)",
]
SIZES = """() => [...document.querySelectorAll(".acey-board, .acey-stage")]
    .map((each) => [each.offsetWidth, each.offsetHeight])"""


def size_of(locator):
    box = locator.bounding_box()
    return round(box["width"]), round(box["height"])


@pytest.mark.wide
def test_a_board_keeps_its_size_in_every_box(lab):
    cells = [
        f"a = Board(shared, controls={controls}); boards.append(a)\n{box}"
        for box in BOXES
        for controls in (True, False)
    ]
    tab = lab.open([f"{START}\nshared, boards = game(), []", *cells], viewport=(1280, 12000))
    expect(tab.page.locator(".acey-board")).to_have_count(len(cells))
    expect(tab.page.locator(".acey-board[data-layout]")).to_have_count(len(cells))
    last = BoardView(tab, -1)
    last.click("13")
    expect(last(".acey-selected")).to_be_visible()
    before = tab.page.evaluate(SIZES)
    assert min(width for width, _ in before) > 400
    for code in ("shared.play('13/10 13/12')", "shared.roll(6, 5)"):
        last.load(code, "a")
        assert tab.page.evaluate(SIZES) == before
    assert tab.errors == []


@pytest.mark.parametrize("controls", [True, False])
def test_a_board_obeys_its_width_and_height(bare, controls):
    view = BoardView(bare.open([START, f"board = Board(game(), controls={controls}); board"]))
    for width, height in ((900, 400), (520, 600), (340, 700), (700, 300)):
        view.tab.run(f"board.layout = Layout(width='{width}px', height='{height}px')")
        expect(view.root).to_have_css("width", f"{width}px")
        expect(view.root).to_have_css("height", f"{height}px")
        view.page.wait_for_function(
            """(root) => root.scrollHeight <= root.clientHeight + 1
                && root.querySelector(".acey-stage").offsetHeight > root.offsetHeight / 3""",
            arg=view.root.element_handle(),
        )


def test_a_list_keeps_just_the_controls_that_it_names(bare):
    view = BoardView(bare.open([START, "board = Board(game(), controls=False); board"]))
    buttons = view("button:visible:not(.acey-spot, .acey-dice)")
    expect(buttons).to_have_count(0)
    assert size_of(view.root)[1] - size_of(view(".acey-stage"))[1] <= 4
    assert view.accessibility_faults() == []
    view.tab.run("board.controls = ['undo', 'done']")
    expect(buttons).to_have_text(["Undo", "Done"])
    view.tab.run("board.controls = ['menu', 'typing']")
    expect(buttons).to_have_text(["Menu", "Play"])


@pytest.mark.parametrize(
    "name",
    [
        "bare",
        *(pytest.param(each, marks=pytest.mark.wide) for each in ("lab", "notebook", "marimo")),
    ],
)
def test_a_bare_board_and_its_parts_play_an_acey_deucey(request, name):
    host = request.getfixturevalue(name)
    made = "board = Board(Game(turn='white', dice=['1-2']), controls=False); board"
    tab = host.open([START, made, "Dice(board)", "MoveList(board)", "WinBar(board.game)"])
    view, page = BoardView(tab), tab.page
    page.locator("[data-part=dice] button").click()
    view.expect_phase("move")
    view.click("waiting", "24", "waiting", "23")
    view("[data-double='6']").click()
    expect(page.locator("[data-part=dice] .acey-die")).to_have_count(4)
    expect(page.locator("[data-part=moves] li")).to_have_count(4)
    expect(page.locator("[data-part=chances]")).to_contain_text("White: about")
    assert tab.errors == []


def test_python_hears_a_mouse_a_finger_and_a_key_on_an_unmovable_board(bare):
    made = "board = Board(game(), movable=False); board.on_click(heard.append); board"
    view = BoardView(bare.open([START, made], touch=True))
    view.spot("13").click()
    view.spot("bar", "black").tap()
    view.spot("off").press("Enter")
    view.tab.wait_until("heard == [('white', 13), ('black', 'bar'), ('white', 'off')]")
    expect(view(".acey-selected, .acey-movable")).to_have_count(0)
    expect(view.refusal).to_be_empty()
    view.tab.run("board.controls = False; board.on_click(lambda click: 1 / 0)")
    expect(view.root).to_have_attribute("data-alone", "true")
    view.spot("13").click()
    expect(view(".acey-failure")).to_be_visible()


def test_python_hears_picks_refusals_and_moves_and_paints_meanwhile(bare):
    made = """
        board = Board(game())
        board.on_click(lambda click: setattr(board, "labels", {click: "<b>here</b>"}))
        board.on_refusal(lambda refusal: heard.append(refusal.reason))
        board.on_move(lambda moved: heard.append(str(moved.step)))
        board"""
    view = BoardView(bare.open([START, made]))
    view.click("8")
    view.tab.wait_until("board.selected == 8")
    expect(view.spot("8")).to_have_accessible_name("8-point, 1 White, labelled <b>here</b>")
    expect(view.spoken).to_contain_text("8-point: labelled <b>here</b>.")
    view.click("5")
    view.type_move("13/7")
    view.tab.run("board.selected = 13")
    expect(view.spot("13")).to_have_attribute("aria-pressed", "true")
    view.click("10")
    view.tab.wait_until("heard == ['closed_point', 'wrong_distance', '13/10*']")
    view.tab.wait_until("board.selected is None")
    expect(view(".acey-label")).to_have_attribute("data-spot", "10")


def test_a_page_sets_the_colours(bare):
    view = BoardView(bare.open([START, "Board(game())"]))
    view.page.add_style_tag(content="body { --acey-black-face: #800000; --acey-mark: #00f }")
    expect(view.checkers("black", "10").locator(".acey-face")).to_have_css("fill", "rgb(128, 0, 0)")
    expect(view(".acey-movable").first).to_have_css("stroke", "rgb(0, 0, 255)")


def test_shortcuts_work_on_cyrillic_greek_and_french_keyboards(bare):
    made = "board = Board(Game(turn='white', dice=['1-2'])); board"
    view = BoardView(bare.open([START, made]))

    def press(key, code):
        view.root.dispatch_event("keydown", {"key": key, "code": code})

    press("\N{CYRILLIC SMALL LETTER KA}", "KeyR")
    view.expect_phase("move")
    view.load("board.game.play('in/24 in/23')")
    press("\N{GREEK SMALL LETTER THETA}", "KeyU")
    view.expect_phase("move")
    view.load("board.game.play('in/23')")
    press("'", "Digit4")
    view.tab.wait_until("board.dice == (4, 4)")


def test_text_follows_the_browsers_size_and_fields_are_large_enough(bare):
    view = BoardView(bare.open([START, "Board(game())"]))
    expect(view(".acey-typed input")).to_have_css("font-size", "16px")
    sizes = {"fontSizes": {"standard": 32}}
    view.page.context.new_cdp_session(view.page).send("Page.setFontSizes", sizes)
    expect(view.status).to_have_css("font-size", "30px")
    expect(view.root).to_have_attribute("data-layout", "narrow")
    assert view.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")


def test_nothing_that_is_drawn_hides_a_die_a_count_or_a_checker(bare):
    cell = """
made = Game(position="white: 19(6) 13(7)", turn="white", dice=["5-3"])
made.roll()
Board(made, arrows=[Arrow("13/8", weight=4, label="9"), Arrow("in/19", weight=4, label="20")])"""
    view = BoardView(bare.open([START, cell]))
    expect(view(".acey-label")).to_have_count(2)
    on_top = """(each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return [0.2, 0.5, 0.8].flatMap((across) => [0.2, 0.5, 0.8].map((down) =>
            document.elementsFromPoint(x + width * across, y + height * down)
                .find((found) => found.ownerSVGElement)
        )).every((found) => each.parentNode.contains(found));
    }"""
    for part in (".acey-die > rect", ".acey-counts circle", ".acey-numbers rect"):
        shapes = view(f".acey-stage {part}").all()
        assert shapes
        assert all(each.evaluate(on_top) for each in shapes), part


def test_forced_colours_leave_the_sides_the_targets_and_the_arrows_apart(bare):
    view = BoardView(bare.open([START, "Board(game(), arrows=[Arrow('13/12', color='red')])"]))
    view.page.emulate_media(forced_colors="active")
    view.click("13")
    drawn = ("[data-side=white] > .acey-face", "[data-side=black] > .acey-face", ".acey-target")
    fill = "(each) => getComputedStyle(each).fill"
    assert len({view(each).last.evaluate(fill) for each in (*drawn, ".acey-arrow")}) == 4
    dot = "(status) => getComputedStyle(status, '::before').forcedColorAdjust"
    assert view.status.evaluate(dot) == "none"


@pytest.mark.wide
@pytest.mark.parametrize("name", ["lab", "notebook"])
def test_each_tool_of_build_your_own_works(request, name):
    tab = request.getfixturevalue(name).open(NOTEBOOK, viewport=TALL)
    click_through(tab.page)
    assert tab.errors == []


@pytest.mark.wide
def test_boards_come_back_after_a_reload_and_when_the_shared_bundle_is_lost(lab):
    tab = lab.open([START, "board = Board(game()); board", "Dice(board)"])
    expect(tab.page.locator(".acey")).to_have_count(2)
    tab.reload()
    expect(tab.page.locator(".acey")).to_have_count(2)
    tab.run("board._bundle.close()")
    tab.reload()
    view = BoardView(tab)
    view.click("13", "10")
    tab.wait_until("board.last_move")
    expect(view(".acey-stage")).to_have_css("position", "relative")


@pytest.mark.wide
def test_each_tool_of_build_your_own_works_in_jupyterlite(browser, tmp_path):
    static_site.build(tmp_path / "built")
    with Site(browser, tmp_path / "built", tmp_path / "server") as site:
        page = site.visit(f"lab/index.html?path={NOTEBOOK.name}", viewport=TALL)
        with page.context:
            tab = JupyterTab(page)
            tab.wait_until_ready()
            tab.run_all()
            click_through(page)
            tab.run(
                r"from acey_widgets.text.formulas import readable; assert readable('$x$') == 'x'"
            )
