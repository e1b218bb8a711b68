"""The server as a real process. Every address here is on the loopback interface."""

import random
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from lianliankan.core.board import Board
from lianliankan.errors import LianliankanError
from lianliankan.server import addresses, launch
from tests.server.playing import API, Player, ok
from tests.server.running import RunningServer, eventually, is_alive

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, or all of 127/8 as loopback")


def connect(server):
    return httpx.Client(base_url=server.home, timeout=60, trust_env=False)


def hard_board(folder):
    """A shuffle that keeps the solver busy for all of its time."""
    tiles = [f"k{number // 4}" for number in range(900)]
    random.Random(1).shuffle(tiles)
    rows = [" ".join(tiles[start : start + 30]) for start in range(0, 900, 30)]
    (folder / "hard.txt").write_text("\n".join(["shift: inward", *rows]), encoding="utf-8")
    return folder / "hard.txt"


def test_a_killed_server_resumes_at_the_last_confirmed_move(tmp_path):
    board_file = tmp_path / "board.txt"
    board_file.write_text("shift: left\nA A B B\nC C D D\nE E F F", encoding="utf-8")
    with RunningServer(tmp_path, board_file) as server, connect(server) as client:
        player = Player.visit(client)
        start = player.game["tiles"]
        player.move("A1", "B1")
        request = player.request("move", tiles=player.ids("A2", "B2"))
        with ThreadPoolExecutor(4) as tabs:
            answers = [ok(answer) for answer in tabs.map(player.send, [request] * 4)]
        assert [answer["game"]["moves_played"] for answer in answers] == [2] * 4
        player.reload()
        assert eventually(lambda: player.act("tick") and player.game["clock"]["elapsed_ms"])
    for reopened in (None, board_file):
        with RunningServer(tmp_path, reopened, port=server.port) as server, connect(server) as client:
            resumed = Player.visit(client)
            assert resumed.game["tiles"] == player.game["tiles"]
            assert resumed.game["clock"] == {**player.game["clock"], "running": False}
            assert ok(resumed.send(request))["event"] == answers[0]["event"]
            if reopened:
                resumed.act("undo")
                resumed.act("undo")
                assert sorted(resumed.game["tiles"], key=lambda tile: tile["id"]) == start


@on_linux
@pytest.mark.parametrize("ending", ["kill", "interrupt"])
def test_busy_workers_end_with_the_server(tmp_path, ending):
    with (
        RunningServer(tmp_path, hard_board(tmp_path)) as server,
        connect(server) as client,
        ThreadPoolExecutor() as tab,
    ):
        player = Player.visit(client)
        tab.submit(player.outlook)
        player.reload()
        workers = server.worker_ids()
        assert len(workers) >= 2
        assert all(map(is_alive, workers))
        if ending == "kill":
            server.kill()
        else:
            assert server.interrupt() == 0
        assert eventually(lambda: not any(map(is_alive, workers)))
        assert server.errors.splitlines()[1:] == []


@on_linux
def test_another_host_gets_a_token_and_a_qr_code(tmp_path):
    with RunningServer(tmp_path, host="127.0.0.2") as server, connect(server) as client:
        assert client.get(f"{API}/settings").status_code == 403
        assert client.get(server.url, follow_redirects=True).status_code == 200
        assert client.get(f"{API}/settings").status_code == 200
        server.kill()
        assert "▀" in server.process.stdout.read()
        with RunningServer(tmp_path, host="127.0.0.2", port=server.port) as again:
            assert again.url != server.url
            assert client.get(f"{API}/settings").status_code == 200


def test_own_pictures_and_backups_need_the_printed_token_and_playing_does_not(tmp_path):
    private = [
        ("GET", "/backup", None),
        ("POST", "/backup", {}),
        ("GET", "/faces/own", None),
        ("POST", "/faces/own", {}),
        ("DELETE", "/faces/own/1", None),
        ("POST", "/faces", {"kinds": ["1"], "tile_set": "own"}),
    ]
    with RunningServer(tmp_path, inline=True) as server, connect(server) as client:

        def statuses():
            return [client.request(method, API + path, json=body).status_code for method, path, body in private]

        assert statuses() == [403] * len(private)
        assert client.get(f"{API}/backup?token=wrong").json()["error"]["code"] == "token_needed"
        ok(client.post(f"{API}/faces", json={"kinds": ["1"]}))
        assert Player.start(client, text="A A").move("A1", "B1")["type"] == "moved"
        ok(client.get(f"{API}/backup?token={server.token}"))
        assert client.get(server.url, follow_redirects=True).url == server.home
        assert statuses() == [200, 422, 200, 422, 200, 200]


def test_every_interface_is_printed_as_the_network_address(monkeypatch):
    monkeypatch.setattr(addresses, "network_address", lambda: "127.0.0.9")
    assert [addresses.reachable_host(host) for host in ("0.0.0.0", "::", "localhost")] == [
        "127.0.0.9",
        "127.0.0.9",
        "localhost",
    ]
    assert addresses.base_url("::1", 80) == "http://[::1]:80/"


def test_a_busy_default_port_gives_way_but_a_chosen_one_does_not():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with addresses.listen("127.0.0.1", None, default=port) as listener:
            assert listener.getsockname()[1] != port
        with pytest.raises(LianliankanError, match=f"Port {port} is in use"):
            addresses.listen("127.0.0.1", port)


def test_a_board_too_large_to_play_is_refused_before_anything_starts(tmp_path):
    with pytest.raises(LianliankanError, match="2,500 cells"):
        launch.serve(Board([["A"] * 60] * 60), port=0, data_dir=tmp_path / "data")
    assert not (tmp_path / "data").exists()


def test_the_server_process_loads_no_vision_library():
    program = "import sys, lianliankan.server.launch; sys.exit(any(name in sys.modules for name in ('numpy', 'cv2')))"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
