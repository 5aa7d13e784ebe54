"""The SQLite file. Each part of the server makes its own tables in it."""

from __future__ import annotations

import secrets
import sqlite3
from pathlib import Path

from acey_widgets.text.messages import msg

VERSION = 1


class Database(sqlite3.Connection):
    """Each statement is committed at once, unless it follows a BEGIN."""

    def secret(self, name: str) -> str:
        """A random text that stays the same across restarts."""
        self.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, secrets.token_hex(24)))
        return str(self.execute("SELECT value FROM secrets WHERE name = ?", (name,)).fetchone()[0])

    def scrub(self) -> None:
        """Empty the write-ahead log, which may still hold what has been deleted."""
        self.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def open_database(path: Path) -> Database:
    """Open or make the file, for this process alone. Raises `OSError` with what to do."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    database = sqlite3.connect(path, isolation_level=None, timeout=1, factory=Database)
    try:
        # Two servers on one file would each overwrite the other's games.
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
        [version] = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise OSError(
                msg("{path} is from a newer release. Upgrade acey-widgets to use it.", path=path)
            )
        # With these two, a commit survives the process being killed, and does not wait for disk.
        database.executescript(
            f"""PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            PRAGMA secure_delete = ON;
            PRAGMA foreign_keys = ON;
            PRAGMA user_version = {VERSION};
            CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);"""
        )
    except sqlite3.Error as error:
        database.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise OSError(
                msg("Another server is using {path}. Stop it, or name another file.", path=path)
            ) from None
        raise OSError(
            msg("{path} cannot be used: {fault}. Name another file.", path=path, fault=error)
        ) from None
    except OSError:
        database.close()
        raise
    return database
