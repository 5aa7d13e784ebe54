"""Everything the browser needs to draw a table and answer a gesture. js/src/types.js lists it."""

from __future__ import annotations

from acey_widgets.display import narration
from acey_widgets.display.log import log_page
from acey_widgets.display.offers import double_offers, move_offers, refusal_json
from acey_widgets.display.scene import Json, scene
from acey_widgets.engine.events import Event, Moved, Undone
from acey_widgets.engine.journal import Action
from acey_widgets.engine.terms import Phase
from acey_widgets.widgets.table import Table

REPLAYED = 60
"""The most actions of one change that are animated. A longer change jumps to its end."""
LOG_TAIL = 3
LOG_TAIL_AT_REST = 12
LAST_MOVES = 8


def take_snapshot(table: Table, news: list[Event], unchanged: int, *, paused: bool) -> Json:
    """`news` is what happened since the last snapshot; `unchanged` actions are as they were."""
    game, state, names = table.game, table.game.state, table.names
    count = game.action_count
    first = max(
        0, count - REPLAYED, min(unchanged, count - (LOG_TAIL if news else LOG_TAIL_AT_REST))
    )
    recent = game.history_from(first)
    undone = any(isinstance(event, Undone) for event in news)
    fresh = () if undone or unchanged < first else recent[unchanged - first :]
    why_not_move = table.why_not(Phase.MOVE)
    return {
        **scene(state, recent[-1].events[-1] if recent else None, table.side),
        "phase": "confirm" if table.held else state.phase.value,
        "rules": str(state.rules),
        "names": {side.value: name for side, name in names.items()},
        "status": table.status(paused=paused),
        "lost": state.lost and refusal_json(state.lost.why) | {"text": narration.loss(state.lost)},
        "bot": table.bot is not None,
        "bots": len(table.bots),
        "can": {
            "roll": table.why_not(Phase.ROLL),
            "move": why_not_move,
            "undo": table.why_not_undo(),
            "confirm": table.why_not_confirm(),
        },
        "offers": None if why_not_move else move_offers(state),
        "doubles": [] if table.bot else double_offers(state),
        "last": _last_moves(game.history_from(max(0, count - 2 * LAST_MOVES))),
        "frames": [scene(a.after, a.events[-1], a.before.turn) for a in fresh[:-1]],
        "say": narration.tell(news[-REPLAYED:], names),
        "log": log_page(recent, first, names),
        "marks": None,
        "panels": {},
    }


def _last_moves(actions: tuple[Action, ...]) -> list[list[str]]:
    """The latest moves by the side that moved last, with one arrow for one checker's run."""
    moves: list[Moved] = []
    for action in reversed(actions):
        if moves and action.before.turn is not moves[0].side:
            break
        if isinstance(moved := action.events[0], Moved):
            moves.append(moved)
    arrows: list[list[str]] = []
    for move in reversed(moves[:LAST_MOVES]):
        source, target = str(move.step.source), str(move.step.target)
        if arrows and arrows[-1][2] == source:
            arrows[-1][2] = target
        else:
            arrows.append([move.side.value, source, target])
    return arrows
