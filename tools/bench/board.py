"""Measure the board in JupyterLab: response under delay, traffic, size, and many boards at once.

python -m tools.bench.board          all of it
python -m tools.bench.board parts    a click beside a Button's, repainting, and bare boards
"""

from __future__ import annotations

import gzip
import json
import random
import statistics
import sys
import time
from typing import Any

from playwright.sync_api import Locator, Page

from acey_widgets import Board, Game
from tests.browser.harness import JupyterTab, Lab, chromium
from tools.environment import ROOT

DELAY_MS = 300
TRIES = 20
BOARDS, BARE_BOARDS = 20, 50
IMPORTS = "from acey_widgets import Board, Game\n"
STAGED = "Game(turn='white', dice=[(2, 2)])"

# From the browser receiving the release of the click to the first frame drawn after it in which
# a checker is under way, or in which `selector` matches.
STOPWATCH = """(root, selector) => {
    window.reading = new Promise((resolve) => root.addEventListener("pointerup", (event) => {
        const look = () => {
            const seen = selector ? root.querySelector(selector)
                : [...root.querySelectorAll(".acey-checker")].some((c) => c.getAnimations().length);
            if (seen) resolve(performance.now() - event.timeStamp);
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    }, { once: true, capture: true }));
}"""
# The same until an element's text has changed.
UNTIL_CHANGED = """(clicked, selector) => {
    const text = () => document.querySelector(selector)?.textContent;
    const before = text();
    window.reading = new Promise((resolve) => clicked.addEventListener("pointerup", (event) => {
        const look = () => text() === before ? requestAnimationFrame(look)
            : resolve(performance.now() - event.timeStamp);
        requestAnimationFrame(look);
    }, { once: true, capture: true }));
}"""
COUNTERS = """
from itertools import count
from ipywidgets import Button, HBox, Label
numbers, button, label = count(), Button(description="Peer"), Label()
button.on_click(lambda _: setattr(label, "value", str(next(numbers))))
board = Board(controls=False, movable=False)
board.on_click(lambda click: setattr(board, "labels", {click: next(numbers)}))
HBox([board, button, label])
"""


def timed_click(root: Locator, place: str, selector: str = "") -> float:
    """Milliseconds from a click on White's `place` until its effect is on the screen."""
    root.evaluate(STOPWATCH, selector)
    root.locator(f'button[data-white="{place}"]').click()
    return float(root.page.evaluate("reading"))


def settle(page: Page) -> None:
    page.wait_for_function(
        "() => !document.querySelector('.acey[data-busy]') && "
        "![...document.querySelectorAll('.acey-checker')].some((c) => c.getAnimations().length)"
    )


def spread(name: str, readings: list[float]) -> None:
    middle, worst = statistics.median(readings), max(readings)
    print(f"{name}: median {middle:.0f} ms, worst {worst:.0f} ms, of {len(readings)}")


def responses(root: Locator) -> None:
    """Time selection, refusal and a move on a board where White has just rolled 2-2."""
    times: dict[str, list[float]] = {"selection": [], "refusal": [], "checker starts moving": []}
    for _ in range(TRIES):
        times["refusal"].append(timed_click(root, "9", ".acey-refusal:not(:empty)"))
        times["selection"].append(timed_click(root, "waiting", ".acey-selected"))
        times["checker starts moving"].append(timed_click(root, "23"))
        settle(root.page)
        root.locator("[data-command=undo]").click()
        settle(root.page)
    for name, readings in times.items():
        spread(f"  {name}", readings)


def under_delay(lab: Lab) -> None:
    tab = lab.open([f"{IMPORTS}board = Board({STAGED})\nboard.game.roll()\nboard"])
    root = tab.page.locator(".acey")
    root.wait_for()
    tab.set_delay(DELAY_MS)
    print(f"With {DELAY_MS} ms of delay:")
    responses(root)
    lost = doubled = 0
    for _ in range(TRIES):
        for place in ("waiting", "23", "23", "21", "waiting", "23"):
            root.locator(f'button[data-white="{place}"]').click()
        settle(tab.page)
        moves = int(tab.run("print(board.game.action_count)")) - 1
        lost, doubled = lost + max(0, 3 - moves), doubled + max(0, moves - 3)
        tab.run("while board.game.action_count > 1: board.game.undo()")
        root.locator('.acey-checker[data-spot="white-waiting"]').nth(14).wait_for()
        settle(tab.page)
    print(f"  of {3 * TRIES} quick moves: {lost} lost, {doubled} played twice")
    tab.close()


def on_the_wire(lab: Lab) -> None:
    """The same move in the same position, early and late in a game that goes nowhere."""
    tab = lab.open([f"{IMPORTS}board = Board()\nboard"])
    root = tab.page.locator(".acey")
    root.wait_for()
    for wanted in (10, 1000):
        # Both sides are on the bar against a closed 6-point, so 6-6 only passes the turn.
        tab.run(
            "start = 'white: bar 13(4) 8(4) 6(2) 5(4); black: bar 7(2) 6(2)'\n"
            "game = Game(position=start, turn='white', seed=1)\n"
            f"for _ in range({wanted}): game.roll(6, 6)\n"
            "game.roll(3, 1)\nboard.game = game"
        )
        root.locator('button[data-white="bar"][data-movable]').click()
        settle(tab.page)
        before = tab.traffic()
        root.locator('button[data-white="22"]').click()
        settle(tab.page)
        print(f"One move after {wanted} actions: {tab.traffic() - before} bytes on the WebSocket")
    tab.close()


def message_sizes(games: int = 6) -> None:
    """What Python sends for each single move of whole random games, without Jupyter's envelopes."""
    sizes: list[int] = []
    sent: list[Any] = []
    for seed in range(games):
        board, chance = (
            Board(Game(("american", "european")[seed % 2], seed=seed)),
            random.Random(seed),
        )
        board._send = lambda message, buffers=None: sent.append(message)
        while (game := board.game).phase != "over":
            sent.clear()
            if steps := game.legal_steps():
                game.play(chance.choice(steps))
                sizes.append(sum(len(json.dumps(message)) for message in sent))
            elif game.phase == "name_double":
                game.name_double(chance.randint(1, 6))
            else:
                game.roll()
    print(
        f"Snapshot after each of {len(sizes)} moves: median {statistics.median(sizes):.0f} bytes, "
        f"largest {max(sizes)}"
    )


def beside_a_button(lab: Lab) -> None:
    """From a click to Python's answer on the screen, in turns with ipywidgets' own."""
    tab = lab.open([IMPORTS + COUNTERS])
    pairs = {
        "Button and Label": (
            tab.page.get_by_role("button", name="Peer"),
            ".widget-hbox > .widget-label",
        ),
        "on_click and labels": (tab.page.locator('button[data-white="8"]'), ".acey-label"),
    }
    times: dict[str, list[float]] = {name: [] for name in pairs}
    for _ in range(3 * TRIES):
        for name, (clicked, answer) in pairs.items():
            clicked.evaluate(UNTIL_CHANGED, answer)
            clicked.click()
            times[name].append(tab.page.evaluate("reading"))
    for name, readings in times.items():
        spread(name, readings)
    peer, own = map(statistics.median, times.values())
    print(f"  {own / peer:.2f} times as long; the target is at most 1.5")
    tab.close()


def repainting() -> None:
    board, sent = Board(controls=False), list[Any]()
    board._send = lambda message, buffers=None: sent.append(message)
    board.fills = {point: (point / 24, 0, 0) for point in range(1, 25)}
    print(f"Repainting 24 points: {len(sent)} message, of {len(json.dumps(sent))} bytes")


def draw_boards(lab: Lab, count: int, controls: bool) -> JupyterTab:
    """Time a notebook with a board in each cell, from Run All until every one is drawn."""
    cell = f"board = Board({STAGED}, controls={controls})\nboard.game.roll()\nboard"
    tab = lab.open([IMPORTS, *[cell] * count], run=False)
    began = time.perf_counter()
    tab.run_all()
    tab.page.wait_for_function(f"() => document.querySelectorAll('.acey').length >= {count}")
    kind, seconds = "full" if controls else "bare", time.perf_counter() - began
    print(f"{count} {kind} boards: all drawn after {seconds:.1f} s, and {tab.traffic():,} bytes")
    return tab


def many_boards(lab: Lab) -> None:
    tab = draw_boards(lab, BOARDS, controls=True)
    responses(tab.page.locator(".acey").last)
    tab.close()


def main() -> None:
    static = ROOT / "acey_widgets" / "static"
    files = [(static / name).read_bytes() for name in ("board.js", "board.css")]
    packed = sum(len(gzip.compress(each)) for each in files)
    print(f"JS and CSS: {sum(map(len, files))} bytes, and {packed} gzipped")
    repainting()
    with chromium() as browser, Lab(browser) as lab:
        beside_a_button(lab)
        draw_boards(lab, BARE_BOARDS, controls=False).close()
        if sys.argv[1:] == ["parts"]:
            return
        message_sizes()
        on_the_wire(lab)
        under_delay(lab)
        many_boards(lab)


if __name__ == "__main__":
    main()
