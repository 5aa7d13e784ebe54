"""Count the clicks of whole games: `python -m tools.bench.pace [--games N] [--browser]`.

A computer player stands in for the person, and makes each of its plays at a board as a
person must: a tap for each die, a tap on the dice where they must be swapped, the double to name,
Roll and Done where they do not press themselves, the press that starts the game, and the one that
takes up the offer to finish a race. `--browser` clicks one game through a real page instead.
"""

from __future__ import annotations

import argparse
import itertools
import statistics
from collections import Counter
from typing import NamedTuple

from playwright.sync_api import Locator

from acey_widgets import Game, Phase, Position, Side, players
from acey_widgets.analysis.jobs import run_here
from acey_widgets.display.dice import dice_on_table
from acey_widgets.engine.events import DoubleNamed
from acey_widgets.engine.position import SHORT_GAME
from acey_widgets.engine.routes import legal_routes
from acey_widgets.session import boards
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.table import Seat
from acey_widgets.session.viewer import Viewer
from tests.browser.harness import chromium
from tests.browser.harness.play import Play

TARGETS = {("american", False): 220, ("american", True): 80}


class Click(NamedTuple):
    """`kind` is "tap", "swap", "name", "roll", "done" or "race". `what` is a place or a number."""

    kind: str
    what: str = ""


class Person:
    """Plays White at one table, with one-click moves. Black is the computer."""

    def __init__(self, game: Game, level: str, opponent: str, seed: int, *, quick: bool) -> None:
        self.game, self.clicks = game, list[Click]()
        self._mind = players.named(level, seed=seed)
        self._swapped = False
        self._wanted: Position | None = None
        self._viewer = viewer = boards.viewer_of(game)
        viewer.seat({Side.BLACK: Seat.of(players.named(opponent, seed=seed))})
        viewer.set_options(quick=quick)
        viewer.used = True  # by the press that started the game

    def play(self) -> list[Click]:
        """Play to the end, and return the clicks after the one that started the game."""
        game, mode, table = self.game, self._viewer.mode, self._viewer.table
        assert isinstance(mode, Playing)
        while game.winner is None:
            self._swapped &= not mode.why_not(Phase.MOVE)
            race = self._viewer.options.quick and mode.pace.can_finish(table)
            if mode.bot:
                run_here(mode.on_bot(intents.LetComputerAct()))
            elif mode.automatic_step:
                run_here(mode.on_auto(intents.TakeAutomaticStep()))
            elif game.phase is Phase.NAME_DOUBLE:
                named = self._thought_out().history[-1].events[0]
                assert isinstance(named, DoubleNamed)
                self._click(Click("name", str(named.number)), intents.NameDouble(named.number))
            elif race:
                self._click(Click("race"), intents.FinishRace(on=True))
            elif game.phase is Phase.MOVE:
                self._tap()
            elif table.held:
                self._click(Click("done"), intents.Confirm())
            else:
                self._click(Click("roll"), intents.Roll())
        return self.clicks

    def _thought_out(self) -> Game:
        trial = self.game.copy()
        self._mind.act(trial)
        return trial

    def _tap(self) -> None:
        """Tap a checker whose move leads to the play that is wanted, or else swap the dice."""
        if self._wanted not in [play.result for play in self.game.legal_plays()]:
            self._wanted = self._thought_out().position
        for source, die in self._taps().items():
            trial = self.game.copy()
            trial.move(source, die)
            same_stage = trial.state.stage == self.game.state.stage
            onward = [play.result for play in trial.legal_plays()] if same_stage else []
            if self._wanted in (onward or [trial.position]):
                self._click(Click("tap", source), intents.Move(source, [die]))
                return
        if self._swapped:
            raise AssertionError(f"No taps reach {self._wanted} in\n{self.game.dumps()}")
        self._swapped = True
        self.clicks.append(Click("swap"))

    def _taps(self) -> dict[str, int]:
        """The die that a tap on each place plays, as js/src/state/selection.js chooses it."""
        state = self.game.state
        faces = [die.face for die in dice_on_table(state)][:: -1 if self._swapped else 1]
        steps = [route.steps[0] for route in legal_routes(state) if len(route.steps) == 1]
        steps.sort(key=lambda step: -faces.index(step.die))
        return {str(step.source): step.die for step in steps}

    def _click(self, click: Click, intent: Intent[None]) -> None:
        self.clicks.append(click)
        handle = self._viewer.mode.method_for(intent)
        assert handle
        run_here(handle(intent))


def new_game(variant: str, short: bool, seed: int) -> Game:
    """The game that the form would start, with known dice."""
    return Game(variant, position=SHORT_GAME if short else None, seed=seed)


def tap_through(board: Locator, clicks: list[Click]) -> None:
    """Make clicks at the quick pace on a real page, each when it is due."""
    for kind, what in clicks:
        board.locator(":scope:not([data-busy], [data-automatic])").wait_for()
        selector = {
            "tap": f'button[data-white="{what}"]',
            "swap": ".acey-dice",
            "name": f'[data-double="{what}"]',
            "race": "button:text('Finish the race')",
        }[kind]
        board.locator(selector).tap()


def click_through(play: Play, variant: str, *, short: bool, seed: int) -> tuple[int, int]:
    """Play one game on a phone's page. Returns the clicks counted here, and those the page saw."""
    expected = new_game(variant, short, seed)
    clicks = Person(expected, "expert", "novice", seed, quick=True).play()
    count = "window.clicks = 0; addEventListener('pointerdown', () => window.clicks++, true)"
    tab = play.open("computer", viewport=(360, 640), touch=True, init_script=count)
    board, game = tab.page.locator(".acey[data-revision]"), new_game(variant, short, seed)

    def give_known_dice(viewer: Viewer) -> None:
        viewer.replace_game(game)
        viewer.seat({Side.BLACK: Seat("novice", players.named("novice", seed=seed))})
        viewer.set_options(speed=8)

    board.get_by_role("button", name="Start the game").tap()
    board.locator(".acey-overlay").wait_for(state="hidden")
    tab.call(give_known_dice)
    tap_through(board, clicks)
    board.locator(":scope[data-phase=over]").wait_for(timeout=300_000)
    if game.history != expected.history or tab.errors:
        raise AssertionError(f"The page played another game. {tab.errors}\n{game.dumps()}")
    return 1 + len(clicks), tab.page.evaluate("clicks")


def report(name: str, games: list[list[Click]], target: int | None) -> None:
    """Print one row."""
    counts = sorted(1 + len(clicks) for clicks in games)
    kinds = Counter(click.kind for clicks in games for click in clicks)
    means = ", ".join(f"{kind} {count / len(games):.1f}" for kind, count in kinds.most_common())
    over = f", {sum(count > target for count in counts)} over {target}" if target else ""
    print(
        f"{name}: median {statistics.median(counts):g}, "
        f"95% within {counts[len(counts) * 95 // 100 - 1]}, worst {counts[-1]}{over} ({means})",
        flush=True,
    )


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", default="expert", help="who stands in for the person")
    parser.add_argument("--opponent", default="novice")
    parser.add_argument("--variant", nargs="*", default=["american", "european"])
    parser.add_argument("--steady", action="store_true", help="one click moves, but no more")
    parser.add_argument("--browser", action="store_true")
    given = parser.parse_args()
    if given.browser:
        with chromium() as browser, Play(browser) as play:
            counted, seen = click_through(play, "american", short=False, seed=0)
        print(f"american, full, seed 0: {counted} clicks counted, {seen} seen by the page")
        return
    for variant, short in itertools.product(given.variant, (False, True)):
        games = [
            Person(
                new_game(variant, short, seed),
                given.level,
                given.opponent,
                seed,
                quick=not given.steady,
            ).play()
            for seed in range(given.games)
        ]
        report(f"{variant}, {'short' if short else 'full'}", games, TARGETS.get((variant, short)))


if __name__ == "__main__":
    main()
