"""An ipywidgets box for marimo, which draws anywidgets and nothing else."""

from __future__ import annotations

import sys
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import traitlets as t


def in_marimo() -> bool:
    """Whether a marimo notebook runs this code."""
    marimo = sys.modules.get("marimo")
    return bool(marimo and marimo.running_in_notebook())


def _style(layout: ipywidgets.Layout) -> dict[str, str]:
    values = {name: getattr(layout, name) for name in layout.keys if not name.startswith("_")}
    return {name.replace("_", "-"): value for name, value in values.items() if value}


class MarimoBox(anywidget.AnyWidget):
    """Shows the children that a box has now, and follows their layouts. See js/src/marimo-box.js.

    Make it in the cell that makes the box: marimo closes a widget when its cell runs again.
    """

    _esm = (files("acey_widgets") / "static/marimo-box.js").read_text("utf-8")

    contents = t.Dict().tag(sync=True)

    def __init__(self, box: ipywidgets.Box) -> None:
        self._box, self._children = box, box.children
        super().__init__(contents=self._describe())
        for widget in (box, *self._children):
            widget.layout.observe(self._follow)

    def _describe(self) -> dict[str, object]:
        flow = "column" if isinstance(self._box, ipywidgets.VBox) else "row"
        return {
            "classes": list(self._box._dom_classes),
            "style": {"display": "flex", "flex-flow": flow, **_style(self._box.layout)},
            "children": [
                {"widget": f"anywidget:{child.model_id}", "style": _style(child.layout)}
                for child in self._children
            ],
        }

    def _follow(self, _change: object) -> None:
        if self.comm:
            self.contents = self._describe()

    def set_state(self, sync_data: Any) -> None:
        """The browser sets nothing."""
