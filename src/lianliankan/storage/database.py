"""Opening the SQLite file: bringing it up to date, and what to do with one that is damaged or too new."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

from lianliankan.errors import LianliankanError
from lianliankan.messages import Message
from lianliankan.storage.migrations import MIGRATIONS

FILE_NAME = "lianliankan.sqlite3"
_APPLICATION_ID = int.from_bytes(b"LLKN", "big")
_BUSY_SECONDS = 2.0
_HEADER_BYTES = 100


class StorageError(LianliankanError):
    """The database could not be read or written. What was stored before is intact."""


class DiskFullError(StorageError):
    """There is no room to write."""


def storage_error(error: Exception, path: Path) -> StorageError:
    if "disk is full" in str(error) or "No space left" in str(error):
        full = "The disk that holds {path} is full, so nothing more was stored. Free some space."
        return DiskFullError(Message("storage.full", full, path=str(path)))
    if _is_damage(error):
        damaged = "The database {path} is damaged. Start the game again, and it will be set aside."
        return StorageError(Message("storage.damaged", damaged, path=str(path)))
    failed = "The database {path} cannot be used ({cause}). Is its disk full, or its folder read-only?"
    return StorageError(Message("storage.failed", failed, path=str(path), cause=str(error)))


def open_database(path: Path, journal: str) -> tuple[sqlite3.Connection, Path | None]:
    """A connection to an up-to-date database, and where a damaged one was set aside, if one was."""
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        set_aside = _set_aside(path) if path.exists() and not _is_sound(path) else None
        connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            _make_private(path)
            connection.execute("PRAGMA synchronous = FULL")
            # On macOS only this takes a flush as far as the disk.
            connection.execute("PRAGMA fullfsync = ON")
            # Before the log is on, so that the file itself has a schema, and one with none is known to be damaged.
            _migrate(connection)
            connection.execute(f"PRAGMA journal_mode = {journal}")
        except BaseException:
            connection.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise storage_error(error, path) from error
    connection.row_factory = sqlite3.Row
    # A spoilt text is then one damaged row, and does not fail the whole query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection, set_aside


def read_only_address(path: PurePath) -> str:
    """SQLite takes no host in an address, so that of a Windows network folder goes into the path."""
    return f"file://{'' if path.as_posix().startswith('/') else '/'}{quote(os.fsencode(path.as_posix()), '/:')}?mode=ro"


def _make_private(path: Path) -> None:
    """The player's photos are in these files. A folder that holds other things too is not ours to close."""
    # Some file systems have no modes.
    with suppress(OSError):
        ours = [*path.parent.glob(f"{path.stem}.*{path.suffix}*"), *path.parent.glob(f"{path.name}*")]
        for file in ours:
            file.chmod(0o600)
        if {*path.parent.iterdir()} <= {*ours}:
            path.parent.chmod(0o700)


def _is_sound(path: Path) -> bool:
    """Looks through a read-only connection, so that a file which is damaged or too new stays byte for byte."""
    # SQLite would take so short a file for a new one, and delete its log.
    if path.stat().st_size < _HEADER_BYTES:
        return False
    try:
        with closing(sqlite3.connect(read_only_address(path.resolve()), uri=True, timeout=_BUSY_SECONDS)) as file:
            version = _version(file)
            if version > len(MIGRATIONS):
                newer = (
                    "The database {path} comes from a newer version of lianliankan. It was left as it is. "
                    "Upgrade, or choose another --data-dir."
                )
                raise StorageError(Message("storage.newer", newer, path=str(path)))
            intact = file.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
            ours = file.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
            return intact and ours and version > 0 and _columns(file) >= _columns_of_version(version)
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
