"""The game's log, one entry for each roll, move or naming."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from acey_widgets.display.narration import Names, actor, notation, tell
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import LogEntry, LogPage, Wording

PAGE = 100
TAIL_AT_REST = 12


def log_page(actions: Sequence[Action], first: int, names: Names) -> LogPage:
    """`first` is the first action's place in the history."""
    return {"first": first, "entries": [_entry(action, names) for action in actions]}


def _entry(action: Action, names: Names) -> LogEntry:
    return _worded(action.events, actor(action), *map(names.get, Side))


# Typed, because a level's name is a message and equals a person's name that is spelt the same.
@lru_cache(maxsize=512, typed=True)
def _worded(events: tuple[Event, ...], side: Side | None, *players: str | None) -> LogEntry:
    """Both numberings are sent, since between two people the board's changes with every turn."""
    names = {each: name for each, name in zip(Side, players, strict=True) if name}

    def wording(numbering: Side | None) -> Wording:
        return Wording(notation(events[0], numbering), tell(events, names, numbering))

    own, turned = wording(side), wording(side.opponent if side else None)
    return LogEntry(str(side or ""), *own, None if turned == own else turned)


def log_before(game: Game, before: int, names: Names, length: int = PAGE) -> LogPage:
    """The entries that come before the one at `before`."""
    end = max(0, min(before, game.action_count))
    first = max(0, end - length)
    return log_page(game.history_from(first)[: end - first], first, names)
