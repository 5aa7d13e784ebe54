"""The `acey` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version

from . import check, doctor, learn, links, play, worksheet
from .errors import CommandError

__all__ = ["main"]

_COMMANDS = (learn, play, check, worksheet, links, doctor)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="acey", description="Learn and play Acey-Deucey backgammon in Jupyter."
    )
    parser.add_argument("--version", action="version", version=version("acey-widgets"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(
            module.__name__.rpartition(".")[2], help=summary, description=summary
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lessons and paths come in any script, and redirected output on Windows is not UTF-8.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    arguments, unknown = parser.parse_known_args(argv)
    if hasattr(arguments, "server_options"):
        arguments.server_options = unknown
    elif unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if not hasattr(arguments, "run"):
        parser.print_help()
        return 0
    try:
        return int(arguments.run(arguments))
    except (CommandError, OSError) as error:
        print(f"acey: {error}", file=sys.stderr)
        return 1
