"""From pixels to a board: search the region, and fit the best reading to the caller's hints."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

import numpy as np

from lianliankan.core.cells import Cell
from lianliankan.errors import PictureError
from lianliankan.messages import Message
from lianliankan.vision.arrays import Array, Pixels, project, scaling, translation
from lianliankan.vision.choose.grid_reading import GridReading
from lianliankan.vision.choose.search import search, within
from lianliankan.vision.findings import FEWEST_FOR_A_GRID, Found
from lianliankan.vision.grid.cells import Place
from lianliankan.vision.grid.lattice import SMALLEST_PITCH
from lianliankan.vision.grid.sheets import Sheet
from lianliankan.vision.hints import WORKING_PIXELS, Box, check_counts, region_of
from lianliankan.vision.tiles.covers import with_covers
from lianliankan.vision.trace import traced

_SURE_GRID = 0.75  # a chance
_NO_BOARD = Message(
    "picture.no_board",
    "No board was found in the picture: it shows no grid of tiles that come in pairs. "
    "If there is one, crop the picture to it and give its rows and columns.",
)
_WEAK_GRID = Message(
    "picture.weak_grid",
    "Little in the picture shows where the grid lies. If it is wrong, give a crop, rows and columns.",
)


def find_board(picture: Pixels, crop: Box | None = None, rows: int | None = None, cols: int | None = None) -> Found:
    """Read the board in a picture, with the hints of `read_picture`."""
    check_counts(rows, cols)
    left, top, right, bottom = region_of(crop, picture.shape[1], picture.shape[0])
    image = traced("load", within(picture[top:bottom, left:right], WORKING_PIXELS))
    size = image.shape[1::-1]
    if min(size) < SMALLEST_PITCH or not (best := traced("choice", search(image, rows, cols))):
        raise PictureError(_NO_BOARD)
    to_picture = translation(left, top) @ scaling((right - left) / size[0], (bottom - top) / size[1])
    found = _board_of(best, to_picture @ best.to_picture, size, rows, cols)
    return with_covers(found, Sheet(picture, found.to_picture, found.rows, found.cols))


def _board_of(seen: GridReading, to_picture: Array, size: tuple[int, int], rows: int | None, cols: int | None) -> Found:
    places = np.array(list(seen.kinds))
    corners = np.array([[0, 0], [size[0], 0], size, [0, size[1]]])
    limits = project(np.linalg.inv(seen.to_picture), corners)
    left, width = _span(places[:, 0], cols, limits[:, 0])
    top, height = _span(places[:, 1], rows, limits[:, 1])

    def nearest_cells(chosen: Iterable[Place]) -> frozenset[Cell]:
        """What may be a tile just off the board is reported at the nearest cell on it."""
        return frozenset((min(max(y - top, 0), height - 1), min(max(x - left, 0), width - 1)) for x, y in chosen)

    names: dict[int, str] = {}
    kept = {
        (row, column): names.setdefault(seen.kinds[column + left, row + top], str(len(names) + 1))
        for row, column in product(range(height), range(width))
        if (column + left, row + top) in seen.kinds
    }
    notes = []
    if left_out := len(places) - len(kept):
        text = "Tiles outside the {rows} × {cols} cells asked for were left out: {count}."
        notes.append(Message("picture.tiles_left_out", text, rows=height, cols=width, count=left_out))
    elif (np.ptp(places, axis=0) + 1 < (width, height)).any():
        text = "The tiles do not reach every side of the {rows} × {cols} cells; check the empty margins."
        notes.append(Message("picture.empty_margins", text, rows=height, cols=width))
    if not (rows and cols) and (len(places) < FEWEST_FOR_A_GRID or seen.has_grid < _SURE_GRID):
        notes.append(_WEAK_GRID)
        seen = replace(seen, doubtful=seen.doubtful.union(seen.kinds))
    to_picture = to_picture @ translation(left, top)
    return Found(height, width, kept, to_picture, nearest_cells(seen.doubtful), remarks=tuple(notes))


def _span(positions: Array, count: int | None, limits: Array) -> tuple[int, int]:
    """The first row or column and their number: the run of `count` with the most tiles, nearest the middle."""
    low, high = int(positions.min()), int(positions.max()) + 1
    if count is None:
        return low, high - low
    middle = (limits.min() + limits.max() - count) / 2
    starts = range(min(low, high - count), max(low, high - count) + 1)
    first = max(starts, key=lambda at: (((positions >= at) & (positions < at + count)).sum(), -abs(at - middle)))
    return first, count
