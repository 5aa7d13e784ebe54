"""Reading what users pass to the analysis functions."""

from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import quoted, whole_number


def as_game(game: object) -> Game:
    """Read a game."""
    if not isinstance(game, Game):
        raise ValueError(f"Expected a Game, such as board.game, not {quoted(game)}.")
    return game


def as_count(value: object, name: str, least: int = 1) -> int:
    """Read a number of things."""
    number = whole_number(value)
    if number is None or number < least:
        raise ValueError(f"{name} is a whole number from {least} up, not {quoted(value)}.")
    return number
