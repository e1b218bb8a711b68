"""What a service needs from the place where it runs: a runner of slow jobs, and the time."""

import asyncio
import datetime
import logging
import pickle
import time
import traceback
from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeVar

from lianliankan.errors import LianliankanError

_T = TypeVar("_T")
_log = logging.getLogger(__name__)

# "game": the player is waiting. "advice": a long solve of a position in play. "ahead": a deal for later.
# "workbench" and "picture": the Solve page. The last three must never hold up the first two.
Lane = Literal["game", "advice", "ahead", "workbench", "picture"]


class JobError(Exception):
    """A job crashed, lost its worker or overran its time."""


class Runner(Protocol):
    async def run(self, lane: Lane, function: Callable[..., _T], *arguments: object) -> _T:
        """Run a slow function, all of whose values can be pickled. Cancelling the call cancels the job.

        A LianliankanError is raised again here, and any other failure is a JobError.
        """

    async def wait(self, task: asyncio.Task[Any], seconds: float) -> None:
        """Until a task that runs jobs ends, or has had `seconds`. The start of a worker does not count."""
        await asyncio.wait([task], timeout=seconds)


def perform(job: bytes) -> bytes:
    """A worker's side of a runner. `job` is a pickled function and its arguments."""
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps(("done", function(*arguments)))
    except LianliankanError as error:
        return pickle.dumps(("refused", error))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))


def unpack(reply: bytes) -> Any:
    outcome, value = pickle.loads(reply)
    if outcome == "refused":
        raise value
    if outcome == "failed":
        _log.error("A job failed:\n%s", value)
        raise JobError("The work failed; the log has the details.")
    return value


class Time:
    def ms(self) -> int:
        """On a scale that never steps back."""
        return time.monotonic_ns() // 1_000_000

    async def sleep(self, ms: int) -> None:
        await asyncio.sleep(ms / 1000)

    def now(self) -> datetime.datetime:
        """In the local zone."""
        return datetime.datetime.now().astimezone()
