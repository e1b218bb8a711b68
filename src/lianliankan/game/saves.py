"""A game as JSON text. docs/storage.md describes the format, which must stay readable for ever."""

from __future__ import annotations

import json
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from lianliankan.core.board import Board
from lianliankan.game.classic import Run
from lianliankan.game.clock import Clock
from lianliankan.game.game import Game, Hint, Origin
from lianliankan.game.history import History
from lianliankan.game.position import Removal, Step
from lianliankan.game.refusals import DamagedSaveError
from lianliankan.game.scoring import Combo

SAVE_VERSION = 1


def write_game(game: Game) -> str:
    history = game.history
    save = {
        "version": SAVE_VERSION,
        "mode": game.mode,
        "board": str(history.start.board),
        "first_id": min(history.start.cells),
        "steps": [_write_step(step) for step in history.steps],
        "cursor": history.cursor,
        "solutions": history.solutions,
        "origin": {**asdict(game.origin), "day": game.origin.day and game.origin.day.isoformat()},
        "run": game.run and asdict(game.run),
        "revision": game.revision,
        "attempt": game.attempt,
        "restarted_at_ms": game.restarted_at_ms,
        "elapsed_ms": game.clock.elapsed_ms,
        "combo": asdict(game.combo),
        "hint": game.hint and asdict(game.hint),
        "assists": sorted(game.assists),
    }
    return json.dumps(save, separators=(",", ":"))


def read_game(text: str) -> Game:
    """The game comes back with its clock stopped."""
    try:
        return _read(json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise DamagedSaveError(f"This saved game cannot be read: {error}") from error


def _write_step(step: Step) -> dict[str, object]:
    return {"tiles": step.tiles, "combo": step.combo} if isinstance(step, Removal) else {"board": str(step.board)}


def _read(save: dict[str, Any]) -> Game:
    if save["version"] != SAVE_VERSION:
        raise ValueError(f"its version is {save['version']!r}, not {SAVE_VERSION}")
    origin, run, hint = save["origin"], save["run"], save["hint"]
    day = origin["day"] and date.fromisoformat(origin["day"])
    return Game(
        mode=save["mode"],
        history=_read_history(save),
        origin=Origin(**{**origin, "day": day, "notes": tuple(origin["notes"])}),
        run=run and Run(**run),
        revision=save["revision"],
        attempt=save["attempt"],
        restarted_at_ms=save["restarted_at_ms"],
        clock=Clock(save["elapsed_ms"]),
        combo=Combo(**save["combo"]),
        hint=hint and Hint(tuple(hint["tiles"]), hint["verdict"]),
        assists=frozenset(save["assists"]),
    )


def _read_history(save: dict[str, Any]) -> History:
    history = History.begin(Board.parse(save["board"]), first_id=save["first_id"])
    for step in save["steps"]:
        if "board" in step:
            history = history.shuffle(Board.parse(step["board"]))
        else:
            history = history.remove(tuple(step["tiles"]), step["combo"])
    if save["cursor"] not in range(len(history.steps) + 1):
        raise ValueError("its cursor is outside its history")
    solutions = {
        int(index): tuple((tuple(a), tuple(b)) for a, b in moves) for index, moves in save["solutions"].items()
    }
    return replace(history.back_to(save["cursor"]), solutions=solutions)
