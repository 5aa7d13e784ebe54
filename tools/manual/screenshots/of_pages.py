"""Screenshots of the pages that need no notebook."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path
from typing import Any

from acey_widgets import Game, Side, lessons, simulate
from acey_widgets.cli.static_site.front_page import front_page
from tests.browser import boards
from tests.browser.harness import new_page
from tools.manual.diagrams import chain_replay
from tools.manual.screenshots.hosts import PHONE, Hosts, at_rest, click
from tools.manual.screenshots.samples import first_block, middle_game

_FIRST_GAME_MS, _DAY_MS = 1_790_000_000_000, 86_400_000
_ALL_ANALYSED = """() => Object.entries(localStorage)
    .every(([key, kept]) => !key.includes(":finished:") || JSON.parse(kept).analysis)"""


def _board_of(tab: object) -> Any:
    untyped: Any = boards
    return untyped.BoardView(tab, 1)


def phone(hosts: Hosts) -> bytes:
    options = {"show_last_move": False}
    tab = hosts.play.open(
        "computer", game=middle_game(), black="expert", options=options, theme="dark", **PHONE
    )
    tab.page.locator(".acey[data-phase=move]").wait_for()
    click(tab.page, 8)
    return at_rest(tab.page)


def welcome(hosts: Hosts) -> bytes:
    tab = hosts.play.open(viewport=(1100, 720))
    tab.wait_until_ready()
    return at_rest(tab.page)


def rules_questions(hosts: Hosts) -> bytes:
    page = hosts.play.open("learn", **PHONE).page
    page.locator("[data-pick=rules]").tap()
    page.get_by_role("group", name="You roll 3-3").wait_for()
    return at_rest(page)


def course(hosts: Hosts) -> bytes:
    hitting = [each for each in lessons.catalog("hitting", "american") if each.arrows]
    page = hosts.play.open("learn", lessons=hitting, **PHONE).page
    page.locator(".acey-arrow").first.wait_for(state="attached")
    return at_rest(page)


def lesson(hosts: Hosts) -> bytes:
    written = lessons.loads(first_block("docs/writing-lessons.md", "toml"))
    return at_rest(hosts.play.open("learn", lessons=written, viewport=(1040, 590)).page)


def review(hosts: Hosts) -> bytes:
    start = "white: 24 12 6(3) 5(2) 4(2) 3(2) 2(2) 1(2); black: 7 2(2) off(12)"
    game = Game(position=start, turn="white", dice=["6-3", "6-6"], seed=1)
    for play in ("12/6 6/3", "7/1 2/off(2) 1/off"):
        game.roll()
        game.play(play)
    view = _board_of(hosts.play.open("computer", game=game, black="novice", **PHONE))
    view.press("Review this game")
    view(".acey-arrow").first.wait_for(state="attached")
    return at_rest(view.page)


def report(hosts: Hosts) -> bytes:
    """The novice stands in for a learner."""
    played = simulate("novice", "intermediate", games=8, seed=1, progress=False)
    tab = hosts.play.open("computer", game=Game(turn="white", seed=1), viewport=(960, 860))
    for number in range(played.games):
        game = played.replay(number)
        game.seats = {Side.WHITE: "human", Side.BLACK: "intermediate"}
        kept = {"time": _FIRST_GAME_MS + number * _DAY_MS, "text": game.dumps(), "side": "white"}
        tab.page.evaluate(
            "([key, kept]) => localStorage.setItem(key, kept)",
            [f"acey-widgets:finished:1:{number}", json.dumps(kept)],
        )
    view = _board_of(tab)
    view.press("My games")
    tab.page.wait_for_function(_ALL_ANALYSED, timeout=180_000, polling=500)
    view.close_sheet()
    view.press("My games")
    view(".acey-chart").evaluate("(chart) => chart.scrollIntoView()")
    return at_rest(view(".acey-overlay"))


def replay(hosts: Hosts) -> bytes:
    page = new_page(hosts.browser, viewport=(960, 500))
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "turn.html")
        chain_replay().save(saved, title="One acey-deucey")
        page.goto(saved.as_uri())
    page.get_by_role("slider").fill("6")
    page.get_by_role("slider").blur()
    return at_rest(page)


def site(hosts: Hosts) -> bytes:
    page = new_page(hosts.browser, viewport=(720, 560))
    with tempfile.TemporaryDirectory() as folder:
        front = Path(folder, "index.html")
        front.write_text(front_page(), "utf-8")
        page.goto(front.as_uri())
    return at_rest(page)
