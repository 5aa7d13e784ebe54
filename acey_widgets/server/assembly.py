"""The whole server, put together for Jupyter or to run alone."""

from __future__ import annotations

import re
from typing import Any

from tornado.ioloop import PeriodicCallback

from acey_widgets.server import friends, home
from acey_widgets.server.classes import routes as classes
from acey_widgets.server.site import Settings, Site
from acey_widgets.text.messages import msg

_PARTS = (home, friends, classes)

_SWEEP_MS = 60_000


class Assembly:
    """A site with every part installed, and its Tornado routes."""

    def __init__(self, settings: Settings) -> None:
        self.site = Site(settings)
        for part in _PARTS:
            part.install(self.site)
        self._sweeper = PeriodicCallback(self.site.sweep, _SWEEP_MS)

    @property
    def routes(self) -> list[Any]:
        """Every path under the prefix is answered here."""
        prefix, given = re.escape(self.site.settings.prefix), {"site": self.site}
        routes = self.site.routes | {".*": home.Missing}
        return [(prefix + (path or "?"), page, given) for path, page in routes.items()]

    def start(self) -> None:
        """Call it on the event loop."""
        self._sweeper.start()

    def stop(self) -> None:
        """Close every connection, and the database."""
        self._sweeper.stop()
        for connection in list(self.site.connections):
            connection.refuse(msg("The server has stopped. This page will go on when it is back."))
        self.site.close()
