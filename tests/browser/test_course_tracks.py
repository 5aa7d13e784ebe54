"""A newcomer's way through the no-code page's course, on a phone."""

import json

from playwright.sync_api import expect

from acey_widgets import lessons
from tests.browser.boards import BoardView
from tests.browser.course_learner import Learner
from tests.lessons.test_progress import SAMPLES

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}


def fresh_start(play, tab):
    """The server forgets its boards, so that only the browser knows where the learner was."""
    play.restart()
    tab.reload()


def fits(board):
    for button in board(".acey-page button").all():
        expect(button).to_be_in_viewport(ratio=1)
    return board.accessibility_faults() == []


def test_from_the_first_screen_by_the_map_and_a_demo_to_a_finish_that_is_kept(play):
    tab = play.open("learn", **PHONE)
    board, learner = BoardView(tab, 1), Learner(tab.page, touch=True)
    board("[data-pick=european]").tap()
    expect(board("[data-pick=european]")).to_have_attribute("aria-pressed", "true")
    assert fits(board)
    board("[data-pick=quick]").tap()
    learner.solve(lessons.track("quick", "european")[0])
    learner.control("next")
    board.press("Skip")
    learner.sees("exercise", "entry-closed")
    fresh_start(play, tab)
    learner.sees("exercise", "entry-closed")

    board.press("Map")
    expect(board(".acey-drawer")).to_contain_text("Quick start: European")
    expect(board("summary").first).to_have_text("Entering: 1/3")
    assert board.accessibility_faults() == []
    board.press("Watch a demo")
    board.press("Next move")
    expect(board(".acey-replay")).to_contain_text("White rolls 6-5")
    expect(board(".acey-task")).to_be_hidden()
    board.press("Back to the exercise")
    expect(board(".acey-task")).to_contain_text("Try to enter on 21")

    board.press("Map")
    board("summary").last.click()
    board(".acey-contents li button").last.click()
    learner.sees("exercise", "game-short")
    board.press("Skip")
    expect(board(".acey-page h2")).to_be_focused()
    fresh_start(play, tab)
    expect(board(".acey-page")).to_contain_text("Solved: 1 of 12")
    assert fits(board)
    board("[data-pick=computer]").tap()
    BoardView(tab, 2).press("Start the game")
    assert tab.call(lambda viewer: viewer.table.game.rules.variant, "computer") == "european"
    expect(board.root).to_be_hidden()
    assert tab.errors == []


def test_a_reload_returns_to_the_short_game_and_offers_it_from_the_browsers_copy(play):
    bookmark = {"track": "quick", "variant": "european", "exercise": "game-short"}
    stored = json.dumps(json.dumps([["chosen", {**bookmark, "missed": [], "again": []}]]))
    script = f"localStorage['acey-widgets.bookmarks.1'] ??= {stored}"
    tab = play.open("learn", init_script=script, options={"paused": True}, **PHONE)
    board, learner = BoardView(tab, 1), Learner(tab.page)
    learner.sees("exercise", "game-short")
    expect(board(".acey-intro")).to_contain_text("one tap")
    board.press("Roll")
    tab.page.wait_for_function("JSON.stringify(localStorage).includes('Rules: European')")
    tab.page.context.clear_cookies()  # so that the server knows nothing of this learner
    tab.reload()
    learner.sees("exercise", "game-short")
    board.press("Resume that game")
    learner.sees("moved", "true")
    assert tab.errors == []


def test_a_stored_bookmark_goes_on_with_the_quizs_misses(play):
    stored = json.dumps((SAMPLES / "bookmarks-1.json").read_text())
    script = f"localStorage['acey-widgets.bookmarks.1'] ??= {stored}"
    tab = play.open("learn", init_script=script, viewport=(844, 340), reduced_motion=True)
    learner, board = Learner(tab.page), BoardView(tab, 1)
    for lesson in lessons.track("full", "european"):
        if lesson.id in ("quiz-danger", "quiz-score"):
            learner.solve(lesson)
            learner.control("next")
    expect(board(".acey-page h2")).to_have_text("Quiz: 2 of 8 right")
    assert fits(board)
    assert tab.errors == []


def test_a_lost_game_is_not_headed_as_a_success(bare):
    keys = 'id="end", kind="game", position="white: 23 off(14); black: 1 off(14)", dice="6-5"'
    cells = [
        "from acey_widgets import Course, lessons",
        f'course = Course([lessons.Lesson({keys}, task="Play.")]); course',
    ]
    tab = bare.open(cells, **PHONE)
    feedback = tab.page.locator(".acey-feedback")
    Learner(tab.page).sees("exercise", "end")
    tab.run("course.game.play('23/17/12'); course.game.roll((6, 5)); course.game.play('1/off')")
    expect(feedback.locator("h3")).to_have_text("\u2713 Game finished")
    expect(tab.page.get_by_text("The game is over: Black has won.").first).to_be_visible()
