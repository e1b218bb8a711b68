"""Boards, tables and fresh processes for the engine's benchmarks."""

import math
import multiprocessing
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from lianliankan import Board, Rules


def shuffled(rows: int, cols: int, tiles_a_kind: int, seed: int, shift: str = "none") -> Board:
    tiles = [str(index // tiles_a_kind) for index in range(rows * cols)]
    random.Random(seed).shuffle(tiles)
    return Board([tiles[row * cols : (row + 1) * cols] for row in range(rows)], Rules(shift))


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|" + "---|" * len(titles))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def span(values: Sequence[float], form: str) -> str:
    """The least and the greatest, or one figure where they print alike."""
    return " to ".join(dict.fromkeys(format(value, form) for value in (min(values), max(values))))


def alone(job: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    """Run a job in a process of its own. Returns its result, and that process's peak memory in MB (on Linux)."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_with_peak, job, *arguments).result()


def _with_peak(job: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    result, status = job(*arguments), Path("/proc/self/status")
    return result, int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024 if status.exists() else math.nan
