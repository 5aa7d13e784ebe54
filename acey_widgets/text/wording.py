"""Small pieces of English that the engine's sentences share."""

from __future__ import annotations

from collections.abc import Iterable

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight"),
    *("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)


def counted(number: int, noun: str) -> str:
    """A count in words: "one checker", "two checkers"."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else str(number)
    return f"{word} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Items as a sentence lists them: "6, 5 and 4"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joint} {last}" if most else last


def whereabouts(place: int | str, owner: str = "your") -> str:
    """Where a checker is: "on your 8-point", "on the bar", "waiting to enter"."""
    if isinstance(place, int):
        return f"on {owner} {place}-point"
    return {"bar": "on the bar", "waiting": "waiting to enter", "off": "borne off"}[place]
