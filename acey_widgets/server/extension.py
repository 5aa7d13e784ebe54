"""The pages under a Jupyter server's own address, at BASE_URL/acey/."""

from __future__ import annotations

from pathlib import Path

import traitlets as t
from jupyter_core.paths import jupyter_data_dir
from jupyter_server.extension.application import ExtensionApp

from acey_widgets.server.assembly import Assembly
from acey_widgets.server.site import Settings
from acey_widgets.session.pages import load_lessons


class Acey(ExtensionApp):
    """Whoever Jupyter has signed in is the owner."""

    name = "acey"
    load_other_extensions = True

    database = t.Unicode(help="The SQLite file for games and classes.").tag(config=True)
    lessons = t.List(t.Unicode(), help="Lesson files to offer in the course's place.").tag(
        config=True
    )
    public_url = t.Unicode(help="The first page's address, if links show another.").tag(config=True)

    def initialize_handlers(self) -> None:
        server = self.serverapp
        assert server is not None
        usual = Path(jupyter_data_dir()) / "acey-widgets" / "jupyter.sqlite"
        self._assembly = Assembly(
            Settings(
                database=Path(self.database or usual).expanduser(),
                prefix=f"{server.base_url}acey/",
                lessons=load_lessons(self.lessons),
                listens_on=server.ip,
                public_url=self.public_url,
            )
        )
        server.web_app.add_handlers(".*$", self._assembly.routes)  # type: ignore[no-untyped-call]
        server.io_loop.add_callback(self._assembly.start)

    async def stop_extension(self) -> None:
        if hasattr(self, "_assembly"):
            self._assembly.stop()
