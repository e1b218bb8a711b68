"""Whole games against the plain three steps, and the time to load a huge board and answer a link."""

import random
import runpy
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import plain
from benchmarks.common import alone, heading, row, shuffled
from lianliankan import Board

SHARED_BASELINE = Path(__file__).resolve().parents[2] / "shared" / "baseline.py"
REPEATS = 5

Game = tuple[plain.Grid, list[tuple[plain.Cell, plain.Cell]]]


def recorded_games(rows: int, cols: int, tiles_a_kind: int, count: int) -> list[Game]:
    """Random games on shuffles, to their win or dead end, for every method to replay."""
    games = []
    for seed in range(count):
        board, chance = shuffled(rows, cols, tiles_a_kind, seed), random.Random(seed)
        grid, moves = [list(cells) for cells in board.grid], []
        while options := board.moves():
            moves.append(chance.choice(options))
            board = board.play(*moves[-1])
        games.append((grid, moves))
    return games


def with_engine(game: Game) -> int:
    board, listed = Board(game[0]), 0
    for a, b in game[1]:
        listed += len(board.moves())
        board = board.play(a, b)
    return listed


def with_lists(all_moves: Callable[[plain.Grid], list], game: Game) -> int:
    grid, listed = plain.with_ring(game[0]), 0
    for a, b in game[1]:
        listed += len(all_moves(grid))
        grid[a[0] + 1][a[1] + 1] = grid[b[0] + 1][b[1] + 1] = None
    return listed


def compare(rows: int, cols: int, tiles_a_kind: int, count: int) -> None:
    games = recorded_games(rows, cols, tiles_a_kind, count)
    methods = {"engine": with_engine, "plain": partial(with_lists, plain.all_moves)}
    if SHARED_BASELINE.exists():
        methods["shared"] = partial(with_lists, runpy.run_path(str(SHARED_BASELINE))["moves"])
    total = dict.fromkeys(methods, 0.0)
    # The methods take turns game by game, so that a busy moment on the machine slows them alike.
    for game in games:
        if len({method(game) for method in methods.values()}) > 1:
            raise SystemExit("The methods disagree on the number of moves")
        for name, method in methods.items():
            total[name] += min(timeit.repeat(partial(method, game), "gc.enable()", number=1, repeat=REPEATS))
    turns = sum(len(moves) for _, moves in games)
    each = {name: f"{seconds / turns * 1e6:,.0f} µs" for name, seconds in total.items()}
    ratio = f"**{total['plain'] / total['engine']:.1f} ×**"
    row(f"{rows} × {cols}, {tiles_a_kind} a kind", each["engine"], each["plain"], ratio, each.get("shared", "absent"))


def load_and_link(text: str) -> float:
    start = time.perf_counter()
    board = Board.parse(text)
    if board.link((0, 0), (0, board.cols - 1)) is None:
        raise SystemExit("The two corners should link through the ring")
    return time.perf_counter() - start


def huge_text(side: int) -> str:
    chance, words = random.Random(side), [".", *map(str, range(1, 43))]
    grid = [chance.choices(words, k=side) for _ in range(side)]
    grid[0][0] = grid[0][-1] = "1"
    return "shift: none\nring: yes\nturns: 2\n" + "\n".join(map(" ".join, grid))


def main(quick: bool = False) -> None:
    heading("Whole games, a turn", "Engine", "Plain three steps", "Speed-up", "Reference")
    compare(8, 18, 4, 10 if quick else 60)
    compare(16, 30, 12, 1 if quick else 6)
    heading("Load and link", "Time", "A cell", "Peak memory")
    for side in 250, 500, 1000:
        seconds, peak = alone(load_and_link, huge_text(side))
        row(f"{side:,} × {side:,}", f"{seconds:.2f} s", f"{seconds / side**2 * 1e6:.2f} µs", f"{peak:.0f} MB")
