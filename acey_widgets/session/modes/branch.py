"""Playing a game on the side, with the way back kept open."""

from __future__ import annotations

from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.protocol.panels import Panels


class Branch(Playing):
    """Its game is given up when the mode is left."""

    def own_panels(self) -> Panels:
        return {"branch": {}}
