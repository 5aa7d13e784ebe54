"""Arrows and highlighted places, as users give them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from acey_widgets.engine.notation import read_legs
from acey_widgets.engine.position import Position
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Place, Side, as_place, as_side, mirror, quoted
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

Arrow: TypeAlias = tuple[Side, Place, Place]
Spot: TypeAlias = tuple[Side, Place]


def seen_by(side: Side, spot: Spot) -> Spot:
    """The same spot, with a point in `side`'s numbering. Trays keep their owner."""
    owner, place = spot
    return (side, mirror(place)) if owner is not side and isinstance(place, int) else spot


def read_arrows(arrows: object, side: Side, position: Position | None = None) -> tuple[Arrow, ...]:
    """Read "13/8", Steps, (source, target) or (side, source, target). `side` is the default.

    The position says whether "25/20" starts on the bar.
    """
    on_bar = position.count(side, "bar") if position else 0
    found: list[Arrow] = []
    for arrow in _items(arrows, msg("Arrows are given as a list, not {given}.")):
        match arrow:
            case str():
                found += [(side, leg.source, leg.target) for leg in read_legs(arrow, on_bar)]
            case Step(source=source, target=target) | (source, target):
                found.append((side, as_place(source), as_place(target)))
            case (owner, source, target):
                found.append((as_side(owner), as_place(source), as_place(target)))
            case _:
                raise Refused(
                    msg(
                        "An arrow is '13/8', (13, 8) or ('black', 13, 8), not {given}.",
                        given=quoted(arrow),
                    )
                )
    return tuple(found)


def read_highlights(places: object, side: Side) -> tuple[Spot, ...]:
    """Read places, or (side, place) pairs. `side` is the default."""
    return tuple(
        (as_side(place[0]), as_place(place[1]))
        if isinstance(place, tuple | list) and len(place) == 2
        else (side, as_place(place))
        for place in _items(places, msg("Highlights are given as a list, not {given}."))
    )


def _items(value: object, fault: str) -> Iterable[object]:
    if isinstance(value, str):
        return [value] if value.strip() else []
    if isinstance(value, Iterable):
        return value
    raise Refused(fault.format(given=quoted(value)))
