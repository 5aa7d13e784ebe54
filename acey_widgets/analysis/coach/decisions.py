"""The choices made in a game, each set beside the best that the coach finds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property

from acey_widgets.analysis.bots.search import RollPlan
from acey_widgets.analysis.chains import PendingStages, Say, StagePlay, stages_in_words
from acey_widgets.analysis.coach import reasons
from acey_widgets.analysis.coach.choices import (
    Choice,
    Planner,
    choices_by_roll,
    first_choice_of_roll,
)
from acey_widgets.analysis.coach.options import Option, compare, figure_after, option_of
from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import DECIDING, Side
from acey_widgets.text.messages import joined, msg, pmsg

CLEAR_MISTAKE = 0.04
"""The loss of win chance from which a choice is called a mistake."""
WORTH_RETRYING = 0.02
"""The loss from which a review lists a choice. No hint advises a roll that loses so much."""
CLOSE = 0.01
"""Below this loss, a choice counts as good: estimates cannot tell it from the best."""

# By what was chosen, then whether the chances are calculated.
_VERDICTS = {
    ("play", True): msg("By calculation, {choice} wins {wins}; the best play wins {best}."),
    ("play", False): msg(
        "By the coach's estimate, {choice} wins {wins}; the best play wins {best}."
    ),
    ("stage", True): msg(
        "By calculation, {choice} wins {wins} at best; the best play wins {best}."
    ),
    ("stage", False): (
        msg("By the coach's estimate, {choice} wins {wins} at best; the best play wins {best}.")
    ),
    ("naming", True): (
        msg("By calculation, naming {choice} wins {wins} at best; the best double wins {best}.")
    ),
    ("naming", False): (
        msg(
            "By the coach's estimate, naming {choice} wins {wins} at best; "
            "the best double wins {best}."
        )
    ),
}


@dataclass(frozen=True, repr=False)
class Judgement:
    """One stage's play, or one naming, apart from its game."""

    index: int
    """How many actions of the game came before it."""
    state: State
    """The game as it stood then."""
    played: Option
    """The choice as it was made, followed by the best play for the rest of the roll."""
    best: Option
    _counted: tuple[Option, Option] = field(compare=False)
    """The best line and the one really made, each as far as the roll has been played."""
    _roll_is_over: bool = field(compare=False)

    @property
    def side(self) -> Side:
        """Who chose."""
        return self.state.mover

    @property
    def made(self) -> tuple[StagePlay, ...]:
        """The stages really played, from this choice to the end of its roll or of the history."""
        return self._counted[1].stages

    @property
    def loss(self) -> float:
        """The win chance given up, from 0 to 1."""
        return max(self.best.win_chance - self.played.win_chance, 0.0)

    @property
    def cost(self) -> float:
        """What the choice is judged by: `loss` or, where points count, a tenth of those lost."""
        return max(self.best.figure.merit - self.played.figure.merit, 0.0)

    @property
    def is_measured(self) -> bool:
        """Whether both figures are close enough to be shown, and to hold against the player."""
        return self.best.figure.is_shown and self.played.figure.is_shown

    @property
    def is_calculated(self) -> bool:
        """Whether `cost` is calculated, as in a bear-off. If not, it is an estimate."""
        return self.best.figure.merit_is_calculated and self.played.figure.merit_is_calculated

    @property
    def is_mistake(self) -> bool:
        """Whether the cost is known to be `CLEAR_MISTAKE` or more."""
        return self.is_measured and self.cost >= CLEAR_MISTAKE

    @property
    def is_good(self) -> bool:
        """Whether it is the best choice, or too close to it to tell.

        That is a cost of under 1 percentage point.
        """
        return self.cost < CLOSE

    @cached_property
    def differences(self) -> tuple[reasons.Difference, ...]:
        """What can be counted between the best play and the board that `made` led to."""
        if self.played == self.best:
            return ()
        if self.best.named and self.played.named and not self.made:
            return reasons.between_doubles(self.state, self.best.named, self.played.named)
        return compare(self.state, *self._counted, roll_is_over=self._roll_is_over)

    @property
    def reasons(self) -> tuple[str, ...]:
        """Those differences as sentences. They do not give the best play away."""
        return self.explained(stages_in_words)

    def explained(self, say: Say) -> tuple[str, ...]:
        """`reasons`, with any play in them put by `say`.

        :meta private:
        """
        if self.is_good:
            return ()
        otherwise = reasons.no_reason(self.is_calculated) if self._roll_is_over else reasons.LATER
        why = reasons.explain(self.differences, reasons.BEST, msg("this play"), otherwise)
        if self.differences and self._went_on:
            return (*why, msg("Counted after all that was played: {play}.", play=say(self.made)))
        return why

    @property
    def task(self) -> str:
        """What was to be decided, such as "White to play 6-5"."""
        if dice := self.state.dice_left:
            return msg(
                "{side} to play {roll}", side=self.side.noun, roll=write_roll((dice[0], dice[-1]))
            )
        return msg("{side} to name a double", side=self.side.noun)

    @property
    def choice(self) -> str:
        """What was chosen, without any follow-up."""
        named = self.played.named
        return (
            pmsg("a choice", "naming {double}", double=write_roll((named, named)))
            if named
            else str(self.played.stages[0])
        )

    @property
    def summary(self) -> str:
        """The verdict in one sentence. It does not give the best play away."""
        named = self.played.named
        choice = write_roll((named, named)) if named else self.choice
        if not (self.is_good or self.is_measured):
            return msg("The coach prefers another choice to {choice}.", choice=self.choice)
        if not self.is_good:
            kind = "naming" if named else "stage" if self.played.stages[1:] else "play"
            verdict = _VERDICTS[kind, self.is_calculated]
            return verdict.format(choice=choice, wins=self.played.wins, best=self.best.wins)
        if named and self.cost:
            return msg(
                "Naming {choice} is as good as the best play the coach finds.", choice=choice
            )
        if named:
            return msg("Naming {choice} is the best play the coach finds.", choice=choice)
        if self.cost:
            return msg("{choice} is as good as the best play the coach finds.", choice=choice)
        return msg("{choice} is the best play the coach finds.", choice=choice)

    @property
    def verdict(self) -> str:
        """`summary` with no notation, for someone who has the play before them.

        :meta private:
        """
        if self.played.named:
            return self.summary
        if self.is_good and self.cost:
            return msg("This play is as good as the best that the coach finds.")
        if self.is_good:
            return msg("This play is the best that the coach finds.")
        if not self.is_measured:
            return msg("The coach prefers another play.")
        verdict = _VERDICTS["stage" if self.played.stages[1:] else "play", self.is_calculated]
        return verdict.format(choice=msg("this play"), wins=self.played.wins, best=self.best.wins)

    def main_reason(self, say: Say) -> str:
        """The first of a mistake's `reasons`, and what it was counted on if that needs saying.

        :meta private:
        """
        why = self.explained(say)
        return joined([why[0], why[-1]]) if self.differences and self._went_on else why[0]

    def both_plays(self, say: Say) -> tuple[str, str]:
        """What was chosen and what is better, each as a sentence with what it wins.

        :meta private:
        """

        def put(option: Option) -> str:
            play = say(option.stages[:1])
            if named := option.named:
                play = pmsg("a choice", "naming {double}", double=write_roll((named, named)))
            return msg("{play} (wins {chance})", play=play, chance=option.wins)

        played, better = put(self.played), put(self.best)
        return msg("Played: {play}.", play=played), msg("Better: {play}.", play=better)

    @property
    def _went_on(self) -> bool:
        return any(stage.steps for stage in self.made[0 if self.played.named else 1 :])

    def in_game(self, game: Game) -> Decision:
        """Together with the game that it was made in, which must no longer change.

        :meta private:
        """
        return Decision(
            **{each.name: getattr(self, each.name) for each in fields(Judgement)}, _game=game
        )


@dataclass(frozen=True, repr=False)
class Decision(Judgement):
    """One stage's play, or one naming."""

    _game: Game = field(compare=False)

    def retry(self) -> Game:
        """A new game at the moment before this choice, to make it again."""
        return self._game.copy(self.index)

    def check(self, attempt: Game) -> Decision | None:
        """Judge the new choice in a game from `retry`, or give None until it has been made."""
        if attempt.copy(self.index).state != self.state:
            raise ValueError("That game does not pass through this decision. Start from retry().")
        return next(decisions(attempt, self.index), None)

    def __repr__(self) -> str:
        best = () if self.is_good else (msg("The best play is {play}.", play=self.best),)
        return joined((self.task + ".", self.summary, *best, *self.reasons))


def decisions(game: Game, start: int = 0) -> Iterator[Decision]:
    """Judge each naming and each finished stage, from the action numbered `start`."""
    game = game.copy()
    for roll in choices_by_roll(game.history, start):
        yield from (each.in_game(game) for each in judge_roll(roll, Planner()))


def decision_at(game: Game, index: int) -> Decision:
    """Judge the choice that began with this action, and no roll but its own."""
    start = first_choice_of_roll(game.history[:index])
    return next(each for each in decisions(game, start) if each.index == index)


def judge_roll(roll: list[Choice], planner: Planner) -> list[Judgement]:
    """Judge the choices of one roll, in the order in which they were made."""
    return [*_judged_backwards(roll, planner)][::-1]


def _judged_backwards(roll: list[Choice], planner: Planner) -> Iterator[Judgement]:
    """A choice is worth the best choice after it, so a roll's losses add up to its whole loss."""
    is_over = roll[-1].after.phase not in DECIDING
    made = played = _plan_beginning_with(roll[-1], planner)
    first = PendingStages.of(roll[0].before)
    standard = planner.plans(first)[0]
    advised = figure_after(first, standard).merit - figure_after(first, made).merit < WORTH_RETRYING
    for place in reversed(range(len(roll))):
        choice, pending = roll[place], PendingStages.of(roll[place].before)
        best = planner.plans(pending)[0]
        # A later stage is searched more closely than it was from the start of the roll. What only
        # that closer look finds is not held against a line that a hint may have advised.
        if best.value <= played.value or (advised and best.value > standard.value):
            best = played
        elif best.choices[0] == choice.result:
            played = best
        steps = [each.steps for each in roll[place:] if each.steps]
        option = option_of(pending, played, steps[: bool(choice.steps)])
        better = option if best is played else option_of(pending, best)
        depth = None if is_over else len(roll) - place
        counted = option_of(pending, best, depth=depth), option_of(pending, made, steps, depth)
        yield Judgement(choice.first_action, choice.before, option, better, counted, is_over)
        earlier = roll[place - 1].result
        made, played = (plan._replace(choices=(earlier, *plan.choices)) for plan in (made, best))


def _plan_beginning_with(choice: Choice, planner: Planner) -> RollPlan:
    """The choice, and the best that can follow it. At a roll's end, that is only lost dice."""
    pending = PendingStages.of(choice.before)
    known = [plan for plan in planner.plans(pending) if plan.choices[0] == choice.result]
    if known and choice.after.phase not in DECIDING:
        return known[0]
    return max([*known, planner.following(pending, choice.result)])
