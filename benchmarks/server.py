"""The server as a player meets it: a real process with its database on disk, over HTTP on the loopback interface.

Reads /proc for the workers' state and for memory, so it runs on Linux only.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from lianliankan.core.board import Board
from lianliankan.core.rules import Rules
from tests.server.playing import Player
from tests.server.running import RunningServer

ROWS, COLS = 8, 18


@contextmanager
def fresh_server() -> Iterator[tuple[RunningServer, httpx.Client]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningServer(folder) as server,
        httpx.Client(base_url=server.home, timeout=150, trust_env=False) as client,
    ):
        yield server, client


def shuffled_board(chance: random.Random, shift: str) -> str:
    tiles = [str(number // 4 + 1) for number in range(ROWS * COLS)]
    chance.shuffle(tiles)
    return str(Board([tiles[row * COLS : (row + 1) * COLS] for row in range(ROWS)], Rules(shift)))


def process_status(pid: int, field: str) -> str:
    try:
        lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    except OSError:
        return "0"
    return next((line.split()[1] for line in lines if line.startswith(f"{field}:")), "0")


def timed(player: Player, action: str, **fields: object) -> tuple[float, dict]:
    start = time.perf_counter()
    event = player.act(action, **fields)
    return (time.perf_counter() - start) * 1000, event


def random_pair(player: Player, chance: random.Random) -> list[int]:
    return player.ids(*chance.choice(player.board.moves()))


def time_first_visit() -> float:
    with fresh_server() as (_, client):
        start = time.perf_counter()
        Player.visit(client)
        return (time.perf_counter() - start) * 1000


def time_moves(count: int) -> list[float]:
    """Shuffled boards have no known solution, so each move starts a solve. Only moves that meet a busy worker count."""
    chance, times = random.Random(1), []
    with fresh_server() as (server, client):
        while len(times) < count:
            player = Player.start(client, text=shuffled_board(chance, "down"))
            while player.game["status"] == "playing" and len(times) < count:
                tiles = random_pair(player, chance)
                time.sleep(0.01)
                solving = any(process_status(pid, "State") == "R" for pid in server.worker_ids())
                ms, _ = timed(player, "move", tiles=tiles)
                times += [ms] if solving else []
    return times


def time_hints(count: int, shift: str) -> tuple[list[float], Counter[str]]:
    """Random moves on normal deals. Some are played unseen between hints, so that all stages of a game are met."""
    chance, times, verdicts = random.Random(2), [], Counter[str]()
    with fresh_server() as (_, client):
        while len(times) < count:
            player = Player.start(client, "free", rows=ROWS, cols=COLS, shift=shift)
            while player.game["status"] == "playing" and len(times) < count:
                player.act("move", tiles=random_pair(player, chance))
                if player.game["status"] == "playing" and chance.random() < 1 / 3:
                    time.sleep(1)
                    ms, hint = timed(player, "hint")
                    times.append(ms)
                    verdicts[hint["verdict"]] += 1
    return times, verdicts


def watch_memory(games: int) -> list[tuple[int, float, float, int]]:
    """Random moves to the end of each game. One game in ten is dealt; the rest are shuffles, which are quicker."""
    chance, rows, peak_total = random.Random(3), [], 0.0
    with fresh_server() as (server, client):
        for number in range(1, games + 1):
            shift = chance.choice(["none", "down"])
            if number % 10:
                player = Player.start(client, text=shuffled_board(chance, shift))
            else:
                player = Player.start(client, "free", rows=ROWS, cols=COLS, shift=shift)
            while player.game["status"] == "playing":
                player.act("move", tiles=random_pair(player, chance))
            workers = server.worker_ids()
            peaks = [int(process_status(pid, "VmHWM")) / 1024 for pid in (server.process.pid, *workers)]
            peak_total = max(peak_total, sum(peaks))
            if number in (games // 10, games // 2, games):
                rows.append((number, peaks[0], peak_total, len(workers)))
    return rows


def time_row(name: str, times: list[float], target: str) -> str:
    ordered = sorted(times)
    figures = (f"{ordered[min(int(share * len(ordered)), len(ordered) - 1)]:.1f}" for share in (0.5, 0.95, 0.99))
    return f"| {name} | {len(times):,} | {' | '.join(figures)} | {target} |"


def main(quick: bool = False) -> None:
    if sys.platform != "linux":
        print("The server benchmark needs Linux.")
        return
    print("| Request on 8 × 18 | Count | Median, ms | 95%, ms | 99%, ms | Target |\n|---|--:|--:|--:|--:|---|")
    print(time_row("Move, with a solve running", time_moves(200 if quick else 2000), "99% in 30 ms"), flush=True)
    for shift in ("none", "down"):
        times, verdicts = time_hints(10 if quick else 100, shift)
        name = f"Hint 1 s after a move, `{shift}` ({verdicts['unsolvable']} lost, {verdicts['unknown']} undecided)"
        print(time_row(name, times, "95% in 200 ms"), flush=True)
    visits = [time_first_visit() for _ in range(2 if quick else 10)]
    print(time_row("First visit, the moment the address is printed", visits, ""), flush=True)
    print("\n| Games played | Server's peak, MB | With its workers, MB | Workers |\n|--:|--:|--:|--:|")
    for games, own, total, workers in watch_memory(20 if quick else 1000):
        print(f"| {games:,} | {own:.0f} | {total:.0f} | {workers} |")
