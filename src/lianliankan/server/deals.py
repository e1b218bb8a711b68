"""Deals from the workers, with the likely next ones made ahead."""

from __future__ import annotations

import asyncio
import contextlib

from lianliankan.dealer import Deal
from lianliankan.errors import LianliankanError
from lianliankan.game.recipes import Recipe
from lianliankan.server.workers import WorkerError, Workers

DEAL_SECONDS = 120
_MOST_AHEAD = 8


class Deals:
    """Deals are made ahead one at a time, so that they leave a core for the game in play."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._ahead: dict[Recipe, asyncio.Task[Deal | None]] = {}
        self._waiting: set[Recipe] = set()
        self._turn = asyncio.Lock()

    def prepare(self, recipe: Recipe) -> None:
        if recipe in self._ahead:
            return
        self._waiting.add(recipe)
        self._ahead[recipe] = asyncio.create_task(self._deal_ahead(recipe))
        if len(self._ahead) > _MOST_AHEAD:
            self._drop(next(iter(self._ahead)))

    async def take(self, recipe: Recipe) -> Deal:
        if recipe in self._waiting:
            self._drop(recipe)
        task = self._ahead.pop(recipe, None)
        return (await task if task else None) or await self._deal(recipe)

    async def close(self) -> None:
        tasks = list(self._ahead.values())
        for recipe in list(self._ahead):
            self._drop(recipe)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _drop(self, recipe: Recipe) -> None:
        self._waiting.discard(recipe)
        self._ahead.pop(recipe).cancel()

    async def _deal(self, recipe: Recipe) -> Deal:
        return await self._workers.call(recipe.deal, seconds=DEAL_SECONDS)

    async def _deal_ahead(self, recipe: Recipe) -> Deal | None:
        async with self._turn:
            self._waiting.discard(recipe)
            # Nobody is there to tell. Whoever takes this recipe deals again, and meets the error then.
            with contextlib.suppress(LianliankanError, WorkerError):
                return await self._deal(recipe)
        return None
