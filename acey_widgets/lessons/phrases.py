"""Solutions and places in a learner's words, for feedback and answer keys."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from acey_widgets.display.marks import Spot
from acey_widgets.engine.position import Position
from acey_widgets.engine.terms import Side, mirror
from acey_widgets.lessons.format.commands import ROLL, Command, named_in, write_commands
from acey_widgets.text.formulas import readable
from acey_widgets.text.messages import capitalised, joined, msg, nmsg, pmsg, shown
from acey_widgets.text.wording import listed


def in_notation(commands: Iterable[Command]) -> list[str]:
    """The lines of a script for a reader, who gets its two keywords in their own language."""

    def worded(line: str) -> str:
        if number := named_in(line):
            return pmsg("among moves in notation", "double {number}", number=number)
        return pmsg("among moves in notation", "roll") if line == ROLL else line

    return [worded(line) for line in write_commands(commands)]


def notation(commands: Iterable[Command]) -> str:
    """The same on one line: "in/24 in/23; double 6; in/19(4)"."""
    return joined(in_notation(commands), "; ")


def numbered(items: Iterable[str]) -> list[str]:
    """Each with its number before it: "1. Enter on 20."."""
    return [joined([f"{number}.", capitalised(item)]) for number, item in enumerate(items, 1)]


def spot_name(spot: Spot, learner: Side) -> str:
    """A place as the learner knows it: "your 8-point", "Black's Waiting tray"."""
    owner, place = spot
    if place == "bar":
        return pmsg("a place", "the bar")
    if owner is learner:
        if isinstance(place, int):
            return pmsg("a place", "your {point}-point", point=place)
        if place == "off":
            return pmsg("a place", "your Off tray")
        return pmsg("a place", "your Waiting tray")
    if isinstance(place, int):
        return pmsg("a place", "{side}'s {point}-point", side=owner.noun, point=place)
    if place == "off":
        return pmsg("a place", "{side}'s Off tray", side=owner.noun)
    return pmsg("a place", "{side}'s Waiting tray", side=owner.noun)


def spot_names(spots: Iterable[Spot], learner: Side, joint: Literal["and", "or"] = "and") -> str:
    """Several places in a row."""
    names = dict.fromkeys(spot_name(spot, learner) for spot in spots)
    return listed(names, joint) if names else pmsg("a place", "no place at all")


def what_is_at(spot: Spot, learner: Side, position: Position) -> str:
    """A sentence that names a place and, for a point, says who is on it."""
    name, place = spot_name(spot, learner), spot[1]
    if not isinstance(place, int):
        return msg("That is {place}.", place=name)
    for side, point in ((learner, place), (learner.opponent, mirror(place))):
        if number := position.count(side, point):
            there = _checkers_of(side, number)
            return msg("That is {place}, with {checkers} on it.", place=name, checkers=there)
    return msg("That is {place}, which is empty.", place=name)


def _checkers_of(side: Side, number: int) -> str:
    if side is Side.WHITE:
        return nmsg("{count} White checker", "{count} White checkers", number)
    return nmsg("{count} Black checker", "{count} Black checkers", number)


def emphasised(text: str) -> list[list[str]]:
    """Paragraphs of runs, in which every second run is one that `**` marked as bold."""
    paragraphs = [paragraph.split("**") for paragraph in shown(text).split("\n\n") if paragraph]
    return [runs if len(runs) % 2 else ["**".join(runs)] for runs in paragraphs]


def without_emphasis(text: str) -> str:
    """The same words for a place that has no bold, and typesets no formula."""
    return "\n\n".join(readable("".join(runs)) for runs in emphasised(text))
