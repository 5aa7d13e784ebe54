"""The choices made in a game, each set beside the best that the coach finds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.coach import reasons
from acey_widgets.analysis.coach.options import Option, compare, option_of
from acey_widgets.engine.events import DoubleNamed
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side

CLEAR_MISTAKE = 0.04
"""The loss of win chance from which a choice is called a mistake."""
CLOSE = 0.01
"""Below this loss, the coach's estimates cannot tell two choices apart."""


@dataclass(frozen=True, repr=False)
class Decision:
    """One stage's play, or one naming."""

    index: int
    """How many actions of the game came before it."""
    state: State
    """The game as it stood then."""
    played: Option
    best: Option
    _game: Game = field(compare=False)

    @property
    def side(self) -> Side:
        """Who chose."""
        return self.state.mover

    @property
    def loss(self) -> float:
        """The win chance given up, from 0 to 1."""
        return self.best.win_chance - self.played.win_chance

    @property
    def is_calculated(self) -> bool:
        """Whether `loss` is calculated, as in a bear-off. If not, it is an estimate."""
        return self.best.is_calculated and self.played.is_calculated

    @property
    def is_mistake(self) -> bool:
        """Whether the loss is `CLEAR_MISTAKE` or more."""
        return self.loss >= CLEAR_MISTAKE

    @property
    def is_good(self) -> bool:
        """Whether it is the best choice, or too close to it to tell."""
        return self.loss < CLOSE

    @cached_property
    def differences(self) -> tuple[reasons.Difference, ...]:
        """What can be counted between the best choice and the one made."""
        return () if self.played == self.best else compare(self.state, self.best, self.played)

    @property
    def reasons(self) -> tuple[str, ...]:
        """Those differences as sentences. They do not give the best play away."""
        if self.is_good:
            return ()
        return reasons.explain(self.differences, "the best play", "this play", self.is_calculated)

    @property
    def task(self) -> str:
        """What was to be decided, such as "White to play 6-5"."""
        dice = self.state.dice_left
        what = f"play {dice[0]}-{dice[1]}" if dice else "name a double"
        return f"{self.side.title()} to {what}"

    @property
    def choice(self) -> str:
        """What was chosen, without the coach's follow-up."""
        named = self.played.named
        return f"naming {named}-{named}" if named else str(self.played.stages[0])

    @property
    def summary(self) -> str:
        """The verdict in one sentence. It does not give the best play away."""
        choice = f"Naming {self.choice.split()[1]}" if self.played.named else self.choice
        if self.is_good:
            return f"{choice} is {'as good as ' if self.loss else ''}the best play the coach finds."
        wins, best = self.played.wins, self.best.wins
        if self.is_calculated:
            return f"By calculation, {self.choice} wins {wins}; the best play wins {best}."
        return f"By the coach's estimate, {self.choice} wins {wins}; the best play wins {best}."

    def retry(self) -> Game:
        """A new game at the moment before this choice, to make it again."""
        return self._game.copy(self.index)

    def check(self, attempt: Game) -> Decision | None:
        """Judge the new choice in a game from `retry`, or give None until it has been made."""
        if attempt.copy(self.index).state != self.state:
            raise ValueError("That game does not pass through this decision. Start from retry().")
        return next(decisions(attempt, self.index), None)

    def __repr__(self) -> str:
        best = () if self.is_good else (f"The best play is {self.best}.",)
        return " ".join((f"{self.task}: {self.summary}", *best, *self.reasons))


def decisions(game: Game, start: int = 0) -> Iterator[Decision]:
    """Judge each naming and each finished stage, from the action numbered `start`."""
    game = game.copy()
    history, first = game.history, start
    for index in range(start, len(history)):
        action = history[index]
        before, after, event = action.before, action.after, action.events[0]
        if after.resigned:
            return
        if isinstance(event, DoubleNamed):
            yield _judge(game, index, before, event.number)
        elif before.phase is Phase.MOVE:
            if after.phase is Phase.MOVE and after.stage == before.stage:
                continue
            yield _judge(game, first, history[first].before, to_packed(after.position))
        first = index + 1


def _judge(game: Game, index: int, state: State, choice: int) -> Decision:
    pending = PendingStages.of(state)
    search = ChainSearch(pending.rules, pending.lane)
    plans = search.plans(pending)
    # A plan is missing only when the search pruned it between stages.
    played = next((plan for plan in plans if plan.choices[0] == choice), None)
    played = played or search.following(pending, choice)
    option = option_of(pending, played)
    best = option if played.value >= plans[0].value else option_of(pending, plans[0])
    return Decision(index, state, option, best, game)
