"""Read the likeliest grids in turn, and keep the reading most like a board."""

from collections.abc import Iterator

import numpy as np

from lianliankan.vision.arrays import Array, scaling
from lianliankan.vision.choose.grid_reading import GridReading, read_grid
from lianliankan.vision.choose.plain_colours import read_plain_colours
from lianliankan.vision.classifiers import LIKELY
from lianliankan.vision.findings import FEWEST_FOR_A_GRID
from lianliankan.vision.grid.cells import lay_grid
from lianliankan.vision.grid.endgame import endgame_grids
from lianliankan.vision.grid.lattice import Lattice, lattice_of, propose_lattices
from lianliankan.vision.grid.repeats import Repeats, find_repeats
from lianliankan.vision.imaging import shrink
from lianliankan.vision.trace import traced

_QUICK_PIXELS = 500_000  # enough to find most grids; their cells are still cut from the larger picture
_WORTH_A_SECOND_LOOK = 0.8  # of the side; a copy that is larger shows as much
_MOST_LATTICES, _LEAST_LEAD = 4, 0.5  # With less of the best one's evidence, a lattice is hardly ever the board's.
_CELL_BUDGET = 1200  # in all readings of one search; the first may have more
_SAME_PITCH = 0.03  # as a share of it
# Chances.
_SETTLED = 0.95  # that the grid is right
_LEAST = 0.1  # that these are the tiles


def search(image: Array, rows: int | None, cols: int | None) -> GridReading | None:
    def merit(seen: GridReading) -> float:
        """A grid that the caller outlined needs no more evidence, and one with too many lines is less likely."""
        width, height = np.ptp([*seen.kinds], axis=0) + 1
        if width > (cols or width) or height > (rows or height):
            return seen.merit / 2
        size = np.diag(seen.to_picture)[:2] * (cols or 0, rows or 0)
        return seen.merit + np.allclose(size, image.shape[1::-1], rtol=_SAME_PITCH)

    best: GridReading | None = None
    for tried, seen in enumerate(readings(image, rows, cols)):
        if seen and (seen.has_tiles > _LEAST or merit(seen) > seen.merit):
            best = max(best or seen, seen, key=merit)
        # A few tiles fit many grids, and plain colours come second.
        is_settled = best and best.has_grid > _SETTLED and len(best.kinds) >= FEWEST_FOR_A_GRID
        if best and is_settled and (tried or best.is_exact > LIKELY):
            break
    return best


def within(image: Array, pixels: int) -> Array:
    scale = min(1.0, (pixels / (image.shape[0] * image.shape[1])) ** 0.5)
    return shrink(image, tuple(max(1, round(side * scale)) for side in image.shape[1::-1]))


def readings(image: Array, rows: int | None, cols: int | None) -> Iterator[GridReading | None]:
    """The likeliest first. Most grids show in a small copy, so the whole picture is searched last."""
    small, size = within(image, _QUICK_PIXELS), image.shape[1::-1]
    outlined = np.divide(size, (cols, rows)) if rows and cols else None
    for is_quick in (True, False)[: 1 + (len(small) < _WORTH_A_SECOND_LOOK * len(image))]:
        searched = small if is_quick else image
        repeats = find_repeats(searched, np.divide(size, searched.shape[1::-1]), evenly=not is_quick)
        by_lattices = _read_within_budget(image, _lattices(traced("repeats", repeats), outlined))
        yield next(by_lattices, None)
        yield traced("plain-colours", read_plain_colours(image, small)) if is_quick else None
        yield from by_lattices
        yield from (read_grid(traced("endgame", grid)) for grid in endgame_grids(image, small, repeats, outlined))


def _read_within_budget(image: Array, lattices: list[Lattice]) -> Iterator[GridReading | None]:
    cells = 0
    for grid in filter(None, (lay_grid(image, lattice) for lattice in lattices[:_MOST_LATTICES])):
        if not cells or cells + len(grid.cells) <= _CELL_BUDGET:
            cells += len(grid.cells)
            yield read_grid(traced("grid", grid))
        del grid  # It holds a large image, and so will the next.


def _lattices(repeats: Repeats, outlined: Array | None) -> list[Lattice]:
    """With both counts given, the picture may be cropped to the board itself."""
    if not len(repeats):
        return []
    filling = [] if outlined is None else [lattice_of(scaling(*1 / outlined), repeats)]
    likely = [lattice for lattice in propose_lattices(repeats) if lattice.signs["lead"] > _LEAST_LEAD]
    return [lattice for lattice in filling if lattice.evidence > 0] + likely
