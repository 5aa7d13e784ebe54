"""On the no-code page, all that is needed is in view together, and nothing jumps."""

import itertools

import pytest
from playwright.sync_api import expect

from acey_widgets import Game, lessons
from acey_widgets.text.languages import PRESET
from acey_widgets.text.pseudo import PSEUDO
from tests.browser.boards import BoardView
from tests.browser.harness.tabs import Tab
from tests.browser.screen import scenes
from tests.browser.screen.stage import MEASURE, SIZES, open_scenes, play_and_read, resize

each_size = pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)

LONGEST_WORDS = [
    "entry-all-first",
    "move-ways",
    "doubles-european-puzzle",
    "acey-aim",
    "acey-blocked-double",
    "acey-european-which-first",
    "off-hit",
]
"""The exercises that leave a longer language the least room."""


@pytest.fixture(scope="module")
def recorded():
    kinds = (scenes.exercises, scenes.practice, scenes.demos, scenes.games, scenes.questions)
    return [scene for kind in (*kinds, scenes.teachers_kinds) for scene in kind()]


@pytest.fixture(scope="module")
def page(browser, recorded):
    page = open_scenes(browser, recorded)
    yield page
    page.context.close()


@each_size
def test_every_exercise_and_whole_games_fit_and_stay_put(page, recorded, size):
    assert {scene.title for scene in recorded} > {lesson.id for lesson in lessons.catalog()}
    resize(page, size)
    assert page.evaluate("playScenes()") == []


@pytest.mark.parametrize("language", [PSEUDO, "es"])
@pytest.mark.parametrize(
    "whole", [pytest.param(False, id="some"), pytest.param(True, id="all", marks=pytest.mark.wide)]
)
def test_a_longer_language_fits_a_phone_and_leaves_no_english(
    browser, monkeypatch, language, whole
):
    monkeypatch.setenv(PRESET, language)
    ours = [
        *scenes.exercises(None if whole else LONGEST_WORDS),
        *scenes.games(None if whole else 16),
        *scenes.practice(),
        *itertools.islice(scenes.demos(), None if whole else 2),
        *scenes.questions(),
    ]
    teachers = list(scenes.teachers_kinds())
    page = open_scenes(browser, ours + teachers, language, viewport=(360, 640))
    faults, english = play_and_read(
        page, scenes.LONG_NAMES.values(), unread=[each.title for each in teachers]
    )
    page.context.close()
    assert faults == []
    assert language != PSEUDO or english == []


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        (".acey-task { width: 5em; white-space: nowrap }", "has text that does not fit"),
        (".acey-board { min-height: 700px !important }", "scrolls"),
        (".acey-task { position: relative; top: 9em }", "is covered by"),
        (".acey-task { font-size: 9px }", "has tiny text"),
        (".acey-stage { width: 150px !important }", "is too small to tap"),
    ],
)
def test_the_measuring_notices_what_is_wrong(page, css, fault):
    resize(page, (360, 640))
    page.evaluate("showMoment(0, 0)")
    style = page.add_style_tag(content=css)
    found = page.evaluate("oneScreen.faults(document.querySelector('.acey'))")
    style.evaluate("(style) => style.remove()")
    assert fault in " ".join(found)


def show(page, recorded, title, label):
    scene = next(index for index, each in enumerate(recorded) if each.title == title)
    labels = [moment["label"] for moment in recorded[scene].moments]
    moment = next(index for index, each in enumerate(labels) if label in each)
    page.evaluate("(at) => showMoment(...at)", [scene, moment])
    return BoardView(Tab(page))


@pytest.mark.parametrize(("size", "theme"), [((360, 640), "dark"), ((844, 340), "light")])
def test_axe_finds_nothing_on_a_phone(page, recorded, size, theme):
    resize(page, size)
    page.evaluate("(theme) => { document.body.dataset.theme = theme }", theme)
    for title, label in (("entry-first", "fresh"), ("board-who-starts", "missed")):
        assert show(page, recorded, title, label).accessibility_faults() == []
    board = show(page, recorded, "european", "Name any double")
    assert board.accessibility_faults() == []
    board.press("Menu")
    assert board.accessibility_faults() == []
    board.close_sheet()


@pytest.mark.parametrize("size", [(320, 480), (640, 360), *SIZES], ids="{0[0]}x{0[1]}".format)
def test_a_question_names_its_rules_and_covers_no_button_on_the_smallest_phones(play, size):
    path = "?exercise=acey-european-cut-short&variant=european&language=es"
    board = BoardView(play.open("learn", path=path, viewport=size, touch=True), 1).settle()
    words = board(".acey-trail > :first-child")
    expect(words).to_contain_text("Europea", use_inner_text=True)
    expect(words).to_be_in_viewport()
    board.page.evaluate(MEASURE)
    faults = board.root.evaluate("(root) => oneScreen.faults(root)")
    assert [each for each in faults if "covered" in each] == []


def test_words_that_give_way_open_on_request_and_the_focus_comes_back(page, recorded):
    resize(page, (360, 640))
    board = show(page, recorded, "acey-european-complement", "naming")
    board.click(1)
    explanation = board(".acey-intro").text_content()
    expect(board(".acey-intro")).to_have_class("acey-intro acey-spoken")
    board.press("Read all")
    expect(board(".acey-drawer")).to_contain_text(explanation)
    expect(board(".acey-drawer")).to_contain_text(board.refusal.text_content())
    page.keyboard.press("Escape")
    expect(board(".acey-whole:focus")).to_be_visible()


def test_a_hint_on_which_double_to_name_gives_its_chance_and_runners_up(page, recorded):
    resize(page, (360, 640))
    scene = next(index for index, each in enumerate(recorded) if each.title == "european")
    moment, snapshot = next(
        (index, each["snapshot"])
        for index, each in enumerate(recorded[scene].moments)
        if each["label"] == "hinted" and each["snapshot"]["doubles"]
    )
    page.evaluate("(at) => showMoment(...at)", [scene, moment])
    board = BoardView(Tab(page))
    if board(".acey-more").is_visible():
        board.press("More")
    shown = board(".acey-drawer:visible, .acey-notice.acey-advice").last.inner_text()
    options = snapshot["panels"]["coach"]["hint"]["options"]
    assert len(options) > 1
    assert all(f"{each['label']} {each['chance']}" in shown for each in options)
    page.keyboard.press("Escape")


def test_a_phone_shows_the_notation_box_only_when_asked(page, recorded):
    resize(page, (360, 640))
    board = show(page, recorded, "two routes", "fresh")
    box = board(".acey-typed input")
    expect(box).to_be_hidden()
    board.spot(13).press("t")
    expect(box).to_be_focused()
    expect(box).to_have_value("")
    assert board.root.evaluate("(root) => oneScreen.faults(root, ['.acey-typed input'])") == []
    page.keyboard.press("Escape")
    expect(box).to_be_hidden()
    expect(board(".acey-spot:focus")).to_have_count(1)


def test_under_strong_zoom_the_page_scrolls_one_way_and_loses_nothing(page, recorded):
    """1280 by 1024 at 400%."""
    resize(page, (320, 256))
    board = show(page, recorded, "european", "Name any double")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    for needed in (board.status, board('[data-double="6"]'), board("[data-command=undo]")):
        needed.scroll_into_view_if_needed()
        expect(needed).to_be_in_viewport(ratio=0.95)


def check(board, *due):
    board.page.evaluate(MEASURE)
    for size in SIZES:
        resize(board.page, size)
        found = board.root.evaluate("(root, due) => oneScreen.faults(root, due)", due)
        assert (size, found) == (size, [])


def test_the_servers_page_is_one_screen_at_every_size(play):
    game = Game("european", turn="white", dice=["1-2"], names=scenes.LONG_NAMES)
    board = BoardView(play.open("computer", game=game, touch=True), 1)
    board.tab.call(lambda _: (game.roll(), game.play("in/24/22")))
    check(board.settle(), "[data-double]", ".acey-chain li")
    course = BoardView(play.open("learn", lessons=lessons.catalog("entry"), touch=True), 1)
    check(course.settle(), "[data-lesson=hint]")


def test_the_app_in_a_window_of_its_own_is_one_screen_at_every_size(bare):
    tab = bare.open("from acey_widgets import *\napp = App('learn')\napp", touch=True)
    course = BoardView(tab, 1)
    course.load("course = app.board('learn'); course.go('entry-first')", "course")
    check(course, "[data-command=roll]")
    tab.run("app.page = 'friend'; board = app.board('friend')")
    game = BoardView(tab, 2)
    game.stage("white: waiting(15); black: 6(2) 9(2)", (1, 2), rules="european")
    game.load("board.game.play('in/24/22')")
    check(game, "[data-double]", ".acey-chain li")
    game.load("board.game.name_double(6)")
    check(game, ".acey-lost")
    assert tab.errors == []
