"""Hints, and the answers to the tutor."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import count
from weakref import WeakKeyDictionary

from acey_widgets.analysis.coach import hints
from acey_widgets.engine.events import Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase
from acey_widgets.session.handler import refuse_if
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Hint, Panels
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.marks import step_arrows
from acey_widgets.text.messages import msg

_PLAYS_SHOWN = 3


@dataclass(frozen=True)
class _GivenHint:
    hint: hints.Hint
    asked: State
    action_count: int
    serial: int

    def holds_in(self, game: Game) -> bool:
        """A hint stays while it is being followed, move by move, and no longer."""
        asked, now = self.asked, game.state
        since = game.history_from(self.action_count)
        if (since[0].before if since else now) is not asked:
            return False
        if (now.turn, now.phase, now.stage) != (asked.turn, asked.phase, asked.stage):
            return False
        if self.hint.undo:
            return not since
        events = [action.events[0] for action in since]
        made = Counter(e.step if isinstance(e, Moved) else None for e in events)
        return any(made <= Counter(option.steps) for option in self.hint.options)

    def view(self) -> Hint:
        hint, advised = self.hint, self.hint.advised
        return {
            "serial": self.serial,
            "undo": hint.undo is not None,
            "options": [
                {
                    "text": str(option),
                    "chance": msg("wins {chance}", chance=option.wins)
                    if option in advised
                    else msg("not advised: wins {chance}", chance=option.wins),
                    "arrows": step_arrows(hint.state.mover, option.steps),
                }
                for option in hint.options
                if not hint.undo
            ],
            "reasons": list(hint.reasons),
            "caveat": hint.caveat,
        }


class CoachPanel(Panel):
    """Answers "Hint", and shows why the tutor has stopped a turn."""

    name = "coach"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._hints: WeakKeyDictionary[Table, _GivenHint] = WeakKeyDictionary()
        self._serials = count()

    def view(self) -> Panels:
        given, stopped = self._given, self._playing.tutor.stopped
        return {
            "coach": {
                "hint": given.view() if given else None,
                "stopped": list(stopped.reasons) if stopped else None,
            }
        }

    def on_hint(self, intent: intents.AskHint) -> None:
        mode, game = self._playing, self.viewer.table.game
        if mode.table.held or mode.why_not_ours():
            raise Refused(mode.why_not(Phase.MOVE))
        hint = self.viewer.think(hints.hint_for, game, _PLAYS_SHOWN, mode.earliest_undo)
        self._hints[mode.table] = _GivenHint(
            hint, game.state, game.action_count, next(self._serials)
        )

    def on_overrule(self, intent: intents.OverruleTutor) -> None:
        self._playing.tutor.overrule()

    def on_think_again(self, intent: intents.ThinkAgain) -> None:
        mode, given = self._playing, self._given
        refuse_if(mode.why_not_undo())
        undo = given.hint.undo if given else None
        index = undo.index if undo else mode.tutor.answered().index
        while mode.table.game.action_count > index:
            mode.table.game.undo()

    @property
    def _given(self) -> _GivenHint | None:
        given = self._hints.get(self.viewer.table)
        return given if given and given.holds_in(self.viewer.table.game) else None

    @property
    def _playing(self) -> Playing:
        assert isinstance(self.viewer.mode, Playing)
        return self.viewer.mode
