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
from acey_widgets.text.messages import msg, nmsg, npmsg, pmsg, spelt_out
from acey_widgets.text.wording import checkers as so_many_checkers
from acey_widgets.text.wording import listed, points, whereabouts

P = ParamSpec("P")

_REWARDS = {
    StageKind.NAMED_DOUBLE: pmsg("what a roll earns", "a double of your choice"),
    StageKind.COMPLEMENT: pmsg("what a roll earns", "the complement"),
    StageKind.ROLL_AGAIN: pmsg("what a roll earns", "another roll"),
}
_BEST_PLAY = pmsg("a goal to meet", "find the best play")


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
        pmsg("a goal to meet", "not {wish}", wish=goal.wish),
        lambda outcome: not goal.met(outcome),
        lambda _: msg("The aim was not to {wish}.", wish=goal.wish),
    )


def _aim(wish: str) -> str:
    return msg("The aim was to {wish}.", wish=wish)


def _parts(goals: tuple[Goal, ...]) -> list[str]:
    if not goals or not all(isinstance(goal, Goal) for goal in goals):
        raise ValueError(msg("expected one goal or more, not {given}.", given=quoted(goals)))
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
    return Goal(wish, lambda o: any(goal.met(o) for goal in goals), lambda _: _aim(wish))


@recorded
def custom(wish: str, met: Callable[[PlaySummary], bool]) -> Goal:
    """A goal of your own, for a lesson written in Python."""
    if not callable(met):
        raise ValueError(f"expected a function of the outcome, not {quoted(met)}.")
    return Goal(fields.text(wish), met, lambda _: _aim(wish))


def _point(point: object) -> int:
    if not isinstance(place := as_place(point), int):
        raise ValueError(msg("expected a point from 1 to 24, not {given}.", given=quoted(point)))
    return place


@recorded
def on(place: Place | str, checkers: int = 1) -> Goal:
    """End with at least so many checkers at a place."""
    where, wanted = as_place(place), fields.count(checkers)

    def shortfall(outcome: PlaySummary) -> str:
        if have := outcome.count(where):
            return msg(
                "You have {checkers} {where}, and the aim was {aim}.",
                checkers=so_many_checkers(have),
                where=whereabouts(where),
                aim=spelt_out(wanted),
            )
        return nmsg(
            "You have no checkers {where}, and the aim was {count}.",
            "You have no checkers {where}, and the aim was {count}.",
            wanted,
            where=whereabouts(where),
        )

    wish = pmsg(
        "a goal to meet",
        "have {checkers} {where}",
        checkers=so_many_checkers(wanted),
        where=whereabouts(where),
    )
    return Goal(wish, lambda o: o.count(where) >= wanted, shortfall)


@recorded
def clear(place: Place | str) -> Goal:
    """End with no checker at a place."""
    where = as_place(place)
    return Goal(
        pmsg("a goal to meet", "leave no checker {where}", where=whereabouts(where)),
        lambda o: not o.count(where),
        lambda o: msg(
            "You still have {checkers} {where}.",
            checkers=so_many_checkers(o.count(where)),
            where=whereabouts(where),
        ),
    )


def _not_made(point: int, have: int) -> str:
    if have:
        return msg(
            "You have one checker on your {point}-point, and it takes two to make a point.",
            point=point,
        )
    return msg(
        "You have no checkers on your {point}-point, and it takes two to make a point.", point=point
    )


@recorded
def make(point: int | None = None) -> Goal:
    """End with two checkers or more on a point. Without a number, any point not yet held."""
    if point is not None:
        where = _point(point)
        return Goal(
            pmsg("a goal to meet", "make your {point}-point", point=where),
            lambda o: o.count(where) > 1,
            lambda o: _not_made(where, o.count(where)),
        )
    return Goal(
        pmsg("a goal to meet", "make a new point"),
        lambda o: any(o.count(p) > 1 > o.start.count(o.side, p) - 1 for p in range(1, 25)),
        lambda _: msg("You made no new point: that takes two of your checkers together."),
    )


@recorded
def hit(point: int | None = None) -> Goal:
    """Hit a blot, anywhere or on one point."""
    if point is None:
        return Goal(
            pmsg("a goal to meet", "hit a blot"),
            lambda o: bool(o.hits),
            lambda _: msg("Nothing was hit."),
        )
    where = _point(point)
    return Goal(
        pmsg("a goal to meet", "hit on your {point}-point", point=where),
        lambda o: where in o.hits,
        lambda _: msg("The blot on your {point}-point was not hit.", point=where),
    )


@recorded
def hits(blots: int) -> Goal:
    """Hit on at least so many points."""
    wanted = fields.count(blots)

    def shortfall(outcome: PlaySummary) -> str:
        if done := len(outcome.hits):
            return nmsg(
                "You hit {count} blot, and the aim was {aim}.",
                "You hit {count} blots, and the aim was {aim}.",
                done,
                aim=spelt_out(wanted),
            )
        return nmsg(
            "You hit no blots, and the aim was {count}.",
            "You hit no blots, and the aim was {count}.",
            wanted,
        )

    wish = npmsg("a goal to meet", "hit {count} blot", "hit {count} blots", wanted)
    return Goal(wish, lambda o: len(o.hits) >= wanted, shortfall)


@recorded
def enter(checkers: int = 1) -> Goal:
    """Enter at least so many waiting checkers."""
    wanted = fields.count(checkers)

    def shortfall(outcome: PlaySummary) -> str:
        if done := -outcome.gained("waiting"):
            return nmsg(
                "You entered {count} checker, and the aim was {aim}.",
                "You entered {count} checkers, and the aim was {aim}.",
                done,
                aim=spelt_out(wanted),
            )
        return nmsg(
            "You entered no checkers, and the aim was {count}.",
            "You entered no checkers, and the aim was {count}.",
            wanted,
        )

    wish = npmsg("a goal to meet", "enter {count} checker", "enter {count} checkers", wanted)
    return Goal(wish, lambda o: -o.gained("waiting") >= wanted, shortfall)


@recorded
def bear_off(checkers: int = 1) -> Goal:
    """Bear off at least so many checkers."""
    wanted = fields.count(checkers)

    def shortfall(outcome: PlaySummary) -> str:
        if done := outcome.gained("off"):
            return nmsg(
                "You bore off {count} checker, and the aim was {aim}.",
                "You bore off {count} checkers, and the aim was {aim}.",
                done,
                aim=spelt_out(wanted),
            )
        return nmsg(
            "You bore off no checkers, and the aim was {count}.",
            "You bore off no checkers, and the aim was {count}.",
            wanted,
        )

    wish = npmsg("a goal to meet", "bear off {count} checker", "bear off {count} checkers", wanted)
    return Goal(wish, lambda o: o.gained("off") >= wanted, shortfall)


def _blots(outcome: PlaySummary) -> list[int]:
    return blots_of(outcome.position, outcome.side)


@recorded
def safe() -> Goal:
    """End with no blot."""

    def shortfall(outcome: PlaySummary) -> str:
        return msg("That leaves a checker alone on your {points}.", points=points(_blots(outcome)))

    return Goal(pmsg("a goal to meet", "leave no blot"), lambda o: not _blots(o), shortfall)


@recorded
def unhit() -> Goal:
    """Come through the opponent's replies without being hit."""
    return Goal(
        pmsg("a goal to meet", "avoid being hit"),
        lambda o: not o.was_hit,
        lambda _: msg("You were hit."),
    )


@recorded
def all_home() -> Goal:
    """End with every checker home or off."""

    def shortfall(outcome: PlaySummary) -> str:
        mine = outcome.position.checkers(outcome.side)
        away = [whereabouts(place) for place in mine if place not in (*HOME, "off")]
        return msg("Not everyone is home: you still have a checker {where}.", where=listed(away))

    return Goal(
        pmsg("a goal to meet", "bring every checker home"),
        lambda o: o.position.all_home(o.side),
        shortfall,
    )


@recorded
def name(double: int) -> Goal:
    """Name this double after an acey-deucey."""
    number = as_die(double)

    def shortfall(outcome: PlaySummary) -> str:
        if outcome.named:
            return msg(
                "You named double {named}, not double {number}.",
                named=listed(sorted(outcome.named)),
                number=number,
            )
        return _cut_short(outcome, msg("No double was named."))

    return Goal(
        pmsg("a goal to meet", "name double {number}", number=number),
        lambda o: number in o.named,
        shortfall,
    )


def _reward(stage: object) -> StageKind:
    return StageKind(fields.one_of(stage, (kind.value for kind in _REWARDS)))


def _cut_short(outcome: PlaySummary, otherwise: str) -> str:
    return loss(outcome.lost) if outcome.lost else otherwise


@recorded
def earn(stage: str) -> Goal:
    """Earn a later stage: "named_double", "complement" or "roll_again"."""
    kind = _reward(stage)
    return Goal(
        pmsg("a goal to meet", "earn {reward}", reward=_REWARDS[kind]),
        lambda o: kind in o.earned,
        lambda o: _cut_short(o, msg("You did not earn {reward}.", reward=_REWARDS[kind])),
    )


@recorded
def forfeit(stage: str) -> Goal:
    """Lose a later stage because dice could not be played."""
    kind = _reward(stage)
    return Goal(
        pmsg("a goal to meet", "forfeit {reward}", reward=_REWARDS[kind]),
        lambda o: kind in o.forfeited,
        lambda _: msg("You did not forfeit {reward}.", reward=_REWARDS[kind]),
    )


@recorded
def all_dice() -> Goal:
    """Play every die, losing none."""
    return Goal(
        pmsg("a goal to meet", "play every die"),
        lambda o: o.moves > 0 and o.lost is None,
        lambda o: _cut_short(o, msg("You made no move.")),
    )


@recorded
def moves(number: int) -> Goal:
    """Make exactly so many single moves."""
    wanted = fields.count(number, 0, 999)

    def shortfall(outcome: PlaySummary) -> str:
        made, aim = outcome.moves, spelt_out(wanted) if wanted else pmsg("no moves", "none")
        if not made:
            return msg("You made no moves, and the aim was {aim}.", aim=aim)
        return nmsg(
            "You made {count} move, and the aim was {aim}.",
            "You made {count} moves, and the aim was {aim}.",
            made,
            aim=aim,
        )

    wish = npmsg("a goal to meet", "make {count} move", "make {count} moves", wanted)
    return Goal(wish, lambda o: o.moves == wanted, lambda o: _cut_short(o, shortfall(o)))


def _rating(outcome: PlaySummary) -> Rating:
    return outcome.rating or rate(outcome.began or outcome.state, outcome.state)


@recorded
def best(within: float = 0) -> Goal:
    """Make the coach's best play, or one that wins at most `within` percentage points less."""
    if isinstance(within, bool) or not isinstance(within, int | float) or not 0 <= within <= 50:
        raise ValueError(
            msg(
                "expected true, or percentage points from 0 to 50, not {given}.",
                given=quoted(within),
            )
        )
    return Goal(
        pmsg("a goal to meet", "find one of the best plays") if within else _BEST_PLAY,
        lambda o: o.state != o.began and _rating(o).is_within(within),
        lambda o: _rating(o).verdict,
    )


@recorded
def win() -> Goal:
    """Bear off the last checker."""
    return Goal(
        pmsg("a goal to meet", "win the game"),
        lambda o: o.state.winner is o.side,
        lambda o: msg(
            "You still have {checkers} to bear off.", checkers=so_many_checkers(15 - o.count("off"))
        ),
    )


@recorded
def reach(*positions: Position | str) -> Goal:
    """End in one of these positions. A side that a text leaves out may end up anywhere."""
    if not positions:
        raise ValueError(msg("expected one position or more."))
    whole: set[Position] = set()
    halves: list[tuple[Side, dict[Place, int]]] = []
    for given in positions:
        position = as_position(given)
        if isinstance(given, str) and len(sides := sides_named(given)) == 1:
            halves.append((sides[0], position.checkers(sides[0])))
        else:
            whole.add(position)
    return Goal(
        _BEST_PLAY,
        lambda o: o.position in whole or any(o.position.checkers(s) == at for s, at in halves),
        lambda _: msg("There is a better play."),
    )
