"""Runs the public command, and compares answers as the promise does: they may gain keys, and nothing else."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx

COMMAND = [sys.executable, "-m", "lianliankan"]
# Sentences, times, random ids and what depends on the machine are held to their type only.
VARYING = {
    *("message", "notes", "problem", "version", "link", "svg", "preview", "homography", "corners"),
    *("elapsed_ms", "left_ms", "combo_ms", "bonus_ms", "running", "finished", "game_id"),
}


def outline(value):
    """A value's keys and types, without its contents."""
    if isinstance(value, dict):
        return {key: outline(item) for key, item in value.items()}
    if isinstance(value, list):
        return [outline(value[0])] if value else []
    return type(value).__name__


def steady(value):
    if isinstance(value, dict):
        varies = VARYING | ({"id"} if "mode" in value else set())
        return {key: outline(item) if key in varies else steady(item) for key, item in value.items()}
    return [steady(item) for item in value] if isinstance(value, list) else value


def as_known(value, recorded):
    """The value without the keys, and the open actions, that were added after the release."""
    if isinstance(value, dict) and isinstance(recorded, dict):
        if "can" in value and "can" in recorded and recorded["can"] != ["str"]:
            value = {**value, "can": [action for action in value["can"] if action in ACTIONS]}
        return {key: as_known(value[key], recorded[key]) for key in recorded if key in value}
    if isinstance(value, list) and isinstance(recorded, list) and len(value) == len(recorded):
        return [as_known(*items) for items in zip(value, recorded, strict=True)]
    return value


ACTIONS = {
    *("move", "undo", "redo", "restart", "hint", "reshuffle", "rescue", "next_level", "rewind", "solution"),
    *("tick", "stop", "open", "sign"),
}


def plain(value):
    return json.loads(json.dumps(value))


@contextmanager
def playing(data_dir):
    command = [*COMMAND, "play", "--no-browser", "--port", "0", "--data-dir", str(data_dir)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())[0]
            with httpx.Client(base_url=f"{address}api/v1", timeout=120, trust_env=False) as client:
                yield client
        finally:
            server.terminate()


class Seat:
    """One game, as a client holds it."""

    def __init__(self, client, game):
        self.client, self.game, self.path = client, game, f"/games/{game['id']}"

    @classmethod
    def start(cls, client, **request):
        return cls(client, client.post("/games", json=request).raise_for_status().json())

    def act(self, type, **fields):
        action = {"type": type, "revision": self.game["revision"], **fields}
        answer = self.client.post(f"{self.path}/actions", json=action)
        self.game = answer.json().get("game", self.game)
        return {"status": answer.status_code, **answer.json()}

    def play(self, moves=None):
        """Follows the solution, to its end by default."""
        for step in self.act("solution")["event"]["steps"][:moves]:
            assert self.act("move", tiles=step["tiles"])["event"]["type"] == "moved"
