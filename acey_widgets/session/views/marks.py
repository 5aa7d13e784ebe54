"""Arrows, places and drawings."""

from __future__ import annotations

from collections.abc import Iterable

from acey_widgets.display import marks
from acey_widgets.display.drawing import Drawing
from acey_widgets.display.plates import arrow_plate, place_plate
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Place, Side
from acey_widgets.session.protocol.board import Arrow, MarkedPlace, Marks, PaintedArrow, SidePlace


def arrow_views(arrows: Iterable[tuple[Side, Place, Place]]) -> list[Arrow]:
    """Arrows as the browser takes them."""
    return [Arrow(side, str(source), str(target)) for side, source, target in arrows]


def step_arrows(side: Side, steps: Iterable[Step]) -> list[Arrow]:
    """An arrow for each step."""
    return arrow_views((side, step.source, step.target) for step in steps)


def place_views(places: Iterable[tuple[Side, Place]]) -> list[SidePlace]:
    """Places as the browser takes them."""
    return [SidePlace(side, str(place)) for side, place in places]


def marks_view(drawing: Drawing, side: Side) -> Marks:
    """A drawing as the browser takes it. `side` is whose numbering is on show."""
    view: Marks = {
        "arrows": [_arrow_view(arrow) for arrow in drawing.arrows],
        "highlights": place_views(drawing.highlights),
        "caption": drawing.caption,
    }
    if words := drawing.in_words(side):
        view |= {"places": _marked_places(drawing, side), "words": words}
    return view


def _marked_places(drawing: Drawing, side: Side) -> list[MarkedPlace]:
    fills = {marks.seen_by(side, spot): color for spot, color in drawing.fills.items()}
    plates = {marks.seen_by(side, at): place_plate(text) for at, text in drawing.labels.items()}
    return [
        MarkedPlace(spot[0], str(spot[1]), fills.get(spot), plates.get(spot), note)
        for spot, note in drawing.notes(side).items()
    ]


def _arrow_view(arrow: marks.AnyArrow) -> Arrow | PaintedArrow:
    [plain] = arrow_views([arrow[:3]])
    if not isinstance(arrow, marks.PaintedArrow):
        return plain
    plate = arrow_plate(arrow.label) if arrow.label else None
    return PaintedArrow(*plain, arrow.color, arrow.weight, plate)
