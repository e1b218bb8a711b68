"""Measurements on stacks of cell patches, each SIDE × SIDE pixels in luma and chroma."""

from collections.abc import Callable

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of, scaling, stacked, translation
from lianliankan.vision.imaging import dilate, slopes, warp

SIDE = 32  # whatever a cell's size and shape in the picture
INNER = (slice(None), slice(3, -3), slice(3, -3))  # clear of gaps and of the neighbours' borders
FACE = (slice(None), slice(5, -5), slice(5, -5))
CENTRE = (slice(None), slice(7, -7), slice(7, -7))

_STEPS = np.abs(np.arange(SIDE) - (SIDE - 1) / 2)
OUTWARD = np.maximum(_STEPS[:, None], _STEPS)
"""Each pixel's distance from the cell's centre, measured towards the nearest border."""

CHROMA_GAIN = np.array([1, 1.5, 1.5], np.float32)

BATCH = 100  # patches or pairs; this bounds memory
SMALL_LABEL = 6  # pixels from the centre
_FAINT_EDGE = 4.0  # grey levels per pixel
_VARIES, _PEAK_WITHIN, _LABEL_WITHIN = 0.2, 5, 11  # of the greatest spread; pixels from the centre, twice


def rectified(image: Array, to_image: Array, size: Array, side: int) -> Array:
    """A grid of `size` cells as an upright image, with `side` pixels to a cell."""
    return warp(image, to_image @ scaling(1 / side, 1 / side) @ translation(0.5, 0.5), tuple(size * side))


def _in_batches(measure: Callable[[Array], Array]) -> Callable[[Array], Array]:
    """A large grid's patches are measured a few at a time, since the working arrays are several times their size."""

    def batched(patches: Array) -> Array:
        first = measure(patches[:BATCH])
        result = np.empty((len(patches), *first.shape[1:]), first.dtype)
        for at in range(0, len(patches), BATCH):
            result[at : at + BATCH] = measure(patches[at : at + BATCH]) if at else first
        return result

    return batched


@_in_batches
def edges_of(patches: Array) -> Array:
    """Colour slopes with their strength levelled, so that tint and lighting hardly change them."""
    edges = np.concatenate(slopes(stacked(patches)), axis=-1).reshape(*patches.shape[:3], 6)
    edges[:, [0, -1], :, 3:] = 0  # Stacking put a false edge there.
    edges /= (length(edges) + _FAINT_EDGE)[..., None]
    return edges


@_in_batches
def detail_of(edges: Array) -> Array:
    """How much of a figure each patch shows: none for a plain centre, nor for lines that run straight through."""
    energy = np.square(edges[INNER]).reshape(len(edges), (SIDE - 6) ** 2, 2, 3).sum(axis=(1, 3)) / (SIDE - 6) ** 2
    centre = rows_of(edges[CENTRE])
    return np.asarray(np.minimum(dot(centre, centre) / (2 * (SIDE - 14) ** 2), 1.5 * energy.min(axis=1)))


def squared_slope(image: Array) -> Array:
    across, down = slopes(image)
    return np.asarray(dot(across, across) + dot(down, down))


@_in_batches
def steepness_of(patches: Array) -> Array:
    """The steepest slope at or beside each pixel."""
    return dilate(np.sqrt(squared_slope(stacked(patches))), 3).reshape(-1, SIDE, SIDE)


def extent_of_labels(patches: Array) -> tuple[float, float]:
    """How far from the centre the faces differ, and by how many grey levels. Buttons may differ in a small label."""
    spread = np.percentile(length(patches - np.median(patches, axis=0)), 65, axis=0)
    peak = spread[OUTWARD < _PEAK_WITHIN].max()
    return float(OUTWARD[(spread > _VARIES * peak) & (OUTWARD < _LABEL_WITHIN)].max(initial=0)), float(peak)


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
