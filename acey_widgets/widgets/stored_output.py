"""What a notebook shows and stores for a widget."""

from __future__ import annotations

from typing import Any, cast

import anywidget


class StoredOutput:
    """The live view, with a picture beside it for wherever there is no kernel."""

    # IPython prefers this method of ipywidgets 7, which Colab has, and it would drop the picture.
    _ipython_display_ = None

    def _picture(self) -> str:
        """The SVG that is stored in a notebook in the widget's place."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        # anywidget's serves a box too, and has the metadata that Colab needs.
        bundle = anywidget.AnyWidget._repr_mimebundle_(cast(anywidget.AnyWidget, self), **kwargs)
        return bundle and (bundle[0] | {"image/svg+xml": self._picture()}, bundle[1])
