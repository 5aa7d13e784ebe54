"""The grid of 36 rolls beside the board."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypedDict

from acey_widgets.analysis.jobs import Job
from acey_widgets.analysis.odds import rolls
from acey_widgets.engine.position import blots_to_hit
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side, mirror
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.board import Arrow, SidePlace
from acey_widgets.session.protocol.panels import NoData
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.views.marks import place_views, step_arrows
from acey_widgets.text.messages import msg


class OddsQuestion(NamedTuple):
    id: str
    text: str


class OddsRoll(TypedDict):
    works: bool
    how: str
    arrows: list[Arrow]


class OddsGrid(TypedDict):
    questions: list[OddsQuestion]
    question: str
    side: Side
    summary: str
    blots: list[SidePlace]
    rolls: list[OddsRoll]


class ReadOdds(Intent[OddsGrid], name="odds.grid", query=True):
    """Answer the question with this id or, if it no longer fits, the first that does."""

    question: str | None = None


class OddsPanel(Panel):
    """Answers which rolls would work in the position on the board."""

    name = "odds"

    def view(self) -> NoData:
        return {}

    def on_grid(self, intent: ReadOdds) -> Job[OddsGrid]:
        questions = list(_questions(self.viewer.mode.state))
        asked = next((each for each in questions if each.id == intent.question), questions[0])
        return Job.of(asked.count_rolls).then(partial(_grid_view, questions, asked))


class _Question(NamedTuple):
    id: str
    text: str
    side: Side
    blots: list[int]
    """The points it is about, in `side`'s numbering."""
    count_rolls: Callable[[], rolls.Grid]


def _grid_view(questions: list[_Question], asked: _Question, grid: rolls.Grid) -> OddsGrid:
    side = asked.side
    return {
        "questions": [OddsQuestion(each.id, each.text) for each in questions],
        "question": asked.id,
        "side": side,
        "summary": grid.summary,
        "blots": place_views((side, blot) for blot in asked.blots),
        "rolls": [
            {"works": each.works, "how": str(each), "arrows": step_arrows(side, each.steps)}
            for each in grid
        ],
    }


def _questions(state: State) -> Iterator[_Question]:
    """What can be asked, the side that rolls next first."""
    first = state.turn or Side.WHITE
    if state.phase is Phase.MOVE:
        first = first.opponent
    position, rules = state.position, state.rules
    for side in (first, first.opponent):
        name, blots = side.noun, blots_to_hit(position, side)
        hit = partial(rolls.hit_grid, position, side, rules=rules)
        if len(blots) > 1:
            yield _Question(
                f"{side}-hit",
                msg("{side} hits any blot", side=name),
                side,
                blots,
                partial(hit, None),
            )
        for blot in blots:
            # Both numbers, since the board shows only those of the side to move.
            text = msg(
                "{side} hits on its {point} ({other}'s {other_point})",
                side=name,
                point=blot,
                other=side.opponent.noun,
                other_point=mirror(blot),
            )
            yield _Question(f"{side}-hit-{blot}", text, side, [blot], partial(hit, blot))
        if position.count(side, "bar") or position.count(side, "waiting"):
            enter = partial(rolls.enter_grid, position, side, rules)
            yield _Question(
                f"{side}-enter", msg("{side} enters a checker", side=name), side, [], enter
            )
        play_all = partial(rolls.play_all_grid, position, side, rules)
        yield _Question(
            f"{side}-play-all", msg("{side} plays the whole roll", side=name), side, [], play_all
        )
