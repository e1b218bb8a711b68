"""Weigh a reading of a few tiles against an endgame. With so few, the window's own repeats may have led it astray."""

from dataclasses import replace

import numpy as np

from lianliankan.vision.arrays import Array, length, project, unit_rows
from lianliankan.vision.choose.grid_reading import GridReading, checked
from lianliankan.vision.findings import FEWEST_FOR_A_GRID
from lianliankan.vision.grid.cells import lay_grid
from lianliankan.vision.grid.endgame import Endgame
from lianliankan.vision.grid.lattice import Lattice
from lianliankan.vision.grid.repeats import Repeats
from lianliankan.vision.patches import OUTWARD, edges_of
from lianliankan.vision.trace import traced

_LEAST_ROOM = 0.85  # a cell's side over a tile's, whose raised sides may reach into the next
_MARGIN = (OUTWARD > 9) & (OUTWARD < 15)
_PARTS_TO_MEET = 3  # Two centres within a third of a tile are one tile.
_WITHIN_A_TILE = 0.6  # of its side, from its centre
_ROOM_OF_A_TILE, _ROOM_OF_A_FIGURE = 1.3, 1.8  # the most: a cell's side over the thing's
_FEWEST_TO_STAND, _QUALITY_TO_STAND = 6, 0.7  # for a reading that no twin confirms
_SOUND_QUALITY, _SOUND_COVERAGE, _SOUND_KINDS = 0.8, 0.5, 3  # for a reading that no endgame overturns
_SAME_COLOUR, _SAME_MARGIN = 30, 0.6  # grey levels; and the share of a margin within them
_FRAME_FROM = 10  # pixels from the centre, clear of the figure
_SAME_LAYOUT = 0.45  # correlation of where edges run


def choose_reading(seen: GridReading | None, endgame: Endgame, image: Array) -> GridReading | None:
    """The reading without what is no tile, or else the endgame."""
    if seen is None:
        return _as_reading(endgame, image)
    places, kinds = np.array(list(seen.kinds)), np.array(list(seen.kinds.values()))
    apart = (np.abs(project(seen.grid.to_picture, places + 0.5)[:, None] - endgame.centres) / endgame.size).max(axis=2)
    meets = apart < 1 / _PARTS_TO_MEET
    is_confirmed = np.isin(kinds, kinds[meets.any(axis=1)])
    is_tile = (
        _tiles_among(seen, is_confirmed, endgame.is_convincing) if is_confirmed.any() else np.ones(len(places), bool)
    )
    kept = {(x, y): seen.kinds[x, y] for x, y in places[is_tile].tolist()}
    trimmed = seen if is_tile.all() else replace(seen, kinds=kept, doubtful=frozenset(), is_guess=True)
    if len(places) > len(endgame.kinds) and (apart.min(axis=1) < _WITHIN_A_TILE).all():
        return _as_reading(endgame, image) or seen  # The reading has cut the tiles in parts.
    if _is_sound(replace(seen, kinds=kept)):
        return trimmed

    here, opposite = project(seen.grid.to_picture, places[[0, 0]] + np.array([[0], [1]]))
    room = (opposite - here) / endgame.size
    # A cell is little larger than a solid tile, but may be much larger than a bare figure.
    fits = room.min() > _LEAST_ROOM and room.max() < (_ROOM_OF_A_TILE if endgame.is_solid else _ROOM_OF_A_FIGURE)
    if endgame.is_convincing and (not fits or len(kept) <= len(endgame.kinds) < FEWEST_FOR_A_GRID):
        gives_way = True
    elif is_confirmed.any():  # The reading has to add a tile, or to have them all on a grid that suits them.
        gives_way = np.array_equal(is_tile, is_confirmed) and not (fits and meets.any(axis=0).all())
    else:
        gives_way = (
            endgame.is_convincing or len(places) < _FEWEST_TO_STAND or seen.quality < _QUALITY_TO_STAND or seen.is_shaky
        )
    if gives_way:
        return _as_reading(endgame, image) or seen
    return trimmed if seen.has_frames or (fits and is_confirmed.any()) else replace(trimmed, is_guess=True)


def _is_sound(seen: GridReading) -> bool:
    """Whether several kinds, scattered or else all even, lie on a grid that explains most of the repeats."""
    is_varied = len(seen.scattered) >= _SOUND_KINDS or (
        len({*seen.kinds.values()}) > _SOUND_KINDS + 1 and not seen.unpaired
    )
    return seen.quality > _SOUND_QUALITY and seen.coverage > _SOUND_COVERAGE and is_varied and not seen.is_shaky


def _tiles_among(seen: GridReading, is_confirmed: Array, are_framed: bool) -> Array:
    """The letters of a heading and the buttons of a bar lack the tiles' frame, and stand in a line apart from them."""
    places, kinds = np.array(list(seen.kinds)), np.array(list(seen.kinds.values()))
    is_framed = _framed_like(seen.grid.sample(places), is_confirmed)
    is_tile = is_confirmed | ~np.isin(kinds, kinds[~is_framed])
    is_tile |= np.isin(kinds, seen.scattered) & (np.isin(kinds, kinds[is_framed]) | (not are_framed))
    is_among = ((places >= places[is_tile].min(axis=0)) & (places <= places[is_tile].max(axis=0))).all(axis=1)
    return np.isin(kinds, kinds[is_among])


def _framed_like(patches: Array, is_model: Array) -> Array:
    """Whether each patch has the colours of the models' margin, or else its edges."""
    margins = patches[:, _MARGIN]
    has_colours = np.mean(length(margins - np.median(margins[is_model], axis=0)) < _SAME_COLOUR, axis=1) > _SAME_MARGIN
    strength = length(edges_of(patches))[:, OUTWARD > _FRAME_FROM]
    layout = unit_rows(strength - strength.mean(axis=1, keepdims=True))
    return np.asarray(has_colours | (layout @ layout[is_model].mean(axis=0) > _SAME_LAYOUT))


def _as_reading(endgame: Endgame, image: Array) -> GridReading | None:
    centres = endgame.centres
    lattice = Lattice(np.linalg.inv(endgame.to_picture), Repeats.through(centres), evidence=0, upright=True)
    grid = lay_grid(image, lattice, origin=np.zeros(2))
    if grid is None:
        return None
    places = np.floor(project(np.linalg.inv(grid.to_picture), centres)).astype(int).tolist()
    kinds = {(x, y): kind for (x, y), kind in zip(places, endgame.kinds.values(), strict=True)}
    seen = GridReading(grid, kinds, frozenset(), unmatched=0, has_frames=endgame.is_solid, is_guess=True)
    return checked(traced("endgame", seen))
