"""What every panel has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar

from acey_widgets.session.handler import Handler
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.viewer import Viewer


class Panel(Handler, ABC):
    """A feature beside the board. It is on show in the modes that list its name."""

    name: ClassVar[str]

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    @abstractmethod
    def view(self) -> Panels:
        """Its entry in the snapshot, worked out afresh from what is on the board now."""
