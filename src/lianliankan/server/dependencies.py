"""The long-lived parts of a server, and how a route gets at them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request

from lianliankan.server.actions import Actions
from lianliankan.server.advisor import Advisor
from lianliankan.server.deals import Deals
from lianliankan.server.games import Games, monotonic_ms
from lianliankan.server.lobby import Lobby
from lianliankan.server.store import Store
from lianliankan.server.workers import Workers


class Services:
    def __init__(self, store: Store, now: Callable[[], int] = monotonic_ms) -> None:
        self.store = store
        self.games = Games(store, now)
        self.workers = Workers()
        self.deals = Deals(self.workers)
        self.advisor = Advisor(self.games, self.workers)
        self.lobby = Lobby(self.games, self.workers, self.deals)
        self.actions = Actions(store, self.games, self.workers, self.deals, self.advisor)

    async def start(self) -> None:
        for _ in range(2):
            await self.workers.warm_up()
        self.lobby.expect_visit()

    async def stop(self) -> None:
        """End all background work. Requests that were waiting for it fail at once."""
        await self.workers.close()
        await self.deals.close()
        await self.advisor.close()


# Both are async so that FastAPI does not pass them through a thread.
async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


ServicesDep = Annotated[Services, Depends(_services)]


async def _workers(services: ServicesDep) -> Workers:
    return services.workers


WorkersDep = Annotated[Workers, Depends(_workers)]
