"""The words the engine shares: sides, phases and places, and how typed ones are read."""

from __future__ import annotations

import difflib
import reprlib
from collections.abc import Iterable, Mapping
from enum import StrEnum
from numbers import Integral
from typing import Literal, TypeAlias, TypeVar

from acey_widgets.text.messages import msg, pmsg
from acey_widgets.text.refused import Refused

CHECKERS = 15
POINTS = range(1, 25)
HOME = range(1, 7)
FACES = range(1, 7)
MAX_NAME = 200

Place: TypeAlias = int | Literal["waiting", "bar", "off"]
"""A point 1 to 24 in a side's own numbering, or one of the three places beside the points."""

_Place = TypeVar("_Place", int, Place)

PLACES: tuple[Place, ...] = (*reversed(POINTS), "bar", "waiting", "off")
_PLACE_NAMES: dict[str, Place] = {str(place): place for place in PLACES} | {"in": "waiting"}


class Side(StrEnum):
    """One of the two players."""

    WHITE = "white"
    BLACK = "black"

    @property
    def opponent(self) -> Side:
        """The other side."""
        return Side.BLACK if self is Side.WHITE else Side.WHITE

    @property
    def noun(self) -> str:
        """The side as a sentence names it."""
        return _NOUNS[self]

    @property
    def label(self) -> str:
        """The side's name by itself, as on a button."""
        return _LABELS[self]


_NOUNS = {Side.WHITE: pmsg("in a sentence", "White"), Side.BLACK: pmsg("in a sentence", "Black")}
_LABELS = {Side.WHITE: msg("White"), Side.BLACK: msg("Black")}
_SIDES = {side.value: side for side in Side}


class Phase(StrEnum):
    """What the game is waiting for."""

    OPENING = "opening"
    ROLL = "roll"
    MOVE = "move"
    NAME_DOUBLE = "name_double"
    OVER = "over"


ROLLING = (Phase.OPENING, Phase.ROLL)
DECIDING = (Phase.MOVE, Phase.NAME_DOUBLE)


def quoted(value: object) -> str:
    """Show a user's value in a message, shortened so that a huge one cannot flood it."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return msg("a huge number")


def suggestion(typed: object, choices: Iterable[str]) -> str:
    """Return " Did you mean ...?" for a near miss, and nothing otherwise."""
    if not isinstance(typed, str):
        return ""
    close = difflib.get_close_matches(typed.strip().lower()[:40], list(choices), n=1)
    return " " + msg("Did you mean {word!r}?", word=close[0]) if close else ""


def whole_number(value: object) -> int | None:
    """Return `value` as an int if it is a whole number (NumPy's too) and not True or False."""
    if type(value) is int:
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def as_side(side: object) -> Side:
    """Read a side, in any case and with any space around it."""
    if isinstance(side, str) and (known := _SIDES.get(side) or _SIDES.get(side.strip().lower())):
        return known
    hint = suggestion(side, ("white", "black"))
    raise Refused(msg("A side is 'white' or 'black', not {given}.", given=quoted(side)) + hint)


def as_name(name: object) -> str:
    """Read a player's name."""
    if not isinstance(name, str) or len(name) > MAX_NAME:
        raise Refused(
            msg(
                "A name is text of up to {most} characters, not {given}.",
                most=MAX_NAME,
                given=quoted(name),
            )
        )
    return name


def as_names(names: object) -> dict[Side, str]:
    """Read the players' names by side, leaving out empty ones."""
    if names is None:
        return {}
    if not isinstance(names, Mapping):
        raise ValueError(f"Names map a side to a name, not {quoted(names)}.")
    return {as_side(side): name for side, name in names.items() if as_name(name)}


def as_place(place: object) -> Place:
    """Read a place: a point's number or its digits, "waiting" (or "in"), "bar" or "off"."""
    number = whole_number(place)
    if number is not None and number in POINTS:
        return number
    if isinstance(place, str) and (name := place.strip().lower()) in _PLACE_NAMES:
        return _PLACE_NAMES[name]
    hint = suggestion(place, ("waiting", "bar", "off"))
    raise Refused(
        msg(
            "There is no place {given}: a place is a point from 1 to 24, "
            "'waiting', 'bar' or 'off'.",
            given=quoted(place),
        )
        + hint
    )


def mirror(place: _Place) -> _Place:
    """The same point in the other side's numbering. The bar and the trays keep their names."""
    return 25 - place if isinstance(place, int) else place


def entry_point(pips: int) -> int:
    """Where a checker lands that comes in so far, from waiting or from the bar."""
    return 25 - pips


def pips_from_off(place: Place) -> int:
    """How far a checker at `place` still has to go."""
    if isinstance(place, int):
        return place
    return 0 if place == "off" else 25
