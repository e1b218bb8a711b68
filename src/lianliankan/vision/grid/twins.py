"""Grow repeats into whole things that a picture shows twice, with no grid to go by."""

from dataclasses import dataclass

import numpy as np

from lianliankan.vision.arrays import Array, length, translation
from lianliankan.vision.grid.repeats import RARE, Repeats
from lianliankan.vision.imaging import blur, components, dilate, erode, warp
from lianliankan.vision.patches import squared_slope

_SMALLEST_SIDE = 18  # pixels
_MOST_SEEDS = 60
_LONGEST_THING = 1.7  # the long side over the short one
_MOST_FLAWS = 0.3  # A cursor may lie on one.
_REACH = 80  # pixels around a seed, unless it was seen at a coarse scale
_FLAT = 3.0  # grey levels per pixel
_HALO = 5  # pixels by which smoothing widens a thing
_FEWEST_FOR_A_SEED = 3  # repeats; one or two come by chance
_NOISE, _EDGE_SLACK = 14, 0.8  # grey levels; pixels
_OVERLAPS = 0.75  # of its side
_FLAW_SLACK = 0.5  # pixels; stricter in the middle
_LEAST_FIGURE = 0.1  # the share of the middle that has edges. Empty slots and patterns have no figure.


@dataclass(frozen=True)
class Twins:
    centres: Array  # two picture points
    size: Array
    solidity: float  # the share of its box that each fills
    flaws: float  # the share of their middles in which they differ


def find_twins(image: Array, repeats: Repeats) -> list[Twins]:
    found: list[Twins] = []
    for start, step, scale in _seeds(repeats):
        ends = np.array([start, start + step])
        if any((np.abs(ends - known.centres) < known.size / 2).all() for known in found):
            continue
        if twins := _grown(image, start, step, int(max(_REACH, 14 * scale))):
            found.append(twins)
    return found


def _seeds(repeats: Repeats) -> list[tuple[Array, Array, float]]:
    """The places where most repeats take the same step: each with that step, and the coarsest scale that saw it."""
    rare = repeats[repeats.rarity > RARE].thinned(1500)
    is_forward = ((rare.end - rare.start) @ (0.83, 0.56) > 0)[:, None]  # No row or diagonal is square to this.
    starts, steps = np.where(is_forward, rare.start, rare.end), np.where(is_forward, 1, -1) * (rare.end - rare.start)
    together = (_apart(steps) < 1 + rare.scale / 2) & (_apart(starts) < _REACH / 2)
    seeds: list[tuple[Array, Array, float]] = []
    while len(rare) and len(seeds) < _MOST_SEEDS:
        members = together[np.argmax(together.sum(axis=1))].copy()
        if members.sum() < _FEWEST_FOR_A_SEED:
            break
        seeds.append((np.median(starts[members], axis=0), np.median(steps[members], axis=0), rare.scale[members].max()))
        together[members] = together[:, members] = False
    return seeds


def _apart(points: Array) -> Array:
    x, y = points.T.astype(np.float32)
    return np.asarray(np.maximum(np.abs(x[:, None] - x), np.abs(y[:, None] - y)))


def _grown(image: Array, start: Array, step: Array, reach: int) -> Twins | None:
    """The thing at `start`: where the two places agree, less the plain ground that they may share."""
    first, second = (
        blur(warp(image, translation(*point - 0.5 - reach), (2 * reach + 1,) * 2).astype(np.float32), 0.7)
        for point in (start, start + step)
    )
    steepness = np.sqrt(np.minimum(squared_slope(first), squared_slope(second)))
    difference, slack = length(first - second), dilate(steepness, 3)
    agrees = difference < _NOISE + _EDGE_SLACK * slack
    plains, _ = components(steepness < _FLAT)
    is_ground = np.isin(plains, np.concatenate([plains[[0, -1]].ravel(), plains[:, [0, -1]].ravel()])) & (plains > 0)
    thing = erode(dilate((agrees & ~is_ground).astype(np.uint8), 3), 3)
    labels, boxes = components(dilate(erode(thing, 7), 7))  # A frame's line may touch it.
    near = labels[reach - 6 : reach + 7, reach - 6 : reach + 7]
    if not near.any():
        return None
    box = boxes[np.bincount(near[near > 0]).argmax()]
    corner, size = box[:2], box[2:4]
    is_whole = corner.min() > 0 and (corner + size).max() <= 2 * reach
    if not is_whole or size.min() < _SMALLEST_SIDE + _HALO or size.max() > _LONGEST_THING * size.min():
        return None
    if (np.abs(step) < _OVERLAPS * size).all():  # It overlaps its twin, as a stretch of a pattern does.
        return None
    (left, top), (right, bottom) = corner + size // 5, corner + size - size // 5
    middle = np.s_[top:bottom, left:right]
    flaws = float(np.mean(difference[middle] > _NOISE + _FLAW_SLACK * slack[middle]))
    if flaws > _MOST_FLAWS or np.mean(steepness[middle] > 2 * _FLAT) < _LEAST_FIGURE:
        return None
    centre = start + corner + size / 2 - reach - 0.5
    return Twins(np.array([centre, centre + step]), size - _HALO, float(box[4] / size.prod()), flaws)
