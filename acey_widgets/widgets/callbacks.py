"""The functions that a board calls when somebody clicks, moves or is refused."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import traitlets as t

from acey_widgets.engine.errors import Reason, Refusal
from acey_widgets.engine.events import Event, Moved
from acey_widgets.engine.listeners import call_all
from acey_widgets.engine.refusals import wrong_phase
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Place, Side, as_place, as_side, quoted
from acey_widgets.text.messages import translated


class Click(NamedTuple):
    """A point, in the numbering on show and with that side. Or a tray or the bar, with its owner.

    It can be a key of `labels` or `fills`, or one of `highlights`.
    """

    side: Side
    """Whose numbering a point is in, or whose tray or bar it is."""
    place: Place
    """A point from 1 to 24, "waiting", "bar" or "off"."""


class Callbacks(t.HasTraits):
    """The registers of a board's callbacks."""

    _listening = t.List(t.Unicode()).tag(sync=True)
    """The kinds that have any, so that a view reports nothing that nobody hears."""
    _callbacks = t.Dict()

    def on_click(self, callback: Callable[[Click], object], remove: bool = False) -> None:
        """Call `callback(click)` when a point, a tray or the bar is clicked, tapped or entered."""
        self._register("click", callback, remove)

    def on_move(self, callback: Callable[[Moved], object], remove: bool = False) -> None:
        """Call `callback(moved)` for each die that is played, by a person, a computer or code."""
        self._register("move", callback, remove)

    def on_refusal(self, callback: Callable[[Refusal], object], remove: bool = False) -> None:
        """Call `callback(refusal)` when the rules forbid a move that is tried on this board."""
        self._register("refusal", callback, remove)

    def _register(self, kind: str, callback: Callable[[Any], object], remove: bool) -> None:
        if not callable(callback):
            raise TypeError(f"A callback is a function of one argument, not {quoted(callback)}.")
        others = [each for each in self._callbacks.get(kind, ()) if each != callback]
        self._callbacks[kind] = others if remove else [*others, callback]
        self._listening = sorted(name for name, each in self._callbacks.items() if each)

    def _call_back(self, kind: str, happenings: Iterable[object]) -> None:
        callbacks = self._callbacks.get(kind, ())
        call_all(partial(callback, each) for each in happenings for callback in callbacks)

    def _report_moves(self, events: tuple[Event, ...]) -> None:
        self._call_back("move", (each for each in events if isinstance(each, Moved)))

    def _report(self, report: dict[str, Any], state: State, language: str) -> None:
        """Pass on what a view has seen: a click, or a refusal as the protocol has it."""
        if report["report"] == "click":
            self._call_back("click", [Click(as_side(report["side"]), as_place(report["place"]))])
        elif refusal := _refusal_in(report, state, language):
            self._call_back("refusal", [refusal])


def _refusal_in(report: dict[str, Any], state: State, language: str) -> Refusal | None:
    """None if no rule is behind it, as when it is the computer's turn."""
    if report["reason"] in set(Reason):
        places = tuple((as_side(side), as_place(place)) for side, place in report["places"])
        return Refusal(Reason(report["reason"]), str(report["text"]), places, tuple(report["dice"]))
    too_soon = wrong_phase(state, Phase.MOVE)
    if too_soon and translated(too_soon.message, language) == report["text"]:
        return Refusal(too_soon.reason, report["text"])
    return None
