"""Lenient comparisons between groups of faces, in which a patch of cover costs no more than its area."""

from functools import cached_property
from itertools import product

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of, unit_rows
from lianliankan.vision.imaging import blur, row_products
from lianliankan.vision.kinds.distances import Opaque
from lianliankan.vision.patches import CENTRE, INNER, OUTWARD, SIDE, edges_of, sparse_looks, steepness_of, untinted
from lianliankan.vision.tiles.faces import Faces
from lianliankan.vision.tiles.occupancy import Occupancy

RELATED = 0.35  # the least likeness of outlines that means anything
SAME_FIGURE = 0.97  # the share that agrees, on another ground
_GROUND = (OUTWARD > 8) & (OUTWARD < 13)
_MIDDLE = OUTWARD < 11
_MOST_MOVED = 10  # unmatched faces that are also tried moved and resized, as selected tiles often are
_FEWEST_FOR_A_FRAME = 3  # kinds; what fewer share may be their figures
_LOOKALIKE = 0.9  # likeness of outlines at which colours are compared too
_TINT_SHARE, _LEAST_TINT, _MOST_TINT, _TINTED = 0.4, 6, 15, 0.6  # of the tolerance, within grey levels; of the ground
_SAME_OUTLINE = 0.93  # Then less of the colour has to agree.
_MARK = 30  # grey levels
_VERY_RIM, _BOX, _BOXED = 14.5, 40, 0.8  # pixels from the centre; grey levels; the share of that ring
_UNDER_A_MARK = 0.75  # the share of a face that a line leaves
_CORE, _RIM, _OUTLINED = 9, 12.5, 0.6  # pixels from the centre, twice; the share of the rim
_AS_GROUND = 10  # grey levels
_REPAINT_SLACK = 0.7  # of the tolerance, as the fit has a freedom more
_REPAINTED = 15  # grey levels between two grounds
_SAME_GROUND = 6  # grey levels
_MOST_OF_A_LINE, _ONE_INK = 80, 0.6  # a percentile; of its contrast
_REACHES_IN = 0.5  # the share of the way from the centre


class Resemblance:
    """`groups` are the kinds, then each unmatched face. `outline` and `colour` give up to 1 for every two."""

    def __init__(self, faces: Faces, tiles: Occupancy, measure: Opaque) -> None:
        self.groups = [[int(face) for face in kind] for kind in tiles.kinds] + [[int(face)] for face in tiles.unmatched]
        known = len(tiles.kinds)
        self._faces, self._known = faces, known
        self._patches = np.array([faces.patches[group].mean(axis=0) for group in self.groups])
        self._tolerance = 2 * measure.tolerance(steepness_of(self._patches))
        edges = np.array([faces.edges[group].mean(axis=0) for group in self.groups])[INNER]

        # Pixels count most where twins agree and kinds differ.
        common = np.median(edges[:known], axis=0) if known >= _FEWEST_FOR_A_FRAME else np.zeros_like(edges[0])
        own = length(edges[:known] - common).mean(axis=0)
        noise = measure.noise[INNER[1:]]
        self._weight = blur(own / (own + 2 * length(common) + 0.05), 1.0) * np.sqrt(noise.min() / noise) + 1e-6
        weighted = edges * self._weight[..., None]
        self.outline, sparse = row_products(unit_rows(weighted)), sparse_looks(weighted)
        np.fill_diagonal(self.outline, 0)

        promise = self.outline[known:, :known].max(axis=1) + 0.5 * tiles.frames.shape[tiles.unmatched].clip(0, 1)
        for index in known + np.argsort(-promise + 0.1 * tiles.away[tiles.unmatched])[:_MOST_MOVED]:
            moved = row_products(unit_rows(_moved(faces, self.groups[index][0]) * self._weight[::2, ::2, None]), sparse)
            self.outline[index] = self.outline[:, index] = np.maximum(self.outline[index], moved.max(axis=0) - 0.08)
        np.fill_diagonal(self.outline, 0)

        shades = self._patches[CENTRE][..., 0]
        shades = unit_rows(shades - shades.mean(axis=(1, 2), keepdims=True))
        self.figure = row_products(shades)
        """The likeness of light and shade in the middle, which neither a frame nor a hue changes."""
        np.fill_diagonal(self.figure, 0)

        is_odd = np.array([len(group) % 2 == 1 for group in self.groups])
        self.colour = np.zeros_like(self.outline)
        for index in np.flatnonzero(is_odd | (self.outline.max(axis=1) > _LOOKALIKE)).tolist():
            others = np.argsort(-self.outline[index])[:10]
            others = others[self.outline[index, others] > RELATED]
            if len(others):
                share = np.maximum(self._share(index, others), 0.9 * self._share(index, others, tinted=True))
                self.colour[index, others] = self.colour[others, index] = share

    def is_marked_copy(self, group: int, kind: int) -> bool:
        """Whether the group is that kind under a tint, an outline or the end of a path.

        A kind that differs by a stroke or by its colour has the same border and the same ground.
        """
        difference = length(self._patches[group] - self._patches[kind])
        others = np.array([kind])
        if (
            np.mean(
                difference[_GROUND] > np.clip(_TINT_SHARE * self._tolerance[kind][_GROUND], _LEAST_TINT, _MOST_TINT)
            )
            > _TINTED
        ):
            needed = 0.8 if self.outline[group, kind] > _SAME_OUTLINE else 0.93
            if self._share(group, others, tinted=True)[0] > needed:
                return True
        if self.repainted(group)[kind] > SAME_FIGURE:
            return True
        differs = difference > np.maximum(_MARK, self._tolerance[kind])
        if not differs[_MIDDLE].any() and np.mean(difference[OUTWARD == _VERY_RIM] > _BOX) > _BOXED:
            return True  # boxed at the very rim, where twins often differ, but never all round
        if self._share(group, others)[0] < _UNDER_A_MARK:
            return False
        is_outlined = not differs[OUTWARD < _CORE].any() and differs[OUTWARD == _RIM].mean() > _OUTLINED
        return is_outlined or all(_ends_a_path(self._faces.surroundings(face), differs) for face in self.groups[group])

    def repainted(self, group: int) -> Array:
        """For each kind: how much of the group is that figure on a tile of another colour, as a lit button is.

        Where the kind shows its ground the colour changes in full, and the bolder its figure is there, the less.
        """
        face, models = self._patches[group, _MIDDLE], self._patches[: self._known, _MIDDLE]
        grounds = self._grounds[: self._known, None]
        change = self._grounds[group] - grounds
        most = np.minimum(1.15 - length(models - grounds) / 300, 1.15 - length(face - self._grounds[group]) / 300)
        least = 0.9 * (np.minimum(length(models - grounds), length(face - self._grounds[group])) < _AS_GROUND)
        share = (dot(face - models, change) / (dot(change, change) + 1)).clip(least, most.clip(0))
        agrees = (
            length(face - models - share[..., None] * change) < _REPAINT_SLACK * self._tolerance[: self._known, _MIDDLE]
        )
        return np.asarray(agrees.mean(axis=1) * (length(change[:, 0]) > _REPAINTED))

    @cached_property
    def _grounds(self) -> Array:
        """The commonest colour around each group's figure."""
        margins = self._patches[:, _GROUND][:, ::4]
        copies = np.sum(length(margins[:, :, None] - margins[:, None]) < _SAME_GROUND, axis=2)
        return np.asarray(margins[np.arange(len(margins)), copies.argmax(axis=1)])

    def _share(self, index: int, others: Array, *, tinted: bool = False) -> Array:
        """The share of pixels in which one group agrees with each of the others, under the best tint if asked."""
        face, models = self._patches[INNER][index], self._patches[INNER][others]
        tolerance = np.maximum(self._tolerance[others], self._tolerance[index])[INNER]
        miss = length(untinted(face, models, tolerance) if tinted else face - models) / tolerance
        return np.asarray(rows_of(miss < 1) @ self._weight.ravel() / self._weight.sum())


def _ends_a_path(around: Array, differs: Array) -> bool:
    """Whether a line of one colour runs out of the middle cell of 3 × 3, where that differs from a clean tile."""
    for turns, offset in product(range(4), range(-3, 4)):
        pixels, changed = np.rot90(around, turns), np.rot90(differs, turns)
        row, start = SIDE * 3 // 2 + offset, 2 * SIDE - 10
        line = pixels[row, start : start + 22]
        flanks = pixels[[row - 6, row + 6], start + 12 : start + 22]
        ink = np.median(line, axis=0)
        standing_out = np.median(length(flanks - ink), axis=1).min()
        is_line = standing_out > _MARK and np.percentile(length(line - ink), _MOST_OF_A_LINE) < _ONE_INK * standing_out
        if is_line and changed[row - SIDE, SIDE // 2 :].mean() > _REACHES_IN:
            return True
    return False


def _moved(faces: Faces, face: int) -> Array:
    sizes = np.concatenate([edges_of(faces.resampled(np.array([face]), zoom)) for zoom in (1.0, 1.1, 0.9)])
    return np.concatenate(
        [sizes[:, y : y + SIDE - 6 : 2, x : x + SIDE - 6 : 2] for y, x in product(range(7), range(1, 6))]
    )
