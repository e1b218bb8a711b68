"""The static site as a visitor meets it, in Chromium, from a host on the loopback interface. Memory needs Linux."""

import io
import random
import statistics
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.common import heading, row, shuffled
from lianliankan import Board, cell_name, to_code
from lianliankan.site import pyodide
from lianliankan.site.build import site_files
from tests.browser.chromium import FLAGS, installed_browser
from tests.browser.hosting import StaticHost
from tests.browser.playing import go_to, read_board, tiles

SLOW_LINE = {"bits_a_second": 10_000_000, "round_trip": 0.04}

# Notes, on the page's own clock, the frame that first shows tiles and the moment that Python is ready.
WATCH_START = """
    globalThis.marks = {};
    new MutationObserver(() => {
        if (!("board" in marks) && document.querySelector("[data-cell]")) {
            marks.board = null;
            requestAnimationFrame(() => setTimeout(() => { marks.board = performance.now(); }));
        }
        const sign = document.getElementById("starting");
        if (sign && !sign.hidden) marks.isStarting = true;
        if (sign?.hidden && marks.isStarting) marks.python ??= performance.now();
    }).observe(document, {subtree: true, childList: true, attributes: true, attributeFilter: ["hidden"]});
"""
# Picks each pair, and gives the time from its second pick until its tiles have lost data-cell.
PLAY = """async ([pairs, pause]) => {
    const times = [];
    for (const pair of pairs) {
        const [first, second] = pair.map((name) => document.querySelector(`[data-cell=${name}]`));
        first.click();
        await new Promise((resolve) => setTimeout(resolve, pause));
        const gone = new Promise((resolve) => {
            const watcher = new MutationObserver(() => second.dataset.cell || resolve(performance.now()));
            watcher.observe(second, {attributes: true});
        });
        const pickedAt = performance.now();
        second.click();
        times.push((await gone) - pickedAt);
    }
    return times;
}"""
# The page takes up the new game as it does one that another tab dealt.
DEAL = """async () => {
    const {call} = await import(document.querySelector('link[href$="backend/index.js"]').href);
    await call("start_game", {body: {mode: "free"}});
    const shown = document.querySelector("[data-cell]");
    dispatchEvent(new Event("focus"));
    while (shown?.isConnected && shown.dataset.cell) await new Promise((resolve) => setTimeout(resolve, 20));
}"""
# Pyodide as it is published, importing the same service from source.
PLAIN_WORKER = b"""
    const {loadPyodide} = await import("./pyodide.mjs");
    const [python, game] = await Promise.all([loadPyodide(), fetch("game.zip").then((r) => r.arrayBuffer())]);
    python.unpackArchive(game, "zip");
    python.runPython("import lianliankan.service");
    postMessage(0);
"""


@contextmanager
def visitor(playwright: Playwright) -> Iterator[BrowserContext]:
    """A browser of its own, with its storage on disk, on a phone's screen."""
    with tempfile.TemporaryDirectory() as profile:
        screen = {"viewport": {"width": 390, "height": 664}, "executable_path": installed_browser(), "args": FLAGS}
        browser = playwright.chromium.launch_persistent_context(profile, **screen)
        browser.set_default_timeout(120_000)
        browser.add_init_script(WATCH_START)
        # Its own start is no part of the visit.
        browser.pages[0].wait_for_timeout(2000)
        yield browser
        browser.close()


def load(browser: BrowserContext, url: str, slowdown: int = 1) -> tuple[Page, float, float]:
    """The page, and the seconds until its board and its Python. It is ready for offline use by then."""
    page = browser.new_page()
    browser.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(url)
    marks = page.evaluate("""async () => {
        while (!marks.board || !marks.python) await new Promise((resolve) => setTimeout(resolve, 100));
        await navigator.serviceWorker.ready;
        return marks;
    }""")
    return page, marks["board"] / 1000, marks["python"] / 1000


def visits(playwright: Playwright, files: dict[str, bytes], slow: bool) -> list[tuple[float, float, float, int]]:
    """A first visit and a return: seconds to the board and to Python, MB, and requests."""
    figures = []
    with StaticHost(files, **(SLOW_LINE if slow else {})) as host, visitor(playwright) as browser:
        for _ in range(2):
            host.sent = []
            page, board, python = load(browser, host.url, 4 if slow else 1)
            page.wait_for_timeout(4000)
            page.close()
            figures.append((board, python, sum(size for _, size in host.sent) / 1e6, len(host.sent)))
    return figures


def plain_start(playwright: Playwright) -> float:
    game = io.BytesIO()
    with zipfile.ZipFile(game, "w") as archive:
        for name, content in pyodide.sources():
            archive.writestr(name.removeprefix("game/"), content)
    files = {path.name: path.read_bytes() for path in pyodide.package().iterdir()}
    files |= {"index.html": b"", "worker.js": PLAIN_WORKER, "game.zip": game.getvalue()}
    with StaticHost(files) as host, visitor(playwright) as browser:
        browser.pages[0].goto(host.url)
        start = 'new Promise((resolve) => new Worker("worker.js", {type: "module"}).onmessage = resolve)'
        return browser.pages[0].evaluate(f"{start}.then(() => performance.now() / 1000)")


def random_game(board: Board, chance: random.Random) -> list[list[str]]:
    pairs = []
    while moves := board.moves():
        move = chance.choice(moves)
        pairs.append([cell_name(cell) for cell in move])
        board = board.play(*move)
    return pairs


def open_board(page: Page, board: Board) -> None:
    page.evaluate("code => { location.hash = `board=${code}`; }", to_code(board))
    wanted = ",".join(f'[data-cell="{cell_name(cell)}"][data-kind="{kind}"]' for cell, kind in board.tiles().items())
    page.locator(wanted).nth(len(board.tiles()) - 1).wait_for(state="attached")


def time_moves(page: Page, count: int) -> list[float]:
    """The first moves of shuffles that slide left, whose solves all but always run until the next move."""
    chance, times = random.Random(1), []
    while len(times) < count:
        board = shuffled(8, 18, 4, chance.randrange(10**9), "left")
        open_board(page, board)
        page.wait_for_timeout(1000)
        times += page.evaluate(PLAY, [random_game(board, chance)[:12], 400])
    return sorted(times)


def renderer_memory(browser: BrowserContext) -> float:
    """The proportional set size, in MB, of the processes that hold pages and their workers."""
    assert browser.browser
    processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    totals = [Path(f"/proc/{each['id']}/smaps_rollup").read_text() for each in processes if each["type"] == "renderer"]
    return max(int(total.split("Pss:")[1].split()[0]) for total in totals) / 1024


def watch_memory(page: Page, games: int) -> Iterator[tuple[int, float, float]]:
    """Each game is dealt, and then played at random to its end, with a hint on the way."""
    chance, peak = random.Random(2), 0.0
    go_to(page, "Free play")
    for number in range(1, games + 1):
        page.evaluate(DEAL)
        tiles(page).nth(143).wait_for(state="attached")
        page.keyboard.press("h")
        page.evaluate(PLAY, [random_game(read_board(page), chance), 0])
        peak = max(peak, now := renderer_memory(page.context))
        if number in (games // 10, games // 2, games):
            yield number, now, peak


def main(quick: bool = False) -> None:
    files, rounds = site_files(), 1 if quick else 5
    with sync_playwright() as playwright:
        heading("Visit", "Board on screen", "Python ready", "Transferred", "Requests")
        for slow in (False, True):
            runs = [visits(playwright, files, slow) for _ in range(rounds)]
            for name, figures in zip(("First", "Return"), zip(*runs, strict=True), strict=True):
                board, python, size, requests = map(statistics.median, zip(*figures, strict=True))
                row(name + ", throttled" * slow, f"{board:.2f} s", f"{python:.2f} s", f"{size:.2f} MB", requests)
        plain = statistics.median(plain_start(playwright) for _ in range(rounds))
        row("Plain Pyodide, with no page", "", f"{plain:.2f} s", "", "")

        with StaticHost(files) as host:
            heading("Moves with a solve running", "Count", "Median", "95%", "99%")
            for slowdown in (1, 4):
                with visitor(playwright) as browser:
                    times = time_moves(load(browser, host.url, slowdown)[0], 60 if quick else 500 // slowdown)
                shares = (f"{times[int(share * len(times))]:.1f} ms" for share in (0.5, 0.95, 0.99))
                row("Throttled" if slowdown > 1 else "Unthrottled", len(times), *shares)

            heading("Games played", "Page and workers", "Peak")
            with visitor(playwright) as browser:
                for games, now, peak in watch_memory(load(browser, host.url)[0], 10 if quick else 100):
                    row(games, f"{now:.0f} MB", f"{peak:.0f} MB")
