"""Failures and warnings that a command reports in one line."""

import shlex
import subprocess
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from typing import Any

from acey_widgets.text.messages import msg, shown
from acey_widgets.text.refused import Refused


def warn(fault: object) -> None:
    print(f"acey: {shown(msg('warning: {fault}', fault=fault))}", file=sys.stderr, flush=True)


@contextmanager
def warnings_in_one_line() -> Iterator[None]:
    """Say once that a file's encoding was guessed, however often the command reads it."""
    warn_once, show_usually = cache(warn), warnings.showwarning

    def show(warning: Warning | str, *about: Any, **more: Any) -> None:
        if isinstance(warning, UnicodeWarning):
            warn_once(warning.args[0])
        else:
            show_usually(warning, *about, **more)

    with warnings.catch_warnings(action="always", category=UnicodeWarning):
        warnings.showwarning = show  # type: ignore[assignment]
        yield


def install_command(*requirements: str) -> str:
    """A pip command for this very Python, ready to paste."""
    if sys.platform == "win32":
        python = subprocess.list2cmdline([sys.executable])
    else:
        python = shlex.quote(sys.executable)
    return " ".join([python, "-m pip install", *requirements])


def require(title: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        raise Refused(
            msg(
                "{title} is not installed. Run: {command}",
                title=title,
                command=install_command(*missing),
            )
        )
