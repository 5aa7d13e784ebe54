"""`App` and `Compare` in marimo, which draws no ipywidgets box."""

from playwright.sync_api import expect

from tests.browser.boards import BoardView

CELLS = [
    "from acey_widgets import App, Compare\npair = Compare('white: 13(5)', dice='3-3')\npair",
    "page = App()",
    "page",
]


def test_both_boxes_are_live_and_the_page_keeps_each_boards_place(marimo):
    tab = marimo.open(CELLS, viewport=(1400, 2000), reduced_motion=True)
    expect(tab.page.locator(".acey")).to_have_count(3)
    left, right, menu = (BoardView(tab, index) for index in range(3))
    right.type_move("13/10(4)")
    expect(left(".acey-compare")).to_contain_text("Here they part")
    assert left.root.bounding_box()["y"] == right.root.bounding_box()["y"]

    menu("[data-page=learn]").click()
    course = BoardView(tab, 3)
    course("[data-pick=full]").click()
    course.spot("waiting", "white").click()
    expect(course.root).to_have_attribute("data-status", "solved")
    menu("[data-page=computer]").click()
    expect(BoardView(tab, 4).root.get_by_role("button", name="Start the game")).to_be_visible()
    expect(course.root).to_be_hidden()
    tab.run("page.page = 'learn'")
    expect(course.root).to_be_visible()
    expect(course.root).to_have_attribute("data-status", "solved")
    assert tab.errors == []
