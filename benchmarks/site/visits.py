"""Seconds from a link to the first pair leaving, on a slow phone, beside those of the first release's site."""

import io
import json
import os
import statistics
import subprocess
import sys
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks.common import heading, row
from benchmarks.site.visitor import slowed, visitor
from lianliankan import Board, cell_name, deal
from lianliankan.core.cells import Pair
from lianliankan.game.journey import levels
from lianliankan.site import node
from lianliankan.site.build import site_files
from tests.browser.hosting import StaticHost

RELEASE = "c4a0e30"
SLOWDOWN = 4
LINE = {"bits_a_second": 10_000_000, "round_trip": 0.04}

_ROOT = Path(__file__).parents[2]
# The offline copy is whole, and Python has stored the move.
_SETTLED = """async () => {
    await navigator.serviceWorker.ready;
    await new Promise((resolve) => setTimeout(resolve, 1500));
}"""


class Site(NamedTuple):
    files: dict[str, bytes]
    board_link: str
    challenge_link: str


def python_of(source: Path, *arguments: object) -> str:
    command, settings = [sys.executable, *map(str, arguments)], os.environ | {"PYTHONPATH": str(source)}
    return subprocess.run(command, env=settings, stdout=subprocess.PIPE, text=True, check=True).stdout


def with_links(files: dict[str, bytes], source: Path, board: Board, challenge_page: str) -> Site:
    made = json.loads(python_of(source, Path(__file__).with_name("links.py"), board))
    return Site(files, f"#board={made['board']}", f"{challenge_page}#challenge={made['challenge']}")


def released_site(board: Board) -> Site:
    def build(folder: Path) -> None:
        archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=_ROOT, stdout=subprocess.PIPE, check=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as source:
            source.extractall(folder, filter="data")
        python_of(folder / "src", "-m", "lianliankan", "site", folder / "site")

    folder = node.cached(f"release-{RELEASE}", build)
    return with_links(node.read_files(folder / "site"), folder / "src", board, "race/")


def first_pair(page: Page, home: str, link: str, pair: Pair, slowdown: int = SLOWDOWN) -> float:
    """player.js takes its pair from the query, which neither the host nor the page heeds."""
    path, mark, fragment = link.partition("#")
    page.goto("about:blank")
    with slowed(page, slowdown):
        page.goto(f"{home}{path}?pair={'-'.join(map(cell_name, pair))}{mark}{fragment}", wait_until="commit")
        return page.evaluate("player.firstPair")


def visits(site: Site, board: Board, links_too: bool) -> Iterator[tuple[str, float]]:
    first, second = levels()[0].solution[:2]
    with StaticHost(site.files, **LINE) as host:
        with visitor() as page:
            yield "First visit", first_pair(page, host.url, "", first)
            page.evaluate(_SETTLED)
            yield "Return", first_pair(page, host.url, "", second)
        for name, link in [("A friend's board", site.board_link), ("A challenge", site.challenge_link)] * links_too:
            with visitor() as page:
                yield f"{name}, first visit", first_pair(page, host.url, link, board.moves()[0])


def needs(site: Site, board: Board) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    """All that the page fetches while Python is withheld, and so a little more than the move waits for."""
    pair = board.moves()[0]
    kinds = [("First visit", "", levels()[0].solution[0]), ("A friend's board", site.board_link, pair)]
    for name, link, first in [*kinds, ("A challenge", site.challenge_link, pair)]:
        with StaticHost(site.files) as host, visitor() as page:
            host.withholds = lambda path: path.endswith("/host.js")
            first_pair(page, host.url, link, first, slowdown=1)
            page.wait_for_timeout(500)
            yield name, list(host.sent)


def main(quick: bool = False) -> None:
    board = deal(10, 8, seed=1).board
    sites = {"then": released_site(board), "now": with_links(site_files(), _ROOT / "src", board, "")}
    seconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    # The release takes a minute and a half a round, and varies less.
    for age in ["now", "then"] if quick else ["now", "then", "now", "now"]:
        for name, taken in visits(sites[age], board, links_too=not quick):
            seconds[name][age].append(taken)
    heading(f"To the first pair leaving, {SLOWDOWN} times slower", "Now", RELEASE, "Sooner")
    for name, figures in seconds.items():
        now, then = (statistics.median(figures[age]) for age in ("now", "then"))
        row(name, f"{now:.2f} s", f"{then:.1f} s", f"{then / now:.1f} times")

    heading("The first move needs", "Transferred", "Requests")
    for name, sent in needs(sites["now"], board):
        row(name, f"{sum(size for _, size in sent) / 1000:.0f} kB", len(sent))
