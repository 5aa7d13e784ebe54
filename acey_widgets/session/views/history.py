"""What has just happened in a game, as the browser animates, speaks and logs it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypedDict

from acey_widgets.display.narration import Names, tell
from acey_widgets.engine.events import Event, Moved, Undone
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import Arrow, LogPage, Scene
from acey_widgets.session.views.log import TAIL_AT_REST, log_page
from acey_widgets.session.views.marks import step_arrows
from acey_widgets.session.views.scene import LONGEST_TURN, scene

REPLAYED = 60
"""The most actions of one change that are animated. A longer change jumps to its end."""
LOG_TAIL = 3
LAST_MOVES = 8


@dataclass(frozen=True)
class News:
    """The events since the last snapshot. The first `unchanged` actions are as they were then."""

    events: tuple[Event, ...]
    unchanged: int

    @classmethod
    def none(cls, game: Game) -> News:
        """Nothing has happened yet."""
        return cls((), game.action_count)

    def after(self, events: tuple[Event, ...]) -> News:
        """The news once these have happened too."""
        undone = sum(isinstance(event, Undone) for event in events)
        return News(self.events + events, max(0, self.unchanged - undone))


class History(TypedDict):
    """The part of a `BoardView` that looks back."""

    last: list[Arrow]
    frames: list[Scene]
    say: str
    log: LogPage


def history(game: Game, news: News, names: Names, numbering: Side | None, fixed: bool) -> History:
    """The news of a game in play. Unless `numbering` is `fixed`, each frame has its mover's."""
    count, unchanged = game.action_count, news.unchanged
    tail = LOG_TAIL if news.events else TAIL_AT_REST
    first = max(0, count - REPLAYED, min(unchanged, count - tail))
    recent = game.history_from(first)
    undone = any(isinstance(event, Undone) for event in news.events)
    fresh = () if undone or unchanged < first else recent[unchanged - first :]
    past = latest_actions(game)
    return {
        "last": _last_moves(past[-2 * LAST_MOVES :]),
        "frames": [
            scene(each.after, past[:end], each.before.turn, numbering if fixed else None)
            for end, each in enumerate(fresh[:-1], 1 - len(fresh))
        ],
        "say": tell(news.events[-REPLAYED:], names, numbering),
        "log": log_page(recent, first, names),
    }


def latest_actions(game: Game) -> tuple[Action, ...]:
    """Enough of the history to hold the whole of the latest turn."""
    return game.history_from(max(0, game.action_count - LONGEST_TURN))


def _last_moves(actions: tuple[Action, ...]) -> list[Arrow]:
    """The latest moves by the side that moved last, with one arrow for one checker's run."""
    moves: list[Moved] = []
    for action in reversed(actions):
        if moves and action.before.turn is not moves[0].side:
            break
        if isinstance(moved := action.events[0], Moved):
            moves.append(moved)
    arrows: list[Arrow] = []
    for move in reversed(moves[:LAST_MOVES]):
        [arrow] = step_arrows(move.side, [move.step])
        if arrows and arrows[-1].target == arrow.source:
            arrows[-1] = arrows[-1]._replace(target=arrow.target)
        else:
            arrows.append(arrow)
    return arrows
