"""The Python side of the page's workers. It runs in Pyodide, where web/backend/browser calls it with text and bytes."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from lianliankan.service import Problem, Service
from lianliankan.site.runner import BrowserRunner
from lianliankan.site.unsaved import carry_into, changes_since
from lianliankan.storage import FILE_NAME, StorageError, Store


class Host:
    """The service on a database file in memory.

    `jobs` is for the runner. `sync` stores the file's changes in the browser, or calls `take` if another tab has
    written first, and says whether that worked.
    """

    def __init__(self, folder: str, jobs: Any, sync: Callable[[], Awaitable[bool]]):
        self._folder, self._runner, self._sync = Path(folder), BrowserRunner(jobs, sync), sync
        self._calls: dict[int, asyncio.Task[str]] = {}
        self._discards = 0
        self._is_stored = True
        self._service: Service | None = None
        self._failure: Problem | None = None

    @property
    def is_open(self) -> bool:
        return self._service is not None and self._failure is None

    def open(self) -> None:
        self._failure = None
        try:
            if self._service:
                self._store.reopen()
            else:
                self._store: Store = Store(self._folder, journal="MEMORY")
                self._service = Service(self._store, self._runner)
        except StorageError as error:
            self._failure = Problem.of(error)

    async def take(self, stored: Any, base: Any = None) -> str | None:
        """Go on with another tab's file. With `base`, carry the changes since that file into it, and give any loss.

        Nothing here really waits, so no call sees the file half done.
        """
        has_unsaved = base is not None and self.is_open
        changes = await changes_since(base.to_bytes(), self._store) if has_unsaved else None
        (self._folder / FILE_NAME).write_bytes(stored.to_bytes())
        self.open()
        if changes is None:
            self._discards += 1
            return None
        return await carry_into(self._store, changes) if self.is_open else "lost"

    async def call(self, number: int, operation: str, arguments: str, body: Any = None) -> str:
        given = json.loads(arguments) | ({} if body is None else {"body": body.to_bytes()})
        self._calls[number] = asyncio.create_task(self._stored_reply(operation, given))
        try:
            return await self._calls[number]
        except asyncio.CancelledError:
            return "{}"
        finally:
            del self._calls[number]

    def cancel(self, number: int) -> None:
        if number in self._calls:
            self._calls[number].cancel()

    async def _stored_reply(self, operation: str, arguments: dict[str, object]) -> str:
        """A reply that rests on an outdated file is thrown away with its changes, and worked out again."""
        while True:
            if not self._is_stored:
                await self._sync()
            try:
                if self._failure or self._service is None:
                    raise self._failure or RuntimeError("The database was never opened.")
                reply = {"answer": await self._service.call(operation, arguments)}
            except Problem as problem:
                reply = {"failure": problem.failure()}
            discards = self._discards
            self._is_stored = await self._sync()
            if discards == self._discards:
                return json.dumps(reply)
