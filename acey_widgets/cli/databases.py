"""Which file `acey play` keeps games and classes in, when none is named."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

USUAL_PORT = 8866
SPARE_PORTS = 50


def _file_of(port: int | str) -> Path:
    return Path(jupyter_data_dir()) / "acey-widgets" / f"play-{port}.sqlite"


def idle_databases() -> dict[Path, int]:
    """The files of every port that no server is using, each with its number of classes."""
    found, pattern = {}, _file_of("*")
    for path in sorted(pattern.parent.glob(pattern.name)):
        with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0)) as database:
            [found[path]] = database.execute("SELECT count(*) FROM classes").fetchone()
    return found


def database_for(asked_port: int) -> Path:
    """It goes by the port that was asked for, never by the one that turns out to be free."""
    own = _file_of(asked_port)
    if own.exists() or asked_port != USUAL_PORT:
        return own
    # Where the usual port was always busy, an earlier release named its file after a spare one.
    idle = idle_databases()
    spares = map(_file_of, range(USUAL_PORT, USUAL_PORT + SPARE_PORTS))
    return next((path for path in spares if path in idle), own)
