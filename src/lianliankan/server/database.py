"""Opening the SQLite file: its schema, its migrations, and what to do with one that is damaged or too new."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from lianliankan.errors import LianliankanError

FILE_NAME = "lianliankan.sqlite3"
_APPLICATION_ID = int.from_bytes(b"LLKN", "big")
_BUSY_SECONDS = 2.0

# Migration n takes the schema from version n to n + 1. Add to the end; never change one that was released.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            slot TEXT UNIQUE,
            finished INTEGER NOT NULL,
            recency INTEGER NOT NULL,
            writes INTEGER NOT NULL,
            started_by TEXT,
            request_id TEXT,
            event TEXT,
            summary TEXT NOT NULL,
            save TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_recency ON games (recency)",
        """CREATE TABLE results (
            game_id TEXT NOT NULL,
            attempt INTEGER NOT NULL,
            mode TEXT NOT NULL,
            size TEXT NOT NULL,
            won INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            score INTEGER NOT NULL,
            pairs INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            level INTEGER,
            difficulty TEXT,
            shift TEXT NOT NULL,
            shape TEXT,
            date TEXT,
            finished TEXT NOT NULL,
            PRIMARY KEY (game_id, attempt)
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)


class StorageError(LianliankanError):
    """The database could not be read or written. What was stored before is intact."""


class DiskFullError(StorageError):
    """There is no room to write."""


def storage_error(error: Exception, path: Path) -> StorageError:
    if "disk is full" in str(error) or "No space left" in str(error):
        return DiskFullError(f"The disk that holds {path} is full, so nothing more was stored. Free some space.")
    if _is_damage(error):
        return StorageError(f"The database {path} is damaged. Start the game again, and it will be set aside.")
    return StorageError(f"The database {path} cannot be used ({error}). Is its disk full, or its folder read-only?")


def open_database(path: Path) -> tuple[sqlite3.Connection, Path | None]:
    """A connection to an up-to-date database, and where a damaged one was set aside, if one was."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        set_aside = _set_aside(path) if path.exists() and not _is_sound(path) else None
        connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            _migrate(connection)
        except BaseException:
            connection.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise storage_error(error, path) from error
    connection.row_factory = sqlite3.Row
    return connection, set_aside


def _is_sound(path: Path) -> bool:
    """Looks through a read-only connection, so that a file which is damaged or too new stays byte for byte."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=_BUSY_SECONDS)) as file:
            version = _version(file)
            if version > len(MIGRATIONS):
                raise StorageError(
                    f"The database {path} comes from a newer version of lianliankan (its schema is {version}; this "
                    f"version knows {len(MIGRATIONS)}). It was left as it is. Upgrade, or choose another --data-dir."
                )
            intact = file.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
            return intact and version >= 0 and _columns(file) >= _columns_of_version(version) and _is_ours(file)
    except UnicodeDecodeError:
        return False
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            return False
        raise


def _is_damage(error: Exception) -> bool:
    # Corruption is the bare DatabaseError. Its subclass OperationalError is a lock, a permission or the disk.
    signs = ("unsupported file format", "Could not decode")
    return type(error) is sqlite3.DatabaseError or any(sign in str(error) for sign in signs)


def _is_ours(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID or not _columns(connection)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
    return set(connection.execute(query))


def _columns_of_version(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS[:version]:
            for statement in migration:
                model.execute(statement)
        return _columns(model)


def _set_aside(path: Path) -> Path:
    stem = f"{path.stem}.damaged-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_name(f"{stem}-{number}{path.suffix}") for number in count(1))
    target = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{path}{ending}")).exists():
            part.rename(f"{target}{ending}")
    return target


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) == len(MIGRATIONS):
        return
    # One transaction, so that a failed migration leaves the old schema whole.
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
