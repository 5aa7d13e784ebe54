"""A whole game, with luck told apart from mistakes."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter

from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.bots.features import plays_for_points
from acey_widgets.analysis.bots.network import chance
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.coach import figures
from acey_widgets.analysis.coach.decisions import WORTH_RETRYING, Decision, decisions
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import LANE, to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import ROLLING, Phase, Side
from acey_widgets.text.messages import joined, msg


@dataclass(frozen=True, slots=True)
class Swing:
    """One change of the reviewed side's win chance: a roll's luck, or the cost of a choice."""

    index: int
    """How many actions of the game came before it."""
    side: Side | None
    """Who rolled or chose; None for the opening roll."""
    before: float
    after: float
    decision: Decision | None
    """The choice, or None for a roll."""


@dataclass(frozen=True, slots=True, repr=False)
class Review:
    """A game from one side's view. Chances run from 0 to 1.

    The figures add up: `start + luck - given_up + received` is the last of `chances`.
    """

    side: Side
    start: float
    swings: tuple[Swing, ...]
    worst: tuple[Decision, ...]
    """The side's costliest choices, worst first. Each has `retry` and `check`."""
    resigned: Side | None = None
    """Who resigned, if anyone did. The chances end just before that."""
    caveat: str = ""
    """Which of the chances are calculated, and which are estimates."""
    is_shown: bool = True
    """Whether the chances are close enough to be charted and quoted."""

    @property
    def chances(self) -> tuple[float, ...]:
        """The win chance at the start, and after each swing."""
        return (self.start, *(swing.after for swing in self.swings))

    @property
    def marks(self) -> tuple[int, ...]:
        """Where in `chances` each of the `worst` choices falls."""
        places = {s.index: place for place, s in enumerate(self.swings, 1) if s.decision}
        return tuple(places[decision.index] for decision in self.worst)

    @property
    def luck(self) -> float:
        """What both sides' dice gave this side, had each roll been played best."""
        return sum(swing.after - swing.before for swing in self.swings if not swing.decision)

    @property
    def given_up(self) -> float:
        """What this side's choices cost it."""
        return sum(s.decision.loss for s in self.swings if s.decision and s.side is self.side)

    @property
    def received(self) -> float:
        """What the opponent's choices gave it."""
        return sum(s.decision.loss for s in self.swings if s.decision and s.side is not self.side)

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


def review_of(game: Game, side: Side, worst: int) -> Review:
    """Judge every choice; whatever else moved the win chance is the dice."""
    game = game.copy()
    resigned = game.state.resigned
    history = game.history[:-1] if resigned else game.history
    judged = {decision.index: decision for decision in decisions(game)}
    start = now = chance_between_rolls(game.start, side)
    swings: list[Swing] = []
    for index, action in enumerate(history):
        if decision := judged.get(index):
            # The best play for points need not be the one that wins most often.
            best = decision.best.win_chance
            played = min(best, decision.played.win_chance)
            if decision.side is not side:
                best, played = 1 - best, 1 - played
            swings += [Swing(index, decision.side, now, best, None)] if best != now else []
            swings.append(Swing(index, decision.side, best, played, decision))
            now = played
        elif action.before.phase in ROLLING and not action.after.dice_left:
            after = chance_between_rolls(action.after, side)
            swings.append(Swing(index, action.before.turn, now, after, None))
            now = after
    own = [
        d for d in judged.values() if d.side is side and d.is_measured and d.cost >= WORTH_RETRYING
    ]
    own.sort(key=attrgetter("cost"), reverse=True)
    states = [game.start, *(each.after for each in history if each.after.phase is not Phase.OVER)]
    positions = {to_packed(each.position) for each in states}
    shown = all(figures.is_shown(each, game.rules) for each in positions)
    kinds = figures.kinds_of_chance(map(endings.both_home, positions))
    caveat = kinds if shown else figures.not_shown()
    if plays_for_points(game.rules):
        caveat = joined([caveat, msg("Choices are judged by points, not by wins.")])
    return Review(side, start, tuple(swings), tuple(own[:worst]), resigned, caveat, shown)
