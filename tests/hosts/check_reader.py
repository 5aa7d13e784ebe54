"""A virtual screen reader, which reaches each control by reading on until it is there."""

from tests.browser.harness import acey, new_page
from tests.browser.harness.hosts import Bare
from tests.hosts.hands import PlaywrightHand
from tests.hosts.walk import walk
from tools.check_hosts import DOWNLOADS

READER = DOWNLOADS / "node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js"
START = """async (source) => {
    const module = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    window.reader = (await import(module)).virtual;
    await reader.start({ container: document.body });
}"""
READ_ON_TO = """async (element) => {
    for (let step = 0; step < 400; step++) {
        if (element.contains(reader.activeNode)) return reader.lastSpokenPhrase();
        await reader.next();
    }
    throw new Error(`Reading never reaches ${element.outerHTML}`);
}"""
HEARD_IN_ORDER = [
    "Click or tap your checkers",
    "Well done",
    "White rolls 1-2",
    "Picked up a checker from waiting",
    "double 6",
    "White rolls 6-5",
    "from 19 to 13",
    "Black",
]


class ReadersHand(PlaywrightHand):
    def __init__(self, page):
        super().__init__(page)
        self.controls = []

    def _click(self, element):
        self.controls.append(element.evaluate(READ_ON_TO))
        self.run("() => reader.act()")

    drag = PlaywrightHand.move


def test_every_control_is_reached_by_name_and_every_event_is_announced(browser, tmp_path):
    with acey(tmp_path, "play") as server, new_page(browser, bypass_csp=True) as page:
        hand = ReadersHand(page)
        hand.open(server.url)
        hand.run(START, READER.read_text("utf-8"))
        walk(hand)
        spoken = hand.run("() => reader.spokenPhraseLog()")
    announced = [phrase for phrase in spoken if phrase.startswith(("polite:", "assertive:"))]
    print(*hand.controls, "", *announced, sep="\n")
    assert announced.count("assertive: ") < len(hand.controls), "alerts are stirred on every draw"
    assert [phrase for phrase in hand.controls if phrase.strip() in ("", "button")] == []
    rest = iter(announced)
    assert [words for words in HEARD_IN_ORDER if not any(words in each for each in rest)] == []


def test_paint_and_the_parts_are_read_out(browser):
    cell = """
        from acey_widgets import *
        paint = dict(labels={8: "17/36"}, fills={8: "#d95f02"}, arrows=Arrow("13/8", label="safe"))
        board = Board(Game(turn="white", dice=["6-5"]), controls=False, **paint)
        board.game.roll()
        display(board, Dice(board), MoveList(board), WinBar(board))"""
    with Bare(browser) as bare:
        page = bare.open(cell, bypass_csp=True).page
        page.evaluate(START, READER.read_text("utf-8"))
        page.locator("[data-part=chances] span").first.evaluate(READ_ON_TO)
        spoken = " | ".join(page.evaluate("reader.spokenPhraseLog()"))
    for words in (
        "8-point, empty, labelled 17/36, painted orange",
        "Arrow from 13-point to 8-point: labelled safe",
        "Dice: 6 left, 5 left",
        "White rolls 6-5",
        "White: about",
    ):
        assert words in spoken
