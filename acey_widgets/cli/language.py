"""The option `--language`, which every command takes."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager

from acey_widgets.text.languages import PRESET, as_language, available
from acey_widgets.text.messages import speaking
from acey_widgets.text.refused import Refused


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        metavar="CODE",
        help=f"the language of what it prints, writes and serves: {', '.join(available())}",
    )


@contextmanager
def in_force(given: str | None) -> Iterator[None]:
    """The environment carries it to the pages and kernels that a command starts."""
    try:
        language = as_language(given)
    except ValueError as error:
        raise Refused(str(error)) from None
    before = os.environ.get(PRESET, "")
    os.environ[PRESET] = language if given else before
    try:
        with speaking(language):
            yield
    finally:
        os.environ[PRESET] = before
