"""Runs the server until Ctrl-C: prints its address, and opens the browser."""

from __future__ import annotations

import asyncio
import contextlib
import os
import secrets
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from types import FrameType

import platformdirs
import segno
import uvicorn

from lianliankan.core.board import Board
from lianliankan.game.limits import check_playable
from lianliankan.server.addresses import PRIVATE_HOSTS, base_url, listen, reachable_host
from lianliankan.server.app import create_app
from lianliankan.server.guard import Admission
from lianliankan.server.pictures import read_screenshot
from lianliankan.server.workers import Workers
from lianliankan.service import Service
from lianliankan.service.service import notice_view
from lianliankan.storage import Store

_TOKEN_BYTES = 16


def serve(
    board: Board | None,
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    open_browser: bool = True,
    data_dir: Path | None = None,
    title: str | None = None,
) -> None:
    """Serve the game, on `board` (named `title`) if one is given. Failures at the start raise LianliankanError."""
    if board is not None:
        check_playable(board)
    folder = data_dir or platformdirs.user_data_path("lianliankan", appauthor=False)
    host = host.strip("[]") or "0.0.0.0"
    with listen(host, port) as listener, contextlib.closing(Store(folder)) as store:
        for damage in store.damage:
            print(notice_view(damage)["message"], file=sys.stderr)
        workers = Workers()
        service = Service(store, workers, picture_reader=read_screenshot)
        if board is not None:
            service.lobby.open_board(board, title)
        url, admission = base_url(reachable_host(host), listener.getsockname()[1]), None
        if host.lower() not in PRIVATE_HOSTS:
            admission = Admission(host, secrets.token_urlsafe(_TOKEN_BYTES), store.secret("passes"))
            url += f"?token={admission.token}"
        config = uvicorn.Config(
            create_app(service, admission),
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="none",
            lifespan="off",
            timeout_graceful_shutdown=3,
        )
        server = _Server(config, service, workers, lambda: _announce(url, admission is not None, open_browser))
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(server.serve([listener]))


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, service: Service, workers: Workers, when_ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._service, self._workers, self._when_ready = service, workers, when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._workers.warm_up()
        self._service.lobby.expect_visit()
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, or uvicorn would wait for every request that is waiting for a solve.
        await self._workers.close()
        await self._service.close()
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Stopping takes a moment, so a second Ctrl-C need not force it, with the tracebacks that this brings.
        self.should_exit = True


def _announce(url: str, on_network: bool, open_browser: bool) -> None:
    print(f"Lianliankan is at {url}", flush=True)
    if on_network:
        print("Anyone on your network with this address can play. On a phone, scan:")
        _print_qr_code(url)
    print("Press Ctrl-C to stop. Your game is saved after every move.", file=sys.stderr, flush=True)
    if open_browser:
        threading.Thread(target=_open_browser, args=(url,), daemon=True).start()


def _print_qr_code(url: str) -> None:
    code = segno.make(url, micro=False)
    try:
        code.terminal(sys.stdout, compact=True)
    except UnicodeEncodeError:
        code.terminal(sys.stdout)
    sys.stdout.flush()


def _open_browser(url: str) -> None:
    # With no desktop, webbrowser would start a text browser in this terminal.
    has_desktop = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    with contextlib.suppress(webbrowser.Error, OSError):
        if has_desktop and webbrowser.open(url):
            return
    print("No browser could be opened. Open the address above yourself.", file=sys.stderr, flush=True)
