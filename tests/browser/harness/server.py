"""A server process on loopback that sees none of the developer's Jupyter settings."""

import contextlib
import os
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil

_START_SECONDS = 180
_PRIVATE_FOLDERS = [
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "IPYTHONDIR",
]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def private_environment(home: Path) -> dict[str, str]:
    folders = {name: home / name.lower() for name in _PRIVATE_FOLDERS}
    for folder in folders.values():
        folder.mkdir(parents=True, exist_ok=True)
    return {**os.environ, **{name: str(folder) for name, folder in folders.items()}}


class Server:
    """Runs `command` until closed. Returns once something listens on `port`."""

    def __init__(
        self,
        command: Sequence[str],
        port: int,
        *,
        home: Path,
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        environment = {**private_environment(home), **(env or {})}
        self._log = home / f"server-{port}.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                command,
                cwd=cwd or home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            self._wait_until_listening()
        except BaseException:
            self.close()
            raise

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def _wait_until_listening(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.1)
        raise RuntimeError(f"{self.process.args!r} did not start:\n{self.log}")

    def wait_for_log(self, words: str) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while words not in self.log:
            if time.monotonic() > deadline:
                raise TimeoutError(f"The server never said {words!r}:\n{self.log}")
            time.sleep(0.1)

    def close(self) -> None:
        if self.process.poll() is not None:
            return
        kernels = psutil.Process(self.process.pid).children(recursive=True)
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        for kernel in kernels:
            with contextlib.suppress(psutil.NoSuchProcess):
                kernel.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def acey(home: Path, command: str, *arguments: str, port: int = 0) -> Server:
    """`acey learn` or `acey play`, once it has printed its addresses."""
    port = port or free_port()
    start = [sys.executable, "-m", "acey_widgets.cli", command, "--no-browser", f"--port={port}"]
    server = Server([*start, *arguments], port, home=home)
    try:
        server.wait_for_log("to stop")
    except BaseException:
        server.close()
        raise
    return server
