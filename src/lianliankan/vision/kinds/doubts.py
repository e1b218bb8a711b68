"""Kinds that may be wrong though their counts are even."""

import numpy as np

from lianliankan.vision.arrays import Array, length, stacked
from lianliankan.vision.imaging import box_blur
from lianliankan.vision.kinds.grouping import joins_of
from lianliankan.vision.patches import CENTRE, batches, likeness_of, nearest_pairs, registered
from lianliankan.vision.tiles.faces import Faces

_NEAREST_TWINS = 5  # of each tile, enough to connect its kind
_LEAST_NOISE = 2  # grey levels
_RESAMPLING = 0.15  # of the contrast; even pixel-exact twins may differ so
_TWO_KINDS, _ONE_KIND = 1.5, 3.4  # times the difference of usual twins, and of noisy ones
_NOISY_TWINS = 75  # a percentile


def close_calls(faces: Faces, kinds: list[list[int]]) -> set[int]:
    """A second look, in colour, at the middles alone, where neither a frame nor the ground is.

    Gives the smaller part of a kind that falls in two, and the smaller of two kinds that are nearly twins.
    """
    members, sizes = np.concatenate(kinds), np.array([*map(len, kinds)])
    labels, patches = np.repeat(np.arange(len(kinds)), sizes), faces.patches[members]
    middles = patches[CENTRE] - patches[CENTRE].mean(axis=(1, 2), keepdims=True)
    likeness, is_same = likeness_of(middles), labels[:, None] == labels
    twins = nearest_pairs(np.where(is_same, likeness, -2), _NEAREST_TWINS, -1.5)
    others = nearest_pairs(np.where(is_same, -2, likeness), 1, 0.5)
    if not len(twins):
        return set()
    (within, in_colour), between = _differences(patches, twins), _differences(patches, others)[1]
    limit = _TWO_KINDS * np.median(_least_of_each(twins, within)) + _RESAMPLING * length(middles).mean()
    noisy = np.percentile(_least_of_each(twins, in_colour), _NOISY_TWINS)
    doubtful: set[int] = set()
    for join in joins_of(len(members), twins, within, np.inf):
        part = min(join.first, join.second, key=len)
        if len(part) > 1 and join.distance > limit:  # A lone tile may be marked.
            doubtful.update(members[part].tolist())
    for pair in labels[others[between < _ONE_KIND * noisy]]:
        doubtful.update(kinds[pair[sizes[pair].argmin()]])
    return doubtful


def _differences(patches: Array, pairs: Array) -> tuple[Array, Array]:
    """Each pair's largest local difference: in the very middle, apart from a tint; and further out, with it."""
    found = [np.empty((2, 0))]
    for first, second in batches(pairs):
        rest = registered(patches[first], patches[second])[1][:, 4:-4, 4:-4]
        local = box_blur(stacked(rest)).reshape(rest.shape)[:, 1:-1, 1:-1]
        middle = local[:, 2:-2, 2:-2] - np.median(local[:, 2:-2:2, 2:-2:2], axis=(1, 2), keepdims=True)
        found.append(np.array([length(part).max(axis=(1, 2)) for part in (middle, local)]))
    in_shape, in_colour = np.hstack(found) + _LEAST_NOISE
    return in_shape, in_colour


def _least_of_each(pairs: Array, distances: Array) -> Array:
    """For each tile in any of the pairs, its least distance."""
    order = np.argsort(distances)
    return np.asarray(distances[order][np.unique(pairs[order], return_index=True)[1] // 2])


def icon_blocks(faces: Faces, kinds: list[list[int]]) -> set[int]:
    """The kinds that fill a rectangle, as a panel's lives or rewards do, and a deal's tiles seldom."""
    sides = [np.ptp(faces.cells[kind], axis=0) + 1 for kind in kinds]
    blocks = (kind for kind, side in zip(kinds, sides, strict=True) if side.min() > 1 and side.prod() == len(kind))
    return {face for kind in blocks for face in kind}
