"""Firefox and WebKit, as Debian ships them, behind the three things that a test needs: go, run and click."""

import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.running import eventually

# It stays off the network, and shows no page of its own.
FIREFOX_SETTINGS = {"network.captive-portal-service.enabled": False, "network.connectivity-service.enabled": False}
# Xvfb has no graphics card, and WebKit's compositor now and then crashes in the driver that stands in for one.
WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


def program(*names):
    if not (found := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


@contextmanager
def running(command, folder, **settings):
    def said():
        return (folder / "log").read_text(errors="replace")

    env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(folder)) | settings
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=env, start_new_session=True)
    try:
        yield said
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        # Shown when a test fails: a driver reports a crashed browser only as "unknown error".
        print(said())


def clicks(points):
    steps = (
        [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
        ]
        for x, y in points
    )
    return [{"type": "pointer", "id": "mouse", "actions": [*itertools.chain(*steps)]}]


class Firefox:
    """By WebDriver BiDi, which needs no driver program."""

    def __init__(self, line):
        self._line, self._ids = line, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, expression):
        script = {"expression": f"(async () => JSON.stringify(await ({expression})))()", "awaitPromise": True}
        return json.loads(self._ask("script.evaluate", target={"context": self._tab}, **script)["result"]["value"])

    def click(self, points):
        self._ask("input.performActions", context=self._tab, actions=clicks(points))

    def _ask(self, method, **params):
        self._line.send(json.dumps({"id": (number := next(self._ids)), "method": method, "params": params}))
        while (reply := json.loads(self._line.recv(120))).get("id") != number:
            pass
        assert "error" not in reply, reply
        return reply["result"]


class WebKit:
    def __init__(self, client):
        self._client, self._session = client, "/session"
        self._session += "/" + self._ask("", capabilities={})["sessionId"]

    def go(self, url):
        self._ask("/url", url=url)

    def run(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def click(self, points):
        self._ask("/actions", actions=clicks(points))

    def _ask(self, path, **body):
        reply = self._client.post(self._session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_SETTINGS.items()))
    command = [program("firefox-esr", "firefox"), "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with running(command, folder) as log:
        assert eventually(lambda: "ws://" in log(), 120), log()
        with connect(re.search(r"ws://\S+", log())[0] + "/session", proxy=None, max_size=None) as line:
            yield Firefox(line)


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), f"--port={port}"]

    def answers():
        with suppress(httpx.TransportError):
            return client.get("/status").is_success

    with (
        running(command, folder, **WEBKIT_SETTINGS) as log,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        assert eventually(answers, 120), log()
        yield WebKit(client)
