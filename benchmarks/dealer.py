"""How often deals fall in their band when measured again, how shuffled they look, and how long they take."""

import time
from collections.abc import Sequence
from itertools import chain
from statistics import mean, median
from typing import Any, NamedTuple

from benchmarks.common import heading, row, span
from lianliankan import SHIFTS, Board, Rules, deal, grade
from lianliankan.dealer.targets import TARGETS, TOLERANCE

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
    for difficulty, aim in TARGETS.items():
        batches = [measure(rows, cols, shift, difficulty, deals, games) for shift in shifts]
        hits = sum(aim.band.miss(each.win_rate) == 0 for batch in batches for each in batch)
        in_band.append(f"{hits} of {deals * len(shifts)}")
        neighbours[difficulty] = [mean(each.neighbours for each in batch) for batch in batches]
        times += [median(each.seconds for each in batch) for batch in batches]
    named = ", ".join(f"`{shift}`" for shift in shifts) if len(shifts) < 3 else f"the other {len(shifts)}"
    alike = (f"{span(values, '.1f')} ×" for values in (neighbours["easy"], neighbours["normal"] + neighbours["hard"]))
    row(f"{rows} × {cols}", named, *in_band, *alike, f"{span(times, '.2f')} s")


def summarise_win_rates(shift: str, deals: int) -> None:
    """`deals` for each tenth from 0 to 1."""
    hits, times = [], []
    for tenth in range(11):
        target, first = tenth / 10, FIRST_SEED + tenth * deals
        runs = [timed_deal(seed, shift, win_rate=target) for seed in range(first, first + deals)]
        hits.append(sum(abs(grade(board, 200, 1).win_rate - target) <= TOLERANCE + 1e-9 for board, _ in runs))
        times.append([seconds for _, seconds in runs])
    ungraded = median(timed_deal(seed, shift, difficulty="any")[1] for seed in range(100))
    medians = f"{median(chain(*times)):.2f} s", f"{span([median(batch) for batch in times], '.2f')} s"
    row(f"`{shift}`", f"{sum(hits)} of {11 * deals}", f"{min(hits)} of {deals}", *medians, f"{ungraded * 1000:.1f} ms")


def timed_deal(seed: int, shift: str, **aim: Any) -> tuple[Board, float]:
    start = time.process_time()
    return deal(8, 18, Rules(shift), seed=seed, **aim).board, time.process_time() - start


def main(quick: bool = False) -> None:
    heading("Size", "Shifts", "Easy", "Normal", "Hard", "Equal neighbours: easy", "The others", "Median time")
    for rows, cols, shifts, deals, games in SAMPLES[:2] if quick else SAMPLES:
        summarise(rows, cols, shifts, 3 if quick else deals, games)
    heading("8 × 18", "Within 0.12", "At the worst target", "Median CPU time", "By target", "`any`")
    for shift in "none", "down":
        summarise_win_rates(shift, 3 if quick else 20)
