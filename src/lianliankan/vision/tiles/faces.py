"""The pictures in a grid's cells, made comparable: aligned with their twins and evenly lit."""

from functools import cached_property

import numpy as np

from lianliankan.vision.arrays import Array, length, rows_of
from lianliankan.vision.grid.cells import Grid
from lianliankan.vision.grid.repeats import RARE
from lianliankan.vision.imaging import correlations, row_products
from lianliankan.vision.likeness import batches, likeness_of, nearest_pairs, sparse_looks
from lianliankan.vision.patches import (
    CENTRE,
    CHROMA_GAIN,
    FACE,
    INNER,
    SIDE,
    detail_of,
    edges_of,
    registered,
    steepness_of,
)
from lianliankan.vision.tiles.chequer import Chequer

LEAST_DETAIL = 0.03

_LEAST_EDGES = 0.04
_MAY_BE_TWINS = 0.6  # correlation of edges
_SURELY_TWINS, _TWINS_SPREAD, _USUAL_TWINS = 0.85, 4, 60  # Twins lie within four times the usual percentile's miss.
_FAINT, _BOLD_TWINS = 0.3, 85  # of the detail at that percentile; fainter twins are ground
_FEWEST_RECURRING, _MOST_SAMPLED = 3, 24  # faces
_BY_CHANCE = 5  # places in a swatch that a smooth face may match
_SAME_GROUND = 30  # grey levels
_SAME_PATTERN = 0.9  # correlation
_PLAIN = 1.5  # grey levels; a correlation with less is noise
_NOISE, _EDGE_SLACK = 8, 0.7  # grey levels; pixels
_WORTH_MOVING = 0.1  # pixels
_SETTLED = 0.25  # pixels
_FEWEST_FOR_LIGHT = 8  # twins, for five unknowns
_OFF_CENTRE = 7  # pixels


class Faces:
    """The cells of a grid that are not plain. Every array has one entry for each, and `twins` holds their indices."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        patches = grid.sample(grid.cells) * CHROMA_GAIN
        self._chequer = Chequer.find(grid, patches)
        if self._chequer:
            patches = self._chequer.levelled(patches)
        self.chequer_contrast = float(length(self._chequer.even - self._chequer.odd)) if self._chequer else 0.0
        edges = edges_of(patches)
        shows_something = rows_of(length(edges)).mean(axis=1) > _LEAST_EDGES
        self.cells, self.patches, self.edges = (part[shows_something] for part in (grid.cells, patches, edges))
        self.on_grid, self.cell_colours = shows_something, np.median(patches[INNER][:, ::3, ::3], axis=(1, 2))
        del patches, edges
        self.offsets = np.zeros((len(self), 2))
        self.detail = detail_of(self.edges)
        self.is_wallpaper = self._wallpaper(grid.is_linked(reach=0.4, rarity=RARE)[shows_something] | (grid.view < 1))
        self.detail[self.is_wallpaper] = 0
        self.twins = self._evident_twins()
        self.steepness = steepness_of(self.patches)
        if len(self.twins):
            for _ in range(3):
                if not self._align():
                    break
            self._even_light()

    def __len__(self) -> int:
        return len(self.cells)

    def resampled(self, chosen: Array, zoom: float = 1.0) -> Array:
        corners = self.cells[chosen] + self.offsets[chosen] * self.grid.view / SIDE
        patches = np.asarray(self.grid.sample(corners, zoom) * CHROMA_GAIN)
        return self._chequer.levelled(patches) if self._chequer else patches

    def agreement(self, first: Array, second: Array, slack: float = 0.5) -> Array:
        """For each inner pixel of each pair, from 0 to 1: whether they match, to within `slack` pixels."""
        allowed = 8 + slack * np.minimum(self.steepness[first], self.steepness[second])[INNER]
        miss = np.square(length((self.patches[first] - self.patches[second])[INNER]) / allowed)
        return np.asarray(1 / (1 + miss * miss))

    def _evident_twins(self) -> Array:
        """Each detailed face with the one most like it, where that is much like it."""
        detailed = np.flatnonzero(self.detail > LEAST_DETAIL)
        if len(detailed) < 2:
            return np.empty((0, 2), int)
        likeness = likeness_of(self.edges[FACE][detailed])
        np.fill_diagonal(likeness, 0)
        best = likeness.max(axis=1)
        evident = best > _MAY_BE_TWINS
        if evident.any():
            evident &= best > min(_SURELY_TWINS, 1 - _TWINS_SPREAD * (1 - np.percentile(best[evident], _USUAL_TWINS)))
            evident &= self.detail[detailed] > _FAINT * np.percentile(self.detail[detailed[evident]], _BOLD_TWINS)
        return np.column_stack([detailed[evident], detailed[likeness.argmax(axis=1)[evident]]])

    @cached_property
    def linked(self) -> Array:
        """For every two faces: whether a repeat joins their middles."""
        index = {(x, y): face for face, (x, y) in enumerate(self.cells.tolist())}
        linked = np.zeros((len(self), len(self)), bool)
        for start, end in self.grid.links(reach=0.25):
            if start in index and end in index:
                linked[index[start], index[end]] = linked[index[end], index[start]] = True
        return linked

    def _wallpaper(self, has_rare_twin: Array) -> Array:
        """The faces that show a background pattern, in full or beside a neighbour's shadow."""
        is_wallpaper = np.zeros(len(self), bool)
        suspects = np.flatnonzero((self.detail > LEAST_DETAIL) & ~has_rare_twin)
        sample = suspects[:: 1 + len(suspects) // _MOST_SAMPLED]
        swatches = [np.ascontiguousarray(self.grid.block(self.cells[face] - 1, 3)[..., 0]) for face in sample]
        middle = slice(SIDE + 1, -SIDE - 1)
        recurrences = np.array([_recurrences(each, each[middle, middle]) for each in swatches])
        if np.count_nonzero(recurrences) < _FEWEST_RECURRING:
            return is_wallpaper  # These are tiles with rows of dots or sticks, side by side.
        # Cells between tiles have no room to show a recurrence, so they are looked up in the roomiest samples.
        is_wallpaper[sample[recurrences > 0]] = True
        ground, contrast = self.patches[CENTRE].mean(axis=(1, 2)), self.patches[CENTRE][..., 0].std(axis=(1, 2))
        for index in np.argsort(-recurrences)[:_FEWEST_RECURRING]:
            face, swatch = sample[index], swatches[index]
            is_like = (length(ground - ground[face]) < _SAME_GROUND) & (contrast < 2 * contrast[face]) & ~is_wallpaper
            for other in suspects[is_like[suspects]]:
                is_wallpaper[other] = _recurrences(swatch, self.patches[CENTRE][other, ..., 0]) > _BY_CHANCE
        likeness = row_products(*(sparse_looks(self.edges[CENTRE][some]) for some in (suspects, is_wallpaper)))
        is_wallpaper[suspects] = likeness.max(axis=1) > _SAME_PATTERN
        return is_wallpaper

    def _align(self) -> bool:
        """Move cells towards their look-alikes: games round positions, and lenses bend lines."""
        members = np.unique(self.twins)
        pairs = nearest_pairs(likeness_of(self.edges[FACE][members]), 3, 0.55)
        if not len(pairs):
            return False
        shifts, fits = [], []
        for first, second in batches(members[pairs]):
            trust = self.agreement(first, second, slack=2.5)
            shift, rest = registered(self.patches[first], self.patches[second], 2.0, trust)
            steep = np.minimum(self.steepness[first], self.steepness[second])[INNER]
            shifts.append(shift)
            agrees = length(rest) < _NOISE + _EDGE_SLACK * steep
            fits.append(rows_of(steep * agrees).sum(axis=1) / (rows_of(steep).sum(axis=1) + 1))
        fit = np.concatenate(fits)
        weight = (fit / max(0.5, np.percentile(fit, 75))).clip(0, 1) ** 12
        incidence = np.zeros((len(pairs), len(members)), np.float32)
        incidence[np.arange(len(pairs)), pairs[:, 0]] = -1
        incidence[np.arange(len(pairs)), pairs[:, 1]] = 1
        weighted = incidence.T * weight
        moves = np.linalg.solve(weighted @ incidence + 0.1 * np.eye(len(members)), weighted @ np.concatenate(shifts))
        moved = length(moves) > _WORTH_MOVING
        if length(moves).max() < _SETTLED:
            return False
        members = members[moved]
        self.offsets[members] = (self.offsets[members] + moves[moved]).clip(-3, 3)
        self.patches[members] = self.resampled(members)
        self.edges[members] = edges_of(self.patches[members])
        self.steepness[members] = steepness_of(self.patches[members])
        self.twins = self._evident_twins()
        return len(self.twins) > 0

    def _even_light(self) -> None:
        """Fit a smooth change of contrast and colour across the picture to the twins; take it out if that helps."""
        if len(self.twins) < _FEWEST_FOR_LIGHT:
            return
        places = self.cells[self.twins.ravel()]
        low, high = places.min(axis=0) - 1, places.max(axis=0) + 1
        x, y = ((self.cells.clip(low, high) - (low + high) / 2) / ((high - low) / 2)).T
        terms = np.column_stack([x, y, x * x, x * y, y * y])
        first, second = self.twins[:: 1 + len(self.twins) // 300].T
        change = terms[first] - terms[second]

        def field(values: Array) -> Array:
            gap, weight = values[first] - values[second], np.ones(len(first))
            for _ in range(4):
                weighted = change.T * weight
                fit = np.linalg.solve(weighted @ change + 0.02 * np.eye(5), weighted @ gap)
                miss = length(gap - change @ fit)
                weight = 1 / (1 + (miss / (2 * np.median(miss) + 1e-6)) ** 2)
            return np.asarray(terms @ fit, np.float32)[:, None, None]

        def match() -> float:
            return float((self.agreement(first, second) * self.steepness[first][INNER]).sum())

        original, before = self.patches, match()
        neutral = np.array([0, 128, 128], np.float32) * CHROMA_GAIN
        contrast = rows_of(original[INNER][..., 0]).std(axis=1)[:, None]
        self.patches = original * (gain := np.exp(-field(np.log(contrast + 1))))
        self.patches += neutral * (1 - gain)
        self.patches -= field(self.patches[INNER].mean(axis=(1, 2)))
        if match() <= before:
            self.patches = original


def _recurrences(around: Array, template: Array) -> int:
    """Wallpaper recurs within 3 × 3 cells, well away from their centres. A tile does not."""
    if template.std() < _PLAIN:
        return 0
    match = correlations(around, np.ascontiguousarray(template))
    away = np.abs((np.arange(len(match)) - len(match) // 2 + SIDE // 2) % SIDE - SIDE // 2) > _OFF_CENTRE
    return int(np.count_nonzero(match[away[:, None] | away] > _SAME_PATTERN))
