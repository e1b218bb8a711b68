"""Array types and the few array helpers that several stages share."""

import math
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]  # pixels, indices or masks

_SHORT_AXIS = 3  # as colours and points have


class Pixels(Protocol):
    """A whole picture in RGB, which may be large: an array, or anything that gives its parts as arrays."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __getitem__(self, part: tuple[slice, slice], /) -> Array: ...


def stacked(patches: Array) -> Array:
    """Patches as one tall image, so that a single call filters them all."""
    return np.ascontiguousarray(patches).reshape(-1, *patches.shape[2:])


def dot(first: Array, second: Array) -> Array:
    """The inner product over the last axis; far quicker than `sum` where that axis is short."""
    if first.shape[-1] > _SHORT_AXIS:
        return np.asarray(np.einsum("...c,...c->...", first, second))
    product = first * second
    return np.asarray(sum((product[..., axis] for axis in range(1, product.shape[-1])), product[..., 0]))


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(dot(vectors, vectors)))


def rows_of(patches: Array) -> Array:
    return patches.reshape(len(patches), int(np.prod(patches.shape[1:])))


def unit_rows(patches: Array) -> Array:
    """Each patch flattened to length one, so that a matrix product gives cosines."""
    rows = rows_of(patches)
    return np.asarray(rows / (length(rows)[:, None] + 1e-6))


def blur_reach(sigma: float) -> int:
    """Both back ends cut a Gaussian off here, where under 2% of it is left."""
    return math.ceil(2.3 * sigma)


def project(homography: Array, points: Array) -> Array:
    mapped = points @ homography[:, :2].T + homography[:, 2]
    return np.asarray(mapped[..., :2] / mapped[..., 2:])


def translation(x: float, y: float) -> Array:
    return np.array([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]])


def scaling(x: float, y: float) -> Array:
    return np.diag([x, y, 1.0])
