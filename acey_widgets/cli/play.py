"""Serve the course and a game as a page with no code."""

import argparse
from importlib import import_module

from . import course
from .errors import require

_ABANDONED_AFTER_SECONDS = 900
# Voila's page links icon styles on a CDN, and would wait for them on a network that blocks it.
_NO_OUTSIDE_STYLES = {
    "Content-Security-Policy": "style-src 'self' 'unsafe-inline' blob:; frame-ancestors 'self'"
}


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text} is not a port from 1 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="address to listen on (default: this computer only); "
        "give this computer's network address to let phones on the same network in",
    )
    parser.add_argument("--port", type=_port, default=8866, help="default: 8866")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.epilog = "Other options go to Voila, such as --theme=dark."
    parser.set_defaults(server_options=[])


def _voila_options(arguments: argparse.Namespace) -> list[str]:
    return [
        str(course.folder() / course.PLAY_PAGE),
        f"--Voila.ip={arguments.host}",
        f"--port={arguments.port}",
        # A phone that drops off the network never says goodbye, and its kernel would live on.
        f"--MappingKernelManager.cull_idle_timeout={_ABANDONED_AFTER_SECONDS}",
        *(["--no-browser"] if arguments.no_browser else []),
        *arguments.server_options,
    ]


def run(arguments: argparse.Namespace) -> int:
    require("Voila", "voila", "ipykernel")
    if arguments.host not in ("127.0.0.1", "localhost", "::1"):
        print("Anyone who can reach this address can open the page, with no password.", flush=True)
    settings = {"headers": dict(_NO_OUTSIDE_STYLES)}
    import_module("voila.app").main(_voila_options(arguments), tornado_settings=settings)
    return 0
