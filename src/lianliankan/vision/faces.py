"""Compare the cells' faces, allowing for as much noise as this picture's evident twins show."""

from __future__ import annotations

import cv2
import numpy as np

from lianliankan.vision.arrays import Array, blur, dot, length, rows_of, slopes, stacked, unit_rows
from lianliankan.vision.grid import SIDE, Grid

INNER = (slice(None), slice(3, -3), slice(3, -3))  # clear of gaps and of the neighbours' borders
CENTRE = (slice(None), slice(7, -7), slice(7, -7))

_CHROMA_GAIN = np.array([1, 1.5, 1.5], np.float32)
_FAINT_EDGE = 4.0  # grey levels per pixel
LEAST_DETAIL = 0.03
_LEAST_NOISE = 3.0  # grey levels
_EDGE_SLACK = 0.3  # pixels by which resampling may move an edge
_BATCH = 400


def edges_of(patches: Array) -> Array:
    """Colour slopes with their strength levelled, so that tint and lighting hardly change them."""
    edges = np.concatenate(slopes(stacked(patches)), axis=-1).reshape(*patches.shape[:3], 6)
    edges[:, [0, -1], :, 3:] = 0  # Stacking put a false edge there.
    edges /= (length(edges) + _FAINT_EDGE)[..., None]
    return edges


def detail_of(edges: Array) -> Array:
    """The strength of the edges in their weakest direction: none for a plain fill or a straight line."""
    across, down = rows_of(edges[..., :3]), rows_of(edges[..., 3:])
    xx, yy, xy = dot(across, across), dot(down, down), dot(across, down)
    return np.asarray((xx + yy - np.hypot(xx - yy, 2 * xy)) / (2 * edges.shape[1] * edges.shape[2]))


class Faces:
    """The cells of a grid that are not plain, aligned with their twins and evenly lit."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        everything = np.arange(len(grid.cells))
        patches = grid.sample(everything) * _CHROMA_GAIN
        edges = edges_of(patches)
        self._chosen = everything[rows_of(length(edges)).mean(axis=1) > 0.04] if len(edges) else everything
        self.cells = grid.cells[self._chosen]
        self._offsets = np.zeros((len(self.cells), 2))
        self._look(patches[self._chosen], edges[self._chosen])
        self._noise: Array = np.full(self.patches[INNER].shape[1:3], _LEAST_NOISE, np.float32)
        if len(self.twins):
            for _ in range(3):
                if not self._align():
                    break
            self._even_light()
            self._learn_noise()

    def __len__(self) -> int:
        return len(self.cells)

    def resampled(self, chosen: Array, zoom: float) -> Array:
        return np.asarray(self.grid.sample(self._chosen[chosen], self._offsets[chosen], zoom) * _CHROMA_GAIN)

    def surroundings(self, face: int) -> Array:
        """The three by three cells around a face."""
        return self.grid.block(self.cells[face] - 1, 3)

    def reliability(self) -> Array:
        """For each inner pixel, from 0 to 1: how well twins agree there."""
        return np.asarray(np.sqrt(self._noise.min() / self._noise))

    def distances(self, pairs: Array) -> Array:
        """The worst local difference of each pair, in units of noise. One changed stroke counts in full."""
        batches = [self._distances(pairs[at : at + _BATCH]) for at in range(0, len(pairs), _BATCH)]
        return np.concatenate([np.empty(0), *batches])

    def rough_distances(self) -> Array:
        """A cheap distance between every two faces, to choose the pairs that deserve a close look."""
        weighted = self.patches[INNER] / self._noise[..., None]
        rows = rows_of(weighted - weighted.mean(axis=0))
        squares = dot(rows, rows)
        return np.asarray(squares[:, None] + squares - 2 * rows @ rows.T)

    def tolerance(self, patches: Array) -> Array:
        """How far each inner pixel of a twin of these patches may differ."""
        return np.asarray(self._noise + _EDGE_SLACK * _steepness(patches)[INNER])

    def _look(self, patches: Array, edges: Array) -> None:
        self.patches, self.edges = patches, edges
        self.detail = detail_of(edges[CENTRE])
        self.twins = self._evident_twins()

    def _evident_twins(self) -> Array:
        """Each detailed face with the one most like it, where that is much like it."""
        detailed = np.flatnonzero(self.detail > LEAST_DETAIL)
        if len(detailed) < 2:
            return np.empty((0, 2), int)
        looks = unit_rows(self.edges[INNER][detailed])
        likeness = looks @ looks.T
        np.fill_diagonal(likeness, 0)
        best = likeness.max(axis=1)
        usual = np.median(best[best > 0.6]) if (best > 0.6).any() else 1.0
        evident = best > np.clip(1 - 3 * (1 - usual), 0.6, 0.85)
        return np.column_stack([detailed[evident], detailed[likeness.argmax(axis=1)[evident]]])

    def _align(self) -> bool:
        """Move cells towards their look-alikes: games round positions, and lenses bend lines."""
        members = np.unique(self.twins)
        looks = unit_rows(self.edges[INNER][members])
        likeness = looks @ looks.T
        np.fill_diagonal(likeness, 0)
        nearest = np.argsort(-likeness, axis=1)[:, :4]
        pairs = np.column_stack([np.repeat(np.arange(len(members)), nearest.shape[1]), nearest.ravel()])
        pairs = np.unique(np.sort(pairs[likeness[pairs[:, 0], pairs[:, 1]] > 0.55], axis=1), axis=0)
        if not len(pairs):
            return False
        shifts, misfit = [], []
        for at in range(0, len(pairs), _BATCH):
            first, second = (self.patches[members[side]] for side in pairs[at : at + _BATCH].T)
            shift, rest = _registered(first, second, reach=2.0)
            spread = first[INNER] - first[INNER].mean(axis=(1, 2), keepdims=True)
            shifts.append(shift)
            misfit.append(length(rows_of(rest)) / (length(rows_of(spread)) + 1))
        errors = np.concatenate(misfit)
        weight = 1 / (1 + (errors / (2 * np.percentile(errors, 30) + 0.1)) ** 6)
        incidence = np.zeros((len(pairs), len(members)), np.float32)
        incidence[np.arange(len(pairs)), pairs[:, 0]] = -1
        incidence[np.arange(len(pairs)), pairs[:, 1]] = 1
        weighted = incidence.T * weight
        moves = np.linalg.solve(weighted @ incidence + 0.1 * np.eye(len(members)), weighted @ np.concatenate(shifts))
        if np.abs(moves).max() < 0.25:
            return False
        self._offsets[members] = (self._offsets[members] + moves).clip(-3, 3)
        self.patches[members] = self.resampled(members, 1.0)
        self.edges[members] = edges_of(self.patches[members])
        self._look(self.patches, self.edges)
        return True

    def _even_light(self) -> None:
        """Fit a smooth change of contrast and colour across the picture to the twins, and take it out."""
        if len(self.twins) < 12:
            return
        places = self.cells[self.twins.ravel()]
        low, high = places.min(axis=0), places.max(axis=0)
        x, y = ((self.cells.clip(low, high) - (low + high) / 2) / ((high - low) / 2 + 0.5)).T
        terms = np.column_stack([x, y, x * x, x * y, y * y])
        first, second = self.twins.T
        change = terms[first] - terms[second]

        def field(values: Array) -> Array:
            gap, weight = values[first] - values[second], np.ones(len(first))
            for _ in range(4):
                weighted = change.T * weight
                fit = np.linalg.solve(weighted @ change + 0.05 * np.eye(5), weighted @ gap)
                miss = length(gap - change @ fit)
                weight = 1 / (1 + (miss / (2 * np.median(miss) + 1e-6)) ** 2)
            return np.asarray(terms @ fit, np.float32)[:, None, None]

        neutral = np.array([0, 128, 128], np.float32) * _CHROMA_GAIN
        contrast = rows_of(self.patches[INNER][..., 0]).std(axis=1)[:, None]
        self.patches = (self.patches - neutral) * np.exp(-field(np.log(contrast + 1))) + neutral
        self.patches -= field(self.patches[INNER].mean(axis=(1, 2)))

    def _learn_noise(self) -> None:
        """Where twins differ, such as at corners that show the background, differences mean little."""
        twins = self.twins[:: 1 + len(self.twins) // _BATCH]
        first, second = self.patches[twins[:, 0]], self.patches[twins[:, 1]]
        excess = length(_registered(first, second)[1]) - _EDGE_SLACK * _steepness((first + second) / 2)[INNER]
        usual = np.percentile(excess.clip(0), 85, axis=0).astype(np.float32)
        self._noise = _LEAST_NOISE + 1.5 * blur(cv2.dilate(usual, np.ones((3, 3), np.uint8)), 1.0)

    def _distances(self, pairs: Array) -> Array:
        first, second = self.patches[pairs[:, 0]], self.patches[pairs[:, 1]]
        rest = _registered(first, second)[1] / self.tolerance((first + second) / 2)[..., None]
        # Averaging signed differences cancels ringing and dither, and keeps a stroke or a change of colour.
        local = cv2.blur(stacked(rest), (3, 3)).reshape(rest.shape)[:, 1:-1, 1:-1]
        return np.asarray(rows_of(length(local)).max(axis=1))


def _steepness(patches: Array) -> Array:
    across, down = slopes(stacked(patches))
    steepness = np.sqrt(dot(across, across) + dot(down, down))
    return cv2.dilate(steepness, np.ones((3, 3), np.uint8)).reshape(-1, SIDE, SIDE)


def _registered(first: Array, second: Array, reach: float = 0.7) -> tuple[Array, Array]:
    """The small shift that best lays each second patch on the first, and the inner difference that is left."""
    across, down = (rows_of(slope.reshape(first.shape)[INNER]) for slope in slopes(stacked((first + second) / 2)))
    difference = (first - second)[INNER]
    rows = rows_of(difference)
    xx, yy, xy = dot(across, across) + 100, dot(down, down) + 100, dot(across, down)
    x, y = dot(across, rows), dot(down, rows)
    shift = (np.column_stack([yy * x - xy * y, xx * y - xy * x]) / (xx * yy - xy * xy)[:, None]).clip(-reach, reach)
    return shift, (rows - shift[:, :1] * across - shift[:, 1:] * down).reshape(difference.shape)
