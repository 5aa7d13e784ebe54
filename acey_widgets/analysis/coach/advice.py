"""The coach's calls: hints, verdicts, reviews and win chances."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from acey_widgets.analysis.arguments import as_count, as_game, as_state
from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.bots.search import ChainSearch, RollPlan
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.coach import figures, reasons
from acey_widgets.analysis.coach.decisions import CLOSE, Decision, decisions
from acey_widgets.analysis.coach.options import Option, compare, option_of
from acey_widgets.analysis.coach.reasons import Difference
from acey_widgets.analysis.coach.review import Review, chance_between_rolls, review_of
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side, as_side

_DECIDING = (Phase.MOVE, Phase.NAME_DOUBLE)


@dataclass(frozen=True, repr=False)
class Hint:
    """The best choices for the decision in hand."""

    state: State
    options: tuple[Option, ...]
    """Best first."""
    _runner_up: Option | None

    @property
    def best(self) -> Option:
        """The coach's choice."""
        return self.options[0]

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        """What can be counted between the best choice and the next best."""
        return compare(self.state, self.best, self._runner_up) if self._runner_up else ()

    @property
    def reasons(self) -> tuple[str, ...]:
        """Why the best choice comes first, in sentences."""
        if self._runner_up is None:
            return ("There is no other legal play.",)
        if self.state.phase is Phase.MOVE and _outcome(self.best) == _outcome(self._runner_up):
            return ("The other plays that the coach tried end in the same position.",)
        calculated = self.best.is_calculated and self._runner_up.is_calculated
        why = reasons.explain(self.differences, "the best play", "the next best", calculated)
        if self.best.win_chance - self._runner_up.win_chance >= CLOSE or self.best.win_chance == 1:
            return why
        close = "The best two are too close to be sure of their order."
        if calculated:
            close = "The best two win as often as each other, to within one game in a hundred."
        return (*why, close) if any(each.supports for each in self.differences) else (close,)

    @property
    def caveat(self) -> str:
        """How far to trust the win chances."""
        unfinished = [option for option in self.options if option.win_chance < 1]
        return figures.caveat((option.is_calculated for option in unfinished), self.state.rules)

    def __repr__(self) -> str:
        options = [f"{number}. {option!r}" for number, option in enumerate(self.options, 1)]
        return "\n".join([*options, *self.reasons, self.caveat])

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import hint_html

        return hint_html(self)


def _outcome(option: Option) -> tuple[Position, bool]:
    return option.end, option.rolls_again


def hint(game: Game, plays: int = 3) -> Hint:
    """Up to `plays` of the best ways to use the dice that are left, or doubles to name."""
    state, plays = as_game(game).state, as_count(plays, "plays")
    if state.phase is Phase.OVER:
        raise ValueError("The game is over, so there is nothing to hint at. Try a review.")
    if state.phase not in _DECIDING:
        raise ValueError("Roll first: there is nothing to decide yet.")
    pending, wanted = PendingStages.of(state), max(plays, 2)
    plans = ChainSearch(pending.rules, pending.lane).plans(pending, at_least=wanted)
    distinct = _one_for_each_end(plans) if state.phase is Phase.MOVE else plans
    options = tuple(option_of(pending, plan) for plan in distinct[:plays])
    others = distinct[1:] or plans[1:]
    return Hint(state, options, option_of(pending, others[0]) if others else None)


def _one_for_each_end(plans: list[RollPlan]) -> list[RollPlan]:
    """A chain's moves can be shared out between its stages in many ways, which are one play."""
    first: dict[tuple[int, bool], RollPlan] = {}
    for plan in plans:
        first.setdefault((plan.choices[-1], plan.complete), plan)
    return list(first.values())


def judge(game: Game) -> Decision | None:
    """The costliest choice made since the latest roll, or None if none has been finished.

    A tutor stops the turn when `is_mistake` is true, and undoes back to `index` to think again.
    """
    game = as_game(game).copy()
    history = game.history
    start = len(history)
    while start and history[start - 1].before.phase in _DECIDING:
        start -= 1
    return max(decisions(game, start), key=lambda decision: decision.loss, default=None)


def review(game: Game, side: Side | str = Side.WHITE, *, worst: int = 3) -> Review:
    """The game so far from one side's view, with up to `worst` of its choices to retry."""
    return review_of(as_game(game), as_side(side), as_count(worst, "worst", least=0))


def win_chance(
    game: Game | Position | str,
    side: Side | str = Side.WHITE,
    *,
    turn: Side | str | None = None,
    rules: Rules | str | None = None,
) -> float:
    """The side's chance of winning a game or a position, if both play like the expert.

    In a position, `turn` is about to roll: by default `side`. `rules` are by default American.
    `is_calculated` tells whether the figure is calculated or an estimate.
    """
    side = as_side(side)
    state = as_state(game, side, turn, rules)
    if state.phase not in _DECIDING:
        return chance_between_rolls(state, side)
    best = _best_option(state).win_chance
    return best if side is state.turn else 1 - best


def is_calculated(game: Game | Position | str, *, rules: Rules | str | None = None) -> bool:
    """Whether `win_chance` is calculated here, as in a bear-off. If not, it is an estimate."""
    state = as_state(game, Side.WHITE, None, rules)
    if state.phase in _DECIDING:
        return _best_option(state).is_calculated
    ending = endings.is_calculated(to_packed(state.position), state.rules)
    return ending or state.phase is Phase.OVER


def _best_option(state: State) -> Option:
    pending = PendingStages.of(state)
    return option_of(pending, ChainSearch(pending.rules, pending.lane).plans(pending)[0])
