"""Where the thirty checkers are."""

from __future__ import annotations

import re
from collections.abc import Mapping
from operator import mul
from typing import Any

from acey_widgets.engine import packed
from acey_widgets.engine.terms import (
    CHECKERS,
    HOME,
    PLACES,
    POINTS,
    Place,
    Side,
    as_place,
    as_side,
    mirror,
    pips_from_off,
    quoted,
    whole_number,
)
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

PLACE_OF_SLOT: tuple[Place, ...] = ("off", *POINTS, "bar", "waiting")
SLOT_OF_PLACE = {place: slot for slot, place in enumerate(PLACE_OF_SLOT)}
_PIPS_OF_SLOT = tuple(map(pips_from_off, PLACE_OF_SLOT))
LANE = {Side.WHITE: 0, Side.BLACK: 1}
"""Each side's number in `packed`."""

MAX_POSITION_TEXT = 2000
_EXAMPLE = msg("Write a position like 'white: bar 13(2); black: 6(5)'.")
_HEADING = re.compile(r"([^\W\d]+)\s*:")
_STACK = re.compile(r"(\w+)(?:\s*\(\s*([0-9]{1,3})\s*\))?")


class Position:
    """An unchangeable placing of all the checkers. Those not listed are waiting.

    Each side's points are in its own numbering: White's point `p` is Black's `25 - p`.

    >>> Position(white={13: 2, "bar": 1}, black={6: 5}).checkers("white")
    {13: 2, 'bar': 1, 'waiting': 12}
    """

    __slots__ = ("_packed",)
    _packed: packed.Packed

    def __new__(
        cls, white: Mapping[Any, int] | None = None, black: Mapping[Any, int] | None = None
    ) -> Position:
        slots = _read_slots(Side.WHITE, white), _read_slots(Side.BLACK, black)
        _check_together(*slots)
        position = object.__new__(cls)
        position._packed = packed.pack(*slots)
        return position

    @classmethod
    def parse(cls, text: str) -> Position:
        """Read what `str(position)` writes, such as "white: bar 13(2); black: 6(5)"."""
        if not isinstance(text, str):
            raise ValueError(f"Expected a position as text, not {quoted(text)}. {_EXAMPLE}")
        if len(text) > MAX_POSITION_TEXT:
            raise Refused(
                msg("A position is at most {most} characters long.", most=MAX_POSITION_TEXT)
            )
        before, *parts = _HEADING.split(text)
        if before.strip() or not parts:
            raise Refused(
                msg(
                    "Cannot read the position {text}. {example}",
                    text=quoted(text),
                    example=_EXAMPLE,
                )
            )
        sides: dict[str, dict[Place, int]] = {}
        for heading, stacks in zip(parts[::2], parts[1::2], strict=True):
            side = as_side(heading)
            if side in sides:
                raise Refused(msg("The position lists {side} twice.", side=side.noun))
            sides[side] = _read_stacks(stacks)
        return cls(sides.get("white"), sides.get("black"))

    def checkers(self, side: Side | str) -> dict[Place, int]:
        """The side's occupied places, each with its number of checkers."""
        counts = self._counts(side)
        return {place: n for place in PLACES if (n := counts[SLOT_OF_PLACE[place]])}

    def count(self, side: Side | str, place: Place | str) -> int:
        """How many of the side's checkers are at one place."""
        if type(side) is Side and type(place) is int and place in SLOT_OF_PLACE:  # the hot path
            return packed.counts(self._packed, LANE[side])[SLOT_OF_PLACE[place]]
        return self._counts(side)[SLOT_OF_PLACE[as_place(place)]]

    def pips(self, side: Side | str) -> int:
        """The total distance the side has left. Waiting and bar checkers count 25 each."""
        return sum(map(mul, _PIPS_OF_SLOT, self._counts(side)))

    def all_home(self, side: Side | str) -> bool:
        """Whether every checker of the side is home or off, so that it may bear off."""
        return packed.all_home(self._packed, LANE[as_side(side)])

    def _counts(self, side: Side | str) -> bytes:
        return packed.counts(self._packed, LANE[as_side(side)])

    def __eq__(self, other: object) -> bool:
        return self._packed == other._packed if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._packed)

    def __reduce__(self) -> tuple[type[Position], tuple[dict[Place, int], ...]]:
        return type(self), tuple(self.checkers(side) for side in Side)

    def _listed(self, side: Side) -> dict[Place, int]:
        checkers = self.checkers(side)
        order = sorted(checkers, key=pips_from_off, reverse=True)
        return {place: checkers[place] for place in order if place != "waiting"}

    def __str__(self) -> str:
        def stacks(side: Side) -> str:
            listed = self._listed(side) or {"waiting": CHECKERS}
            return " ".join(f"{place}({n})" if n > 1 else str(place) for place, n in listed.items())

        return "; ".join(f"{side}: {stacks(side)}" for side in Side)

    def __repr__(self) -> str:
        return f"Position(white={self._listed(Side.WHITE)}, black={self._listed(Side.BLACK)})"

    def _repr_svg_(self) -> str:
        from acey_widgets.display.svg import diagram

        return diagram(self)


def checkers_in_play(position: Position, side: Side, left_out: int) -> dict[Place, int]:
    """`position.checkers(side)` as players see them: without those left out of a short game."""
    counts = position.checkers(side)
    counts["off"] = counts.get("off", 0) - left_out
    return {place: count for place, count in counts.items() if count}


def blots_of(position: Position, side: Side) -> list[int]:
    """The points where the side has a lone checker, farthest from home first."""
    counts = position._counts(side)
    return [point for point in reversed(POINTS) if counts[point] == 1]


def blots_to_hit(position: Position, side: Side) -> list[int]:
    """The opponent's blots in this side's numbering, lowest first."""
    return [mirror(point) for point in blots_of(position, side.opponent)]


def to_packed(position: Position) -> packed.Packed:
    """The position as the move generator holds it."""
    return position._packed


def from_packed(state: packed.Packed) -> Position:
    """The position that the move generator produced. It needs no checking."""
    position = object.__new__(Position)
    position._packed = state
    return position


def as_position(position: object) -> Position:
    """Read a `Position`, or its text."""
    if isinstance(position, Position):
        return position
    if isinstance(position, str):
        return Position.parse(position)
    raise Refused(
        msg(
            "Expected a Position or its text, not {position}. {example}",
            position=quoted(position),
            example=_EXAMPLE,
        )
    )


def sides_named(text: str) -> list[Side]:
    """The sides that the text of a position lists."""
    return [as_side(heading) for heading in _HEADING.findall(text)]


def _read_stacks(text: str) -> dict[Place, int]:
    if stray := _STACK.sub("", text).translate(str.maketrans(",;", "  ")).split():
        raise Refused(
            msg(
                "Cannot read {text} in the position. {example}",
                text=quoted(stray[0]),
                example=_EXAMPLE,
            )
        )
    stacks: dict[Place, int] = {}
    for name, count in _STACK.findall(text):
        place = as_place(name)
        stacks[place] = stacks.get(place, 0) + int(count or 1)
    return stacks


def _read_slots(side: Side, checkers: Mapping[Any, int] | None) -> list[int]:
    if checkers is None:
        checkers = {}
    if not isinstance(checkers, Mapping):
        raise ValueError(
            f"{side.title()}'s checkers map places to counts, like {{13: 2, 'bar': 1}}, "
            f"not {quoted(checkers)}."
        )
    slots = [0] * packed.SLOTS
    for name, given in checkers.items():
        place, count = as_place(name), whole_number(given)
        if count is None or count < 0:
            raise Refused(
                msg(
                    "{side}'s count at {place!r} must be a whole number from 0 to {most}, not "
                    "{given}.",
                    side=side.noun,
                    place=place,
                    most=CHECKERS,
                    given=quoted(given),
                )
            )
        slots[SLOT_OF_PLACE[place]] += count
    if sum(slots) > CHECKERS:
        raise Refused(
            msg(
                "{side} has {given} checkers, but a side has only {most}.",
                side=side.noun,
                given=quoted(sum(slots)),
                most=CHECKERS,
            )
        )
    slots[packed.WAITING] += CHECKERS - sum(slots)
    return slots


def _check_together(white: list[int], black: list[int]) -> None:
    for point in POINTS:
        if white[point] and black[mirror(point)]:
            raise Refused(
                msg(
                    "Both sides have checkers on one point: White's {point}-point is Black's "
                    "{other}-point.",
                    point=point,
                    other=mirror(point),
                )
            )
    if white[packed.OFF] == black[packed.OFF] == CHECKERS:
        raise Refused(msg("Both sides have all their checkers off, but only one can finish first."))
    if all(slots[packed.BAR] and all(slots[p] > 1 for p in HOME) for slots in (white, black)):
        raise Refused(
            msg(
                "This position is locked: both sides are on the bar against a closed home board, "
                "so nobody could ever move."
            )
        )


SHORT_GAME = Position({"waiting": 5, "off": 10}, {"waiting": 5, "off": 10})
"""Where a short game starts. The engine counts the ten that are left out of it as off."""
