import asyncio
import os
import time

import pytest

from lianliankan.errors import BoardFormatError
from lianliankan.server import workers as pool
from lianliankan.server.workers import Workers
from lianliankan.service import JobError
from tests.server import jobs


def with_workers(scenario):
    async def run():
        workers = Workers()
        try:
            await scenario(workers)
        finally:
            await workers.close()

    asyncio.run(run())


def test_a_cancelled_job_frees_its_worker_for_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_FREEING_SECONDS", 60)

    async def scenario(workers):
        pid = await workers.run("game", os.getpid)
        assert pid != os.getpid()
        for number in range(20):
            started = tmp_path / str(number)
            job = asyncio.create_task(workers.run("game", jobs.spin, started))
            await asyncio.sleep(0)
            # Every other job is cancelled in full flight, the rest as they set out.
            while number % 2 and not started.exists():
                await asyncio.sleep(0.001)
            job.cancel()
            await asyncio.wait([job])
            assert await workers.run("game", os.getpid) == pid

    with_workers(scenario)


def test_the_pool_outlives_whatever_a_job_does(monkeypatch):
    monkeypatch.setitem(pool._LANES, "advice", pool._LANES["advice"]._replace(seconds=0.05))

    async def scenario(workers):
        with pytest.raises(BoardFormatError) as refusal:
            await workers.run("game", jobs.refuse)
        assert refusal.value.line == 7
        with pytest.raises(JobError, match="failed"):
            await workers.run("game", divmod, 1, 0)
        with pytest.raises(JobError, match="more than"):
            await workers.run("advice", time.sleep, 60)
        with pytest.raises(JobError, match="ended early"):
            await workers.run("game", os._exit, 1)
        assert await workers.run("game", print, "noise" * 10_000) is None
        retired = await workers.run("picture", os.getpid)
        assert await workers.run("picture", os.getpid) != retired

    with_workers(scenario)


def test_endless_jobs_in_every_other_lane_leave_room_for_the_game():
    async def scenario(workers):
        lanes = ["workbench"] * 4 + ["advice"] * 3 + ["ahead"]
        endless = [asyncio.create_task(workers.run(lane, time.sleep, 600)) for lane in lanes]
        await asyncio.sleep(0)
        assert await workers.run("game", divmod, 7, 2) == (3, 1)
        assert not any(job.done() for job in endless)
        for job in endless:
            job.cancel()
        await asyncio.wait(endless)

    with_workers(scenario)
