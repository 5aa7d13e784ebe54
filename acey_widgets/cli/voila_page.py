"""`acey play` with one of Voila's own options: `App` in a kernel for each visitor."""

import argparse
import json
import secrets
import tempfile
from importlib import import_module
from pathlib import Path

from acey_widgets.text.messages import msg, shown

from . import course
from .errors import CommandError, require

FLAGS = ("classic-tree", "debug", "help-all", "show-margins", "token")
_ABANDONED_AFTER_SECONDS = 900


def serve(arguments: argparse.Namespace) -> int:
    """Run Voila until it is stopped."""
    option = arguments.server_options[0]
    if arguments.database or arguments.public_url:
        raise CommandError(
            msg("{option} goes to Voila, which takes no --database or --public-url.", option=option)
        )
    require("Voila", "voila", "ipykernel")
    notice = msg(
        "{option} goes to Voila, so this page has no invitations or classes.", option=option
    )
    print(shown(notice), flush=True)
    if arguments.host not in ("127.0.0.1", "localhost", "::1"):
        print(
            shown(msg("Anyone who can reach this address can open the page, with no password.")),
            flush=True,
        )
    headers = {
        # Voila's page links icon styles on a CDN, and would wait for them where that is blocked.
        "Content-Security-Policy": "style-src 'self' 'unsafe-inline' blob:; frame-ancestors 'self'",
        # A closing page needs this cookie to end its kernel, and Voila never sets it.
        "Set-Cookie": f"_xsrf={secrets.token_hex(16)}; Path=/; SameSite=Strict",
    }
    with tempfile.TemporaryDirectory() as folder:
        options = [
            str(_notebook(arguments.lessons, Path(folder))),
            f"--Voila.ip={arguments.host}",
            f"--port={arguments.port}",
            # A phone that drops off the network never says goodbye, and its kernel would live on.
            f"--MappingKernelManager.cull_idle_timeout={_ABANDONED_AFTER_SECONDS}",
            *(["--no-browser"] if arguments.no_browser else []),
            *arguments.server_options,
        ]
        import_module("voila.app").main(options, tornado_settings={"headers": headers})
    return 0


def _notebook(lessons: list[Path], folder: Path) -> Path:
    """The shipped page or, with lessons, a copy in `folder` that opens them."""
    shipped = course.folder() / course.PLAY_PAGE
    if not lessons:
        return shipped
    notebook = json.loads(shipped.read_text(encoding="utf-8"))
    paths = [str(path.resolve()) for path in lessons]
    notebook["cells"][-1]["source"] = f"from acey_widgets import App\nApp(lessons={paths!r})"
    (copy := folder / shipped.name).write_text(json.dumps(notebook), encoding="utf-8")
    return copy
