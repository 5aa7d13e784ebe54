"""A win chance found by playing the game out many times."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass

from acey_widgets.analysis.arguments import as_count, as_state
from acey_widgets.analysis.bots.players import Player, resolve
from acey_widgets.analysis.bots.score_functions import ScoreFunction
from acey_widgets.analysis.intervals import wilson
from acey_widgets.analysis.simulation.matches import play_series
from acey_widgets.analysis.simulation.playout import GameSeries
from acey_widgets.engine.dice import as_seed
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Side, as_side


@dataclass(frozen=True, slots=True, repr=False)
class Rollout:
    """How often a side won when the game was played out."""

    side: Side
    wins: int
    games: int
    seed: int
    """The seed that gives these games again."""
    interrupted: bool
    """Whether it was stopped early. `games` are then those that were finished."""

    @property
    def chance(self) -> float:
        """The share of the games that it won: an estimate of its win chance."""
        return self.wins / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `chance`."""
        return wilson(self.wins, self.games)

    def __repr__(self) -> str:
        if not self.games:
            return "The rollout was interrupted before a game was finished."
        low, high = self.interval
        return (
            f"{self.side.title()} won {self.wins:,} of {self.games:,}: an estimated chance of "
            f"{self.chance:.1%}, with a 95% interval from {low:.1%} to {high:.1%}."
            + " The rollout was interrupted."
            * self.interrupted
        )


def rollout(
    game: Game | Position | str,
    side: Side | str = Side.WHITE,
    *,
    turn: Side | str | None = None,
    rules: Rules | str | None = None,
    games: int = 100,
    player: Player | ScoreFunction | str = "expert",
    seed: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> Rollout:
    """Play a game or a position out `games` times, with `player` on both sides.

    Dice that are already rolled are played; all later ones are fresh in each game, which those of
    `game.copy()` are not. `turn` and `rules` are as in `win_chance`, and the rest as in `simulate`.
    """
    side, bot = as_side(side), resolve(player)
    series = GameSeries(bot, bot, as_state(game, side, turn, rules), as_seed(seed))
    result = play_series(series, as_count(games, "games"), executor, progress)
    return Rollout(side, result.wins[side], result.games, result.seed, result.interrupted)
