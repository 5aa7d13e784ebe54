"""Seeded matches between any two players."""

from __future__ import annotations

from array import array
from collections import Counter
from concurrent.futures import Executor
from contextlib import closing
from itertools import chain

from acey_widgets.analysis.arguments import as_count
from acey_widgets.analysis.bots.players import Player, resolve
from acey_widgets.analysis.bots.score_functions import ScoreFunction
from acey_widgets.analysis.bots.time_limits import SECONDS_A_MOVE, as_seconds, limiting_moves
from acey_widgets.analysis.intervals import wilson
from acey_widgets.analysis.result_table import ResultTable, share_cells
from acey_widgets.analysis.simulation import playout
from acey_widgets.analysis.simulation.playout import Batch, GameFigures, GameSeries
from acey_widgets.analysis.simulation.progress_bar import progress_bar
from acey_widgets.engine.dice import as_seed
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import LANE, Position
from acey_widgets.engine.rules import AMERICAN, Rules
from acey_widgets.engine.terms import Side, as_side
from acey_widgets.text.messages import msg, nmsg, pmsg

_FIELDS = GameFigures._fields
_SIDES = ("white", "black")


class Simulation:
    """The games that `simulate` played. It keeps 12 bytes of each, and can replay any of them."""

    def __init__(self, match: GameSeries, planned: int) -> None:
        self._series, self._planned = match, planned
        self._figures = array("H")
        self._chains = Counter[int]()

    def _add(self, batch: Batch) -> None:
        # Prepared first, so that an interrupt cannot leave half a game behind.
        figures, chains = array("H", chain(*batch.games)), self._chains + batch.chains
        self._figures += figures
        self._chains = chains

    def _column(self, name: str) -> array[int]:
        return self._figures[_FIELDS.index(name) :: len(_FIELDS)]

    @property
    def rules(self) -> Rules:
        """The rules played."""
        return self._series.start.rules

    @property
    def seed(self) -> int:
        """The seed that gives these games again."""
        return self._series.seed

    @property
    def names(self) -> dict[str, str]:
        """Each side's player."""
        return {"white": self._series.white.name, "black": self._series.black.name}

    @property
    def games(self) -> int:
        """How many games were finished."""
        return len(self._figures) // len(_FIELDS)

    @property
    def interrupted(self) -> bool:
        """Whether it was stopped before the last game."""
        return self.games < self._planned

    @property
    def wins(self) -> dict[str, int]:
        """Games won by each side."""
        winners = self._column("winner")
        return {side: winners.count(lane) for lane, side in enumerate(_SIDES)}

    @property
    def points(self) -> dict[str, int]:
        """Points won by each side; they differ from `wins` under per-checker scoring."""
        points = dict.fromkeys(_SIDES, 0)
        for lane, score in zip(self._column("winner"), self._column("score"), strict=True):
            points[_SIDES[lane]] += score
        return points

    def interval(self, side: Side | str = Side.WHITE) -> tuple[float, float]:
        """The 95% Wilson interval for the side's chance of winning a game."""
        return wilson(self.wins[as_side(side)], self.games)

    @property
    def game_lengths(self) -> dict[int, int]:
        """How many games took each number of turns, counting both sides'."""
        return dict(sorted(Counter(self._column("turns")).items()))

    @property
    def chain_lengths(self) -> dict[int, int]:
        """How many turns reached each number of stages: rolls, named doubles and complements."""
        return dict(sorted(self._chains.items()))

    @property
    def mean_game_length(self) -> float:
        """Turns in an average game."""
        return self._chains.total() / max(self.games, 1)

    @property
    def mean_chain_length(self) -> float:
        """Stages in an average turn."""
        stages = sum(length * turns for length, turns in self._chains.items())
        return stages / max(self._chains.total(), 1)

    @property
    def rows(self) -> list[dict[str, int | str]]:
        """One dictionary for each game, as `pandas.DataFrame` takes them."""
        games = map(GameFigures._make, zip(*map(self._column, _FIELDS), strict=True))
        return [
            {"game": number, **self.names, **game._asdict()}
            | {"starter": _SIDES[game.starter], "winner": _SIDES[game.winner]}
            for number, game in enumerate(games)
        ]

    def replay(self, number: int) -> Game:
        """Play the game of that number again, counting from 0, with its whole history."""
        if (number := as_count(number, "A game's number", least=0)) >= self.games:
            raise ValueError(f"There is no game {number} among {self.games}, which count from 0.")
        game, (_, players) = self._series.new_game(number), self._series.setting(number)
        game.roll()
        with limiting_moves(self._series.seconds_a_move):
            while game.winner is None:
                players[LANE[game.state.mover]].act(game)
        return game

    def _table(self) -> ResultTable:
        rows = tuple(
            (
                msg("{side}: {name}", side=Side(side).label, name=name),
                *share_cells(self.wins[side], self.games, self.interval(side)),
            )
            for side, name in self.names.items()
        )
        notes, start = [], self._series.start
        if start.position != Position():
            notes += [msg("Every game began from '{position}'.", position=str(start.position))]
        if start.turn:
            notes += [msg("{side} rolled first.", side=start.turn.noun)]
        if self.games:
            notes += [
                msg(
                    "A game took {turns:.1f} turns on average. A turn had {stages:.2f} stages, "
                    "and the longest had {most}.",
                    turns=self.mean_game_length,
                    stages=self.mean_chain_length,
                    most=max(self._chains),
                )
            ]
        if self.rules.scoring != "single":
            white, black = (self.points[side] for side in Side)
            notes += [msg("Points: White {white:,}, Black {black:,}.", white=white, black=black)]
        if self.interrupted:
            notes += [
                msg(
                    "Interrupted after {games:,} of {all:,} games.",
                    games=self.games,
                    all=self._planned,
                )
            ]
        caption = nmsg(
            "{rules}, {n:,} game, seed {seed}",
            "{rules}, {n:,} games, seed {seed}",
            self.games,
            rules=str(self.rules),
            seed=self.seed,
        )
        columns = (
            pmsg("a column of results", "Player"),
            pmsg("a column of results", "Wins"),
            pmsg("a column of results", "Share"),
            pmsg("a column of results", "95% interval"),
        )
        return ResultTable(caption, columns, rows, tuple(notes))

    def __repr__(self) -> str:
        return str(self._table())

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import simulation_html

        return simulation_html(self, self._table())


def simulate(
    white: Player | ScoreFunction | str = "random",
    black: Player | ScoreFunction | str = "random",
    rules: Rules | str = AMERICAN,
    *,
    position: Position | str | None = None,
    turn: Side | str | None = None,
    games: int = 100,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    seconds_a_move: float = SECONDS_A_MOVE,
) -> Simulation:
    """Play a match.

    Args:
        white: a level such as "expert", a function `score(position, side)`, or a player.
        black: the same, for Black.
        rules: any `Rules`, or a name such as "european" or "navy".
        position: where the checkers start in every game. By default all are waiting.
        turn: who rolls first. By default an opening roll decides in each game.
        games: how many to play. An interrupt returns those that were finished.
        seed: fixes the dice and the players' random choices, for any number of workers.
        executor: one from `concurrent.futures`, to share the games out.
        progress: whether to show a progress bar.
        seconds_a_move: how long a bot of your own may take over one choice, by the clock.
    """
    start = Game(rules, position=position, turn=turn, seed=0).state
    limit = as_seconds(seconds_a_move, "seconds_a_move")
    series = GameSeries(resolve(white), resolve(black), start, as_seed(seed), seconds_a_move=limit)
    return play_series(series, as_count(games, "games"), executor, progress)


def play_series(
    series: GameSeries, games: int, executor: Executor | None, progress: bool
) -> Simulation:
    """Play the first games of a series."""
    if winner := series.start.winner:
        raise ValueError(f"{winner.title()} has already won, so there is nothing to play.")
    playout.check_executor(executor)
    for player in (series.white, series.black):
        playout.check_can_travel(player, executor)
    size = 1 if executor is None else min(max(games // 100, 1), 20)
    jobs = ((series, range(first, min(first + size, games))) for first in range(0, games, size))
    result = Simulation(series, games)
    with (
        progress_bar(games, show=progress) as bar,
        closing(playout.run(jobs, executor)) as run,
    ):
        try:
            for _, batch in run:
                if batch.failure:
                    raise batch.failure
                result._add(batch)
                bar.update(len(batch.games))
        except KeyboardInterrupt:
            pass  # What was played is kept, and the result says that it was cut short.
    return result
