"""Lists, and the few phrases that many sentences take as fields."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from acey_widgets.text.messages import joined, msg, nmsg, pmsg, spelt_out, translated

_JOINTS = {
    "and": pmsg("the end of a list", "{most} and {last}"),
    "or": pmsg("the end of a list", "{most} or {last}"),
    "or a": pmsg("the end of a list of dice: a 6 or a 5", "{most} or a {last}"),
}
_FACES = (
    pmsg("several dice", "1s"),
    pmsg("several dice", "2s"),
    pmsg("several dice", "3s"),
    pmsg("several dice", "4s"),
    pmsg("several dice", "5s"),
    pmsg("several dice", "6s"),
)


def counted(number: int, noun: str) -> str:
    """A count in English, for records: "one checker", "two checkers". Sentences use `nmsg`."""
    return f"{spelt_out(number)} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], joint: Literal["and", "or", "or a"] = "and") -> str:
    """Items as a sentence lists them: "6, 5 and 4"."""
    *most, last = map(str, items)
    return _JOINTS[joint].format(most=joined(most, ", "), last=last) if most else last


def synonyms(words: str, language: str) -> list[str]:
    """What people may type in a language, from a message that lists it with commas between."""
    listed_there = translated(words, language).lower().split(",")
    return [word.strip() for word in listed_there if word.strip()]


def points(numbers: Iterable[int], joint: Literal["and", "or"] = "and") -> str:
    """Points after "the" or "your": "20-point and 19-point"."""
    return listed((pmsg("in a list of points", "{point}-point", point=n) for n in numbers), joint)


def faces(die: int) -> str:
    """Several dice of one number: "6s"."""
    return _FACES[die - 1]


def dice_of(count: int, die: int) -> str:
    """So many dice of one number: "one 6", "four 6s"."""
    if count == 0:
        return pmsg("no dice of a number", "no {faces}", faces=faces(die))
    if count == 1:
        return pmsg("one die of a number", "one {die}", die=die)
    return pmsg("four 6s", "{count} {faces}", count=spelt_out(count), faces=faces(die))


def checkers(count: int) -> str:
    """So many checkers: "no checkers", "one checker"."""
    if count == 0:
        return msg("no checkers")
    return nmsg("{count} checker", "{count} checkers", count)


def whereabouts(place: int | str) -> str:
    """Where a checker is: "on your 8-point", "on the bar", "waiting to enter"."""
    if isinstance(place, int):
        return msg("on your {point}-point", point=place)
    names = {"bar": msg("on the bar"), "waiting": msg("waiting to enter"), "off": msg("borne off")}
    return names[place]
