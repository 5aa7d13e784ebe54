"""Goals about what is done on the way: hits, entries, stages and dice."""

from __future__ import annotations

from acey_widgets.display.narration import loss
from acey_widgets.engine.dice import as_die
from acey_widgets.engine.stages import StageKind
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.best_play import Rating, rate
from acey_widgets.lessons.format.goal import Goal, recorded
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.text.messages import msg, nmsg, npmsg, pmsg, spelt_out
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed

_REWARDS = {
    StageKind.NAMED_DOUBLE: pmsg("what a roll earns", "a double of your choice"),
    StageKind.COMPLEMENT: pmsg("what a roll earns", "the complement"),
    StageKind.ROLL_AGAIN: pmsg("what a roll earns", "another roll"),
}


@recorded
def hit(point: int | None = None) -> Goal:
    """Hit a blot, anywhere or on one point."""
    if point is None:
        return Goal(
            pmsg("a goal to meet", "hit a blot"),
            lambda o: bool(o.hits),
            lambda _: msg("Nothing was hit."),
        )
    where = fields.point(point)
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


@recorded
def unhit() -> Goal:
    """Come through the opponent's replies without being hit."""
    return Goal(
        pmsg("a goal to meet", "avoid being hit"),
        lambda o: not o.was_hit,
        lambda _: msg("You were hit."),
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
        raise Refused(
            msg(
                "expected true, or percentage points from 0 to 50, not {given}.",
                given=quoted(within),
            )
        )
    return Goal(
        pmsg("a goal to meet", "find one of the best plays")
        if within
        else pmsg("a goal to meet", "find the best play"),
        lambda o: o.state != o.began and _rating(o).is_within(within),
        lambda o: _rating(o).verdict,
    )
