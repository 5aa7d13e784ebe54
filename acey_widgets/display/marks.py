"""Arrows, highlights, labels and fills, as users give them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from numbers import Rational, Real
from typing import Any, NamedTuple, TypeAlias

from acey_widgets.display.colors import as_color
from acey_widgets.engine.notation import read_legs
from acey_widgets.engine.plays import Play
from acey_widgets.engine.position import Position
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Place, Side, as_place, as_side, mirror, quoted
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MAX_LABEL = 100
MAX_WEIGHT = 4

PlainArrow: TypeAlias = tuple[Side, Place, Place]
Spot: TypeAlias = tuple[Side, Place]


class PaintedArrow(NamedTuple):
    """One arrow, read. With no colour it has the board's own."""

    side: Side
    source: Place
    target: Place
    color: str | None = None
    weight: float = 1
    label: str = ""


AnyArrow: TypeAlias = PlainArrow | PaintedArrow


class ByPlace(Mapping[Spot, str]):
    """Labels or fills. It cannot be changed in place, since a board would not hear of that.

    A point has two names. Whichever is used, the later value stands, and an empty one clears it.
    """

    def __init__(self, pairs: Iterable[tuple[Spot, str]] = ()) -> None:
        latest = {seen_by(Side.WHITE, pair[0]): pair for pair in pairs}
        self._values = {spot: value for spot, value in latest.values() if value}

    def __getitem__(self, spot: Spot) -> str:
        return self._values[spot]

    def __iter__(self) -> Iterator[Spot]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __or__(self, more: Mapping[Any, object]) -> dict[Any, object]:
        return {**self, **more}

    def __repr__(self) -> str:
        return repr({(side.value, place): value for (side, place), value in self.items()})


@dataclass(frozen=True)
class Arrow:
    """An arrow with a look of its own: `Arrow(13, 8, color="red")` or `Arrow("13/8", label="A")`.

    Args:
        source: a place, with a `target`. Or moves, as text, a `Step` or a `Play`: each gets an
            arrow, and the first has the label.
        side: whose numbering it is in. By default the side to move.
        color: as a fill's.
        weight: how thick it is, from 0 to 4. The usual arrow has 1.
        label: a few words or a number, written on it.
    """

    source: Place | str | Step | Play
    target: Place | str | None = None
    _: KW_ONLY
    side: Side | str | None = None
    color: str | Iterable[float] | None = None
    weight: float = 1
    label: str | float = ""


def read_arrows(
    arrows: object, side: Side, position: Position | None = None
) -> tuple[AnyArrow, ...]:
    """Read `Arrow`s, and all that `read_plain_arrows` does."""
    found: list[AnyArrow] = []
    for arrow in [arrows] if isinstance(arrows, Arrow) else _arrow_items(arrows):
        if isinstance(arrow, PaintedArrow):
            arrow = Arrow(**arrow._asdict())
        if isinstance(arrow, Arrow):
            found += _painted(arrow, side, position)
        else:
            found += read_plain_arrows([arrow], side, position)
    return tuple(found)


def read_plain_arrows(
    arrows: object, side: Side, position: Position | None = None
) -> tuple[PlainArrow, ...]:
    """Read "13/8", Steps, Plays, (source, target) or (side, source, target).

    `side` is the default. The position says whether "25/20" starts on the bar.
    """
    on_bar = position.count(side, "bar") if position else 0
    found: list[PlainArrow] = []
    for arrow in _arrow_items(arrows):
        match arrow:
            case str():
                found += [(side, leg.source, leg.target) for leg in read_legs(arrow, on_bar)]
            case Play(steps=steps):
                found += [(side, step.source, step.target) for step in steps]
            case Step(source=source, target=target) | (source, target):
                found.append((side, as_place(source), as_place(target)))
            case (owner, source, target):
                found.append((as_side(owner), as_place(source), as_place(target)))
            case _:
                raise Refused(
                    msg(
                        "An arrow is '13/8', (13, 8) or ('black', 13, 8), not {given}.",
                        given=quoted(arrow),
                    )
                )
    return tuple(found)


def read_highlights(places: object, side: Side) -> tuple[Spot, ...]:
    """Read places, or (side, place) pairs. `side` is the default."""
    fault = msg("Highlights are given as a list, not {given}.")
    return tuple(_spot(place, side) for place in _items(places, fault))


def read_labels(labels: object, side: Side) -> ByPlace:
    """Read text or numbers by place. None and "" leave a place bare."""
    fault = msg("Labels are a dict by place, not {given}.")
    return _by_place(labels, side, _as_label, fault)


def read_fills(fills: object, side: Side) -> ByPlace:
    """Read colours by place. None leaves a place bare."""
    return _by_place(fills, side, as_color, msg("Fills are a dict by place, not {given}."))


def seen_by(side: Side, spot: Spot) -> Spot:
    """The same spot, with a point in `side`'s numbering. Trays keep their owner."""
    owner, place = spot
    return (side, mirror(place)) if isinstance(place, int) and owner is not side else spot


def _by_place(given: Any, side: Side, read: Callable[[object], str], fault: str) -> ByPlace:
    if not isinstance(given, Mapping) and not hasattr(given, "items"):  # a pandas Series has them
        raise Refused(fault.format(given=quoted(given)))
    pairs = ((_spot(at, side), "" if each is None else read(each)) for at, each in given.items())
    return ByPlace(pairs)


def _painted(arrow: Arrow, side: Side, position: Position | None) -> list[PaintedArrow]:
    moves = arrow.source if arrow.target is None else (arrow.source, arrow.target)
    color = None if arrow.color is None else as_color(arrow.color)
    weight, label = _as_weight(arrow.weight), _as_label(arrow.label)
    plain = read_plain_arrows([moves], as_side(arrow.side or side), position)
    return [
        PaintedArrow(*each, color, weight, "" if index else label)
        for index, each in enumerate(plain)
    ]


def _as_weight(weight: object) -> float:
    if not isinstance(weight, Real) or not 0 <= float(weight) <= MAX_WEIGHT:
        raise Refused(
            msg(
                "An arrow's weight is a number from 0 to {most}, not {given}.",
                most=MAX_WEIGHT,
                given=quoted(weight),
            )
        )
    return float(weight)


def _as_label(label: object) -> str:
    if isinstance(label, Rational):
        label = str(label)
    elif isinstance(label, Real):
        label = f"{float(label):.0f}" if abs(float(label)) >= 100 else f"{float(label):.3g}"
    if not isinstance(label, str) or len(label) > MAX_LABEL:
        raise Refused(
            msg(
                "A label is a number, or text of up to {most} characters, not {given}.",
                most=MAX_LABEL,
                given=quoted(label),
            )
        )
    return label if label.strip() else ""


def _spot(place: object, side: Side) -> Spot:
    if isinstance(place, tuple | list) and len(place) == 2:
        return as_side(place[0]), as_place(place[1])
    return side, as_place(place)


def _arrow_items(arrows: object) -> Iterable[object]:
    return _items(arrows, msg("Arrows are given as a list, not {given}."))


def _items(value: object, fault: str) -> Iterable[object]:
    if isinstance(value, str):
        return [value] if value.strip() else []
    if isinstance(value, Iterable):
        return value
    raise Refused(fault.format(given=quoted(value)))
