"""A game in progress: the state machine, its dice, its history and those who listen."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias

from acey_widgets.engine import notation, routes
from acey_widgets.engine import turn as machine
from acey_widgets.engine.dice import DiceSupply, Roll, as_die, as_roll
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove, Reason, Refusal
from acey_widgets.engine.events import Event, Undone
from acey_widgets.engine.plays import Play, stage_plays
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, step_of
from acey_widgets.engine.terms import Phase, Place, Side, as_place, as_side, quoted

MAX_NAME = 200

Listener: TypeAlias = Callable[[tuple[Event, ...]], object]


@dataclass(frozen=True, slots=True)
class Action:
    """One roll, move or naming: what `undo` takes back. Its first event says which it was."""

    before: State
    after: State
    events: tuple[Event, ...]
    rolls_drawn: int
    """How many of the game's own rolls had been used once it was made."""


class Game:
    """A game of acey-deucey. It moves on by itself whenever there is nothing to decide.

    Args:
        rules: "american", "european" or a `Rules`.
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
        self._names = _read_names(names)
        self._history: list[Action] = []
        self._listeners: list[Listener] = []
        self._unannounced: list[Event] | None = None
        # Some hosts handle a board's clicks on another thread while a cell runs.
        self._lock = threading.RLock()

    @property
    def state(self) -> State:
        """The game at this moment, as one unchangeable value."""
        last = self._history[-1:]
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
        """Every roll, move and naming that has not been undone, oldest first."""
        return tuple(self._history)

    @property
    def events(self) -> tuple[Event, ...]:
        """The events of `history`, in one row."""
        return tuple(event for action in self._history for event in action.events)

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
        are rolled again until they differ.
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
                moves = notation.find_steps(self.state, notation.read_legs(moves))
            for step in moves:
                if not isinstance(step, Step):
                    raise ValueError(f"Expected a Step, not {quoted(step)}.")
                self.move(step.source, step.die)

    def name_double(self, number: int) -> None:
        """Choose the double to play after an acey-deucey."""
        with self.atomic():
            self._record(*machine.name_double(self.state, as_die(number)))

    def undo(self) -> None:
        """Take back the last roll, move or naming. The game's dice will fall the same again."""
        with self.atomic() as events:
            if not self._history:
                raise IllegalMove(Refusal(Reason.NOTHING_TO_UNDO, "There is nothing to undo."))
            undone = self._history.pop()
            self._reverts.append(lambda: self._history.append(undone))
            events.append(Undone(undone.events))

    def copy(self, actions: int | None = None) -> Game:
        """An independent game with the same dice, as it stood after the first `actions`."""
        twin = object.__new__(type(self))
        with self._lock:
            twin.__setstate__(self.__getstate__() | {"_history": self._history[:actions]})
        return twin

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Call `listener(events)` after each change. Returns a function that stops it."""
        self._listeners = [*self._listeners, listener]

        def unsubscribe() -> None:
            self._listeners = [each for each in self._listeners if each is not listener]

        return unsubscribe

    @contextmanager
    def atomic(self) -> Iterator[list[Event]]:
        """Make the actions in a `with` block one change: all or none, announced together.

        No other thread changes the game meanwhile.
        """
        with self._lock:
            outermost = self._unannounced is None
            if self._unannounced is None:
                self._unannounced, self._reverts = [], list[Callable[[], object]]()
            events, marks = self._unannounced, (len(self._unannounced), len(self._reverts))
            try:
                yield events
            except BaseException:
                while len(self._reverts) > marks[1]:
                    self._reverts.pop()()
                del events[marks[0] :]
                raise
            finally:
                if outermost:
                    self._unannounced = None
            if outermost and events:
                self._announce(tuple(events))

    def _announce(self, events: tuple[Event, ...]) -> None:
        failures = []
        for listener in self._listeners:
            try:
                listener(events)
            except Exception as failure:  # the other listeners must still hear of the change
                failures.append(failure)
        if failures:
            raise failures[0]

    def _record(self, after: State, events: tuple[Event, ...], drawn: int = 0) -> None:
        self._history.append(Action(self.state, after, events, self._rolls_drawn() + drawn))
        self._reverts.append(self._history.pop)
        assert self._unannounced is not None
        self._unannounced += events

    def _rolls_drawn(self) -> int:
        return self._history[-1].rolls_drawn if self._history else 0

    def _only_step(self, source: Place) -> Step:
        if refusal := routes.why_stuck(self.state, source):
            raise IllegalMove(refusal)
        steps = {step.target: step for step in self.legal_steps() if step.source == source}
        if len(steps) > 1:
            raise AmbiguousMove(f"A move from {source}", tuple(map(str, steps.values())))
        return steps.popitem()[1]

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: getattr(self, name) for name in ("_start", "_supply", "_names")}
        return kept | {"_history": list(self._history)}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        self.__dict__.update(kept, _listeners=[], _unannounced=None, _lock=threading.RLock())

    def __repr__(self) -> str:
        who = f", {self.turn}" if self.turn else ""
        dice = f" {'-'.join(map(str, self.dice_left))}" if self.dice_left else ""
        return f"<Game {self.rules}{who}: {self.phase}{dice}>"

    def _repr_svg_(self) -> str:
        from acey_widgets.display.svg import diagram

        return diagram(self)


def _read_names(names: Mapping[Any, str] | None) -> dict[Side, str]:
    if names is None:
        return {}
    if not isinstance(names, Mapping):
        raise ValueError(f"Names map a side to a name, not {quoted(names)}.")
    for name in names.values():
        if not isinstance(name, str) or len(name) > MAX_NAME:
            raise ValueError(f"A name is text of up to {MAX_NAME} characters, not {quoted(name)}.")
    return {as_side(side): name for side, name in names.items() if name}
