"""Practice on the no-code page, on a phone."""

from playwright.sync_api import expect

from acey_widgets import Game, lessons
from tests.browser.boards import BoardView
from tests.browser.course_learner import Learner

PHONE = {"viewport": (360, 640), "reduced_motion": True}
HISTORY = "JSON.parse(localStorage['acey-widgets.history']).outcomes.map((each) => each[0])"


def test_a_move_refused_in_a_game_is_practised_until_mastered_and_can_be_forgotten(play):
    game = Game(position="white: bar 13(2)", turn="white", dice=["5-3"], seed=1)
    game.roll()
    tab = play.open("computer", game=game, **PHONE)
    BoardView(tab, 1).click(13)
    tab.page.wait_for_function("localStorage['acey-widgets.history']")
    assert tab.page.evaluate(HISTORY) == ["bar-first"]

    tab.page.evaluate("sessionStorage['acey-widgets:page'] = 'learn'")
    tab.reload()
    board, learner = BoardView(tab, 1), Learner(tab.page)
    board("[data-pick=quick]").click()
    board.press("Practice")
    expect(board("[data-standing=missed]").first).to_contain_text(lessons.RULES["bar-first"])
    assert board.accessibility_faults() == []
    board.press("Practise my mistakes")
    for turn in range(5):
        if turn:
            board.press("Next")
        learner.solve(tab.call(lambda viewer: viewer.mode.exercise, "learn"))
    expect(board(".acey-mastered")).to_contain_text(lessons.RULES["bar-first"])

    board.press("Back to the course")
    learner.sees("exercise", lessons.track("quick", "american")[0].id)
    tab.reload()
    board.press("Practice")
    expect(board("[data-standing=mastered]")).to_contain_text(lessons.RULES["bar-first"])
    for name in ("Progress", "Forget my progress", "Really forget it? Press again", "Practice"):
        board.press(name)
    expect(board(".acey-drawer")).to_contain_text("0 of")
    expect(board("[data-standing=mastered]")).to_have_count(0)
    assert tab.page.evaluate(HISTORY) == []
    assert tab.errors == []


def test_practice_follows_mistakes_where_storage_is_refused(play):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })"
    exercises = [each for each in lessons.catalog() if each.id == "hit-entering"]
    tab = play.open("learn", lessons=exercises, init_script=refuse, **PHONE)
    board = BoardView(tab, 1)
    for name in ("Show me", "Practice", "Practise my mistakes"):
        board.press(name)
    assert tab.call(lambda viewer: viewer.mode.exercise).teaches == ("hit-entering",)
    assert tab.errors == []
