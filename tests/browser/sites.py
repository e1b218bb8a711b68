"""The two places where the game runs, behind one interface: on a server, and in the browser itself."""

import asyncio
import base64
import random
import socket
import sqlite3
import threading
from contextlib import closing
from functools import cache
from pathlib import Path

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.responses import Response

from lianliankan.game.game import Game
from lianliankan.game.history import History
from lianliankan.game.modes import Classic
from lianliankan.server.app import create_app
from lianliankan.server.pictures import read_screenshot
from lianliankan.service import Service
from lianliankan.site.build import page_sources, site_files
from lianliankan.storage import FILE_NAME, Store
from lianliankan.storage.saved_games import SavedGames
from tests.browser.hosting import BASE_PATH, StaticHost
from tests.browser.source import WEB
from tests.service.journey import reach
from tests.service.runtime import InlineRunner

TAPPED = Path(__file__).with_name("tapped.js").read_bytes()
IN_THE_STORE = """async ([name, bytes, notes]) => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => ["blocks", "notes"].map((store) => opening.result.createObjectStore(store));
    const transaction = (await done(opening)).transaction(["blocks", "notes"], "readwrite");
    const blocks = transaction.objectStore("blocks");
    if (!bytes) return (await done(blocks.getAll())).map((block) => btoa(String.fromCharCode(...block)));
    const file = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
    blocks.clear();
    for (let at = 0; at < file.length; at += 4096) blocks.put(file.slice(at, at + 4096), at);
    for (const [key, note] of Object.entries(notes)) transaction.objectStore("notes").put(note, key);
    await new Promise((resolve) => { transaction.oncomplete = resolve; });
    // What the page knows of the games is of another file.
    await done(indexedDB.deleteDatabase(name.replace(":", "-journal:")));
}"""

shipped_site = cache(site_files)


def tapped_site():
    web = page_sources()
    return site_files(web | {"backend/index.js": TAPPED, "backend/untapped.js": web["backend/index.js"]})


built_site = cache(tapped_site)


class Site:
    """A subclass has a `url`, and `_edit(function)`, which calls the function with the player's store."""

    def open_board(self, board):
        """As `lianliankan play FILE` does."""
        self._edit(lambda store: Service(store, None).starter.open_board(board, None))

    def open_classic(self, board, **stock):
        """Without the wait for a deal."""
        self._edit(lambda store: SavedGames(store).add("run", Game(Classic(**stock), History.begin(board)), None))

    def open_level(self, number):
        """With the Journey cleared up to it."""
        self._edit(lambda store: reach(store, number))
        self._edit(lambda store: SavedGames(store).add(f"level{number}", Game.of_journey(number), None))

    def change_game(self, change):
        """Bring the current game to a state that would take minutes of play. A page sees it after a reload."""

        def rewrite(store):
            saved = SavedGames(store)
            game_id = saved.unfinished(50)[0]
            saved.write(game_id, change(saved.load(game_id)[0]))

        self._edit(rewrite)

    def store_settings(self, **settings):
        self._edit(lambda store: store.change_settings(settings))

    def _spoil_file(self, part):
        """Damage the "database", or every "game", "settings" or "results" row."""
        if part == "database":
            (self.folder / FILE_NAME).write_bytes(b"not a database" * 100)
            return
        rows = {"game": "games SET save", "settings": "settings SET value", "results": "results SET score"}[part]
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as database, database:
            database.execute(f"UPDATE {rows} = '{{'")


class ServerSite(Site):
    """The page below a sub-path, as behind a proxy, on a service that runs its jobs inline and seeds its deals."""

    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{BASE_PATH}"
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

    def open(self, windows, url, **options):
        return windows.open(url, **options)

    def spoil(self, part):
        self._run(self._end())
        self._spoil_file(part)
        self.begin(self.folder)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _edit(self, function):
        async def between_requests():
            function(self._store)

        self._run(between_requests())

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
        path = scope["path"].removeprefix(BASE_PATH[:-1])
        scripts = {"/backend/index.js": TAPPED, "/backend/untapped.js": (WEB / "backend/index.js").read_bytes()}
        if path == scope["path"]:
            app = Response(status_code=404)
        else:
            app = Response(scripts[path], media_type="text/javascript") if path in scripts else self._app

        async def send_cacheable(message):
            # No file changes during a run, and asking for each again is much of a test's cost.
            if message["type"] == "http.response.start" and not path.startswith("/api/"):
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        await app({**scope, "path": path}, receive, send_cacheable)


class StaticSite(Site):
    """The built site on a plain host, with no service worker. A test's pages are tabs of one browser."""

    def __init__(self):
        self._host = StaticHost(built_site() | {"service-worker.js": b"", "blank.html": b""})
        self.url = self._host.url

    def close(self):
        self._host.__exit__()

    def begin(self, folder):
        self.folder, self._browser = folder, None

    def open(self, windows, url, **options):
        if self._browser:
            page = self._browser.new_page()
        else:
            page = windows.open(f"{self.url}blank.html", **options)
            self._browser = page.context
            self._push()
        page.goto(url)
        return page

    def open_as_it_is(self, windows):
        """On the folder's database, which nothing reads before the browser does."""
        page = windows.open(f"{self.url}blank.html")
        self._browser = page.context
        self._push()
        page.goto(self.url)
        return page

    def spoil(self, part):
        self._pull()
        self._spoil_file(part)
        self._push()

    def _edit(self, function):
        self._pull()
        with closing(Store(self.folder, "MEMORY")) as store:
            function(store)
        self._push()

    def _pull(self):
        if self._browser:
            (self.folder / FILE_NAME).write_bytes(b"".join(map(base64.b64decode, self._in_the_store(None, None))))

    def _push(self):
        if not self._browser:
            return
        data = (self.folder / FILE_NAME).read_bytes()
        self._in_the_store(base64.b64encode(data).decode(), {"edition": hash(data) % 2**50})

    def _in_the_store(self, *arguments):
        page = next(page for page in self._browser.pages if page.url.startswith(self.url))
        return page.evaluate(IN_THE_STORE, [f"lianliankan:{BASE_PATH}", *arguments])
