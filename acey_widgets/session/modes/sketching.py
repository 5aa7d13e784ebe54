"""Drawing arrows, lighting places and writing a caption by hand."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from acey_widgets.display.drawing import Drawing
from acey_widgets.display.marks import Spot, seen_by
from acey_widgets.display.story import MAX_CAPTION, Story
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import as_place, as_side
from acey_widgets.session.modes.still import Picture, Still
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import LogPage
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.history import News
from acey_widgets.text.messages import msg, pmsg
from acey_widgets.text.refused import Refused

MOST_SKETCHES = 500
MOST_ARROWS = 40
_FIRST = msg("Drag an arrow, or pick its two ends. Pick a place twice to light it.")
_SECOND = msg("Pick where the arrow ends, or the same place to light it.")

_TRAYS = {
    "bar": pmsg("a place that is drawn on", "bar"),
    "waiting": pmsg("a place that is drawn on", "waiting"),
    "off": pmsg("a place that is drawn on", "off"),
}
_Mark = TypeVar("_Mark")


class Sketching(Still):
    """Holds the mode below still. What is drawn belongs to that moment, and shows whenever it does.

    Drawing a mark again rubs it out.
    """

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer, viewer.table)
        self.below = viewer.mode
        self._view = self.below.board_view(News.none(self.table.game))
        self._state = self.below.state
        self._start: Spot | None = None
        self._said = ""

    @property
    def why_not_here(self) -> str:
        return msg('You are drawing. Press "Stop drawing" to go on.')

    @property
    def state(self) -> State:
        return self._state

    @property
    def recorded(self) -> Game:
        return self.below.recorded

    @property
    def drawing(self) -> Drawing:
        return Drawing(highlights=(self._start,) if self._start else ()).over(self.below.drawing)

    def as_story(self) -> Story:
        return self.below.as_story()

    def picture(self) -> Picture:
        status = _SECOND if self._start else _FIRST
        return Picture(self._view, status, self._said, tuple(self._view["last"]))

    def log_tail(self) -> LogPage:
        return self._view["log"]

    def own_panels(self) -> Panels:
        panels: Panels = {"sketch": {"caption": self._sketch.caption}}
        if compare := self.below.own_panels().get("compare"):
            panels["compare"] = compare
        return panels

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if self.viewer.mode is self:
            self.viewer.leave()

    def on_sketch(self, intent: intents.OpenSketch) -> None:
        """It is open already."""

    def on_mark(self, intent: intents.Sketch) -> None:
        spot = self._read(intent.spot)
        start = self._start if intent.start is None else self._read(intent.start)
        if start is None:
            self._start, self._said = spot, ""
            return
        if start == spot:
            self._light(spot)
        else:
            self._join(start, spot)
        self._start = None

    def on_caption(self, intent: intents.CaptionSketch) -> None:
        if len(intent.text) > MAX_CAPTION:
            raise Refused(msg("A caption has at most {most:,} characters.", most=MAX_CAPTION))
        self._keep(replace(self._sketch, caption=intent.text.strip()), "")

    def on_clear(self, intent: intents.ClearSketch) -> None:
        self._start = None
        self._keep(Drawing(), msg("The drawing is cleared."))

    @property
    def _sketch(self) -> Drawing:
        return self.viewer.sketches.get(self._state, Drawing())

    def _keep(self, sketch: Drawing, said: str) -> None:
        sketches = self.viewer.sketches
        if sketch == Drawing():
            sketches.pop(self._state, None)
        elif self._state in sketches or len(sketches) < MOST_SKETCHES:
            sketches[self._state] = sketch
        else:
            raise Refused(
                msg("A board keeps {most} drawings. Clear another one first.", most=MOST_SKETCHES)
            )
        self._said = said

    def _read(self, spot: str) -> Spot:
        """A tray is its owner's. A point is in the numbering on show."""
        owner, _, name = spot.rpartition("-")
        return seen_by(self._view["side"], (as_side(owner or "white"), as_place(name)))

    def _light(self, spot: Spot) -> None:
        lit = _toggled(self._sketch.highlights, spot)
        said = msg("Lit: {place}.") if spot in lit else msg("No longer lit: {place}.")
        self._keep(replace(self._sketch, highlights=lit), said.format(place=_spoken(spot)))

    def _join(self, start: Spot, end: Spot) -> None:
        owners = {side for side, place in (start, end) if not isinstance(place, int)}
        if len(owners) > 1:
            raise Refused(msg("An arrow cannot join one side's tray to the other's."))
        # An arrow leaves the top of its own side's stack, so it is the side of the checkers there.
        theirs = self._state.position.count(*seen_by(start[0].opponent, start))
        side = owners.pop() if owners else start[0].opponent if theirs else start[0]
        arrow = side, seen_by(side, start)[1], seen_by(side, end)[1]
        arrows = _toggled(self._sketch.arrows, arrow)
        if len(arrows) > MOST_ARROWS:
            raise Refused(msg("A drawing has at most {most} arrows.", most=MOST_ARROWS))
        said = (
            msg("Arrow drawn from {start} to {end}.")
            if arrow in arrows
            else msg("Arrow from {start} to {end} rubbed out.")
        ).format(start=_spoken(start), end=_spoken(end))
        self._keep(replace(self._sketch, arrows=arrows), said)


def _spoken(spot: Spot) -> str:
    place = spot[1]
    if isinstance(place, int):
        return pmsg("a point that is drawn on", "{point}", point=place)
    return _TRAYS[place]


def _toggled(marks: tuple[_Mark, ...], mark: _Mark) -> tuple[_Mark, ...]:
    return tuple(each for each in marks if each != mark) if mark in marks else (*marks, mark)
