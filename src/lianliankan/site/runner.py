"""Where slow jobs run in a browser. A second Python costs memory, so only long searches get one."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from lianliankan.service import JobError, Lane
from lianliankan.service.runtime import Runner, perform, unpack

_T = TypeVar("_T")
# Time for the page's next call, which may make a job needless.
_PAUSE_SECONDS = 0.02


class BrowserRunner(Runner):
    """`jobs` is the Jobs of web/backend/browser/jobs.js. `sync` stores the changes so far, or takes another tab's."""

    def __init__(self, jobs: Any, sync: Callable[[], Awaitable[object]]) -> None:
        self._jobs, self._sync = jobs, sync

    async def run(self, lane: Lane, function: Callable[..., _T], *arguments: object) -> _T:
        if lane == "ahead":
            raise JobError("A browser deals nothing ahead.")
        job = pickle.dumps((function, arguments))
        reply = await (self._run_here(job) if lane == "game" else self._run_in_worker(lane, job))
        # Or a tab that writes every second would always have come first.
        await self._sync()
        value: _T = unpack(reply)
        return value

    async def wait(self, task: asyncio.Task[Any], seconds: float) -> None:
        await super().wait(task, seconds)
        if not task.done():
            await super().wait(task, max(0, seconds - await self._jobs.secondsReady()))

    async def _run_here(self, job: bytes) -> bytes:
        # Nothing else runs meanwhile, so the answers that are due leave first.
        await self._sync()
        await asyncio.sleep(_PAUSE_SECONDS)
        return perform(job)

    async def _run_in_worker(self, lane: Lane, job: bytes) -> bytes:
        started = self._jobs.start(lane, job)
        try:
            reply = await started.reply
        except asyncio.CancelledError:
            started.cancel()
            raise
        if reply is None:
            raise JobError("A worker ended early.")
        return bytes(reply.to_bytes())
