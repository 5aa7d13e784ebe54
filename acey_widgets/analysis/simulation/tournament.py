"""A round-robin of bots, which carries on when some of them break."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

from acey_widgets.analysis.arguments import as_count
from acey_widgets.analysis.bots.players import Greedy, Player, resolve
from acey_widgets.analysis.bots.score_functions import ScoreFunction, name_of
from acey_widgets.analysis.intervals import wilson
from acey_widgets.analysis.result_table import ResultTable, share_cells
from acey_widgets.analysis.simulation import playout
from acey_widgets.analysis.simulation.playout import GameSeries
from acey_widgets.analysis.simulation.progress_bar import progress_bar
from acey_widgets.engine.dice import as_seed
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.terms import MAX_NAME, quoted

BotEntry: TypeAlias = Player | ScoreFunction | str


@dataclass(frozen=True, slots=True)
class Standing:
    """One bot's record against all the others."""

    name: str
    wins: int
    games: int

    @property
    def share(self) -> float:
        """The share of its games that it won."""
        return self.wins / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `share`."""
        return wilson(self.wins, self.games)


@dataclass(frozen=True, slots=True, repr=False)
class Tournament:
    """The result of `round_robin`."""

    rules: Rules
    seed: int
    standings: tuple[Standing, ...]
    """Best first."""
    wins: dict[tuple[str, str], int]
    """`wins[a, b]` is how often `a` beat `b`."""
    broken: dict[str, str]
    """What went wrong with each bot that was taken out. None of its games count."""
    interrupted: bool

    @property
    def rows(self) -> list[dict[str, int | float | str]]:
        """One dictionary for each standing, as `pandas.DataFrame` takes them."""
        return [
            {
                "name": each.name,
                "games": each.games,
                "wins": each.wins,
                "share": each.share,
                "low": each.interval[0],
                "high": each.interval[1],
            }
            for each in self.standings
        ]

    def _table(self) -> ResultTable:
        rows = tuple(
            (each.name, f"{each.games:,}", *share_cells(each.wins, each.games, each.interval))
            for each in self.standings
        )
        notes = [f"Taken out: {name}. {why}" for name, why in self.broken.items()]
        if self.interrupted:
            notes.append("Interrupted: these are the games that were finished.")
        columns = ("Bot", "Games", "Wins", "Share", "95% interval")
        return ResultTable(
            f"Round-robin, {self.rules}, seed {self.seed}", columns, rows, tuple(notes)
        )

    def __repr__(self) -> str:
        return str(self._table())

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import tournament_html

        return tournament_html(self, self._table())


def round_robin(
    bots: Mapping[str, BotEntry] | Iterable[BotEntry],
    rules: Rules | str = AMERICAN,
    *,
    games: int = 10,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> Tournament:
    """Play `games` games between every two bots, with sides alternating.

    `bots` maps names to levels, score functions or players; a plain list uses their own names.
    Games go round by round, so an interrupt leaves a fair table. The rest is as in `simulate`.
    """
    rules, games, seed = as_rules(rules), as_count(games, "games"), as_seed(seed)
    playout.check_executor(executor)
    players, broken = _enrol(bots, executor)
    pairs = list(combinations(sorted(players), 2))

    def jobs() -> Iterator[tuple[GameSeries, range]]:
        for number in range(games):
            for pair in pairs:
                white, black = pair[::-1] if number % 2 else pair
                if white in broken or black in broken:
                    bar.update()
                    continue
                # Seeded by name, so a pair's games do not depend on who else takes part.
                pair_seed = playout.derived_seed(seed, *pair)
                yield (
                    GameSeries(players[white], players[black], rules, pair_seed),
                    range(number, number + 1),
                )

    wins, interrupted = Counter[tuple[str, str]](), False
    bar = progress_bar(games * len(pairs), show=progress)
    with bar, closing(playout.run(jobs(), executor)) as run:
        try:
            for series, batch in run:
                bar.update()
                names = series.white.name, series.black.name
                if any(name in broken for name in names):
                    continue  # A worker had begun it before the bot broke.
                if batch.failure:
                    broken[batch.failure.bot] = str(batch.failure)
                for game in batch.games:
                    wins[names[game.winner], names[1 - game.winner]] += 1
        except KeyboardInterrupt:
            interrupted = True
    sound = [name for name in sorted(players) if name not in broken]
    table = {(a, b): wins[a, b] for a in sound for b in sound if a != b}
    standings = [
        Standing(
            name,
            sum(wins[name, b] for b in sound),
            sum(wins[name, b] + wins[b, name] for b in sound),
        )
        for name in sound
    ]
    standings.sort(key=lambda standing: standing.share, reverse=True)
    return Tournament(rules, seed, tuple(standings), table, broken, interrupted)


def _enrol(
    bots: Mapping[str, BotEntry] | Iterable[BotEntry], executor: Executor | None
) -> tuple[dict[str, Player], dict[str, str]]:
    """The players under distinct names, and what is wrong with the entries that are not players."""
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise ValueError(f"bots is a dictionary or a list of players, not {quoted(bots)}.")
    entries = list(bots.items() if isinstance(bots, Mapping) else ((_name(b), b) for b in bots))
    if len(entries) < 2:
        raise ValueError("A round-robin needs at least two bots.")
    players: dict[str, Player] = {}
    broken: dict[str, str] = {}
    for label, entry in entries:
        stem = name = str(label)[: MAX_NAME - 10] or "bot"
        copies = 1
        while name in players or name in broken:
            name = f"{stem} ({(copies := copies + 1)})"
        try:
            player = Greedy(entry, name=name) if callable(entry) else resolve(entry)._seeded(0)
            player.name = name
            playout.check_can_travel(player, executor)
        except ValueError as error:
            broken[name] = str(error)
        else:
            players[name] = player
    return players, broken


def _name(entry: object) -> str:
    if isinstance(entry, Player | str):
        return entry if isinstance(entry, str) else entry.name
    return name_of(entry)
