"""Time the review on the three carriers; fail if it takes over half a second to open.

python -m tools.bench.review [pieces] [notebook] [server] [site]

"pieces" gives the CPU time of each piece of the work that is done during play, which is the longest
that a click can wait for it. On a carrier, a game is opened just before its last move, and the work
catches up as it would have in play. Meanwhile a move is undone again and again, and as often
afterwards, to see what the work costs it. Then the game is won, and Review is pressed at once.
"""

# mypy: allow-untyped-calls

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import Browser, expect

from acey_widgets import Game, players
from acey_widgets.analysis.coach.scores import ScoreSheet
from acey_widgets.cli import static_site
from acey_widgets.engine.events import Moved
from tests.browser.boards import BoardView
from tests.browser.harness import Lab, chromium
from tests.browser.harness.play import Play
from tests.browser.harness.site import Site
from tools.bench.board import STOPWATCH
from tools.bench.fairness import tenfold_game

MOST_MS = 500
PATIENCE_MS = 300_000
UNDOS = 5
_ANALYSED = """(count) => Object.keys(localStorage).filter(
    (key) => key.includes(":finished:") && JSON.parse(localStorage[key]).analysis,
).length >= count"""


def finished(game: Game) -> Game:
    player = players.named("novice", 1)
    while not game.winner:
        player.act(game)
    return game


def pieces() -> None:
    for variant in ("american", "european"):
        times: list[float] = []
        for seed in range(5):
            game, sheet = finished(Game(variant, seed=seed)), ScoreSheet()
            while True:
                start = time.process_time()
                if not (job := sheet.work_ahead(game)) or not job.piece:
                    break
                job.finish(job.piece())
                times.append(1000 * (time.process_time() - start))
        first, *later = times
        print(
            f"{variant}: {len(times) // 5} pieces a game, in {sum(times) / 5000:.1f} s. The first "
            f"takes {first:.0f} ms; then the median is {statistics.median(later):.0f} ms, the 99th "
            f"percentile {statistics.quantiles(later, n=100)[-1]:.0f}, the most {max(later):.0f}."
        )


@contextmanager
def board_on(carrier: str, browser: Browser) -> Iterator[BoardView]:
    if carrier == "notebook":
        with Lab(browser) as lab:
            yield BoardView(lab.open(["from acey_widgets import Board\nBoard()"]))
    elif carrier == "server":
        with Play(browser) as play:
            yield BoardView(play.open("friend", game=Game()), 1)
    else:
        with tempfile.TemporaryDirectory() as scratch:
            static_site.build(built := Path(scratch, "built"), notebooks=False)
            with Site(browser, built, Path(scratch, "home")) as site:
                page = site.visit("play.html")
                page.locator("[data-page=friend]").click()
                page.get_by_role("dialog").wait_for(timeout=PATIENCE_MS)
                yield BoardView(SimpleNamespace(page=page), 1)


def timed(view: BoardView, button: str, until: str) -> float:
    view.root.evaluate(STOPWATCH, until)
    view.root.get_by_role("button", name=button, exact=True).click()
    return float(view.page.evaluate("reading"))


def measure(view: BoardView, game: Game, number: int) -> float:
    last = game.history[-1].events[0]
    assert isinstance(last, Moved)
    record = game.copy(game.action_count - 1).dumps().encode()

    def undoing() -> float:
        view.type_move(str(last.step))
        return timed(view, "Undo", ".acey-status:not(:empty):is([data-phase=move] *)")

    view.press("Save")
    view("[type=file]").set_input_files({"name": "a.txt", "mimeType": "", "buffer": record})
    view.expect_phase("move")
    busy = [undoing() for _ in range(UNDOS)]
    view.type_move(str(last.step))
    view.page.wait_for_function(_ANALYSED, arg=number, timeout=PATIENCE_MS, polling=200)
    view.press("Undo")
    idle = [undoing() for _ in range(UNDOS)]
    view.type_move(str(last.step))
    opening = timed(view, "Review this game", ".acey-reviewed b")
    view.press("Close")
    print(
        f"  {game.action_count} actions: the review opens in {opening:.0f} ms. Undo takes "
        f"{statistics.median(busy):.0f} ms during the work, {statistics.median(idle):.0f} after.",
        flush=True,
    )
    return opening


def main() -> int:
    wanted, times = sys.argv[1:] or ["pieces", "notebook", "server", "site"], [0.0]
    if "pieces" in wanted:
        pieces()
    games = [finished(each) for each in (Game("european", seed=4), tenfold_game())]
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        for carrier in (each for each in wanted if each != "pieces"):
            print(carrier)
            with board_on(carrier, browser) as view:
                times += [measure(view, game, number) for number, game in enumerate(games, 1)]
    return int(max(times) > MOST_MS)


if __name__ == "__main__":
    sys.exit(main())
