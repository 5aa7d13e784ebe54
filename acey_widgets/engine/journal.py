"""A game's history, changed all or nothing, and those who listen to it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from acey_widgets.engine.events import Event, Undone
from acey_widgets.engine.listeners import call_all
from acey_widgets.engine.state import State

Listener: TypeAlias = Callable[[tuple[Event, ...]], object]


@dataclass(frozen=True, slots=True)
class Action:
    """One roll, move, naming or resignation: what `undo` takes back. Its first event says which."""

    before: State
    """The state that it was made in."""
    after: State
    """The state that it led to."""
    events: tuple[Event, ...]
    """What happened in between."""
    rolls_drawn: int
    """How many of the game's own rolls had been used once it was made.

    :meta private:
    """


class Journal:
    """The actions so far. `push` and `pop` belong inside `atomic`."""

    def __init__(self, actions: Iterable[Action] = ()) -> None:
        self.actions = list(actions)
        self._listeners: list[Listener] = []
        self._depth = 0
        self._unannounced: list[Event] = []
        self._reverts: list[Callable[[], object]] = []
        # Some hosts handle a board's clicks on another thread while a cell runs.
        self.lock = threading.RLock()

    def push(self, action: Action) -> None:
        """Add an action."""
        self.actions.append(action)
        self._reverts.append(self.actions.pop)
        self._unannounced += action.events

    def pop(self) -> None:
        """Take the last action back."""
        undone = self.actions.pop()
        self._reverts.append(lambda: self.actions.append(undone))
        self._unannounced.append(Undone(undone.events))

    def settled(self, start: int | None = None, stop: int | None = None) -> tuple[Action, ...]:
        """A slice of the actions, with none of another thread's unfinished change."""
        with self.lock:
            return tuple(self.actions[start:stop])

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Call `listener(events)` after each change. Returns a function that stops it."""
        self._listeners = [*self._listeners, listener]

        def unsubscribe() -> None:
            self._listeners = [each for each in self._listeners if each is not listener]

        return unsubscribe

    @contextmanager
    def atomic(self) -> Iterator[list[Event]]:
        """One change, undone if the block raises. Gives the events not yet announced."""
        with self.lock:
            events, reverts = self._unannounced, self._reverts
            marks = len(events), len(reverts)
            self._depth += 1
            try:
                yield events
            except BaseException:
                while len(reverts) > marks[1]:
                    reverts.pop()()
                del events[marks[0] :]
                raise
            finally:
                self._depth -= 1
            if events and not self._depth:
                self._unannounced, self._reverts = [], []
                call_all(partial(each, tuple(events)) for each in self._listeners)

    def __reduce__(self) -> tuple[type[Journal], tuple[tuple[Action, ...]]]:
        return Journal, (self.settled(),)
