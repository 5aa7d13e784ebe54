"""What the engine says when it will not do something."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import reduce

from acey_widgets.engine.terms import Place, Side
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed


class Reason(StrEnum):
    """The rule behind a refusal."""

    GAME_OVER = "game_over"
    ROLL_FIRST = "roll_first"
    MOVE_FIRST = "move_first"
    NAME_DOUBLE_FIRST = "name_double_first"
    NO_DOUBLE_TO_NAME = "no_double_to_name"
    NOTHING_TO_UNDO = "nothing_to_undo"
    NO_CHECKER = "no_checker"
    OPPONENTS_CHECKER = "opponents_checker"
    ALREADY_OFF = "already_off"
    BAR_FIRST = "bar_first"
    ENTER_FIRST = "enter_first"
    CROSS_AFTER_ENTERING = "cross_after_entering"
    START_ROLL = "start_roll"
    NO_SUCH_DIE = "no_such_die"
    NO_DICE_LEFT = "no_dice_left"
    BACKWARDS = "backwards"
    WRONG_DISTANCE = "wrong_distance"
    CLOSED_POINT = "closed_point"
    BLOCKED_ROUTE = "blocked_route"
    BOTH_DICE = "both_dice"
    LARGER_DIE = "larger_die"
    NOT_ALL_HOME = "not_all_home"
    HIGHER_CHECKER = "higher_checker"
    EXACT_NUMBER = "exact_number"
    FROZEN = "frozen"
    NOTHING_TO_HIT = "nothing_to_hit"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why something cannot be done: the rule, a sentence, and what on the board causes it."""

    reason: Reason
    message: str
    places: tuple[tuple[Side, Place], ...] = ()
    """The checkers to blame, each in its owner's numbering."""
    dice: tuple[int, ...] = ()
    """The dice to blame."""


class IllegalMove(Refused):
    """The rules forbid it. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        """The `Refusal`, with the places and dice to blame."""
        self.reason = refusal.reason
        """The rule, as a `Reason`."""
        self.message = refusal.message
        """Why, in a sentence."""

    def __str__(self) -> str:
        return self.message


class AmbiguousMove(Refused):
    """The move can be made in ways that give different results. `choices` spells each out."""

    def __init__(self, move: str, choices: tuple[str, ...]) -> None:
        super().__init__(move, choices)
        self.move = move
        self.choices = choices
        """Each way to make the move."""

    def __str__(self) -> str:
        return msg(
            "{move} can be played in ways that give different results. "
            "Which do you mean: {choices}?",
            move=self.move,
            choices=reduce(lambda most, last: listed((most, last), "or"), self.choices),
        )


class NotationError(Refused):
    """The text cannot be read as moves."""
