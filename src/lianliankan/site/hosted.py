"""The Python side of the page's workers. It runs in Pyodide, where web/backend/browser calls it with text and bytes."""

from __future__ import annotations

import asyncio
import json
import pickle
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, TypeVar

from lianliankan import __version__
from lianliankan.game.saves import read_game
from lianliankan.service import JobError, Lane, Problem, Service
from lianliankan.service.runtime import unpack
from lianliankan.service.wire.faces import ALL_TILE_SETS, FacesRequest
from lianliankan.site.unsaved import carry_into, changes_since
from lianliankan.storage import FILE_NAME, StorageError, Store

_T = TypeVar("_T")


class Host:
    """The service on a database file in memory, and its runner of slow jobs.

    `start_job` gives an object with `cancel()` and `reply`, a promise of bytes or of nothing. `sync` stores the file's
    changes in the browser, or calls `take` if another tab has written first, and says whether that worked.
    """

    def __init__(self, folder: str, start_job: Callable[[Lane, bytes], Any], sync: Callable[[], Awaitable[bool]]):
        self._folder, self._start_job, self._sync = Path(folder), start_job, sync
        self._calls: dict[int, asyncio.Task[str]] = {}
        self._discards = 0
        self._is_stored = True
        self._last_faces_request: object = None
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
                self._service = Service(self._store, self)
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

    async def call(self, number: int, operation: str, arguments: str, body: Any = None, *shown_first: str) -> str:
        """`shown_first` is the id and the save of the game that a first visit was shown before Python had started."""
        given = json.loads(arguments) | ({} if body is None else {"body": body.to_bytes()})
        self._calls[number] = asyncio.create_task(self._stored_reply(operation, given, shown_first))
        try:
            return await self._calls[number]
        except asyncio.CancelledError:
            return "{}"
        finally:
            del self._calls[number]

    def cancel(self, number: int) -> None:
        if number in self._calls:
            self._calls[number].cancel()

    async def run(self, lane: Lane, function: Callable[..., _T], *arguments: object) -> _T:
        job = self._start_job(lane, pickle.dumps((function, arguments)))
        try:
            reply = await job.reply
        except asyncio.CancelledError:
            job.cancel()
            raise
        if reply is None:
            raise JobError("A worker ended early.")
        # Or a tab that writes every second would always have come first.
        await self._sync()
        value: _T = unpack(reply.to_bytes())
        return value

    def opening(self) -> str:
        """What the next visit shows before Python has started."""
        assert self._service
        games, settings = self._service.games, self._store.settings()
        game_id = games.current()
        game = games.view(game_id, games.get(game_id).stopped()) if game_id else None
        # Beside a Daily board the page lists the others.
        others = games.unfinished() if game and game["date"] else None
        opening = {"first": games.saved.is_empty(), "settings": settings, "game": game, "games": others}
        tile_set = next((name for name in ALL_TILE_SETS if name == settings.get("tile_set")), ALL_TILE_SETS[0])
        kinds = list(dict.fromkeys([*game["kinds"], *game["looks"].values()])) if game else []
        self._faces_request = FacesRequest(kinds, tile_set), settings.get("own_faces_changed")
        return json.dumps({"version": __version__, **opening})

    def opening_faces(self) -> str | None:
        """The faces for the last opening, unless they were given before."""
        assert self._service
        is_new, self._last_faces_request = self._faces_request != self._last_faces_request, self._faces_request
        request = self._faces_request[0]
        return json.dumps({"tile_set": request.tile_set, **self._service.faces.faces_for(request)}) if is_new else None

    async def _stored_reply(self, operation: str, arguments: dict[str, object], shown_first: tuple[str, ...]) -> str:
        """A reply that rests on an outdated file is thrown away with its changes, and worked out again."""
        while True:
            if not self._is_stored:
                await self._sync()
            try:
                if self._failure or self._service is None:
                    raise self._failure or RuntimeError("The database was never opened.")
                if shown_first and self._service.games.saved.is_empty():
                    self._service.games.add(read_game(shown_first[1]), game_id=shown_first[0])
                reply = {"answer": await self._service.call(operation, arguments)}
            except Problem as problem:
                reply = {"failure": problem.failure()}
            discards = self._discards
            self._is_stored = await self._sync()
            if discards == self._discards:
                return json.dumps(reply)
