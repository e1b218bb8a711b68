"""Measurements on stacks of cell patches, each SIDE × SIDE pixels in luma and chroma."""

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of, scaling, stacked, translation, unit_rows
from lianliankan.vision.imaging import dilate, row_products, slopes, warp

SIDE = 32  # whatever a cell's size and shape in the picture
INNER = (slice(None), slice(3, -3), slice(3, -3))  # clear of gaps and of the neighbours' borders
FACE = (slice(None), slice(5, -5), slice(5, -5))
CENTRE = (slice(None), slice(7, -7), slice(7, -7))

_STEPS = np.abs(np.arange(SIDE) - (SIDE - 1) / 2)
OUTWARD = np.maximum(_STEPS[:, None], _STEPS)
"""Each pixel's distance from the cell's centre, measured towards the nearest border."""

CHROMA_GAIN = np.array([1, 1.5, 1.5], np.float32)

_FAINT_EDGE = 4.0  # grey levels per pixel
_BATCH = 300


def rectified(image: Array, to_image: Array, size: Array, side: int) -> Array:
    """A grid of `size` cells as an upright image, with `side` pixels to a cell."""
    return warp(image, to_image @ scaling(1 / side, 1 / side) @ translation(0.5, 0.5), tuple(size * side))


def edges_of(patches: Array) -> Array:
    """Colour slopes with their strength levelled, so that tint and lighting hardly change them."""
    edges = np.concatenate(slopes(stacked(patches)), axis=-1).reshape(*patches.shape[:3], 6)
    edges[:, [0, -1], :, 3:] = 0  # Stacking put a false edge there.
    edges /= (length(edges) + _FAINT_EDGE)[..., None]
    return edges


def detail_of(edges: Array) -> Array:
    """How much of a figure each patch shows: none for a plain centre, nor for lines that run straight through."""
    energy = np.square(edges[INNER]).reshape(len(edges), (SIDE - 6) ** 2, 2, 3).sum(axis=(1, 3)) / (SIDE - 6) ** 2
    centre = rows_of(edges[CENTRE])
    return np.asarray(np.minimum(dot(centre, centre) / (2 * (SIDE - 14) ** 2), 1.5 * energy.min(axis=1)))


def squared_slope(image: Array) -> Array:
    across, down = slopes(image)
    return np.asarray(dot(across, across) + dot(down, down))


def steepness_of(patches: Array) -> Array:
    """The steepest slope at or beside each pixel."""
    return dilate(np.sqrt(squared_slope(stacked(patches))), 3).reshape(-1, SIDE, SIDE)


def registered(first: Array, second: Array, reach: float = 0.7, trust: Array | None = None) -> tuple[Array, Array]:
    """The small shift that best lays each second patch on the first, and the inner difference that is left.

    `trust` weighs the inner pixels.
    """
    across, down = (slope.reshape(first.shape)[INNER] for slope in slopes(stacked((first + second) / 2)))
    difference = (first - second)[INNER]
    by_x, by_y = (rows_of(slope if trust is None else slope * trust[..., None]) for slope in (across, down))
    across, down, rows = rows_of(across), rows_of(down), rows_of(difference)
    xx, yy, xy = dot(by_x, across) + 100, dot(by_y, down) + 100, dot(by_x, down)
    x, y = dot(by_x, rows), dot(by_y, rows)
    shift = (np.column_stack([yy * x - xy * y, xx * y - xy * x]) / (xx * yy - xy * xy)[:, None]).clip(-reach, reach)
    return shift, (rows - shift[:, :1] * across - shift[:, 1:] * down).reshape(difference.shape)


def untinted(faces: Array, models: Array, tolerance: Array) -> Array:
    """What is left of each face's difference from its model, once the model has the tint that suits the face best."""
    trust = np.ones_like(tolerance)
    for _ in range(3):
        weight = (trust / trust.sum(axis=(1, 2), keepdims=True))[..., None]
        seen, model = (part - (part * weight).sum(axis=(1, 2), keepdims=True) for part in (faces, models))
        gain = dot(rows_of(seen * weight), rows_of(model)) / (dot(rows_of(model * weight), rows_of(model)) + 1e-3)
        rest = seen - gain.clip(0.3, 3)[:, None, None, None] * model
        trust = 1 / (1 + (length(rest) / tolerance) ** 2) ** 2
    return np.asarray(rest)


def sparse_looks(patches: Array) -> Array:
    """Unit rows of every other pixel each way. Patches are smooth, so a quarter of the work gives the same cosines."""
    return unit_rows(patches[:, ::2, ::2])


def likeness_of(patches: Array) -> Array:
    return row_products(sparse_looks(patches))


def nearest_pairs(likeness: Array, count: int, least: float) -> Array:
    """Each row with the columns most like it, every pair once."""
    np.fill_diagonal(likeness, -np.inf)
    nearest = np.argsort(-likeness, axis=1)[:, :count]
    pairs = np.column_stack([np.repeat(np.arange(len(likeness)), nearest.shape[1]), nearest.ravel()])
    return np.unique(np.sort(pairs[likeness[pairs[:, 0], pairs[:, 1]] > least], axis=1), axis=0)


def batches(pairs: Array) -> list[tuple[Array, Array]]:
    """The pairs' two sides, a few at a time to bound memory."""
    return [(pairs[at : at + _BATCH, 0], pairs[at : at + _BATCH, 1]) for at in range(0, len(pairs), _BATCH)]
