"""The first page, its files and its boards, and the way from a code to what it opens."""

from __future__ import annotations

import gzip
from functools import cache, partial
from importlib.resources import files

from jupyter_server.auth.decorator import allow_unauthenticated

from acey_widgets.server import own_boards
from acey_widgets.server.channel import Channel, Visitor
from acey_widgets.server.codes import TooManyGuesses
from acey_widgets.server.connection import Connection
from acey_widgets.server.page import Page, Turnaway
from acey_widgets.server.site import Site
from acey_widgets.session import pages
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_TYPES = {"js": "text/javascript; charset=utf-8", "css": "text/css; charset=utf-8"}


class Home(Page):
    """The welcome, and the boards that it leads to."""

    @allow_unauthenticated
    def get(self) -> None:
        self.show("page", "Acey-Deucey", {"cover": pages.cover(self.language)})


class Join(Page):
    """An invitation's link, or a typed code."""

    @allow_unauthenticated
    def get(self, typed: str) -> None:
        self.remember_visitor()
        try:
            code, kind = self.site.codes.look_up(typed, self.visitor)
        except Refused as error:
            raise Turnaway(429 if isinstance(error, TooManyGuesses) else 404, str(error)) from None
        self.redirect(self.site.settings.prefix + self.site.code_pages[kind](code))


class BundleFile(Page):
    """A script or a style sheet. A browser that has it already is told so."""

    @allow_unauthenticated
    def get(self, name: str, extension: str) -> None:
        try:
            plain, packed = _bundle(f"{name}.{extension}")
        except OSError:
            raise Turnaway(404, msg("There is no such file.")) from None
        self.set_header("Content-Type", _TYPES[extension])
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        if takes_gzip := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(packed if takes_gzip else plain)


class Missing(Page):
    """Any other path."""

    @allow_unauthenticated
    def get(self) -> None:
        raise Turnaway(404, msg("There is no such page."))


@cache
def _bundle(name: str) -> tuple[bytes, bytes]:
    plain = (files("acey_widgets") / "static" / name).read_bytes()
    return plain, gzip.compress(plain, mtime=0)


def install(site: Site) -> None:
    """Add these to a site."""

    def own_board(visitor: Visitor, page: str) -> Channel:
        if page not in pages.BOARD_PAGES:
            raise Refused(msg("There is no such board."))
        make = partial(own_boards.OwnBoard, site.database, visitor.id, page, site.settings.lessons)
        return site.boards.get(visitor.id, page, make)

    def send_strangers_home() -> None:
        for connection, visitor in list(site.connections.items()):
            if not site.admits(visitor):
                connection.refuse(msg("No class or game is open here now."))

    site.database.execute(own_boards.SCHEMA)
    site.channels |= {"board": own_board, "storage": lambda visitor, rest: site.storage_notice}
    site.sweeps.append(partial(own_boards.forget_old_boards, site.database, site.limits))
    site.sweeps.append(send_strangers_home)
    site.routes |= {
        "": Home,
        "socket": Connection,
        r"join/([^/]*)/?": Join,
        r"files/([a-z-]{1,40})\.(js|css)": BundleFile,
    }
