"""Lay a lattice over the picture: where its cell borders fall, and the pixels of each cell."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from lianliankan.vision.arrays import Array, length, project, scaling, translation
from lianliankan.vision.classifiers import Clues
from lianliankan.vision.grid.borders import PHASE_SIDE, find_origin
from lianliankan.vision.grid.lattice import Lattice
from lianliankan.vision.grid.repeats import Repeats
from lianliankan.vision.imaging import blur, luma_chroma, sample, shrink
from lianliankan.vision.patches import OUTWARD, SIDE, SMALL_LABEL, extent_of_labels, rectified

Place = tuple[int, int]  # a cell's (column, row) on a grid

_CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
_FINE = 1.5  # pixels of the smoothed picture to one of a patch
_MOST_CELLS = 3000
# Of more cells, those with so small a share of the densest repeats near them are left out, to save time and memory.
_PLENTY, _THIN = 600, 0.15
_A_HUGE_BOARD = {"lead": 0.95, "explains": 0.5}  # The best lattice, with most of the repeats, keeps every cell.
_STRAY, _MARGIN = 0.02, 3  # the share of support on each side that may be there by chance; cells around the rest
_LINES_A_MARGIN = 7  # On a huge board, that share of the support spans more lines.
_FEW_REPEATS = 10  # These say little of a board's extent.
_ENOUGH_LINES = 36  # each way, to find where cells begin
_FEWEST_LABELS = 6
_OVERHANG = 0.2  # the share of a cell that may lie outside the picture
_CORE, _MARKED = 4, 25  # pixels from the centre; the grey levels that a label spans there
_LEAST_SPREAD = 8  # grey levels between labels
_BOLD = 0.3  # of a usual label's contrast
_MIDDLE = 8  # pixels from the centre


@dataclass(frozen=True)
class Grid:
    """The cells around a lattice's support that lie in the picture."""

    to_picture: Array  # from (column, row) to picture points
    cells: Array  # one (column, row) for each cell
    picture: Array
    image: Array  # the picture in luma and chroma, at about SIDE pixels a cell
    to_image: Array
    support: Repeats  # the lattice's, in grid coordinates
    signs: Clues  # of how it was found
    view: float = 1.0  # the share of a cell's width and height that is sampled

    def sample(self, corners: Array, zoom: float = 1.0) -> Array:
        """The pixels of the cells with these top left corners, which need not be whole numbers."""
        steps = ((np.arange(SIDE) + 0.5) / SIDE - 0.5) * zoom * self.view
        within = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(1, -1, 2)
        points = (corners[:, None] + 0.5 + within).astype(np.float32)
        return sample(self.image, points, self.to_image).reshape(-1, SIDE, SIDE, 3)

    def links(self, reach: float = 0.5, rarity: float = 0) -> set[tuple[Place, Place]]:
        """The pairs of cells that a repeat joins, within `reach` of their centres."""
        support = self.support[self.support.rarity >= rarity]
        support = support[np.abs(support.start % 1 - 0.5).max(axis=1) <= reach]
        ends = np.floor(np.hstack([support.start, support.end])).astype(int).tolist()
        return {((a, b), (c, d)) for a, b, c, d in ends}

    def is_linked(self, reach: float, rarity: float = 0) -> Array:
        """For each cell: whether it is in one of those pairs."""
        linked = {place for link in self.links(reach, rarity) for place in link}
        return np.array([(column, row) in linked for column, row in self.cells.tolist()])

    def closer(self) -> Grid | None:
        """This grid viewing only its cells' middles, where tiles differ only there, as buttons with small labels do."""
        linked = self.cells[self.is_linked(reach=0.5)]
        if len(linked) < _FEWEST_LABELS:
            return None
        patches = self.sample(linked[:: 1 + len(linked) // 100])
        patches = patches[np.ptp(patches[:, OUTWARD < _CORE, 0], axis=1) > _MARKED]
        if len(patches) < _FEWEST_LABELS:
            return None
        extent, spread = extent_of_labels(patches)
        if spread < _LEAST_SPREAD or extent > SMALL_LABEL:
            return None
        view = max(0.3, extent / 9)
        here, opposite = project(self.to_picture, linked[len(linked) // 2] + np.array([[0, 0], [view, view]]))
        around = project(self.to_picture, np.vstack([self.cells - 1, self.cells + 2]))
        image, to_image = _resampled(self.picture, np.abs(opposite - here).clip(1), around)
        # So close a view cannot tell wallpaper from a label, except that a label is bolder.
        is_bold = _contrast(self.sample(self.cells)) > _BOLD * np.median(_contrast(patches))
        return replace(self, cells=self.cells[is_bold], image=image, to_image=to_image @ self.to_picture, view=view)

    def shifted(self, move: Array) -> Grid:
        shift = translation(*move)
        support = _moved(self.support, translation(*-move))
        return replace(self, to_picture=self.to_picture @ shift, to_image=self.to_image @ shift, support=support)

    def block(self, corner: Array, cells: int) -> Array:
        """The pixels of a square of cells."""
        return rectified(self.image, self.to_image @ translation(*corner), np.array([cells, cells]), SIDE)


def lay_grid(image: Array, lattice: Lattice, origin: Array | None = None) -> Grid | None:
    """Cut the picture into cells. `origin` is a cell's corner on the lattice, where that is known."""
    points = project(lattice.to_grid, np.concatenate([lattice.support.start, lattice.support.end]))
    weights = np.tile(lattice.support.weight**2, 2)
    low, high = np.floor([_quantiles(along, weights) for along in points.T]).T
    may_be_huge = all(lattice.signs.get(sign, 1) >= least for sign, least in _A_HUGE_BOARD.items())
    margin = _MARGIN * (2 if len(lattice.support) < _FEW_REPEATS else 1)
    margins = np.maximum(margin, may_be_huge * (high - low) // _LINES_A_MARGIN)
    low, high = low - margins, high + margins + 1
    if np.prod(high - low) > 2 * _MOST_CELLS:
        return None
    to_picture = np.linalg.inv(lattice.to_grid) @ translation(*low)
    size = (high - low).astype(int)
    working, to_working = _resampled(image, lattice.pitch, project(to_picture, _CORNERS * (size + 3) - 1))
    if origin is None:
        part = size.clip(max=_ENOUGH_LINES)
        corner = np.rint(np.average(points, 0, weights) - low - part / 2).clip(0, size - part)
        to_part = to_picture @ translation(*corner)
        flat = shrink(rectified(working, to_working @ to_part, part, SIDE), tuple(part * PHASE_SIDE))
        origin = find_origin(flat, _moved(lattice.support, np.linalg.inv(to_part)))
    to_picture = to_picture @ translation(*origin % 1)

    cells = np.stack(np.meshgrid(np.arange(size[0]), np.arange(size[1])), axis=-1).reshape(-1, 2)
    inner = _CORNERS * (1 - 2 * _OVERHANG) + _OVERHANG
    corners = project(to_picture, cells[:, None] + inner)
    cells = cells[((corners >= 0) & (corners <= image.shape[1::-1])).all(axis=(1, 2))]
    if not 2 <= len(cells) <= _MOST_CELLS:
        return None
    support = _moved(lattice.support, np.linalg.inv(to_picture))
    if len(cells) > _PLENTY and not may_be_huge:
        ends = np.vstack([support.start, support.end]).astype(int).clip(0, size - 1)
        np.add.at(density := np.zeros(size, np.float32), tuple(ends.T), np.sqrt(weights))
        near = blur(density, 2.5)[tuple(cells.T)]
        cells = cells[near > min(np.sort(near)[-_PLENTY], _THIN * near.max())]
    signs = {"evidence": np.log1p(lattice.evidence), **lattice.signs}
    return Grid(to_picture, cells, image, working, to_working @ to_picture, support, signs)


def _quantiles(values: Array, weights: Array) -> Array:
    order = np.argsort(values)
    return np.asarray(values[order[np.searchsorted(weights[order].cumsum() / weights.sum(), [_STRAY, 1 - _STRAY])]])


def _contrast(patches: Array) -> Array:
    return length(np.ptp(patches[:, OUTWARD < _MIDDLE], axis=1))


def _moved(repeats: Repeats, homography: Array) -> Repeats:
    return replace(repeats, start=project(homography, repeats.start), end=project(homography, repeats.end))


def _resampled(image: Array, pitch: Array, around: Array) -> tuple[Array, Array]:
    """The box around some points, smoothed so that a tile's samples hardly depend on where it fell among the pixels."""
    low = around.min(axis=0).clip(0, np.subtract(image.shape[1::-1], 1)).astype(int)
    high = around.max(axis=0).clip(low + 1, image.shape[1::-1]).astype(int)
    scale = min(1.0, _FINE * SIDE / pitch.min())
    size = np.rint((high - low) * scale).clip(1).astype(int)
    small = luma_chroma(shrink(image[low[1] : high[1], low[0] : high[0]], tuple(size)))
    sigma = max(0.75, 0.65 * scale * pitch.mean() / SIDE)
    sigmas = sigma, *[max(sigma, 1.5 * scale)] * 2  # JPEG keeps colour at half the resolution.
    smooth = np.empty(small.shape, np.float32)
    for channel, each in enumerate(sigmas):
        smooth[..., channel] = blur(small[..., channel].astype(np.float32), each)
    return smooth, translation(-0.5, -0.5) @ scaling(*size / (high - low)) @ translation(*-low)
