"""How often deals fall in their band when measured again, how shuffled they look, and how long they take."""

import time
from collections.abc import Sequence
from statistics import mean, median
from typing import NamedTuple

from benchmarks.common import heading, row, span
from lianliankan import SHIFTS, Board, Rules, deal, grade
from lianliankan.dealer.grading import BANDS

# Clear of the seeds that the dealer was tuned on.
FIRST_SEED = 50_000

# Rows, columns, shifts, deals for each shift and difficulty, fresh games on each deal.
SAMPLES = [
    (8, 18, ["none"], 30, 200),
    (8, 18, ["down"], 30, 200),
    (8, 18, SHIFTS[2:], 10, 100),
    (6, 6, ["none"], 10, 200),
    (16, 30, ["none", "down"], 5, 60),
    (16, 30, ["inward"], 3, 40),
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


def summarise(rows: int, cols: int, shifts: Sequence[str], deals: int, games: int) -> None:
    in_band, neighbours, times = [], {}, []
    for difficulty, band in BANDS.items():
        batches = [measure(rows, cols, shift, difficulty, deals, games) for shift in shifts]
        hits = sum(band.miss(each.win_rate) == 0 for batch in batches for each in batch)
        in_band.append(f"{hits} of {deals * len(shifts)}")
        neighbours[difficulty] = [mean(each.neighbours for each in batch) for batch in batches]
        times += [median(each.seconds for each in batch) for batch in batches]
    named = ", ".join(f"`{shift}`" for shift in shifts) if len(shifts) < 3 else f"the other {len(shifts)}"
    alike = (f"{span(values, '.1f')} ×" for values in (neighbours["easy"], neighbours["normal"] + neighbours["hard"]))
    row(f"{rows} × {cols}", named, *in_band, *alike, f"{span(times, '.2f')} s")


def main(quick: bool = False) -> None:
    heading("Size", "Shifts", "Easy", "Normal", "Hard", "Equal neighbours: easy", "The others", "Median time")
    for rows, cols, shifts, deals, games in SAMPLES[:2] if quick else SAMPLES:
        summarise(rows, cols, shifts, 3 if quick else deals, games)
