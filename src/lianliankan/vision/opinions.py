"""Weigh a survey of a few tiles against an endgame. With so few, the window's own repeats may have led it astray."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from lianliankan.vision.arrays import Array, length, project
from lianliankan.vision.endgame import Endgame
from lianliankan.vision.grid import lay_grid
from lianliankan.vision.lattice import Lattice
from lianliankan.vision.patches import OUTWARD
from lianliankan.vision.repeats import Repeats
from lianliankan.vision.survey import Survey

_MARGIN = (OUTWARD > 9) & (OUTWARD < 15)


def second_opinion(seen: Survey | None, endgame: Endgame, image: Array) -> Survey | None:
    """The survey without what is no tile, or else the endgame."""
    if seen is None:
        return _as_survey(endgame, image)
    places = np.array(list(seen.kinds))
    kinds = np.array(list(seen.kinds.values()))
    meets = (np.abs(project(seen.grid.to_picture, places + 0.5)[:, None] - endgame.centres) < endgame.size / 3).all(2)
    is_confirmed = np.isin(kinds, kinds[meets.any(axis=1)])
    if not is_confirmed.any():
        return seen if _stands_alone(seen) else _as_survey(endgame, image) or seen

    # The letters of a heading and the buttons of a bar stand in a line, and lack the margin that the tiles share.
    margins = seen.grid.sample(places)[:, _MARGIN]
    has_margin = np.mean(length(margins - np.median(margins[is_confirmed], axis=0)) < 30, axis=1) > 0.6
    is_scattered = np.array([np.ptp(places[kinds == kind], axis=0).all() for kind in kinds])
    is_tile = is_confirmed | is_scattered | np.isin(kinds, kinds[has_margin])
    if np.array_equal(is_tile, is_confirmed) and not (meets.any(axis=0).all() and _agree_on_pitch(seen, endgame)):
        return _as_survey(endgame, image) or seen
    kept = {(x, y): seen.kinds[x, y] for x, y in places[is_tile].tolist()}
    return replace(seen, kinds=kept, doubtful=seen.doubtful - (seen.kinds.keys() - kept.keys()))


def _stands_alone(seen: Survey) -> bool:
    return len(seen.kinds) >= 6 and seen.quality > 0.7 and not seen.is_shaky


def _agree_on_pitch(seen: Survey, endgame: Endgame) -> bool:
    """A cell is little larger than a solid tile, but may be much larger than a bare figure."""
    corner = np.array(next(iter(seen.kinds)))
    here, opposite = project(seen.grid.to_picture, np.array([corner, corner + 1]))
    ratio = (opposite - here) / endgame.size
    return bool(ratio.min() > 0.85 and ratio.max() < (1.25 if endgame.is_solid else 1.8))


def _as_survey(endgame: Endgame, image: Array) -> Survey | None:
    centres = endgame.centres
    lattice = Lattice(np.linalg.inv(endgame.to_picture), Repeats.through(centres), evidence=0, upright=True)
    grid = lay_grid(image, lattice, origin=np.zeros(2))
    if grid is None:
        return None
    places = np.floor(project(np.linalg.inv(grid.to_picture), centres)).astype(int).tolist()
    kinds = {(x, y): kind for (x, y), kind in zip(places, endgame.kinds.values(), strict=True)}
    return Survey(grid, kinds, frozenset(), strays=0, has_frames=endgame.is_solid, is_guess=True)
