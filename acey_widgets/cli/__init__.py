"""The `acey` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version
from types import ModuleType

from acey_widgets.text.messages import shown

from . import check, doctor, language, learn, links, play, progress, site, worksheet
from .errors import CommandError, warnings_in_one_line
from .server_options import join_values

__all__ = ["main"]

_COMMANDS = (learn, play, site, check, worksheet, progress, links, doctor)


def _name(command: ModuleType) -> str:
    return command.__name__.rpartition(".")[2]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="acey", description="Learn and play Acey-Deucey backgammon in Jupyter."
    )
    parser.add_argument("--version", action="version", version=version("acey-widgets"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(_name(module), help=summary, description=summary)
        module.add_arguments(command)
        language.add_argument(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lessons and paths come in any script, and redirected output on Windows is not UTF-8.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(parser, words)
    except (CommandError, OSError) as error:
        print(f"acey: {error}", file=sys.stderr)
        return 1


def _run(parser: argparse.ArgumentParser, words: list[str]) -> int:
    # A command that passes options on says which of them stand alone.
    command = next((each for each in _COMMANDS if words[:1] == [_name(each)]), None)
    if flags := getattr(command, "flags", None):
        words = join_values(words, flags)
    arguments, unknown = parser.parse_known_args(words)
    if hasattr(arguments, "server_options"):
        arguments.server_options = unknown
    elif unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if not hasattr(arguments, "run"):
        parser.print_help()
        return 0
    with language.in_force(arguments.language), warnings_in_one_line():
        try:
            return int(arguments.run(arguments))
        except (CommandError, OSError) as error:
            raise CommandError(shown(str(error))) from None
