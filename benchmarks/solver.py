"""How many shuffled boards the solver decides, and how it keeps to its time and memory."""

import time
from collections import Counter
from statistics import median

from benchmarks.common import alone, heading, row, shuffled
from lianliankan import SHIFTS, Board, solve

# Clear of the seeds that the solver was tuned on.
FIRST_SEED = 50_000

# Rows, columns, tiles a kind, shift, seconds, boards.
SAMPLES = [
    (8, 18, 4, "none", 2, 200),
    (9, 16, 4, "none", 2, 200),
    (8, 18, 4, "down", 5, 100),
    *[(8, 18, 4, shift, 5, 20) for shift in SHIFTS[2:]],
    (12, 24, 4, "none", 2, 100),
    (12, 24, 4, "down", 5, 10),
    (16, 30, 4, "none", 2, 100),
    (16, 30, 4, "down", 5, 10),
    (16, 30, 12, "none", 2, 100),
    (16, 30, 12, "down", 5, 20),
]
# Rows, columns, tiles a kind, shift, seconds.
STRAINS = [
    (8, 18, 4, "left", 0.5),
    (50, 50, 50, "inward", 2),
    (16, 30, 6, "left", 60),
    (200, 200, 1000, "none", 10),
    (200, 200, 1000, "down", 2),
    (1000, 1000, 4, "none", 5),
    (1000, 1000, 25_000, "none", 5),
    (1000, 1000, 25_000, "inward", 10),
]


def timed(board: Board, seconds: float) -> tuple[str, float]:
    start = time.perf_counter()
    result = solve(board, seconds)
    took = time.perf_counter() - start
    # Replaying a huge solution on immutable boards would dwarf the search.
    if result.verdict == "solvable" and board.rows <= 50:
        for a, b in result.moves:
            board = board.play(a, b)
        if not board.is_cleared:
            raise SystemExit("A solution does not clear its board")
    return result.verdict, took


def strain(rows: int, cols: int, tiles_a_kind: int, shift: str, seconds: float) -> tuple[str, float]:
    return timed(shuffled(rows, cols, tiles_a_kind, FIRST_SEED, shift), seconds)


def sample(rows: int, cols: int, tiles_a_kind: int, shift: str, seconds: float, boards: int) -> None:
    runs = [timed(shuffled(rows, cols, tiles_a_kind, FIRST_SEED + n, shift), seconds) for n in range(boards)]
    verdicts, times = Counter(verdict for verdict, _ in runs), [took for _, took in runs]
    decided = f"{boards - verdicts['unknown']} of {boards}"
    spread = f"{median(times) * 1000:,.0f} ms", f"{max(times):.2f} s"
    row(f"{rows} × {cols}", tiles_a_kind, f"`{shift}`", f"{seconds} s", decided, verdicts["unsolvable"], *spread)


def main(quick: bool = False) -> None:
    heading("Size", "Tiles a kind", "Shift", "Limit", "Decided", "Of them unsolvable", "Median", "Longest")
    for *request, boards in SAMPLES[:3] if quick else SAMPLES:
        sample(*request, boards // 10 if quick else boards)
    heading("Size", "Tiles a kind", "Shift", "Limit", "Took", "Verdict", "Peak memory")
    for rows, cols, tiles_a_kind, shift, seconds in STRAINS[:2] if quick else STRAINS:
        (verdict, took), peak = alone(strain, rows, cols, tiles_a_kind, shift, seconds)
        row(f"{rows:,} × {cols:,}", f"{tiles_a_kind:,}", f"`{shift}`", f"{seconds} s", f"{took:.2f} s", verdict, peak)
