"""A time that stands still, and runners that need no process."""

import asyncio
import datetime

from lianliankan.service import JobError, Runner, Time


class FakeTime(Time):
    passed_ms = 0

    def ms(self):
        return self.passed_ms

    async def sleep(self, ms):
        await asyncio.sleep(0)
        self.passed_ms += max(0, ms)

    def now(self):
        return datetime.datetime(2030, 1, 1, 12, tzinfo=datetime.timezone.utc)


class InlineRunner(Runner):
    """Runs each job on the spot, and deals nothing ahead. Jobs in the `held` lanes wait until they are cancelled."""

    def __init__(self):
        self.held, self.started, self.cancelled = set(), [], []

    async def run(self, lane, function, *arguments):
        if lane == "ahead":
            raise JobError("Nothing is dealt ahead.")
        self.started.append(lane)
        try:
            await (asyncio.Event().wait() if lane in self.held else asyncio.sleep(0))
        except asyncio.CancelledError:
            self.cancelled.append(lane)
            raise
        return function(*arguments)

    async def warm_up(self):
        pass

    close = warm_up
