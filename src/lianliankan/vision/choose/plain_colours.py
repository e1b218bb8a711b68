"""Read a game whose tiles are plain colours. They have no figure to repeat, so their shapes give the grid."""

from dataclasses import replace

import numpy as np

from lianliankan.vision.arrays import Array, length, project
from lianliankan.vision.choose.grid_reading import GridReading, judged
from lianliankan.vision.grid.cells import Grid, lay_grid
from lianliankan.vision.grid.lattice import propose_lattices
from lianliankan.vision.grid.repeats import Repeats
from lianliankan.vision.imaging import blur, components
from lianliankan.vision.patches import OUTWARD, squared_slope

_FEWEST_BLOCKS = 8
_FEWEST_COLOURS = 3
_SMALLEST_BLOCK = 9  # pixels
_FLAT = 5.0  # grey levels per pixel
_SAME_COLOUR = 12.0  # grey levels
_MIDDLE = OUTWARD < 7
_UNCOVERED = 65  # the percentage of a middle that a cursor leaves
_ON_CENTRE = 0.15  # of a cell
_MOSTLY_BLOCKS = 0.9  # the share of tiles
_NEUTRAL, _GREY = 128, 25  # chroma: that of no colour, and the most that is dull
_SOLID = 0.72  # the share of its box
_SAME_SIZE = 0.08  # of a side, for rounding and perspective
_AROUND = 0.3  # the share of the ring that shows a ground's colour
_SELDOM_BLOCKS = 0.3  # Ground merges with its neighbours.
_FAINT = 0.25  # of a usual colour's contrast


def read_plain_colours(image: Array, small: Array) -> GridReading | None:
    """The board of plain tiles in the picture, if there is one. They are sought in a small copy."""
    centres, size = (found * image.shape[1::-1] / small.shape[1::-1] for found in _equal_blocks(small))
    grid = _grid_through(image, centres, size) if len(centres) >= _FEWEST_BLOCKS else None
    if grid is None:
        return None
    middles = grid.sample(grid.cells)[:, _MIDDLE]
    colours = np.median(middles, axis=1)
    is_plain = np.percentile(length(middles - colours[:, None]), _UNCOVERED, axis=1) < _SAME_COLOUR
    within = project(np.linalg.inv(grid.to_picture), centres)
    is_block = (np.abs(grid.cells[:, None] + 0.5 - within).max(axis=2) < _ON_CENTRE).any(axis=1) & is_plain
    palette = _palette(colours[is_block])
    if len(palette) < _FEWEST_COLOURS:
        return None
    apart = length(colours[:, None] - palette)
    labels = np.where(is_plain & (apart.min(axis=1) < _SAME_COLOUR), apart.argmin(axis=1), -1)
    labels, away = _without_ground(grid, labels, is_block, apart)
    kinds = np.unique(labels[labels >= 0])
    gaps = length(palette[kinds, None] - palette[kinds])[np.triu_indices(len(kinds), 1)]
    if len(kinds) < _FEWEST_COLOURS:
        return None
    places = [(int(column), int(row)) for column, row in grid.cells]
    tiles = {places[cell]: int(labels[cell]) for cell in np.flatnonzero(labels >= 0)}
    counts = np.bincount(labels[labels >= 0])[kinds]
    # With no other sign of empty cells, slots in a colour of their own pass for a kind: the dullest one.
    is_full = not np.any((away == 0) & (labels < 0))
    chroma, is_lopsided = length(palette[kinds, 1:] - _NEUTRAL), np.ptp(counts) > 2 * counts.min()
    may_be_slots = is_full and (chroma.min() < _GREY or is_lopsided)
    slots = kinds[counts.argmax() if is_lopsided else chroma.argmin()]
    doubtful = frozenset(place for place, kind in tiles.items() if may_be_slots and kind == slots)
    grid = replace(grid, support=Repeats.through(grid.cells[labels >= 0] + 0.5))  # Empty slots were blocks too.
    # Empty slots over a background that changes are equal blocks too, but their colours run into each other.
    signs = {"blocks": is_block[labels >= 0].mean(), "near_colours": np.sum(gaps < 2 * _SAME_COLOUR) / len(kinds)}
    return judged(grid, tiles, doubtful, signs | {"colours_apart": np.log(gaps.min())})


def _equal_blocks(image: Array) -> tuple[Array, Array]:
    """The centres of the solid patches of one colour that have the commonest size, and that size."""
    _, stats = components(squared_slope(blur(image.astype(np.float32), 0.8)) < _FLAT**2)
    sizes, areas = stats[1:, 2:4], stats[1:, 4]
    solid = (sizes.min(axis=1) >= _SMALLEST_BLOCK) & (sizes.max(axis=1) < 2 * sizes.min(axis=1))
    solid &= areas > _SOLID * sizes.prod(axis=1)  # A disc fills 0.79 of its box.
    largest = np.flatnonzero(solid)[np.argsort(-areas[solid], kind="stable")[:1000]]
    centres, sizes = (stats[1:, :2] + sizes / 2)[largest], sizes[largest]
    if len(sizes) < _FEWEST_BLOCKS:
        return centres, np.zeros(2)
    alike = (np.abs(sizes[:, None] - sizes) <= 2 + _SAME_SIZE * sizes[:, None]).all(axis=2)
    counts = alike.sum(axis=1)
    commonest = np.argmax((counts >= _FEWEST_BLOCKS) * counts * sizes.prod(axis=1))
    return centres[alike[commonest]], np.median(sizes[alike[commonest]], axis=0)


def _grid_through(image: Array, centres: Array, size: Array) -> Grid | None:
    first, second = np.triu_indices(len(centres), 1)
    scale = 2.0 ** max(1, np.ceil(np.log2(size.max() / 32)))
    pairs = Repeats.between(centres[first], centres[second], scale).thinned(1000)
    for lattice in propose_lattices(pairs):
        if (lattice.pitch > size).all() and (lattice.pitch < 2 * size).all() and len(lattice.support) > len(pairs) / 2:
            turns = np.exp(2j * np.pi * project(lattice.to_grid, centres)).sum(axis=0)
            return lay_grid(image, lattice, np.angle(turns) / (2 * np.pi) - 0.5)
    return None


def _palette(colours: Array) -> Array:
    found = []
    while len(colours):
        near = length(colours[:, None] - colours) < _SAME_COLOUR
        members = near[near.sum(axis=1).argmax()]
        found.append(np.median(colours[members], axis=0))
        colours = colours[~members]
    return np.array(found)


def _without_ground(grid: Grid, labels: Array, is_block: Array, apart: Array) -> tuple[Array, Array]:
    """The labels of the tiles alone, and how far each cell lies outside their box.

    `apart` is the distance from each cell's colour to each label's.
    """

    def distance_from(chosen: Array) -> Array:
        places = grid.cells[chosen]
        return np.asarray(np.maximum(places.min(axis=0) - grid.cells, grid.cells - places.max(axis=0)).max(1).clip(0))

    # Empty cells between tiles or lines look like blocks, but their colour goes on around the board.
    away = distance_from(is_block)
    around = (apart[away == 1] < 2 * _SAME_COLOUR).sum(axis=0) > _AROUND * np.sum(away == 1)
    ground = [
        label
        for label in range(apart.shape[1])
        if around[label] or (label in labels[away == 1] and is_block[labels == label].mean() < _SELDOM_BLOCKS)
    ]
    if np.any(away == 1):
        # Empty slots may have a shade of their own, but one that hardly stands out, as no tile's does.
        contrast = np.median(apart[away == 1], axis=0)
        commonest = int(np.bincount(labels[is_block & (labels >= 0)]).argmax())
        ground += [commonest] * bool(contrast[commonest] < _FAINT * np.median(contrast))
    is_tile = (labels >= 0) & ~np.isin(labels, ground) & (away <= 1)
    if is_block[is_tile & (away == 0)].sum() > _MOSTLY_BLOCKS * np.sum(is_tile & (away == 0)):
        is_tile &= away == 0  # These tiles never merge, so a patch of their colour beside them is a button.
    return np.where(is_tile, labels, -1), distance_from(is_tile) if is_tile.any() else away
