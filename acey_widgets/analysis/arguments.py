"""Reading what users pass to the analysis functions."""

from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import AMERICAN, Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side, quoted, whole_number


def as_game(game: object) -> Game:
    """Read a game."""
    if not isinstance(game, Game):
        raise ValueError(f"Expected a Game, such as board.game, not {quoted(game)}.")
    return game


def as_state(
    subject: object, side: Side, turn: Side | str | None, rules: Rules | str | None
) -> State:
    """Read a game, or a position in which `turn`, or else `side`, is about to roll."""
    if isinstance(subject, Game | State):
        if turn is not None or rules is not None:
            raise ValueError("A game has its own turn and rules. Give those only with a position.")
        return subject.state if isinstance(subject, Game) else subject
    if not isinstance(subject, Position | str):
        raise ValueError(
            f"Expected a Game, such as board.game, or a position, not {quoted(subject)}."
        )
    rules, turn = AMERICAN if rules is None else rules, side if turn is None else turn
    return Game(rules, position=subject, turn=turn, seed=0).state


def as_count(value: object, name: str, least: int = 1) -> int:
    """Read a number of things."""
    number = whole_number(value)
    if number is None or number < least:
        raise ValueError(f"{name} is a whole number from {least} up, not {quoted(value)}.")
    return number
