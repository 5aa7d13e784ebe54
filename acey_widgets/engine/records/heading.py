"""The heading of a record: the "Key: value" lines that set a game up."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from acey_widgets.engine.dice import MAX_SCRIPT, Roll, as_roll, as_seed
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import Position
from acey_widgets.engine.records.format import ROLL, SEAT, heading_key, tidy
from acey_widgets.engine.records.lines import RecordLine
from acey_widgets.engine.records.sections import errors_at
from acey_widgets.engine.records.side_lines import unquoted
from acey_widgets.engine.rules import OPTIONS, RULE_OPTIONS, as_rules
from acey_widgets.engine.terms import Side, as_name, as_side, quoted, suggestion
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_NEXT_ROLL = re.compile(rf"({ROLL})[ ,;]*")
_NEXT_SEAT = re.compile(rf"([a-z]+)(?: ?[:=] ?| )({SEAT})(?:[ ,;.]+(?:and )?|$)")
_MATCH = re.compile(r"(?:first )?(?:to )?([0-9]{1,9})(?: points?)?(?:[ ,;.]+|$)")
_NEXT_SCORE = re.compile(r"([a-z]+)(?: ?[:=] ?| )([0-9]{1,9})(?:[ ,;.]+(?:and )?|$)")


def read_rolls(text: str) -> list[Roll]:
    """Rolls in a row: "1-2 6-6", "12, 66" or "1 2, 6 6"."""
    if sum(map(text.count, "123456")) > 2 * MAX_SCRIPT:
        raise Refused(msg("A line holds at most {most:,} rolls.", most=MAX_SCRIPT))
    rolls, at = [], 0
    while at < len(text):
        if not (found := _NEXT_ROLL.match(text, at)):
            raise Refused(
                msg("Cannot read {text} as rolls. Write them like 1-2 6-6.", text=quoted(text[at:]))
            )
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
            hint = suggestion(name, OPTIONS) or " " + msg(
                "The options are {options}.", options=", ".join(OPTIONS)
            )
            raise Refused(msg("There is no house rule {name}.", name=quoted(name)) + hint)
        if name in options:
            raise Refused(msg("The house rule {name} is given twice.", name=name))
        option = RULE_OPTIONS[name]
        if option.is_switch and equals and value not in _SWITCH:
            raise Refused(msg("{name} is yes or no, not {given}.", name=name, given=quoted(value)))
        options[name] = _SWITCH.get(value, True) if option.is_switch else value
        option.check(options[name])  # A bad value is reported now, with its own line.
    return options


def _name(text: str) -> str:
    name = unquoted(text)
    return as_name(" ".join(text.split()) if name is None else name)


def _seats(text: str) -> dict[Side, str]:
    seats: dict[Side, str] = {}
    at, lower = 0, text.lower()
    while at < len(lower):
        if not (found := _NEXT_SEAT.match(lower, at)):
            raise Refused(
                msg(
                    "Cannot read {text} as seats. Write them like White expert, Black human.",
                    text=quoted(text),
                )
            )
        if (side := as_side(found[1])) in seats:
            raise Refused(msg("{side}'s seat is given twice.", side=side.noun))
        seats[side], at = found[2], found.end()
    return seats


def _match(text: str) -> Match:
    lower = text.lower()
    unreadable = msg(
        "Cannot read {text} as a match. Write it like to 5, White 2, Black 1.", text=quoted(text)
    )
    if not (start := _MATCH.match(lower)):
        raise Refused(unreadable)
    score: dict[Side, int] = {}
    at = start.end()
    while at < len(lower):
        if not (found := _NEXT_SCORE.match(lower, at)):
            raise Refused(unreadable)
        if (side := as_side(found[1])) in score:
            raise Refused(msg("{side}'s score is given twice.", side=side.noun))
        score[side], at = int(found[2]), found.end()
    match = Match(int(start[1]), score.get(Side.WHITE, 0), score.get(Side.BLACK, 0))
    if match.winner:
        raise Refused(
            msg(
                "{side} has already won this match. Give the score before this game.",
                side=match.winner.noun,
            )
        )
    return match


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
    "match": partial(_without_remark, _match),
}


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
        hint = suggestion(typed, _READERS) or " " + msg(
            "A line is like 'Rules: European', 'White 6-5: in/19 in/20' or 'White names 4: ...'."
        )
        raise Refused(msg("Cannot read {text}.", text=quoted(line)) + hint)
    if key in heading:
        raise Refused(msg("'{key}' is given twice.", key=key.capitalize()))
    heading[key] = _READERS[key](value.strip())
