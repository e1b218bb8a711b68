import os
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from lianliankan.game.history import History
from tests.browser.backend import Site
from tests.browser.chromium import NoBrowserError, launch
from tests.browser.playing import TRAP, control, expect_board, heading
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
    """The game as a new player finds it."""
    shared_site.begin(tmp_path / "data")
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
def open_board(site, open_page):
    def open_board(board, **options):
        site.open_board(board)
        page = open_page(site.url, **options)
        expect_board(page, board)
        return page

    return open_board


@pytest.fixture
def open_classic(site, open_board):
    """Opens a Classic run, on the given board if there is one, and with the given stock."""

    def open_classic(board=None, phone=False, **stock):
        page = open_board(TRAP, phone=phone)
        control(page, "Classic").click()
        expect(heading(page, "Level 1 of 13")).to_be_visible()
        if board:
            site.change_game(lambda game: replace(game, history=History.begin(board), mode=replace(game.mode, **stock)))
            page.reload()
            expect_board(page, board)
        return page

    return open_classic
