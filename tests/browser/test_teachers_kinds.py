"""A page, a demo and a number, on a phone and by keyboard."""

from playwright.sync_api import expect

from acey_widgets import lessons
from tests.browser.boards import BoardView
from tests.lessons.support import KINDS_SAMPLE


def test_a_learner_reads_watches_and_types_with_the_keyboard_alone(play):
    tab = play.open("learn", lessons=lessons.load(KINDS_SAMPLE), viewport=(360, 640))
    board, keys = BoardView(tab, 1).settle(), tab.page.keyboard
    assert board.accessibility_faults() == []
    board("[data-lesson=next]").press("Enter")
    expect(board("h2:focus")).to_have_text("A hit, and the answer")

    board("[data-lesson=next]").focus()
    for caption in ("White rolls 4-3.", "White hits, and runs on"):
        keys.press("Enter")
        expect(board.spoken).to_contain_text(caption)
        board.settle()
    expect(board.checkers("black", "black-bar")).to_have_count(1)
    board.press("Previous step")
    expect(board.checkers("black", "black-bar")).to_have_count(0)
    for name in ("Next step", "Next step", "Next step", "Next"):
        board.press(name)

    box = board.root.get_by_role("textbox", name="Your answer")
    box.focus()
    keys.type("12 hundred\n")
    expect(board.spoken).to_contain_text("Cannot read '12 hundred'")
    expect(box).to_have_value("12 hundred")
    expect(box).to_be_focused()
    assert board.accessibility_faults() == []
    box.fill("0,31")
    keys.press("Enter")
    expect(board.spoken).to_contain_text("The answer is 11/36")
    expect(board("[data-lesson=next]")).to_be_focused()
    keys.press("Enter")
    expect(board("h2")).to_have_text("How long to go?")
    expect(box).to_have_value("")
    assert tab.errors == []
