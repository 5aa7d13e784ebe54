"""What a server is started with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from acey_widgets.engine.rules import AMERICAN, Rules
from acey_widgets.lessons import Lesson
from acey_widgets.server.invitation import Invitation, addresses_for, invitation, reachable_origin
from acey_widgets.server.limits import Limits
from acey_widgets.session.pages import Opening


@dataclass(frozen=True)
class Settings:
    """`prefix` is the first page's path, and `public_url` its address, if browsers cannot tell.

    With `is_public`, strangers are let in though the owner has opened nothing.
    """

    database: Path
    prefix: str = "/"
    lessons: Sequence[Lesson] = ()
    rules: Rules = AMERICAN
    is_public: bool = False
    listens_on: str = "127.0.0.1"
    public_url: str = ""
    limits: Limits = field(default_factory=Limits)

    @property
    def opening(self) -> Opening:
        """How the first page's boards open when its address says nothing."""
        return Opening(rules=self.rules, lessons=self.lessons)

    def home(self, origin: str, address: str | None = None) -> str:
        """The first page's address for other devices, given how one browser reached it."""
        if self.public_url:
            return self.public_url.rstrip("/") + "/"
        return reachable_origin(origin, self.listens_on, address) + self.prefix

    def invitation(self, code: str, origin: str, address: str | None = None) -> Invitation:
        """The link and the QR code for a visitor to pass on. They never hold a token."""
        return invitation(self.home(origin, address), code)

    def addresses(self, origin: str) -> list[str]:
        """Those of this computer's that an invitation could have."""
        return [] if self.public_url else list(addresses_for(origin, self.listens_on))
