"""A teacher's demonstrations, in a real browser."""

import pytest
from playwright.sync_api import expect

from acey_widgets import lessons
from tests.browser.boards import BoardView

GAME = """
from acey_widgets import *
game = Game(turn="white", dice=["6-5", "4-3", "2-2"], seed=1)
for moves in ("in/19 in/20", "in/21 in/22"):
    game.roll()
    game.play(moves)
"""
PHONE = {"viewport": (360, 740), "touch": True, "theme": "dark"}


def fits(board):
    return board.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")


def test_a_replay_follows_buttons_keys_autoplay_and_a_linked_slider(lab):
    tab = lab.open(
        [
            GAME,
            """
            import ipywidgets
            replay = Replay(game, {1: "<b>Watch</b>"}, speed=4)
            slider = ipywidgets.IntSlider(max=replay.last_step)
            ipywidgets.link((replay, "step"), (slider, "value"))
            ipywidgets.VBox([slider, replay])
            """,
        ],
        delay_ms=100,
    )
    board = BoardView(tab)
    caption, slider = board(".acey-replay p"), board("[type=range]")
    board.press("Next move")
    expect(caption).to_have_text("<b>Watch</b>")
    expect(board.spoken).to_contain_text("<b>Watch</b>")
    board.press("Next turn")
    expect(board.checkers("white", 20)).to_have_count(1)
    assert board.accessibility_faults() == []

    for key in ("End", "ArrowLeft", "ArrowLeft"):
        slider.press(key)
    tab.wait_until("slider.value == 4")
    expect(caption).to_have_text("Black rolls 4-3.")
    board.load("slider.value = 0", "replay")
    expect(slider).to_have_value("0")

    board.press("Play")
    tab.wait_until("replay.step == 6 and not replay.playing")
    board.press("Previous turn")
    board.press("Play on from here")
    board.load("replay.hand_dice = True", "replay")
    board.type_move("4-3")
    board.type_move("in/18")
    expect(board.checkers("black", 7)).to_have_count(1)
    board.press("Back to the replay")
    expect(slider).to_have_value("3")
    assert tab.run("print(game.action_count, game.position.count('black', 18))") == "6 0"
    assert tab.errors == []


@pytest.mark.parametrize(
    "screen", [pytest.param({}, marks=pytest.mark.wide), PHONE], ids=["desktop", "dark-phone"]
)
def test_the_tools_replay_edit_take_dice_by_hand_and_audit(bare, screen):
    tab = bare.open([GAME, "board = Board(game)\nboard"], **screen)
    board, keys = BoardView(tab), tab.page.keyboard
    field = board.root.get_by_label

    board.press("Tools")
    board.press("This game")
    expect(board("table caption")).to_have_text("This game, after two rolls")
    field("Enter dice by hand").check()
    assert board.accessibility_faults() == []
    assert fits(board)
    board.press("Die 1")
    keys.press("2")
    tab.wait_until("game.dice_left == (1, 2) and game.events[-1].by_hand")

    board.press("Tools")
    board.press("Replay this game")
    expect(board.checkers("white", "white-waiting")).to_have_count(15)
    expect(board.root.get_by_role("button", name="Play", exact=True)).to_be_focused()
    assert board.accessibility_faults() == []
    board.press("Back to the game")
    expect(board.status).to_contain_text("White to play 1 and 2")

    board.press("Tools")
    board.press("Set up a position")
    board.press("Clear")
    board.click(13, 13, 8)
    board.press("Add Black")
    board.click(13)
    expect(board.refusal).to_contain_text("Both sides have checkers on one point")
    board.spot(7).focus()
    tab.set_delay(200)  # The keys outrun Python's answers.
    for key in "bbx":
        keys.press(key)
    board.settle()
    tab.set_delay(0)
    expect(field("Position", exact=True)).to_have_value("white: 13(2) 8; black: 18")
    board.spot(8).hover()
    tab.page.mouse.down()
    tab.page.mouse.move(*board.centre(10), steps=4)
    tab.page.mouse.up()
    expect(board.checkers("white", 10)).to_have_count(1)

    field("Dice", exact=True).fill("9-9")
    board.press("Play from here")
    expect(board.refusal).to_contain_text("from 1 to 6")
    field("Dice", exact=True).fill("65")
    board.press("Copy as a lesson")
    expect(field("Text to copy")).to_be_visible()
    [lesson] = lessons.loads(field("Text to copy").input_value())
    assert str(lesson.flow.state.position) == "white: 13(2) 10; black: 18"
    assert board.accessibility_faults() == []
    assert fits(board)
    board.press("Play from here")
    board.click(13, 7)
    expect(board.checkers("black", "black-bar")).to_have_count(1)
    assert tab.errors == []


def test_two_variants_stand_side_by_side_and_name_the_rule_as_they_part(bare):
    tab = bare.open("from acey_widgets import *\nCompare('white: 13(5)', dice='3-3', speed=8)")
    left, right = BoardView(tab, 0), BoardView(tab, 1)
    assert left.root.bounding_box()["y"] == right.root.bounding_box()["y"]
    for board in (left, right, left):
        board.click(13, 10)
        board.settle()
        expect(board(".acey-compare")).to_contain_text("The same so far")
        for each in (left, right):
            expect(each.checkers("white", 10)).to_have_count(board.checkers("white", 10).count())
    right.click(13, 10)
    expect(left(".acey-compare")).to_contain_text("the complement. A double is four moves")
    expect(right(".acey-compare")).to_contain_text("the complement. A double is followed")
    assert left.accessibility_faults() == []
    left.press("Done")
    left.press("Roll")
    for board in (left, right):
        expect(board(".acey-log li[data-side=white] b").last).to_have_text("13/10")

    tab.page.set_viewport_size({"width": 1920, "height": 1080})
    right.press("Full screen")
    for board in (left, right):
        expect(board.root).to_have_attribute("data-fill", "true")
        assert board(".acey-stage").bounding_box()["width"] > 880
        for part in (".acey-compare", ".acey-stage", ".acey-places"):
            expect(board(part)).to_be_in_viewport(ratio=1)
    left.press("Full screen")
    expect(tab.page.locator(".acey-projector, :fullscreen")).to_have_count(0)

    tab.page.set_viewport_size({"width": 360, "height": 740})
    expect(right.root).to_have_attribute("data-layout", "portrait")
    assert right.root.bounding_box()["x"] == left.root.bounding_box()["x"]
    assert fits(left)
    left.press("Start again")
    expect(right.checkers("white", 13)).to_have_count(5)
    assert tab.errors == []
