"""The `acey` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from importlib.metadata import version

from acey_widgets.text.messages import shown
from acey_widgets.text.refused import Refused

from . import check, doctor, language, learn, links, play, progress, site, worksheet
from .errors import warnings_in_one_line

__all__ = ["main"]

_COMMANDS = (learn, play, site, check, worksheet, progress, links, doctor)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="acey", description="Learn and play Acey-Deucey backgammon in Jupyter."
    )
    parser.add_argument("--version", action="version", version=version("acey-widgets"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        summary = (module.__doc__ or "").partition("\n")[0]
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=summary, description=summary)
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
    if words[:1] == ["learn"]:
        arguments, others = parser.parse_known_args(learn.join_values(words))
        arguments.server_options = others
    else:
        arguments = parser.parse_args(words)
    if not hasattr(arguments, "run"):
        parser.print_help()
        return 0
    with ExitStack() as stack:
        try:
            stack.enter_context(language.in_force(arguments.language))
            stack.enter_context(warnings_in_one_line())
            return int(arguments.run(arguments))
        except (Refused, OSError) as error:
            print(f"acey: {shown(str(error))}", file=sys.stderr)
            return 1
