"""Boards as programs elsewhere hold them: rows of numbers, in lists or a NumPy array, with 0 for empty."""

import re
from collections.abc import Iterable
from typing import Any, Protocol

from lianliankan.core.cells import NUMBER, WALL, Cell, Content, Grid, cell_name, is_cell
from lianliankan.errors import BoardFormatError, OffBoardError, require_type

_CAST_FLOAT = re.compile(r"(-?[0-9]+)\.0+")
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")


class Numbers(Protocol):
    """Rows that can be indexed as `grid[row][col]`."""

    def __len__(self) -> int: ...

    def __getitem__(self, row: int, /) -> Any: ...


def require_numbers(grid: Any) -> None:
    fits = _is_list(grid) and len(grid) > 0 and _is_list(grid[0])
    require_type(fits, "board", "a Board or rows of numbers (for text, use Board.parse)", grid)


def is_inside(grid: Numbers, cell: Cell) -> bool:
    """Python would take -1 for the last row, which here lies outside."""
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[cell[0]])


def content_at(grid: Numbers, cell: Cell) -> Content:
    require_numbers(grid)
    if not is_cell(cell) or not is_inside(grid, cell):
        raise OffBoardError(f"{cell!r} is not a (row, column) of this grid, which is {len(grid)} × {len(grid[0])}")
    return content_of(grid[cell[0]][cell[1]])


def content_of(value: object, empty: object = 0, wall: object = None) -> Content:
    """7, 7.0 and "7" are one kind, so a grid that was cast to floats or strings keeps its meaning."""
    name = _name_of(value)
    if name is None or name == _name_of(empty):
        return None
    return WALL if name == _name_of(wall) else name


def contents_of(grid: Iterable[Iterable[object]], empty: object, wall: object) -> Grid:
    if _name_of(wall) is not None and _name_of(wall) == _name_of(empty):
        raise BoardFormatError(f"{wall!r} cannot mean both an empty cell and a wall")
    rows = rows_of(grid)
    contents = tuple(tuple(content_of(value, empty, wall) for value in row) for row in rows)
    if any(" " in row for row in contents):
        raise BoardFormatError('a space cannot be a tile; give empty=" ", or for lines of text use Board.parse')
    return contents


def values_of(grid: Grid, empty: object, wall: object) -> list[list[Any]]:
    values: dict[Content, object] = {None: empty, WALL: wall}
    for kind in {content for row in grid for content in row if isinstance(content, str)}:
        if content_of(kind, empty, wall) != kind:
            raise BoardFormatError(f"the kind {kind!r} would be taken for an empty cell or a wall; give another mark")
        values[kind] = int(kind) if _WHOLE_NUMBER.fullmatch(kind) else kind
    return [[values[content] for content in row] for row in grid]


def rows_of(grid: Iterable[Iterable[Any]]) -> tuple[tuple[Any, ...], ...]:
    if isinstance(grid, str | bytes):
        raise BoardFormatError("Board takes rows of cells; for text, use Board.parse")
    try:
        return tuple(map(tuple, grid))
    except TypeError as error:
        raise TypeError(f"grid must be rows of cells: {error}") from error


def border_of(grid: Grid) -> dict[Cell, Content]:
    rows, cols = len(grid), len(grid[0])
    sides = ((r, c) for r in range(rows) for c in (range(cols) if r in (0, rows - 1) else (0, cols - 1)))
    return {(row, col): grid[row][col] for row, col in sides}


def without_ring(grid: Grid) -> Grid:
    for cell, content in border_of(grid).items():
        if content is not None:
            raise BoardFormatError(f"a padded grid has an empty border, but {cell} ({cell_name(cell)}) is not empty")
    return tuple(row[1:-1] for row in grid[1:-1])


def with_ring(grid: Grid) -> Grid:
    edge = (None,) * (len(grid[0]) + 2)
    return edge, *((None, *row, None) for row in grid), edge


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0


def _name_of(value: Any) -> Content:
    if value is None or value is WALL:
        return value
    if isinstance(value, str):
        cast = _CAST_FLOAT.fullmatch(value)
        return cast[1] if cast else str(value) or None
    # NumPy's booleans are no numbers until they are unwrapped.
    if isinstance(value, NUMBER) or (getattr(value, "shape", None) == () and isinstance(value.item(), bool)):
        # A table of floats has NaN, which alone differs from itself, where a cell was left blank.
        if value != value:
            return None
        if value % 1 == 0:
            return str(int(value))
    raise BoardFormatError(f"a cell of a grid is a whole number, a string or None, not {value!r}")
