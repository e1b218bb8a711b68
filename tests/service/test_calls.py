"""The service with no HTTP before it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import lianliankan
from lianliankan.service import Problem
from lianliankan.service.play import views
from tests.server.playing import API, error_of

WITH_NOTHING_INSTALLED = """
import asyncio, json, pathlib, sys
sys.path.insert(0, sys.argv[1])
from lianliankan.service import Service
from lianliankan.storage import Store

class Runner:
    async def run(self, lane, function, *arguments):
        return function(*arguments)

async def play(service):
    game = await service.call("start_game", {"body": {"mode": "custom", "text": "A A"}})
    move = {"type": "move", "revision": 0, "tiles": [0, 1]}
    print(json.dumps(await service.call("act", {"game_id": game["id"], "body": move})))

asyncio.run(play(Service(Store(pathlib.Path(sys.argv[2])), Runner())))
"""


def test_a_game_is_played_on_the_standard_library_alone(tmp_path):
    source = Path(lianliankan.__file__).parents[1]
    output = subprocess.check_output([sys.executable, "-S", "-I", "-B", "-c", WITH_NOTHING_INSTALLED, source, tmp_path])
    assert json.loads(output)["game"]["status"] == "won"


@pytest.mark.parametrize(
    ("operation", "arguments", "code", "words"),
    [
        ("close", {}, "not_found", "no operation"),
        ("get_game", {}, "bad_request", "game_id: is missing"),
        ("get_game", {"game_id": "x", "more": 1}, "bad_request", "more: is not a known key"),
        ("get_records", {"date": "20300101"}, "bad_request", "date: must be a date"),
        ("start_game", {"body": []}, "bad_request", "body: must be an object"),
        ("start_game", {"body": {"mode": ["free"]}}, "bad_request", "body.mode: must be one of classic, free"),
        ("start_game", {"body": {"mode": "free", "rows": True}}, "bad_request", "body.rows: must be a whole number"),
        ("start_game", {"body": {"mode": "free", "rows": 31}}, "bad_request", "body.rows: must be from 6 to 30"),
        ("act", {"game_id": "x", "body": {"type": "move", "revision": 0, "tiles": [1]}}, "bad_request", "2 items"),
        ("change_settings", {"body": {"A": 1}}, "bad_request", "must match"),
        ("change_settings", {"body": {"a": 2**53}}, "bad_request", "body.a"),
        ("read_text", {"body": "A A"}, "bad_request", "body: must be bytes"),
        ("solve_board", {"body": {"board": {"grid": [["A", 1]]}}}, "bad_request", "body.board.grid.0.1: must be text"),
        ("solve_board", {"body": {"board": {"grid": [["A"]]}, "seconds": float("nan")}}, "bad_request", "a number"),
    ],
)
def test_a_request_is_checked_whoever_brings_it(client, operation, arguments, code, words):
    with pytest.raises(Problem, match=words) as refusal:
        client.portal.call(client.service.call, operation, arguments)
    assert refusal.value.code == code


def test_a_refusal_carries_a_code_and_its_values(client):
    error = client.post(f"{API}/games", json={"mode": "free", "rows": 30, "cols": 30}).json()["error"]
    assert error["detail"] == {
        "code": "deal.free_size",
        "values": {"least": "6 × 6", "most": "16 × 30", "rows": 30, "cols": 30},
    }
    assert error["message"] == "Free play has boards from 6 × 6 to 16 × 30, either way up, not 30 × 30."


def test_an_unforeseen_fault_is_an_answer_like_any_other(client, monkeypatch):
    monkeypatch.setattr(views, "game_view", None)
    assert error_of(client.post(f"{API}/games", json={"mode": "custom", "text": "A A"})) == (500, "internal_error")
