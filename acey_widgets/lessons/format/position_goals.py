"""Goals about where the checkers end up."""

from __future__ import annotations

from acey_widgets.engine.position import Position, as_position, blots_of, sides_named
from acey_widgets.engine.terms import HOME, Place, Side, as_place
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.goal import Goal, recorded
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.text.messages import msg, nmsg, pmsg, spelt_out
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import checkers as so_many_checkers
from acey_widgets.text.wording import listed, points, whereabouts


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
        where = fields.point(point)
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
def safe() -> Goal:
    """End with no blot."""

    def shortfall(outcome: PlaySummary) -> str:
        return msg(
            "That leaves a checker alone on your {points}.",
            points=points(blots_of(outcome.position, outcome.side)),
        )

    return Goal(
        pmsg("a goal to meet", "leave no blot"),
        lambda o: not blots_of(o.position, o.side),
        shortfall,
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
        raise Refused(msg("expected one position or more."))
    whole: set[Position] = set()
    halves: list[tuple[Side, dict[Place, int]]] = []
    for given in positions:
        position = as_position(given)
        if isinstance(given, str) and len(sides := sides_named(given)) == 1:
            halves.append((sides[0], position.checkers(sides[0])))
        else:
            whole.add(position)
    return Goal(
        pmsg("a goal to meet", "find the best play"),
        lambda o: o.position in whole or any(o.position.checkers(s) == at for s, at in halves),
        lambda _: msg("There is a better play."),
    )
