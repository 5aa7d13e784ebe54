"""A round-robin of bots, which carries on when some of them break."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import NamedTuple, TypeAlias

from acey_widgets.analysis.arguments import as_count
from acey_widgets.analysis.bots import files
from acey_widgets.analysis.bots.players import Greedy, Player, resolve
from acey_widgets.analysis.bots.score_functions import ScoreFunction, name_of
from acey_widgets.analysis.bots.time_limits import SECONDS_A_MOVE, as_seconds
from acey_widgets.analysis.intervals import wilson
from acey_widgets.analysis.result_table import ResultTable, in_digits, share_cells
from acey_widgets.analysis.simulation import playout
from acey_widgets.analysis.simulation.kept_games import KeptChoices
from acey_widgets.analysis.simulation.playout import GameFigures, GameSeries
from acey_widgets.analysis.simulation.progress_bar import progress_bar
from acey_widgets.engine.dice import as_seed
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.terms import MAX_NAME, Side, quoted, suggestion
from acey_widgets.text.messages import msg, pmsg

BotEntry: TypeAlias = Player | ScoreFunction | str | os.PathLike[str]
Bots: TypeAlias = Mapping[str, BotEntry] | Iterable[BotEntry] | str | os.PathLike[str]

_FIELD = "Give a dictionary or a list of players, or a folder of their files."


class _Played(NamedTuple):
    white: str
    black: str
    number: int
    """Which of this pair's games it was."""
    dice_seed: int
    figures: GameFigures
    choices: KeptChoices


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
    """Whether it was stopped early. The games that were finished count."""
    _played: tuple[_Played, ...] = field(default=(), compare=False)

    @property
    def game_rows(self) -> list[dict[str, int | str]]:
        """One dictionary for each game that counts. `replay` takes its first three values."""
        return [
            {
                "white": each.white,
                "black": each.black,
                "game": each.number,
                "winner": (each.white, each.black)[each.figures.winner],
                "score": each.figures.score,
                "turns": each.figures.turns,
                "longest_chain": each.figures.longest_chain,
            }
            for each in self._played
        ]

    def replay(self, first: str, second: str, number: int = 0) -> Game:
        """The game of that number between two bots, counting from 0, with its whole history."""
        names = [each.name for each in self.standings]
        for name in (first, second):
            if name in list(self.broken):
                raise ValueError(f"{quoted(name)} was taken out, and its games with it.")
            if name not in names:
                raise ValueError(f"There is no bot {quoted(name)}.{suggestion(name, names)}")
        games = [each for each in self._played if {each.white, each.black} == {first, second}]
        if (number := as_count(number, "A game's number", least=0)) >= len(games):
            raise ValueError(
                f"There is no game {number} among the {len(games)} between {quoted(first)} and "
                f"{quoted(second)}, which count from 0."
            )
        played = games[number]
        sides = {"white": played.white, "black": played.black}
        return played.choices.play_out(Game(self.rules, seed=played.dice_seed, names=sides))

    @property
    def rows(self) -> list[dict[str, int | float | str]]:
        """One dictionary for each bot, as `pandas.DataFrame` takes them. Broken ones come last."""
        return [
            {
                "name": each.name,
                "games": each.games,
                "wins": each.wins,
                "share": each.share,
                "low": each.interval[0],
                "high": each.interval[1],
                "problem": self.broken.get(each.name, ""),
            }
            for each in (*self.standings, *(Standing(name, 0, 0) for name in self.broken))
        ]

    def _table(self) -> ResultTable:
        rows = tuple(
            (each.name, in_digits(each.games), *share_cells(each.wins, each.games, each.interval))
            for each in self.standings
        )
        rows += tuple((name, "0", "0", "-", msg("taken out")) for name in self.broken)
        notes = [
            msg("Taken out: {name}. {why}", name=name, why=why) for name, why in self.broken.items()
        ]
        if self.interrupted:
            notes.append(msg("Interrupted: these are the games that were finished."))
        columns = (
            pmsg("a column of results", "Bot"),
            pmsg("a column of results", "Games"),
            pmsg("a column of results", "Wins"),
            pmsg("a column of results", "Share"),
            pmsg("a column of results", "95% interval"),
        )
        caption = msg("Round-robin, {rules}, seed {seed}", rules=str(self.rules), seed=self.seed)
        return ResultTable(caption, columns, rows, tuple(notes))

    def __repr__(self) -> str:
        return str(self._table())

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import tournament_html

        return tournament_html(self, self._table())


def round_robin(
    bots: Bots,
    rules: Rules | str = AMERICAN,
    *,
    games: int = 10,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    seconds_a_game: float = files.SECONDS_A_GAME,
    seconds_a_move: float = SECONDS_A_MOVE,
) -> Tournament:
    """Play `games` games between every two bots, with sides alternating.

    `bots` maps names to levels, score functions or players; a plain list uses their own names.
    It can also be a folder of Python files and notebooks, which `players.load` reads with
    `seconds_a_game`. In a list, a `Path` is such a file or folder.

    Games go round by round, so an interrupt leaves a fair table. The rest is as in `simulate`.
    """
    rules, games, seed = as_rules(rules), as_count(games, "games"), as_seed(seed)
    playout.check_executor(executor)
    limit = as_seconds(seconds_a_move, "seconds_a_move")
    players, broken = _enrol(bots, executor, as_seconds(seconds_a_game, "seconds_a_game"))
    start = Game(rules, seed=0).state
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
                    GameSeries(players[white], players[black], start, pair_seed, True, limit),
                    range(number, number + 1),
                )

    played, interrupted = list[_Played](), False
    counted = Counter[frozenset[str]]()
    bar = progress_bar(games * len(pairs), show=progress)
    with bar, closing(playout.run(jobs(), executor)) as run:
        try:
            for series, batch in run:
                bar.update()
                names = series.white.name, series.black.name
                if any(name in broken for name in names):
                    continue  # A worker had begun it before the bot broke.
                if batch.failure:
                    broken[names[batch.failure.side is Side.BLACK]] = str(batch.failure)
                    continue
                number = counted[frozenset(names)]
                counted[frozenset(names)] += 1
                dice_seed, _ = series.setting(number)
                played.append(_Played(*names, number, dice_seed, batch.games[0], batch.choices[0]))
        except KeyboardInterrupt:
            interrupted = True
    sound = [name for name in sorted(players) if name not in broken]
    played = [each for each in played if each.white not in broken and each.black not in broken]
    wins = Counter((b, w) if figures.winner else (w, b) for w, b, _, _, figures, _ in played)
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
    return Tournament(rules, seed, tuple(standings), table, broken, interrupted, tuple(played))


def _enrol(
    bots: Bots, executor: Executor | None, seconds: float
) -> tuple[dict[str, Player], dict[str, str]]:
    """The players under distinct names, and what is wrong with the entries that are not players."""
    entries = list(_entries(bots))
    if len(entries) < 2:
        raise ValueError(f"A round-robin needs at least two bots, and has {len(entries)}.")
    players: dict[str, Player] = {}
    broken: dict[str, str] = {}
    for label, entry in entries:
        stem = name = str(label)[: MAX_NAME - 10] or "bot"
        copies = 1
        while name in players or name in broken:
            name = f"{stem} ({(copies := copies + 1)})"
        try:
            if isinstance(entry, os.PathLike):
                player = files.load(entry, seconds_a_game=seconds)
            elif callable(entry) and not isinstance(entry, type | Player):
                player = Greedy(entry, name=name)
            else:
                player = resolve(entry)._seeded(0)
            player.name = name
            playout.check_can_travel(player, executor)
        except ValueError as error:
            broken[name] = str(error)
        else:
            players[name] = player
    return players, broken


def _entries(bots: Bots) -> Iterator[tuple[object, BotEntry]]:
    if isinstance(bots, str | os.PathLike):
        if not os.path.isdir(bots):
            raise ValueError(f"There is no folder {quoted(os.fspath(bots))}. {_FIELD}")
        bots = [Path(bots)]
    if not isinstance(bots, Iterable):
        raise ValueError(f"Cannot read {quoted(bots)} as bots. {_FIELD}")
    if isinstance(bots, Mapping):
        yield from bots.items()
        return
    for entry in bots:
        if isinstance(entry, os.PathLike):
            paths = files.files_in(Path(entry)) if os.path.isdir(entry) else [Path(entry)]
            yield from ((files.bot_name(path), path) for path in paths)
        else:
            yield _name(entry), entry


def _name(entry: object) -> str:
    if isinstance(entry, Player | str):
        return entry if isinstance(entry, str) else entry.name
    return name_of(entry)
