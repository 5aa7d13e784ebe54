"""A page that fills its window with a board, as the no-code page does."""

import json
import re
from importlib.resources import files
from pathlib import Path

from acey_widgets.text.front_end import words_for
from tests.browser.harness.browser import new_page

SIZES = [(390, 720), (360, 640), (844, 340), (1366, 768)]
MEASURE = Path(__file__).with_name("measure.js").read_text("utf-8")
_PLAYBACK = Path(__file__).with_name("playback.js").read_text("utf-8")
_UNMARKED = Path(__file__).with_name("texts.js").read_text("utf-8")
_SAME_EVERYWHERE = r"Acey-[Dd]eucey|English|Español|\b(in|bar)/|/off\b"
_STATIC = files("acey_widgets") / "static"


def open_scenes(browser, scenes, language="en", **screen):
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
    play = _PLAYBACK.rstrip().rstrip(";")
    start = f"([source, text, words]) => ({play})([source, JSON.parse(text), words])"
    page.evaluate(start, [source, recorded, words_for("board", language)])
    return page


def unmarked(page, allowed=()):
    """The plain English that a page in the pseudo-language shows or speaks."""
    return _plain(page.evaluate(_UNMARKED), allowed)


def play_and_read(page, allowed=(), unread=()):
    """Play the scenes: their faults, and what was `unmarked` in any but the `unread` ones."""
    faults, found = page.evaluate(
        f"""async (unread) => {{
          const read = {_UNMARKED}
          const seen = new Set();
          const note = (title) => unread.includes(title) || read().map((text) => seen.add(text));
          return [await playScenes(note), [...seen]];
        }}""",
        list(unread),
    )
    return faults, _plain(found, allowed)


def _plain(found, allowed):
    plain = re.compile("|".join([*map(re.escape, allowed), _SAME_EVERYWHERE]))
    return sorted({text for text in found if re.search("[A-Za-z]{2}", plain.sub("", text))})


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
