"""What the server's pages and channels share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from acey_widgets.lessons import Lesson
from acey_widgets.server.channel import Channel, Visitor
from acey_widgets.server.codes import Codes
from acey_widgets.server.database import NotStored, open_database
from acey_widgets.server.invitation import Invitation, invitation, reachable_origin
from acey_widgets.server.limits import Allowance, Limits
from acey_widgets.server.live_boards import LiveBoards
from acey_widgets.server.storage_notice import StorageNotice
from acey_widgets.server.tables import Tables
from acey_widgets.server.worker_pool import WorkerPool


@dataclass(frozen=True)
class Settings:
    """`prefix` is the first page's path, and `public_url` its address, if browsers cannot tell.

    With `is_public`, strangers are let in though the owner has opened nothing.
    """

    database: Path
    prefix: str = "/"
    lessons: Sequence[Lesson] = ()
    is_public: bool = False
    listens_on: str = "127.0.0.1"
    public_url: str = ""
    limits: Limits = field(default_factory=Limits)


class Site:
    """A part of the server adds itself to the registers here, in a function `install(site)`."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.limits = settings, settings.limits
        self.database = open_database(settings.database)
        self.storage_notice = StorageNotice(self.database)
        self.codes = Codes(self.database, self.limits)
        self.messages = Allowance(self.limits.messages)
        self.pool = WorkerPool()
        self.boards = LiveBoards(self.database, self.limits, self.pool)
        self.tables = Tables(self.database, self.codes, self.limits)

        self.routes: dict[str, type[Any]] = {}
        """A pattern for the path after the prefix, and its `Page`."""
        self.channels: dict[str, Callable[[Visitor, str], Channel]] = {}
        """For a channel named "KIND:REST", `channels[KIND](visitor, REST)`. It may refuse."""
        self.code_pages: dict[str, Callable[[str], str]] = {}
        """For each kind of code, the path after the prefix that a code leads to."""
        self.doors: list[Callable[[], bool]] = [self.tables.any_opened_by_owner]
        """Each says whether the owner has something open."""
        self.sweeps: list[Callable[[], None]] = [
            self.storage_notice.sweep,
            self.codes.sweep,
            self.messages.sweep,
            self.boards.sweep,
            self.tables.sweep,
        ]
        """Each is called once a minute."""
        self.connections: dict[Any, Visitor] = {}

    def admits(self, visitor: Visitor) -> bool:
        """Whether any page answers this visitor."""
        return visitor.is_owner or self.settings.is_public or any(door() for door in self.doors)

    def home(self, origin: str) -> str:
        """The first page's address for other devices, given how one browser reached it."""
        settings = self.settings
        if settings.public_url:
            return settings.public_url.rstrip("/") + "/"
        return reachable_origin(origin, settings.listens_on) + settings.prefix

    def invitation(self, code: str, visitor: Visitor) -> Invitation:
        """The link and the QR code for a visitor to pass on. They never hold a token."""
        return invitation(self.home(visitor.origin), code)

    def sweep(self) -> None:
        """Let go of what is no longer needed."""
        for sweep in self.sweeps:
            with suppress(NotStored), self.database.transaction():
                sweep()

    def close(self) -> None:
        """Everything is saved already."""
        self.pool.close()
        self.database.close()
