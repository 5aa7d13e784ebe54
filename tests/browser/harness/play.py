"""The page with no kernel, served from a thread of this process so that tests can reach into it.

tab = play.open("computer", game=Game(turn="white", dice=["6-5"]), viewport=(360, 640))
tab.call(lambda viewer: viewer.table.game.roll())
"""

import asyncio
import secrets
import shutil
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from playwright.sync_api import Browser, Page

from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import Lesson, Progress
from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.channel import Visitor
from acey_widgets.server.own_boards import open_own_board
from acey_widgets.server.page import COOKIE, visitor_id
from acey_widgets.server.settings import Settings
from acey_widgets.server.standalone import Standalone
from acey_widgets.session import boards, pages
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.panel import Panel
from acey_widgets.session.table import Seat, Table
from acey_widgets.session.viewer import Viewer

from .browser import new_page
from .tabs import Tab

Result = TypeVar("Result")


class ThreadedServer:
    """`settings` are those of `Settings`. It needs no browser."""

    def __init__(self, **settings: Any) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="acey-play-"))
        usual: dict[str, Any] = {"database": self._folder / "play.sqlite", "is_public": True}
        self._settings = Settings(**usual | settings)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.port = 0
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + self._settings.prefix

    def call(self, function: Callable[[], Result]) -> Result:
        """Run it on the server's thread, which alone may touch `site`."""

        async def run() -> Result:
            return function()

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(60)

    def start(self) -> None:
        """After `stop`: on the same port and database, with nothing in memory."""
        self._server = self.call(lambda: Standalone(self._settings, self.port))
        self.site, self.port = self._server.site, self._server.port
        self.owner_token = self._server.owner_token

    def stop(self) -> None:
        self.call(self._server.stop)

    def restart(self) -> None:
        self.stop()
        self.start()

    def close(self) -> None:
        self.stop()
        self.call(
            lambda: [task.cancel() for task in asyncio.all_tasks() - {asyncio.current_task()}]
        )
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class PlayTab(Tab):
    """One visitor. `BoardView(tab, 1)` is the first board opened: the menu comes before it."""

    def __init__(self, page: Page, server: ThreadedServer, key: str, name: str) -> None:
        super().__init__(page)
        self.visitor_id = visitor_id(key)
        self._server, self._name = server, name

    def wait_until_ready(self) -> None:
        self.page.locator(".acey:visible").first.wait_for()

    def call(self, function: Callable[[Viewer], Result], page: str | None = None) -> Result:
        """Give it the viewer of a page's board, and wait until the browser has the outcome."""

        def run() -> tuple[Result, int]:
            before = board.session.snapshot["revision"]
            result = function(board.viewer)
            board.broadcast({"options": vars(board.viewer.options)})
            after = board.session.snapshot["revision"]
            return result, after if board.links and after > before else 0

        name = page or self._name
        site = self._server.site
        opening = open_own_board(site.boards, site.settings, Visitor(self.visitor_id), name)
        board = asyncio.run_coroutine_threadsafe(opening, self._server._loop).result(60)
        result, revision = self._server.call(run)
        if revision:
            self.page.wait_for_function(
                """(revision) => [...document.querySelectorAll(".acey[data-revision]")]
                    .some((root) => root.dataset.revision >= revision)""",
                arg=revision,
            )
        return result


class Play(ThreadedServer):
    name = "play"

    def __init__(self, browser: Browser, **settings: Any) -> None:
        super().__init__(**settings)
        self.browser = browser
        self._tabs: list[PlayTab] = []

    def open(
        self,
        page: str = "welcome",
        *,
        game: Game | None = None,
        black: str | None = None,
        lessons: Sequence[Lesson] | None = None,
        board: Callable[[Viewer], Sequence[Panel]] | None = None,
        options: Mapping[str, object] | None = None,
        path: str = "",
        owner: bool = False,
        **page_options: Any,
    ) -> PlayTab:
        """A new visitor, on "welcome", "learn", "computer" or "friend", or at another `path`.

        The board is as a visitor finds it, unless it is staged: with a `game` and who plays
        `black`, with `lessons`, or by `board(viewer)`, which returns the panels. `page_options`
        are `new_page`'s: viewport, touch, theme, reduced_motion, init_script.
        """
        key = secrets.token_urlsafe(24)
        # A test's own wait_for_function is evaluated as text, which the page's policy forbids.
        page_options.setdefault("bypass_csp", True)
        tab = PlayTab(new_page(self.browser, **page_options), self, key, page)
        self._tabs.append(tab)
        context = tab.page.context
        context.add_cookies([{"name": COOKIE, "value": key, "url": self.url}])

        def stage() -> BoardChannel:
            seats = {Side.BLACK: Seat.of(black or pages.Opening(page).opponent)}
            viewer = boards.viewer_at(Table(game or Game(seed=1), seats))
            if lessons:
                course = Exercising(viewer, lessons, Progress())
                return BoardChannel(viewer, boards.exercising(course))
            return BoardChannel(viewer, (board or boards.playing)(viewer))

        if game or black or lessons or board:
            self.call(lambda: self.site.boards.get(tab.visitor_id, page, stage))
        if options:
            tab.call(lambda viewer: viewer.set_options(**options))
        if page != "welcome":
            remember = f"sessionStorage['acey-widgets:page'] ??= '{page}'"
            context.add_init_script(f"try {{ {remember} }} catch {{}}")
        tab.page.goto(self.url + path + f"?token={self.owner_token}" * owner)
        if page != "welcome":
            tab.page.locator(".acey[data-revision]").first.wait_for(state="attached")
        return tab

    def close_tabs(self) -> None:
        while self._tabs:
            self._tabs.pop().close()

    def close(self) -> None:
        self.close_tabs()
        super().close()
