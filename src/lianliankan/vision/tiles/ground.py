"""Hold a reading to a model of the empty ground. A lost or invented pair keeps the counts even."""

from collections.abc import Collection, Mapping
from itertools import product

import numpy as np

from lianliankan.vision.arrays import Array, length, rows_of, unit_rows
from lianliankan.vision.grid.cells import Grid, Place
from lianliankan.vision.patches import CENTRE, CHROMA_GAIN, OUTWARD

_MARGIN = (OUTWARD > 8) & (OUTWARD < 14)
_SAME_COLOUR, _UNDER_OTHER_LIGHT = 14.0, 35.0  # grey levels
_SHARED_MARGIN = 0.15  # Below this share of agreeing pixels, each kind has a ground of its own.
# Contrast, as a share of a usual tile's.
_PLAIN, _FIGURE, _FAINT, _DIM = 0.22, 0.4, 0.45, 0.55
# Agreement with the tiles' margin, as a share of a usual tile's.
_UNFRAMED, _FRAMED = 0.3, 0.85
_TWINS = 0.8  # correlation of two middles
_FEW = 12  # cells
_SAMPLE = 60  # tiles
_USUAL = 60  # a percentile of contrast, above any faint slots
_FEW_ON_GROUND = 0.2  # the share of tiles that have the ground's colour
_HOLES_A_FIGURE = 4  # Where more have one, the ground is a picture.


class _Cells:
    """The cells of the box around some tiles, and of the ring around that."""

    def __init__(self, grid: Grid, tiles: Collection[Place]) -> None:
        low, high = np.min([*tiles], axis=0) - 1, np.max([*tiles], axis=0) + 1
        self.places: list[Place] = [*product(range(low[0], high[0] + 1), range(low[1], high[1] + 1))]
        self.at = np.array(self.places)
        patches = grid.sample(self.at) * CHROMA_GAIN
        self.is_tile = np.array([place in tiles for place in self.places])
        self.middles = patches[CENTRE] - patches[CENTRE].mean(axis=(1, 2), keepdims=True)
        contrast = rows_of(length(self.middles)).mean(axis=1)
        usual = np.percentile(contrast[self.is_tile], _USUAL)
        self.contrast = contrast / max(1e-6, usual)
        models = np.flatnonzero(self.is_tile & (contrast >= _FAINT * usual))
        margins = patches[:, _MARGIN]
        self.colour = np.median(margins[:, ::3], axis=1)
        agrees = length(margins - np.median(margins[models[:: 1 + len(models) // _SAMPLE]], axis=0)) < _SAME_COLOUR
        consensus = agrees[models].mean(axis=0) ** 2
        self.share_margin = bool(consensus.mean() > _SHARED_MARGIN)
        framing = agrees @ consensus
        self.framing = framing / max(1e-6, np.median(framing[models]))

    def in_box(self, chosen: Array) -> Array:
        return np.asarray(((self.at >= self.at[chosen].min(axis=0)) & (self.at <= self.at[chosen].max(axis=0))).all(1))


def checked_against_ground(
    grid: Grid, kinds: Mapping[Place, int], attested: Collection[int]
) -> tuple[dict[Place, int], set[Place]]:
    """The tiles without the kinds that are ground, with the pairs that were taken for it; and the cells in doubt."""
    cells = _Cells(grid, kinds)
    if not (cells.is_tile & (cells.contrast > _FAINT)).any():
        return dict(kinds), set()
    labels = np.array([kinds.get(place, -1) for place in cells.places])
    is_attested = np.isin(labels, [*attested])
    labels[invented := _invented(cells, labels)] = -1
    found, unsure = _overlooked(cells, labels)
    unsure |= invented & is_attested & (cells.contrast > _PLAIN)
    for label in np.unique(labels[labels >= 0]):  # Like patches of ground are faint or unframed, and seldom repeat.
        group = labels == label
        is_odd_one = np.median(cells.contrast[group]) < _DIM or np.median(cells.framing[group]) < _FRAMED
        unsure[group] |= np.median(cells.contrast[group]) < _PLAIN if label in attested else is_odd_one
    # A full board with one dim kind looks like one whose first few tiles have gone.
    holes = cells.in_box(labels >= 0) & (labels < 0)
    if cells.is_tile[holes].all() and holes.sum() <= np.bincount(labels[labels >= 0]).max():
        unsure |= holes
    for group in found:
        labels[group] = labels.max() + 1
    tiles = {place: int(label) for place, label in zip(cells.places, labels, strict=True) if label >= 0}
    return tiles, {place for place, is_unsure in zip(cells.places, unsure, strict=True) if is_unsure}


def _invented(cells: _Cells, labels: Array) -> Array:
    """Kinds that are faint and lack the tiles' margin, and either lie around the others or are the ground's colour."""
    is_bold = cells.is_tile & (cells.contrast > _FAINT) & ((cells.framing > _UNFRAMED) | (not cells.share_margin))
    inside, holes = cells.in_box(is_bold), cells.in_box(cells.is_tile) & ~cells.is_tile
    grounds = [np.median(cells.colour[empty], axis=0) for empty in (~cells.is_tile, holes) if empty.any()]
    has_ground_colour = np.min([length(cells.colour - ground) for ground in grounds], axis=0) < _UNDER_OTHER_LIGHT
    # Where tiles have colours of their own, a lone mark on the ground's colour is a path or a cursor.
    stand_out = has_ground_colour[is_bold].mean() < _FEW_ON_GROUND
    invented = np.zeros(len(labels), bool)
    for label in np.unique(labels[cells.is_tile]):
        group = labels == label
        contrast, is_unframed = np.median(cells.contrast[group]), np.median(cells.framing[group]) < _UNFRAMED
        is_ground = (contrast < _PLAIN or (stand_out and group.sum() == 1)) and has_ground_colour[group].all()
        is_around = (contrast < _FAINT or group.sum() == 1) and not inside[group].any()
        invented[group] = is_unframed and (is_ground or is_around) if cells.share_margin else is_ground
    return invented


def _overlooked(cells: _Cells, labels: Array) -> tuple[list[Array], Array]:
    """Among the board's empty cells, the even groups that look like tiles; and all that are neither tile nor ground."""
    is_empty = labels < 0
    holes = is_empty & cells.in_box(~is_empty)
    largest = np.bincount(labels[~is_empty]).max()
    # What many empty cells have, in the board or around it, is how this game's ground looks.
    is_framed = holes & (cells.framing > _FRAMED) & cells.share_margin
    is_framed &= np.sum(is_empty & (cells.framing > 2 * _UNFRAMED)) <= max(largest + 2, _FEW)
    has_figure = holes & (cells.contrast > _FIGURE)
    has_figure &= np.sum(holes & (cells.contrast > _PLAIN)) <= max(largest, holes.sum() / _HOLES_A_FIGURE)
    suspects, groups = np.flatnonzero(is_framed | has_figure), []
    if not len(suspects):
        return [], is_framed
    looks = unit_rows(cells.middles[is_empty])
    is_plain = cells.contrast < _PLAIN
    for suspect in suspects:
        alike = is_empty & (length(cells.colour - cells.colour[suspect]) < _UNDER_OTHER_LIGHT)
        alike[is_empty] &= is_plain[is_empty] if is_plain[suspect] else looks @ looks[is_empty[:suspect].sum()] > _TWINS
        group = np.flatnonzero(alike)
        if group[0] == suspect and len(group) % 2 == 0 and np.isin(group, suspects).all():
            groups.append(group)
    # Where the board has other gaps, the twins may be their ornament, or the smoke of a pair that has just gone.
    is_full = len(suspects) == holes.sum()
    # Where tiles have a margin, a figure with none, and no twin, is part of a picture behind the board.
    has_twin = np.isin(np.arange(len(labels)), np.concatenate([[], *groups]))
    has_figure &= has_twin | (cells.framing > _UNFRAMED) | (not cells.share_margin)
    return [group for group in groups if is_full or is_framed[group].all()], is_framed | has_figure
