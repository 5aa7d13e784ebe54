"""Two boards under two sets of rules, each of which follows the other."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from acey_widgets.analysis.comparison.paired_games import PairedGames
from acey_widgets.engine.dice import Roll
from acey_widgets.engine.events import Event, Rolled
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused


class Start(NamedTuple):
    """Where both games begin. The dice, if given, are already rolled."""

    position: Position
    side: Side
    dice: Roll | None


class Comparison:
    """The pair of games, and the mode that shows each."""

    def __init__(self, rules: Sequence[Rules], start: Start, seed: int) -> None:
        self._rules, self._seed = rules, seed
        self.start = start
        self.pair = PairedGames(rules, *start, seed)
        self.halves: list[Comparing] = []
        self.listener: Callable[[], None] = lambda: None
        """Called after a restart, and after a change to either game."""

    def add_half(self, viewer: Viewer) -> None:
        """Put the next of the two games before this viewer."""
        table = Table.of(self.pair.games[len(self.halves)], viewer.table.seats)
        table.hold()
        self.halves.append(Comparing(viewer, table, self))
        viewer.begin(self.halves[-1])

    def restart(self, start: Start) -> None:
        """Begin both games again."""
        pair = PairedGames(self._rules, *start, self._seed)
        with self._changing():
            self.start, self.pair = start, pair
            for half, game in zip(self.halves, pair.games, strict=True):
                half.table = Table.of(game, half.table.seats)
                half.table.hold()
                half.viewer.leave_all()

    def other(self, half: Comparing) -> Comparing:
        """The half that is not this one."""
        return self.halves[half is self.halves[0]]

    def follow(self, leader: Comparing) -> None:
        """Repeat the leader's play. The other half then calls this too, and finds nothing to do."""
        with self._changing():
            played = self.pair.follow(leader.table.game)
            # Where only the follower's turn has ended, it waits for Done like any other board.
            if played and (leader.table.held or not self.pair.together):
                self.other(leader).table.hold()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with ExitStack() as batches:
            for half in self.halves:
                batches.enter_context(half.viewer.batch())
                half.viewer.refresh()
            yield
        self.listener()


class Comparing(Playing):
    """One half of a comparison."""

    def __init__(self, viewer: Viewer, table: Table, comparison: Comparison) -> None:
        super().__init__(viewer, table)
        self._comparison = comparison

    @property
    def is_whole_game(self) -> bool:
        return False

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset({"record", "tools"})

    @property
    def numbering(self) -> Side | None:
        """Where the games part, the numbers turn only at the next roll, so both read alike."""
        waits = self.state.phase is Phase.ROLL and len(self.viewer.own_sides) != 1
        if waits and self._comparison.pair.causes and (latest := self.table.latest):
            return latest.before.turn
        return super().numbering

    @property
    def caption(self) -> str:
        pair, rules = self._comparison.pair, self.state.rules
        return joined([rules, *(pair.verdict(rules) if pair.causes else ())], "\n")

    def own_panels(self) -> Panels:
        pair, rules = self._comparison.pair, self.state.rules
        heading, text = pair.verdict(rules)
        parted = bool(pair.causes)
        return {
            "compare": {"rules": str(rules), "heading": heading, "text": text, "parted": parted}
        }

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self._comparison.follow(self)

    def replace_game(self, game: Game) -> None:
        """Both boards start where that game does."""
        start = game.start
        if start.winner:
            raise Refused(
                msg("{side} has already won, so there is nothing to play.", side=start.winner.noun)
            )
        rolls = (event.dice for event in game.events if isinstance(event, Rolled))
        self._comparison.restart(Start(start.position, start.turn or Side.WHITE, next(rolls, None)))

    def _confirm(self) -> None:
        super()._confirm()
        if self._comparison.pair.together:
            self._comparison.other(self).table.confirm()

    def on_restart(self, intent: intents.RestartComparison) -> None:
        self._comparison.restart(self._comparison.start)
