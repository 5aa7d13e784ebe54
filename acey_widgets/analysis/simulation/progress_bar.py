"""tqdm's progress bar, in a notebook or a terminal, gone when the work is done."""

import sys
from threading import RLock
from typing import Any

from tqdm import tqdm


class _Bar(tqdm):  # type: ignore[type-arg]  # Only its stubs are generic.
    monitor_interval = 0  # The monitor is a thread, which Pyodide cannot start.


# The default lock is multiprocessing's, and making one settles the program's start method.
_Bar.set_lock(RLock())


class _CellOutput:
    """A file whose last line is one output of the running cell.

    tqdm's own notebook bar is a widget, which a saved notebook reopens as "model not found".
    This is blank at both ends, so what is saved does not depend on the machine's speed.
    """

    encoding = "utf-8"

    def __init__(self) -> None:
        display = sys.modules["IPython.display"].display
        self._output = display({"text/plain": ""}, raw=True, display_id=True)

    def write(self, line: str) -> None:
        self._output.update({"text/plain": line.strip()}, raw=True)


def _in_notebook() -> bool:
    if "IPython" not in sys.modules or "IPython.display" not in sys.modules:
        return False
    return getattr(sys.modules["IPython"].get_ipython(), "kernel", None) is not None


def progress_bar(games: int, *, show: bool) -> _Bar:
    """Shows nothing when it is turned off, or when the output is a file or a pipe."""
    file: Any = None
    if show and _in_notebook():
        file = _CellOutput()
    elif show and sys.stderr is not None and sys.stderr.isatty():
        file = sys.stderr
    return _Bar(
        total=games,
        file=file,
        disable=file is None,
        leave=False,
        position=0,
        miniters=1,
        mininterval=0.25,
        bar_format="|{bar:12}| {n:,} of {total:,} games, {remaining} left",
    )
