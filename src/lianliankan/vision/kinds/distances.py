"""Measures of how far apart faces are: for opaque tiles, for translucent ones, and for bare figures."""

from functools import cache
from typing import Protocol

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of, stacked
from lianliankan.vision.imaging import blur, box_blur, dilate, row_products
from lianliankan.vision.likeness import batches, likeness_of, nearest_pairs, sparse_looks
from lianliankan.vision.patches import CENTRE, INNER, OUTWARD, SIDE, registered
from lianliankan.vision.tiles.faces import LEAST_DETAIL, Faces

_LEAST_NOISE = 3.0  # grey levels
_EDGE_SLACK = 0.3  # pixels by which resampling may move an edge
_LEFT_OF_A_CHEQUER = 0.4  # the share of its contrast that stays in soft edges and shadows
_LEAST_USUAL = 0.45  # Pixel-exact twins say nothing of how much the others may differ.
# Neighbours, shadows and marks reach into a tile's rim, where its face seldom does.
_RIM_SLACK = (1 + (OUTWARD[INNER[1:]] - 9).clip(0) / 3).astype(np.float32)[..., None]
_RIM = OUTWARD[INNER[1:]] > 11
_MIDDLE = 9  # pixels from the centre, where only the face shows
_MARGIN_FROM, _MARGIN_TO = 8, 12  # pixels from the centre, between face and frame
_AS_THE_RIM = 25  # grey levels
_FEWEST_LINKS = 6  # for an average figure
_LEAST_SHARED, _OF_USUAL_SHARE = 0.17, 0.5  # of its edges, that a face has with a twin
_NEAR = 3.5  # half of the greatest distance


@cache
def _spread_from_rim() -> Array:
    """The matrix that interpolates the inner pixels from those of the rim."""
    nearness = (length(np.argwhere(np.ones_like(_RIM))[:, None] - np.argwhere(_RIM)) + 4) ** -3
    return np.asarray(nearness / nearness.sum(axis=1, keepdims=True), np.float32)


def _spread(rims: Array) -> Array:
    spread = row_products(rims.swapaxes(1, 2).reshape(-1, rims.shape[1]), _spread_from_rim())
    return spread.reshape(len(rims), rims.shape[2], _RIM.size).swapaxes(1, 2)


def _sample_of_twins(faces: Faces) -> Array:
    return faces.twins[:: 1 + len(faces.twins) // 150]


def _look_alikes(faces: Faces) -> Array:
    """The sample of twins, then pairs that are alike in the middle, whatever their surroundings do to their rims."""
    members = np.unique(faces.twins)
    others = members[nearest_pairs(likeness_of(faces.edges[CENTRE][members]), 3, 0.8)]
    return np.concatenate([_sample_of_twins(faces), others[:: 1 + len(others) // 150]])


def _twin_limit(distances: Array) -> float:
    """Some evident twins are covered, or only look alike. They lie far beyond the others."""
    return float(2.5 * np.percentile(distances, 40) + 0.5)


class Measure(Protocol):
    twins: Array
    usual: float
    """A distance that most twins keep within."""

    def distances(self, pairs: Array) -> Array: ...

    def rough_distances(self) -> Array:
        """A cheap distance between every two faces, to choose the pairs that deserve a close look."""


class Opaque:
    """The worst local difference, in units of the noise that twins show there. One changed stroke counts in full."""

    def __init__(self, faces: Faces) -> None:
        self._faces, self.twins = faces, faces.twins
        first, second = _look_alikes(faces).T
        difference = faces.patches[first] - faces.patches[second]
        difference[INNER] = self._difference(first, second)
        excess = (length(difference) - _EDGE_SLACK * self._steepness(first, second)).clip(0)
        in_middle = np.sqrt(np.square(excess[:, OUTWARD < _MIDDLE]).mean(axis=1))
        are_twins = in_middle <= _twin_limit(in_middle[: len(_sample_of_twins(faces))])
        usual = np.percentile(excess[are_twins], 88, axis=0).astype(np.float32)
        self.noise: Array = _LEAST_NOISE + 1.5 * usual + _LEFT_OF_A_CHEQUER * faces.chequer_contrast
        """For each pixel of a cell: high where twins differ, such as at corners that show the background."""
        inner = dilate(self.noise[INNER[1:]], 3)
        self.noise[INNER[1:]] = blur(inner, 1.0)
        distances = self.distances(_sample_of_twins(faces))
        self.usual = max(_LEAST_USUAL, float(np.percentile(distances[distances <= _twin_limit(distances)], 75)))

    @property
    def margin_noise(self) -> float:
        """The noise around the middle of a tile: high where the background shows through."""
        return float(self.noise[(OUTWARD > _MARGIN_FROM) & (OUTWARD < _MARGIN_TO)].mean())

    def distances(self, pairs: Array) -> Array:
        found = [np.empty(0)]
        for first, second in batches(pairs):
            rest = self._difference(first, second)
            rest /= self.tolerance(self._steepness(first, second))[INNER][..., None] * _RIM_SLACK
            # Averaging signed differences cancels ringing and dither, and keeps a stroke or a change of colour.
            local = box_blur(stacked(rest)).reshape(rest.shape)[:, 1:-1, 1:-1]
            found.append(rows_of(length(local)).max(axis=1))
        return np.concatenate(found)

    def rough_distances(self) -> Array:
        weighted = self._faces.patches[INNER][:, ::2, ::2] / self.noise[INNER[1:]][::2, ::2, None]
        rows = rows_of(weighted - weighted.mean(axis=0))
        squares = dot(rows, rows)
        return np.asarray(squares[:, None] + squares - 2 * row_products(rows))

    def tolerance(self, steepness: Array) -> Array:
        return np.asarray(self.noise + _EDGE_SLACK * steepness)

    def _steepness(self, first: Array, second: Array) -> Array:
        return np.asarray((self._faces.steepness[first] + self._faces.steepness[second]) / 2)

    def _difference(self, first: Array, second: Array) -> Array:
        return registered(self._faces.patches[first], self._faces.patches[second])[1]


class Translucent(Opaque):
    """The same over a smooth background: any pixel may differ by a part of what the rim near it differs by."""

    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        _, behind, part = self._parts(*_sample_of_twins(faces).T)
        telling = length(behind).mean(axis=(1, 2))
        seen = np.percentile(part[telling >= np.median(telling)], 85, axis=0).astype(np.float32)
        # Where no twin lets the background through, a change of colour is a change of kind.
        self._clearness = (1.3 * dilate(seen, 3) + 0.1).clip(0, 1.5)
        inner = faces.patches[INNER]
        as_rim = length(inner - _spread(inner[:, _RIM]).reshape(inner.shape)) < _AS_THE_RIM
        self._is_open = dilate(stacked(as_rim.astype(np.uint8)), 5).reshape(as_rim.shape)
        super().__init__(faces)

    def rough_distances(self) -> Array:
        return 1 - likeness_of(self._faces.edges[INNER])

    def _difference(self, first: Array, second: Array) -> Array:
        difference, behind, part = self._parts(first, second)
        clearness = np.maximum(self._clearness, np.float32(1.5) * (self._is_open[first] * self._is_open[second]))
        return np.asarray(difference - part.clip(0, clearness)[..., None] * behind)

    def _parts(self, first: Array, second: Array) -> tuple[Array, Array, Array]:
        """The pairs' difference, their backgrounds' difference, and the share of the latter that is in the former."""
        trust = self._faces.agreement(first, second, slack=2.5)
        difference = registered(self._faces.patches[first], self._faces.patches[second], trust=trust)[1]
        rim = difference[:, _RIM]
        shows = length(rim)[..., None] + 1  # Where a figure covers the rim, twins differ by nothing.
        behind = (_spread(shows * rim) / _spread(shows)).reshape(difference.shape)
        return difference, behind, dot(difference, behind) / (dot(behind, behind) + 1)


class Bare:
    """For figures on a busy background, where twins may differ anywhere.

    What a face shares with its best twin is its figure. The distance is the share of figure that a pair lacks.
    """

    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self._window = np.cos(OUTWARD[INNER[1:]] / SIDE * 2.6).astype(np.float32)
        first, second = np.argwhere(np.triu(faces.linked))[:300].T
        if len(first) >= _FEWEST_LINKS:  # These show how large the figures are.
            extent = blur(self._common(first, second).mean(axis=0), 1.5)
            self._window *= (extent / (0.5 * extent.max() + 1e-6)).clip(0.05, 1)
        self._looks = sparse_looks(faces.edges[INNER] * self._window[..., None] ** 2)
        detailed = np.flatnonzero(faces.detail > LEAST_DETAIL)
        linked = faces.linked[np.ix_(detailed, detailed)]
        pairs = detailed[nearest_pairs(row_products(self._looks[detailed]) + 0.2 * linked, 4, 0.3)]
        shared = self._shared(pairs)
        self._figure = np.zeros(len(faces))
        best = np.arange(len(faces))
        for index in np.argsort(shared):
            self._figure[pairs[index]] = shared[index]
            best[pairs[index]] = pairs[index, ::-1]
        everything = rows_of(length(faces.edges[INNER]) ** 2 * self._window).sum(axis=1)
        share = self._figure / (everything + 1e-6)
        has_twin = share > max(_LEAST_SHARED, _OF_USUAL_SHARE * np.median([0, *share[detailed[linked.any(axis=1)]]]))
        self._figure = np.where(has_twin, self._figure, np.maximum(everything, 1))
        self.twins = np.column_stack([np.flatnonzero(has_twin), best[has_twin]])
        near = self._lacking(pairs, shared)
        self.usual = float(np.clip(np.percentile([0, *near[near < _NEAR]], 70), 0.8, 1.2))

    def distances(self, pairs: Array) -> Array:
        return self._lacking(pairs, self._shared(pairs))

    def rough_distances(self) -> Array:
        return np.asarray(1 - row_products(self._looks))

    def _lacking(self, pairs: Array, shared: Array) -> Array:
        return np.asarray(7 * (1 - shared / self._figure[pairs].max(axis=1)).clip(0))

    def _shared(self, pairs: Array) -> Array:
        found = [rows_of(self._common(first, second)) @ self._window.ravel() for first, second in batches(pairs)]
        return np.concatenate([np.empty(0), *found])

    def _common(self, first: Array, second: Array) -> Array:
        """Where each pair has the same edge in the same colours."""
        edges = self._faces.edges[INNER]
        return np.asarray(dot(edges[first], edges[second]).clip(0) * self._faces.agreement(first, second))
