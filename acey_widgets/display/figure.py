"""Drawing a board as standalone SVG. js/src/board/ draws the live one from the same measures."""

from __future__ import annotations

import math
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from acey_widgets.display import geometry as geo
from acey_widgets.display.dice import Die
from acey_widgets.display.drawing import Drawing
from acey_widgets.display.escaping import escaped
from acey_widgets.display.geometry import COLORS, HEIGHT, MEASURES, RADIUS, WIDTH, Area, Xy
from acey_widgets.display.marks import PaintedArrow, PlainArrow, Spot
from acey_widgets.display.narration import describe
from acey_widgets.display.plate_layout import beside_arrow, distance_on_place
from acey_widgets.display.plates import Plate, arrow_plate, place_plate
from acey_widgets.engine.position import Position, checkers_in_play
from acey_widgets.engine.terms import POINTS, Place, Side, entry_point, mirror
from acey_widgets.text.languages import ENGLISH
from acey_widgets.text.messages import msg, pmsg, reader_language, shown

_LINE = 32
_LETTERS_A_LINE, _WIDE_LETTERS_A_LINE = 68, 36
_PAST_MOVE = "#c9ecff"
_TRAY_LABELS: dict[Place, str] = {
    "bar": pmsg("on the board", "Bar"),
    "waiting": pmsg("on the board", "Waiting"),
    "off": pmsg("on the board", "Off"),
}


class _Label(NamedTuple):
    plate: Plate
    area: Area
    leader: str = ""
    """The line to its arrow, if it had to leave that."""


@dataclass(frozen=True)
class Figure:
    """All that one picture shows.

    `side` is whose numbers the points carry. `last` are moves already made, and `causes` the
    places that stopped a roll. With `entry_counts`, small dice say which number enters where.
    """

    position: Position
    side: Side
    left_out: int = 0
    dice: Sequence[Die] = ()
    drawing: Drawing = field(default_factory=Drawing)
    last: Sequence[PlainArrow] = ()
    causes: Sequence[Spot] = ()
    flipped: bool = False
    mirrored: bool = False
    numbers: bool = True
    entry_counts: bool = False
    homes: bool = False
    direction: bool = False

    def svg(self, width: int) -> str:
        """The picture, this many pixels wide."""
        marks = self.drawing
        lines = [line for text in shown(marks.caption).splitlines() for line in _wrapped(text)]
        height = HEIGHT + (len(lines) * _LINE + 20 if lines else 0)
        words = describe(self.position, self.left_out), marks.in_words(self.side)
        title = " ".join([*map(shown, filter(None, words)), *lines])
        plates = self._plates()
        parts = [
            f"<title>{escaped(title)}</title>",
            _tag("rect", width=WIDTH, height=height, rx=16, fill=COLORS["frame"]),
            *self._table(),
            *(part for spot, color in marks.fills.items() for part in self._fill(spot, color)),
            *(part for side in Side if self.homes for part in self._home(side)),
            *(self._direction() if self.direction else ()),
            *(self._entry_counts() if self.entry_counts else ()),
            *(self._outline(spot, COLORS["mark"]) for spot in marks.highlights),
            *(self._past_move(arrow) for arrow in self.last),
            *(part for side in Side for part in self._checkers(side)),
            *(self._outline(spot, COLORS["alarm"]) for spot in self.causes),
            *(self._arrow(arrow) for arrow in marks.painted_arrows),
            *(each.leader for each in plates),
            *(draw_die(die, *self._die_seat(index)) for index, die in enumerate(self.dice)),
            *(part for side in Side for part in self._counts(side)),
            *(_plate(each.plate, each.area) for each in plates),
            *(_text(line, WIDTH / 2, HEIGHT + 20 + i * _LINE, 24) for i, line in enumerate(lines)),
        ]
        language = "" if reader_language() == ENGLISH else f' lang="{reader_language()}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {WIDTH} {height}" '
            f'width="{width:d}" height="{width * height // WIDTH}" '
            'style="max-width:100%;height:auto" '
            f'font-family="system-ui,sans-serif" text-anchor="middle"{language}>'
            f"{''.join(parts)}</svg>"
        )

    def _x(self, x: float) -> float:
        return WIDTH - x if self.mirrored else x

    def _column(self, side: Side, place: Place) -> geo.Column:
        column = geo.column(side, place, Side.BLACK if self.flipped else Side.WHITE)
        return column._replace(x=self._x(column.x))

    def _stacks(self, side: Side) -> dict[Place, int]:
        return checkers_in_play(self.position, side, self.left_out)

    def _table(self) -> Iterator[str]:
        band = MEASURES["band"]
        for x in (geo.OUTER_X, geo.HOME_X):
            left = min(self._x(x), self._x(x + geo.HALF))
            yield _rect((left, band, geo.HALF, HEIGHT - 2 * band), fill=COLORS["felt"])
        shapes = ["", ""]
        for point in POINTS:
            at = self._column(Side.WHITE, point)
            shapes[point % 2] += _triangle(at)
            if self.numbers:
                number = point if self.side is Side.WHITE else mirror(point)
                yield _text(str(number), at.x, at.along(-band / 2), 20)
        yield _tag("path", d=shapes[0], fill=COLORS["lightPoint"])
        yield _tag("path", d=shapes[1], fill=COLORS["darkPoint"])
        trays: dict[Place, str] = {"bar": "frameEdge", "waiting": "bench", "off": "well"}
        for place, color in trays.items():
            for side in Side:
                at = self._column(side, place)
                opacity = 0.35 if place == "bar" else 1
                rounding = 30 if place == "waiting" else 6
                yield _rect(at.box, rx=rounding, fill=COLORS[color], opacity=opacity)
            yield _text(_TRAY_LABELS[place], at.x, HEIGHT / 2, 19)

    def _home(self, side: Side) -> Iterator[str]:
        first, last = self._column(side, 1), self._column(side, 6)
        depth, overhang = MEASURES["field"] + 6, first.width / 2 - 5
        left, right = min(first.x, last.x) - overhang, max(first.x, last.x) + overhang
        tips = first.along(depth - 12)
        yield _line(f"M{left:g} {tips:g}V{first.along(depth):g}H{right:g}V{tips:g}", stroke_width=2)
        label = msg("{side}'s home", side=side.noun)
        yield _text(label, (left + right) / 2, first.along(depth + 20), 19)

    def _direction(self) -> Iterator[str]:
        for point in range(24, 0, -3):
            at = self._column(self.side, point)
            forward = -1 if (point > 12) != self.mirrored else 1
            start = f"M{at.x + forward * (at.width / 2 - 5):g} {at.along(206) - 10:g}"
            yield _line(f"{start}l{9 * forward} 10 {-9 * forward} 10", stroke_width=4, opacity=0.7)

    def _entry_counts(self) -> Iterator[str]:
        if not self._stacks(self.side).keys() & {"waiting", "bar"}:
            return
        paint, size = COLORS[self.side], MEASURES["tile"]
        for die in range(1, 7):
            at = self._column(self.side, entry_point(die))
            y = at.along(geo.stack_length(24, geo.STACK) + 1 + size / 2)
            box = at.x - size / 2, y - size / 2, size, size
            yield _rect(box, rx=5, fill=paint["face"], stroke=paint["rim"])
            yield _text(str(die), at.x, y, 20, paint["ink"])

    def _outline(self, spot: Spot, color: str) -> str:
        box = self._column(*spot).box
        return _rect(box, rx=8, fill=color, fill_opacity=0.3, stroke=color, stroke_width=4)

    def _fill(self, spot: Spot, color: str) -> Iterator[str]:
        at = self._column(*spot)
        # On bare felt, so that a colour that lets some through is the same on every point.
        yield from (_rect(at.box, rx=6, fill=each) for each in (COLORS["felt"], color))
        if isinstance(spot[1], int):
            yield _tag("path", d=_triangle(at), fill="none", stroke="#000", opacity=0.3)

    def _checkers(self, side: Side) -> Iterator[str]:
        paint = COLORS[side]
        body = {"fill": paint["face"], "stroke": paint["rim"], "stroke_width": 2}
        for place, count in self._stacks(side).items():
            at = self._column(side, place)
            for index in range(count if place == "off" else min(count, geo.STACK)):
                x, y = at.x, geo.stack_y(at, place, index)
                if place == "off":
                    yield _rect((x - RADIUS, y - 6, 2 * RADIUS, 12), rx=4, **body)
                    continue
                rim = {"stroke": COLORS["alarm"], "stroke_width": 5} if place == "bar" else {}
                yield _tag("circle", cx=x, cy=y, r=RADIUS - 1, **body | rim)
                engraving = {"fill": "none", "stroke": paint["detail"], "stroke_width": 2}
                if side is Side.WHITE:
                    yield _tag("circle", cx=x, cy=y, r=14, **engraving)
                else:
                    yield _tag("path", d=f"M{x:g} {y - 14:g}l14 14-14 14-14-14z", **engraving)

    def _counts(self, side: Side) -> Iterator[str]:
        paint = COLORS[side]
        for place, count in self._stacks(side).items():
            at = self._column(side, place)
            if place == "off":
                yield _text(str(count), at.x, at.along(-MEASURES["band"] / 2), 20)
            elif count > geo.STACK:
                y = geo.stack_y(at, place, count)
                yield _tag("circle", cx=at.x, cy=y, r=MEASURES["count"], fill=paint["face"])
                yield _text(str(count), at.x, y, 26, paint["ink"])

    def _die_seat(self, index: int) -> Xy:
        offset = (index - (len(self.dice) - 1) / 2) * (MEASURES["die"] + MEASURES["dieGap"])
        return self._x(geo.OUTER_X + geo.HALF / 2) + offset, HEIGHT / 2

    def _ends(self, arrow: PlainArrow, *, past: bool = False) -> tuple[float, float, float, float]:
        side, source, target = arrow
        stacks = self._stacks(side)
        start, end = self._column(side, source), self._column(side, target)
        # A move to come leaves the top of its stack. One already made is on top of another.
        y1 = geo.stack_y(start, source, max(stacks.get(source, 0) - (not past), 0))
        y2 = geo.stack_y(end, target, max(stacks.get(target, 0) - past, 0))
        return start.x, y1, end.x, y2

    def _course(self, arrow: PlainArrow, *, past: bool = False) -> tuple[float, str]:
        """The arrow's length, and the transform that lays it from its source."""
        x1, y1, x2, y2 = self._ends(arrow, past=past)
        side, _, target = arrow
        has_count = target != "off" and self._stacks(side).get(target, 0) > geo.STACK
        hits = isinstance(target, int) and mirror(target) in self._stacks(side.opponent)
        short = RADIUS if past else MEASURES["count"] if has_count or hits else 0
        length = max(math.hypot(x2 - x1, y2 - y1) - short, 30)
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        return length, f"translate({x1:g} {y1:g})rotate({angle:.0f})"

    def _past_move(self, arrow: PlainArrow) -> str:
        length, place = self._course(arrow, past=True)
        thin = f"M0-2H{length - 14:.0f}v-6l14 8-14 8v-6H0z"
        return _tag("path", d=thin, transform=place, fill=_PAST_MOVE, stroke=COLORS["markEdge"])

    def _arrow(self, arrow: PaintedArrow) -> str:
        length, place = self._course(arrow[:3])
        shaft = 1.5 + 3.5 * arrow.weight
        neck = max(length - 16 - 2 * shaft, 0)
        see_through = {"fill_opacity": MEASURES["thickArrowOpacity"]} if arrow.weight > 1 else {}
        return _tag(
            "path",
            d=f"M0-{shaft:.3g}H{neck:.0f}v-10L{length:.0f} 0 {neck:.0f} {shaft + 10:.3g}v-10H0z",
            transform=place,
            fill=arrow.color or COLORS["mark"],
            stroke=COLORS["markEdge"],
            stroke_width=2,
            **see_through,
        )

    def _plates(self) -> list[_Label]:
        labels = []
        for (side, place), text in self.drawing.labels.items():
            at, plate = self._column(side, place), place_plate(text)
            count = self._stacks(side).get(place, 0)
            if isinstance(place, int):
                count += self._stacks(side.opponent).get(mirror(place), 0)
            y = at.along(distance_on_place(plate, geo.stack_length(place, count)))
            labels.append(_Label(plate, Area(at.x, y, plate.width, plate.height)))
        arrows = [each for each in self.drawing.painted_arrows if each.label]
        taken = [*self._taken_areas(), *(each.area for each in labels)] if arrows else []
        for arrow in arrows:
            plate, (x1, y1, x2, y2) = arrow_plate(arrow.label), self._ends(arrow[:3])
            area, (x, y) = beside_arrow(plate, (x1, y1), (x2, y2), taken)
            # Side by side, a 2 and a 1 would read as 21.
            taken.append(area._replace(width=area.width + 2 * MEASURES["plateGap"]))
            line = f"M{x:g} {y:g}L{area.x:g} {area.y:g}"
            leader = _tag("path", d=line, stroke=arrow.color or COLORS["mark"], stroke_width=3)
            labels.append(_Label(plate, area, "" if (x, y) == area[:2] else leader))
        return labels

    def _taken_areas(self) -> Iterator[Area]:
        """The checkers, the dice, the words between the rows, and the arrows' heads."""
        for side in Side:
            for place, count in self._stacks(side).items():
                at, length = self._column(side, place), geo.stack_length(place, count)
                yield Area(at.x, at.along(length / 2), 2 * RADIUS, length)
        for index in range(len(self.dice)):
            yield Area(*self._die_seat(index), MEASURES["die"], MEASURES["die"])
        words = WIDTH - geo.BAR_X
        yield Area(self._x(WIDTH - words / 2), HEIGHT / 2, words, MEASURES["lane"] + 16)
        for arrow in self.drawing.painted_arrows:
            yield Area(*self._ends(arrow[:3])[2:], 2 * RADIUS, 2 * RADIUS)


def draw_die(die: Die, x: float, y: float) -> str:
    """One die, centred there."""
    size, paint = MEASURES["die"], COLORS[die.side]
    box = (x - size / 2, y - size / 2, size, size)
    parts = [_rect(box, rx=10, fill=paint["face"], stroke=paint["rim"], stroke_width=2)]
    for cell in MEASURES["pips"][die.face - 1]:
        at = {"cx": x + (cell % 3 - 1) * 14, "cy": y + (cell // 3 - 1) * 14}
        parts.append(_tag("circle", r=5, fill=paint["ink"], **at))
    if die.status == "lost":
        strike = f"M{box[0]:g} {box[1] + size:g}l{size} {-size}"
        parts.append(_tag("path", d=strike, stroke=COLORS["alarm"], stroke_width=6))
    return _tag("g", "".join(parts), opacity=0.35 if die.status == "used" else 1)


def _triangle(at: geo.Column) -> str:
    half, rise = at.width / 2 - 2, at.direction * MEASURES["triangle"]
    return f"M{at.x - half:g} {at.base}l{half:g} {rise} {half:g} {-rise}z"


def _plate(plate: Plate, area: Area) -> str:
    (lines, size, _, _), (x, y, width, height) = plate, area
    box = x - width / 2, y - height / 2, width, height
    top = y - (len(lines) - 1) * size / 2
    return _rect(box, rx=6, fill=COLORS["label"], stroke=COLORS["markEdge"]) + "".join(
        _text(line, x, top + row * size, size, COLORS["markEdge"]) for row, line in enumerate(lines)
    )


def _wrapped(text: str) -> list[str]:
    wide = any(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return textwrap.wrap(text, _WIDE_LETTERS_A_LINE if wide else _LETTERS_A_LINE)


def _line(path: str, **style: float) -> str:
    return _tag("path", d=path, fill="none", stroke=COLORS["label"], **style)


def _tag(name: str, inner: str = "", /, **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else format(value, "g")}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def _text(text: str, x: float, y: float, size: float, fill: str = COLORS["label"]) -> str:
    return _tag("text", escaped(text), x=x, y=y + size * 0.35, font_size=size, fill=fill)


def _rect(box: tuple[float, float, float, float], **style: str | float) -> str:
    return _tag("rect", x=box[0], y=box[1], width=box[2], height=box[3], **style)
