"""The imaging operations, by OpenCV. Images hold uint8 or float32, and sizes and points are (x, y)."""

import cv2
import numpy as np

from lianliankan.vision.arrays import Array, blur_reach

_EDGE = cv2.BORDER_REPLICATE


def blur(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (2 * blur_reach(sigma) + 1,) * 2, sigma, borderType=_EDGE)


def box_blur(image: Array) -> Array:
    """The mean of each 3 × 3 pixels."""
    return cv2.blur(image, (3, 3))


def slopes(image: Array) -> tuple[Array, Array]:
    """The change per pixel along x and along y."""
    if not image.size:  # OpenCV refuses a stack of no patches.
        return image, image
    along_x = cv2.Sobel(image, cv2.CV_32F, 1, 0, ksize=1, scale=0.5, borderType=_EDGE)
    return along_x, cv2.Sobel(image, cv2.CV_32F, 0, 1, ksize=1, scale=0.5, borderType=_EDGE)


def curvature(image: Array) -> Array:
    """The size of the Hessian's determinant, summed over the channels."""
    total = np.zeros(image.shape[:2], np.float32)
    for channel in cv2.split(image):
        xx, yy, xy = (cv2.Sobel(channel, cv2.CV_32F, x, y, scale=0.25) for x, y in ((2, 0), (0, 2), (1, 1)))
        total += np.abs(xx * yy - xy * xy)
    return total


def dilate(image: Array, side: int) -> Array:
    """The greatest value in a square around each pixel."""
    return cv2.dilate(image, np.ones((side, side), np.uint8)) if image.size else image


def erode(image: Array, side: int) -> Array:
    return cv2.erode(image, np.ones((side, side), np.uint8))


def halve(image: Array) -> Array:
    """The next level of a Gaussian pyramid."""
    return cv2.pyrDown(image)


def shrink(image: Array, size: tuple[int, ...]) -> Array:
    """Each new pixel is the mean of the area that it covers."""
    return image if size == image.shape[1::-1] else cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def enlarge(image: Array, factor: int) -> Array:
    return cv2.resize(image, None, fx=factor, fy=factor, interpolation=cv2.INTER_CUBIC)


def sample(image: Array, points: Array, matrix: Array | None = None) -> Array:
    """The interpolated pixels at a table of float32 points, after a homography if one is given."""
    points = points if matrix is None else cv2.perspectiveTransform(points, matrix)
    return cv2.remap(image, points[..., 0], points[..., 1], cv2.INTER_LINEAR, None, _EDGE)


def warp(image: Array, matrix: Array, size: tuple[int, ...]) -> Array:
    """`sample` at every pixel of a new image."""
    return cv2.warpPerspective(image, matrix, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, borderMode=_EDGE)


def luma_chroma(image: Array) -> Array:
    """From RGB to YCrCb."""
    return cv2.cvtColor(image, cv2.COLOR_RGB2YCrCb)


def correlations(image: Array, template: Array) -> Array:
    """From -1 to 1, for each place of a grey template within the image."""
    return cv2.matchTemplate(image, template, cv2.TM_CCOEFF_NORMED)


def components(mask: Array) -> tuple[Array, Array]:
    """A label for each pixel, 0 off the mask, joined through sides; and each label's (x, y, width, height, area)."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=4)
    return labels, boxes


def row_products(rows: Array, others: Array | None = None) -> Array:
    """The inner product of each row with each of the others, or else with each row."""
    return np.asarray(rows @ (rows if others is None else others).T)
