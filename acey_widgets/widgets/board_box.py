"""What the ipywidgets boxes of boards share."""

from __future__ import annotations

from typing import Any

import ipywidgets

from acey_widgets.widgets.marimo_box import MarimoBox
from acey_widgets.widgets.stored_output import StoredOutput


class BoardBox(StoredOutput, ipywidgets.Box):  # type: ignore[misc]
    """A box that owns its children, and shows in marimo too."""

    _marimo_box: MarimoBox | None = None

    def _display_(self) -> MarimoBox:
        """What marimo shows."""
        self._marimo_box = self._marimo_box or MarimoBox(self)
        return self._marimo_box

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = super()._repr_mimebundle_(**kwargs)
        # As any box does, it gives the data alone if there is no metadata.
        return bundle[0] if bundle and not bundle[1] else bundle

    def close(self) -> None:
        """Remove the box and its boards."""
        if self._marimo_box:
            self._marimo_box.close()
        for child in self.children:
            child.close()
        super().close()
