"""Find the cells that were read as empty but may hold a tile, as under a tooltip."""

from collections import Counter
from dataclasses import replace
from itertools import compress, product

import numpy as np

from lianliankan.core.cells import Cell
from lianliankan.vision.arrays import Array, length
from lianliankan.vision.findings import Found
from lianliankan.vision.grid.sheets import Sheet
from lianliankan.vision.patches import OUTWARD, SIDE

_SAME_COLOUR = 18.0  # grey levels
_BANDS = np.array(
    [
        np.rot90(
            (np.abs(np.arange(SIDE) - depth) < 1) & (np.abs(np.arange(SIDE) - SIDE // 2) < 12)[:, None], turns
        ).ravel()
        for depth, turns in product((1.5, 2.5, 3.5), range(4))
    ]
).T
"""Strips of two pixels along a cell's sides, one to a column."""
_MIDDLE = OUTWARD < 9
_SAMPLE = 30  # tiles
_SHOWS_RIM, _HIDES_GROUND = 0.35, 0.5  # shares of a strip, and of a middle
_SPARE_SIGNS = 4  # cells, as a tooltip spans a few
_MOST = 0.6  # the share of tiles, or of empty cells
_FEW_EMPTY = 4  # Fewer say nothing of the ground.
_HALF = 0.5  # the share of cells, or of a middle
_AS_GROUND = 0.2  # the share of a middle that may differ


def with_covers(found: Found, sheet: Sheet) -> Found:
    """An odd count says that a tile is missing. It is where a tile's rim still shows, or the ground does not."""
    empty = [cell for cell in product(range(found.rows), range(found.cols)) if cell not in found.contents]
    missing = sum(count % 2 for count in Counter(found.contents.values()).values())
    if not empty or not missing:
        return found
    tiles = list(found.contents)
    patches, models = sheet.patches(empty), sheet.patches(tiles[:: 1 + len(tiles) // _SAMPLE])
    signs = _shows_rim(patches, models) > _SHOWS_RIM, _hides_ground(patches) > _HIDES_GROUND
    suspects: set[Cell] = set()
    for sign in signs:  # The surest comes first.
        # A sign on many more cells than there are tiles missing belongs to the board's own looks.
        if len(suspects) < missing and sign.sum() <= missing + _SPARE_SIGNS:
            suspects.update(compress(empty, sign))
    return replace(found, covered=found.covered | suspects)


def _shows_rim(patches: Array, tiles: Array) -> Array:
    """How much of what all tiles have at their rim, and most empty cells lack, each patch shows in its best strip."""
    rim = np.median(tiles, axis=0)
    is_there = length(patches - rim) < _SAME_COLOUR
    is_telling = np.mean(length(tiles - rim) < _SAME_COLOUR, axis=0) > _MOST
    if len(patches) > _FEW_EMPTY:
        is_telling &= is_there.mean(axis=0) < _HALF
    bands = _BANDS * is_telling.reshape(-1, 1)
    return np.asarray((is_there.reshape(len(patches), -1).astype(float) @ bands / bands.sum(axis=0).clip(25)).max(1))


def _hides_ground(patches: Array) -> Array:
    """Where most empty cells look the same: the share of each one's middle that does not."""
    middles = patches[:, _MIDDLE]
    differs = np.mean(length(middles - np.median(middles, axis=0)) > _SAME_COLOUR, axis=1)
    return np.asarray(differs * (np.mean(differs < _AS_GROUND) > _MOST))
