"""A position or a game as a standalone picture."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterable, Iterator

from acey_widgets.display import geometry as geo
from acey_widgets.display.dice import Die, dice_on_table
from acey_widgets.display.escaping import escaped
from acey_widgets.display.geometry import COLORS, HEIGHT, MEASURES, RADIUS, WIDTH
from acey_widgets.display.marks import Arrow, read_arrows, read_highlights
from acey_widgets.display.narration import describe, prompt
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position, as_position, checkers_in_play
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import POINTS, Place, Side, as_side, quoted, whole_number

_LINE = 32


class Diagram(str):
    """SVG text that draws itself when it ends a notebook cell."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        printer.text("<Diagram>")  # type: ignore[attr-defined]


def diagram(
    subject: Game | State | Position | str,
    *,
    side: Side | str | None = None,
    arrows: Iterable[object] = (),
    highlights: Iterable[object] = (),
    caption: str | None = None,
    flipped: bool = False,
    numbers: bool = True,
    width: int = 560,
) -> Diagram:
    """Draw a position, or a game with its dice, as SVG that needs no other file.

    Args:
        side: whose numbering the points, arrows and highlights use. By default the side to move.
        arrows: each "13/8", a `Step`, (source, target) or (side, source, target).
        highlights: each a place or (side, place).
        caption: text under the board. For a game it is by default what to do next.
        flipped: put Black's home board at the bottom.
        numbers: show the points' numbers.
        width: in pixels.
    """
    if (whole_number(width) or 0) < 1:
        raise ValueError(f"The width is a whole number of pixels, not {quoted(width)}.")
    state = subject.state if isinstance(subject, Game) else subject
    position, dice, turn = as_position(getattr(state, "position", state)), [], None
    left_out = state.left_out if isinstance(state, State) else 0
    if isinstance(state, State):
        game = subject if isinstance(subject, Game) else None
        latest = game.history[-1].events[-1] if game and game.action_count else None
        dice, turn = dice_on_table(state, latest), state.turn
        if caption is None:
            caption = prompt(state, game.names if game else None)
    own = as_side(side or turn or Side.WHITE)
    bottom = Side.BLACK if flipped else Side.WHITE
    lines = [line for text in (caption or "").splitlines() for line in textwrap.wrap(text, 68)]
    height = HEIGHT + (len(lines) * _LINE + 20 if lines else 0)
    stacks = {each: checkers_in_play(position, each, left_out) for each in Side}
    parts = [
        f"<title>{escaped(' '.join([describe(position, left_out), *lines]))}</title>",
        _tag("rect", width=WIDTH, height=height, rx=16, fill=COLORS["frame"]),
        *_table(own, bottom, numbers),
        *(_highlight(geo.column(*spot, bottom)) for spot in read_highlights(highlights, own)),
        *(part for each in Side for part in _checkers(stacks[each], each, bottom)),
        *(_die(die, index - (len(dice) - 1) / 2) for index, die in enumerate(dice)),
        *(_arrow(stacks[arrow[0]], arrow, bottom) for arrow in read_arrows(arrows, own, position)),
        *(_text(line, WIDTH / 2, HEIGHT + 20 + i * _LINE, 24) for i, line in enumerate(lines)),
    ]
    return Diagram(
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {WIDTH} {height}" '
        f'width="{width:d}" height="{width * height // WIDTH}" style="max-width:100%;height:auto" '
        f'font-family="system-ui,sans-serif" text-anchor="middle">{"".join(parts)}</svg>'
    )


def _tag(name: str, inner: str = "", /, **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else format(value, "g")}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def _text(text: str, x: float, y: float, size: int, fill: str = COLORS["label"]) -> str:
    return _tag("text", escaped(text), x=x, y=y + size * 0.35, font_size=size, fill=fill)


def _rect(box: tuple[float, float, float, float], **style: str | float) -> str:
    return _tag("rect", x=box[0], y=box[1], width=box[2], height=box[3], **style)


def _table(own: Side, bottom: Side, numbers: bool) -> Iterator[str]:
    band = MEASURES["band"]
    for x in (geo.OUTER_X, geo.HOME_X):
        yield _rect((x, band, geo.HALF, HEIGHT - 2 * band), fill=COLORS["felt"])
    shapes = ["", ""]
    for point in POINTS:
        at = geo.column(Side.WHITE, point, bottom)
        half, rise = at.width / 2 - 2, at.direction * MEASURES["triangle"]
        shapes[point % 2] += f"M{at.x - half:g} {at.base}l{half:g} {rise} {half:g} {-rise}z"
        if numbers:
            number = point if own is Side.WHITE else 25 - point
            yield _text(str(number), at.x, at.along(-band / 2), 20)
    yield _tag("path", d=shapes[0], fill=COLORS["lightPoint"])
    yield _tag("path", d=shapes[1], fill=COLORS["darkPoint"])
    trays: dict[Place, str] = {"bar": "frameEdge", "waiting": "bench", "off": "well"}
    for place, color in trays.items():
        for side in Side:
            at = geo.column(side, place, bottom)
            opacity = 0.35 if place == "bar" else 1
            yield _rect(
                at.box, rx=30 if place == "waiting" else 6, fill=COLORS[color], opacity=opacity
            )
        yield _text(str(place).title(), at.x, HEIGHT / 2, 19)


def _highlight(at: geo.Column) -> str:
    mark = COLORS["mark"]
    return _rect(at.box, rx=8, fill=mark, fill_opacity=0.3, stroke=mark, stroke_width=4)


def _checkers(stacks: dict[Place, int], side: Side, bottom: Side) -> Iterator[str]:
    paint = COLORS[side]
    body = {"fill": paint["face"], "stroke": paint["rim"], "stroke_width": 2}
    for place, count in stacks.items():
        at = geo.column(side, place, bottom)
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


def _die(die: Die, offset: float) -> str:
    size, paint = MEASURES["die"], COLORS[die.side]
    x, y = geo.OUTER_X + geo.HALF / 2 + offset * (size + MEASURES["dieGap"]), HEIGHT / 2
    box = (x - size / 2, y - size / 2, size, size)
    parts = [_rect(box, rx=10, fill=paint["face"], stroke=paint["rim"], stroke_width=2)]
    for cell in MEASURES["pips"][die.face - 1]:
        at = {"cx": x + (cell % 3 - 1) * 14, "cy": y + (cell // 3 - 1) * 14}
        parts.append(_tag("circle", r=5, fill=paint["ink"], **at))
    if die.status == "lost":
        strike = f"M{box[0]:g} {box[1] + size:g}l{size} {-size}"
        parts.append(_tag("path", d=strike, stroke=COLORS["alarm"], stroke_width=6))
    return _tag("g", "".join(parts), opacity=0.35 if die.status == "used" else 1)


def _arrow(stacks: dict[Place, int], arrow: Arrow, bottom: Side) -> str:
    side, source, target = arrow
    start, end = geo.column(side, source, bottom), geo.column(side, target, bottom)
    y1 = geo.stack_y(start, source, max(stacks.get(source, 0) - 1, 0))
    y2 = geo.stack_y(end, target, stacks.get(target, 0))
    length = max(math.hypot(end.x - start.x, y2 - y1), 30)
    angle = math.degrees(math.atan2(y2 - y1, end.x - start.x))
    return _tag(
        "path",
        d=f"M0-5H{length - 26:.0f}v-10l26 15-26 15v-10H0z",
        transform=f"translate({start.x:g} {y1:g})rotate({angle:.0f})",
        fill=COLORS["mark"],
        stroke=COLORS["markEdge"],
        stroke_width=2,
    )
