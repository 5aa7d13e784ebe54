"""Where labels go, so that they hide nothing. js/src/board/plates.js does the same, turned."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import chain, product

from acey_widgets.display.geometry import HEIGHT, MEASURES, WIDTH, Area, Xy
from acey_widgets.display.plates import Plate

_STEP, _STEPS = MEASURES["plateSearch"]["step"], MEASURES["plateSearch"]["steps"]
_SHIFTS = range(-_STEP * _STEPS, _STEP * _STEPS + 1, _STEP)
_NEAREST_FIRST = sorted(product(_SHIFTS, _SHIFTS), key=lambda shift: math.hypot(*shift))


def distance_on_place(plate: Plate, stack: float) -> float:
    """How far along its place a label is: past a stack this long, or else below its count."""
    if stack + plate.height > MEASURES["field"] + MEASURES["pitch"] / 4:
        return float(2 * MEASURES["pitch"])
    return float(max(MEASURES["plate"], stack + plate.height / 2))


def beside_arrow(plate: Plate, start: Xy, end: Xy, taken: Sequence[Area]) -> tuple[Area, Xy]:
    """A free place on the arrow, or else the nearest to its middle, and the point it belongs to."""
    on_arrow = [
        (start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part)
        for part in MEASURES["arrowPlates"]
    ]
    middle = on_arrow[0]
    near = (((middle[0] + dx, middle[1] + dy), middle) for dx, dy in _NEAREST_FIRST)
    for (x, y), anchor in chain(zip(on_arrow, on_arrow, strict=True), near):
        area = Area(x, y, plate.width, plate.height)
        if _is_on_board(area) and not any(map(area.meets, taken)):
            return area, anchor
    x = min(max(middle[0], plate.width / 2), WIDTH - plate.width / 2)
    return Area(x, middle[1], plate.width, plate.height), middle


def _is_on_board(area: Area) -> bool:
    """Between the two rows of numbers."""
    x, y = area.width / 2, area.height / 2 + MEASURES["band"]
    return bool(x <= area.x <= WIDTH - x and y <= area.y <= HEIGHT - y)
