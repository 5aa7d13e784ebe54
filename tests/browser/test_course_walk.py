"""The course in real hosts, used as learners use it."""

import pytest
from playwright.sync_api import expect

from acey_widgets import lessons
from tests.browser.boards import BoardView
from tests.browser.course_learner import Learner
from tests.browser.harness.tabs import Tab
from tests.lessons.support import built_in
from tools.store_notebooks import NOTEBOOKS

IMPORT = "from acey_widgets import Course, lessons\n"
REFUSE_STORAGE = """Object.defineProperty(Storage.prototype, "setItem", { value(key) {
    if (key.startsWith("acey")) throw new DOMException("No", "SecurityError");
} })"""


def walk(learner, topic):
    for number, lesson in enumerate(topic):
        if number:
            learner.control("next")
        learner.solve(lesson)
    expect(learner.root.locator(".acey-feedback")).to_contain_text("solved them all")


@pytest.mark.wide
def test_an_american_topic_in_its_notebook_and_the_european_board_skips_what_is_shared(lab):
    tab = lab.open(NOTEBOOKS / "05-doubles.ipynb")
    american, european = Learner(tab.page), Learner(tab.page, nth=1)
    walk(american, lessons.catalog("doubles", "american"))
    tab.command("notebook:select-last-run-cell")
    own = [each for each in lessons.catalog("doubles", "european") if not each.both]
    european.sees("exercise", own[0].id)
    assert tab.errors == []


@pytest.mark.wide
def test_a_spanish_notebook_has_spanish_boards_in_a_jupyter_that_was_given_no_language(lab):
    tab = lab.open(NOTEBOOKS / "es/03-moving.ipynb", viewport=(1100, 3000))
    expect(tab.page.locator(".jp-MarkdownOutput h1")).to_contain_text("3. Mover")
    board = BoardView(tab, 1)
    board.press("Tirar")
    expect(board.status).to_contain_text("blancas")
    expect(BoardView(tab, 2).root).to_contain_text(
        lessons.catalog("movement", language="es")[0].title
    )
    assert tab.errors == []


def test_a_european_topic_on_a_phone_and_progress_outlives_the_kernel(bare):
    cell = IMPORT + "Course('bear-off', 'european', speed=8)"
    tab = bare.open([cell], viewport=(360, 740), touch=True)
    learner, topic = Learner(tab.page, touch=True), lessons.catalog("bear-off", "european")
    learner.solve(topic[0])
    tab.reload()
    learner.sees("exercise", topic[1].id)
    walk(learner, topic[1:])
    assert learner.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
    assert tab.errors == []


def test_forgotten_progress_stays_forgotten_whatever_other_boards_and_tabs_solve(bare):
    cells = [IMPORT + "a = Course('board', speed=8)\na", "b = Course(speed=8)\nb"]
    tab = bare.open(cells, viewport=(1280, 2000))
    other_tab = Tab(tab.page.context.new_page())
    other_tab.page.goto(tab.page.url)
    other_tab.wait_until_ready()
    first, second, third = lessons.catalog("board")[:3]
    neighbour, distant = Learner(tab.page, nth=1), Learner(other_tab.page, nth=1)
    neighbour.solve(first)
    distant.sees("exercise", second.id)

    forgetting = BoardView(tab)
    for name in ("Progress", "Forget my progress", "Really forget it? Press again"):
        forgetting.press(name)
    neighbour.sees("status", "trying")
    other_tab.run(f"b.go({second.id!r})")
    distant.solve(second)
    tab.run(f"b.go({third.id!r})")
    neighbour.solve(third)
    for each in (tab, other_tab):
        each.wait_until("a.progress == b.progress == lessons.Progress.of(a.lessons[1:3])")
    stored = tab.page.evaluate("JSON.parse(localStorage['acey-widgets.progress.1'])")
    assert set(stored) == lessons.Progress.of([second, third]).marks

    tab.run(f"b.go({first.id!r})")
    neighbour.solve(first)
    other_tab.wait_until("len(b.progress) == 3")
    assert tab.errors == other_tab.errors == []


def test_a_miss_hints_and_show_me_then_a_code_where_storage_is_refused(bare):
    cell = IMPORT + "course = Course(start='hit-stay-safe', speed=8)\ncourse"
    tab = bare.open([cell], init_script=REFUSE_STORAGE, theme="dark")
    learner, board = Learner(tab.page), BoardView(tab)
    board.click("waiting", 18)
    expect(board.refusal).to_contain_text("That is a move of 7")
    expect(board(".acey-feedback")).to_be_hidden()
    board.type_move("in/20 in/21")
    expect(board(".acey-feedback")).to_contain_text("Legal, but not quite")
    expect(board.checkers("white", "white-bar")).not_to_have_count(0)
    learner.control("hint")
    expect(board(".acey-hint")).to_be_visible()
    assert board.accessibility_faults() == []
    learner.control("show")
    learner.sees("status", "shown")
    expect(board.checkers("white", 9)).to_have_count(2)
    learner.control("retry")
    learner.solve(built_in("hit-stay-safe"))

    board.press("Progress (not saved here)")
    both = lessons.Progress.of([built_in("hit-stay-safe"), built_in("board-points")])
    board(".acey-drawer input").fill("nonsense")
    board.press("Use this code")
    expect(board(".acey-drawer")).to_contain_text("has a mistake")
    board(".acey-drawer input").fill(lessons.Progress.of([built_in("board-points")]).code)
    board.press("Use this code")
    expect(board(".acey-code")).to_have_text(both.code)
    assert board.accessibility_faults() == []
    board.press("Map")
    expect(board(".acey-contents")).to_have_count(len(lessons.TOPICS))
    assert board.accessibility_faults() == []
    assert tab.errors == []


def test_by_keyboard_alone_with_everything_spoken_and_a_teachers_text_left_as_text(lab):
    marked_up = "<img src=x onerror=alert(1)>"
    tab = lab.open(
        [
            IMPORT + "pick = {each.id: each for each in lessons.catalog()}\n"
            "ids = 'board-checkers', 'entry-first'\n"
            f"text = {marked_up!r}\n"
            "mine = lessons.Lesson(title=text, text=text, task=text, success=text,\n"
            "    choices=[{'text': text, 'right': True}])\n"
            "Course([*map(pick.get, ids), mine])"
        ]
    )
    learner, board, keys = Learner(tab.page), BoardView(tab), tab.page.keyboard
    cells = tab.page.locator(".jp-Cell").count()

    def press(*names):
        for name in names:
            keys.press(name)
            board.settle()

    assert board.accessibility_faults() == []
    board("h2").focus()
    press("n", "ArrowLeft", "Enter")
    expect(board.spoken).to_contain_text("That is your 24-point, which is empty.")
    press("ArrowRight", "Enter")
    expect(board("[data-lesson=next]")).to_be_focused()
    expect(board.spoken).to_contain_text("Those are your fifteen runners")
    press("Enter")
    expect(board("h2")).to_be_focused()
    expect(board.spoken).to_contain_text("Press Roll, then enter two checkers")
    press("r", "n", "Enter")
    board.spot(20).focus()
    press("Enter", "t")
    keys.type("in/22\n")
    expect(board("[data-lesson=next]")).to_be_focused()
    press("Enter")
    board(".acey-answers button").press("Enter")
    learner.sees("status", "solved")
    expect(board(".acey-feedback")).to_contain_text(marked_up)
    expect(board("img")).to_have_count(0)
    assert (tab.page.locator(".jp-Cell").count(), tab.errors) == (cells, [])
