"""The channel on which every page hears that a change could not be stored."""

from __future__ import annotations

import logging

from acey_widgets.server.channel import Channel, Link
from acey_widgets.server.database import NOT_STORED, Database
from acey_widgets.text.messages import msg

_log = logging.getLogger("acey_widgets.server")


class StorageNotice(Channel):
    """The owner is told of every failure, and a visitor when their own board is taken back."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._for_owner: str | None = None
        database.on_failure = self._tell_owner

    def join(self, link: Link) -> None:
        super().join(link)
        link.send({"notice": self._for_owner if link.visitor.is_owner else None})

    def tell(self, visitor_id: str) -> None:
        """Explain why a board has gone back."""
        for link in self.links:
            if link.visitor.id == visitor_id and not (link.visitor.is_owner and self._for_owner):
                link.send({"notice": NOT_STORED})

    def sweep(self) -> None:
        """Withdraw the notice once changes are stored again."""
        if self._for_owner and not self._database.is_failing:
            self._for_owner = None
            self.broadcast({"notice": None})

    def _tell_owner(self, fault: str) -> None:
        sentence = msg(
            "The server cannot store changes ({fault}), so it is refusing them. All that was shown "
            "before is safe. Free some space on its disk, and it will go on by itself.",
            fault=fault,
        )
        if sentence != self._for_owner:
            _log.error(sentence)
        self._for_owner = sentence
        for link in self.links:
            if link.visitor.is_owner:
                link.send({"notice": sentence})
