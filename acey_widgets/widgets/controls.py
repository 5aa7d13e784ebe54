"""The intents every board understands: roll, move, name a double, undo and confirm."""

from __future__ import annotations

from acey_widgets.display.log import log_page
from acey_widgets.display.scene import Json
from acey_widgets.engine.dice import as_die
from acey_widgets.engine.errors import IllegalMove
from acey_widgets.engine.refusals import wrong_phase
from acey_widgets.engine.steps import step_of
from acey_widgets.engine.terms import Phase, as_place
from acey_widgets.widgets.panel import Message, Panel, Refused
from acey_widgets.widgets.table import Table

LOG_PAGE = 100
MOST_DICE = 4


class Controls(Panel):
    """Plays the game on behalf of the people, and the computer players, at the board."""

    name = "game"
    queries = frozenset({"log"})

    @property
    def _table(self) -> Table:
        return self.board._table

    def view(self) -> None:
        return None

    def on_roll(self, message: Message) -> None:
        self._require(Phase.ROLL)
        dice = message.optional("dice", str)
        if dice is not None and not self.board.hand_dice:
            raise Refused("This board rolls its own dice.")
        self._table.game.roll(dice)
        self._table.hold()

    def on_move(self, message: Message) -> None:
        """Move one checker from `source`, by each of `dice` in turn."""
        self._require(Phase.MOVE)
        game, dice = self._table.game, message.get("dice", list)
        place = as_place(message.get("source", str))
        if not 0 < len(dice) <= MOST_DICE:
            raise Refused(f"A move uses one to {MOST_DICE} dice.")
        for die in map(as_die, dice):
            before = game.state
            game.move(place, die)
            place = step_of(before.hop(place, die)).target
        self._table.hold()

    def on_play(self, message: Message) -> None:
        self._require(Phase.MOVE)
        self._table.game.play(message.get("text", str))
        self._table.hold()

    def on_name(self, message: Message) -> None:
        self._require(Phase.NAME_DOUBLE)
        self._table.game.name_double(message.get("number", int))
        self._table.hold()

    def on_undo(self, message: Message) -> None:
        _refuse(self._table.why_not_undo())
        self._table.game.undo()

    def on_confirm(self, message: Message) -> None:
        _refuse(self._table.why_not_confirm())
        self._table.confirm()

    def on_bot(self, message: Message) -> None:
        """Let the computer make one action. The browser asks when it has shown the last one."""
        bot = self._table.bot
        if bot is None or self.board.paused:
            return
        try:
            bot.act(self._table.game)
        except Exception:
            self.board.paused = True  # or the browser would ask again for ever
            raise

    def on_log(self, message: Message) -> Json:
        """The log entries that come before the one at `before`."""
        end = max(0, min(message.get("before", int), self._table.game.action_count))
        first = max(0, end - LOG_PAGE)
        return log_page(
            self._table.game.history_from(first)[: end - first], first, self._table.names
        )

    def _require(self, phase: Phase) -> None:
        table = self._table
        if not table.held and not table.bot and (refusal := wrong_phase(table.game.state, phase)):
            raise IllegalMove(refusal)
        _refuse(table.why_not(phase))


def _refuse(sentence: str | None) -> None:
    if sentence:
        raise Refused(sentence)
