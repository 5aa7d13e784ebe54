"""Answering a question that is put to a whole class."""

from __future__ import annotations

from collections.abc import Callable

from acey_widgets.analysis.bots.players import Player
from acey_widgets.display.drawing import Drawing
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.question import CoachsAnswer, Grade, is_answered, play_in, steps_in
from acey_widgets.session.table import Seat
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg

_SENT = msg("Your answer is in. To change it, press Undo.")
_VERDICTS: dict[Grade | None, str] = {
    "best": msg("You found the coach's play."),
    "good": msg("Your play is as good as the coach's."),
    "weaker": msg("The coach's play is a little better than yours."),
    "mistake": msg("The coach's play is clearly better than yours."),
    "right": msg("Your play does what was asked."),
    "missed": msg("Your play does not do what was asked. The arrows show one that does."),
    None: msg("The arrows show the coach's play."),
}


class Answering(Playing):
    """Playing the roll out gives the answer, so that none is lost to a forgotten Done.

    Args:
        game: a copy of the question, or of the answer that this person has given already.
        give: takes each answer, and None when there is none any more.
        task: what to achieve, if it is not simply the best play.
    """

    def __init__(
        self,
        viewer: Viewer,
        game: Game,
        give: Callable[[Game | None], None],
        task: str | None = None,
    ) -> None:
        super().__init__(viewer, viewer.table.beside(game))
        self.table.seat(dict.fromkeys(Side, Seat()))
        self._give, self._task = give, task
        self._coachs_play: Game | None = None
        self._verdict: str | None = None

    def reveal(self, coach: CoachsAnswer, own: Game | None) -> None:
        """Take no more answers, and show the coach's on the position as it was asked."""
        self._coachs_play = Game.loads(coach.record)
        self._verdict = _VERDICTS[coach.grade_of(own) if own else None]
        self.table = self.table.beside(self._coachs_play.copy(1))
        self.viewer.refresh()

    @property
    def is_revealed(self) -> bool:
        """Whether the coach's answer is on show."""
        return self._coachs_play is not None

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset()

    @property
    def is_whole_game(self) -> bool:
        return False

    @property
    def bot(self) -> Player | None:
        return None

    @property
    def why_locked(self) -> str | None:
        return self._verdict or (_SENT if is_answered(self.table.game) else None)

    @property
    def why_not_here(self) -> str:
        return msg("Your teacher has asked a question. You go back to your work when it is over.")

    def why_not_leave(self) -> str | None:
        return self.why_not_here

    @property
    def numbering(self) -> Side | None:
        return self.table.game.start.turn

    @property
    def status(self) -> str:
        if self.why_locked or self.state.phase is Phase.NAME_DOUBLE or self.state.stage:
            return super().status
        if self._task:
            return msg("Your teacher asks: {task}", task=self._task)
        side, (high, low) = self.state.mover.noun, self.state.chain[0].dice[:2]
        return msg(
            "Your teacher asks: how would you play {high}-{low} for {side}?",
            high=high,
            low=low,
            side=side,
        )

    def why_not_undo(self) -> str | None:
        unplayed = self.table.game.action_count == 1
        return self._verdict or (msg("There is no move to take back yet.") if unplayed else None)

    @property
    def drawing(self) -> Drawing:
        if (best := self._coachs_play) is None:
            return Drawing()
        arrows = tuple((best.start.mover, step.source, step.target) for step in steps_in(best))
        return Drawing(arrows, caption=msg("The coach would {play}.", play=in_words(play_in(best))))

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self._give(self.table.game.copy() if is_answered(self.table.game) else None)
