"""A small pool of worker processes whose jobs can be cancelled, which the standard pools do not offer."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import os
import pickle
import signal
import subprocess
import sys
from asyncio.subprocess import Process
from collections.abc import Callable
from typing import Any, TypeVar

from lianliankan.server.worker import LENGTH, call_by_name

_T = TypeVar("_T")

# One for the position in play, one dealing ahead, and two for whatever the player is waiting on.
_MOST_WORKERS = 4
_CANCEL_SECONDS = 3.0
# The server's own import path, and not the current folder, decides what a worker imports.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from lianliankan.server.worker import main; main()"

_log = logging.getLogger(__name__)


class WorkerError(Exception):
    """A job crashed, lost its process or overran its time."""


class Workers:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_MOST_WORKERS)
        self._idle: list[Process] = []
        self._all: set[Process] = set()
        self._closed = False

    async def warm_up(self) -> None:
        """Have one more worker ready, so that the next job need not wait for a process to start."""
        with contextlib.suppress(WorkerError):
            self._idle.append(await self._start())

    async def run(self, name: str, *arguments: object, seconds: float, retire: bool = False) -> Any:
        """As `call`, for a function named "module:function", whose module the server then never imports."""
        return await self.call(call_by_name, name, *arguments, seconds=seconds, retire=retire)

    async def call(self, function: Callable[..., _T], *arguments: object, seconds: float, retire: bool = False) -> _T:
        """Run a function in a worker, which is killed after `seconds`. Cancelling the call cancels the job.

        A LianliankanError is raised again here. `retire` ends the worker afterwards, which gives its memory back.
        """
        async with self._places:
            process = await self._take()
            _send(process, pickle.dumps((function, arguments)))
            reply = asyncio.ensure_future(_receive(process))
            try:
                await asyncio.wait([reply], timeout=seconds)
            except asyncio.CancelledError:
                _send(process, b"")
                await asyncio.wait([reply], timeout=_CANCEL_SECONDS)
                raise
            finally:
                message = reply.result() if reply.done() and not reply.cancelled() else None
                overran = reply.cancel()
                if message is None or retire:
                    await self._end(process)
                else:
                    self._idle.append(process)
        if message is None:
            raise WorkerError(f"The work took more than {seconds:g} s." if overran else "A worker process ended early.")
        value: _T = _unpack(message)
        return value

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*map(self._end, list(self._all)))

    async def _take(self) -> Process:
        while self._idle:
            if (process := self._idle.pop()).returncode is None:
                return process
            await self._end(process)
        return await self._start()

    async def _start(self) -> Process:
        if self._closed:
            raise WorkerError("The server is stopping.")
        try:
            # Outside the terminal's process group, a worker never sees its Ctrl-C.
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-c",
                _PROGRAM,
                *map(str, sys.path),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise WorkerError(f"A worker process could not be started: {error}") from error
        self._all.add(process)
        return process

    async def _end(self, process: Process) -> None:
        if process.returncode is None:
            # Not process.kill(), which reaps a process that has just ended behind asyncio's back, with a warning.
            with contextlib.suppress(OSError):
                os.kill(process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        if process.stdin:
            process.stdin.close()
        await process.wait()
        self._all.discard(process)


def _send(process: Process, message: bytes) -> None:
    if process.stdin and not process.stdin.is_closing():
        process.stdin.write(LENGTH.pack(len(message)) + message)


async def _receive(process: Process) -> bytes | None:
    assert process.stdout
    try:
        return await process.stdout.readexactly(LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))[0])
    except (asyncio.IncompleteReadError, OSError):
        return None


def _unpack(message: bytes) -> Any:
    outcome, value = pickle.loads(message)
    if outcome == "refused":
        raise value
    if outcome != "done":
        _log.error("A worker's job failed:\n%s", value)
        raise WorkerError("The work failed; the server's terminal has the details.")
    return value
