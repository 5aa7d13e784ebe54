"""Fitting a label on the small plate that carries it, for the live board and the SVG alike."""

from __future__ import annotations

import textwrap
import unicodedata
from typing import NamedTuple

from acey_widgets.display.geometry import MEASURES
from acey_widgets.text.messages import shown

_LARGEST, _SMALLEST = 22, 13
_PADDING = 3
_MOST_LINES = 4
_ON_ARROW = 190


class Plate(NamedTuple):
    """A label's lines, the size of their type, and the plate's own size."""

    lines: list[str]
    size: float
    width: float
    height: float


def place_plate(text: str) -> Plate:
    """No wider than a point, so that every point can have one."""
    return _plate(text, MEASURES["point"] - 1)


def arrow_plate(text: str) -> Plate:
    """An arrow has more room."""
    return _plate(text, _ON_ARROW)


def _plate(label: str, room: float) -> Plate:
    text, inside = shown(label), room - 2 * _PADDING
    letters = int(inside / _SMALLEST / (_ems(text) / len(text)))
    lines = [line for given in text.splitlines() for line in textwrap.wrap(given, letters)]
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 1], lines[_MOST_LINES - 1][: letters - 1] + "…"]
    ems = max(map(_ems, lines))
    size = round(min(_LARGEST, inside / ems), 1)
    return Plate(
        lines, size, round(max(ems, 1) * size) + 2 * _PADDING, round(len(lines) * size) + 8
    )


def _ems(text: str) -> float:
    """About how wide the text is in a sans-serif type."""
    return sum(map(_letter_ems, text))


def _letter_ems(letter: str) -> float:
    if letter in "%@MWmw" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in " !'(),-./:;Ifijlrt":
        return 0.36
    return 0.76 if letter.isupper() or letter in "#&+<=>~" else 0.62
