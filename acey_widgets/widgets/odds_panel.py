"""The grid of 36 rolls beside the board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from acey_widgets.analysis import odds
from acey_widgets.display.scene import Json
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side, as_side
from acey_widgets.widgets.coach_panel import arrows_json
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
        side, grid = as_side(question.split()[0]), questions[question]()
        return {
            "questions": list(questions),
            "question": question,
            "side": side.value,
            "summary": grid.summary,
            "rolls": [
                {"works": each.works, "how": str(each), "arrows": arrows_json(side, each.steps)}
                for each in grid
            ],
        }


def _questions(state: State) -> dict[str, Callable[[], odds.Grid]]:
    """What can be asked, the side that rolls next first."""
    first = state.turn or Side.WHITE
    if state.phase is Phase.MOVE:
        first = first.opponent
    position, rules = state.position, state.rules
    found: dict[str, Callable[[], odds.Grid]] = {}
    for side in (first, first.opponent):
        name, theirs = side.title(), position.checkers(side.opponent)
        blots = [25 - at for at, count in theirs.items() if isinstance(at, int) and count == 1]
        if len(blots) > 1:
            found[f"{name} hits any blot"] = partial(odds.hit_grid, position, side, None, rules)
        for blot in blots:
            found[f"{name} hits on its {blot}-point"] = partial(
                odds.hit_grid, position, side, blot, rules
            )
        if position.count(side, "bar") or position.count(side, "waiting"):
            found[f"{name} enters a checker"] = partial(odds.enter_grid, position, side, rules)
        found[f"{name} plays the whole roll"] = partial(odds.play_all_grid, position, side, rules)
    return found
