"""Getting the front end's script and styles to the page, once for all the widgets on it."""

from __future__ import annotations

import sys
from importlib.resources import files
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets as t

from acey_widgets.widgets.marimo_box import in_marimo

_STATIC = files("acey_widgets") / "static"
_SCRIPT, _STYLE, _LOADER = (
    (_STATIC / name).read_text("utf-8") for name in ("board.js", "board.css", "loader.js")
)


class _Bundle(ipywidgets.Widget):  # type: ignore[misc]
    """A model with no view, which holds the files. js/src/loader.js reads it."""

    _latest: ClassVar[_Bundle | None] = None

    script = t.Unicode(_SCRIPT).tag(sync=True)
    style = t.Unicode(_STYLE).tag(sync=True)

    @classmethod
    def shared(cls) -> _Bundle:
        """The kernel's one, which is made again if it has been closed."""
        if cls._latest is None or cls._latest.comm is None:
            cls._latest = cls()
        return cls._latest

    def set_state(self, sync_data: Any) -> None:
        """The browser sets nothing."""


def _reference(bundle: _Bundle | None, _owner: object) -> str:
    """ipywidgets' own would raise for a closed one, and a reload would then restore no widget."""
    return f"IPY_MODEL_{bundle.model_id}" if bundle and bundle.comm else ""


class Bundled(anywidget.AnyWidget):
    """A widget that js/src/widget.js draws."""

    _bundle = t.Any().tag(sync=True, to_json=_reference)

    def __init__(self, **traits: Any) -> None:
        # marimo closes a model with the cell that made it, and Colab gives each output a page.
        if in_marimo() or "google.colab" in sys.modules:
            self._esm, self._css = _SCRIPT, _STYLE
        else:
            self._esm, self._css, self._bundle = _LOADER, "", _Bundle.shared()
        super().__init__(**traits)
        self.on_msg(self._on_message)

    def _on_message(self, _widget: object, content: object, _buffers: object) -> None:
        if content == {"missing": "bundle"}:
            with self.hold_sync():
                self._esm, self._css = _SCRIPT, _STYLE
        elif isinstance(content, dict):
            self._receive(content)

    def _receive(self, content: dict[str, Any]) -> None:
        """Handle a message from a view."""
        raise NotImplementedError
