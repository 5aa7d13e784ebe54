"""The coach's calls: hints, verdicts, reviews and win chances."""

from __future__ import annotations

from acey_widgets.analysis.arguments import as_count, as_game, as_state
from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.coach.choices import first_choice_of_roll, plans_for
from acey_widgets.analysis.coach.decisions import Decision, decisions
from acey_widgets.analysis.coach.hints import Hint, hint_for
from acey_widgets.analysis.coach.options import Option, option_of
from acey_widgets.analysis.coach.review import Review, chance_between_rolls, review_of
from acey_widgets.analysis.coach.scores import score_game
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position, to_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import DECIDING, Phase, Side, as_side


def hint(game: Game, plays: int = 3) -> Hint:
    """Up to `plays` of the best ways to use the dice that are left, or doubles to name.

    If what has been played of the roll was poor, the hint's `undo` says how far to go back.
    """
    return hint_for(as_game(game), as_count(plays, "plays"))


def judge(game: Game) -> Decision | None:
    """The costliest choice made since the latest roll, or None if none has been finished.

    A tutor stops the turn when `is_mistake` is true, and undoes back to `index` to think again.
    """
    game = as_game(game).copy()
    start = first_choice_of_roll(game.history)
    return max(decisions(game, start), key=lambda decision: decision.cost, default=None)


def review(game: Game, side: Side | str = Side.WHITE, *, worst: int = 3) -> Review:
    """The game so far from one side's view, with up to `worst` of its choices to retry."""
    game, side, worst = as_game(game).copy(), as_side(side), as_count(worst, "worst", least=0)
    return review_of(game, side, worst, score_game(game))


def win_chance(
    game: Game | State | Position | str,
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
    if state.phase not in DECIDING:
        return chance_between_rolls(state, side)
    best = _best_option(state).win_chance
    return best if side is state.turn else 1 - best


def is_calculated(game: Game | State | Position | str, *, rules: Rules | str | None = None) -> bool:
    """Whether `win_chance` is calculated here, as in a bear-off. If not, it is an estimate."""
    state = as_state(game, Side.WHITE, None, rules)
    if state.phase in DECIDING:
        return _best_option(state).is_calculated
    ending = endings.both_home(to_packed(state.position))
    return ending or state.phase is Phase.OVER


def _best_option(state: State) -> Option:
    pending = PendingStages.of(state)
    return option_of(pending, plans_for(pending)[0])
