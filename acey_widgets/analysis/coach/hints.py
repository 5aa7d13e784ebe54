"""The best choices for the decision in hand, or the advice to undo."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from acey_widgets.analysis.bots.search import RollPlan
from acey_widgets.analysis.chains import PendingStages, Say, stages_in_words
from acey_widgets.analysis.coach import figures, reasons
from acey_widgets.analysis.coach.choices import (
    choices_by_roll,
    first_choice_of_roll,
    plans_for,
)
from acey_widgets.analysis.coach.decisions import CLOSE, WORTH_RETRYING
from acey_widgets.analysis.coach.options import Option, compare, figure_after, option_of
from acey_widgets.analysis.coach.reasons import Difference
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import DECIDING, Phase
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


@dataclass(frozen=True, slots=True)
class Undo:
    """The advice to take back what has been played of this roll, or its latest part."""

    index: int
    """Undo until the game's `action_count` is this."""
    best: Option
    """The best play from there."""


@dataclass(frozen=True, repr=False)
class Hint:
    """The best choices for the decision in hand."""

    state: State
    options: tuple[Option, ...]
    """The best ways to go on from here, best first."""
    _runner_up: Option | None
    _standard: float = -inf
    """The best merit that the whole roll offered."""
    undo: Undo | None = None
    """Set when undoing is better than any way to go on."""

    @property
    def best(self) -> Option:
        """The best way to go on from here."""
        return self.options[0]

    @property
    def advised(self) -> tuple[Option, ...]:
        """The options that neither the tutor nor a review will fault. With `undo`, none."""
        standard = max(self._standard, _shown_merit(self.best.figure))
        return tuple(each for each in self.options if not _falls_short(each, standard))

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        """What can be counted between the best choice and the next best."""
        return compare(self.state, self.best, self._runner_up) if self._runner_up else ()

    @property
    def reasons(self) -> tuple[str, ...]:
        """Why the best choice comes first, or why to undo, in sentences."""
        return self.explained(stages_in_words)

    def explained(self, say: Say) -> tuple[str, ...]:
        """`reasons`, with any play in them put by `say`.

        :meta private:
        """
        best, second = self.best, self._runner_up
        if self.undo:
            return (
                msg("Undoing is better."),
                msg(
                    "Going on from here wins {now} at best; "
                    "after undoing, the best play wins {undone}.",
                    now=best.wins,
                    undone=self.undo.best.wins,
                ),
            )
        if second is None:
            return (msg("There is no other legal play."),)
        if self.state.phase is Phase.MOVE and _outcome(best) == _outcome(second):
            return (msg("The other plays that the coach tried end in the same position."),)
        calculated = best.figure.merit_is_calculated and second.figure.merit_is_calculated
        otherwise = reasons.no_reason(calculated)
        why = reasons.explain(self.differences, reasons.BEST, msg("the next best"), otherwise)
        if self.differences and second not in self.options:
            why = (*why, msg("The next best: {play}.", play=say(second.stages)))
        if best.figure.merit - second.figure.merit >= CLOSE or best.win_chance == 1:
            return why
        close = msg("The best two are too close to be sure of their order.")
        if calculated:
            close = msg("The best two win equally often, to within one game in a hundred.")
        return (*why, close) if any(each.supports for each in self.differences) else (close,)

    @property
    def caveat(self) -> str:
        """Which win chances are calculated, and how far to trust the others."""
        shown = (*self.options, self.undo.best) if self.undo else self.options
        return figures.caveat(option.figure for option in shown)

    def __repr__(self) -> str:
        advised = self.advised
        options = [
            f"{number}. {option!r}" if option in advised else f"{number}. Not advised: {option!r}"
            for number, option in enumerate(self.options, 1)
        ]
        lines = [*self.reasons, *options] if self.undo else [*options, *self.reasons]
        return "\n".join([*lines, self.caveat])

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import hint_html

        return hint_html(self)


def _shown_merit(figure: figures.Figure) -> float:
    """A figure that is too rough to show is no standard to hold others to."""
    return figure.merit if figure.is_shown else -inf


def _falls_short(option: Option, standard: float) -> bool:
    return option.figure.is_shown and standard - option.figure.merit >= WORTH_RETRYING


def _best_figure(pending: PendingStages) -> figures.Figure:
    return figure_after(pending, plans_for(pending)[0])


def _outcome(option: Option) -> tuple[Position, bool]:
    return option.end, option.rolls_again


def hint_for(game: Game, plays: int, earliest_undo: int = 0) -> Hint:
    """The hint for the decision in hand. It never undoes to before `earliest_undo`."""
    game = game.copy()
    state = game.state
    if state.phase is Phase.OVER:
        raise Refused(msg("The game is over, so there is nothing to hint at. Try a review."))
    if state.phase not in DECIDING:
        raise Refused(msg("Roll first: there is nothing to decide yet."))
    pending = PendingStages.of(state)
    plans = plans_for(pending, max(plays, 2))
    distinct = _one_for_each_end(plans) if state.phase is Phase.MOVE else plans
    options = tuple(option_of(pending, plan) for plan in distinct[:plays])
    others = distinct[1:] or plans[1:]
    runner_up = option_of(pending, others[0]) if others else None
    earlier = _earlier_choices(game, earliest_undo)
    # The judge measures a roll by this same search, so the two cannot disagree.
    standard = _shown_merit(_best_figure(earlier[0][1])) if earlier else -inf
    undo = None
    if _falls_short(options[0], standard):
        # Back to where next to nothing was lost, or undoing might gain too little to show.
        undo = next(
            Undo(index, option_of(then, plans_for(then)[0]))
            for index, then in reversed(earlier)
            if standard - _shown_merit(_best_figure(then)) < CLOSE
        )
    return Hint(state, options, runner_up, standard, undo)


def _earlier_choices(game: Game, earliest: int) -> list[tuple[int, PendingStages]]:
    """Where each choice of this roll began, if it has been made in whole or in part."""
    history = game.history
    start = max(first_choice_of_roll(history), earliest)
    starts = [start]
    for choice in next(choices_by_roll(history, start), []):
        starts.append(choice.first_action + max(len(choice.steps), 1))
    return [(n, PendingStages.of(history[n].before)) for n in starts if n < len(history)]


def _one_for_each_end(plans: Sequence[RollPlan]) -> Sequence[RollPlan]:
    """A chain's moves can be shared out between its stages in many ways, which are one play."""
    first: dict[tuple[int, bool], RollPlan] = {}
    for plan in plans:
        first.setdefault((plan.choices[-1], plan.complete), plan)
    return list(first.values())
