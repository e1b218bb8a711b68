"""`solve`: checks the request, picks the method, and puts the answer in the board's terms."""

from collections import Counter
from collections.abc import Callable

from lianliankan.core.board import Board, layout_of, require_board
from lianliankan.core.cells import WALL, Content
from lianliankan.core.layout import Layout, Spots
from lianliankan.core.position import Position
from lianliankan.core.sight import Sight
from lianliankan.errors import LianliankanError, require_type
from lianliankan.solver.effort import Effort, Progress, SpentError
from lianliankan.solver.locks import locked_tiles
from lianliankan.solver.orders import search_orders
from lianliankan.solver.pairings import search_pairings
from lianliankan.solver.result import Reason, Result
from lianliankan.solver.thinning import thin_out

# Past this many tiles, and this many a kind, most of a board is cleared greedily before the search.
CROWDED_TILES = 600
CROWDED_KIND = 24


def solve(board: Board, seconds: float = 10.0, *, progress: Callable[[Progress], None] | None = None) -> Result:
    """Find a way to clear the board, or prove that there is none, within `seconds`.

    `progress` is called about ten times a second. An exception from it ends the search, and is passed on.
    """
    require_board(board)
    require_type(progress is None or callable(progress), "progress", "a function", progress)
    if not isinstance(seconds, int | float) or not seconds >= 0:
        raise LianliankanError(f"seconds must be a number from 0 up, not {seconds!r}")
    if board.is_cleared:
        return Result("solvable")
    effort = Effort(seconds=seconds, report=progress)
    try:
        return _settle(board, effort)
    except SpentError:
        return Result("unknown")


def _settle(board: Board, effort: Effort) -> Result:
    contents: Counter[Content] = Counter()
    for row in board.grid:
        effort.step(0)
        contents.update(row)
    counts = {kind: count for kind, count in contents.items() if isinstance(kind, str)}
    if odd := {kind: None for kind, count in counts.items() if count % 2}:
        cells = ((r, c) for r, row in enumerate(board.grid) for c, kind in enumerate(row) if kind in odd)
        return Result("unsolvable", reason=Reason("odd", tuple(odd), tuple(cells)))
    effort.fewest_tiles = tiles = sum(counts.values())
    layout = layout_of(board, effort.watch)
    if WALL in contents and (reason := _odd_in_a_room(board, layout, effort)):
        return Result("unsolvable", reason=reason)
    crowded = tiles > max(CROWDED_TILES, CROWDED_KIND * len(counts)) and board.rules.shift == "none"
    moves = _thin_then_search(layout, tiles, effort) if crowded else None
    if moves is None:
        start = Position(layout, layout.start[:], effort.watch)
        moves = search(start, effort)
        if moves is None:
            return Result("unsolvable", reason=_reason(board, layout, locked_tiles(start, effort)))
    return Result("solvable", tuple(layout.pairs(moves)))


def search(start: Position, effort: Effort) -> list[Spots] | None:
    """A solution of a position with even counts, or `None` if it has none. Raises `SpentError` if undecided."""
    return search_orders(start, effort) if start.layout.sweeps else search_pairings(start, effort)


def _thin_then_search(layout: Layout, tiles: int, effort: Effort) -> list[Spots] | None:
    """A solution, or `None`, which proves nothing: the greedy start may be to blame."""
    sight = Sight(layout, layout.start[:], effort.watch)
    opening = thin_out(sight, tiles, CROWDED_TILES, effort)
    rest = search(Position(layout, sight.contents, effort.watch), effort)
    return None if rest is None else opening + rest


def _odd_in_a_room(board: Board, layout: Layout, effort: Effort) -> Reason | None:
    """Walls make each room a board of its own, where every kind must be even too."""
    for room in layout.rooms(effort.watch):
        counts = Counter(map(layout.start.__getitem__, room))
        if any(count % 2 for count in counts.values()):
            return _reason(board, layout, [spot for spot in room if counts[layout.start[spot]] == 1][:1])
    return None


def _reason(board: Board, layout: Layout, locked: list[int]) -> Reason:
    cells = tuple(map(layout.cell, locked))
    kinds = tuple(dict.fromkeys(str(board.grid[row][col]) for row, col in cells))
    return Reason("locked", kinds, cells) if cells else Reason("exhausted")
