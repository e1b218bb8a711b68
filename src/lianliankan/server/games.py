"""The stored games. The database is the truth; the last few games used are also kept in memory."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from lianliankan.core.board import Board
from lianliankan.game.analysis import Finding
from lianliankan.game.game import Game
from lianliankan.game.refusals import DamagedSaveError
from lianliankan.game.saves import read_game, write_game
from lianliankan.server.problems import Problem
from lianliankan.server.records import record_result
from lianliankan.server.responses import Notice, Summary
from lianliankan.server.store import Store
from lianliankan.server.views import game_view, summary_view

_KEPT_IN_MEMORY = 6
_MOST_LISTED = 50
_NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


def daily_slot(day: date) -> str:
    return f"daily:{day.isoformat()}"


def custom_slot(board: Board) -> str:
    return f"custom:{hashlib.sha256(ascii(str(board)).encode()).hexdigest()}"


@dataclass(frozen=True)
class Receipt:
    """The last request that changed the position, and the event that answered it, as JSON."""

    request_id: str
    event: str


@dataclass(frozen=True)
class _Kept:
    game: Game
    # The row's count of writes. Another server on the same data folder shows itself by raising it.
    writes: int


class Games:
    """A slot holds one game: there is a slot for Classic, for Free play, for each date and for each board brought."""

    def __init__(self, store: Store, now: Callable[[], int] = monotonic_ms) -> None:
        self.now = now
        self._store = store
        self._kept: dict[str, _Kept] = {}

    def get(self, game_id: str) -> Game:
        """The game, with its clock brought up to now."""
        if (game := self._find(game_id)) is None:
            raise Problem(404, "not_found", "There is no such game. A newer one may have taken its place.")
        return game

    def in_slot(self, slot: str) -> str | None:
        return self._first("SELECT id FROM games WHERE slot = ?", slot)

    def started_by(self, request_id: str | None) -> str | None:
        return self._first("SELECT id FROM games WHERE started_by = ?", request_id)

    def current(self) -> str | None:
        return self._first("SELECT id FROM games WHERE NOT finished ORDER BY recency DESC")

    def unfinished(self) -> list[Summary]:
        rows = self._store.query(
            "SELECT summary FROM games WHERE NOT finished ORDER BY recency DESC LIMIT ?", _MOST_LISTED
        )
        return [Summary.model_validate_json(row["summary"]) for row in rows]

    def is_empty(self) -> bool:
        return not self._store.query("SELECT 1 FROM games LIMIT 1")

    def event_for(self, game_id: str, request_id: str | None) -> str | None:
        rows = self._store.query("SELECT event FROM games WHERE id = ? AND request_id = ?", game_id, request_id)
        return rows[0]["event"] if rows else None

    def add(self, slot: str, game: Game, request_id: str | None = None) -> str:
        """Store a new current game. The one that it replaces leaves a result, if it was played at all."""
        game_id, old_id = secrets.token_hex(8), self.in_slot(slot)
        old = self.get(old_id) if old_id else None
        with self._store.transaction():
            if old_id and old and old.pairs:
                record_result(self._store, old_id, old)
            self._store.query("DELETE FROM games WHERE slot = ? OR (finished AND slot GLOB 'custom:*')", slot)
            self._store.query(
                "INSERT INTO games (id, slot, finished, recency, writes, started_by, summary, save) "
                f"VALUES (?, ?, 0, {_NEXT_RECENCY}, 0, ?, ?, ?)",
                *(game_id, slot, request_id, summary_view(game_id, game).model_dump_json(), write_game(game)),
            )
        self._keep(game_id, _Kept(game, 0))
        return game_id

    def save(self, game_id: str, game: Game, *, make_current: bool = False, receipt: Receipt | None = None) -> None:
        """Store a state that follows from the one just got. If this raises, the game is as it was."""
        writes, query = self._kept[game_id].writes, self._store.query
        with self._store.transaction():
            if self._writes(game_id) != writes:
                raise Problem(409, "stale", "Another server changed this game.", game_view(game_id, self.get(game_id)))
            query(
                "UPDATE games SET finished = ?, writes = ?, summary = ?, save = ? WHERE id = ?",
                *(game.finished, writes + 1, summary_view(game_id, game).model_dump_json(), write_game(game), game_id),
            )
            if make_current:
                query(f"UPDATE games SET recency = {_NEXT_RECENCY} WHERE id = ?", game_id)
            if receipt:
                query(
                    "UPDATE games SET request_id = ?, event = ? WHERE id = ?",
                    receipt.request_id,
                    receipt.event,
                    game_id,
                )
            if game.finished:
                record_result(self._store, game_id, game)
        self._keep(game_id, _Kept(game, writes + 1))

    def teach(self, game_id: str, revision: int, finding: Finding) -> None:
        """Add what was proved at `revision`, unless the game has moved on. It is stored with the next save."""
        if (kept := self._kept.get(game_id)) and kept.game.revision == revision:
            self._kept[game_id] = replace(kept, game=finding.taught_to(kept.game))

    def _first(self, statement: str, *values: object) -> str | None:
        return next((row["id"] for row in self._store.query(statement, *values) if self._find(row["id"])), None)

    def _writes(self, game_id: str) -> int | None:
        rows = self._store.query("SELECT writes FROM games WHERE id = ? AND slot IS NOT NULL", game_id)
        return rows[0]["writes"] if rows else None

    def _find(self, game_id: str) -> Game | None:
        kept = self._kept.get(game_id)
        if kept is None or kept.writes != self._writes(game_id):
            kept = self._load(game_id)
        if kept is None:
            return None
        self._keep(game_id, kept)
        return kept.game.at(self.now())

    def _load(self, game_id: str) -> _Kept | None:
        for row in self._store.query("SELECT save, writes FROM games WHERE id = ? AND slot IS NOT NULL", game_id):
            try:
                return _Kept(read_game(row["save"]), row["writes"])
            except DamagedSaveError as error:
                # With no slot the row is out of play, and nothing will replace it.
                self._store.query("UPDATE games SET slot = NULL, finished = 1 WHERE id = ?", game_id)
                message = f"{error}. It stays in the database, out of play."
                self._store.notices.append(Notice(code="game_damaged", message=message, path=str(self._store.path)))
        return None

    def _keep(self, game_id: str, kept: _Kept) -> None:
        self._kept.pop(game_id, None)
        self._kept[game_id] = kept
        if len(self._kept) > _KEPT_IN_MEMORY:
            del self._kept[next(iter(self._kept))]
