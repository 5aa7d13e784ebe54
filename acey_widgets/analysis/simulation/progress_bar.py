"""A progress bar for a notebook or a terminal, which vanishes when the work is done."""

import sys
import time
from typing import Any, Self

_WIDTH = 30
_SECONDS_BETWEEN_UPDATES = 0.25
_BLANK = {"text/plain": ""}


class Progress:
    """Shows nothing when it is turned off, or when the output is a file or a pipe."""

    def __init__(self, total: int, unit: str, *, show: bool) -> None:
        self._total, self._unit, self._show = total, unit, show
        self._done = 0
        self._last = time.monotonic()
        self._output: Any = None
        self._printed = 0

    def __enter__(self) -> Self:
        if self._show and _in_notebook():
            # Blank at both ends, so a stored notebook does not depend on the machine's speed.
            display = sys.modules["IPython.display"].display
            self._output = display(_BLANK, raw=True, display_id=True)
        return self

    def __exit__(self, *_: object) -> None:
        if self._output is not None:
            self._output.update(_BLANK, raw=True)
        elif self._printed:
            print("\r" + " " * self._printed, end="\r", file=sys.stderr, flush=True)

    def advance(self, count: int = 1) -> None:
        self._done += count
        if not self._show or time.monotonic() - self._last < _SECONDS_BETWEEN_UPDATES:
            return
        self._last = time.monotonic()
        label = f"{self._done:,} of {self._total:,} {self._unit}"
        if self._output is not None:
            bar = f'<progress value="{self._done}" max="{self._total}"></progress>'
            html = f"<label>{bar} {label}</label>"
            self._output.update({"text/plain": label, "text/html": html}, raw=True)
        elif sys.stderr is not None and sys.stderr.isatty():
            line = f"[{'#' * (_WIDTH * self._done // self._total):{_WIDTH}}] {label}"
            self._printed = len(line)
            print("\r" + line, end="", file=sys.stderr, flush=True)


def _in_notebook() -> bool:
    if "IPython" not in sys.modules or "IPython.display" not in sys.modules:
        return False
    return getattr(sys.modules["IPython"].get_ipython(), "kernel", None) is not None
