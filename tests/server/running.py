"""A real server process, for tests and benchmarks that kill it, interrupt it or time it."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_PROGRAM = """
import functools, random, sys
from pathlib import Path
from lianliankan.core.board import Board
from lianliankan.server import launch
root, data_dir, board_file, host, port, inline = sys.argv[1:]
launch.Service = functools.partial(launch.Service, chance=random.Random(1))
if inline:
    sys.path.append(root)
    from tests.service.runtime import InlineRunner
    launch.Workers = InlineRunner
board = Board.parse(Path(board_file).read_bytes()) if board_file else None
launch.serve(board, host=host, port=int(port), open_browser=False, data_dir=Path(data_dir))
"""
_SERVE = """
import functools, random, sys
from lianliankan.cli import main
from lianliankan.race import room
from lianliankan.server import launch
room.COUNTDOWN_MS = int(sys.argv.pop(1))
announce = launch._announce
launch._announce = lambda url, invitation, last_word: announce(last_word or url, invitation, "")
launch.Rooms = functools.partial(launch.Rooms, chance=random.Random(1))
main()
"""


class RunningServer:
    """`url` is the printed address, and `home` that without its token.

     Pass a stopped server's `port` to bring it back at the same one.

    Its deals are seeded. With `inline` it starts no workers and deals nothing ahead, which makes it quick to start.
    """

    def __init__(self, data_dir, board_file=None, *, port=0, host="127.0.0.1", inline=False):
        self._start(_PROGRAM, Path(__file__).parents[2], data_dir, board_file or "", host, port, inline or "")

    def _start(self, program, *arguments):
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 - closed on exit
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1"},
        )
        address = re.search(r"http://\S+:(\d+)/\S*", self.process.stdout.readline())
        if not address:
            self.kill()
            raise RuntimeError(f"the server did not start:\n{self.errors}")
        self.url, self.port = address[0], int(address[1])
        self.home, _, self.token = self.url.partition("?token=")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()
        self._errors.close()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(20)

    def worker_ids(self):
        """Linux only."""
        threads = Path(f"/proc/{self.process.pid}/task")
        return [int(pid) for children in threads.glob("*/children") for pid in _read(children).split()]


class RaceServer(RunningServer):
    """The `serve` command, on the loopback interface, with seeded deals. `url` is its own, not a proxy's."""

    def __init__(self, *options, port=0, countdown_ms=300, prelude=""):
        self._start(prelude + _SERVE, countdown_ms, "serve", "--host", "127.0.0.1", "--port", port, *options)

    def socket_url(self, code):
        return f"ws://127.0.0.1:{self.port}/api/v1/rooms/{code}"


def _read(path):
    try:
        return path.read_text()
    except OSError:
        return ""


def is_alive(pid):
    """Linux only. A process that nobody has reaped yet counts as ended."""
    return _read(Path(f"/proc/{pid}/stat")).rpartition(")")[2].split()[:1] not in ([], ["Z"])


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
