"""The board holds up: in four hosts, with several views, and when the kernel is slow or gone."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardView

CELL = """from acey_widgets import Board, Game
board = Board(Game(turn="white", dice=[(1, 2), (6, 5), (4, 3)]))
board"""


def test_a_chain_is_played_by_mouse_and_keys_in_every_host(host):
    tab = host.open([CELL])
    view = BoardView(tab)
    cells = tab.page.locator(".jp-Cell, .marimo-cell").count()
    view.press("Roll")
    view.click("waiting", 22)
    view.expect_phase("name_double")
    for key in "abxm6":  # Jupyter would add, cut and convert cells
        tab.page.keyboard.press(key)
    view.expect_phase("move")
    view.type_move("in/19(4)")
    tab.wait_until("board.game.position.checkers('white') == {22: 1, 19: 4, 'waiting': 10}")
    view.load("board.game.roll(); board.game.play('in/20')")
    expect(view.checkers("white", 20)).to_have_count(1)
    assert tab.page.locator(".jp-Cell, .marimo-cell").count() == cells
    assert tab.errors == []


def test_two_views_follow_each_other_other_boards_stay_apart_and_all_survive_a_reload(lab):
    tab = lab.open(
        [CELL, "board", "other = Board(Game(turn='black'))\nother"], viewport=(1100, 2400)
    )
    first, second, other = (BoardView(tab, index) for index in range(3))
    first.press("Roll")
    second.expect_phase("move")
    second.click("waiting", 24)
    expect(first.checkers("white", 24)).to_have_count(1)
    expect(other.checkers("white", "white-waiting")).to_have_count(15)
    assert tab.page.locator(".acey [id]").count() == 0
    tab.reload()
    first = BoardView(tab)
    first.click(24, 22)
    first.expect_phase("name_double")
    expect(BoardView(tab, 1).checkers("white", 22)).to_have_count(1)
    assert tab.errors == []


def test_quick_clicks_on_a_slow_network_are_neither_lost_nor_doubled(lab):
    tab = lab.open([CELL], delay_ms=0)
    view = BoardView(tab)
    view.load("board.game = Game('european', turn='white', dice=[(5, 5), (6, 4), (3, 1)])")
    tab.set_delay(300)
    view("[data-command=roll]").dblclick()
    # Four 5s, two of them by a checker that Python has not yet seen enter; then the complement.
    view.click("waiting", 20, 20, 15, 15, 10, "waiting", 20, "waiting", 23, 10, 4)
    view("[data-command=roll]").dblclick()
    view.click("waiting", 15)
    view("[data-command=confirm]").dblclick()
    expect(view.root).to_have_attribute("data-turn", "black")
    view.expect_phase("roll")
    tab.set_delay(0)
    assert tab.run("print(board.game.position)") == "white: 23 20 15 4; black: waiting(15)"
    expect(view.refusal).to_be_empty()


def test_a_move_made_while_a_cell_runs_is_played_once(lab):
    tab = lab.open([CELL])
    view = BoardView(tab)
    view.press("Roll")
    gate = lab.folder / "gate"
    # The cell holds the game, so that no host can answer on another thread meanwhile.
    tab.start(
        "import os, time\nwith board.game.atomic():\n    open('busy', 'w').close()\n"
        "    while not os.path.exists('gate'): time.sleep(0.05)"
    )
    while not (lab.folder / "busy").exists():
        tab.page.wait_for_timeout(25)
    view.click("waiting", 24)
    expect(view.checkers("white", 24)).to_have_count(1)
    expect(view(".acey-connection")).to_contain_text("If a cell is running")
    gate.touch()
    view.settle()
    expect(view(".acey-connection")).to_be_empty()
    assert tab.run("print(board.game.position.checkers('white'))") == "{24: 1, 'waiting': 14}"


@pytest.mark.parametrize(
    "ending", ["restart_kernel", pytest.param("shut_down_kernel", marks=pytest.mark.wide)]
)
def test_a_board_whose_kernel_is_gone_says_so_and_what_to_do(lab, ending):
    tab = lab.open([CELL])
    view = BoardView(tab)
    view.press("Roll")
    getattr(tab, ending)()
    view.click("waiting", 24)
    expect(view(".acey-connection")).to_contain_text("run this cell again")


def test_a_page_without_cells_says_so_too_when_its_kernel_crashes(bare):
    tab = bare.open([CELL])
    view = BoardView(tab)
    tab.kill_kernel()
    view("[data-command=roll]").click()
    expect(view(".acey-connection")).to_contain_text("reload the page")


COUNT_LISTENERS = """(() => {
    window.watching = new Set();
    for (const kind of [MutationObserver, ResizeObserver]) {
        const { observe, disconnect } = kind.prototype;
        kind.prototype.observe = function (...args) {
            if (/blob:/.test(new Error().stack)) watching.add(this);
            return observe.apply(this, args);
        };
        kind.prototype.disconnect = function () {
            watching.delete(this);
            return disconnect.call(this);
        };
    }
    const { addEventListener } = EventTarget.prototype;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
        const outside = this === window || this === document || this === document.body;
        if (outside && /blob:/.test(new Error().stack)) {
            const entry = { type };
            watching.add(entry);
            options?.signal?.addEventListener("abort", () => watching.delete(entry));
        }
        return addEventListener.call(this, type, listener, options);
    };
})()"""


def test_a_failing_callback_shows_and_closing_leaves_no_listeners(lab):
    tab = lab.open([CELL, "board"], init_script=COUNT_LISTENERS, viewport=(1100, 1600))
    view = BoardView(tab)
    BoardView(tab, 1)
    tab.run("board.observe(lambda change: 1 / 0, 'phase')")
    view.press("Roll")
    expect(view(".acey-failure")).to_contain_text("ZeroDivisionError")
    view.expect_phase("move")

    both = tab.page.evaluate("watching.size")
    assert both > 0
    tab.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(1).outputs.clear()")
    tab.page.wait_for_function(f"watching.size === {both // 2}")
    tab.run("board.close()")
    tab.page.wait_for_function("watching.size === 0")
    expect(tab.page.locator(".acey")).to_have_count(0)
    assert tab.errors == []
