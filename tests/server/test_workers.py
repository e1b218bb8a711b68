import asyncio
import os
import time

import pytest

from lianliankan.errors import BoardFormatError
from lianliankan.game.recipes import Recipe
from lianliankan.server.deals import Deals
from lianliankan.server.workers import WorkerError, Workers
from tests.server import jobs


def with_workers(scenario):
    async def run():
        workers = Workers()
        try:
            await scenario(workers)
        finally:
            await workers.close()

    asyncio.run(run())


def test_a_cancelled_job_frees_its_worker_for_the_next(tmp_path):
    async def scenario(workers):
        pid = await workers.call(os.getpid, seconds=60)
        assert pid != os.getpid()
        for number in range(20):
            started = tmp_path / str(number)
            job = asyncio.create_task(workers.call(jobs.spin, started, seconds=60))
            await asyncio.sleep(0)
            # Every other job is cancelled in full flight, the rest as they set out.
            while number % 2 and not started.exists():
                await asyncio.sleep(0.001)
            job.cancel()
            await asyncio.wait([job])
            assert await workers.call(os.getpid, seconds=60) == pid

    with_workers(scenario)


def test_the_pool_outlives_whatever_a_job_does():
    async def scenario(workers):
        with pytest.raises(BoardFormatError) as refusal:
            await workers.run("tests.server.jobs:refuse", seconds=60)
        assert refusal.value.line == 7
        with pytest.raises(WorkerError, match="failed"):
            await workers.call(divmod, 1, 0, seconds=60)
        with pytest.raises(WorkerError, match="more than"):
            await workers.call(time.sleep, 60, seconds=0.05)
        with pytest.raises(WorkerError, match="ended early"):
            await workers.call(os._exit, 1, seconds=60)
        assert await workers.call(print, "noise" * 10_000, seconds=60) is None
        retired = await workers.call(os.getpid, seconds=60, retire=True)
        assert await workers.call(os.getpid, seconds=60) != retired

    with_workers(scenario)


def test_a_deal_made_ahead_is_handed_out_once():
    class CountingWorkers:
        calls = 0

        async def call(self, *_, **__):
            self.calls += 1
            return self.calls

    async def scenario():
        workers, recipe = CountingWorkers(), Recipe(6, 6)
        deals = Deals(workers)
        deals.prepare(recipe)
        deals.prepare(recipe)
        await asyncio.sleep(0)
        assert workers.calls == 1
        assert [await deals.take(recipe), await deals.take(recipe)] == [1, 2]

    asyncio.run(scenario())
