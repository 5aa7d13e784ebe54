"""Other processes, in which the computer thinks while this one goes on answering."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from acey_widgets.analysis.bots.delegation import choice_of

Result = TypeVar("Result")

_WORKERS = {"moves": 3, "advice": 2}
"""Each starts only when all before it are busy. A long review never delays a computer's move."""
_POLITENESS = 5


class Thinkers:
    """Threads would not do: Python runs only one of them at a time."""

    def __init__(self) -> None:
        self._pools: dict[str, ProcessPoolExecutor] = {}

    def run(self, function: Callable[..., Result], *arguments: object) -> Awaitable[Result]:
        """Call a module's function elsewhere, with copies of the arguments as they are now."""
        lane = "moves" if function is choice_of else "advice"
        return self._run(lane, pickle.dumps((function, arguments)))

    def close(self) -> None:
        """Let the processes go."""
        while self._pools:
            self._pools.popitem()[1].shutdown(wait=False, cancel_futures=True)

    async def _run(self, lane: str, job: bytes, second_try: bool = False) -> Any:
        if lane not in self._pools:
            context = multiprocessing.get_context("spawn")
            self._pools[lane] = ProcessPoolExecutor(_WORKERS[lane], context, _start_worker)
        pool = self._pools[lane]
        try:
            return await asyncio.wrap_future(pool.submit(_do, job))
        except BrokenExecutor:  # the system has killed a worker, which breaks its whole pool
            if self._pools.get(lane) is pool:
                del self._pools[lane]
            if second_try:
                raise
            return await self._run(lane, job, second_try=True)


def _do(job: bytes) -> object:
    function, arguments = pickle.loads(job)
    return function(*arguments)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_POLITENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A server that is killed cannot tell its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
