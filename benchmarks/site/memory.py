"""What the page and its workers hold after a forced collection, early and late in a long sitting."""

import random
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.common import heading, row
from benchmarks.site.visitor import open_board, play, processes, random_game, visitor
from lianliankan import deal
from tests.browser.backend import call, in_page
from tests.browser.hosting import StaticHost
from tests.browser.sites import built_site

# Longer than a second Python stays idle.
_REST_MS = 25_000


def held(page: Page) -> list[str]:
    """The proportional set size of the process that holds the page; and that without its share of Chromium's code."""
    tools = page.context.new_cdp_session(page)
    for _ in range(3):
        for worker in page.workers:
            # As thorough as the page's collection below: a plain gc() keeps the emptied pages.
            worker.evaluate("gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })")
        tools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(300)
    renderers = [process["id"] for process in processes(page) if process["type"] == "renderer"]
    totals = [Path(f"/proc/{number}/smaps_rollup").read_text() for number in renderers]
    sizes = [[int(total.split(name)[1].split()[0]) for name in ("Pss:", "Pss_File:")] for total in totals]
    whole, files = max(sizes)
    return [f"{size * 1024 / 1e6:.0f} MB" for size in (whole, whole - files)]


def play_one(page: Page, seed: int) -> None:
    """The browser deals a board. Then one of the same size is played at random to its end, with a hint on the way."""
    call(page, "start_game", body={"mode": "free", "rows": 10, "cols": 8})
    board = deal(10, 8, seed=seed).board
    open_board(page, board)
    page.keyboard.press("h")
    play(page, random_game(board, random.Random(seed)), 0)
    # Python catches up, and the list of calls that tapped.js keeps is no part of the figure.
    in_page(page, "await current(); asked.length = 0")


def report(page: Page, name: str) -> None:
    row(name, *held(page), len(page.workers))
    if len(page.workers) > 1:
        page.wait_for_timeout(_REST_MS)
        row(f"{name} and a rest", *held(page), len(page.workers))


def main(quick: bool = False) -> None:
    heading("After a forced collection", "Page and workers", "Without Chromium's code", "Pythons")
    with StaticHost(built_site()) as host, visitor("--js-flags=--expose-gc") as page:
        page.goto(host.url)
        for number in range(1, 11 if quick else 101):
            play_one(page, number)
            if number in (10, 100):
                report(page, f"{number} games")
