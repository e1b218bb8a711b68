"""Deals and reshuffles from the runner, with the likely next deals made ahead."""

import asyncio
import contextlib
import random

from lianliankan.core.board import Board
from lianliankan.dealer import Deal, Reshuffle, reshuffle
from lianliankan.errors import LianliankanError
from lianliankan.game.recipes import Recipe
from lianliankan.service.runtime import JobError, Runner

_MOST_AHEAD = 8


class Deals:
    """Deals are made ahead one at a time, so that they leave a core for the game in play."""

    def __init__(self, runner: Runner, chance: random.Random) -> None:
        self._runner, self._chance = runner, chance
        self._ahead: dict[Recipe, asyncio.Task[Deal | None]] = {}
        self._waiting: set[Recipe] = set()
        self._turn = asyncio.Lock()

    def prepare(self, recipe: Recipe) -> None:
        if recipe in self._ahead:
            return
        self._waiting.add(recipe)
        self._ahead[recipe] = asyncio.create_task(self._deal_ahead(recipe, self._seed()))
        if len(self._ahead) > _MOST_AHEAD:
            self._drop(next(iter(self._ahead)))

    async def take(self, recipe: Recipe) -> Deal:
        if recipe in self._waiting:
            self._drop(recipe)
        task = self._ahead.pop(recipe, None)
        return (await task if task else None) or await self._runner.run("game", recipe.deal, self._seed())

    async def reshuffle(self, board: Board) -> Reshuffle | None:
        return await self._runner.run("game", reshuffle, board, self._seed())

    async def close(self) -> None:
        tasks = list(self._ahead.values())
        for recipe in list(self._ahead):
            self._drop(recipe)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _seed(self) -> int:
        return self._chance.randrange(10**9)

    def _drop(self, recipe: Recipe) -> None:
        self._waiting.discard(recipe)
        self._ahead.pop(recipe).cancel()

    async def _deal_ahead(self, recipe: Recipe, seed: int) -> Deal | None:
        async with self._turn:
            self._waiting.discard(recipe)
            # Nobody is there to tell. Whoever takes this recipe deals again, and meets the error then.
            with contextlib.suppress(LianliankanError, JobError):
                return await self._runner.run("ahead", recipe.deal, seed)
        return None
