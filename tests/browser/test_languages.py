"""Languages in a real browser."""

import pytest
from playwright.sync_api import expect

from acey_widgets import Game, lessons
from acey_widgets.text.pseudo import PSEUDO
from tests.browser.boards import BoardView
from tests.browser.screen.stage import unmarked

PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": True}
IN_FRENCH = """
format = 2
language = "fr"
[[lesson]]
id = "fleches"
kind = "predict"
title = "Les flèches"
task = "Combien y a-t-il de flèches ?"
hints = ["Comptez les triangles."]
choices = [{ text = "Douze", why = "Il y en a plus." }, { text = "Vingt-quatre", right = true }]
"""


def test_the_page_follows_the_browser_and_its_switch_changes_the_game_on_show(play):
    game = Game(position="black: 6(2)", turn="white", dice=["6-4"])
    tab = play.open("computer", game=game, locale="es-MX")
    board = BoardView(tab, 1)
    expect(tab.page.locator("html")).to_have_attribute("lang", "es")
    board.press("Tirar")
    board.click("waiting", 19)
    expect(board.refusal).to_contain_text("Las negras ocupan tu casilla 19 con dos fichas")
    expect(board(".acey-log")).to_contain_text("Las blancas tiran 6-4.")
    assert board.accessibility_faults() == []
    tab.page.get_by_label("Idioma").select_option("en")
    expect(board(".acey-log")).to_contain_text("White rolls 6-4.")
    tab.page.goto(play.url)
    expect(board.root).to_have_attribute("lang", "en")
    assert tab.errors == []


def test_unmarked_text_is_told_from_the_pseudo_language(play):
    page = play.open(path=f"?language={PSEUDO}", **PHONE).page
    expect(page.locator("[data-page=learn]")).not_to_contain_text("Learn")
    before = unmarked(page)
    page.evaluate("document.querySelector('nav').append('Left out')")
    assert set(unmarked(page)) - set(before) == {"Left out"}


@pytest.mark.parametrize("name", ["computer", "learn"])
def test_every_sheet_of_the_menu_is_translated_and_as_narrow_as_a_phone(play, name):
    game = Game(turn="white", dice=["6-4"])
    game.roll()
    given = {"game": game} if name == "computer" else {"lessons": lessons.catalog("entry")}
    tab = play.open(name, path=f"?language={PSEUDO}", **given, **PHONE)
    board = BoardView(tab, 1).settle()
    openers = board(".acey-items [aria-haspopup]:not([hidden])").all()
    assert len(openers) > 3
    for opener in openers:
        board(".acey-menu-button").click()
        opener.click()
        expect(board(".acey-drawer")).to_be_visible()
        codes = board(".acey-code, .acey-keys dt").all_text_contents()
        assert unmarked(tab.page, codes) == []
        assert board("[role=dialog]").evaluate("(it) => it.scrollWidth <= it.clientWidth")
        board(".acey-overlay-title button").click()
    assert tab.errors == []


def test_a_teachers_hint_and_feedback_are_read_out_in_the_lessons_language(play):
    [lesson] = lessons.loads(IN_FRENCH)
    board = BoardView(play.open("learn", path="?language=en", lessons=[lesson]), 1)
    board.press("Hint")
    expect(board(".acey-hint [lang=fr]")).to_have_text("Comptez les triangles.")
    board.press("Douze")
    expect(board(".acey-feedback [lang=fr]")).to_contain_text("Il y en a plus.")
    expect(board(".acey-feedback h3:not([lang])")).to_be_visible()
    expect(board.root).to_have_attribute("lang", "en")


def test_two_boards_in_a_notebook_differ_in_language_and_one_is_switched(lab):
    tab = lab.open(
        [
            "from acey_widgets import Board, Game\ngame = Game(turn='white', dice=['6-4'])",
            "first = Board(game); first",
            "Board(game, language='es')",
        ]
    )
    first, second = BoardView(tab, 0), BoardView(tab, 1)
    second.press("Tirar")
    expect(first(".acey-log")).to_contain_text("White rolls 6-4.")
    expect(second(".acey-log")).to_contain_text("Las blancas tiran 6-4.")
    tab.wait_until("setattr(first, 'language', 'es') is None")
    expect(first(".acey-log")).to_contain_text("Las blancas tiran 6-4.")
    expect(first("[data-command=undo]")).to_have_text("Deshacer")
    expect(tab.page.locator(".acey-board")).to_have_count(2)
