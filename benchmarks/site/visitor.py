"""A browser of its own on a phone's screen, and a player inside its page."""

import os
import random
import signal
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.common import row
from lianliankan import Board, cell_name, to_code
from tests.browser.chromium import FLAGS, installed_browser

_PLAYER = Path(__file__).with_name("player.js")
_RUNNING_SECONDS = 0.01

Step = dict[str, list[str]]


@contextmanager
def visitor(*flags: str) -> Iterator[Page]:
    """With its storage on disk."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            viewport={"width": 390, "height": 664},
            locale="en-GB",
            executable_path=installed_browser(),
            args=[*FLAGS, *flags],
        )
        browser.set_default_timeout(120_000)
        browser.add_init_script(path=_PLAYER)
        # Its own start is no part of the visit.
        browser.pages[0].wait_for_timeout(1500)
        yield browser.pages[0]
        browser.close()


def processes(page: Page) -> list[dict]:
    assert page.context.browser
    return page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]


@contextmanager
def slowed(page: Page, times: int) -> Iterator[None]:
    """Stops the whole browser for all but one part in `times`. Chromium's own throttle would spare the workers."""
    group = os.getpgid(next(process["id"] for process in processes(page) if process["type"] == "browser"))
    assert group != os.getpgrp(), "Playwright starts a browser in a process group of its own"
    done = threading.Event()

    def alternate() -> None:
        with suppress(ProcessLookupError):
            while not done.wait(_RUNNING_SECONDS):
                os.killpg(group, signal.SIGSTOP)
                time.sleep(_RUNNING_SECONDS * (times - 1))
                os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=alternate)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def position(board: Board) -> list[str]:
    """As player.js reads it from the page."""
    return sorted(f"{cell_name(cell)}={kind}" for cell, kind in board.tiles().items())


def random_game(board: Board, chance: random.Random) -> list[Step]:
    """Each move's pair, and the position after it."""
    steps = []
    while moves := board.moves():
        move = chance.choice(moves)
        board = board.play(*move)
        steps.append({"pair": [cell_name(cell) for cell in move], "after": position(board)})
    return steps


def open_board(page: Page, board: Board) -> None:
    page.evaluate("code => { location.hash = `board=${code}`; }", to_code(board))
    page.evaluate("position => player.waitFor(position)", position(board))


def play(page: Page, steps: list[Step], pause_ms: int) -> list[dict]:
    """For each move its `ms`, and whether Python `wasStarting`."""
    return page.evaluate("given => player.play(...given)", [steps, pause_ms])


def times_row(name: str, moves: Sequence[dict]) -> None:
    times = sorted(move["ms"] for move in moves)
    row(name, len(times), *(f"{times[int(share * len(times))]:.1f} ms" if times else "" for share in (0.5, 0.95, 0.99)))
