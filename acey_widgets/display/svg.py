"""A position or a game as a standalone picture."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from acey_widgets.display.dice import Die, dice_on_table
from acey_widgets.display.drawing import Drawing
from acey_widgets.display.figure import Figure
from acey_widgets.display.marks import read_arrows, read_fills, read_highlights, read_labels
from acey_widgets.display.narration import prompt
from acey_widgets.engine.dice import Roll, as_roll, stage_dice
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side, as_side, quoted, whole_number
from acey_widgets.text import textfile


class Diagram(str):
    """SVG text that draws itself when it ends a notebook cell."""

    __slots__ = ()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to an .svg file. If that fails, a file already there is unharmed."""
        if Path(path).suffix.lower() != ".svg":
            raise ValueError(
                f"A diagram is saved as SVG, so give a name that ends in .svg, not "
                f"{quoted(Path(path).name)}. For a PNG, use Menu > Save on a board."
            )
        textfile.write_text(path, str(self))

    def _repr_svg_(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        printer.text("<Diagram>")  # type: ignore[attr-defined]


def diagram(
    subject: Game | State | Position | str,
    *,
    side: Side | str | None = None,
    dice: Roll | str | None = None,
    arrows: Iterable[object] = (),
    highlights: Iterable[object] = (),
    labels: Mapping[Any, object] | None = None,
    fills: Mapping[Any, object] | None = None,
    caption: str | None = None,
    flipped: bool = False,
    mirrored: bool = False,
    numbers: bool = True,
    homes: bool = False,
    direction: bool = False,
    width: int = 560,
) -> Diagram:
    """Draw a position, or a game with its dice, as SVG that needs no other file.

    Args:
        side: whose numbering the points and the marks use. By default the side to move.
        dice: a roll for that side, such as "6-5". It takes the place of a game's own.
        arrows: each "13/8", a `Step`, (source, target), (side, source, target) or an `Arrow`.
        highlights: each a place or (side, place).
        labels: a few words or a number, by place or by (side, place).
        fills: a colour, likewise.
        caption: text under the board. For a game it is by default what to do next.
        flipped: put Black's home board at the bottom.
        mirrored: put the home boards on the left.
        numbers: show the points' numbers.
        homes: name the home boards.
        direction: show the way that the side travels.
        width: in pixels.
    """
    if (whole_number(width) or 0) < 1:
        raise ValueError(f"The width is a whole number of pixels, not {quoted(width)}.")
    state = subject.state if isinstance(subject, Game) else subject
    position, on_table, turn = as_position(getattr(state, "position", state)), [], None
    left_out = state.left_out if isinstance(state, State) else 0
    if isinstance(state, State):
        game = subject if isinstance(subject, Game) else None
        latest = game.history[-1].events[-1] if game and game.action_count else None
        on_table, turn = dice_on_table(state, latest), state.turn
        if caption is None and dice is None:
            caption = prompt(state, game.names if game else None)
    own = as_side(side or turn or Side.WHITE)
    if dice is not None:
        on_table = [Die(own, face, "left") for face in stage_dice(as_roll(dice))]
    drawing = Drawing(
        read_arrows(arrows, own, position),
        read_highlights(highlights, own),
        caption or "",
        read_labels({} if labels is None else labels, own),
        read_fills({} if fills is None else fills, own),
    )
    figure = Figure(
        position,
        own,
        left_out,
        on_table,
        drawing,
        flipped=flipped,
        mirrored=mirrored,
        numbers=numbers,
        homes=homes,
        direction=direction,
    )
    return Diagram(figure.svg(width))
