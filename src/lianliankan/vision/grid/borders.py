"""Find where on a lattice the borders of the cells fall."""

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, unit_rows
from lianliankan.vision.grid.repeats import Repeats
from lianliankan.vision.imaging import blur, enlarge, slopes

PHASE_SIDE = 16  # pixels a cell
_SPARE = 6  # pixels of the neighbours that are looked at too
_CLEARANCE = 1.5  # cells from the edge, for a whole window
_MOST_VOTES = 160  # repeats
_FEWEST_WINDOWS = 4  # for an average worth centring


def find_origin(flat: Array, support: Repeats) -> Array:
    """Where cells begin. Around a repeat, twin tiles agree up to their borders, and their neighbours do not.

    `flat` is the picture at PHASE_SIDE pixels a cell, and `support` is in its cells.
    """
    side = PHASE_SIDE
    edges, size = _edges(flat), np.array(flat.shape[1::-1]) // side
    support = support[support.weight >= np.median(support.weight)].thinned(_MOST_VOTES)
    start, end = support.start, support.end
    inside = ((np.minimum(start, end) > _CLEARANCE) & (np.maximum(start, end) < size - _CLEARANCE)).all(axis=1)
    votes = np.zeros((side, side))
    steps = np.arange(2 * side - 1) - np.arange(side)[:, None]
    windows = ((steps >= 0) & (steps < side)).astype(np.float32)  # Each row sums one cell's width.
    for here, step in zip((start[inside] * side).astype(int), np.rint(end - start)[inside].astype(int), strict=True):
        first, second = (edges[y - side + 1 : y + side, x - side + 1 : x + side] for x, y in (here, here + step * side))
        agreement = np.minimum(length(first), length(second)) - 1.2 * length(first - second)
        votes += np.roll((windows @ agreement @ windows.T).clip(0), (here[1] + 1, here[0] + 1), axis=(0, 1))
    # Plain margins make a plateau of equally good borders; its middle is the true one.
    top = (votes - 0.85 * votes.max() - 0.15 * votes.min()).clip(0)
    turn = np.exp(2j * np.pi * np.arange(side) / side)
    origin = np.angle([top.sum(axis=0) @ turn, top.sum(axis=1) @ turn]) / (2 * np.pi)
    return np.asarray(origin + _centring(edges, start[inside], end[inside], origin))


def _centring(edges: Array, start: Array, end: Array, origin: Array) -> Array:
    """The small move that puts the cell's middle where the average tile's edges are most symmetric."""
    side, spare = PHASE_SIDE, _SPARE
    cells = np.floor(start - origin)
    twins = np.unique(np.column_stack([cells, cells + np.rint(end - start)]), axis=0).reshape(-1, 2, 2)
    corner = np.rint(origin * side)
    windows = np.array(
        [
            [edges[y - spare : y + side + spare, x - spare : x + side + spare] for x, y in pair]
            for pair in (twins * side + corner).astype(int)
            if (pair >= spare).all() and (pair + side + spare <= edges.shape[1::-1]).all()
        ]
    )
    if len(windows) < _FEWEST_WINDOWS:
        return np.zeros(2)
    core = (slice(None), *[slice(spare + 2, spare + side - 2)] * 2)
    strength = length(windows.reshape(*windows.shape[:-1], 2, 3)).min(axis=1)  # across and down
    difference = length(windows[:, 0] - windows[:, 1])[core].mean(axis=(1, 2))
    match = strength[core].mean(axis=(1, 2)).min(axis=1) - 0.4 * difference
    average = strength[match >= np.median(match)].mean(axis=0)
    return np.asarray(corner / side - origin + _to_symmetry(average))


def _edges(flat: Array) -> Array:
    edges = np.concatenate(slopes(blur(flat, 0.6)), axis=-1)
    edges /= np.sqrt(length(edges) + 4)[..., None]
    return edges


def _to_symmetry(average: Array) -> Array:
    """The move, in cells, to the point about which these edge strengths are most symmetric."""
    side, fine = PHASE_SIDE, 4
    average = enlarge(average, fine)
    middle, reach = len(average) // 2, fine * (side // 2 + 2)
    steps = np.arange(-fine * side // 4, fine * side // 4 + 1)
    moves = []
    for view in (average, average.transpose(1, 0, 2)):
        band = view[middle - fine * side // 2 : middle + fine * side // 2].mean(axis=0)
        spans = np.array([band[middle + step - reach : middle + step + reach] for step in steps])
        spans -= spans.mean(axis=1, keepdims=True)
        symmetry = dot(unit_rows(spans), unit_rows(spans[:, ::-1]))
        moves.append(steps[np.argmax(symmetry - 4 * (steps / (fine * side)) ** 2)] / fine)
    return np.asarray(np.array(moves) / side)
