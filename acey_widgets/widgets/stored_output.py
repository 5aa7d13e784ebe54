"""What a notebook shows and stores for a widget."""

from __future__ import annotations

from typing import Any, cast

import anywidget

from acey_widgets.text.messages import msg, speaking
from acey_widgets.widgets.exporting import is_exporting, on_the_page

RUN_TO_PLAY = msg("This is a picture. Run this cell (Shift+Enter) to play.")
NOT_LIVE = msg("This is a picture. To play, run the notebook in Jupyter.")


class StoredOutput:
    """The live view, with a picture beside it for wherever there is no kernel."""

    # IPython prefers this method of ipywidgets 7, which Colab has, and it would drop the picture.
    _ipython_display_ = None
    language: Any

    _how_to_run = RUN_TO_PLAY

    def _picture(self, note: str) -> str:
        """The SVG that stands in the widget's place, with the note as its caption's last line."""
        raise NotImplementedError

    def _exported_html(self, picture: str) -> str:
        """Exporters would give an SVG image no description. Within HTML it keeps its own."""
        return f"<div>{picture}</div>"

    def _stored_picture(self) -> str:
        with speaking(self.language):
            return self._picture(self._how_to_run)

    def _exported(self) -> dict[str, str]:
        with speaking(self.language):
            picture = self._picture(NOT_LIVE)
            html = self._exported_html(picture)
        return {"text/plain": repr(self), "image/svg+xml": picture, "text/html": html}

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if is_exporting():  # An exporter would prefer the view, and so must not be given one.
            return on_the_page(self._exported()), {}
        # anywidget's serves a box too, and has the metadata that Colab needs.
        bundle = anywidget.AnyWidget._repr_mimebundle_(cast(anywidget.AnyWidget, self), **kwargs)
        return bundle and (bundle[0] | {"image/svg+xml": self._stored_picture()}, bundle[1])
