"""Starting a game, the quick pace and matches, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from acey_widgets import Game
from tests.browser.boards import BoardView
from tools.bench.pace import click_through

PHONE = {"viewport": (360, 640), "touch": True}
QUICK = {"quick": True, "speed": 8}


def choice(board, label):
    return board.root.get_by_role("combobox", name=label)


def test_a_game_starts_from_a_form_whose_choices_are_remembered(play):
    tab = play.open("computer", **PHONE)
    board = BoardView(tab, 1)
    expect(board.root.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)
    chosen = {"Variant": "european", "Opponent": "expert", "Length": "short", "Match": "3"}
    for fold in ("Match and pace", "Which rules do you play?"):
        board.root.get_by_text(fold, exact=True).click()
    for label, value in chosen.items():
        choice(board, label).select_option(value)
    board.root.get_by_label("No, all must enter first").check()
    board.root.get_by_label("Quick pace").uncheck()
    board.press("Start the game")
    expect(board.spot("waiting", "white")).to_have_accessible_name("White's waiting tray, 5 White")
    expect(board.spot("off", "white")).to_have_accessible_name("White's off tray, empty")
    expect(board(".acey-checker")).to_have_count(10)
    board.press("Resign")
    board.press("Resign as White")
    expect(board(".acey-score")).to_have_text("White 0, Black 1 (to 3)")

    # To the server this is another visitor, so all that follows comes from the browser's storage.
    tab.page.context.clear_cookies()
    tab.reload()
    board = BoardView(tab, 1)
    board.press("Resume that game")
    board.press("Next game")
    expect(board(".acey-score")).to_have_text("White 0, Black 1 (to 3)")
    expect(board.status).to_contain_text("Roll to see who starts")

    tab.page.context.clear_cookies()
    tab.reload()
    board = BoardView(tab, 1)
    board.press("No thanks")
    for fold in ("Match and pace", "Which rules do you play?"):
        board.root.get_by_text(fold, exact=True).click()
    kept = chosen | {"Variant": "european.enter_all_first"}
    assert {label: choice(board, label).input_value() for label in chosen} == kept
    expect(board.root.get_by_label("No, all must enter first")).to_be_checked()
    expect(board.root.get_by_label("Quick pace")).not_to_be_checked()
    assert tab.errors == []


def test_stored_choices_of_version_1_are_read_and_damaged_ones_are_passed_over(play):
    stored = """
        const keep = (key, text) => localStorage.setItem(`acey-widgets:setup:1:${key}`, text);
        keep("length", '{"short":true,"match":5}');
        keep("rules:American", '{"variant":"dutch","options":{"scoring":7}}');
        keep("seats:human,novice", '{"players":"x","names":3}');
        keep("pace", "{");
    """
    tab = play.open("computer", init_script=stored, **PHONE)
    board = BoardView(tab, 1)
    board.press("Start the game")
    expect(board(".acey-score")).to_have_text("White 0, Black 0 (to 5)")
    assert tab.call(lambda viewer: viewer.table.game.start.left_out) == 10
    assert tab.errors == []


@pytest.mark.wide
def test_a_short_game_takes_the_clicks_that_the_benchmark_counts(play):
    counted, seen = click_through(play, "american", short=True, seed=3)
    assert seen == counted <= 80


def test_at_the_quick_pace_a_refusal_is_explained_and_a_slip_undone_after_the_reply(play):
    position, dice = "white: 13(2) 11 off(12); black: 18(2) 3 off(12)", ["6-3", "6-5", "2-5"]
    game = Game(position=position, turn="white", dice=dice)
    game.roll()
    board = BoardView(play.open("computer", game=game, options=QUICK, **PHONE), 1)
    board.spot(13).drag_to(board.spot(7))
    expect(board.refusal).to_contain_text("Black holds your 7-point")
    board.click(13, 11)
    expect(board.status).to_contain_text("White to play 2 and 5")
    expect(board(".acey-log")).to_contain_text(re.compile(r"Black\) moves from 7 to 1[23]"))
    board.press("Undo")
    expect(board.checkers("white", 11)).to_have_count(1)
    expect(board.status).to_contain_text("White to play 6")


def test_between_two_people_the_log_turns_with_the_board(play):
    game = Game(turn="white", dice=["6-5", "4-3"])
    game.roll()
    board = BoardView(play.open("friend", game=game, options=QUICK), 1)
    board.click("waiting")
    expect(board(".acey-log b").nth(1)).to_have_text("in/19")
    board.click("waiting")
    expect(board.status).to_contain_text("Black to play")
    expect(board(".acey-log b").nth(1)).to_have_text("in/6")


@pytest.mark.parametrize("doubles", [1, 5])
def test_the_strip_shows_a_whole_chain_on_a_small_phone(play, doubles):
    game = Game("european", turn="white", dice=["3-3"] * doubles + ["1-2"])
    while game.phase != "move" or game.dice_left != (1, 2):
        game.roll() if game.phase == "roll" else game.play(game.legal_steps()[0])
    board = BoardView(play.open("friend", game=game, **PHONE), 1)
    expect(board(".acey-chain li")).to_have_count(5)
    assert board(".acey-strip").evaluate(
        """(strip) => {
            const room = strip.getBoundingClientRect();
            return [...strip.querySelectorAll("li, b")].map((each) => each.getBoundingClientRect())
                .every((box) => box.right <= room.right + 1 && box.height <= room.height + 1);
        }"""
    )
