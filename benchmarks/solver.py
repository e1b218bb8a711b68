"""How many shuffled boards the solver decides, and how it keeps to its time and memory."""

import random
import time
from collections import Counter
from collections.abc import Callable
from statistics import mean, median

from benchmarks.common import alone, heading, row, shuffled, span
from lianliankan import SHIFTS, Board, Result, solve
from lianliankan.core.board import position_of
from lianliankan.solver.random_games import random_game
from lianliankan.solver.search import decide

# Clear of the seeds that the solver was tuned on.
FIRST_SEED = 50_000

SECONDS_WITH_NO_SHIFT, SECONDS_WITH_A_SHIFT = 2, 5
SIDEWAYS = ("left", "right", "gather-horizontal", "inward")

# Each row of the table sums up its batches: rows, columns, tiles a kind, shift, boards.
SAMPLES = {
    "8 × 18, `none`": [(8, 18, 4, "none", 200)],
    "9 × 16, `none`": [(9, 16, 4, "none", 200)],
    "8 × 18, `down`": [(8, 18, 4, "down", 100)],
    "8 × 18, the four sideways shifts": [(8, 18, 4, shift, 20) for shift in SIDEWAYS],
    "8 × 18, the other seven": [(8, 18, 4, shift, 20) for shift in SHIFTS[2:] if shift not in SIDEWAYS],
    "12 × 24 and 16 × 30, `none`": [(12, 24, 4, "none", 100), (16, 30, 4, "none", 100)],
    "12 × 24 and 16 × 30, `down`": [(12, 24, 4, "down", 10), (16, 30, 4, "down", 10)],
    "16 × 30 with 12 tiles a kind, `none` and `down`": [(16, 30, 12, "none", 100), (16, 30, 12, "down", 20)],
}
# Likewise its single boards: rows, columns, tiles a kind, shift, seconds.
STRAINS = {
    "8 × 18 and 50 × 50": [(8, 18, 4, "left", 0.5), (50, 50, 50, "inward", 2)],
    "16 × 30": [(16, 30, 6, "left", 60)],
    "200 × 200": [(200, 200, 1000, "none", 10), (200, 200, 1000, "down", 2)],
    "1,000 × 1,000": [(1000, 1000, 4, "none", 5), (1000, 1000, 25_000, "none", 5), (1000, 1000, 25_000, "inward", 10)],
}


def timed(board: Board, seconds: float, search: Callable[[Board, float], Result] = decide) -> tuple[str, float]:
    start = time.perf_counter()
    result = search(board, seconds)
    took = time.perf_counter() - start
    # Replaying a huge solution on immutable boards would dwarf the search.
    if result.verdict == "solvable" and board.rows <= 50:
        for a, b in result.moves:
            board = board.play(a, b)
        if not board.is_cleared:
            raise SystemExit("A solution does not clear its board")
    return result.verdict, took


def strain(rows: int, cols: int, tiles_a_kind: int, shift: str, seconds: float) -> tuple[str, float]:
    return timed(shuffled(rows, cols, tiles_a_kind, FIRST_SEED, shift), seconds, solve)


def summarise_samples(title: str, batches: list[tuple[int, int, int, str, int]], share: float) -> None:
    verdicts, times = Counter(), []
    for rows, cols, tiles_a_kind, shift, boards in batches:
        seconds = SECONDS_WITH_NO_SHIFT if shift == "none" else SECONDS_WITH_A_SHIFT
        seeds = range(FIRST_SEED, FIRST_SEED + round(boards * share))
        runs = [timed(shuffled(rows, cols, tiles_a_kind, seed, shift), seconds) for seed in seeds]
        verdicts.update(verdict for verdict, _ in runs)
        times.append([took for _, took in runs])
    decided = f"{verdicts.total() - verdicts['unknown']} of {verdicts.total()}"
    medians = span([median(batch) * 1000 for batch in times], ",.0f")
    row(title, decided, verdicts["unsolvable"], f"{medians} ms", f"{max(map(max, times)):.2f} s")


def summarise_strains(title: str, boards: list[tuple[int, int, int, str, float]]) -> None:
    limits = [board[-1] for board in boards]
    runs, peaks = zip(*(alone(strain, *board) for board in boards), strict=True)
    decided = f"{sum(verdict != 'unknown' for verdict, _ in runs)} of {len(runs)}"
    overrun = max(0, *(took - limit for (_, took), limit in zip(runs, limits, strict=True)))
    row(title, f"{span(limits, 'g')} s", decided, f"{overrun:.2f} s", f"{max(peaks):.0f} MB")


def summarise_lines(shift: str, boards: int) -> None:
    best, at_random, fraction = [], [], random.Random(0).random
    for seed in range(FIRST_SEED, FIRST_SEED + boards):
        board = shuffled(8, 18, 4, seed, shift)
        best.append(len(solve(board, 2).best_moves))
        at_random += [len(random_game(position_of(board), fraction).moves) for _ in range(50)]
    row(f"`{shift}`", boards, f"{mean(at_random):.1f}", f"{mean(best):.1f}", f"{mean(best) / mean(at_random):.2f} ×")


def summarise_undecided(boards: int) -> None:
    runs = [timed(shuffled(8, 18, 4, seed), 1) for seed in range(FIRST_SEED, FIRST_SEED + boards)]
    times = sorted(took for _, took in runs)
    slowest = (f"{times[int(share * (boards - 1))] * 1000:,.0f} ms" for share in (0.5, 0.99, 0.999))
    row(f"{boards:,}", sum(verdict == "unknown" for verdict, _ in runs), *slowest)


def main(quick: bool = False) -> None:
    heading("Shuffled boards", "Decided", "Of them unsolvable", "Median time", "Longest")
    for title, batches in list(SAMPLES.items())[: 3 if quick else None]:
        summarise_samples(title, batches, 0.1 if quick else 1)
    heading("8 × 18 shuffles, `none`", "Undecided after 1 s", "Median", "99%", "99.9%")
    summarise_undecided(200 if quick else 6000)
    heading("8 × 18 shuffles", "Boards", "Pairs of random play", "Of the best line in 2 s", "Ratio")
    summarise_lines("left", 4 if quick else 100)
    heading("Straining boards", "Limit", "Decided", "Most past the limit", "Peak memory")
    for title, boards in list(STRAINS.items())[: 1 if quick else None]:
        summarise_strains(title, boards)
