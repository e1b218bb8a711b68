"""Which jobs reach the browser's second Python, and that its start costs a hint nothing."""

import asyncio
from types import SimpleNamespace

import pytest

from lianliankan.service import JobError
from lianliankan.service.runtime import perform
from lianliankan.site.runner import BrowserRunner


class SlowToStart:
    """Stands in for jobs.js. Its worker becomes ready only once it is waited for."""

    def __init__(self):
        self.lanes, self.ready = [], asyncio.Event()

    def start(self, lane, job):
        async def reply():
            await self.ready.wait()
            return SimpleNamespace(to_bytes=lambda: perform(job))

        self.lanes.append(lane)
        return SimpleNamespace(reply=reply())

    async def secondsReady(self):
        self.ready.set()
        # As if it had become ready in the future, so that a busy machine cannot use up the wait.
        return -60


async def sync():
    await asyncio.sleep(0)


def test_only_long_searches_reach_the_second_python():
    async def scenario():
        jobs = SlowToStart()
        jobs.ready.set()
        runner = BrowserRunner(jobs, sync)
        assert [await runner.run(lane, abs, -1) for lane in ("game", "advice", "workbench")] == [1, 1, 1]
        with pytest.raises(JobError):
            await runner.run("ahead", abs, -1)
        return jobs.lanes

    assert asyncio.run(scenario()) == ["advice", "workbench"]


def test_a_wait_for_a_solve_does_not_count_the_workers_start():
    async def scenario():
        runner = BrowserRunner(SlowToStart(), sync)
        task = asyncio.create_task(runner.run("advice", abs, -1))
        await runner.wait(task, 0)
        return task.result()

    assert asyncio.run(scenario()) == 1
