"""Keeping a widget's traits and a session's facts equal, whichever of them changes."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

import traitlets as t

from acey_widgets.engine.listeners import call_all


class Checked(t.Any):
    """A trait whose validator sees every value. A plain `Any` lets None past it."""

    allow_none = False


class OnDemand(t.Any):
    """A read-only trait that is costly. Its owner's `_NAME_now()` is called when it is read."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        now, announced = getattr(obj, f"_{self.name}_now")(), super().get(obj, cls)
        return announced if announced == now else now


class Mirror(t.HasTraits):
    """`_mirror` copies facts to traits. Any other change of such a trait goes to `_assigned`."""

    _mirrored: Mapping[str, object] = {}
    """The facts as they were last seen."""
    _held_back: list[Any] | None = None

    def _assigned(self, name: str, value: Any) -> None:
        """Act on a value that the user, a link or the browser has given a trait."""
        raise NotImplementedError

    def _mirror(self, facts: Mapping[str, object]) -> None:
        """Set traits together, so that no observer sees half a change or silences the others."""
        changed = {name: value for name, value in facts.items() if self._is_news(name, value)}
        self._mirrored = {**self._mirrored, **changed}
        self._held_back = changes = list[Any]()
        try:
            for name, value in changed.items():
                self.set_trait(name, value)
        finally:
            self._held_back = None
        call_all(
            partial(self.notify_change, change)
            for change in changes
            if getattr(self, change.name) is change.new  # unless an observer has assigned it
        )

    def _is_observed(self, name: str) -> bool:
        """Whether any observer or link has asked for this trait by name."""
        return any(self._trait_notifiers.get(name, {}).values())

    def _is_news(self, name: str, value: object) -> bool:
        return name not in self._mirrored or self._mirrored[name] != value

    def notify_change(self, change: Any) -> None:
        if self._held_back is not None:
            self._held_back.append(change)
            return
        name, value = change["name"], change.get("new")
        try:
            if name in self._mirrored and self._is_news(name, value):
                self._mirrored = {**self._mirrored, name: value}
                self._assigned(name, value)
        finally:
            super().notify_change(change)
