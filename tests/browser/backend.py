"""All that the browser tests know of where the game runs."""

import asyncio
import random
import socket
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.responses import FileResponse, Response

from lianliankan.game.game import Game
from lianliankan.game.history import History
from lianliankan.game.modes import Classic
from lianliankan.server.app import create_app
from lianliankan.server.pictures import read_screenshot
from lianliankan.service import Service
from lianliankan.storage import FILE_NAME, Store
from lianliankan.storage.shelf import Shelf
from tests.service.surroundings import InlineRunner

BASE_PATH = "/some/where"
UNTIL = """
    const until = async (condition) => {
        for (const deadline = performance.now() + 30000; !(await condition()); ) {
            if (performance.now() > deadline) throw new Error(`Never true: ${condition}`);
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
    };
    const root = document.querySelector(".brand").href;
    const {call} = await import(`${root}backend/index.js`);
    const current = async () => call("get_game", {game_id: (await call("list_games", {})).games[0].id});
"""


class Site:
    """The page below a sub-path, as behind a proxy, on a service that runs its jobs inline and seeds its deals."""

    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{BASE_PATH}/"
        self._store = None
        self._loop = asyncio.new_event_loop()
        options = {"log_config": None, "access_log": False, "lifespan": "off", "ws": "none", "interface": "asgi3"}
        self._server = uvicorn.Server(uvicorn.Config(self._answer, **options))
        serving = self._server.serve([self._listener])
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[serving])
        self._thread.start()

    def close(self):
        self._run(self._end())
        self._server.should_exit = True
        self._thread.join()
        self._loop.close()

    def begin(self, folder):
        """Serve the games in this data folder from now on."""
        self.folder = folder
        self._run(self._begin())

    def open_board(self, board):
        """As `lianliankan play FILE` does."""
        self._do(lambda: self._service.lobby.open_board(board, None))

    def open_classic(self, board, **stock):
        """Without the wait for a deal."""

        def add():
            with self._store.transaction():
                Shelf(self._store).add("run", Game(Classic(**stock), History.begin(board)), None)

        self._do(add)

    def change_game(self, change):
        """Bring the current game to a state that would take minutes of play. A page sees it after a reload."""

        def rewrite():
            shelf = Shelf(self._store)
            [game_id] = shelf.unfinished(1)
            game, stamp = shelf.load(game_id)
            with self._store.transaction():
                shelf.write(game_id, change(game), stamp)

        self._do(rewrite)

    def store_settings(self, **settings):
        self._do(lambda: self._store.change_settings(settings))

    def spoil(self, part):
        """Damage the "database", or every "game", "settings" or "results" row, and start again."""
        self._run(self._end())
        if part == "database":
            (self.folder / FILE_NAME).write_bytes(b"not a database" * 100)
        else:
            rows = {"game": "games SET save", "settings": "settings SET value", "results": "results SET score"}[part]
            with closing(sqlite3.connect(self.folder / FILE_NAME)) as database, database:
                database.execute(f"UPDATE {rows} = '{{'")
        self.begin(self.folder)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _do(self, function):
        async def between_requests():
            return function()

        return self._run(between_requests())

    async def _begin(self):
        await self._end()
        self._store = Store(self.folder)
        self._service = Service(self._store, InlineRunner(), chance=random.Random(1), picture_reader=read_screenshot)
        self._app = create_app(self._service)

    async def _end(self):
        if self._store:
            await self._service.close()
            self._store.close()
        self._store = None

    async def _answer(self, scope, receive, send):
        path = scope["path"].removeprefix(BASE_PATH)
        if path == scope["path"]:
            app = Response(status_code=404)
        elif path == "/backend/index.js" and not scope["query_string"]:
            app = FileResponse(Path(__file__).with_name("tapped.js"), media_type="text/javascript")
        else:
            app = self._app

        async def send_cacheable(message):
            # No file changes during a run, and asking for each again is much of a test's cost.
            if message["type"] == "http.response.start" and not path.startswith("/api/"):
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        await app({**scope, "path": path}, receive, send_cacheable)


def in_page(page, statements, given=None):
    return page.evaluate(f"async (given) => {{ {UNTIL} {statements} }}", given)


def call(page, operation, **args):
    """Ask the game through the page's backend, unknown to its screen."""
    return in_page(page, "return call(...given)", [operation, args])


def stored_game(page):
    """The current game as the backend has it."""
    return in_page(page, "return current()")


def expect_clock(page, running):
    in_page(page, "await until(async () => (await current()).clock.running === given)", running)


def asked(page, name):
    """Wait for a call of this operation or action, and give the arguments of all such calls."""
    calls = "asked.filter((call) => call.name === given)"
    return in_page(page, f"await until(() => {calls}.length); return {calls}.map((call) => call.args)", name)


def catch_up(page):
    """Wait until the game screen has dealt with every press so far: its refresh queues behind them."""
    refreshes = 'asked.filter((call) => call.name === "get_game").length'
    in_page(page, f'const n = {refreshes}; dispatchEvent(new Event("focus")); await until(() => {refreshes} > n)')


def tap_next(page, name, **tap):
    """For the next call of this operation or action: `hold` it, `refuse` it, or `change` its answer or event."""
    page.evaluate("([name, tap]) => (taps[name] ??= []).push(tap)", [name, tap])


def release(page):
    in_page(page, "await until(() => held.length); held.shift()()")


def lose_next_answer(page, action):
    """The action is carried out, and the page never hears of it."""
    wanted = [action]

    def choose(route):
        if route.request.post_data_json["type"] not in wanted:
            return route.continue_()
        wanted.clear()
        route.fetch()
        return route.abort()

    page.route("**/actions", choose)
