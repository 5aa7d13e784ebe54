"""Taps and words from the welcome to a finished game: `python -m tools.bench.first_game`.

It walks each quick track on a phone's page, at the page's own speed, and makes no mistake. The
novice player stands in for the learner in the game. Words are those of every distinct heading,
explanation, task, answer, status and message that was on show when a tap was due.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path
from typing import Any

from acey_widgets import Side, lessons, players
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.table import Seat
from acey_widgets.session.viewer import Viewer
from tests.browser.course_learner import Learner
from tests.browser.harness import chromium
from tests.browser.harness.play import Play
from tools.bench.pace import Person, new_game, tap_through

WORDS_A_MINUTE = 200
SECONDS_A_TAP = 1.5
_COUNT = """window.taps = 0; window.read = new Set();
addEventListener("pointerdown", () => {
    window.taps++;
    const texts = `.acey-menu, .acey-page, h2, .acey-intro, .acey-task, .acey-answers,
        .acey-status, .acey-notice:not(.acey-spoken)`;
    for (const each of document.querySelectorAll(texts)) {
        if (each.checkVisibility()) window.read.add(each.innerText);
    }
}, true)"""
_TOTALS = "[taps, [...read].join(' ').split(/\\s+/).length]"


def walk(play: Play, variant: str, seed: int, pictures: Path | None) -> str:
    """One learner's figures."""
    tab = play.open(viewport=(360, 640), touch=True, init_script=_COUNT)
    started = time.monotonic()
    tab.page.locator("[data-page=learn]").tap()
    board = tab.page.locator(".acey-board")
    learner: Any = Learner(tab.page, touch=True)  # type: ignore[no-untyped-call]
    if variant != "american":
        board.locator(f"[data-pick={variant}]").tap()
    board.locator("[data-pick=quick]").tap()
    for lesson in lessons.track("quick", variant)[:-1]:
        learner.solve(lesson)
        learner.control("next")
    learner.sees("exercise", "game-short")
    taps_before, words_before = tab.page.evaluate(_TOTALS)

    def give_known_dice(viewer: Viewer) -> None:
        assert isinstance(viewer.mode, Exercising)
        viewer.mode.resume(new_game(variant, True, seed))
        viewer.seat({Side.BLACK: Seat("novice", players.named("novice", seed=seed))})

    def take_picture(name: object) -> None:
        if pictures:
            tab.page.screenshot(path=pictures / f"{variant}-{name}.png")

    tab.call(give_known_dice, "learn")
    take_picture("game")
    learner.press("[data-command=roll]")
    person = Person(new_game(variant, True, seed), "novice", "novice", seed, quick=True)
    for number, click in enumerate(person.play()):
        tap_through(board, [click])
        take_picture(f"move-{number:02}")
    board.locator("[data-lesson=next]").wait_for(timeout=300_000)
    take_picture("over")
    learner.control("next")
    board.locator("[data-pick=computer]").wait_for()
    take_picture("finish")
    if tab.errors:
        raise AssertionError(tab.errors)
    taps, words = tab.page.evaluate(_TOTALS)
    page_minutes = (time.monotonic() - started) / 60
    minutes = page_minutes + words / WORDS_A_MINUTE + taps * SECONDS_A_TAP / 60
    return (
        f"{variant}, seed {seed}: {taps} taps ({taps_before} before the game), {words} words "
        f"({words_before}), {page_minutes:.1f} minutes to play them, about {minutes:.1f} in all"
    )


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", nargs="*", default=["american", "european"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots of the game")
    given = parser.parse_args()
    with chromium() as browser, Play(browser) as play:
        for variant in given.variant:
            print(walk(play, variant, given.seed, given.pictures), flush=True)


if __name__ == "__main__":
    main()
