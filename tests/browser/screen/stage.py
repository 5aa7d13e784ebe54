"""A page that fills its window with a board, as the no-code page does."""

import json
from importlib.resources import files
from pathlib import Path

from tests.browser.harness.browser import new_page

SIZES = [(390, 720), (360, 640), (844, 340), (1366, 768)]
MEASURE = Path(__file__).with_name("measure.js").read_text("utf-8")
_PLAYBACK = Path(__file__).with_name("playback.js").read_text("utf-8")
_STATIC = files("acey_widgets") / "static"


def open_scenes(browser, scenes, **screen):
    """A page that can show any moment of these scenes."""
    page = new_page(browser, reduced_motion=True, **screen)
    css = "".join((_STATIC / name).read_text("utf-8") for name in ("board.css", "menu.css"))
    html = f"<!doctype html><style>{css}</style><body data-acey-page style='margin: 0'>"
    page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto("http://localhost/")
    page.evaluate(MEASURE)
    recorded = json.dumps([scene.as_json() for scene in scenes])
    source = (_STATIC / "board.js").read_text("utf-8")
    # As one string, since Playwright is slow to carry a large structure.
    start = f"([source, text]) => ({_PLAYBACK.rstrip().rstrip(';')})([source, JSON.parse(text)])"
    page.evaluate(start, [source, recorded])
    return page


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
