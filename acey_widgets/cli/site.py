"""Build a static web site with the course, games and notebooks, which needs no server."""

import argparse
import shlex
from pathlib import Path

from acey_widgets.session.pages import load_lessons
from acey_widgets.text.messages import msg, shown
from acey_widgets.text.refused import Refused

from . import static_site
from .rules_option import add_variant
from .sources import warn_of_faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("acey-site"),
        help="where to build it: a new or empty folder, or an earlier build (default: %(default)s)",
    )
    parser.add_argument(
        "--lessons",
        nargs="+",
        action="extend",
        default=[],
        type=Path,
        metavar="LESSON.toml",
        help="your own exercises, to offer in the built-in course's place",
    )
    add_variant(parser, "american")
    parser.add_argument(
        "--no-notebooks", action="store_true", help="build only the page with no code"
    )
    parser.add_argument(
        "--pyodide",
        metavar="ARCHIVE",
        help="a file or address with Pyodide's core archive (default: fetched with npm, "
        "or else from Pyodide's own releases)",
    )


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if folder.suffix.lower() == ".toml":
        raise Refused(
            msg("Lesson files come after --lessons: acey site --lessons {folder}", folder=folder)
        )
    lessons = load_lessons(arguments.lessons)
    if lessons:
        warn_of_faults(lessons)
    static_site.build(
        folder,
        arguments.lessons,
        variant=arguments.variant,
        notebooks=not arguments.no_notebooks,
        pyodide=arguments.pyodide,
    )
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    built = msg(
        "Built {folder} ({size:.0f} MB). Copy it to any web space. To try it first:",
        folder=folder,
        size=size / 1e6,
    )
    print(shown(built))
    print(f"python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")
    return 0
