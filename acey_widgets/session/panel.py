"""What every panel has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from acey_widgets.session.handler import Handler
from acey_widgets.session.viewer import Viewer

ALWAYS = "every mode"
"""What `shown_with` is for a panel that no mode hides."""


class Panel(Handler):
    """A feature beside the board. Its module declares its intents and the type of its view."""

    name: ClassVar[str]
    """Its key among the snapshot's panels. It is on show in the modes that list this name."""
    shown_with: ClassVar[str | None] = None
    """Another panel's name, if it is on show wherever that one may be, and so in no mode's list."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    def view(self) -> Mapping[str, object] | None:
        """Its entry in the snapshot, if any, worked out afresh from what is on the board now."""
        return None
