"""Hints, and the answers to the tutor."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TypedDict
from weakref import WeakKeyDictionary

from acey_widgets.analysis.chains import Say, StagePlay, in_sequence
from acey_widgets.analysis.coach import hints
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.analysis.coach.options import Option
from acey_widgets.analysis.jobs import Job
from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.events import Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.state import State
from acey_widgets.session.handler import refuse_if
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.board import Arrow
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.marks import step_arrows
from acey_widgets.text.messages import capitalised, joined, msg, pmsg
from acey_widgets.text.refused import Refused

_RANKS = (pmsg("a play", "Best"), pmsg("a play", "Second"), pmsg("a play", "Third"))


class _Wording(TypedDict):
    """`label` is for its button. `text` is the choice in hand, and `later` the rest of the roll."""

    label: str
    text: str
    later: str


class HintOption(_Wording):
    chance: str
    arrows: list[Arrow]


class Hint(TypedDict):
    """`serial` counts the hints asked for, so that a repeated one is spoken again.

    With `undo`, the advice is to take moves back, and there are no options.
    """

    serial: int
    undo: bool
    options: list[HintOption]
    reasons: list[str]
    caveat: str


class CoachView(TypedDict):
    """`stopped` holds the tutor's reasons for stopping the turn."""

    hint: Hint | None
    stopped: list[str] | None


class AskHint(Intent[None], name="coach.hint"): ...


class OverruleTutor(Intent[None], name="coach.play_on"): ...


class ThinkAgain(Intent[None], name="coach.think_again"): ...


@dataclass(frozen=True)
class _GivenHint:
    hint: hints.Hint
    asked: State
    action_count: int
    serial: int

    def holds_in(self, game: Game) -> bool:
        """A hint stays while it is being followed, move by move, and no longer."""
        asked, now = self.asked, game.state
        since = game.history_from(self.action_count)
        if (since[0].before if since else now) is not asked:
            return False
        if (now.turn, now.phase, now.stage) != (asked.turn, asked.phase, asked.stage):
            return False
        if self.hint.undo:
            return not since
        events = [action.events[0] for action in since]
        made = Counter(e.step if isinstance(e, Moved) else None for e in events)
        return any(made <= Counter(option.steps) for option in self.hint.options)

    def view(self, say: Say) -> Hint:
        hint, advised = self.hint, self.hint.advised
        return {
            "serial": self.serial,
            "undo": hint.undo is not None,
            "options": [
                {
                    **_wording(option, rank, say),
                    "chance": option.wins
                    and (
                        msg("wins {chance}", chance=option.wins)
                        if option in advised
                        else msg("not advised: wins {chance}", chance=option.wins)
                    ),
                    "arrows": step_arrows(hint.state.mover, option.steps),
                }
                for option, rank in zip(hint.options, _RANKS, strict=False)
                if not hint.undo
            ],
            "reasons": list(hint.explained(say)),
            "caveat": hint.caveat,
        }


def _wording(option: Option, rank: str, say: Say) -> _Wording:
    """A play in words is too long for a button, and only the choice in hand comes first."""
    now, later = option.stages[:1], option.stages[1:]
    if say is in_sequence:
        return {"label": str(option), "text": joined([option, "."], ""), "later": ""}
    text = say(now)
    if named := option.named:
        rank, text = write_roll((named, named)), in_words([named])
        later = (StagePlay(option.steps), *later) if option.steps else later
    return {
        "label": rank,
        "text": capitalised(text) + ".",
        "later": msg("Afterwards: {play}.", play=say(later)) if later else "",
    }


class CoachPanel(Panel):
    """Answers "Hint", and shows why the tutor has stopped a turn."""

    name = "coach"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._hints: WeakKeyDictionary[Table, _GivenHint] = WeakKeyDictionary()
        self._serials = count()

    def view(self) -> CoachView:
        given, stopped = self._given, self.viewer.stopped_mistake
        return {
            "hint": given.view(self.viewer.say) if given else None,
            "stopped": list(stopped.explained(self.viewer.say)) if stopped else None,
        }

    def on_hint(self, intent: AskHint) -> Job[None]:
        mode, table = self.viewer.mode, self.viewer.table
        refuse_if(mode.why_no_hint())

        def show(hint: hints.Hint) -> None:
            game = table.game
            self._hints[table] = _GivenHint(
                hint, game.state, game.action_count, next(self._serials)
            )

        work = partial(hints.hint_for, table.game.copy(), len(_RANKS), mode.earliest_undo)
        return Job.of(work).then(show)

    def on_overrule(self, intent: OverruleTutor) -> None:
        self._answer_tutor()
        self.viewer.table.confirm()

    def on_think_again(self, intent: ThinkAgain) -> None:
        game, given = self.viewer.table.game, self._given
        refuse_if(self.viewer.mode.why_not_undo())
        undo = given.hint.undo if given else None
        index = (undo or self._answer_tutor()).index
        while game.action_count > index:
            game.undo()

    def _answer_tutor(self) -> Decision:
        """End the tutor's stop, and give the mistake that caused it."""
        if (mistake := self.viewer.stopped_mistake) is None:
            raise Refused(msg("The tutor has not stopped this turn."))
        self.viewer.tutor.let_pass()
        return mistake

    @property
    def _given(self) -> _GivenHint | None:
        given = self._hints.get(self.viewer.table)
        return given if given and given.holds_in(self.viewer.table.game) else None
