"""Failures that a command reports in one line."""

import shlex
import subprocess
import sys
from importlib.util import find_spec

from acey_widgets.text.messages import msg


class CommandError(Exception):
    """The command cannot go on. The message says what to do."""


def install_command(*requirements: str) -> str:
    """A pip command for this very Python, ready to paste."""
    if sys.platform == "win32":
        python = subprocess.list2cmdline([sys.executable])
    else:
        python = shlex.quote(sys.executable)
    return " ".join([python, "-m pip install", *requirements])


def require(title: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        raise CommandError(
            msg(
                "{title} is not installed. Run: {command}",
                title=title,
                command=install_command(*missing),
            )
        )
