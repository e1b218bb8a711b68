"""What a racer did and when: enough to draw the race's chart, and to run it again as a ghost."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from lianliankan.core.board import Board
from lianliankan.core.cells import WALL, Cell, Pair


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


def with_one_kind(board: Board, cells: Collection[Cell]) -> Board:
    """Tiles of one kind on these cells. A replay does not say where the kinds went in a reshuffle."""
    grid = [
        ["1" if (row, col) in cells else WALL if content is WALL else None for col, content in enumerate(contents)]
        for row, contents in enumerate(board.grid)
    ]
    return Board(grid, board.rules)
