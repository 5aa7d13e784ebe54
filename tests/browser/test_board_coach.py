"""Hints, the tutor, odds and the review, as a learner meets them."""

from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView

CELL = "from acey_widgets import Board, Game\nboard = Board(speed=8)\nboard"


def test_a_learner_is_hinted_stopped_and_shown_the_review(lab):
    view = BoardView(lab.open([CELL], viewport=(1280, 1200)))
    view.stage("white: 24 12 6(3) 5(2) 4(2) 3(2) 2(2) 1(2); black: 7 2(2) off(12)", (6, 3))
    view.press("Hint")
    expect(view(".acey-advice:visible b")).to_contain_text("24 to 18 (a hit)")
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
    expect(view(".acey-reviewed")).to_contain_text("Played: move 12 to 6, then move 6 to 3")
    expect(view(".acey-arrow")).to_have_count(4)
    view.press("Try again")
    view.type_move("24/18* 12/9")
    expect(view(".acey-reviewed")).to_contain_text("Well done.")
    view.press("Back to the review")
    view.press("Summary")
    expect(view(".acey-chart")).to_be_visible()
    view.press("Back to the game")
    view.expect_phase("over")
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


def on_a_phone(play, position, roll):
    game = Game(position=position, turn="white", dice=[roll])
    game.roll()
    tab = play.open("computer", game=game, options={"tutor": True}, viewport=(360, 640))
    return BoardView(tab, 1)


def test_a_phone_is_told_to_undo_and_the_advice_then_passes_the_tutor(play):
    view = on_a_phone(play, "white: 6(2) 3 off(12); black: 5 3(2) off(12)", (6, 3))
    view.click(6, 3)
    view.press("Hint")
    expect(view(".acey-advice:visible")).to_contain_text("Undoing is better.")
    view.press("Take back")
    best, second = view(".acey-plays button").nth(0), view(".acey-plays button").nth(1)
    expect(best).to_have_text("Best wins 70%")
    expect(second).to_contain_text("not advised")
    expect(view(".acey-advice:visible")).to_contain_text("Win chances are calculated.")
    view.type_move("6/off 3/off")
    view.press("Done")
    expect(view.root).to_have_attribute("data-turn", "black")


def test_the_tutor_quotes_the_whole_roll_as_it_was_played(play):
    view = on_a_phone(play, "white: 6(3) 5(2) 2 1 off(8); black: 6(2) off(13)", (2, 1))
    view.type_move("6/4 6/5")
    view.tab.call(lambda viewer: viewer.table.game.name_double(6))
    view.type_move("6/off 5/off(3)")
    view.press("Roll")
    expect(view.refusal).to_contain_text("By calculation, this play wins")
    expect(view(".acey-tutor")).to_contain_text("move 6 to 5, name double 6, bear off from 6")
    view.press("Coach")
    view.root.get_by_label("Notation").check()
    expect(view(".acey-tutor")).to_contain_text("6/4 6/5, then name 6-6: 6/off 5/off(3).")
