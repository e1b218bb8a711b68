"""From pixels to a board: try the likeliest lattices, keep the best reading, and fit it to the caller's hints."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import product

import numpy as np

from lianliankan.core.cells import Cell
from lianliankan.errors import PictureError
from lianliankan.messages import Message
from lianliankan.vision.arrays import Array, Pixels, project, scaling, translation
from lianliankan.vision.choose.few_tiles import choose_reading
from lianliankan.vision.choose.grid_reading import GridReading, read_grid
from lianliankan.vision.choose.plain_colours import outweighs, read_plain_colours
from lianliankan.vision.findings import FEWEST_FOR_A_GRID, Found
from lianliankan.vision.grid.cells import Place, lay_grid
from lianliankan.vision.grid.endgame import find_endgame
from lianliankan.vision.grid.lattice import SMALLEST_PITCH, Lattice, divides, lattice_of, propose_lattices
from lianliankan.vision.grid.repeats import Repeats, find_repeats
from lianliankan.vision.grid.sheets import Sheet
from lianliankan.vision.hints import WORKING_PIXELS, Box, check_counts, region_of
from lianliankan.vision.imaging import shrink
from lianliankan.vision.tiles.covers import with_covers
from lianliankan.vision.trace import traced

_QUICK_PIXELS = 500_000  # enough to find most grids; their cells are still cut from the larger picture
_WORTH_A_SECOND_LOOK = 0.8  # of the side; a copy that is larger shows as much
_MOST_LATTICES = 5
_CELL_BUDGET = 1500  # in all readings together; the first may have more
_MOST_IN_AN_ENDGAME = 28  # tiles, with what a reading mistook for some
_LEAST_QUALITY, _SOUND_QUALITY = 0.3, 0.8
_BY_CHANCE = 0.25  # the coverage that a few like patches of a picture may reach
_SETTLED_TRUST = 0.6
_MOST_OVER_USUAL = 5  # tiles of one kind, over the median. More are a wallpaper.
_LEAST_QUALITY_BESIDE_TEXT = 0.9  # Text cut on a wrong lattice pairs up tolerably.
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
    image = traced("load", _within(picture[top:bottom, left:right], WORKING_PIXELS))
    size = image.shape[1::-1]
    if min(size) < SMALLEST_PITCH or not (best := traced("choice", _search(image, rows, cols))):
        raise PictureError(_NO_BOARD)
    to_picture = translation(left, top) @ scaling((right - left) / size[0], (bottom - top) / size[1])
    found = _board_of(best, to_picture @ best.grid.to_picture, size, rows, cols)
    return with_covers(found, Sheet(picture, found.to_picture, found.rows, found.cols))


def _search(image: Array, rows: int | None, cols: int | None) -> GridReading | None:
    """Most grids show in a small copy. The whole is searched only where that gives neither a board nor solid twins."""
    small = _within(image, _QUICK_PIXELS)
    first = _read_by(find_repeats(small, np.divide(image.shape[1::-1], small.shape[1::-1])), image, small, rows, cols)
    is_enough = first and (
        _is_sound(first) or (first.is_guess and first.has_frames and not first.doubtful - first.kinds.keys())
    )
    if is_enough or len(small) > _WORTH_A_SECOND_LOOK * len(image):
        return first
    second = _read_by(find_repeats(image, evenly=True), image, small, rows, cols)
    return max(filter(None, [first, second]), key=lambda seen: (_is_sound(seen), _trust(seen)), default=None)


def _read_by(repeats: Repeats, image: Array, small: Array, rows: int | None, cols: int | None) -> GridReading | None:
    size, best = image.shape[1::-1], _best_reading(image, traced("repeats", repeats), rows, cols)
    if best and _is_settled(best):
        return best
    blocks = traced("plain-colours", read_plain_colours(image, small))
    if blocks and (best is None or outweighs(blocks, best)):
        return blocks
    if best and (len(best.core) > _MOST_IN_AN_ENDGAME or _fills(best, size, rows, cols)):
        return best
    endgame = find_endgame(image, small, repeats, np.divide(size, (cols, rows)) if rows and cols else None)
    return choose_reading(best, endgame, image) if endgame else best


def _within(image: Array, pixels: int) -> Array:
    scale = min(1.0, (pixels / (image.shape[0] * image.shape[1])) ** 0.5)
    return shrink(image, tuple(max(1, round(side * scale)) for side in image.shape[1::-1]))


def _is_sound(seen: GridReading) -> bool:
    return not seen.is_shaky and seen.quality > _SOUND_QUALITY and len(seen.kinds) >= FEWEST_FOR_A_GRID


def _is_settled(seen: GridReading) -> bool:
    """With few tiles, the kinds that lie outside the core's box may be buttons."""
    if not _is_sound(seen) or _trust(seen) <= _SETTLED_TRUST or len(core := seen.core) < FEWEST_FOR_A_GRID:
        return False
    return len(core) > _MOST_IN_AN_ENDGAME or np.array_equal(np.ptp(core, axis=0), np.ptp([*seen.kinds], axis=0))


def _trust(seen: GridReading) -> float:
    """The share of tiles that are in no doubt, and of a kind with a count that a game could have."""
    counts = Counter(seen.kinds.values())
    most = _MOST_OVER_USUAL * np.median([*counts.values()]) + 2
    sure = sum(count for count in counts.values() if count % 2 == 0 and count <= most) - len(seen.doubtful)
    return sure / len(seen.kinds) * (0.5 if seen.is_shaky else 1)


def _fills(seen: GridReading, size: tuple[int, int], rows: int | None, cols: int | None) -> bool:
    """Whether the reading's grid is the one that the caller outlined."""
    pitch = np.diag(seen.grid.to_picture)[:2]
    return bool(rows and cols and np.allclose(pitch * (cols, rows), size, rtol=0.03))


def _best_reading(image: Array, repeats: Repeats, rows: int | None, cols: int | None) -> GridReading | None:
    best: GridReading | None = None
    best_score, cells_left, least_quality = 0.0, _CELL_BUDGET, _LEAST_QUALITY
    settled: list[Array] = []  # pitches whose fractions need no reading
    for lattice in _lattices(image, repeats, rows, cols)[:_MOST_LATTICES]:
        if lattice.evidence <= best_score or cells_left <= 0:
            break  # Not even a flawless reading would win, or the effort is spent.
        grid = None if any(divides(lattice.pitch, pitch) for pitch in settled) else lay_grid(image, lattice)
        if grid is None or (cells_left < _CELL_BUDGET and len(grid.cells) > cells_left):
            continue
        cells_left -= len(grid.cells)
        seen = read_grid(traced("grid", grid))
        if seen is None or (seen.coverage < _BY_CHANCE and len(seen.kinds) <= FEWEST_FOR_A_GRID):
            continue
        if seen.is_text and not (rows and cols):
            least_quality = _LEAST_QUALITY_BESIDE_TEXT
            settled.append(lattice.pitch * 6)  # This covers pairs and triples of letters, which repeat too.
        # Where the caller says that there is a board of this size, one true pair that fits in it is enough.
        elif seen.quality >= least_quality or (rows and cols and seen.attested and _fits(seen, rows, cols)):
            score = lattice.evidence * _credit(seen) * (1 if _fits(seen, rows, cols) else 0.5)
            if score > best_score:
                best, best_score = seen, score
                settled += [lattice.pitch] * (seen.quality > _SOUND_QUALITY and not seen.cuts_tiles)
    return best


def _credit(seen: GridReading) -> float:
    """The share of its lattice's evidence that a reading earns."""
    return min(1, max(0.1, seen.quality / 0.85)) * min(1, seen.coverage / 0.5) * (0.3 if seen.cuts_tiles else 1)


def _fits(seen: GridReading, rows: int | None, cols: int | None) -> bool:
    width, height = np.ptp(list(seen.kinds), axis=0) + 1
    return bool(width <= (cols or width) and height <= (rows or height))


def _lattices(image: Array, repeats: Repeats, rows: int | None, cols: int | None) -> list[Lattice]:
    """Lattices in falling order of evidence."""
    lattices = propose_lattices(repeats) if len(repeats) else []
    if rows and cols and len(repeats):
        # With both counts given, the picture may be cropped to the board itself.
        filling = lattice_of(scaling(cols / image.shape[1], rows / image.shape[0]), repeats)
        if filling.evidence > 0:
            lattices = [replace(filling, evidence=1.5 * filling.evidence), *lattices]
            lattices.sort(key=lambda lattice: -lattice.evidence)
    return lattices


def _board_of(seen: GridReading, to_picture: Array, size: tuple[int, int], rows: int | None, cols: int | None) -> Found:
    places = np.array(list(seen.kinds))
    corners = np.array([[0, 0], [size[0], 0], size, [0, size[1]]])
    limits = project(np.linalg.inv(seen.grid.to_picture), corners)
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
    if len(kept) < len(places):
        notes.append(
            Message(
                "picture.tiles_left_out",
                "Tiles outside the {rows} × {cols} cells asked for were left out: {count}.",
                rows=height,
                cols=width,
                count=len(places) - len(kept),
            )
        )
    elif (np.ptp(places, axis=0) + 1 < (width, height)).any():
        notes.append(
            Message(
                "picture.empty_margins",
                "The tiles do not reach every side of the {rows} × {cols} cells; check the empty margins.",
                rows=height,
                cols=width,
            )
        )
    if not (rows and cols) and (len(places) < FEWEST_FOR_A_GRID or seen.is_shaky):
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
