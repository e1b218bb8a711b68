"""Compare every patch with every other, cheaply, to find the pairs that deserve a close look."""

import numpy as np

from lianliankan.vision.arrays import Array, unit_rows
from lianliankan.vision.imaging import row_products
from lianliankan.vision.patches import BATCH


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
    return [(pairs[at : at + BATCH, 0], pairs[at : at + BATCH, 1]) for at in range(0, len(pairs), BATCH)]
