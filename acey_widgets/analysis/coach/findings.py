"""What many games show about a player, and no more than their number supports."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot, sqrt
from statistics import fmean
from typing import Literal

from acey_widgets.analysis.coach import figures
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.analysis.coach.habits import HABITS
from acey_widgets.analysis.coach.tallies import Shares, Tally
from acey_widgets.analysis.intervals import student_t
from acey_widgets.text.messages import joined, msg, nmsg

GAMES_FOR_AN_INTERVAL = 3
GAMES_FOR_A_TREND = 2 * GAMES_FOR_AN_INTERVAL
TIMES_FOR_A_HABIT = 3
GAMES_FOR_A_HABIT = 2


@dataclass(frozen=True, repr=False)
class Weakness:
    """A kind of mistake that keeps coming."""

    habit: str
    """Its name: "double-named", "missed-hits", "lost-rolls", "entering", "needless-blots",
    "bearing-off", "rash-hits" or "points".
    """
    count: int
    """How many mistakes were of this kind."""
    cost: float
    """The win chance that they gave up together, from 0 up."""
    costliest: tuple[int, int]
    """The worst one's game, counted from 0, and how many actions of that came before it."""
    example: Decision | None = field(default=None, compare=False)
    """That choice."""

    @property
    def title(self) -> str:
        """The habit in a few words."""
        return HABITS[self.habit].title

    @property
    def summary(self) -> str:
        """How often, at what cost, and what to do about it."""
        how_bad = nmsg(
            "{n} time, costing {cost:.0f} percentage points in all.",
            "{n} times, costing {cost:.0f} percentage points in all.",
            self.count,
            cost=100 * self.cost,
        )
        return joined([how_bad, HABITS[self.habit].advice])

    def __repr__(self) -> str:
        return joined([self.title, self.summary], ": ")


class Findings:
    """The figures of one player's games, oldest first. Chances run from 0 to 1."""

    def __init__(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tuple(tallies)
        self._counted = [each for each in tallies if each.choices]

    @property
    def choices(self) -> int:
        """How many choices were judged. A forced play is none."""
        return sum(each.choices for each in self._counted)

    @property
    def error_rate(self) -> float | None:
        """The win chance given up for each of `choices`, or None if there are none."""
        return _rate(self._counted) if self._counted else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% interval of `error_rate`, from how the games differ. It takes three games."""
        if len(games := self._counted) < GAMES_FOR_AN_INTERVAL:
            return None
        margin = student_t(len(games) - 1) * _error(games)
        return max(_rate(games) - margin, 0.0), _rate(games) + margin

    @property
    def error_rates(self) -> tuple[float, ...]:
        """That of each game in which there was a choice."""
        return tuple(_rate([each]) for each in self._counted)

    @property
    def trend(self) -> Literal["falling", "rising"] | None:
        """How the later half of the games differs from the earlier, if by more than chance.

        It is "falling" or "rising" if they differ at the 95% level, which takes six games.
        """
        if len(self._counted) < GAMES_FOR_A_TREND:
            return None
        earlier, later = self._halves()
        change = _rate(later) - _rate(earlier)
        if abs(change) <= student_t(len(earlier) - 1) * hypot(_error(earlier), _error(later)):
            return None
        return "falling" if change < 0 else "rising"

    @property
    def luck(self) -> float | None:
        """What the dice gave in an average game, or None if no game's chances can be shown."""
        return self._shares.luck if self._shares else None

    @property
    def weaknesses(self) -> tuple[Weakness, ...]:
        """The habits behind three mistakes or more, in two games or more, costliest first."""
        found = []
        for habit in HABITS:
            games = {
                number: slips
                for number, tally in enumerate(self._tallies)
                for slips in tally.slips
                if slips.habit == habit
            }
            times = sum(each.times for each in games.values())
            if times >= TIMES_FOR_A_HABIT and len(games) >= GAMES_FOR_A_HABIT:
                number, worst = max(games.items(), key=lambda each: each[1].worst_cost)
                cost = sum(each.cost for each in games.values())
                found.append(Weakness(habit, times, cost, (number, worst.worst_action)))
        return tuple(sorted(found, key=lambda each: -each.cost))

    @property
    def about_skill(self) -> str:
        """The error rate and its trend, in sentences.

        :meta private:
        """
        if self.error_rate is None:
            is_rough = any(each.shares is None for each in self._tallies)
            return figures.not_shown() if is_rough else msg("There is no choice to judge yet.")
        rate = nmsg(
            "Error rate: in {n} game, each choice gave up {rate:.1f} percentage points of win "
            "chance on average.",
            "Error rate: over {n} games, each choice gave up {rate:.1f} percentage points of win "
            "chance on average.",
            len(self._counted),
            rate=100 * self.error_rate,
        )
        if self.interval is None:
            return joined([rate, msg("That is too few games to tell the usual rate.")])
        low, high = (100 * each for each in self.interval)
        usual = msg("The usual rate is probably {low:.1f} to {high:.1f}.", low=low, high=high)
        return joined([rate, usual, self._about_trend()])

    @property
    def about_luck(self) -> str:
        """Luck apart from skill, in sentences.

        :meta private:
        """
        if (shares := self._shares) is None:
            return ""
        return msg(
            "In an average game, the dice moved the win chance by {luck:+.0f} percentage points. "
            "Own choices cost {lost:.0f}, and the opponent's gave {gained:.0f}.",
            luck=round(100 * shares.luck),
            lost=100 * shares.given_up,
            gained=100 * shares.received,
        )

    @property
    def about_habits(self) -> str:
        """What leads into the weaknesses, or stands in their place.

        :meta private:
        """
        if self.weaknesses:
            return msg("Habits to work on, costliest first:")
        return msg("No kind of mistake has come three times, in two games or more.")

    @property
    def caveat(self) -> str:
        """How far to trust the figures."""
        notes = [msg("These are the coach's estimates.")] if self._counted else []
        if any(each.for_points for each in self._counted):
            notes.append(
                msg("In a game for points, a tenth of a point counts as 1 percentage point.")
            )
        if self._counted and any(each.shares is None for each in self._tallies):
            notes.append(msg("Choices are left out where the estimates are too rough to show."))
        return joined(notes)

    @property
    def _shares(self) -> Shares | None:
        shown = [each.shares for each in self._tallies if each.shares]
        return Shares(*map(fmean, zip(*shown, strict=True))) if shown else None

    def _halves(self) -> tuple[list[Tally], list[Tally]]:
        half = len(self._counted) // 2
        return self._counted[:half], self._counted[half:]

    def _about_trend(self) -> str:
        if len(self._counted) < GAMES_FOR_A_TREND:
            return msg("It takes six games to look for a trend.")
        if self.trend is None:
            return msg("It has not changed by more than chance would explain.")
        earlier, later = (100 * _rate(half) for half in self._halves())
        if self.trend == "falling":
            return msg(
                "It has fallen from {earlier:.1f} in the earlier games to {later:.1f}.",
                earlier=earlier,
                later=later,
            )
        return msg(
            "It has risen from {earlier:.1f} in the earlier games to {later:.1f}.",
            earlier=earlier,
            later=later,
        )


def _rate(games: Sequence[Tally]) -> float:
    return sum(each.cost for each in games) / sum(each.choices for each in games)


def _error(games: Sequence[Tally]) -> float:
    """The standard error of `_rate`. Games are the sample: one game's mistakes go together."""
    rate, count = _rate(games), len(games)
    squares = sum((each.cost - rate * each.choices) ** 2 for each in games)
    return sqrt(squares / (count * (count - 1))) / fmean(each.choices for each in games)
