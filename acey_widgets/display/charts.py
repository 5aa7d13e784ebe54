"""Small charts as standalone SVG. They paint their own ground, so they suit any theme."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from acey_widgets.display.escaping import escaped
from acey_widgets.text.messages import joined, msg, pmsg, shown

__all__ = ["Chart", "bar_chart", "interval_chart", "win_chance_chart"]

_WIDTH = 520
_LEFT, _RIGHT, _TOP = 56, 504, 40
_LINE_BOTTOM = 210
_INK, _GRID = "#1f2328", "#d0d7de"
_COLOURS = ("#0b62a4", "#e69f00", "#00785a", "#b0487f")
_MARK = "#b3261e"


@dataclass(frozen=True, repr=False)
class Chart:
    """A drawing that shows itself in a notebook; `description` is the same facts in words."""

    title: str
    description: str
    svg: str = field(compare=False)

    def __repr__(self) -> str:
        return f"{self.title}. {self.description}"

    def _repr_svg_(self) -> str:
        return self.svg


def bar_chart(
    title: str,
    labels: Sequence[object],
    series: Mapping[str, Sequence[float]],
    *,
    axis: str = "",
    percent: bool = False,
) -> Chart:
    """Upright bars: for each label, one bar from each of up to four series."""
    if not 1 <= len(series) <= len(_COLOURS):
        raise ValueError(f"A bar chart takes 1 to {len(_COLOURS)} series, not {len(series)}.")
    columns = {shown(name): [float(value) for value in values] for name, values in series.items()}
    for name, values in columns.items():
        if len(values) != len(labels) or not all(0 <= value < math.inf for value in values):
            raise ValueError(f"{name!r} needs {len(labels)} numbers, each zero or more.")
    form = "{:.1%}" if percent else "{:,.6g}"
    top, bottom = _TOP + 18, 220
    ticks = _ticks(max((value for values in columns.values() for value in values), default=0))
    parts = []
    for tick in ticks:
        y = bottom - (bottom - top) * tick / ticks[-1]
        parts += _level(y, f"{tick * 100:g}%" if percent else form.format(tick))
    slot = (_RIGHT - _LEFT) / max(len(labels), 1)
    width = slot * 0.8 / len(columns)
    key = float(_LEFT)
    for number, (name, values) in enumerate(columns.items()):
        parts += [_box(key, 32, 11, 11, _COLOURS[number]), _text(key + 15, 42, name, "start")]
        key += 34 + 7 * len(name)
        for index, value in enumerate(values):
            height = (bottom - top) * value / ticks[-1]
            x = _LEFT + slot * (index + 0.1) + width * number
            parts.append(_box(x, bottom - height, width, height, _COLOURS[number]))
    every = math.ceil((max((len(str(label)) for label in labels), default=1) * 7 + 6) / slot)
    parts += [
        _text(_LEFT + slot * (index + 0.5), bottom + 17, str(labels[index]))
        for index in range(0, len(labels), every)
    ]
    parts.append(_text((_LEFT + _RIGHT) / 2, bottom + 36, axis))
    description = " ".join(
        f"{name}: "
        + "; ".join(f"{label}, {form.format(v)}" for label, v in zip(labels, values, strict=True))
        + "."
        for name, values in columns.items()
    )
    return _chart(title, description, bottom + 46, parts)


def interval_chart(title: str, shares: Sequence[tuple[str, float, float, float]]) -> Chart:
    """One line for each (name, share, low, high): a dot at the share, a bar over its interval."""
    left, span = 170, _RIGHT - 185
    bottom = _TOP + 26 * len(shares)
    parts = []
    for quarter in range(5):
        x = left + span * quarter / 4
        parts += [_line(x, _TOP - 4, x, bottom, _INK if quarter == 2 else _GRID)]
        parts += [_text(x, bottom + 16, f"{quarter / 4:.0%}")]
    for index, (name, share, low, high) in enumerate(shares):
        y = _TOP + 11 + 26 * index
        parts += [
            _text(left - 10, y + 4, name if len(name) <= 22 else name[:21] + "…", "end"),
            _box(left + span * low, y - 4, span * (high - low), 8, "#7db4dc"),
            _dot(left + span * share, y, 5, _COLOURS[0]),
        ]
    description = " ".join(
        shown(
            msg(
                "{name}: {share:.0%}, between {low:.0%} and {high:.0%}.",
                name=name,
                share=share,
                low=low,
                high=high,
            )
        )
        for name, share, low, high in shares
    )
    return _chart(title, description, bottom + 28, parts)


def win_chance_chart(
    title: str, chances: Sequence[float], marks: Sequence[int] = (), *, width: int = _WIDTH
) -> Chart:
    """A line through `chances`; the points at the indexes in `marks` are numbered from 1."""
    levels = {quarter / 4: msg("{share:.0%}", share=quarter / 4) for quarter in range(5)}
    ends = pmsg("of a game", "start"), pmsg("of a game", "end")
    parts, points = _line_through(chances, levels, ends, width)
    for number, index in enumerate(marks, 1):
        x, y = points[index]
        parts += [_dot(x, y, 9, _MARK), _text(x, y + 4.5, str(number), colour="#fff")]
    if marks:
        parts.append(_text(width / 2, _LINE_BOTTOM + 38, msg("numbers mark the costliest plays")))
    description = msg("Nothing has been played.")
    if chances:
        description = msg(
            "It starts at {start:.0%}, ranges from {low:.0%} to {high:.0%} and ends at {end:.0%}.",
            start=chances[0],
            low=min(chances),
            high=max(chances),
            end=chances[-1],
        )
    return _chart(title, description, _LINE_BOTTOM + (48 if marks else 32), parts, width)


def error_rate_chart(rates: Sequence[float], *, width: int = _WIDTH) -> Chart:
    """A line through the error rates of two games or more, in percentage points."""
    in_points = [100 * rate for rate in rates]
    levels = {tick: msg("{number:g}", number=tick) for tick in _ticks(max(0.5, *in_points))}
    parts, points = _line_through(in_points, levels, (msg("first game"), msg("latest")), width)
    parts += [_dot(x, y, 3, _COLOURS[0]) for x, y in points]
    each = joined((msg("{number:.1f}", number=rate) for rate in in_points), "; ")
    description = msg("From the first game to the latest: {rates}.", rates=each)
    return _chart(msg("Error rate: lower is better"), description, _LINE_BOTTOM + 32, parts, width)


def _line_through(
    values: Sequence[float], levels: Mapping[float, str], ends: tuple[str, str], width: int
) -> tuple[list[str], list[tuple[float, float]]]:
    """A line over labelled levels, and where its points are."""
    right = width - (_WIDTH - _RIGHT)
    step, scale = (right - _LEFT) / max(len(values) - 1, 1), (_LINE_BOTTOM - _TOP) / max(levels)
    points = [(_LEFT + step * n, _LINE_BOTTOM - scale * value) for n, value in enumerate(values)]
    parts = []
    for level, label in levels.items():
        parts += _level(_LINE_BOTTOM - scale * level, label, right)
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    parts += [
        f'<polyline points="{path}" fill="none" stroke="{_COLOURS[0]}" stroke-width="2" '
        'stroke-linejoin="round"/>',
        _text(_LEFT, _LINE_BOTTOM + 20, ends[0], "start"),
        _text(right, _LINE_BOTTOM + 20, ends[1], "end"),
    ]
    return parts, points


def _ticks(largest: float) -> list[float]:
    """Round values from zero to just above `largest`."""
    largest = largest or 1
    power = 10.0 ** math.floor(math.log10(largest / 5))
    step = next(power * n for n in (1, 2, 5, 10, 20) if power * n * 5 >= largest)
    return [step * index for index in range(math.ceil(largest / step) + 1)]


def _chart(
    title: str, description: str, height: int, parts: list[str], width: int = _WIDTH
) -> Chart:
    title, description = shown(title), shown(description)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" style="max-width:100%;height:auto" role="img" '
        f'aria-label="{escaped(f"{title}. {description}")}" font-family="sans-serif" '
        f'font-size="13"><rect width="{width}" height="{height}" rx="6" fill="#fff"/>'
        f'<g font-weight="bold">{_text(12, 21, title, "start")}</g>{"".join(parts)}</svg>'
    )
    return Chart(title, description, svg)


def _level(y: float, label: str, right: int = _RIGHT) -> list[str]:
    return [_line(_LEFT, y, right, y, _GRID), _text(_LEFT - 6, y + 4, label, "end")]


def _text(x: float, y: float, text: str, anchor: str = "middle", colour: str = _INK) -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}">'
        f"{escaped(text)}</text>"
    )


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}"/>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (
        f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'
    )


def _dot(x: float, y: float, radius: int, colour: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{colour}"/>'
