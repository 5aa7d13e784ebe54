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
    """Somebody has won."""
    ROLL_FIRST = "roll_first"
    """The dice have not been rolled."""
    MOVE_FIRST = "move_first"
    """Dice are still to be played."""
    NAME_DOUBLE_FIRST = "name_double_first"
    """The double of an acey-deucey is still to be named."""
    NO_DOUBLE_TO_NAME = "no_double_to_name"
    """No acey-deucey has earned one."""
    NOTHING_TO_UNDO = "nothing_to_undo"
    """Nothing has been done yet."""
    NO_CHECKER = "no_checker"
    """The place is empty."""
    OPPONENTS_CHECKER = "opponents_checker"
    """The checker is the other side's."""
    ALREADY_OFF = "already_off"
    """The checker has been borne off."""
    BAR_FIRST = "bar_first"
    """A checker on the bar must come back first."""
    ENTER_FIRST = "enter_first"
    """Under `enter_all_first`, a checker still waits."""
    CROSS_AFTER_ENTERING = "cross_after_entering"
    """Under `cross_after_entering`, a checker still waits."""
    START_ROLL = "start_roll"
    """The roll is not one that `start_roll` asks for."""
    NO_SUCH_DIE = "no_such_die"
    """The die that was named is not among those left."""
    NO_DICE_LEFT = "no_dice_left"
    """There are more moves than dice."""
    BACKWARDS = "backwards"
    """The move goes the wrong way."""
    WRONG_DISTANCE = "wrong_distance"
    """No die, and no sum of dice, goes that far."""
    CLOSED_POINT = "closed_point"
    """Two or more opposing checkers hold the target."""
    BLOCKED_ROUTE = "blocked_route"
    """A move by several dice has nowhere to touch down."""
    BOTH_DICE = "both_dice"
    """It would leave a die unplayed that could be played."""
    LARGER_DIE = "larger_die"
    """Only one die can be played, and it must be the larger."""
    NOT_ALL_HOME = "not_all_home"
    """Bearing off needs every checker home."""
    HIGHER_CHECKER = "higher_checker"
    """A die that is too high takes only the farthest checker off."""
    EXACT_NUMBER = "exact_number"
    """Under `exact_bear_off`, the die is not the point's own number."""
    FROZEN = "frozen"
    """Under `freeze_when_home`, checkers only bear off."""
    NOTHING_TO_HIT = "nothing_to_hit"
    """The move is written as a hit, and no blot is there."""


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
