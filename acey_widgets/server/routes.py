"""Every address that the server answers, and every channel that a page may open."""

from __future__ import annotations

import re
from typing import Any

from acey_widgets.server import handlers
from acey_widgets.server.connection import ChannelOpener, SocketHandler
from acey_widgets.server.lobby import LobbyChannel
from acey_widgets.server.own_boards import open_own_board
from acey_widgets.server.page import PageHandler
from acey_widgets.server.site import Site
from acey_widgets.server.table_board import open_table_board

_CODE = r"([0-9A-Za-z-]{1,20})"

ROUTES: dict[str, type[PageHandler]] = {
    "": handlers.HomeHandler,
    "socket": SocketHandler,
    r"files/([a-z-]{1,40})\.(js|css)": handlers.BundleHandler,
    r"join/([^/]*)/?": handlers.JoinHandler,
    r"table/([^/]{1,40})": handlers.TableHandler,
    f"class/{_CODE}": handlers.StudentHandler,
    "class/?": handlers.TeacherHandler,
    f"teach/{_CODE}(/projector)?": handlers.TeacherHandler,
    rf"teach/{_CODE}/results\.csv": handlers.ResultsHandler,
    ".*": handlers.NotFoundHandler,
}
"""By a pattern for the path after the prefix."""

CHANNELS: dict[str, ChannelOpener] = {
    "storage": lambda site, visitor, _: site.storage_notice,
    "lobby": lambda site, visitor, _: LobbyChannel(site),
    "board": lambda site, visitor, name: open_own_board(site.boards, site.settings, visitor, name),
    "table": open_table_board,
    "class": lambda site, visitor, code: site.classes.student_channel(visitor, code),
    "work": lambda site, visitor, code: site.classes.student_board(visitor, code),
    "classes": lambda site, visitor, _: site.classes.list_channel(visitor),
    "trial": lambda site, visitor, key: site.classes.trial_board(visitor, key),
    "teacher": lambda site, visitor, code: site.classes.teacher_channel(visitor, code),
    "projector": lambda site, visitor, code: site.classes.projector_channel(visitor, code),
    "question": lambda site, visitor, code: site.classes.question_board(visitor, code),
}
"""By the KIND of a name "KIND:REST". Each is given the REST."""


def tornado_routes(site: Site) -> list[Any]:
    """Every path under the prefix is answered by one of these."""
    routes = []
    for path, handler in ROUTES.items():
        given = {"site": site, "channels": CHANNELS} if handler is SocketHandler else {"site": site}
        routes.append((re.escape(site.settings.prefix) + (path or "?"), handler, given))
    return routes
