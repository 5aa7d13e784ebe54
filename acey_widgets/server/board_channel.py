"""A session, carried over a channel. It is to the server what `Board` is to a notebook."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence

from acey_widgets.server.channel import Channel, Link
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.messages import Snapshot
from acey_widgets.session.protocol.options import Options, read_options
from acey_widgets.session.session import Session
from acey_widgets.session.viewer import Viewer


class BoardChannel(Channel):
    """One viewer's board. All the tabs in which they have it open show the same."""

    fixed_options: frozenset[str] = frozenset()
    """Options that the browser may not change."""

    def __init__(self, viewer: Viewer, panels: Sequence[Panel]) -> None:
        super().__init__()
        self.viewer = viewer
        # After a restart revisions begin again, so a browser must drop what it had not sent.
        self._epoch = secrets.token_hex(4)
        self._options_sent: Options | None = None
        self.session = Session(viewer, panels, self._publish)

    def join(self, link: Link) -> None:
        super().join(link)
        options, snapshot = vars(self.viewer.options), self.session.snapshot
        link.send({"epoch": self._epoch, "options": options, "snapshot": snapshot})

    def receive(self, link: Link, message: Mapping[str, object]) -> Mapping[str, object] | None:
        if "intent" in message:
            if reply := self.session.receive(dict(message)):
                link.send({"reply": reply})
        elif "options" in message:
            changes = read_options(message["options"])
            self.viewer.set_options(**{n: changes[n] for n in changes.keys() - self.fixed_options})
            self._options_sent = None
        else:
            return super().receive(link, message)
        if changed := self._changed_options():
            self.save()
            self.broadcast(changed)
        return None

    def save(self) -> None:
        """Called after each change and before any browser hears of it."""

    def close(self) -> None:
        """Get up from the table, for good."""
        self.viewer.close()

    def _publish(self, snapshot: Snapshot) -> None:
        self.save()
        self.broadcast({**self._changed_options(), "snapshot": snapshot})

    def _changed_options(self) -> dict[str, object]:
        before, self._options_sent = self._options_sent, self.viewer.options
        return {} if before == self.viewer.options else {"options": vars(self.viewer.options)}
