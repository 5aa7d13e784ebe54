"""Where things lie on the drawn board. js/src/board/geometry.js reads the same measures."""

from __future__ import annotations

import json
from importlib.resources import files
from typing import Any, NamedTuple

from acey_widgets.engine.terms import Place, Side

MEASURES: dict[str, Any] = json.loads(
    files("acey_widgets.display").joinpath("measures.json").read_text("utf-8")
)
COLORS: dict[str, Any] = MEASURES["colors"]

_MARGIN, _BAND, _POINT, _FIELD = (MEASURES[key] for key in ("margin", "band", "point", "field"))
RADIUS: int = MEASURES["radius"]
STACK: int = MEASURES["stack"]
HALF: int = 6 * _POINT
OUTER_X: int = _MARGIN
BAR_X: int = OUTER_X + HALF
HOME_X: int = BAR_X + MEASURES["bar"]
WAITING_X: int = HOME_X + HALF + MEASURES["trayGap"]
OFF_X: int = WAITING_X + MEASURES["tray"] + MEASURES["trayGap"]
WIDTH: int = OFF_X + MEASURES["tray"] + _MARGIN
HEIGHT: int = 2 * (_BAND + _FIELD) + MEASURES["lane"]

Xy = tuple[float, float]


class Area(NamedTuple):
    """A rectangle, by its centre and its size."""

    x: float
    y: float
    width: float
    height: float

    def meets(self, other: Area) -> bool:
        """Whether the two overlap."""
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )


class Column(NamedTuple):
    """The strip a place takes up: its middle, its width, the edge it grows from, and which way."""

    x: float
    width: float
    base: float
    direction: int

    def along(self, distance: float) -> float:
        """The y that lies `distance` from the base."""
        return self.base + self.direction * distance

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Its x, y, width and height."""
        return self.x - self.width / 2, min(self.base, self.along(_FIELD)), self.width, _FIELD


def column(side: Side, place: Place, bottom: Side = Side.WHITE) -> Column:
    """The column of a side's place, with `bottom`'s home board at the bottom right."""
    if isinstance(place, int):
        from_edge = place - 1 if place <= 12 else 24 - place
        right = HOME_X + HALF if from_edge < 6 else BAR_X + HALF
        x, width, home_row = right - (from_edge + 0.5) * _POINT, _POINT, place <= 12
    else:
        left = {"bar": BAR_X, "waiting": WAITING_X, "off": OFF_X}[place]
        width = MEASURES["bar" if place == "bar" else "tray"]
        x, home_row = left + width / 2, place == "off"
    low = home_row == (side is bottom)
    found = Column(x, width, HEIGHT - _BAND if low else _BAND, -1 if low else 1)
    if place == "bar":  # hit checkers pile up from the middle, unlike any others
        return Column(x, width, found.along(_FIELD), -found.direction)
    return found


def stack_y(where: Column, place: Place, index: int) -> float:
    """The y of a stack's checker, counting from 0. Those past the last one shown hide under it."""
    if place == "off":
        return where.along(6 + (index + 0.5) * MEASURES["slab"])
    return where.along(1 + RADIUS + MEASURES["pitch"] * min(index, STACK - 1))


def stack_length(place: Place, count: int) -> float:
    """How far from its base a stack of so many checkers reaches."""
    if not count:
        return 0
    if place == "off":
        return float(6 + count * MEASURES["slab"])
    return float(1 + 2 * RADIUS + MEASURES["pitch"] * (min(count, STACK) - 1))
