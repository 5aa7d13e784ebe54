"""Going through a game's costliest choices on the board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from acey_widgets.analysis.coach.decisions import Decision, Judgement, decision_at
from acey_widgets.analysis.coach.review import Review, costliest, review_of
from acey_widgets.analysis.coach.scores import Score
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.display.charts import win_chance_chart
from acey_widgets.display.drawing import Drawing
from acey_widgets.display.marks import PaintedArrow
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.retrying import Retrying
from acey_widgets.session.modes.still import Picture, Still
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import LogPage
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.sheets import Block, Button
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.log import TAIL_AT_REST, log_before
from acey_widgets.session.views.scene import LONGEST_TURN, scene
from acey_widgets.session.views.sheets import CHART_WIDTH, chart_block
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.refused import Refused

CHOICES_SHOWN = 3
_PLAYED = "#ff6f9c"
"""The better play has the board's own arrows, as a hint has."""


@dataclass(frozen=True)
class Reviewed:
    """A game to look back on."""

    table: Table
    game: Game
    """A copy of the table's, which nobody plays on."""
    scores: Sequence[Score]
    own_sides: Sequence[Side]
    """Those whose choices the viewer may try again."""


class Reviewing(Still):
    """Shows each choice with the play that was made and the better one."""

    way_back = msg("Back to the review")

    def __init__(
        self, viewer: Viewer, reviewed: Reviewed, review: Review, choices: Sequence[Decision]
    ) -> None:
        super().__init__(viewer, reviewed.table)
        self._reviewed, self._review, self._choices = reviewed, review, choices
        self._number = 0

    @property
    def why_not_here(self) -> str:
        if self._may_retry:
            return msg('This is a review. Press "Try again" to make this choice yourself.')
        return msg("This is a review. Close it to go back to the game.")

    @property
    def state(self) -> State:
        return self._choice.state if self._choice else self._reviewed.game.state

    @property
    def caption(self) -> str:
        return joined(joined([bold, text]) for bold, text in self._words())

    @property
    def drawing(self) -> Drawing:
        if (choice := self._choice) is None:
            return Drawing()
        played, better = choice.played.steps, choice.best.steps
        # A move that both plays make is no part of the mistake, so it is drawn as the better's.
        amiss = [*(Counter(played) - Counter(better)).elements()] or played
        return Drawing(
            (
                *_arrows(choice.side, amiss, _PLAYED, pmsg("on an arrow", "Played")),
                *_arrows(choice.side, better, None, pmsg("on an arrow", "Better")),
            )
        )

    def picture(self) -> Picture:
        past = self._reviewed.game.history[: self._actions][-LONGEST_TURN:]
        status = msg("Review of {side}'s game.", side=self._review.side.noun)
        if choice := self._choice:
            number, count = self._number + 1, len(self._choices)
            status = msg("Review, {n} of {count}: {task}.", n=number, count=count, task=choice.task)
        return Picture(scene(self.state, past, numbering=self._review.side), status, self.caption)

    def log_tail(self) -> LogPage:
        return log_before(self._reviewed.game, self._actions, self.table.names, TAIL_AT_REST)

    def own_panels(self) -> Panels:
        words: list[Block] = [{"bold": bold, "text": text} for bold, text in self._words()]
        return {"reviewing": {"words": words, "buttons": self._buttons(), "still": True}}

    def go(self, number: int) -> None:
        """Show one of the choices, counted from 0."""
        if number not in range(len(self._choices)):
            raise Refused(msg("The review has no such choice."))
        self._number = number
        self.viewer.refresh()

    def on_go(self, intent: intents.ShowChoice) -> None:
        self.go(intent.number)

    def on_retry(self, intent: intents.RetryChoice) -> None:
        if not (self._choice and self._may_retry):
            raise Refused(msg("Only your own choices can be tried again."))
        following = self._number + 1
        onward = partial(self.go, following) if following < len(self._choices) else None
        self.viewer.enter(Retrying(self.viewer, self.table, self._choice, onward))

    def on_side(self, intent: intents.ShowReview) -> Slow[None]:
        return begin_review(self.viewer, self._reviewed, intent.side, instead=True)

    def on_summary(self, intent: intents.ReadReviewSummary) -> list[Block]:
        review, other = self._review, self._review.side.opponent
        title = msg("{side}'s win chance, move by move", side=review.side.noun)
        chart = win_chance_chart(title, review.chances, review.marks, width=CHART_WIDTH)
        switch: Button = {
            "label": msg("Review {side}", side=other.noun),
            "intent": intents.ShowReview.wire_name,
            "fields": {"side": other},
        }
        done: Button = {
            "label": self.viewer.modes[-2].way_back,
            "intent": intents.Leave.wire_name,
            "primary": True,
        }
        charts = [chart_block(chart)] if review.is_shown else []
        return [*charts, {"text": review.summary}, {"buttons": [done, switch]}]

    @property
    def _choice(self) -> Decision | None:
        return self._choices[self._number] if self._choices else None

    @property
    def _actions(self) -> int:
        return self._choice.index if self._choice else self._reviewed.game.action_count

    @property
    def _may_retry(self) -> bool:
        return bool(self._choices) and self._review.side in self._reviewed.own_sides

    def _words(self) -> list[tuple[str, str]]:
        """Each line's bold opening, and its rest."""
        if (choice := self._choice) is None:
            nothing = msg("No choice was costly enough to retry.")
            return [(nothing if self._review.is_shown else "", self._review.summary)]
        say = self.viewer.say
        played, better = choice.both_plays(say)
        return [("", played), (better, ""), ("", choice.main_reason(say))]

    def _buttons(self) -> list[Button]:
        def step(label: str, by: int) -> Button:
            fields: dict[str, object] = {"number": self._number + by}
            return {"label": label, "intent": intents.ShowChoice.wire_name, "fields": fields}

        buttons = [step(pmsg("in a review", "Back"), -1)] if self._number else []
        if self._may_retry:
            retry = intents.RetryChoice.wire_name
            buttons.append({"label": msg("Try again"), "intent": retry, "primary": True})
        if self._number + 1 < len(self._choices):
            buttons.append(step(msg("Next"), 1))
        else:
            buttons.append({"label": msg("Summary"), "intent": intents.ReadReviewSummary.wire_name})
        return [*buttons, {"label": msg("Close"), "intent": intents.Leave.wire_name}]


def begin_review(
    viewer: Viewer,
    reviewed: Reviewed,
    side: Side | None = None,
    *,
    first: int | None = None,
    instead: bool = False,
) -> Slow[None]:
    """Review a side, by default the viewer's own.

    Args:
        first: the action at which a mistake began that is to come first, however costly it was.
        instead: whether it takes the place of the mode in force.
    """
    game, side = reviewed.game, side or (*reviewed.own_sides, Side.WHITE)[0]
    review = review_of(game, side, CHOICES_SHOWN, reviewed.scores)
    asked = [each for each in reviewed.scores if (each.action, each.side) == (first, side)]
    worst = costliest(reviewed.scores, side)[:CHOICES_SHOWN]
    shown = [*asked, *(each for each in worst if each not in asked)]

    def begin(judged: Sequence[Judgement]) -> None:
        if instead:
            viewer.leave()
        choices = [each.in_game(game) for each in judged]
        viewer.enter(Reviewing(viewer, reviewed, review, choices))

    if len(kept := [each.mistake for each in shown if each.mistake]) == len(shown):
        begin(kept)
        return None
    return Job.of(partial(_judge_again, game, [each.action for each in shown])).then(begin)


def _arrows(side: Side, steps: Sequence[Step], color: str | None, label: str) -> list[PaintedArrow]:
    """The first has the label, so that colour alone does not tell the plays apart."""
    moves = dict.fromkeys((step.source, step.target) for step in steps)
    return [
        PaintedArrow(side, *move, color, label="" if number else label)
        for number, move in enumerate(moves)
    ]


def _judge_again(game: Game, actions: Sequence[int]) -> list[Decision]:
    """A later release's coach may see no fault in a choice of a stored game."""
    judged = (decision_at(game, action) for action in actions)
    return [each for each in judged if not each.is_good]
