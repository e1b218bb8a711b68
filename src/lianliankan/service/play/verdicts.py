"""Solves positions in the background, and answers the questions that rest on their verdicts."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass

from lianliankan.game.analysis import Finding, PlayedMoves, find_turning, solve_end
from lianliankan.game.game import Game
from lianliankan.service.play.games import Games
from lianliankan.service.runtime import JobError, Lane, Runner
from lianliankan.solver import solve
from lianliankan.storage import StorageError

# Most positions are settled at a glance, which must not wait behind other games' long solves.
_QUICK_SECONDS = 0.25
_SOLVES: tuple[tuple[Lane, float], ...] = (("game", _QUICK_SECONDS), ("advice", 5.0))
_VERDICT_WAIT_SECONDS = 6.0
_HINT_WAIT_SECONDS = 2.0
_TURNING_SECONDS = 5.0


@dataclass
class _Solve:
    revision: int
    task: asyncio.Task[Finding | None]
    waiters: int = 0


class Verdicts:
    """A game's solve ends when its position changes, or when another game is taken up and nobody waits for it."""

    def __init__(self, games: Games, runner: Runner) -> None:
        self._games, self._runner = games, runner
        self._solves: dict[str, _Solve] = {}

    def consider(self, game_id: str, game: Game) -> None:
        for case_id, case in list(self._solves.items()):
            failed = case.task.done() and case.task.result() is None
            if failed or (case.revision != game.revision if case_id == game_id else not case.waiters):
                self._solves.pop(case_id).task.cancel()
        if game.verdict == "unknown" and game_id not in self._solves:
            self._solves[game_id] = _Solve(game.revision, asyncio.create_task(self._judge(game_id, game)))

    async def settle(self, game_id: str, game: Game, seconds: float = _VERDICT_WAIT_SECONDS) -> Game:
        """The game once its solve has ended, or `seconds` have passed. It may have moved on meanwhile."""
        if game.verdict != "unknown":
            return game
        self.consider(game_id, game)
        case = self._solves[game_id]
        case.waiters += 1
        try:
            await asyncio.wait([case.task], timeout=seconds)
        finally:
            case.waiters -= 1
        # Taught again, since the game may have left the memory and been read anew.
        if case.task.done() and not case.task.cancelled() and (finding := case.task.result()):
            self._games.add_finding(game_id, case.revision, finding)
        return self._games.get(game_id)

    async def before_hint(self, game_id: str, asked: Game) -> Game:
        game = await self.settle(game_id, asked, _HINT_WAIT_SECONDS)
        # A proof that the position is lost comes with no line to follow.
        if game.revision == asked.revision and game.verdict == "unsolvable" and not game.best_moves:
            result = await self._runner.run("game", solve, game.history.position.board, _QUICK_SECONDS)
            self._games.add_finding(game_id, asked.revision, Finding(best_moves=result.best_moves))
        return self._games.get(game_id)

    async def look_back(self, game_id: str, asked: Game) -> Game:
        """The game, once it knows its last winnable position as well as can be had."""
        game = await self.settle(game_id, asked, _HINT_WAIT_SECONDS)
        if game.revision == asked.revision and game.verdict != "solvable" and not game.history.knows_turning:
            finding = await self._runner.run("game", find_turning, PlayedMoves.of(game.history), _TURNING_SECONDS)
            self._games.add_finding(game_id, asked.revision, finding)
        return self._games.get(game_id)

    async def close(self) -> None:
        tasks, self._solves = [case.task for case in self._solves.values()], {}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _judge(self, game_id: str, game: Game) -> Finding | None:
        try:
            for lane, seconds in _SOLVES:
                finding = await self._runner.run(lane, solve_end, PlayedMoves.of(game.history), seconds)
                self._games.add_finding(game_id, game.revision, finding)
                if finding.applied_to(game).verdict != "unknown":
                    break
        except (JobError, StorageError):
            return None
        return finding
