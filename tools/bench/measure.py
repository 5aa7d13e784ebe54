"""The time and the memory that some work takes."""

import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress

from acey_widgets.text.refused import Refused


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def peak_bytes(work: Callable[[], object]) -> int:
    """Tracing is slow, so time the work in another run."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def suppress_refusal(work: Callable[[], object]) -> Callable[[], None]:
    """For measuring work that may end in a refusal."""

    def attempt() -> None:
        with suppress(Refused):
            work()

    return attempt
