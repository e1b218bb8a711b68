"""Find small patches that occur more than once. Every tile has a twin, so a board is full of them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of, unit_rows
from lianliankan.vision.imaging import blur, curvature, dilate, halve, row_products, sample

RARE = 0.7  # a rarity: a patch with about ten copies at most

_SPOTS_PER_LEVEL, _SPOTS_IF_EVENLY = 1700, 2600
_SURROUNDINGS = 48  # pixels
_SMALLEST_LEVEL = 48  # pixels
_FAINTEST_SPOT = 0.6  # curvature, in grey levels per pixel squared
_ALIKE = 0.9  # correlation of two patches that count as repeats
_PATCH_SIDE = 6  # samples, two pixels apart
_PATCH_STEPS = np.arange(1 - _PATCH_SIDE, _PATCH_SIDE, 2, dtype=np.float32)
_LEAST_STEP = 9  # pixels; nearer spots overlap
_SPOT_WINDOW = 5  # pixels
_SAME_STEP, _SAME_THING, _SLANT = 1.5, 24, 6  # pixels
_MOST_FOR_A_STEP = 24  # about what two large tiles have
_LONE, _IN_LINE, _GREY = 0.4, 0.3, 0.3  # weights
_COLOURFUL = 0.12  # the share of a patch's texture that is not grey


@dataclass(frozen=True)
class Repeats:
    """Pairs of picture points whose surroundings look alike."""

    start: Array
    end: Array
    rarity: Array  # low for a patch that is everywhere, such as a chequered fill
    weight: Array  # how far it looks like a part of two equal tiles
    scale: Array  # picture pixels per pixel of the pyramid level that showed the pair

    @staticmethod
    def between(start: Array, end: Array, scale: float = 1.0) -> Repeats:
        """For tiles that were found by other means."""
        return Repeats(start, end, np.ones(len(start)), np.ones(len(start)), np.full(len(start), scale))

    @staticmethod
    def through(points: Array) -> Repeats:
        return Repeats.between(points, np.roll(points, 1, axis=0))

    def __len__(self) -> int:
        return len(self.weight)

    def __getitem__(self, chosen: Array | slice) -> Repeats:
        return Repeats(*(part[chosen] for part in vars(self).values()))

    def thinned(self, most: int) -> Repeats:
        """An even sample of at most this many."""
        return self[:: max(1, -(-len(self) // most))]


def find_repeats(image: Array, zoom: Array | float = 1.0, evenly: bool = False) -> Repeats:
    """Search a pyramid, since the tiles' size is not known yet. `zoom` takes the image's points to the picture's."""
    levels = [_repeats_in(image, 1, evenly)]
    while min(image.shape[:2]) >= 2 * _SMALLEST_LEVEL:
        image = halve(image)
        levels.append(_repeats_in(image, 2 ** len(levels), evenly))
    start, end, rarity, weight, scale = map(np.concatenate, zip(*(vars(each).values() for each in levels), strict=True))
    return Repeats(start * zoom, end * zoom, rarity, weight * _promise(start, end, scale), scale * np.mean(zoom))


def _promise(start: Array, end: Array, scale: Array) -> Array:
    """Twins repeat several spots by one step, and a board has many such steps, few of them along a line.

    Toolbars and text repeat along lines, and a pattern repeats one step many times, which is still one fact.
    """
    steps = (end - start) * np.where(end[:, :1] > start[:, :1], 1, -1)
    places = np.hstack([steps / _SAME_STEP, (start + end) / (2 * _SAME_THING)]) / np.maximum(scale, 2)[:, None]
    promise = np.where(_neighbours(places) > 1, 1, _LONE) * np.where(np.abs(steps).min(axis=1) > _SLANT, 1, _IN_LINE)
    return np.asarray(promise / (1 + _neighbours(steps / 3) / _MOST_FOR_A_STEP))


def _neighbours(points: Array) -> Array:
    """For each point, how many lie in a unit box with it: the most of three staggered binnings."""
    places = 2.0 ** (12 * np.arange(points.shape[1]))
    bins = [np.unique(np.floor(points + offset / 3) @ places, return_inverse=True)[1] for offset in (0.5, 1.5, 2.5)]
    return np.asarray(np.max([np.bincount(each)[each] for each in bins], axis=0))


def _repeats_in(image: Array, scale: int, evenly: bool) -> Repeats:
    smooth = blur(image.astype(np.float32), 1.3)
    spots = spots_of(smooth, evenly)
    if len(spots) < 2:
        return Repeats.through(np.empty((0, 2)))
    looks = looks_of(smooth, spots)
    del smooth  # The tables below are the reader's largest arrays.
    likeness = row_products(looks)
    squares, ones = dot(spots, spots)[:, None], np.ones((len(spots), 1), np.float32)
    apart = row_products(np.hstack([spots, squares, ones]), np.hstack([-2 * spots, ones, squares]))  # squared
    alike = (likeness > _ALIKE) & (apart > _LEAST_STEP**2)
    copies = np.count_nonzero(alike, axis=1)
    likeness *= alike
    np.copyto(apart, np.inf, where=~alike)

    # The two best copies are most likely on twins; the nearest one is least changed by perspective.
    everyone = np.arange(len(spots))
    best = likeness.argmax(axis=1)
    likeness[everyone, best] = 0
    partners = np.concatenate([best, likeness.argmax(axis=1), apart.argmin(axis=1)])
    pairs = np.column_stack([np.tile(everyone, 3), partners])
    pairs = np.unique(np.sort(pairs[alike[pairs[:, 0], pairs[:, 1]]], axis=1), axis=0)
    first, second = pairs.T
    rarity = 1 / (1 + (np.maximum(copies[first], copies[second]) / 16) ** 2)
    points = spots.astype(np.float64) * scale + 0.5
    colour = np.clip(length(looks[:, _PATCH_SIDE**2 : -3]) / _COLOURFUL, _GREY, 1)
    return Repeats(points[first], points[second], rarity, rarity * colour[first], np.full(len(pairs), float(scale)))


def spots_of(smooth: Array, evenly: bool = False) -> Array:
    """Blobs and saddles, to a fraction of a pixel. Straight edges fix no position, and give none.

    `evenly` takes more, and those that stand out from their surroundings, lest a bold wallpaper crowd out a pale board.
    """
    strength = blur(curvature(smooth), 1.0)
    peaks = (strength >= dilate(strength, _SPOT_WINDOW)) & (strength > _FAINTEST_SPOT**2)
    y, x = (index + 2 for index in np.nonzero(peaks[2:-2, 2:-2]))
    merit = strength[y, x]
    if evenly:
        around = np.unique((y // _SURROUNDINGS) * smooth.shape[1] + x // _SURROUNDINGS, return_inverse=True)[1]
        merit = merit / np.bincount(around, merit)[around]
    strongest = np.argsort(-merit, kind="stable")[: _SPOTS_IF_EVENLY if evenly else _SPOTS_PER_LEVEL]
    y, x = y[strongest], x[strongest]

    def summit(before: Array, after: Array) -> Array:
        return np.asarray((after - before) / (2 * (2 * strength[y, x] - before - after) + 1e-6))

    across, down = summit(strength[y, x - 1], strength[y, x + 1]), summit(strength[y - 1, x], strength[y + 1, x])
    return np.column_stack([x + across, y + down]).astype(np.float32)


def looks_of(smooth: Array, spots: Array) -> Array:
    """A row for each spot, whose product with another is their likeness."""
    if not len(spots):
        return np.empty((0, _PATCH_SIDE**2 + 2 * (_PATCH_SIDE // 2) ** 2 + 3), np.float32)
    patches = sample(smooth, spots[:, None] + np.stack(np.meshgrid(_PATCH_STEPS, _PATCH_STEPS), axis=-1).reshape(-1, 2))
    means = patches.mean(axis=1, keepdims=True)
    red, green, blue = (patches - means).reshape(-1, _PATCH_SIDE, _PATCH_SIDE, 3).transpose(3, 0, 1, 2)
    # The same lengths on axes of grey and hue. Hue varies slowly, so half its resolution halves the work of comparing.
    hues = (red - green) / 2**0.5, (red + green - 2 * blue) / 6**0.5
    pooled = ((hue[:, ::2, ::2] + hue[:, 1::2, ::2] + hue[:, ::2, 1::2] + hue[:, 1::2, 1::2]) / 2 for hue in hues)
    texture = np.hstack([*map(rows_of, [(red + green + blue) / 3**0.5, *pooled])])
    # A little of the mean colour keeps equal shapes on different grounds apart.
    return unit_rows(np.column_stack([texture / length(texture)[:, None].clip(1e-3), means[:, 0] / 255]))
