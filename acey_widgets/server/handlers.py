"""The pages and files that are fetched over HTTP."""

from __future__ import annotations

import gzip
import os
from functools import cache
from importlib.resources import files

from jupyter_server.auth.decorator import allow_unauthenticated

from acey_widgets.server.classes.report import results_csv
from acey_widgets.server.codes import TooManyGuesses, tidy
from acey_widgets.server.page import PageError, PageHandler
from acey_widgets.session import address, pages
from acey_widgets.text.messages import msg, speaking
from acey_widgets.text.refused import Refused

_TYPES = {"js": "text/javascript; charset=utf-8", "css": "text/css; charset=utf-8"}


class HomeHandler(PageHandler):
    """The welcome, and the boards that it leads to."""

    @allow_unauthenticated
    def get(self) -> None:
        settings = self.site.settings
        destination = address.destination(self.request.query, settings.opening)
        if destination.get("board") != destination.get("page"):
            # A link opens afresh. In a reload the old page is still there, so its game goes on.
            self.site.boards.drop_if_idle(self.visitor.id, destination["board"])
        data = {
            "cover": pages.cover(self.language),
            "home": settings.home(self.visitor.origin),
            "destination": destination,
        }
        self.show("page", "Acey-Deucey", data)


class JoinHandler(PageHandler):
    """An invitation's link, or a typed code."""

    @allow_unauthenticated
    def get(self, typed: str) -> None:
        self.remember_visitor()
        try:
            path = self.site.path_for(typed, self.visitor)
        except Refused as error:
            raise PageError(429 if isinstance(error, TooManyGuesses) else 404, str(error)) from None
        self.redirect(self.site.settings.prefix + path)


class TableHandler(PageHandler):
    """It is the same for any code, so it tells a guesser nothing. The channel looks the code up."""

    @allow_unauthenticated
    def get(self, code: str) -> None:
        self.show("page", msg("Acey-Deucey with a friend"), {"code": tidy(code)})


class StudentHandler(PageHandler):
    """It too is the same for any code."""

    @allow_unauthenticated
    def get(self, code: str) -> None:
        self.show("student", msg("Acey-Deucey class"), {"code": code})


class TeacherHandler(PageHandler):
    """The list of classes, one class, or its projector. The channel says if there is none."""

    owner_only = True

    @allow_unauthenticated
    def get(self, code: str | None = None, projector: str | None = None) -> None:
        on_binder = "BINDER_LAUNCH_HOST" in os.environ
        data = {"code": code, "projector": bool(projector), "onBinder": on_binder}
        self.show("teacher", msg("Teach a class"), data)


class ResultsHandler(PageHandler):
    """A class's spreadsheet."""

    owner_only = True

    @allow_unauthenticated
    async def get(self, code: str) -> None:
        try:
            room = await self.site.classes.room_for_teacher(self.visitor, code)
        except Refused as error:
            raise PageError(404, str(error)) from None
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_attachment_header(f"class-{room.code}.csv")
        with speaking(self.language):
            self.finish(await results_csv(room))


class BundleHandler(PageHandler):
    """A script or a style sheet. A browser that has it already is told so."""

    @allow_unauthenticated
    def get(self, name: str, extension: str) -> None:
        try:
            plain, packed = _bundle(f"{name}.{extension}")
        except OSError:
            raise PageError(404, msg("There is no such file.")) from None
        self.set_header("Content-Type", _TYPES[extension])
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        if takes_gzip := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(packed if takes_gzip else plain)


class NotFoundHandler(PageHandler):
    """Any other path."""

    @allow_unauthenticated
    def get(self) -> None:
        raise PageError(404, msg("There is no such page."))


@cache
def _bundle(name: str) -> tuple[bytes, bytes]:
    plain = (files("acey_widgets") / "static" / name).read_bytes()
    return plain, gzip.compress(plain, mtime=0)
