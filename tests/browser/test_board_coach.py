"""Hints, the tutor, odds and the review, as a learner meets them."""

from playwright.sync_api import expect

from tests.browser.boards import BoardView

CELL = "from acey_widgets import Board, Game\nboard = Board(speed=8)\nboard"


def test_a_learner_is_hinted_stopped_and_shown_the_review(lab):
    view = BoardView(lab.open([CELL], viewport=(1280, 1200)))
    view.stage("white: 24 12 6(3) 5(2) 4(2) 3(2) 2(2) 1(2); black: 7 2(2) off(12)", (6, 3))
    view.press("Hint")
    expect(view(".acey-plays button").first).to_contain_text("24/18*")
    expect(view(".acey-advice:visible")).to_contain_text("Win chances are estimates.")
    expect(view(".acey-arrow")).to_have_count(2)

    view.press("Coach")
    view.root.get_by_label("Tutor").check()
    view.tab.wait_until("board.tutor")
    view.type_move("12/6 6/3")
    view.press("Done")
    expect(view.refusal).to_contain_text("tutor")
    view.press("Show a hint")
    expect(view(".acey-arrow")).to_have_count(2)
    view.type_move("12/6 6/3")
    view.press("Done")
    view.press("Play on")
    view.expect_phase("roll")

    view.load("board.game.roll(6, 6); board.game.play('7/1 2/off(2) 1/off')")
    view.press("Review this game")
    expect(view(".acey-chart polyline")).to_be_visible()
    view.press("Retry move 1")
    view.type_move("24/18* 12/9")
    expect(view(".acey-retry")).to_contain_text("best play")
    view.press("Back to the game")
    view.expect_phase("over")
    expect(view(".acey-chart")).to_be_visible()
    assert view.tab.errors == []


def test_the_dice_grid_shows_which_rolls_hit_and_how(lab):
    view = BoardView(lab.open([CELL]))
    view.load(
        "board.game = Game(position='white: 24 1(14); black: 7 off(14)', turn='white')\n"
        "board.show_odds = True"
    )
    expect(view(".acey-grid [data-works]")).to_have_count(19)
    expect(view(".acey-highlight")).to_have_count(1)
    view.press("4-2 works")
    expect(view(".acey-arrow")).to_have_count(2)
    expect(view(".acey-advice:visible")).to_contain_text("/18*")
    view.load("board.game = Game(position='white: 24 1(14); black: 9 off(14)', turn='white')")
    expect(view(".acey-grid [data-works]")).to_have_count(8)
