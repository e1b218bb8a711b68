import os
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import NoBrowserError, launch
from tests.server.playing import Player
from tests.server.running import RunningServer

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Only a failing test waits this long.
PATIENCE_MS = 30_000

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
    """Starts servers on one data folder: on a board, as `play FILE` does, or again at the port of a killed one."""
    with ExitStack() as servers:

        def serve(board=None, port=0):
            board_file = board and tmp_path / "board.txt"
            if board_file:
                board_file.write_text(str(board), encoding="utf-8")
            return servers.enter_context(RunningServer(tmp_path / "data", board_file, port=port))

        yield serve


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def open_page(browser):
    """Opens pages, each as a browser of its own. A script error, a missing string or a CSP report fails the test."""
    contexts, faults = [], []

    def note_console(message):
        # Refused requests and lost connections are logged too, and tests cause them on purpose.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    def open_page(url, phone=False, **options):
        context = browser.new_context(**{"locale": "en-GB", **(PHONE if phone else DESKTOP), **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_console)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="package")
def common_server(browser, tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def open_board(common_server, open_page):
    """Opens a board at its start. Tests that change no setting share a server, since starting one takes seconds."""

    def open_board(board, **options):
        with httpx.Client(base_url=common_server.url, trust_env=False, timeout=PATIENCE_MS / 1000) as client:
            Player.start(client, text=str(board)).act("restart")
        page = open_page(common_server.url, **options)
        expect(page.locator("[data-cell]")).to_have_count(len(board.tiles()))
        return page

    return open_board
