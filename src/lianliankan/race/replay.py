"""What a racer did and when: enough to draw the race's chart, and to write a challenge."""

from collections.abc import Iterator
from typing import NamedTuple

from lianliankan.core.cells import Cell, Pair


class TimedMove(NamedTuple):
    """A pair that was removed; or, after a reshuffle or extra tiles, all the cells that hold a tile."""

    ms: int
    change: Pair | frozenset[Cell]


Replay = tuple[TimedMove, ...]


def curve(pairs: int, replay: Replay) -> Iterator[tuple[int, int]]:
    """The time of each move, and the pairs left after it."""
    for ms, change in replay:
        pairs = len(change) // 2 if isinstance(change, frozenset) else pairs - 1
        yield ms, pairs
