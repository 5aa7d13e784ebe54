"""A session as plain messages, for the carriers that have no widget to sync."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence

from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.messages import Reply, Snapshot
from acey_widgets.session.protocol.options import Options, read_options
from acey_widgets.session.session import Session, Waiting
from acey_widgets.session.viewer import Viewer

Message = Mapping[str, object]


class Relay:
    """Its other end is js/src/server/board.js. `send` is given each change, and each reply."""

    def __init__(
        self, viewer: Viewer, panels: Sequence[Panel], send: Callable[[Message], None]
    ) -> None:
        self._viewer, self._send = viewer, send
        # After a restart revisions begin again, so a browser must drop what it had not sent.
        self._epoch = secrets.token_hex(4)
        self._options_sent: Options | None = None
        self.session = Session(viewer, panels, self._publish)

    def greeting(self) -> Message:
        """All that a browser needs to draw the board."""
        options = vars(self._viewer.options)
        return {"epoch": self._epoch, "options": options, "snapshot": self.session.snapshot}

    def take_intent(self, content: object) -> Waiting | None:
        """Carry it out and send the reply, unless it has to wait for slow work."""
        return self.pass_on(self.session.receive(content))

    def pass_on(self, outcome: Reply | Waiting | None) -> Waiting | None:
        """Send what has come of an intent. One that still waits is given back to the carrier."""
        self._publish_options()
        if isinstance(outcome, Waiting):
            return outcome
        if outcome:
            self._send({"reply": outcome})
        return None

    def take_options(self, given: object, fixed: frozenset[str] = frozenset()) -> None:
        """Make the valid changes that are not `fixed`, and say how the options now stand."""
        changes = read_options(given)
        self._viewer.set_options(**{name: changes[name] for name in changes.keys() - fixed})
        self._options_sent = None
        self._publish_options()

    def _publish_options(self) -> None:
        if changed := self._changed_options():
            self._send(changed)

    def _publish(self, snapshot: Snapshot) -> None:
        self._send({**self._changed_options(), "snapshot": snapshot})

    def _changed_options(self) -> dict[str, object]:
        before, now = self._options_sent, self._viewer.options
        self._options_sent = now
        return {} if before == now else {"options": vars(now)}
