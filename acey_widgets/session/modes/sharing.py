"""Playing at a table where the result counts: against another person, or in a class."""

from __future__ import annotations

from typing import Protocol

from acey_widgets.engine.events import OpeningRolled, Rolled
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg

_ALWAYS = frozenset({"record", "tools"})
_HELP = frozenset({"coach", "review", "odds"})


class Terms(Protocol):
    """What the players have settled."""

    @property
    def free_side(self) -> Side | None:
        """The seat that waits for a guest."""

    @property
    def allows_hints(self) -> bool:
        """Whether they have all agreed to the coach's help."""


class Sharing(Playing):
    """Nobody gains by looking ahead: no roll is taken back, and no help is had unless agreed."""

    def __init__(self, viewer: Viewer, table: Table, terms: Terms) -> None:
        super().__init__(viewer, table)
        self._terms = terms
        viewer.dice_are_secret = True

    @property
    def panel_names(self) -> frozenset[str]:
        if self._terms.free_side:
            return frozenset()
        if self._terms.allows_hints:
            return _ALWAYS | _HELP | {"match"}
        return _ALWAYS | ({"match", "review"} if self.state.winner else {"match"})

    @property
    def why_not_here(self) -> str:
        return self.why_locked or msg("That cannot be done in this game, so nothing changed.")

    @property
    def why_locked(self) -> str | None:
        return msg("Waiting for a second player.") if self._terms.free_side else None

    def why_not_undo(self) -> str | None:
        if self.state.winner:
            return msg("The game is over, so its moves stand.")
        if sentence := super().why_not_undo():
            return sentence
        if self._undoes_a_roll(self._actions_to_undo or 1):
            return msg("The dice have been seen, so what came before them stands.")
        return None

    @property
    def _offers_race(self) -> bool:
        return self._terms.allows_hints and super()._offers_race

    def _undoes_a_roll(self, actions: int) -> bool:
        game = self.table.game
        undone = game.history_from(game.action_count - actions)
        return any(isinstance(each.events[0], Rolled | OpeningRolled) for each in undone)
