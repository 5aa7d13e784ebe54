"""The manners of playing at a board: who sits where, and when a turn is confirmed."""

from __future__ import annotations

from acey_widgets.analysis.bots.players import Player
from acey_widgets.display import narration
from acey_widgets.engine import refusals
from acey_widgets.engine.errors import Refusal
from acey_widgets.engine.events import Rolled, TurnEnded
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.terms import Phase, Side


class Table:
    """A game, its computer players, and the pause between a person's last move and "Done".

    The engine passes the turn by itself. The table holds it, so that moves can still be undone.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.bots: dict[Side, Player] = {}
        self.hand_dice = False
        """Whether people roll for the computer too."""
        self._held: Action | None = None

    @property
    def latest(self) -> Action | None:
        """The last roll, move or naming."""
        count = self.game.action_count
        return self.game.history_from(count - 1)[0] if count else None

    @property
    def held(self) -> bool:
        """Whether a person's turn is played out but not yet confirmed."""
        return self._held is not None and self._held is self.latest

    @property
    def side(self) -> Side | None:
        """Whose turn the players take it to be."""
        return self.game.state.mover.opponent if self.held else self.game.turn

    @property
    def bot(self) -> Player | None:
        """The computer player that is to act now, if one is."""
        if self.held or self.game.phase is Phase.OVER:
            return None
        if self.hand_dice and self.game.phase in (Phase.OPENING, Phase.ROLL):
            return None
        if self.game.turn is None:
            return self.bots[Side.WHITE] if len(self.bots) == len(Side) else None
        return self.bots.get(self.game.turn)

    @property
    def names(self) -> dict[Side, str]:
        """Each side's name: its computer player's, or the one the game has for it."""
        bots = {side: bot.name[:1].upper() + bot.name[1:] for side, bot in self.bots.items()}
        return self.game.names | bots

    def hold(self) -> None:
        """If the action just made by a person ended the turn, wait for them to confirm it."""
        latest = self.latest
        self._held = latest if latest and isinstance(latest.events[-1], TurnEnded) else None

    def confirm(self) -> None:
        """Let the turn pass."""
        self._held = None

    def why_not(self, wanted: Phase) -> str | None:
        """Why a person may not roll, move or name a double now."""
        if self.held:
            return "Nothing is left to play this turn. Press Done to pass the dice, or Undo."
        if self.bot:
            return self._bot_is_playing()
        return _sentence(refusals.wrong_phase(self.game.state, wanted))

    def why_not_confirm(self) -> str | None:
        """Why the turn cannot be confirmed now."""
        if self.held:
            return None
        if self.bot:
            return self._bot_is_playing()
        rolling = self.game.phase in (Phase.OPENING, Phase.ROLL)
        return self.why_not(Phase.MOVE if rolling else Phase.ROLL)

    def why_not_undo(self) -> str | None:
        """Why the last action may not be taken back at the board."""
        latest = self.latest
        if latest is None or latest.before.turn is None:
            return "There is no move to take back yet."
        roll = latest.events[0]
        if latest.before.turn in self.bots and not (isinstance(roll, Rolled) and roll.by_hand):
            return "The computer's moves cannot be taken back."
        if isinstance(latest.events[-1], TurnEnded) and not self.held:
            return "That turn is over, so its moves stand."
        first_of_turn = not narration.extra_roll_due(latest.before)
        if isinstance(roll, Rolled) and first_of_turn and not roll.by_hand:
            return "There is no move to take back, and the dice stay as they fell."
        return None

    def status(self, *, paused: bool) -> str:
        """One line that says whose turn it is and what to do next."""
        if self.side is None:
            return narration.prompt(self.game.state)
        who = narration.called(self.side, self.names)
        if self.held and self.game.state.lost:
            return f"{who} cannot play on. Press Done to pass the dice."
        if self.held:
            return f"{who}: press Done to end your turn, or Undo to think again."
        if self.bot:
            return f"{who} is paused. Press Resume to go on." if paused else f"{who} is playing."
        if self.side in self.bots and self.game.phase is Phase.ROLL:
            return f"Roll the dice for {who}."
        return narration.prompt(self.game.state, self.names)

    def _bot_is_playing(self) -> str:
        return f"{narration.called(self.game.turn or Side.WHITE, self.names)} is to play, not you."


def _sentence(refusal: Refusal | None) -> str | None:
    return refusal.message if refusal else None
