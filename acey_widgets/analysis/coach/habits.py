"""The kinds of mistake, each told by what can be counted on the board."""

from __future__ import annotations

from typing import NamedTuple

from acey_widgets.analysis.coach.decisions import Judgement
from acey_widgets.analysis.coach.options import compare
from acey_widgets.engine.terms import pips_from_off
from acey_widgets.text.messages import msg, pmsg

_MANY_SHOTS = 6
"""So many more rolls that hit explain a mistake better than the points that were held."""


class Habit(NamedTuple):
    """A kind of mistake, and what to do about it."""

    title: str
    advice: str


HABITS = {
    "missed-hits": Habit(
        pmsg("a habit", "Missed hits"), msg("Before you move, look for a blot that you can hit.")
    ),
    "needless-blots": Habit(
        pmsg("a habit", "Needless blots"),
        msg("Count the rolls that could hit you, and look for a safer play."),
    ),
    "double-named": Habit(
        pmsg("a habit", "The double named"),
        msg("Before you name a double, see what each number would let you play."),
    ),
    "entering": Habit(
        pmsg("a habit", "Entering too late"),
        msg("Bring your waiting checkers in while the points are open."),
    ),
    "bearing-off": Habit(
        pmsg("a habit", "Bearing off"),
        msg("Think which rolls would take your last checkers off, and waste as few as you can."),
    ),
    "lost-rolls": Habit(
        pmsg("a habit", "Extra rolls lost"),
        msg("Keep every die playable, so that you earn the next roll."),
    ),
    "rash-hits": Habit(
        pmsg("a habit", "Rash hits"), msg("A hit is not always best. See what it leaves behind.")
    ),
    "points": Habit(
        pmsg("a habit", "Points not held"),
        msg("Make and keep the points that stand in your opponent's way."),
    ),
}


def habit_of(mistake: Judgement) -> str | None:
    """The name in `HABITS` of the plainest difference from the best play, if there is one."""
    state, side, best, played = mistake.state, mistake.side, mistake.best, mistake.played
    if played.named:
        return "double-named"
    found = compare(state, best, played)
    gains = {each.kind: abs(each.better - each.worse) for each in found if each.supports}
    is_home = all(pips_from_off(place) <= 6 for place in state.position.checkers(side))
    signs = {
        "missed-hits": "hits" in gains,
        "lost-rolls": "rolls_again" in gains,
        "entering": best.end.count(side, "waiting") < played.end.count(side, "waiting"),
        "needless-blots": gains.get("shots", 0) >= _MANY_SHOTS,
        "bearing-off": is_home or not gains.keys().isdisjoint({"wins", "off", "spread"}),
        "rash-hits": any(each.kind == "hits" for each in found),
        "points": not gains.keys().isdisjoint({"home_points", "points", "prime"}),
    }
    otherwise = "needless-blots" if "shots" in gains else None
    return next((name for name, shows in signs.items() if shows), otherwise)
