"""The pages under a Jupyter server's own address, at BASE_URL/acey/."""

from __future__ import annotations

import re
from pathlib import Path

import traitlets as t
from jupyter_core.paths import jupyter_data_dir
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.extension.application import ExtensionApp
from tornado.web import authenticated

from acey_widgets.engine.rules import as_rules
from acey_widgets.server.routes import tornado_routes
from acey_widgets.server.settings import Settings
from acey_widgets.server.site import Site
from acey_widgets.session.pages import load_lessons


class VoilaFiles(JupyterHandler):
    """Takes the place of a route of Voilà's, which gives the server's pictures to anyone.

    Guests are handed this server's address. Extensions load by name, so this route comes first.
    """

    @authenticated
    def get(self, _: str) -> None:
        self.redirect((self.request.uri or "").replace("/voila/files/", "/files/", 1))


class Acey(ExtensionApp):
    """Whoever Jupyter has signed in is the owner."""

    name = "acey"
    load_other_extensions = True

    database = t.Unicode(help="The SQLite file for games and classes.").tag(config=True)
    lessons = t.List(t.Unicode(), help="Lesson files to offer in the course's place.").tag(
        config=True
    )
    variant = t.Unicode("american", help="The rules that the page starts with.").tag(config=True)
    public_url = t.Unicode(help="The first page's address, if links show another.").tag(config=True)

    def initialize_handlers(self) -> None:
        server = self.serverapp
        assert server is not None
        usual = Path(jupyter_data_dir()) / "acey-widgets" / "jupyter.sqlite"
        self._site = Site(
            Settings(
                database=Path(self.database or usual).expanduser(),
                prefix=f"{server.base_url}acey/",
                lessons=load_lessons(self.lessons),
                rules=as_rules(self.variant),
                listens_on=server.ip,
                public_url=self.public_url,
            )
        )
        routes = [
            *tornado_routes(self._site),
            (f"{re.escape(server.base_url)}voila/files/(.*)", VoilaFiles),
        ]
        server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
        server.io_loop.add_callback(self._site.start)

    async def stop_extension(self) -> None:
        if hasattr(self, "_site"):
            self._site.stop()
