"""Goals: tests of how an exercise ended, which can say why they were not met."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any, ParamSpec

from acey_widgets.display.narration import loss
from acey_widgets.engine.dice import as_die
from acey_widgets.engine.position import Position, as_position, blots_of, sides_named
from acey_widgets.engine.stages import StageKind
from acey_widgets.engine.terms import HOME, Place, Side, as_place, quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.best_play import Rating, rate
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.text.wording import counted, listed, whereabouts

P = ParamSpec("P")

_REWARDS = {
    StageKind.NAMED_DOUBLE: "a double of your choice",
    StageKind.COMPLEMENT: "the complement",
    StageKind.ROLL_AGAIN: "another roll",
}


@dataclass(frozen=True, repr=False)
class Goal:
    """A test of how an exercise ended, which can say why it was not met."""

    wish: str
    """What to do, as it would follow "The goal is to"."""
    met: Callable[[PlaySummary], bool]
    shortfall: Callable[[PlaySummary], str]
    """Why an outcome that does not meet the goal falls short, in sentences."""
    recipe: tuple[Callable[..., Goal], tuple[Any, ...], dict[str, Any]] | None = field(
        default=None, init=False, compare=False
    )
    """The call that made it. Unlike its functions, that can be pickled, and it has no wording."""

    def __and__(self, other: Goal) -> Goal:
        return all_of(self, other)

    def __or__(self, other: Goal) -> Goal:
        return any_of(self, other)

    def __invert__(self) -> Goal:
        return _opposite(self)

    def uses(self, maker: Callable[..., Goal]) -> bool:
        """Whether that function made it, or any of its parts."""
        made_by, arguments, _ = self.recipe or (None, (), {})
        return made_by is maker or any(isinstance(a, Goal) and a.uses(maker) for a in arguments)

    def __reduce__(self) -> tuple[Callable[..., Goal], tuple[Any, ...]]:
        if self.recipe is None:
            return Goal, (self.wish, self.met, self.shortfall)
        maker, arguments, named = self.recipe
        return partial(maker, **named), arguments

    def __repr__(self) -> str:
        return f"<Goal: {self.wish}>"


def recorded(maker: Callable[P, Goal]) -> Callable[P, Goal]:
    """Give the goals that a function makes their `recipe`."""

    @wraps(maker)
    def make(*arguments: P.args, **named: P.kwargs) -> Goal:
        goal = maker(*arguments, **named)
        vars(goal)["recipe"] = make, arguments, named
        return goal

    return make


@recorded
def _opposite(goal: Goal) -> Goal:
    return Goal(
        f"not {goal.wish}",
        lambda outcome: not goal.met(outcome),
        lambda _: f"The aim was not to {goal.wish}.",
    )


def _parts(goals: tuple[Goal, ...]) -> list[str]:
    if not goals or not all(isinstance(goal, Goal) for goal in goals):
        raise ValueError(f"expected one goal or more, not {quoted(goals)}.")
    return [goal.wish for goal in goals]


@recorded
def all_of(*goals: Goal) -> Goal:
    """Meet every one of the goals."""
    return Goal(
        listed(_parts(goals)),
        lambda outcome: all(goal.met(outcome) for goal in goals),
        lambda outcome: next(goal for goal in goals if not goal.met(outcome)).shortfall(outcome),
    )


@recorded
def any_of(*goals: Goal) -> Goal:
    """Meet at least one of the goals."""
    wish = listed(_parts(goals), "or")
    return Goal(
        wish, lambda o: any(goal.met(o) for goal in goals), lambda _: f"The aim was to {wish}."
    )


@recorded
def custom(wish: str, met: Callable[[PlaySummary], bool]) -> Goal:
    """A goal of your own, for a lesson written in Python."""
    if not callable(met):
        raise ValueError(f"expected a function of the outcome, not {quoted(met)}.")
    return Goal(fields.text(wish), met, lambda _: f"The aim was to {wish}.")


def _have(outcome: PlaySummary, place: Place) -> str:
    number = outcome.count(place)
    return f"You have {counted(number, 'checker')} {whereabouts(place)}"


def _short_of(wanted: int) -> str:
    in_words, _ = counted(wanted, "item").split()
    return f"and the aim was {in_words if wanted else 'none'}."


def _point(point: object) -> int:
    if not isinstance(place := as_place(point), int):
        raise ValueError(f"expected a point from 1 to 24, not {quoted(point)}.")
    return place


@recorded
def on(place: Place | str, checkers: int = 1) -> Goal:
    """End with at least so many checkers at a place."""
    where, wanted = as_place(place), fields.count(checkers)
    return Goal(
        f"have {counted(wanted, 'checker')} {whereabouts(where)}",
        lambda o: o.count(where) >= wanted,
        lambda o: f"{_have(o, where)}, {_short_of(wanted)}",
    )


@recorded
def clear(place: Place | str) -> Goal:
    """End with no checker at a place."""
    where = as_place(place)
    return Goal(
        f"leave no checker {whereabouts(where)}",
        lambda o: not o.count(where),
        lambda o: f"{_have(o, where).replace('have', 'still have')}.",
    )


@recorded
def make(point: int | None = None) -> Goal:
    """End with two checkers or more on a point. Without a number, any point not yet held."""
    if point is not None:
        where = _point(point)
        return Goal(
            f"make your {where}-point",
            lambda o: o.count(where) > 1,
            lambda o: f"{_have(o, where)}, and it takes two to make a point.",
        )
    return Goal(
        "make a new point",
        lambda o: any(o.count(p) > 1 > o.start.count(o.side, p) - 1 for p in range(1, 25)),
        lambda _: "You made no new point: that takes two of your checkers together.",
    )


@recorded
def hit(point: int | None = None) -> Goal:
    """Hit a blot, anywhere or on one point."""
    if point is None:
        return Goal("hit a blot", lambda o: bool(o.hits), lambda _: "Nothing was hit.")
    where = _point(point)
    return Goal(
        f"hit on your {where}-point",
        lambda o: where in o.hits,
        lambda _: f"The blot on your {where}-point was not hit.",
    )


@recorded
def hits(blots: int) -> Goal:
    """Hit on at least so many points."""
    wanted = fields.count(blots)
    return Goal(
        f"hit {counted(wanted, 'blot')}",
        lambda o: len(o.hits) >= wanted,
        lambda o: f"You hit {counted(len(o.hits), 'blot')}, {_short_of(wanted)}",
    )


@recorded
def enter(checkers: int = 1) -> Goal:
    """Enter at least so many waiting checkers."""
    wanted = fields.count(checkers)
    return Goal(
        f"enter {counted(wanted, 'checker')}",
        lambda o: -o.gained("waiting") >= wanted,
        lambda o: f"You entered {counted(-o.gained('waiting'), 'checker')}, {_short_of(wanted)}",
    )


@recorded
def bear_off(checkers: int = 1) -> Goal:
    """Bear off at least so many checkers."""
    wanted = fields.count(checkers)
    return Goal(
        f"bear off {counted(wanted, 'checker')}",
        lambda o: o.gained("off") >= wanted,
        lambda o: f"You bore off {counted(o.gained('off'), 'checker')}, {_short_of(wanted)}",
    )


def _blots(outcome: PlaySummary) -> list[int]:
    return blots_of(outcome.position, outcome.side)


@recorded
def safe() -> Goal:
    """End with no blot."""

    def shortfall(outcome: PlaySummary) -> str:
        points = listed(f"{point}-point" for point in _blots(outcome))
        return f"That leaves a checker alone on your {points}."

    return Goal("leave no blot", lambda o: not _blots(o), shortfall)


@recorded
def unhit() -> Goal:
    """Come through the opponent's replies without being hit."""
    return Goal("avoid being hit", lambda o: not o.was_hit, lambda _: "You were hit.")


@recorded
def all_home() -> Goal:
    """End with every checker home or off."""

    def shortfall(outcome: PlaySummary) -> str:
        mine = outcome.position.checkers(outcome.side)
        away = [whereabouts(place) for place in mine if place not in (*HOME, "off")]
        return f"Not everyone is home: you still have a checker {listed(away)}."

    return Goal("bring every checker home", lambda o: o.position.all_home(o.side), shortfall)


@recorded
def name(double: int) -> Goal:
    """Name this double after an acey-deucey."""
    number = as_die(double)

    def shortfall(outcome: PlaySummary) -> str:
        if outcome.named:
            return f"You named double {listed(sorted(outcome.named))}, not double {number}."
        return _cut_short(outcome, "No double was named.")

    return Goal(f"name double {number}", lambda o: number in o.named, shortfall)


def _reward(stage: object) -> StageKind:
    return StageKind(fields.one_of(stage, (kind.value for kind in _REWARDS)))


def _cut_short(outcome: PlaySummary, otherwise: str) -> str:
    return loss(outcome.lost) if outcome.lost else otherwise


@recorded
def earn(stage: str) -> Goal:
    """Earn a later stage: "named_double", "complement" or "roll_again"."""
    kind = _reward(stage)
    return Goal(
        f"earn {_REWARDS[kind]}",
        lambda o: kind in o.earned,
        lambda o: _cut_short(o, f"You did not earn {_REWARDS[kind]}."),
    )


@recorded
def forfeit(stage: str) -> Goal:
    """Lose a later stage because dice could not be played."""
    kind = _reward(stage)
    return Goal(
        f"forfeit {_REWARDS[kind]}",
        lambda o: kind in o.forfeited,
        lambda _: f"You did not forfeit {_REWARDS[kind]}.",
    )


@recorded
def all_dice() -> Goal:
    """Play every die, losing none."""
    return Goal(
        "play every die",
        lambda o: o.moves > 0 and o.lost is None,
        lambda o: _cut_short(o, "You made no move."),
    )


@recorded
def moves(number: int) -> Goal:
    """Make exactly so many single moves."""
    wanted = fields.count(number, 0, 999)
    return Goal(
        f"make {counted(wanted, 'move')}",
        lambda o: o.moves == wanted,
        lambda o: _cut_short(o, f"You made {counted(o.moves, 'move')}, {_short_of(wanted)}"),
    )


def _rating(outcome: PlaySummary) -> Rating:
    return outcome.rating or rate(outcome.began or outcome.state, outcome.state)


@recorded
def best(within: float = 0) -> Goal:
    """Make the coach's best play, or one that wins at most `within` percentage points less."""
    if isinstance(within, bool) or not isinstance(within, int | float) or not 0 <= within <= 50:
        raise ValueError(f"expected true, or percentage points from 0 to 50, not {quoted(within)}.")
    return Goal(
        "find one of the best plays" if within else "find the best play",
        lambda o: o.state != o.began and _rating(o).is_within(within),
        lambda o: _rating(o).verdict,
    )


@recorded
def win() -> Goal:
    """Bear off the last checker."""
    return Goal(
        "win the game",
        lambda o: o.state.winner is o.side,
        lambda o: f"You still have {counted(15 - o.count('off'), 'checker')} to bear off.",
    )


@recorded
def reach(*positions: Position | str) -> Goal:
    """End in one of these positions. A side that a text leaves out may end up anywhere."""
    if not positions:
        raise ValueError("expected one position or more.")
    whole: set[Position] = set()
    halves: list[tuple[Side, dict[Place, int]]] = []
    for given in positions:
        position = as_position(given)
        if isinstance(given, str) and len(sides := sides_named(given)) == 1:
            halves.append((sides[0], position.checkers(sides[0])))
        else:
            whole.add(position)
    return Goal(
        "find the best play",
        lambda o: o.position in whole or any(o.position.checkers(s) == at for s, at in halves),
        lambda _: "There is a better play.",
    )
