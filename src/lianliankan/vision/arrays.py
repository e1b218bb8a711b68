"""Array types and the few array helpers that several stages share."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs do not track element types, so one alias serves pixels, indices and masks.
Array = NDArray[Any]


def blur(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma, borderType=cv2.BORDER_REPLICATE)


def slopes(image: Array) -> tuple[Array, Array]:
    """The change per pixel along x and along y."""
    if not image.size:  # OpenCV refuses a stack of no patches.
        return image, image
    along_x = cv2.Sobel(image, cv2.CV_32F, 1, 0, ksize=1, scale=0.5, borderType=cv2.BORDER_REPLICATE)
    along_y = cv2.Sobel(image, cv2.CV_32F, 0, 1, ksize=1, scale=0.5, borderType=cv2.BORDER_REPLICATE)
    return along_x, along_y


def stacked(patches: Array) -> Array:
    """Patches as one tall image, so that a single OpenCV call filters them all."""
    return np.ascontiguousarray(patches).reshape(-1, *patches.shape[2:])


def dot(first: Array, second: Array) -> Array:
    """The inner product over the last axis; far quicker than `sum` where that axis is short."""
    return np.asarray(np.einsum("...c,...c->...", first, second))


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(dot(vectors, vectors)))


def rows_of(patches: Array) -> Array:
    return patches.reshape(len(patches), int(np.prod(patches.shape[1:])))


def unit_rows(patches: Array) -> Array:
    """Each patch flattened to length one, so that a matrix product gives cosines."""
    rows = rows_of(patches)
    return np.asarray(rows / (length(rows)[:, None] + 1e-6))


def project(homography: Array, points: Array) -> Array:
    mapped = points @ homography[:, :2].T + homography[:, 2]
    return np.asarray(mapped[..., :2] / mapped[..., 2:])


def translation(x: float, y: float) -> Array:
    return np.array([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]])


def scaling(x: float, y: float) -> Array:
    return np.diag([x, y, 1.0])


def rectified(image: Array, to_image: Array, size: Array, side: int) -> Array:
    """A grid of `size` cells as an upright image, with `side` pixels to a cell."""
    to_source = to_image @ scaling(1 / side, 1 / side) @ translation(0.5, 0.5)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(image, to_source, tuple(size * side), flags=flags, borderMode=cv2.BORDER_REPLICATE)
