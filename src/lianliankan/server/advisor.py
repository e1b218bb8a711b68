"""Solves the position in play in the background, and answers the questions that rest on it."""

from __future__ import annotations

import asyncio

from lianliankan.game.analysis import Line, find_turning, judge_end
from lianliankan.game.game import Game
from lianliankan.server.games import Games
from lianliankan.server.workers import WorkerError, Workers

_BACKGROUND_SECONDS = 5.0
_HINT_WAIT_SECONDS = 2.0
_TURNING_SECONDS = 5.0
# The solver keeps to its own time. This is for a worker that is starved or stuck.
SPARE_SECONDS = 30.0


class Advisor:
    """One background solve runs at a time: the latest position's. It makes the one before it stale."""

    def __init__(self, games: Games, workers: Workers) -> None:
        self._games, self._workers = games, workers
        self._subject: tuple[str, int] | None = None
        self._task: asyncio.Task[None] | None = None

    def consider(self, game_id: str, game: Game) -> None:
        if self._subject == (game_id, game.revision):
            return
        stale, self._subject = self._task, (game_id, game.revision)
        if stale:
            stale.cancel()
        if game.verdict == "unknown":
            self._task = asyncio.create_task(self._judge(game_id, game, stale))

    async def settle(self, game_id: str, game: Game, seconds: float = _BACKGROUND_SECONDS + 1) -> Game:
        """The game once its background solve has ended, or `seconds` have passed. It may have moved on meanwhile."""
        if game.verdict != "unknown":
            return game
        self.consider(game_id, game)
        if self._task:
            await asyncio.wait([self._task], timeout=seconds)
        return self._games.get(game_id)

    async def before_hint(self, game_id: str, game: Game) -> None:
        """Give the background solve a little longer, if it has no verdict yet."""
        await self.settle(game_id, game, _HINT_WAIT_SECONDS)

    async def look_back(self, game_id: str, game: Game) -> Game:
        """The game, once it knows its last winnable position as well as can be had."""
        revision = game.revision
        game = await self.settle(game_id, game, _HINT_WAIT_SECONDS)
        if game.revision == revision and game.verdict != "solvable" and not game.history.knows_turning:
            line = Line.of(game.history)
            finding = await self._workers.call(find_turning, line, _TURNING_SECONDS, seconds=SPARE_SECONDS)
            self._games.teach(game_id, revision, finding)
        return self._games.get(game_id)

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _judge(self, game_id: str, game: Game, stale: asyncio.Task[None] | None) -> None:
        if stale:
            # Its worker is free in a few milliseconds, far sooner than another could start.
            await asyncio.wait([stale])
        try:
            line = Line.of(game.history)
            finding = await self._workers.call(judge_end, line, _BACKGROUND_SECONDS, seconds=SPARE_SECONDS)
        except WorkerError:
            self._subject = None
        else:
            self._games.teach(game_id, game.revision, finding)
