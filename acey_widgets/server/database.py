"""The SQLite file, and the transactions in which it is changed."""

from __future__ import annotations

import logging
import secrets
import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

VERSION = 2
_SCHEMA = """
CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS codes (code TEXT PRIMARY KEY, kind TEXT);
CREATE TABLE IF NOT EXISTS boards (
    visitor TEXT, page TEXT, saved TEXT NOT NULL, changed REAL NOT NULL,
    PRIMARY KEY (visitor, page));
CREATE TABLE IF NOT EXISTS tables (
    code TEXT PRIMARY KEY, host TEXT, by_owner INTEGER NOT NULL, white TEXT, black TEXT,
    saved TEXT NOT NULL, changed REAL NOT NULL);
CREATE TABLE IF NOT EXISTS classes (
    code TEXT PRIMARY KEY, assignment TEXT NOT NULL, saved TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS students (
    id TEXT PRIMARY KEY, class TEXT REFERENCES classes ON DELETE CASCADE, saved TEXT NOT NULL);
"""
_FROM_VERSION_1 = """
UPDATE students SET saved = json_set(json_remove(saved, '$.rejoin_misses'), '$.rejoin_code',
    coalesce(json_extract(saved, '$.rejoin_code'), hex(randomblob(3))));
"""
"""Every student has a rejoin code. The other new fields have defaults."""
NOT_STORED = msg("The server could not store a change, so it was taken back. Try again in a while.")

_Call: TypeAlias = tuple[Callable[..., object], tuple[Hashable, ...]]

_log = logging.getLogger("acey_widgets.server")


class NotStored(Refused):
    """The disk is full or failing. The whole change has been taken back."""


@dataclass
class _Transaction:
    """What is due. A write or an undo that is asked for twice is made once."""

    writes: dict[_Call, None] = field(default_factory=dict)
    undos: dict[_Call, None] = field(default_factory=dict)
    effects: list[_Call] = field(default_factory=list)


class Database(sqlite3.Connection):
    """One change is one transaction, and nobody hears of it until that is committed."""

    on_failure: Callable[[str], None] | None = None
    """Is given SQLite's words for why a change could not be stored."""
    is_failing = False
    """Whether the latest change that wrote anything could not be stored."""
    _open: _Transaction | None = None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store all that a block changes, or raise and take it all back. Blocks may nest.

        Nothing in one may await. A `Refused` that comes before any write takes nothing back.
        """
        if self._open:
            yield
            return
        due = self._open = _Transaction()
        rows_before, refusal = self.total_changes, None
        try:
            self.execute("BEGIN")
            try:
                yield
            except Refused as error:
                if self.total_changes != rows_before:
                    raise
                refusal = error
            while due.writes:
                function, arguments = call = next(iter(due.writes))
                del due.writes[call]
                function(*arguments)
            self.commit()
        except sqlite3.OperationalError as error:
            self._take_back(due)
            self.is_failing = True
            if self.on_failure:
                self.on_failure(str(error))
            raise NotStored(NOT_STORED) from error
        except BaseException:
            self._take_back(due)
            raise
        self._open = None
        self.is_failing &= self.total_changes == rows_before
        _call_each(due.effects)
        if refusal:
            raise refusal

    def before_commit(self, write: Callable[..., object], *arguments: Hashable) -> None:
        """Write at the end of the transaction, where no handler is in the way of a failure."""
        with self.transaction():
            assert self._open
            self._open.writes[write, arguments] = None

    def on_rollback(self, undo: Callable[..., object], *arguments: Hashable) -> None:
        """If the open transaction fails, put what is in memory back as the database has it."""
        if self._open:
            self._open.undos[undo, arguments] = None

    def after_commit(self, effect: Callable[..., object], *arguments: Hashable) -> None:
        """Do what cannot be taken back, such as sending. With no transaction open, do it now."""
        if self._open:
            self._open.effects.append((effect, arguments))
        else:
            effect(*arguments)

    def _take_back(self, due: _Transaction) -> None:
        """The transaction stays open meanwhile, so that what an undo would send is dropped too."""
        try:
            self.rollback()
            _call_each(list(due.undos))
        finally:
            self._open = None

    def secret(self, name: str) -> str:
        """A random text that stays the same across restarts."""
        self.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, secrets.token_hex(24)))
        return str(self.execute("SELECT value FROM secrets WHERE name = ?", (name,)).fetchone()[0])

    def scrub(self) -> None:
        """Empty the write-ahead log, which may still hold what has been deleted."""
        with suppress(sqlite3.OperationalError):  # on a full disk, SQLite does it later
            self.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _call_each(calls: list[_Call]) -> None:
    """The outcome is settled by now, so a failure stops no other call."""
    for function, arguments in calls:
        try:
            function(*arguments)
        except NotStored:
            pass  # it was a change of its own, and has been taken back and reported
        except Exception:
            _log.exception("%s failed after a transaction", function)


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
            """PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            PRAGMA secure_delete = ON;
            PRAGMA foreign_keys = ON;"""
        )
        database.executescript(_SCHEMA)
        if version < VERSION:  # a server on a full disk can still start, and give out its results
            database.executescript(
                f"BEGIN; {_FROM_VERSION_1} PRAGMA user_version = {VERSION}; COMMIT;"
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
