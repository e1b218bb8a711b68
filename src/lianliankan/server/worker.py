"""The program of a worker process: it runs one job at a time, and ends when its input closes.

A message is a length and a pickle. The server sends jobs, or an empty message to cancel the last one; every job gets
exactly one reply. The system closes the pipe however the server ends, so a killed server leaves no worker behind.
"""

import _thread
import os
import queue
import signal
import struct
import threading
from typing import BinaryIO

from lianliankan.service.runtime import perform

LENGTH = struct.Struct("!Q")


class _Cancelled(BaseException):
    """Not an Exception, so that no job catches it by accident."""


class _Worker:
    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self._requests, self._replies = requests, replies
        self._jobs: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        self._running: int | None = None
        self._cancelled = 0

    def serve(self) -> None:
        signal.signal(signal.SIGINT, lambda *_: self._stop_if_cancelled())
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            reply = self._answer(*self._jobs.get())
            try:
                self._replies.write(LENGTH.pack(len(reply)) + reply)
                self._replies.flush()
            except OSError:
                os._exit(0)

    def _listen(self) -> None:
        received = 0
        while len(header := self._requests.read(LENGTH.size)) == LENGTH.size:
            if message := self._requests.read(LENGTH.unpack(header)[0]):
                received += 1
                self._jobs.put((received, message))
            else:
                self._cancelled = received
                _thread.interrupt_main()
        os._exit(0)

    def _stop_if_cancelled(self) -> None:
        # A late cancellation, or the terminal's Ctrl-C, finds no such job and does nothing.
        if self._running == self._cancelled:
            self._running = None
            raise _Cancelled

    def _answer(self, number: int, message: bytes) -> bytes:
        try:
            try:
                self._running = number
                self._stop_if_cancelled()
                return perform(message)
            finally:
                self._running = None
        except _Cancelled:
            return b""


def main(niceness: int) -> None:
    # The pipes leave descriptors 0 and 1: a stray print would corrupt a reply, and on Windows a library that looks at
    # standard input while another thread reads it hangs.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    if hasattr(os, "nice"):
        os.nice(niceness)
    _Worker(requests, replies).serve()
