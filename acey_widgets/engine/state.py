"""A game at one moment."""

from __future__ import annotations

from dataclasses import dataclass

from acey_widgets.engine import packed
from acey_widgets.engine.events import DiceLost
from acey_widgets.engine.position import LANE, SLOT_OF_PLACE, Position, from_packed, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.scoring import SCORINGS
from acey_widgets.engine.stages import Stage
from acey_widgets.engine.terms import CHECKERS, Phase, Place, Side
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


@dataclass(frozen=True, slots=True)
class State:
    """All that decides what may happen next. It holds no history and no coming dice."""

    rules: Rules
    position: Position
    turn: Side | None
    """Who acts next: None before the opening roll, and the winner once the game is over."""
    phase: Phase
    dice_left: tuple[int, ...] = ()
    """What is still to be played of the stage in hand."""
    chain: tuple[Stage, ...] = ()
    """The stages of the latest roll. They stay after the turn ends, until the next roll."""
    stage: int = 0
    """The index in `chain` of the stage being played, or of the one that was cut short."""
    lost: DiceLost | None = None
    """Why the latest roll was cut short, if it was."""
    left_out: int = 0
    """How many checkers a side a short game is played without. `position` has them off."""

    @property
    def mover(self) -> Side:
        """`turn`, for code that only runs after the opening roll.

        :meta private:
        """
        if self.turn is None:
            raise Refused(msg("Nobody is to move until the opening roll decides who starts."))
        return self.turn

    @property
    def winner(self) -> Side | None:
        """Who has won, if anyone has."""
        return self.turn if self.phase is Phase.OVER else None

    @property
    def resigned(self) -> Side | None:
        """Who gave the game up, if it ended that way."""
        winner = self.winner
        return winner.opponent if winner and self.position.count(winner, "off") < CHECKERS else None

    @property
    def score(self) -> int:
        """The winner's points, and 0 until there is a winner."""
        return 0 if self.winner is None else points_won(self.rules, self.position, self.winner)

    def legal_hops(self) -> list[packed.Hop]:
        """The legal single moves, in the move generator's form.

        :meta private:
        """
        if self.phase is not Phase.MOVE:
            return []
        position = to_packed(self.position)
        return packed.legal_hops(position, LANE[self.mover], self.dice_left, self.rules)

    def hop(self, source: Place, die: int) -> packed.Hop:
        """The move from `source` by `die`, which the caller knows to be possible.

        :meta private:
        """
        hops = packed.hops(to_packed(self.position), LANE[self.mover], die, self.rules)
        return next(hop for hop in hops if hop[packed.SOURCE] == SLOT_OF_PLACE[source])

    def after(self, hop: packed.Hop) -> State:
        """The state just after a move, before the game goes on to another stage or side.

        :meta private:
        """
        position, left = (
            from_packed(hop[packed.AFTER]),
            packed.without(self.dice_left, hop[packed.DIE]),
        )
        return State(
            self.rules,
            position,
            self.turn,
            self.phase,
            left,
            self.chain,
            self.stage,
            None,
            self.left_out,
        )


def points_won(rules: Rules, position: Position, winner: Side) -> int:
    """What a game that ends in this position is worth, played out or resigned."""
    return SCORINGS[rules.scoring].points(position.checkers(winner.opponent))
