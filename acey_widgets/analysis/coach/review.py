"""A whole game, with luck told apart from mistakes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.bots.features import plays_for_points
from acey_widgets.analysis.bots.network import chance
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.coach import figures
from acey_widgets.analysis.coach.decisions import Decision, decision_at
from acey_widgets.analysis.coach.scores import Score
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import LANE, to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import ROLLING, Phase, Side
from acey_widgets.text.messages import joined, msg


@dataclass(frozen=True)
class Swing:
    """One change of the reviewed side's win chance: a roll's luck, or the cost of a choice."""

    index: int
    """How many actions of the game came before it."""
    side: Side | None
    """Who rolled or chose; None for the opening roll."""
    before: float
    after: float
    _choice: tuple[Score, Game] | None = field(default=None, compare=False, repr=False)

    @property
    def is_choice(self) -> bool:
        """Whether it is the cost of a choice. If not, it is a roll's luck."""
        return self._choice is not None

    @cached_property
    def decision(self) -> Decision | None:
        """The choice, or None for a roll."""
        return self._choice and decision_of(*self._choice)


@dataclass(frozen=True, repr=False)
class Review:
    """A game from one side's view. Chances run from 0 to 1.

    The figures add up: `start + luck - given_up + received` is the last of `chances`.
    """

    side: Side
    start: float
    """The win chance at the start."""
    swings: tuple[Swing, ...]
    """Each roll and choice, with what it did to the win chance."""
    _costliest: tuple[Score, ...]
    """The scores of the `worst` choices."""
    _game: Game = field(compare=False)
    resigned: Side | None = None
    """Who resigned, if anyone did. The chances end just before that."""
    caveat: str = ""
    """Which of the chances are calculated, and which are estimates."""
    is_shown: bool = True
    """Whether the chances are close enough to be charted and quoted."""

    @cached_property
    def worst(self) -> tuple[Decision, ...]:
        """The side's costliest choices, worst first. Each has `retry` and `check`.

        Only a choice that lost 2 percentage points or more is listed.
        """
        return tuple(decision_of(score, self._game) for score in self._costliest)

    @property
    def chances(self) -> tuple[float, ...]:
        """The win chance at the start, and after each swing."""
        return (self.start, *(swing.after for swing in self.swings))

    @property
    def marks(self) -> tuple[int, ...]:
        """Where in `chances` each of the `worst` choices falls.

        :meta private:
        """
        places = {s.index: place for place, s in enumerate(self.swings, 1) if s.is_choice}
        return tuple(places[score.action] for score in self._costliest)

    @property
    def luck(self) -> float:
        """What both sides' dice gave this side, had each roll been played best."""
        return sum(swing.after - swing.before for swing in self.swings if not swing.is_choice)

    @property
    def given_up(self) -> float:
        """What this side's choices cost it."""
        return sum(s.before - s.after for s in self.swings if s.is_choice and s.side is self.side)

    @property
    def received(self) -> float:
        """What the opponent's choices gave it."""
        return sum(
            s.after - s.before for s in self.swings if s.is_choice and s.side is not self.side
        )

    @property
    def summary(self) -> str:
        """The figures in words."""
        if not self.is_shown:
            return self.caveat
        side, luck = self.side.noun, abs(self.luck) * 100
        course = msg(
            "{side}'s win chance went from {start:.0%} to {end:.0%}.",
            side=side,
            start=self.start,
            end=self.chances[-1],
        )
        ending = self.resigned and msg("Then {side} resigned.", side=self.resigned.noun)
        dice = msg("In percentage points, the dice gave {side} {luck:.0f}.", side=side, luck=luck)
        if self.luck < 0:
            dice = msg(
                "In percentage points, the dice cost {side} {luck:.0f}.", side=side, luck=luck
            )
        choices = msg(
            "{side}'s own choices cost {lost:.0f}, and {other}'s choices gave {side} {gained:.0f}.",
            side=side,
            other=self.side.opponent.noun,
            lost=self.given_up * 100,
            gained=self.received * 100,
        )
        return joined([course, ending, dice, choices, self.caveat])

    def __repr__(self) -> str:
        worst = [f"{number}. {decision}" for number, decision in enumerate(self.worst, 1)]
        return "\n".join([self.summary, *worst])

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import review_html

        return review_html(self)


def chance_between_rolls(state: State, side: Side) -> float:
    """The side's win chance in a state with nothing to decide."""
    if state.phase is Phase.OVER:
        return float(state.winner is side)
    search, position = (
        ChainSearch(figures.for_winning(state.rules), LANE[side]),
        to_packed(state.position),
    )
    starters = (True, False) if state.turn is None else (state.turn is side,)
    return sum(chance(search.value(position, to_roll=each)) for each in starters) / len(starters)


def costliest(scores: Sequence[Score], side: Side) -> list[Score]:
    """A side's choices that are worth a place in a review, worst first."""
    own = (score for score in scores if score.side is side and score.is_costly)
    return sorted(own, key=attrgetter("cost"), reverse=True)


def decision_of(score: Score, game: Game) -> Decision:
    """The choice that was scored, judged again unless its judgement has been kept."""
    return score.mistake.in_game(game) if score.mistake else decision_at(game, score.action)


def review_of(game: Game, side: Side, worst: int, scores: Sequence[Score]) -> Review:
    """Whatever moved the win chance, apart from the choices, is the dice. The game is a copy."""
    resigned = game.state.resigned
    history = game.history[:-1] if resigned else game.history
    judged = {score.action: score for score in scores}
    start = now = chance_between_rolls(game.start, side)
    swings: list[Swing] = []
    for index, action in enumerate(history):
        if score := judged.get(index):
            best, played = score.best, score.played
            if score.side is not side:
                best, played = 1 - best, 1 - played
            swings += [Swing(index, score.side, now, best)] if best != now else []
            swings.append(Swing(index, score.side, best, played, (score, game)))
            now = played
        elif action.before.phase in ROLLING and not action.after.dice_left:
            after = chance_between_rolls(action.after, side)
            swings.append(Swing(index, action.before.turn, now, after))
            now = after
    states = [game.start, *(each.after for each in history if each.after.phase in ROLLING)]
    positions = {to_packed(each.position) for each in states}
    shown = all(figures.is_shown(each, game.rules) for each in positions)
    kinds = figures.kinds_of_chance(map(endings.both_home, positions))
    caveat = kinds if shown else figures.not_shown()
    if plays_for_points(game.rules):
        caveat = joined([caveat, msg("Choices are judged by points, not by wins.")])
    return Review(
        side,
        start,
        tuple(swings),
        tuple(costliest(scores, side)[:worst]),
        game,
        resigned,
        caveat,
        shown,
    )
