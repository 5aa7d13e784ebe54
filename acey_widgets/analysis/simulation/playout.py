"""Games between two players, played fast: no events, no history, only the figures."""

from __future__ import annotations

import hashlib
import pickle
from collections import Counter, deque
from collections.abc import Generator, Iterable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import NamedTuple

from acey_widgets.analysis.bots.players import Player
from acey_widgets.analysis.bots.score_functions import BotError
from acey_widgets.analysis.bots.time_limits import SECONDS_A_MOVE, limiting_moves
from acey_widgets.analysis.chains import PendingStages, named_stages, stages_for
from acey_widgets.analysis.simulation.kept_games import KeptChoices
from acey_widgets.engine import packed
from acey_widgets.engine.dice import DiceSupply
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import LANE, from_packed, to_packed
from acey_widgets.engine.state import State, points_won
from acey_widgets.engine.terms import DECIDING, FACES, Side, quoted

_JOBS_AHEAD = 256


class GameFigures(NamedTuple):
    """What is kept of one game. Sides are 0 for White and 1 for Black."""

    starter: int
    winner: int
    score: int
    turns: int
    rolls: int
    longest_chain: int


@dataclass(frozen=True, slots=True)
class GameSeries:
    """An endless series of games. Each depends only on the seed and its own number."""

    white: Player
    black: Player
    start: State
    seed: int
    keeps_choices: bool = False
    seconds_a_move: float = SECONDS_A_MOVE

    def setting(self, number: int) -> tuple[int, tuple[Player, Player]]:
        """The seed of a game's dice, and its players, whose own seeds tell nothing of the dice."""
        dice, white, black = (derived_seed(self.seed, number, part) for part in range(3))
        return dice, (self.white._seeded(white), self.black._seeded(black))

    def new_game(self, number: int) -> Game:
        """A game with the start, the names and the dice of the game of that number."""
        start, (seed, _) = self.start, self.setting(number)
        names = {"white": self.white.name, "black": self.black.name}
        return Game(start.rules, position=start.position, turn=start.turn, seed=seed, names=names)

    def play(self, number: int) -> tuple[GameFigures, Counter[int], KeptChoices | None]:
        """One game's figures, how many of its turns had each number of stages, and its choices."""
        seed, players = self.setting(number)
        start, rules, roll, drawn = self.start, self.start.rules, DiceSupply(seed).roll, 0
        earned = {(a, b): stages_for((a, b), rules) for a in FACES for b in FACES}
        if start.turn is None:
            while (opening := roll(drawn))[0] == opening[1]:
                drawn += 1
            drawn, lane = drawn + 1, int(opening[1] > opening[0])
        else:
            lane = LANE[start.turn]
        first_roll, starter, position, length = drawn, lane, to_packed(start.position), 0
        chains, namings, boards = list[int](), list[int](), [position]
        in_hand = start.phase in DECIDING
        stages, again = PendingStages.of(start)[-2:] if in_hand else ((), False)
        while True:
            player = players[lane]
            if not stages:
                stages, again = earned[roll(drawn)]
                drawn += 1
            while stages:
                if not stages[0]:
                    named = player._name_double(PendingStages(position, lane, rules, stages, again))
                    stages = named_stages(rules, named)
                    namings.append(named)
                position, complete = player._play(
                    PendingStages(position, lane, rules, stages, again)
                )
                length += 1
                if self.keeps_choices and position != boards[-1]:
                    boards.append(position)
                if packed.has_won(position, lane):
                    chains.append(length)
                    score = points_won(rules, from_packed(position), list(Side)[lane])
                    rolls = drawn - first_roll
                    figures = GameFigures(starter, lane, score, len(chains), rolls, max(chains))
                    kept = KeptChoices.of(namings, boards[1:]) if self.keeps_choices else None
                    return figures, Counter(chains), kept
                stages, again = (stages[1:], again) if complete else ((), False)
            if not again:
                chains.append(length)
                lane, length = 1 - lane, 0


class Batch(NamedTuple):
    """Some games of a series; a failing bot cuts the batch short."""

    games: list[GameFigures]
    chains: Counter[int]
    failure: BotError | None
    choices: list[KeptChoices]
    """For each game, if the series keeps them."""


def derived_seed(*parts: object) -> int:
    """A seed that depends on all the parts, and is the same on every machine."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8]) >> 1


def play_batch(series: GameSeries, numbers: range) -> Batch:
    """Play the games of these numbers."""
    games, chains, choices = list[GameFigures](), Counter[int](), list[KeptChoices]()
    for number in numbers:
        try:
            with limiting_moves(series.seconds_a_move):
                figures, lengths, kept = series.play(number)
        except BotError as failure:
            return Batch(games, chains, failure, choices)
        games.append(figures)
        chains.update(lengths)
        choices += [kept] if kept else []
    return Batch(games, chains, None, choices)


def run(
    jobs: Iterable[tuple[GameSeries, range]], executor: Executor | None
) -> Generator[tuple[GameSeries, Batch], None, None]:
    """Play the jobs and yield them in order. Closing the generator cancels those not begun."""
    if executor is None:
        yield from ((series, play_batch(series, numbers)) for series, numbers in jobs)
        return
    pending: deque[tuple[GameSeries, Future[Batch]]] = deque()
    try:
        for series, numbers in jobs:
            pending.append((series, executor.submit(play_batch, series, numbers)))
            while pending and (len(pending) >= _JOBS_AHEAD or pending[0][1].done()):
                series, future = pending.popleft()
                yield series, future.result()
        while pending:
            series, future = pending.popleft()
            yield series, future.result()
    finally:
        for _, future in pending:
            future.cancel()


def check_executor(executor: object) -> None:
    """Refuse what is neither None nor an executor."""
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise ValueError(
            f"executor is one from concurrent.futures, or None, not {quoted(executor)}."
        )


def check_can_travel(player: Player, executor: Executor | None) -> None:
    """Refuse, before any game is played, a bot that cannot be sent to a worker process."""
    # Threads need no pickling, and other libraries' executors may manage lambdas.
    if type(executor).__module__ == "concurrent.futures.process":
        try:
            pickle.dumps(player)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise ValueError(
                f"The bot {player.name!r} cannot be sent to another process. Write it with `def` "
                "at the top level, not as a lambda or inside a function, or use no executor."
            ) from error
