"""Serve the course, games and classes as a page with no code."""

import argparse
import contextlib
import sys
from importlib import import_module
from pathlib import Path

from acey_widgets.session.pages import load_lessons
from acey_widgets.text.messages import msg

from .errors import require
from .rules_option import add_variant

_OPEN_FILES = 8192


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text} is not a port from 1 to 65535")
    return int(text)


def _address(text: str) -> str:
    if text and (not text.startswith(("http://", "https://")) or {"?", "#", " "} & set(text)):
        raise argparse.ArgumentTypeError(f"{text} is not an address like https://example.org/acey/")
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lessons",
        nargs="*",
        type=Path,
        metavar="LESSON.toml",
        help="your own exercises, to offer in the built-in course's place",
    )
    add_variant(parser, "american")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="address to listen on (default: this computer only); "
        "give 0.0.0.0 to let phones on the same network in",
    )
    parser.add_argument("--port", type=_port, default=8866, help="default: 8866")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--database",
        type=Path,
        metavar="FILE",
        help="where games and classes are kept (default: one file for each --port, with Jupyter's)",
    )
    parser.add_argument(
        "--public-url",
        type=_address,
        default="",
        metavar="URL",
        help="the page's address for others, when it is behind a proxy that keeps the path",
    )


def _allow_more_open_files() -> None:
    """macOS allows 256, and each visitor takes one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run(arguments: argparse.Namespace) -> int:
    lessons = load_lessons(arguments.lessons)
    _allow_more_open_files()
    require(msg("The server"), "ifaddr", "jupyter_server", "segno")
    import_module("acey_widgets.cli.serving").serve(arguments, lessons)
    return 0
