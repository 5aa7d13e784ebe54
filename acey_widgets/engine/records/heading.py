"""Reading the heading of a record: the "Key: value" lines that set a game up."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from acey_widgets.engine.dice import MAX_SCRIPT, Roll, as_roll, as_seed
from acey_widgets.engine.position import Position
from acey_widgets.engine.records.format import ROLL, SEAT, tidy
from acey_widgets.engine.records.sections import RecordLine, errors_at
from acey_widgets.engine.rules import OPTIONS, RULE_OPTIONS, as_rules
from acey_widgets.engine.terms import Side, as_name, as_side, quoted, suggestion

_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_NEXT_ROLL = re.compile(rf"({ROLL})[ ,;]*")
_NEXT_SEAT = re.compile(rf"([a-z]+)(?: ?[:=] ?| )({SEAT})(?:[ ,;.]+(?:and )?|$)")


def read_rolls(text: str) -> list[Roll]:
    """Rolls in a row: "1-2 6-6", "12, 66" or "1 2, 6 6"."""
    if sum(map(text.count, "123456")) > 2 * MAX_SCRIPT:
        raise ValueError(f"A line holds at most {MAX_SCRIPT:,} rolls.")
    rolls, at = [], 0
    while at < len(text):
        if not (found := _NEXT_ROLL.match(text, at)):
            raise ValueError(f"Cannot read {quoted(text[at:])} as rolls. Write them like 1-2 6-6.")
        rolls.append(as_roll(found[1]))
        at = found.end()
    return rolls


def _house_rules(text: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for item in filter(None, map(str.strip, re.split("[,;]", text.lower()))):
        name, equals, value = (re.sub("[ -]", "_", part.strip()) for part in item.partition("="))
        if name == "none" and not equals:
            continue
        if name not in OPTIONS:
            hint = suggestion(name, OPTIONS) or f" The options are {', '.join(OPTIONS)}."
            raise ValueError(f"There is no house rule {quoted(name)}.{hint}")
        if name in options:
            raise ValueError(f"The house rule {name} is given twice.")
        option = RULE_OPTIONS[name]
        if option.is_switch and equals and value not in _SWITCH:
            raise ValueError(f"{name} is yes or no, not {quoted(value)}.")
        options[name] = _SWITCH.get(value, True) if option.is_switch else value
        option.check(options[name])  # A bad value is reported now, with its own line.
    return options


def _name(text: str) -> str:
    if text.startswith('"'):
        try:
            text = json.loads(text)
        except ValueError:  # Not our quoting, but part of a name: "Ace" Jones.
            return as_name(" ".join(text.split()))
        return as_name(text)
    return as_name(" ".join(text.split()))


def _seats(text: str) -> dict[Side, str]:
    seats: dict[Side, str] = {}
    at, lower = 0, text.lower()
    while at < len(lower):
        if not (found := _NEXT_SEAT.match(lower, at)):
            raise ValueError(
                f"Cannot read {quoted(text)} as seats. Write them like White expert, Black human."
            )
        if (side := as_side(found[1])) in seats:
            raise ValueError(f"{side.title()}'s seat is given twice.")
        seats[side], at = found[2], found.end()
    return seats


def _seed(text: str) -> int:
    digits = re.fullmatch("-?[0-9]{1,78}", text)
    return as_seed(int(text) if digits else text)


def _without_remark(read: Callable[[str], Any], text: str) -> Any:
    return read(tidy(text))


_READERS: dict[str, Callable[[str], Any]] = {
    "rules": partial(_without_remark, as_rules),
    "house rules": partial(_without_remark, _house_rules),
    "white": _name,
    "black": _name,
    "position": partial(_without_remark, Position.parse),
    "first": partial(_without_remark, as_side),
    "seed": partial(_without_remark, _seed),
    "script": partial(_without_remark, read_rolls),
    "seats": partial(_without_remark, _seats),
}


def heading_key(line: str) -> str | None:
    """The key, if the line belongs in a heading."""
    key, colon, _ = line.partition(":")
    key = " ".join(key.lower().replace("_", " ").split())
    return key if colon and key in _READERS else None


def read_heading(lines: Iterable[RecordLine]) -> dict[str, Any]:
    """The value of each line, by its key."""
    heading: dict[str, Any] = {}
    for line in lines:
        with errors_at(line):
            _read_line(line.text, heading)
    return heading


def _read_line(line: str, heading: dict[str, Any]) -> None:
    typed, _, value = line.partition(":")
    if (key := heading_key(line)) is None:
        hint = suggestion(typed, _READERS) or (
            " A line is like 'Rules: European', 'White 6-5: in/19 in/20' or 'White names 4: ...'."
        )
        raise ValueError(f"Cannot read {quoted(line)}.{hint}")
    if key in heading:
        raise ValueError(f"'{key.capitalize()}' is given twice.")
    heading[key] = _READERS[key](value.strip())
