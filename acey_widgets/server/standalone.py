"""The extension's pages with nothing else of Jupyter: no kernels, files or terminals."""

from __future__ import annotations

import logging

from jupyter_server.auth.authorizer import AllowAllAuthorizer
from jupyter_server.auth.identity import IdentityProvider
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from acey_widgets.server.routes import tornado_routes
from acey_widgets.server.settings import Settings
from acey_widgets.server.site import Site

_MOST_BODY_BYTES = 64_000
_BACKLOG = 1024


class Standalone:
    """Listens from when it is made, on the running event loop. Port 0 takes any free one.

    The owner is whoever has opened a page with `?token=` and `owner_token`.
    """

    def __init__(self, settings: Settings, port: int) -> None:
        sockets = bind_sockets(port, settings.listens_on, backlog=_BACKLOG)
        try:
            self.site = Site(settings)
        except BaseException:
            for each in sockets:
                each.close()
            raise
        self.port: int = sockets[0].getsockname()[1]
        self.owner_token = self.site.database.secret("owner")
        quiet = logging.getLogger("acey_widgets.server")
        identity = IdentityProvider(
            token=self.owner_token, log=quiet, cookie_options={"samesite": "Lax"}
        )
        application = Application(
            tornado_routes(self.site),
            base_url=settings.prefix,
            identity_provider=identity,
            authorizer=AllowAllAuthorizer(identity_provider=identity, log=quiet),
            cookie_secret=self.site.database.secret("cookies"),
            # No power goes with an address, so any name for this computer may be used.
            allow_remote_access=True,
            log_function=lambda handler: None,
        )
        self._http = HTTPServer(
            application, max_body_size=_MOST_BODY_BYTES, idle_connection_timeout=60
        )
        self._http.add_sockets(sockets)
        self.site.start()

    def stop(self) -> None:
        """Stop listening, and close everything."""
        self._http.stop()
        self.site.stop()
