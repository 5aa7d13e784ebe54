"""Other processes, which do slow work while this one goes on answering."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

_WORKERS = {False: 3, True: 2}
"""For short work and for lengthy. Each starts only when all before it are busy."""
_NICENESS = {False: 5, True: 19}


class WorkerPool:
    """Threads would not do: Python runs only one of them at a time.

    Lengthy work has processes of its own, which get the processor last, so it delays no move.
    """

    def __init__(self) -> None:
        self._executors: dict[bool, ProcessPoolExecutor] = {}

    async def run(self, work: Callable[[], Result], lengthy: bool = False) -> Result:
        """Do a job's work in another process."""
        try:
            return await self._run(work, lengthy)
        except BrokenExecutor:  # the system has killed a worker, which breaks all beside it
            return await self._run(work, lengthy)

    def close(self) -> None:
        """Let the processes go."""
        while self._executors:
            self._executors.popitem()[1].shutdown(wait=False, cancel_futures=True)

    async def _run(self, work: Callable[[], Result], lengthy: bool) -> Result:
        if lengthy not in self._executors:
            self._executors[lengthy] = ProcessPoolExecutor(
                _WORKERS[lengthy],
                multiprocessing.get_context("spawn"),
                _start_worker,
                (_NICENESS[lengthy],),
            )
        executor = self._executors[lengthy]
        try:
            return await asyncio.wrap_future(executor.submit(work))
        except BrokenExecutor:
            if self._executors.get(lengthy) is executor:
                del self._executors[lengthy]
            raise


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A server that is killed cannot tell its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
