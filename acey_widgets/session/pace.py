"""What plays itself: at the quick pace, and in a race that is left to finish by itself."""

from __future__ import annotations

from collections.abc import Iterator

from acey_widgets.analysis.bots import delegation, players
from acey_widgets.analysis.jobs import Slow, then
from acey_widgets.display import narration
from acey_widgets.engine.choices import has_choice, is_race
from acey_widgets.engine.events import OpeningRolled, Rolled, TurnEnded
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.terms import ROLLING, Phase
from acey_widgets.session.protocol.board import AutomaticStep
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg

RACE_PLAYER = "expert"
_LOOK_BACK = 200
"""In actions. Undo need reach no further than the turn before last."""


class Pace:
    """One viewer's, in one mode. The mode asks it only about that viewer's own turns."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._race: tuple[Game, int] | None = None
        """The game that is finishing by itself, and its table's undos so far: another stops it."""
        self._passed: Action | None = None
        """The last choice of a turn that ended by itself, which Undo may still go back to."""

    def can_finish(self, table: Table) -> bool:
        """Whether the rest of the game is a race that could play itself."""
        viewer, game = self._viewer, table.game
        playing = viewer.own_sides and not (game.winner or viewer.options.hand_dice)
        return bool(playing) and is_race(game.position)

    def is_finishing(self, table: Table) -> bool:
        """Whether it is doing so."""
        return self._race == (table.game, table.undos) and self.can_finish(table)

    def set_finishing(self, table: Table | None) -> None:
        """Let the race at this table play itself or, with none, stop that."""
        self._race = (table.game, table.undos) if table else None

    def next_step(self, table: Table) -> AutomaticStep | None:
        """What is to be done for the viewer now, if anything."""
        viewer, game, finishing = self._viewer, table.game, self.is_finishing(table)
        begun = game.action_count or viewer.used
        quick = viewer.options.quick and begun and not table.just_undone
        if not (quick or finishing) or viewer.options.paused or game.winner:
            return None
        if table.held:
            # Once another person has the dice there is no going back, so a choice needs its Done.
            final = not viewer.plays_alone and self._last_choice(table)
            return "confirm" if finishing or not final else None
        if game.phase in ROLLING:
            return None if viewer.options.hand_dice else "roll"
        return "move" if finishing or not has_choice(game.state) else None

    def take_step(self, table: Table, step: AutomaticStep) -> Slow[None]:
        """Do it."""
        game, finishing = table.game, self.is_finishing(table)
        if step == "confirm":
            self._passed = None if finishing else self._last_choice(table)
            table.confirm()
            return None
        if step == "roll":
            game.roll()
        elif has_choice(game.state):
            return then(delegation.act(players.named(RACE_PLAYER), game), lambda _: table.hold())
        elif game.phase is Phase.NAME_DOUBLE:
            game.name_double(6)
        else:
            game.play(game.legal_steps()[0])
        table.hold()
        return None

    def make_final(self) -> None:
        """Done was pressed, so all before it stands."""
        self._passed = None

    def actions_to_undo(self, table: Table) -> int:
        """How far back the viewer's last choice lies, or 0 if Undo does not reach it."""
        if not self._viewer.options.quick:
            return 0
        wanted = self._last_choice(table) or (self._passed if self._viewer.plays_alone else None)
        for count, action in enumerate(_latest_first(table.game) if wanted else (), 1):
            if action is wanted:
                return count
            if _by_hand(action):
                break
        return 0

    def status(self, table: Table, step: AutomaticStep) -> str:
        """What is about to happen by itself, and why."""
        state, side = table.game.state, table.side
        if side is None:
            return msg("Rolling to see who starts: the higher die goes first.")
        who = narration.called(side, table.names)
        if step == "roll":
            again = narration.extra_roll_due(state)
            return msg("{who} rolls again.", who=who) if again else msg("{who} rolls.", who=who)
        if step == "confirm" and state.lost:
            return msg("{who} cannot play on, so the dice pass.", who=who)
        if step == "confirm":
            return msg("{who} has played, so the dice pass.", who=who)
        if state.phase is Phase.NAME_DOUBLE:
            return msg("{who} can play no double, so any will do.", who=who)
        if state.position.count(side, "bar"):
            return msg("{who} has only one way to come back from the bar.", who=who)
        if state.rules.freeze_when_home and state.position.all_home(side):
            return msg("{who} is home and can only bear off, so there is no choice.", who=who)
        return msg("{who} has no choice, so the move plays itself.", who=who)

    def _last_choice(self, table: Table) -> Action | None:
        """The viewer's latest choice in the turn that is under way. Dice by hand count as one."""
        for action in _latest_first(table.game):
            pending = table.held and action is table.latest
            if isinstance(action.events[-1], TurnEnded) and not pending:
                break
            if action.before.turn not in self._viewer.own_sides:
                break
            if _by_hand(action) or has_choice(action.before):
                return action
        return None


def _latest_first(game: Game) -> Iterator[Action]:
    return reversed(game.history_from(max(0, game.action_count - _LOOK_BACK)))


def _by_hand(action: Action) -> bool:
    first = action.events[0]
    return isinstance(first, Rolled | OpeningRolled) and first.by_hand
