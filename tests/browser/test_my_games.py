"""A finished game is kept, reviewed after a reload, practised, downloaded and deleted."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from acey_widgets import Game, lessons
from tests.browser.boards import BoardView
from tests.session.support import MUST_HIT

SAMPLE = Path(__file__).parents[1] / "session" / "samples" / "finished-game-1.json"
KEPT = "Object.keys(localStorage).filter((key) => key.includes(':finished:'))"


def downloaded(view, button):
    with view.page.expect_download() as download:
        view.press(button)
    return Path(download.value.path()).read_text("utf-8")


def test_a_phones_mistake_outlasts_play_again_and_a_reload_and_becomes_a_puzzle(play):
    game = Game(position=MUST_HIT, turn="white", dice=["6-3", "6-6"], seed=1)
    tab = play.open(
        "computer", game=game, black="novice", options={"speed": 8}, viewport=(360, 640)
    )
    view = BoardView(tab, 1)
    view.press("Roll")
    view.type_move("12/6 6/3")
    view.press("Done")
    view.expect_phase("over")
    tab.page.wait_for_function(f"{KEPT}.length === 1")
    view.press("Play again")
    tab.page.reload()
    view.press("My games")
    view("summary").get_by_text("Lost to Novice").click()
    assert Game.loads(downloaded(view, "Download")).winner == "black"
    assert len(lessons.loads(downloaded(view, "Save as a lesson file"))) == 1
    assert view.accessibility_faults() == []
    view.press("Review")
    expect(view(".acey-reviewed")).to_contain_text("24 to 18 (a hit)")
    assert view.accessibility_faults() == []
    view.press("Close")

    view.press("My games")
    view.press("Solve the puzzles")
    view.type_move("24/18*/15")
    expect(view.root).to_have_attribute("data-status", "solved")
    tab.page.reload()
    view.press("Back to the game")
    view.press("My games")
    expect(view(".acey-drawer")).to_contain_text("Solved: 1.")
    view("summary").get_by_text("Lost to Novice").click()
    view.press("Delete")
    view.press("Really delete? Press again")
    expect(view(".acey-drawer")).to_contain_text("will be listed here")
    assert tab.page.evaluate(KEPT) == tab.errors == []


@pytest.mark.wide
def test_a_notebook_keeps_the_latest_fifty_and_its_course_deals_their_puzzles(bare):
    cell = "from acey_widgets import *\nboard = Board(Game(seed=1), black='novice')\nboard"
    tab = bare.open([cell, "Course()"])
    tab.page.evaluate(
        """(game) => { for (let n = 0; n < 50; n++)
            localStorage[`acey-widgets:finished:1:${n}`] = JSON.stringify({ ...game, time: n });
        }""",
        json.loads(SAMPLE.read_text("utf-8")),
    )
    view, course = BoardView(tab), BoardView(tab, 1)
    view.press("Resign")
    view.press("Resign as White")
    tab.page.wait_for_function("!localStorage['acey-widgets:finished:1:0']")
    view.press("My games")
    expect(view(".acey-drawer")).to_contain_text(
        "50 finished games. This browser keeps the latest 50."
    )
    expect(view(".acey-chart")).to_be_visible()
    course.press("Practice")
    course.press("Start practising")
    expect(course.root).to_contain_text("From a real game")
    assert tab.errors == []
