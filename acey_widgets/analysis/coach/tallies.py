"""What one game adds to a report over many."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from acey_widgets.analysis.bots.features import plays_for_points
from acey_widgets.analysis.coach.review import review_of
from acey_widgets.analysis.coach.scores import Score
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side


class Slips(NamedTuple):
    """A game's mistakes of one habit."""

    habit: str
    times: int
    cost: float
    worst_action: int
    worst_cost: float


class Shares(NamedTuple):
    """What moved a side's win chance, as in a review."""

    luck: float
    given_up: float
    received: float


class Tally(NamedTuple):
    """One side's game."""

    choices: int
    """Those that were not forced, and whose cost is known."""
    cost: float
    shares: Shares | None
    """None if the chances are too rough to show."""
    slips: tuple[Slips, ...]
    for_points: bool


def tally_of(game: Game, side: Side, scores: Sequence[Score]) -> Tally:
    """Add up a side's scores."""
    own = [score for score in scores if score.side is side]
    costs = [score.cost for score in own if score.cost is not None]
    review = review_of(game, side, 0, scores)
    shares = Shares(review.luck, review.given_up, review.received) if review.is_shown else None
    slips = []
    for habit in dict.fromkeys(score.habit for score in own if score.habit):
        alike = [score for score in own if score.habit == habit]
        worst, cost = max(alike, key=attrgetter("cost")), sum(each.cost or 0 for each in alike)
        slips.append(Slips(habit, len(alike), cost, worst.action, worst.cost or 0))
    return Tally(len(costs), sum(costs), shares, tuple(slips), plays_for_points(game.rules))
