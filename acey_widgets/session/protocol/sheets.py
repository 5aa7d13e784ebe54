"""A sheet whose contents Python composes, so that the board's bundle holds none of its words."""

from typing import TypedDict


class Button(TypedDict, total=False):
    """It sends `intent` with `fields`, and with the kept game that has the key `game`."""

    label: str
    intent: str
    fields: dict[str, object]
    game: str
    primary: bool


class Block(TypedDict, total=False):
    """One part of a sheet: a paragraph that may begin in `bold`, a chart as SVG, or buttons."""

    bold: str
    text: str
    chart: str
    """`text` is then its alternative."""
    buttons: list[Button]
