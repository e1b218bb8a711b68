"""The reader's entry point and its result."""

from __future__ import annotations

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import TYPE_CHECKING

from lianliankan.core.board import DEFAULT_RULES, Board, require_rules
from lianliankan.core.cells import Cell, require_cell
from lianliankan.core.rules import Rules
from lianliankan.errors import PictureError, require_type
from lianliankan.messages import Message
from lianliankan.vision.loading import load_picture

if TYPE_CHECKING:
    from PIL.Image import Image

Point = tuple[float, float]
Box = tuple[int, int, int, int]

_MOST_LINES = 200
_MISSING_EXTRA = Message(
    "picture.missing_extra",
    "Reading pictures needs NumPy and OpenCV. Install them with: pip install numpy opencv-python-headless "
    '(or, in a clone: pip install ".[vision]")',
)


@dataclass(frozen=True)
class Reading:
    """A board as seen in a picture. Its kinds are named "1", "2", … in reading order."""

    board: Board
    doubtful: tuple[Cell, ...]
    """Cells that may be misread, in reading order."""
    notes: tuple[Message, ...]
    """Sentences for the user, which name the doubtful cells."""
    picture: Image = field(repr=False, hash=False)
    """The whole picture, upright and in RGB."""
    homography: tuple[tuple[float, ...], ...]
    """A 3 × 3 matrix that takes (column, row, 1), counted in cell corners, to the picture's pixels."""

    def corners(self, cell: Cell) -> tuple[Point, ...]:
        """A cell's four corners in the picture, clockwise from the top left. The cell may lie off the board."""
        require_cell(cell)
        row, column = cell
        return tuple(self._point(column + right, row + down) for right, down in ((0, 0), (1, 0), (1, 1), (0, 1)))

    def _point(self, column: int, row: int) -> Point:
        x, y, w = (a * column + b * row + c for a, b, c in self.homography)
        return x / w, y / w


def read_picture(
    source: bytes | str | os.PathLike[str],
    *,
    rows: int | None = None,
    cols: int | None = None,
    crop: Box | None = None,
    rules: Rules = DEFAULT_RULES,
) -> Reading:
    """Find the board in a picture, given as a file's path or its bytes.

    The board is the box around the tiles, unless `rows` or `cols` say otherwise. `crop` is the region to
    search, as (x, y, width, height) in the upright picture. Raises PictureError where no board can be read.
    """
    require_rules(rules)
    is_box = isinstance(crop, Collection) and len(crop) == 4 and all(isinstance(value, Real) for value in crop)
    require_type(is_box or not crop, "crop", "(x, y, width, height)", crop)
    for name, lines, count in ("rows", "rows", rows), ("cols", "columns", cols):
        require_type(isinstance(count, Integral | None), name, "a whole number", count)
        if count is not None and not 1 <= count <= _MOST_LINES:
            raise PictureError(f"The number of {lines} must be from 1 to {_MOST_LINES}, not {count}.")
    picture = load_picture(source)
    try:
        from lianliankan.vision.search import find_board
    except ImportError as error:
        if (error.name or "").startswith("lianliankan"):
            raise
        raise PictureError(_MISSING_EXTRA) from error
    found = find_board(picture, _region(picture, crop), rows, cols)
    return Reading(Board(found.grid, rules), found.doubtful, found.notes, picture, found.homography)


def _region(picture: Image, crop: Box | None) -> Box:
    """The part of the crop that lies in the picture, as (left, top, right, bottom)."""
    x, y, width, height = (round(value) for value in crop or (0, 0, *picture.size))
    left, top, right, bottom = max(x, 0), max(y, 0), min(x + width, picture.width), min(y + height, picture.height)
    if left >= right or top >= bottom:
        raise PictureError(
            Message(
                "picture.empty_crop",
                "The crop {crop} (x, y, width, height) holds none of the picture, which is {width} × {height} pixels.",
                crop=f"{x},{y},{width},{height}",
                width=picture.width,
                height=picture.height,
            )
        )
    return left, top, right, bottom
