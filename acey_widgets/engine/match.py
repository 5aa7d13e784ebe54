"""A match: games one after another, until a side has enough points."""

from __future__ import annotations

from dataclasses import dataclass, replace

from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side, quoted, whole_number
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MOST_POINTS = 999


@dataclass(frozen=True, slots=True)
class Match:
    """The first side to reach `target` wins. `white` and `black` are the points so far."""

    target: int
    white: int = 0
    black: int = 0

    def __post_init__(self) -> None:
        if not 1 <= (whole_number(self.target) or 0) <= MOST_POINTS:
            raise Refused(
                msg(
                    "A match is to a whole number of points from 1 to {most}, not {target}.",
                    most=MOST_POINTS,
                    target=quoted(self.target),
                )
            )

    @property
    def score(self) -> dict[Side, int]:
        """Each side's points."""
        return {Side.WHITE: self.white, Side.BLACK: self.black}

    @property
    def winner(self) -> Side | None:
        """Who has won the match, if anyone has."""
        return next((side for side, points in self.score.items() if points >= self.target), None)

    def after(self, state: State) -> Match:
        """The match with this game counted. One that is not over counts nothing."""
        if state.winner is Side.WHITE:
            return replace(self, white=self.white + state.score)
        return replace(self, black=self.black + state.score)
