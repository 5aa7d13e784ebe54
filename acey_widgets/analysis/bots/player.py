"""The `Player` class: how a player is asked, and how its answers are checked."""

from __future__ import annotations

import copy
import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any, Self

from acey_widgets.analysis.arguments import as_game
from acey_widgets.analysis.bots.score_functions import (
    BotError,
    guarded,
    wrong_answer,
)
from acey_widgets.analysis.bots.situation import Situation, pending_of
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine import packed, turn
from acey_widgets.engine.game import Game
from acey_widgets.engine.notation import read_steps
from acey_widgets.engine.plays import Play
from acey_widgets.engine.position import to_packed
from acey_widgets.engine.stages import Stage, StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import (
    FACES,
    MAX_NAME,
    Phase,
    quoted,
    whole_number,
)
from acey_widgets.text.refused import Refused


class Player(ABC):
    """Something that can take a side. Get one from `named`, `Greedy`, `load` or `resolve`.

    For a player of your own, write a subclass with `choose_play`, and perhaps `choose_double`.
    """

    name: str
    """By default, the name of the class."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            cls.name = cls.__name__

    def __init__(self, name: str | None = None, seed: int | None = None) -> None:
        name = self.name if name is None else name
        if not isinstance(name, str) or not 0 < len(name) <= MAX_NAME:
            raise ValueError(f"A name is text of 1 to {MAX_NAME} characters, not {quoted(name)}.")
        if seed is not None and whole_number(seed) is None:
            raise ValueError(f"A seed is a whole number, not {quoted(seed)}.")
        self.name = name
        self.random = Random(secrets.randbits(63) if seed is None else whole_number(seed))

    @cached_property  # for a subclass whose __init__ does not call this one's
    def random(self) -> Random:
        """The player's own source of chance. A match seeds it, so that its games repeat."""
        return Random(secrets.randbits(63))

    @abstractmethod
    def choose_play(self, situation: Situation) -> Play | str:
        """One of `situation.plays`, or its moves as text. It is asked only if there is a choice."""

    def choose_double(self, situation: Situation) -> int:
        """The double to name after a 1-2. By default, the highest that gives the most moves."""
        position, lane, rules, _, _ = pending_of(situation)
        return max(FACES, key=lambda n: (packed.playable(position, lane, (n,) * 4, rules), n))

    def act(self, game: Game) -> None:
        """Make one action for the side to move: a roll, a whole stage's play, or a naming."""
        with as_game(game).atomic():
            state = game.state
            if state.phase is Phase.NAME_DOUBLE:
                game.name_double(self._name_double(PendingStages.of(state)))
            elif state.phase is Phase.MOVE:
                pending = PendingStages.of(state)
                game.play(pending.steps_to(self._play(pending)[0]))
            else:
                game.roll()

    def play_turn(self, game: Game) -> None:
        """Roll and play until the turn is over. At the opening, that is whoever starts."""
        if as_game(game).phase is Phase.OPENING:
            game.roll()
        side = game.turn
        self.act(game)
        while game.turn is side and game.phase is not Phase.OVER:
            self.act(game)

    def _seeded(self, seed: int) -> Self:
        seeded = copy.copy(self)
        seeded.random = Random(seed)
        return seeded

    def _play(self, pending: PendingStages) -> tuple[packed.Packed, bool]:
        """One of the stage's results, and whether it uses every die.

        With nothing to move it draws no random number: a `Game` skips such a stage unasked, and
        `Simulation.replay` must give the same game.
        """
        results, complete = pending.results()
        if len(results) == 1:
            return results[0], complete
        situation = Situation(pending)
        play = self._answer(self.choose_play, situation)
        if isinstance(play, str):
            return self._read(play, situation, results), complete
        if isinstance(play, Play) and to_packed(play.result) in results:
            return to_packed(play.result), complete
        problem = wrong_answer("must return moves as text or one of situation.plays, not {}.", play)
        raise BotError(self.name, problem, situation.position, situation.side)

    def _read(self, text: str, situation: Situation, results: list[packed.Packed]) -> packed.Packed:
        position, side, dice = situation.position, situation.side, situation.dice
        chain = (Stage(StageKind.ROLL, dice),)
        state = State(situation.rules, position, side, Phase.MOVE, dice, chain)
        try:
            for step in read_steps(state, text):
                state, _ = turn.move(state, step.source, step.die)
        except Refused as error:
            why = str(error)
        else:
            if to_packed(state.position) in results:
                return to_packed(state.position)
            why = "That leaves a die which can be played."
        problem = f"answered {quoted(text)} to {'-'.join(map(str, dice))}. {why}"
        raise BotError(self.name, problem, position, side)

    def _name_double(self, pending: PendingStages) -> int:
        """The double to name."""
        situation = Situation(pending)
        answer = self._answer(self.choose_double, situation)
        if isinstance(answer, str) and (typed := re.fullmatch(r"([1-6])(-\1)?", answer.strip())):
            return int(typed[1])
        if (number := whole_number(answer)) is not None and number in FACES:
            return number
        problem = wrong_answer("must name a double by a number from 1 to 6, not {}.", answer)
        raise BotError(self.name, problem, situation.position, situation.side)

    def _answer(self, choose: Callable[[Situation], object], situation: Situation) -> object:
        with guarded(self.name, choose, situation.side, lambda: situation.position):
            return choose(situation)

    def __repr__(self) -> str:
        return f"<Player {self.name}>"


class PackedPlayer(Player):
    """A player of our own. For speed it overrides `_play` and `_name_double`, and the public
    methods ask those, so that a student's player can consult it or build on it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # A student's subclass, of `Greedy` say, is asked by the public method that it overrides.
        for public, quick in (("choose_play", "_play"), ("choose_double", "_name_double")):
            if public in vars(cls):
                setattr(cls, quick, getattr(Player, quick))

    def choose_play(self, situation: Situation) -> Play:
        """The play that this player would make."""
        if not (plays := situation.plays):
            raise ValueError("There is no play to choose in this situation.")
        result, _ = self._own("_play")(self, pending_of(situation))
        return next(play for play in plays if to_packed(play.result) == result)

    def choose_double(self, situation: Situation) -> int:
        """The double that this player would name."""
        if situation.dice:
            raise ValueError("There is no double to name in this situation.")
        number: int = self._own("_name_double")(self, pending_of(situation))
        return number

    def _own(self, quick: str) -> Any:
        """The quick method itself, even if a subclass has turned it to the public one."""
        methods = (vars(each).get(quick) for each in type(self).__mro__)
        return next(each for each in methods if each not in (None, getattr(Player, quick)))
