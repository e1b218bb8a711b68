"""Sort faces into groups of equals, at the distance where this picture's twins end and its strangers begin."""

from dataclasses import dataclass

import numpy as np

from lianliankan.vision.arrays import Array
from lianliankan.vision.kinds.distances import Measure
from lianliankan.vision.tiles.faces import Faces

_FARTHEST = 5  # times the usual distance of twins
_DETAIL_SLACK = 0.08  # what noise alone adds
_SUSPECT = 1.5  # times the usual distance, for a join that mends no count


def group_faces(faces: Faces, measure: Measure) -> Array:
    """Labels that are equal for the faces of one group."""
    usual = measure.usual
    pairs, distances = _links(faces, measure, usual)
    joins = _joins(len(faces), pairs, distances, _FARTHEST * usual)
    has_twin = np.zeros(len(faces), bool)
    has_twin[measure.twins] = True
    joins_of_twins = [join for join in joins if has_twin[join.first].any() and has_twin[join.second].any()]
    return _labels(len(faces), joins, _best_limit(joins_of_twins, usual))


@dataclass(frozen=True)
class Join:
    first: Array
    second: Array
    distance: float


def labels_within(count: int, pairs: Array, distances: Array, limit: float) -> Array:
    return _labels(count, _joins(count, pairs, distances, limit), limit)


def members_of(labels: Array, among: Array | None = None) -> list[Array]:
    """The groups, or those that hold one of the given faces."""
    return [np.flatnonzero(labels == label) for label in np.unique(labels if among is None else labels[among])]


def _links(faces: Faces, measure: Measure, usual: float) -> tuple[Array, Array]:
    """Measure each face against its nearest few, then each cluster against its nearest few, and so on."""
    rough = measure.rough_distances()
    labels = np.arange(len(faces))
    pairs, distances = np.empty((0, 2), int), np.empty(0)
    for nearest in (3, 3, 2, 2):
        rough[labels[:, None] == labels] = np.inf
        fresh = []
        # A face that was far from its nearest few needs no second look.
        hopeful = np.unique(pairs[distances < _FARTHEST * usual]) if len(pairs) else labels
        for members in members_of(labels, hopeful):
            block = rough[members]
            best = block.min(axis=0)
            order = np.argsort(best)[: 40 if len(pairs) else nearest]
            order = order[np.sort(np.unique(labels[order], return_index=True)[1])[:nearest]]
            fresh += [(members[block[:, other].argmin()], other) for other in order if np.isfinite(best[other])]
        if not fresh:
            break
        new = np.unique(np.sort(fresh, axis=1), axis=0)
        rough[new[:, 0], new[:, 1]] = rough[new[:, 1], new[:, 0]] = np.inf
        detail = np.sort(faces.detail[new], axis=1)
        new = new[detail[:, 1] < 2 * detail[:, 0] + _DETAIL_SLACK]  # No noise hides a whole figure.
        pairs, distances = np.concatenate([pairs, new]), np.concatenate([distances, measure.distances(new)])
        before, labels = labels, labels_within(len(faces), pairs, distances, 1.3 * usual)
        if len(np.unique(before)) == len(np.unique(labels)):
            break
    return pairs, distances


def _joins(count: int, pairs: Array, distances: Array, farthest: float) -> list[Join]:
    """Single linkage: the joins in the order of their distance."""
    labels = np.arange(count)
    joins = []
    for index in np.argsort(distances, kind="stable"):
        if distances[index] > farthest:
            break
        a, b = labels[pairs[index]]
        if a != b:
            joins.append(Join(np.flatnonzero(labels == a), np.flatnonzero(labels == b), float(distances[index])))
            labels[joins[-1].second] = a
    return joins


def _labels(count: int, joins: list[Join], limit: float) -> Array:
    labels = np.arange(count)
    for join in joins:
        if join.distance <= limit:
            labels[join.second] = labels[join.first[0]]
    return labels


def _best_limit(joins: list[Join], usual: float) -> float:
    """A limit in a gap between joins, past those that mend odd counts and short of those that mend nothing."""
    limits = usual * np.geomspace(1.0, 4.0, 40)
    distance = np.array([join.distance for join in joins]).clip(1e-3)
    mends = np.array([len(join.first) % 2 and len(join.second) % 2 for join in joins], bool)
    needless = np.array([len(join.first) % 2 == 0 and len(join.second) % 2 == 0 for join in joins], bool)
    made = distance <= limits[:, None]
    crowding = np.exp(-((np.log(distance / limits[:, None]) / 0.15) ** 2) / 2).sum(axis=1)
    cost = 0.5 * crowding + made @ (0.5 * (needless & (distance > _SUSPECT * usual)) - mends)
    return float(limits[np.argmin(cost + 2 * np.log(limits / (1.8 * usual)) ** 2)])
