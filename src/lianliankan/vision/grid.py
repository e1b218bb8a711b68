"""Lay a lattice over the picture: where its cell borders fall, and the pixels of each cell."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from lianliankan.vision.arrays import Array, blur, dot, length, project, scaling, slopes, translation, unit_rows
from lianliankan.vision.lattice import Lattice
from lianliankan.vision.patches import SIDE
from lianliankan.vision.repeats import Repeats

Place = tuple[int, int]  # a cell's (column, row) on a grid

_PHASE_SIDE = 16
_MOST_CELLS = 3000
_OVERHANG = 0.2  # the share of a cell that may lie outside the picture


@dataclass(frozen=True)
class Grid:
    """The cells around a lattice's support that lie in the picture."""

    to_picture: Array  # from (column, row) to picture points
    cells: Array  # one (column, row) for each cell
    image: Array  # the picture in luma and chroma, at about SIDE pixels a cell
    to_image: Array
    support: Repeats  # the lattice's, in grid coordinates

    def sample(self, corners: Array, zoom: float = 1.0) -> Array:
        """The pixels of the cells with these top left corners, which need not be whole numbers."""
        centres = corners + 0.5
        steps = ((np.arange(SIDE) + 0.5) / SIDE - 0.5) * zoom
        within = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(1, -1, 2)
        points = cv2.perspectiveTransform((centres[:, None] + within).astype(np.float32), self.to_image)
        pixels = cv2.remap(self.image, points[..., 0], points[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        return pixels.reshape(-1, SIDE, SIDE, 3)

    def links(self, reach: float = 0.5) -> set[tuple[Place, Place]]:
        """The pairs of cells that a repeat joins, within `reach` of their centres."""
        support = self.support[np.abs(self.support.start % 1 - 0.5).max(axis=1) <= reach]
        ends = np.floor(np.hstack([support.start, support.end])).astype(int).tolist()
        return {((a, b), (c, d)) for a, b, c, d in ends}

    def block(self, corner: Array, cells: int) -> Array:
        """The pixels of a square of cells."""
        return _rectified(self.image, self.to_image @ translation(*corner), np.array([cells, cells]), SIDE)


def lay_grid(image: Array, lattice: Lattice) -> Grid | None:
    """Cut the picture into cells."""
    points = project(lattice.to_grid, np.concatenate([lattice.support.start, lattice.support.end]))
    for stray in (0, 0.5, 2, 5):
        low, high = np.floor(np.percentile(points, [stray, 100 - stray], axis=0)) + np.array([[-3], [4]])
        if np.prod(high - low) <= 2 * _MOST_CELLS:
            break
    else:
        return None
    working, to_working = _resampled(image, lattice.pitch)
    to_picture = np.linalg.inv(lattice.to_grid) @ translation(*low)
    size = (high - low).astype(int)
    origin = _phase(working, to_working @ to_picture, size, lattice, np.linalg.inv(to_picture))
    to_picture = to_picture @ translation(*origin % 1)

    cells = np.stack(np.meshgrid(np.arange(size[0]), np.arange(size[1])), axis=-1).reshape(-1, 2)
    inner = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]) * (1 - 2 * _OVERHANG) + _OVERHANG
    corners = project(to_picture, cells[:, None] + inner)
    cells = cells[((corners >= 0) & (corners <= image.shape[1::-1])).all(axis=(1, 2))]
    if not 2 <= len(cells) <= _MOST_CELLS:
        return None
    start, end = (project(np.linalg.inv(to_picture), ends) for ends in (lattice.support.start, lattice.support.end))
    return Grid(to_picture, cells, working, to_working @ to_picture, replace(lattice.support, start=start, end=end))


def _resampled(image: Array, pitch: Array) -> tuple[Array, Array]:
    """The picture smoothed so that a tile's samples hardly depend on where it fell among the pixels."""
    height, width = image.shape[:2]
    shrink = min(1.0, 2 * SIDE / pitch.min())
    size = max(1, round(width * shrink)), max(1, round(height * shrink))
    small = cv2.cvtColor(cv2.resize(image, size, interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2YCrCb)
    sigma = max(0.75, 0.65 * shrink * pitch.mean() / SIDE)
    luma, *chroma = (channel.astype(np.float32) for channel in cv2.split(small))
    # JPEG keeps colour at half the resolution.
    smooth = cv2.merge([blur(luma, sigma), *(blur(channel, max(sigma, 1.5 * shrink)) for channel in chroma)])
    return smooth, translation(-0.5, -0.5) @ scaling(size[0] / width, size[1] / height)


def _rectified(image: Array, to_image: Array, size: Array, side: int) -> Array:
    to_source = to_image @ scaling(1 / side, 1 / side) @ translation(0.5, 0.5)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(image, to_source, tuple(size * side), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _phase(working: Array, to_working: Array, size: Array, lattice: Lattice, to_grid: Array) -> Array:
    """Where cells begin. Around a repeat, twin tiles agree up to their borders, and their neighbours do not."""
    side = _PHASE_SIDE
    flat = _rectified(blur(working, 1.0), to_working, size, side)
    edges = np.concatenate(slopes(blur(flat, 0.6)), axis=-1)
    edges /= np.sqrt(length(edges) + 4)[..., None]

    support = lattice.support
    support = support[support.weight >= np.median(support.weight)].thinned(300)
    start, end = project(to_grid, support.start), project(to_grid, support.end)
    inside = ((np.minimum(start, end) > 1.5) & (np.maximum(start, end) < size - 1.5)).all(axis=1)
    votes = np.zeros((side, side))
    for here, step in zip((start[inside] * side).astype(int), np.rint(end - start)[inside].astype(int), strict=True):
        first, second = (edges[y - side + 1 : y + side, x - side + 1 : x + side] for x, y in (here, here + step * side))
        agreement = np.minimum(length(first), length(second)) - 1.2 * length(first - second)
        total = cv2.integral(agreement)
        windows = total[side:, side:] - total[:side, side:] - total[side:, :side] + total[:side, :side]
        votes += np.roll(windows.clip(0), (here[1] + 1, here[0] + 1), axis=(0, 1))
    # Plain margins make a plateau of equally good borders; its middle is the true one.
    top = (votes - 0.85 * votes.max() - 0.15 * votes.min()).clip(0)
    turn = np.exp(2j * np.pi * np.arange(side) / side)
    origin = np.angle([top.sum(axis=0) @ turn, top.sum(axis=1) @ turn]) / (2 * np.pi)
    return np.asarray(origin + _centring(edges, start[inside], end[inside], origin))


def _centring(edges: Array, start: Array, end: Array, origin: Array) -> Array:
    """The small move that puts the cell's middle where the average tile's edges are most symmetric."""
    side, spare = _PHASE_SIDE, _PHASE_SIDE * 3 // 8
    cells = np.floor(start - origin)
    twins = np.unique(np.column_stack([cells, cells + np.rint(end - start)]), axis=0).reshape(-1, 2, 2)
    corner = np.rint(origin * side)
    windows = np.array(
        [
            [edges[y - spare : y + side + spare, x - spare : x + side + spare] for x, y in pair]
            for pair in (twins * side + corner).astype(int)
            if (pair >= spare).all() and (pair + side + spare <= edges.shape[1::-1]).all()
        ]
    )
    if len(windows) < 4:
        return np.zeros(2)
    core = (slice(None), *[slice(spare + 2, spare + side - 2)] * 2)
    strength = length(windows.reshape(*windows.shape[:-1], 2, 3)).min(axis=1)  # across and down
    match = strength[core].mean(axis=(1, 2)).min(axis=1) - 0.4 * length(windows[:, 0] - windows[:, 1])[core].mean(
        (1, 2)
    )
    average = strength[match >= np.median(match)].mean(axis=0)
    fine = 4
    average = cv2.resize(average, None, fx=fine, fy=fine, interpolation=cv2.INTER_CUBIC)
    middle, reach = len(average) // 2, fine * (side // 2 + 2)
    steps = np.arange(-fine * side // 4, fine * side // 4 + 1)
    moves = []
    for view in (average, average.transpose(1, 0, 2)):
        band = view[middle - fine * side // 2 : middle + fine * side // 2].mean(axis=0)
        spans = np.array([band[middle + step - reach : middle + step + reach] for step in steps])
        spans -= spans.mean(axis=1, keepdims=True)
        symmetry = dot(unit_rows(spans), unit_rows(spans[:, ::-1]))
        moves.append(steps[np.argmax(symmetry - 4 * (steps / (fine * side)) ** 2)] / fine)
    return np.asarray((corner + moves) / side - origin)
