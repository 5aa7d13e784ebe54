"""Drawing a board as standalone SVG. js/src/board/ draws the live one from the same measures."""

from __future__ import annotations

import math
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from acey_widgets.display import geometry as geo
from acey_widgets.display.dice import Die
from acey_widgets.display.drawing import Drawing
from acey_widgets.display.escaping import escaped
from acey_widgets.display.geometry import COLORS, HEIGHT, MEASURES, RADIUS, WIDTH
from acey_widgets.display.marks import PaintedArrow, PlainArrow, Spot
from acey_widgets.display.narration import describe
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
            *(self._die(die, index) for index, die in enumerate(self.dice)),
            *(self._outline(spot, COLORS["alarm"]) for spot in self.causes),
            *(self._arrow(arrow) for arrow in marks.painted_arrows),
            *(_plate(*each) for each in self._plates()),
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
        yield _text(label, (left + right) / 2, first.along(depth + 16), 19)

    def _direction(self) -> Iterator[str]:
        for point in range(24, 0, -3):
            at = self._column(self.side, point)
            forward = -1 if (point > 12) != self.mirrored else 1
            start = f"M{at.x + forward * (at.width / 2 - 5):g} {at.along(206) - 10:g}"
            yield _line(f"{start}l{9 * forward} 10 {-9 * forward} 10", stroke_width=4, opacity=0.7)

    def _entry_counts(self) -> Iterator[str]:
        if not self._stacks(self.side).keys() & {"waiting", "bar"}:
            return
        paint = COLORS[self.side]
        for die in range(1, 7):
            at = self._column(self.side, entry_point(die))
            y = at.along(MEASURES["field"] - 2)
            yield _rect((at.x - 12, y - 12, 24, 24), rx=5, fill=paint["face"], stroke=paint["rim"])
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
                if index == geo.STACK - 1 and count > geo.STACK:
                    yield _text(str(count), x, y, 26, paint["ink"])
                elif side is Side.WHITE:
                    yield _tag("circle", cx=x, cy=y, r=14, **engraving)
                else:
                    yield _tag("path", d=f"M{x:g} {y - 14:g}l14 14-14 14-14-14z", **engraving)
            if place == "off":
                yield _text(str(count), at.x, at.along(-MEASURES["band"] / 2), 20)

    def _die(self, die: Die, index: int) -> str:
        offset = (index - (len(self.dice) - 1) / 2) * (MEASURES["die"] + MEASURES["dieGap"])
        return draw_die(die, self._x(geo.OUTER_X + geo.HALF / 2) + offset, HEIGHT / 2)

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
        length = max(math.hypot(x2 - x1, y2 - y1) - (RADIUS if past else 0), 30)
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        return length, f"translate({x1:g} {y1:g})rotate({angle:.0f})"

    def _past_move(self, arrow: PlainArrow) -> str:
        length, place = self._course(arrow, past=True)
        thin = f"M0-2H{length - 14:.0f}v-6l14 8-14 8v-6H0z"
        return _tag("path", d=thin, transform=place, fill=_PAST_MOVE, stroke=COLORS["markEdge"])

    def _arrow(self, arrow: PaintedArrow) -> str:
        length, place = self._course(arrow[:3])
        is_tall = self._stacks(arrow.side).get(arrow.source, 0) > geo.STACK
        tail = 16 if is_tall and length > 42 else 0  # clear of the count
        shaft = 1.5 + 3.5 * arrow.weight
        neck = max(length - 16 - 2 * shaft, tail)
        return _tag(
            "path",
            d=f"M{tail}-{shaft:.3g}H{neck:.0f}v-10L{length:.0f} 0 {neck:.0f} {shaft + 10:.3g}"
            f"v-10H{tail}z",
            transform=place,
            fill=arrow.color or COLORS["mark"],
            stroke=COLORS["markEdge"],
            stroke_width=2,
        )

    def _plates(self) -> list[tuple[Plate, float, float]]:
        """Each label and its centre. An arrow's slides along it, or off it, to cover no other."""
        placed = []
        for spot, text in self.drawing.labels.items():
            at = self._column(*spot)
            placed.append((place_plate(text), at.x, at.along(MEASURES["plate"])))
        for arrow in (each for each in self.drawing.painted_arrows if each.label):
            plate, (x1, y1, x2, y2) = arrow_plate(arrow.label), self._ends(arrow[:3])
            edge = plate.width / 2
            tries = [
                (
                    plate,
                    min(max(x1 + (x2 - x1) * part, edge), WIDTH - edge),
                    y1 + (y2 - y1) * part + up,
                )
                for up in (0, -plate.height, plate.height)
                for part in MEASURES["arrowPlates"]
            ]
            free = (one for one in tries if not any(_overlap(one, other) for other in placed))
            placed.append(next(free, tries[0]))
        return placed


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


def _overlap(one: tuple[Plate, float, float], other: tuple[Plate, float, float]) -> bool:
    (a, ax, ay), (b, bx, by) = one, other
    return 2 * abs(ax - bx) < a.width + b.width and 2 * abs(ay - by) < a.height + b.height


def _triangle(at: geo.Column) -> str:
    half, rise = at.width / 2 - 2, at.direction * MEASURES["triangle"]
    return f"M{at.x - half:g} {at.base}l{half:g} {rise} {half:g} {-rise}z"


def _plate(plate: Plate, x: float, y: float) -> str:
    lines, size, width, height = plate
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
