"""The stored games. A slot holds one; its mode says which slot that is."""

import contextlib
import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from lianliankan import validation
from lianliankan.game.clock import Clock
from lianliankan.game.errors import DamagedSaveError
from lianliankan.game.game import Game
from lianliankan.game.modes import MODES
from lianliankan.game.modes.mode import Mode
from lianliankan.game.saves import read_game, write_game
from lianliankan.storage.store import Damage, Store

_NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
_LATEST_FIRST = "ORDER BY recency DESC"
_IN_PLAY = "FROM games LEFT JOIN clocks ON id = game_id WHERE slot IS NOT NULL AND id = ?"


@dataclass(frozen=True)
class LastChange:
    """The last request that changed a position, and what the game alone does not tell about that change."""

    change: Literal["moved", "reshuffled", "rewound", "undone", "restarted", "level"]
    bonus_ms: int = 0
    moves_back: int = 0
    certain: bool = True
    request_id: str | None = None


class Stamp(NamedTuple):
    """Changes with every write to a game. Another server, or another tab's copy of the data, shows itself this way."""

    # Random, since two copies that have each been written as often may still differ.
    of_save: int
    ticked_ms: int | None = None


class _Entry(NamedTuple):
    id: str
    finished: bool
    mode: type[Mode]
    # Whether its mode has many slots, whose games would pile up.
    is_one_of_many: bool


class SavedGames:
    """Writes belong in a transaction of the store."""

    def __init__(self, store: Store) -> None:
        self._store, self._query = store, store.query

    def in_slot(self, slot: str) -> list[str]:
        return self._ids("WHERE slot = ?", slot)

    def started_by(self, request_id: str | None) -> list[str]:
        return self._ids("WHERE started_by = ?", request_id)

    def unfinished(self, most: int) -> list[str]:
        """The latest played first. A mode that has only one game is never left out."""
        listed = [entry for entry in self._entries("NOT finished") if entry.mode.is_listed]
        chosen = set(sorted(listed, key=lambda entry: entry.is_one_of_many)[:most])
        return [entry.id for entry in listed if entry in chosen]

    def in_play(self, with_finished: bool = True) -> list[str]:
        """The latest played first."""
        return [entry.id for entry in self._entries("1" if with_finished else "NOT finished")]

    def boards_seen(self) -> list[str]:
        return [digest for (digest,) in self._query("SELECT digest FROM boards_seen")]

    def note_seen(self, digests: Iterable[str]) -> None:
        for digest in digests:
            self._query("INSERT OR IGNORE INTO boards_seen VALUES (?)", digest)

    def has_seen(self, game: Game) -> bool:
        return bool(self._query("SELECT 1 FROM boards_seen WHERE digest = ?", game.history.start.digest))

    def stamp(self, game_id: str) -> Stamp | None:
        return next((Stamp(*row) for row in self._query(f"SELECT stamp, elapsed_ms {_IN_PLAY}", game_id)), None)

    def load(self, game_id: str) -> tuple[Game, Stamp] | None:
        for save, *stamp in self._query(f"SELECT save, stamp, elapsed_ms {_IN_PLAY}", game_id):
            try:
                game, (of_save, ticked_ms) = read_game(save), validation.read(tuple[int, int | None], stamp, "stamp")
                return game if ticked_ms is None else replace(game, clock=Clock(ticked_ms)), Stamp(of_save, ticked_ms)
            except (DamagedSaveError, validation.ValidationError):
                # With no slot the row is out of play, and nothing will replace it.
                self._query("UPDATE games SET slot = NULL, finished = 1 WHERE id = ?", game_id)
                self._store.damage.append(Damage("game", self._store.path))
        return None

    def last_change(self, game_id: str) -> LastChange | None:
        for (text,) in self._query("SELECT receipt FROM games WHERE id = ?", game_id):
            with contextlib.suppress(ValueError, TypeError):
                return LastChange(**validation.read_fields(validation.fields_of(LastChange), json.loads(text)))
        return None

    def add(self, game_id: str, game: Game, request_id: str | None) -> Stamp:
        """It replaces the game in its slot. Ended games that nothing leads back to go too."""
        slot = game.mode.slot(game.history.start)
        for entry in self._entries("finished"):
            if entry.is_one_of_many and not entry.mode.resumes_finished:
                self._query("DELETE FROM games WHERE id = ?", entry.id)
        self._query("DELETE FROM games WHERE slot = ? OR id = ?", slot, game_id)
        self._query("DELETE FROM clocks WHERE game_id NOT IN (SELECT id FROM games)")
        self._query(f"INSERT INTO games VALUES (?, ?, 0, {_NEXT_RECENCY}, 0, ?, NULL, '')", game_id, slot, request_id)
        return self.write(game_id, game)

    def write(self, game_id: str, game: Game) -> Stamp:
        stamp = Stamp(secrets.randbits(52))
        values = game.finished, stamp.of_save, write_game(game), game_id
        self._query("UPDATE games SET finished = ?, stamp = ?, save = ? WHERE id = ?", *values)
        self._query("DELETE FROM clocks WHERE game_id = ?", game_id)
        self.note_seen([game.history.start.digest])
        return stamp

    def write_clock(self, game_id: str, clock: Clock, stamp: Stamp) -> Stamp:
        self._query("INSERT OR REPLACE INTO clocks VALUES (?, ?)", game_id, clock.elapsed_ms)
        return Stamp(stamp.of_save, clock.elapsed_ms)

    def write_last_change(self, game_id: str, last_change: LastChange) -> None:
        self._query("UPDATE games SET receipt = ? WHERE id = ?", json.dumps(vars(last_change)), game_id)

    def make_current(self, game_id: str) -> None:
        self._query(f"UPDATE games SET recency = {_NEXT_RECENCY} WHERE id = ?", game_id)

    def _entries(self, condition: str) -> list[_Entry]:
        """The latest played first."""
        rows = self._query(f"SELECT id, finished, slot FROM games WHERE slot NOTNULL AND ({condition}) {_LATEST_FIRST}")
        slots = ((game_id, finished, *str(slot).partition(":")) for game_id, finished, slot in rows)
        return [_Entry(id_, finished, MODES.get(name, Mode), bool(key)) for id_, finished, name, _, key in slots]

    def _ids(self, clause: str, *values: object) -> list[str]:
        return [row["id"] for row in self._query(f"SELECT id FROM games {clause}", *values)]
