"""The database connection, with its transactions and the small tables: settings and secrets."""

from __future__ import annotations

import json
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from lianliankan.errors import LianliankanError
from lianliankan.server.database import FILE_NAME, open_database, storage_error
from lianliankan.server.responses import Notice

Setting = bool | int | str
MAX_SETTINGS = 64


class Store:
    """Used from the event loop alone: a write takes about a millisecond, and nothing can come between its steps."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._connection, set_aside = open_database(self.path)
        self.notices: list[Notice] = []
        if set_aside:
            message = f"The database was damaged. It is kept as {set_aside}, and a new one was started."
            self.notices.append(Notice(code="database_damaged", message=message, path=str(set_aside)))

    def close(self) -> None:
        self._connection.close()

    def query(self, statement: str, *values: object) -> list[sqlite3.Row]:
        try:
            return self._connection.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise storage_error(error, self.path) from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.query("BEGIN IMMEDIATE")
        try:
            yield
            self.query("COMMIT")
        finally:
            if self._connection.in_transaction:
                self.query("ROLLBACK")

    def settings(self) -> dict[str, Setting]:
        return {row["name"]: json.loads(row["value"]) for row in self.query("SELECT name, value FROM settings")}

    def change_settings(self, changes: Mapping[str, Setting | None]) -> None:
        with self.transaction():
            for name, value in changes.items():
                self.query("DELETE FROM settings WHERE name = ?", name)
                if value is not None:
                    self.query("INSERT INTO settings VALUES (?, ?)", name, json.dumps(value))
            if len(self.settings()) > MAX_SETTINGS:
                raise LianliankanError(f"There is room for {MAX_SETTINGS} settings.")

    def secret(self, name: str) -> str:
        """A random value that stays the same from one start to the next."""
        self.query("INSERT OR IGNORE INTO secrets VALUES (?, ?)", name, secrets.token_hex(32))
        return str(self.query("SELECT value FROM secrets WHERE name = ?", name)[0]["value"])
