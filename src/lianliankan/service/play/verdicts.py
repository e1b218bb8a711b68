"""Solves positions in the background, and answers the questions that rest on their verdicts."""

import asyncio
from dataclasses import dataclass, replace

from lianliankan.game.analysis import Finding, PlayedMoves, find_losing_move, solve_end
from lianliankan.game.game import Game
from lianliankan.service.operations import operation
from lianliankan.service.play import views
from lianliankan.service.play.games import Games
from lianliankan.service.runtime import JobError, Lane, Runner
from lianliankan.service.wire import answers, requests
from lianliankan.solver import solve
from lianliankan.storage import StorageError

# Most positions are settled at once, which must not wait behind other games' long solves.
_QUICK_SECONDS = 0.25
_SOLVES: tuple[tuple[Lane, float], ...] = (("game", _QUICK_SECONDS), ("advice", 5.0))
_VERDICT_WAIT_SECONDS = 6.0
_HINT_WAIT_SECONDS = 2.0
_LOSING_MOVE_SECONDS = 5.0
# With no move there is nothing to search, so only a starved machine comes near this.
_STUCK_SECONDS = 0.5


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

    @operation
    async def get_outlook(self, game_id: requests.Id) -> answers.Outlook:
        """The position's verdict: whether it can still be won. Waits for the background solve."""
        asked = self._games.get(game_id)
        game = await self.wait_for(game_id, asked)
        game = game if game.revision == asked.revision else asked
        history = game.history
        if game.status == "stuck" and history.lost_since is None:
            # It is lost without a solve, but the player should learn if no shuffle can save it.
            reason = (await self._runner.run("game", solve, history.position.board, _STUCK_SECONDS)).reason
            if reason and reason.cause == "odd":
                game = replace(game, history=history.with_loss(history.cursor, reason))
        return views.outlook_view(game)

    def consider(self, game_id: str, game: Game) -> None:
        for solved_id, running in list(self._solves.items()):
            failed = running.task.done() and running.task.result() is None
            if failed or (running.revision != game.revision if solved_id == game_id else not running.waiters):
                self._solves.pop(solved_id).task.cancel()
        if game.verdict == "unknown" and game_id not in self._solves:
            self._solves[game_id] = _Solve(game.revision, asyncio.create_task(self._solve(game_id, game)))

    async def wait_for(self, game_id: str, game: Game, seconds: float = _VERDICT_WAIT_SECONDS) -> Game:
        """The game once its solve has ended, or `seconds` have passed. It may have moved on meanwhile."""
        if game.verdict != "unknown":
            return game
        self.consider(game_id, game)
        running = self._solves[game_id]
        running.waiters += 1
        try:
            await self._runner.wait(running.task, seconds)
        finally:
            running.waiters -= 1
        # Added again, since the game may have left the memory and been read anew.
        if running.task.done() and not running.task.cancelled() and (finding := running.task.result()):
            self._games.add_finding(game_id, running.revision, finding)
        return self._games.get(game_id)

    async def before_hint(self, game_id: str, asked: Game) -> Game:
        game = await self.wait_for(game_id, asked, _HINT_WAIT_SECONDS)
        # A proof that the position is lost comes with no line to follow.
        if game.revision == asked.revision and game.verdict == "unsolvable" and not game.best_moves:
            result = await self._runner.run("game", solve, game.history.position.board, _QUICK_SECONDS)
            self._games.add_finding(game_id, asked.revision, Finding(best_moves=result.best_moves))
        return self._games.get(game_id)

    async def look_back(self, game_id: str, asked: Game) -> Game:
        """The game, once it knows its last winnable position as well as can be had."""
        game = await self.wait_for(game_id, asked, _HINT_WAIT_SECONDS)
        if game.revision == asked.revision and game.verdict != "solvable" and not game.history.knows_losing_move:
            finding = await self._runner.run(
                "game", find_losing_move, PlayedMoves.of(game.history), _LOSING_MOVE_SECONDS
            )
            self._games.add_finding(game_id, asked.revision, finding)
        return self._games.get(game_id)

    async def close(self) -> None:
        tasks, self._solves = [running.task for running in self._solves.values()], {}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _solve(self, game_id: str, game: Game) -> Finding | None:
        try:
            for lane, seconds in _SOLVES:
                finding = await self._runner.run(lane, solve_end, PlayedMoves.of(game.history), seconds)
                self._games.add_finding(game_id, game.revision, finding)
                if finding.applied_to(game).verdict != "unknown":
                    break
        except (JobError, StorageError):
            return None
        return finding
