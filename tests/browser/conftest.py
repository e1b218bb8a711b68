import os
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.accessibility import run_axe
from tests.browser.backend import Site
from tests.browser.chromium import NoBrowserError, launch
from tests.browser.playing import TRAP, expect_board
from tests.browser.windows import PATIENCE_MS, Windows
from tests.server.running import RunningServer

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, which must end before other packages' tests start their own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except NoBrowserError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield chromium
        chromium.close()


@pytest.fixture
def serve(browser, tmp_path):
    """Starts server processes on one data folder: on a board, or again at the port of a killed one."""
    with ExitStack() as servers:

        def serve(board=None, **options):
            board_file = board and tmp_path / "board.txt"
            if board_file:
                board_file.write_text(str(board), encoding="utf-8")
            return servers.enter_context(RunningServer(tmp_path / "data", board_file, **options))

        yield serve


@pytest.fixture(scope="package")
def shared_site(browser):
    with closing(Site()) as site:
        yield site


@pytest.fixture
def site(shared_site, tmp_path):
    """The game as a new player finds it, but silent."""
    shared_site.begin(tmp_path / "data")
    shared_site.store_settings(sound=False)
    return shared_site


@pytest.fixture(scope="package")
def windows(browser):
    return Windows(browser)


@pytest.fixture
def open_page(windows):
    """Opens pages, each as a browser of its own. A script error, a missing string or a CSP report fails the test."""
    yield windows.open
    assert not windows.put_away()


@pytest.fixture
def assert_accessible(request):
    """Running axe-core at each stage of each test is a long sweep."""
    return run_axe if request.config.getoption("slow") else lambda _: None


@pytest.fixture
def open_board(site, open_page):
    def open_board(board, **options):
        site.open_board(board)
        page = open_page(site.url, **options)
        expect_board(page, board)
        return page

    return open_board


@pytest.fixture
def open_classic(site, open_page):
    """Opens a Classic run whose first level is this board, with the given stock."""

    def open_classic(board=TRAP, phone=False, **stock):
        site.open_classic(board, **stock)
        page = open_page(site.url, phone=phone)
        expect_board(page, board)
        return page

    return open_classic
