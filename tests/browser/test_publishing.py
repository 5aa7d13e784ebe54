"""Drawing, saved pictures and saved replays, in a real browser."""

import struct
import time

import pytest
from playwright.sync_api import expect

from acey_widgets import Game, Replay, lessons
from acey_widgets.display.geometry import COLORS
from tests.browser.boards import BoardView
from tests.browser.harness.browser import new_page
from tests.browser.harness.tabs import Tab
from tests.display.test_svg import shapes
from tests.session.test_pictures import MARKUP, played, rolled

PIXEL = """async ([bytes, x, y]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), x, y, 1, 1);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(0, 0, 1, 1).data];
}"""


def download(board, name):
    with board.page.expect_download() as started:
        board.press(name)
    return started.value.path().read_bytes()


def test_arrows_are_drawn_by_mouse_and_keys_and_saved_with_a_hints(play):
    tab = play.open("friend", game=rolled(), reduced_motion=True, bypass_csp=False)
    board, page = BoardView(tab, 1), tab.page
    board.press("Draw arrows")
    expect(board.spot("waiting")).to_be_focused()
    for key in ("Enter", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(board.spoken).to_contain_text("Arrow drawn from waiting to 24.")
    page.mouse.move(*board.centre(11))
    page.mouse.down()
    page.mouse.move(*board.centre(9), steps=3)
    expect(board(".acey-arrow")).to_have_count(2)
    page.mouse.up()
    assert board.settle().accessibility_faults() == []
    board.root.get_by_label("Caption").fill("<b>Run</b>")
    board.press("Stop drawing")
    expect(board(".acey-caption")).to_have_text("<b>Run</b>")
    expect(board(".acey-arrow")).to_have_count(2)
    for _ in range(3):
        board.root.locator("[data-key=h]").click()
        board.settle()
    expect(board(".acey-arrow").nth(2)).to_be_attached()

    board.press("Save")
    svg = download(board, "Save the picture")
    assert len(shapes(svg, "path", fill=COLORS["mark"])) == board(".acey-arrow").count()
    png = download(board, "Save the picture as PNG")
    assert struct.unpack(">II", png[16:24])[0] == 2240
    # The middle of the 10-point's first seat, which the arrow from 11 to 9 crosses.
    assert page.evaluate(PIXEL, [list(png), 377, 1386]) == [255, 211, 77, 255]
    assert b"Run" in download(board, "Save a replay for the web")
    assert tab.errors == []


def test_a_finger_draws_on_a_phone_and_the_editor_has_its_taps_back_afterwards(play):
    tab = play.open("friend", game=rolled(), viewport=(360, 640), touch=True, reduced_motion=True)
    board = BoardView(tab, 1)
    for name in ("Tools", "Set up a position", "Draw arrows"):
        board.press(name)
    touch = tab.page.context.new_cdp_session(tab.page)
    now, flick = time.time(), (("Start", [20]), ("Move", [18]), ("Move", [16]), ("End", []))
    for step, (kind, places) in enumerate(flick):
        points = [dict(zip("xy", board.centre(place), strict=True)) for place in places]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now + step / 100}
        touch.send("Input.dispatchTouchEvent", event)
    expect(board.spoken).to_contain_text("Arrow drawn from 20 to 16.")
    expect(board.root.get_by_role("button", name="Stop drawing")).to_be_in_viewport(ratio=1)
    board.press("Stop drawing")
    board.spot(3).tap()
    expect(board.checkers("white", 3)).to_have_count(1)


def test_on_a_projector_the_editor_shows_a_whole_position_a_refusal_and_every_button(play):
    tab = play.open("friend", game=Game(seed=1), viewport=(1920, 1080))
    board = BoardView(tab, 1)
    for name in ("Tools", "Set up a position"):
        board.press(name)
    box = board.root.get_by_label("Position", exact=True)
    spread = "bar 24 23 22 21 20 19 18 17 16 15 14 13 12 off"
    box.fill(f"white: {spread}; black: {spread}")
    box.press("Enter")
    expect(board.refusal).to_contain_text("Both sides have checkers on one point")
    assert box.evaluate("(box) => box.scrollHeight <= box.clientHeight")
    for each in [board.refusal, *board(".acey-editor button:visible").all()]:
        expect(each).to_be_in_viewport(ratio=1)


@pytest.fixture
def embedded(browser, tmp_path):
    """Opens a page with a saved replay in a frame. Returns the tab, the frame and all requests."""
    tab = Tab(new_page(browser, reduced_motion=True))
    Replay(played(), {2: MARKUP}, speed=8).save(tmp_path / "turn.html", title=MARKUP)

    def embed(attributes):
        (tmp_path / "page.html").write_text(f'<iframe src="turn.html" {attributes}></iframe>')
        requests = []
        tab.page.on("request", lambda request: requests.append(request.url.rpartition("/")[2]))
        tab.page.goto((tmp_path / "page.html").as_uri())
        return tab, tab.page.frames[1], requests

    yield embed
    tab.close()


@pytest.mark.parametrize("size", ["width=900 height=560", "width=340 height=560"])
def test_a_saved_replay_plays_both_ways_in_a_sandbox_and_asks_for_nothing(embedded, size):
    tab, frame, requests = embedded(f'sandbox="allow-scripts" {size}')
    caption = frame.locator(".acey-replay p")
    on_seven = frame.locator('.acey-checker[data-side="white"][data-spot="7"]')
    frame.get_by_role("button", name="Play", exact=True).click()
    expect(frame.get_by_role("slider")).to_have_value("4")
    frame.get_by_label("Previous turn").click()
    frame.get_by_label("Previous move").press("Enter")
    assert caption.text_content() == MARKUP
    expect(on_seven).to_have_count(1)
    frame.get_by_role("slider").press("ArrowLeft")
    expect(on_seven).to_have_count(0)
    expect(frame.get_by_role("log", name="Announcements")).to_contain_text("White rolls 6-5")
    for each in (caption, frame.locator(".acey-stage")):
        expect(each).to_be_in_viewport(ratio=1)
    expect(frame.get_by_text("Full screen")).to_be_hidden()
    assert (requests, tab.errors) == (["page.html", "turn.html"], [])


def test_in_a_column_of_text_a_saved_replays_board_has_most_of_the_frame(embedded):
    _, frame, _ = embedded("width=736 height=600")
    expect(frame.locator(".acey-stage")).to_be_in_viewport(ratio=1)
    assert frame.locator(".acey-stage").bounding_box()["width"] > 500


def test_in_a_column_of_text_an_exercises_board_has_over_half_of_the_frame(play):
    tab = play.open("learn", lessons=lessons.catalog("hitting"), viewport=(736, 600))
    stage = BoardView(tab, 1)(".acey-stage")
    expect(stage).to_be_in_viewport(ratio=1)
    assert stage.bounding_box()["width"] > 420
    assert tab.page.evaluate("document.documentElement.scrollHeight") == 600


def test_a_saved_replay_offers_full_screen_where_its_frame_allows_it(embedded, tmp_path):
    tab, frame, _ = embedded('sandbox="allow-scripts" allow="fullscreen *" width=600 height=600')
    frame.get_by_role("button", name="Full screen").click()
    expect(frame.locator(".acey:fullscreen")).to_be_visible()
    tab.page.goto((tmp_path / "turn.html").as_uri())
    assert tab.page.title() == MARKUP
    assert BoardView(tab).accessibility_faults() == []


def test_a_saved_replay_is_told_in_words_where_scripts_are_off(embedded):
    _, frame, _ = embedded("sandbox width=600 height=900")
    expect(frame.locator("svg")).to_be_visible()
    expect(frame.locator("li")).to_have_count(4)
