"""The grid of 36 rolls beside the board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from acey_widgets.analysis.odds import rolls
from acey_widgets.display.marks import arrows_json, marks_json
from acey_widgets.display.scene import Json
from acey_widgets.engine.position import blots_to_hit
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.widgets.panel import Message, Panel


class OddsPanel(Panel):
    """Answers which rolls would work in the position on the board."""

    name = "odds"
    queries = frozenset({"grid"})

    def on_grid(self, message: Message) -> Json:
        """Answer `question` or, if it no longer fits the position, the first that does."""
        questions = _questions(self.board.game.state)
        asked = message.optional("question", str)
        question = asked if asked in questions else next(iter(questions))
        side, blots, count_rolls = questions[question]
        grid = count_rolls()
        return {
            "questions": list(questions),
            "question": question,
            "side": side.value,
            "summary": grid.summary,
            "blots": marks_json((side, blot) for blot in blots),
            "rolls": [
                {"works": each.works, "how": str(each), "arrows": arrows_json(side, each.steps)}
                for each in grid
            ],
        }


class _Question(NamedTuple):
    side: Side
    blots: list[int]
    """The points it is about, in `side`'s numbering."""
    count_rolls: Callable[[], rolls.Grid]


def _questions(state: State) -> dict[str, _Question]:
    """What can be asked, the side that rolls next first."""
    first = state.turn or Side.WHITE
    if state.phase is Phase.MOVE:
        first = first.opponent
    position, rules = state.position, state.rules
    found: dict[str, _Question] = {}
    for side in (first, first.opponent):
        name, blots = side.title(), blots_to_hit(position, side)
        hit = partial(rolls.hit_grid, position, side, rules=rules)
        if len(blots) > 1:
            found[f"{name} hits any blot"] = _Question(side, blots, partial(hit, None))
        for blot in blots:
            # Both numbers, since the board shows only those of the side to move.
            where = f"its {blot} ({side.opponent.title()}'s {25 - blot})"
            found[f"{name} hits on {where}"] = _Question(side, [blot], partial(hit, blot))
        if position.count(side, "bar") or position.count(side, "waiting"):
            enter = partial(rolls.enter_grid, position, side, rules)
            found[f"{name} enters a checker"] = _Question(side, [], enter)
        play_all = partial(rolls.play_all_grid, position, side, rules)
        found[f"{name} plays the whole roll"] = _Question(side, [], play_all)
    return found
