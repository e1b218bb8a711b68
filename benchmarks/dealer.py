"""How often deals fall in their band when measured again, how shuffled they look, and how long they take."""

import time
from statistics import mean, median
from typing import NamedTuple

from benchmarks.common import heading, row
from lianliankan import SHIFTS, Board, Rules, deal, grade
from lianliankan.dealer.grading import BANDS

# Clear of the seeds that the dealer was tuned on.
FIRST_SEED = 50_000

# Rows, columns, shift, deals at each difficulty, fresh games on each deal.
SAMPLES = [
    (8, 18, "none", 30, 200),
    (8, 18, "down", 30, 200),
    *[(8, 18, shift, 10, 100) for shift in SHIFTS[2:]],
    (6, 6, "none", 10, 200),
    (16, 30, "none", 5, 60),
    (16, 30, "down", 5, 60),
    (16, 30, "inward", 3, 40),
]


class Measured(NamedTuple):
    seconds: float
    win_rate: float
    open_moves: float
    neighbours: float


def equal_neighbours(board: Board) -> float:
    """The number of equal tiles side by side, as a multiple of what a shuffle of the same tiles averages."""
    tiles = board.tiles()
    beside = [
        (kind, tiles[cell]) for (r, c), kind in tiles.items() for cell in ((r + 1, c), (r, c + 1)) if cell in tiles
    ]
    kinds = list(tiles.values())
    chance_alike = mean(kinds.count(kind) - 1 for kind in kinds) / (len(kinds) - 1)
    return sum(a == b for a, b in beside) / (len(beside) * chance_alike)


def measure(rows: int, cols: int, shift: str, difficulty: str, deals: int, games: int) -> list[Measured]:
    measured = []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        start = time.perf_counter()
        board = deal(rows, cols, Rules(shift), difficulty, seed).board
        seconds = time.perf_counter() - start
        fresh = grade(board, games, seed)
        measured.append(Measured(seconds, fresh.win_rate, fresh.open_moves, equal_neighbours(board)))
    return measured


def sample(rows: int, cols: int, shift: str, deals: int, games: int) -> None:
    for difficulty, band in BANDS.items():
        seconds, rates, open_moves, neighbours = zip(*measure(rows, cols, shift, difficulty, deals, games), strict=True)
        in_band = f"{sum(band.miss(rate) == 0 for rate in rates)} of {deals}"
        figures = f"{median(rates):.0%}", f"{mean(open_moves):.1f}", f"{mean(neighbours):.1f} ×"
        row(f"{rows} × {cols}", f"`{shift}`", difficulty, in_band, *figures, f"{median(seconds):.2f} s")


def main(quick: bool = False) -> None:
    heading("Size", "Shift", "Difficulty", "In band", "Median won", "Open moves", "Equal neighbours", "Median time")
    for rows, cols, shift, deals, games in SAMPLES[:2] if quick else SAMPLES:
        sample(rows, cols, shift, 3 if quick else deals, games)
