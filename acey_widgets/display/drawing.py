"""All that is drawn over a board, and the same in words."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from acey_widgets.display.colors import color_in_words
from acey_widgets.display.marks import AnyArrow, ByPlace, PaintedArrow, Spot, seen_by
from acey_widgets.engine.terms import Side
from acey_widgets.text.messages import joined, msg

_TRAYS = {
    "bar": msg("{side}'s bar"),
    "waiting": msg("{side}'s waiting tray"),
    "off": msg("{side}'s off tray"),
}


@dataclass(frozen=True)
class Drawing:
    """Arrows, lit places, a caption, and labels and colours by place. `marks.py` reads each."""

    arrows: tuple[AnyArrow, ...] = ()
    highlights: tuple[Spot, ...] = ()
    caption: str = ""
    labels: Mapping[Spot, str] = field(default_factory=ByPlace)
    fills: Mapping[Spot, str] = field(default_factory=ByPlace)

    def over(self, other: Drawing) -> Drawing:
        """Both together. This one's caption, labels and fills hide the other's."""
        return Drawing(
            other.arrows + self.arrows,
            other.highlights + self.highlights,
            self.caption or other.caption,
            ByPlace([*other.labels.items(), *self.labels.items()]),
            ByPlace([*other.fills.items(), *self.fills.items()]),
        )

    @property
    def painted_arrows(self) -> list[PaintedArrow]:
        """Every arrow, the plain ones with the usual look."""
        return [PaintedArrow(*arrow) for arrow in self.arrows]

    def notes(self, side: Side) -> dict[Spot, str]:
        """What is written and painted on each place, with points in `side`'s numbering."""
        found: dict[Spot, list[str]] = {}
        for spot, label in self.labels.items():
            found.setdefault(seen_by(side, spot), []).append(_labelled(label))
        for spot, color in self.fills.items():
            found.setdefault(seen_by(side, spot), []).append(_painted(color))
        for spot in dict.fromkeys(seen_by(side, spot) for spot in self.highlights):
            found.setdefault(spot, []).append(msg("highlighted"))
        return {spot: joined(words, ", ") for spot, words in found.items()}

    def in_words(self, side: Side) -> str:
        """A sentence for each marked place and each arrow, in `side`'s numbering."""
        places = [
            msg("{place}: {marks}.", place=_name(side, spot), marks=note)
            for spot, note in self.notes(side).items()
        ]
        return joined([*places, *(_arrow_in_words(side, each) for each in self.painted_arrows)])


def _labelled(label: str) -> str:
    return msg("labelled {label}", label=label)


def _painted(color: str) -> str:
    return msg("painted {color}", color=color_in_words(color))


def _name(side: Side, spot: Spot) -> str:
    owner, place = seen_by(side, spot)
    if isinstance(place, int):
        return msg("{point}-point", point=place)
    return _TRAYS[place].format(side=owner.noun)


def _arrow_in_words(side: Side, arrow: PaintedArrow) -> str:
    source, target = (_name(side, (arrow.side, place)) for place in (arrow.source, arrow.target))
    marks = [
        arrow.label and _labelled(arrow.label),
        arrow.color and _painted(arrow.color),
        msg("weight {weight}", weight=f"{arrow.weight:.2g}") if arrow.weight != 1 else None,
    ]
    if not any(marks):
        return msg("Arrow from {source} to {target}.", source=source, target=target)
    return msg(
        "Arrow from {source} to {target}: {marks}.",
        source=source,
        target=target,
        marks=joined(marks, ", "),
    )
