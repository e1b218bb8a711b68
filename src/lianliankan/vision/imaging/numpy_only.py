"""The operations of opencv.py on NumPy alone, for the browser.

WebAssembly has no vector instructions for NumPy, and never gives memory back. So large images are worked on in bands
of rows, and no loop runs along the short axis of the channels. There, `einsum` is three times as fast as `@`, and
indexing as `take`.
"""

from collections.abc import Iterator

import numpy as np

from lianliankan.vision.arrays import Array, blur_reach

_BAND = 131_072  # values, so that a band's temporary arrays stay in the processor's cache
_CUBIC = -0.75  # OpenCV's choice of the cubic's slope at one pixel

# For each new row or column, the old ones that it mixes and their weights. Both are (taps, new length).
Taps = tuple[Array, Array]


def blur(image: Array, sigma: float) -> Array:
    reach = blur_reach(sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    return _smoothed(image, kernel / kernel.sum(), mirror=False)


def box_blur(image: Array) -> Array:
    return _smoothed(image, np.full(3, 1 / 3), mirror=True)


def slopes(image: Array) -> tuple[Array, Array]:
    along_x, along_y = np.zeros(image.shape, np.float32), np.zeros(image.shape, np.float32)
    for old, new in (image.swapaxes(0, 1), along_x.swapaxes(0, 1)), (image, along_y):
        if len(old) > 1:
            np.subtract(old[2:], old[:-2], out=new[1:-1], dtype=np.float32)
            new[[0, -1]] = np.subtract(old[[1, -1]], old[[0, -2]], dtype=np.float32)
            new *= 0.5
    return along_x, along_y


def curvature(image: Array) -> Array:
    height, width = image.shape[:2]
    total, rows = np.zeros((height, width), np.float32), _within(height, 1, mirror=True)
    bend, spread = np.array([[1, -2, 1], [1, 2, 1]], np.float32)
    for band in _bands(height, 4 * width):
        for plane in _planes(image):
            padded = np.pad(plane[rows[band.start : band.stop + 2]], ((0, 0), (1, 1)), "reflect")
            above, middle, below = padded[:-2].ravel(), 2 * padded[1:-1].ravel(), padded[2:].ravel()
            outer, rise = above + below, below - above
            determinant = np.correlate(outer + middle, bend, "same")
            determinant *= np.correlate(outer - middle, spread, "same")
            determinant[1:-1] -= np.square(rise[2:] - rise[:-2])
            total[band] += np.abs(determinant).reshape(-1, width + 2)[:, 1:-1]
    total /= 16
    return total


def dilate(image: Array, side: int) -> Array:
    return _extreme(image, side, np.maximum)


def erode(image: Array, side: int) -> Array:
    return _extreme(image, side, np.minimum)


def halve(image: Array) -> Array:
    return _smoothed(image, np.array([1, 4, 6, 4, 1]) / 16, mirror=True, step=2)


def shrink(image: Array, size: tuple[int, ...]) -> Array:
    def taps(old: int, new: int) -> Taps:
        step = old / new
        starts = np.arange(new) * step
        places = np.floor(starts) + np.arange(np.ceil(step) + 1)[:, None]
        covered = np.minimum(places + 1, starts + step) - np.maximum(places, starts)
        is_used = (covered > 0).any(axis=1)
        return places[is_used].clip(0, old - 1), covered[is_used].clip(0) / step

    height, width = image.shape[:2]
    return image if size == (width, height) else _resampled(image, taps(height, size[1]), taps(width, size[0]))


def enlarge(image: Array, factor: int) -> Array:
    def taps(length: int) -> Taps:
        centres = (np.arange(length * factor) + 0.5) / factor - 0.5
        places = np.floor(centres) + np.arange(-1, 3)[:, None]
        away = np.abs(places - centres)
        near, far = ((_CUBIC + 2) * away - _CUBIC - 3) * away**2 + 1, _CUBIC * (away - 1) * (away - 2) ** 2
        return places.clip(0, length - 1), np.where(away <= 1, near, far)

    return _resampled(image, taps(image.shape[0]), taps(image.shape[1]))


def sample(image: Array, points: Array, matrix: Array | None = None) -> Array:
    image, result = np.ascontiguousarray(image), np.empty(points.shape[:2] + image.shape[2:], image.dtype)
    for band in _bands(len(points), 4 * points.shape[1]):
        x, y = points[band, :, 0], points[band, :, 1]
        _interpolate(image, *((x, y) if matrix is None else _projected(matrix, x, y)), result[band])
    return result


def warp(image: Array, matrix: Array, size: tuple[int, ...]) -> Array:
    image, result = np.ascontiguousarray(image), np.empty((size[1], size[0], *image.shape[2:]), image.dtype)
    x, y = (np.arange(length, dtype=np.float32) for length in size)
    for band in _bands(len(y), 4 * len(x)):
        _interpolate(image, *_projected(matrix, x, y[band, None]), result[band])
    return result


def luma_chroma(image: Array) -> Array:
    result = np.empty(image.shape, np.uint8)
    for band in _bands(*image.shape[:2]):
        red, green, blue = (plane.astype(np.float32) for plane in _planes(image[band]))
        luma = np.rint(0.299 * red + 0.587 * green + 0.114 * blue)
        result[band, :, 0] = luma
        result[band, :, 1] = ((red - luma) * 0.713 + 128.5).clip(0, 255)
        result[band, :, 2] = ((blue - luma) * 0.564 + 128.5).clip(0, 255)
    return result


def correlations(image: Array, template: Array) -> Array:
    image, template = image - image.mean(dtype=float), template - template.mean(dtype=float)
    spreads = _window_sums(image**2, template.shape) - _window_sums(image, template.shape) ** 2 / template.size
    scales = np.sqrt(spreads.clip(0) * np.sum(template**2))
    # What is left of a flat window's spread is rounding.
    return np.asarray(
        _products(image, template) / np.where((spreads > 1e-6) & (scales > 0), scales, np.inf), np.float32
    )


def components(mask: Array) -> tuple[Array, Array]:
    """Joins the runs of each row to those that they touch in the row above."""
    height, width = mask.shape
    line = width + 1
    flat = np.zeros(height * line + 1, bool)
    flat[1:].reshape(height, line)[:, :width] = mask
    changes = np.flatnonzero(flat[1:] != flat[:-1])
    starts, ends = changes[::2], changes[1::2]

    first, last = np.searchsorted(ends, starts - line, "right"), np.searchsorted(starts, ends - line)
    lower = np.repeat(np.arange(len(starts)), last - first)
    upper = np.arange(len(lower)) - np.repeat(np.cumsum(last - first) - last, last - first)
    roots = _roots(len(starts), lower, upper)
    numbers = np.cumsum(roots == np.arange(len(roots)), dtype=np.int32)[roots]

    values = np.zeros(len(changes) + 1, np.int32)
    values[1::2] = numbers
    labels = np.repeat(values, np.diff(changes, prepend=0, append=height * line)).reshape(height, line)[:, :width]

    count, (rows, lefts) = numbers.max(initial=0) + 1, np.divmod(starts, line)
    low, high = np.full((2, count), max(height, width), rows.dtype), np.zeros((2, count), rows.dtype)
    low[:, 0], high[:, 0] = 0, (width, height)
    for axis, (begin, end) in enumerate([(lefts, lefts + ends - starts), (rows, rows + 1)]):
        np.minimum.at(low[axis], numbers, begin)
        np.maximum.at(high[axis], numbers, end)
    areas = np.bincount(numbers, ends - starts, count)
    areas[0] = mask.size - areas.sum()
    return labels, np.column_stack([*low, *(high - low), areas]).astype(np.int32)


def row_products(rows: Array, others: Array | None = None) -> Array:
    if others is not None:
        return np.asarray(np.einsum("ik,jk->ij", np.ascontiguousarray(rows), np.ascontiguousarray(others)))
    rows, result = np.ascontiguousarray(rows), np.empty((len(rows), len(rows)), rows.dtype)
    for band in _bands(len(rows), max(_BAND // 64, 16 * rows.shape[1])):  # Half of the result is mirrored.
        result[band.start :, band] = block = row_products(rows[band.start :], rows[band])
        result[band, band.start :] = block.T
    return result


def _roots(count: int, lower: Array, upper: Array) -> Array:
    """For each of `count` things, the first that these pairs connect it with."""
    roots = np.arange(count)
    while len(lower):
        np.minimum.at(roots, np.maximum(lower, upper), np.minimum(lower, upper))
        while not np.array_equal(roots, onward := roots[roots]):
            roots = onward
        apart = roots[lower] != roots[upper]
        lower, upper = roots[lower[apart]], roots[upper[apart]]
    return roots


def _bands(rows: int, values_in_a_row: int) -> Iterator[slice]:
    step = max(1, _BAND // max(1, values_in_a_row))
    return (slice(top, min(top + step, rows)) for top in range(0, rows, step))


def _planes(image: Array) -> list[Array]:
    """A view of each channel."""
    return [image] if image.ndim == 2 else [image[..., channel] for channel in range(image.shape[2])]


def _within(length: int, reach: int, mirror: bool) -> Array:
    """The places from `-reach` to `length + reach`, with those outside mirrored or held at the edge."""
    places = np.arange(-reach, length + reach)
    if mirror and length > 1:
        return np.asarray(length - 1 - np.abs(places % (2 * length - 2) - length + 1))
    return np.asarray(np.minimum(np.maximum(places, 0), length - 1))


def _store(values: Array, result: Array) -> None:
    """Rounds for a result of bytes. No operation that is given bytes leaves their range."""
    result[...] = values + 0.5 if result.dtype == np.uint8 else values


def _smoothed(image: Array, kernel: Array, mirror: bool, step: int = 1) -> Array:
    def taps(length: int) -> Taps:
        places = _within(length, len(kernel) // 2, mirror)[np.arange(len(kernel))[:, None] + np.arange(0, length, step)]
        return places, np.broadcast_to(kernel[:, None], places.shape)

    return _resampled(image, taps(image.shape[0]), taps(image.shape[1])) if image.size else image


def _extreme(image: Array, side: int, pick: np.ufunc) -> Array:
    reach, result = side // 2, np.empty(image.shape, image.dtype)
    for band in _bands(len(image), image[:1].size):
        top = max(0, band.start - reach)
        part = image[top : band.stop + reach]
        for axis in 0, 1:
            old = part.swapaxes(0, axis)
            new = old.copy("K")
            for step in range(1, reach + 1):
                pick(new[step:], old[:-step], out=new[step:])
                pick(new[:-step], old[step:], out=new[:-step])
            part = new.swapaxes(0, axis)
        result[band] = part[band.start - top : band.stop - top]
    return result


def _resampled(image: Array, down: Taps, across: Taps) -> Array:
    """Columns are mixed as the rows of a transposed band."""
    (rows, row_weights), (columns, column_weights) = (
        (at.astype(np.intp), by.astype(np.float32)) for at, by in (down, across)
    )
    lines = image.reshape(len(image), -1)
    result = np.empty((rows.shape[1], lines.shape[1] // image.shape[1] * columns.shape[1]), image.dtype)
    for band in _bands(len(result), lines.shape[1]):
        places = rows[:, band]
        part = lines[places.min() : places.max() + 1].astype(np.float32, copy=False)
        mixed = np.einsum("tyx,ty->yx", part[places - places.min()], row_weights[:, band])
        mixed = np.einsum("txy,tx->xy", mixed.T.reshape(image.shape[1], -1)[columns], column_weights)
        _store(mixed.reshape(result.shape[1], -1).T, result[band])
    return result.reshape(len(result), -1, *image.shape[2:])


def _projected(matrix: Array, x: Array, y: Array) -> tuple[Array, Array]:
    across, down, depth = (a * x + (b * y + c) for a, b, c in matrix.astype(np.float32))
    with np.errstate(all="ignore"):  # on the horizon
        return across / depth, down / depth


def _interpolate(image: Array, x: Array, y: Array, result: Array) -> None:
    """Each pixel is fetched with its right neighbour, as one item."""
    if min(image.shape[:2]) == 1:
        image = image.repeat(2, axis=0).repeat(2, axis=1)
    height, width = image.shape[:2]
    x, y = x.clip(0, width - 1).ravel(), y.clip(0, height - 1).ravel()
    x[x != x], y[y != y] = 0, 0  # NaN, on the horizon
    left, top = np.floor(x).clip(0, width - 2), np.floor(y).clip(0, height - 2)
    places, x, y = top.astype(np.intp) * width + left.astype(np.intp), x - left, y - top
    pairs = np.ndarray(height * width - 1, f"V{2 * image[0, :1].nbytes}", image, strides=image[0, :1].nbytes)
    upper, rise = (pairs[step:][places].view(image.dtype).astype(np.float32, copy=False) for step in (0, width))
    rise -= upper
    upper, rise = upper.reshape(len(x), 2, -1), rise.reshape(len(x), 2, -1)
    for channel, plane in enumerate(_planes(result)):
        near, far = (upper[:, side, channel] + rise[:, side, channel] * y for side in (0, 1))
        _store((near + (far - near) * x).reshape(plane.shape), plane)


def _window_sums(plane: Array, window: tuple[int, ...]) -> Array:
    (height, width), total = window[:2], np.zeros(np.add(plane.shape, 1))
    total[1:, 1:] = plane.cumsum(0).cumsum(1)
    return total[height:, width:] - total[:-height, width:] - total[height:, :-width] + total[:-height, :-width]


def _products(image: Array, template: Array) -> Array:
    """The inner product with the template, for each of its places within the image."""
    shape = image.shape
    spectrum = np.fft.rfft2(image) * np.fft.rfft2(template, shape).conj()
    return np.fft.irfft2(spectrum, shape)[: shape[0] - template.shape[0] + 1, : shape[1] - template.shape[1] + 1]
