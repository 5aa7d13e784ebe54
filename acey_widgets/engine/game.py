"""A game in progress: the state machine, its dice, its history and those who listen."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from typing import Any, Self

from acey_widgets.engine import notation, routes
from acey_widgets.engine import turn as machine
from acey_widgets.engine.dice import DiceSupply, Roll, as_die, as_roll
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove, Reason, Refusal
from acey_widgets.engine.events import Event, TurnEnded
from acey_widgets.engine.journal import Action, Journal, Listener
from acey_widgets.engine.match import Match
from acey_widgets.engine.plays import Play, stage_plays
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.records.reader import read_record
from acey_widgets.engine.records.writer import Heading, RecordWriter
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, step_of
from acey_widgets.engine.terms import (
    Phase,
    Place,
    Side,
    as_names,
    as_place,
    as_side,
    quoted,
)
from acey_widgets.text import textfile
from acey_widgets.text.messages import msg


class Game:
    """A game of acey-deucey. It moves on by itself whenever there is nothing to decide.

    Args:
        rules: any `Rules`, or a name such as "european" or "navy".
        position: where the checkers start. By default all are waiting.
        turn: who rolls first. By default an opening roll decides.
        dice: rolls to use first, in order. Random ones follow.
        seed: makes the random rolls repeatable.
        names: the players' names, by side.
    """

    def __init__(
        self,
        rules: Rules | str = AMERICAN,
        *,
        position: Position | str | None = None,
        turn: Side | str | None = None,
        dice: Iterable[Roll | str] | None = None,
        seed: int | None = None,
        names: Mapping[Any, str] | None = None,
    ) -> None:
        self._start = machine.start(
            as_rules(rules),
            Position() if position is None else as_position(position),
            None if turn is None else as_side(turn),
        )
        self._supply = DiceSupply.of(seed, dice)
        self._names = as_names(names)
        self._journal = Journal()
        self._writer = RecordWriter()
        self._unconfirmed: Action | None = None
        self.seats: Mapping[Side, str] = {}
        """Who plays each side, such as "human" or "expert", if a board has seated a computer."""
        self.match: Match | None = None
        """The match that the game belongs to, as it stood when the game began."""

    @property
    def state(self) -> State:
        """The game at this moment, as one unchangeable value."""
        last = self._journal.actions[-1:]
        return last[0].after if last else self._start

    @property
    def start(self) -> State:
        """The state the game began in."""
        return self._start

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self._start.rules

    @property
    def names(self) -> dict[Side, str]:
        """The players' names. A side without one is left out."""
        return dict(self._names)

    @property
    def position(self) -> Position:
        """Where the checkers are."""
        return self.state.position

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self.state.phase

    @property
    def turn(self) -> Side | None:
        """Who acts next: None before the opening roll, and the winner once it is over."""
        return self.state.turn

    @property
    def dice_left(self) -> tuple[int, ...]:
        """The dice still to be played in this stage."""
        return self.state.dice_left

    @property
    def winner(self) -> Side | None:
        """Who has won, if anyone has."""
        return self.state.winner

    @property
    def score(self) -> int:
        """The winner's points, and 0 until the game is over."""
        return self.state.score

    @property
    def history(self) -> tuple[Action, ...]:
        """Every roll, move, naming and resignation that has not been undone, oldest first."""
        return self._journal.settled()

    @property
    def action_count(self) -> int:
        """The length of `history`."""
        return len(self._journal.actions)

    def history_from(self, start: int) -> tuple[Action, ...]:
        """`history[start:]`, at no cost for the actions before it."""
        return self._journal.settled(start)

    @property
    def events(self) -> tuple[Event, ...]:
        """The events of `history`, in one row."""
        return tuple(event for action in self.history for event in action.events)

    @property
    def awaits_done(self) -> bool:
        """Whether a turn was played out at a board, and nobody has confirmed it or played on."""
        return any(action is self._unconfirmed for action in self._journal.actions[-1:])

    def wait_for_done(self, waits: bool = True) -> None:
        """For a board: if the latest action ended a turn, mark it as unconfirmed, or no longer.

        :meta private:
        """
        ended = (each for each in self.history_from(-1) if isinstance(each.events[-1], TurnEnded))
        self._unconfirmed = next(ended, None) if waits else None

    def legal_steps(self) -> list[Step]:
        """Every way to play one die that leads to a legal play."""
        return [step_of(hop) for hop in self.state.legal_hops()]

    def legal_plays(self) -> list[Play]:
        """Every distinct way to finish this stage."""
        state = self.state
        if state.phase is not Phase.MOVE:
            return []
        return stage_plays(state.position, state.mover, state.dice_left, state.rules)

    def roll(self, first: int | Roll | str | None = None, second: int | None = None) -> Roll:
        """Roll the game's dice, or enter real ones: `roll(6, 5)` or `roll("6-5")`.

        At the opening the first die is White's and the second Black's, and the game's own dice
        are rolled again until they differ. Real dice do not use up the game's own.
        """
        with self.atomic():
            if first is not None or second is not None:
                dice = as_roll(first if second is None else (first, second))
                self._record(*machine.roll(self.state, dice, by_hand=True))
                return dice
            state, events, drawn = self.state, list[Event](), 0
            while not drawn or state.phase is Phase.OPENING:
                dice = self._supply.roll(self._rolls_drawn() + drawn)
                state, more = machine.roll(state, dice)
                events += more
                drawn += 1
            self._record(state, tuple(events), drawn)
            return dice

    def move(
        self, source: Place | str, die: int | None = None, *, target: Place | str | None = None
    ) -> None:
        """Move a checker from `source` by one `die`, or to a `target` with the dice it takes.

        With neither, the checker must have just one legal step.
        """
        place = as_place(source)
        if die is not None and target is not None:
            raise ValueError("Give a die or a target, not both.")
        with self.atomic():
            if die is not None:
                self._record(*machine.move(self.state, place, as_die(die)))
            elif target is not None:
                self.play(notation.find_steps(self.state, [notation.Leg(place, as_place(target))]))
            else:
                self.play([self._only_step(place)])

    def play(self, moves: str | Play | Step | Iterable[Step]) -> None:
        """Make several moves, all or none: "in/20 13/10*", a `Play`, or steps."""
        with self.atomic():
            if isinstance(moves, Play):
                moves = moves.steps
            elif isinstance(moves, Step):
                moves = [moves]
            elif isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
                moves = notation.read_steps(self.state, moves)
            for step in moves:
                if not isinstance(step, Step):
                    raise ValueError(f"Expected a Step, not {quoted(step)}.")
                self.move(step.source, step.die)

    def name_double(self, number: int) -> None:
        """Choose the double to play after an acey-deucey."""
        with self.atomic():
            self._record(*machine.name_double(self.state, as_die(number)))

    def resign(self, side: Side | str) -> None:
        """Give the game up for `side`. It scores as a loss with the checkers where they are.

        It may be anyone's turn. `state.resigned` then names the side.
        """
        with self.atomic():
            self._record(*machine.resign(self.state, as_side(side)))

    def undo(self) -> None:
        """Take back the last roll, single move, naming or resignation.

        The game's dice will fall the same again.
        """
        with self.atomic():
            if not self._journal.actions:
                raise IllegalMove(Refusal(Reason.NOTHING_TO_UNDO, msg("There is nothing to undo.")))
            self._journal.pop()

    def copy(self, actions: int | None = None) -> Self:
        """An independent game with the same dice, as it stood after the first `actions`.

        Only a copy of the whole game belongs to its match.
        """
        copied = object.__new__(type(self))
        journal = Journal(self._journal.settled(stop=actions))
        vars(copied).update(vars(self), _journal=journal, _writer=RecordWriter())
        if actions is not None:
            copied.match = copied._unconfirmed = None
        return copied

    __copy__ = copy

    def dumps(self) -> str:
        """The whole game as a record: plain text that `loads` reads, and so can a person."""
        with self._journal.lock:
            heading = Heading(self._start, self._names, self._supply, dict(self.seats), self.match)
            return self._writer.write(heading, self._journal.actions, awaits_done=self.awaits_done)

    @classmethod
    def loads(cls, record: str | bytes) -> Self:
        """Replay a record. A `RecordError` gives the line that is wrong, and why."""
        return read_record(textfile.decode(record, msg("The record")), cls)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file. If that fails, a file already there is unharmed.

        A read-only file is refused, with a `PermissionError`.
        """
        textfile.write_text(path, self.dumps())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Replay the record in a file."""
        return read_record(textfile.read_text(path), cls)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Call `listener(events)` after each change. Returns a function that stops it."""
        return self._journal.subscribe(listener)

    def atomic(self) -> AbstractContextManager[list[Event]]:
        """Make the actions in a `with` block one change: all or none, announced together.

        No other thread changes the game meanwhile.
        """
        return self._journal.atomic()

    def _record(self, after: State, events: tuple[Event, ...], drawn: int = 0) -> None:
        self._journal.push(Action(self.state, after, events, self._rolls_drawn() + drawn))

    def _rolls_drawn(self) -> int:
        actions = self._journal.actions
        return actions[-1].rolls_drawn if actions else 0

    def _only_step(self, source: Place) -> Step:
        if refusal := routes.why_stuck(self.state, source):
            raise IllegalMove(refusal)
        steps = {step.target: step for step in self.legal_steps() if step.source == source}
        if len(steps) > 1:
            raise AmbiguousMove(
                msg("A move from {source}", source=source), tuple(map(str, steps.values()))
            )
        return steps.popitem()[1]

    def __repr__(self) -> str:
        who = f", {self.turn}" if self.turn else ""
        dice = f" {'-'.join(map(str, self.dice_left))}" if self.dice_left else ""
        return f"<Game {self.rules}{who}: {self.phase}{dice}>"

    def _repr_svg_(self) -> str:
        from acey_widgets.display.svg import diagram

        return diagram(self)


def with_fresh_dice(game: Game) -> Game:
    """A copy that knows the rolls made so far, and neither the seed nor any roll to come."""
    copied = game.copy()
    drawn = map(game._supply.roll, range(copied._rolls_drawn()))
    copied._supply = DiceSupply.of(None, drawn)
    return copied


def lock_of(game: Game) -> AbstractContextManager[object]:
    """The lock that every change to the game takes. Unlike `atomic`, it holds back no events."""
    return game._journal.lock


def share_lock(game: Game, other: Game) -> None:
    """Make a new game, `other`, take the same lock, so that the two can be changed together."""
    other._journal.lock = game._journal.lock
