"""Read the cells of one grid."""

import math
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from lianliankan.vision.arrays import Array
from lianliankan.vision.choose.clues import board_clues
from lianliankan.vision.classifiers import LIKELY, Clues, chances
from lianliankan.vision.grid.cells import Grid, Place
from lianliankan.vision.kinds.distances import Bare, Measure, Opaque, Translucent
from lianliankan.vision.kinds.grouping import group_faces
from lianliankan.vision.kinds.joining import find_kinds
from lianliankan.vision.tiles.faces import Faces
from lianliankan.vision.tiles.occupancy import find_tiles
from lianliankan.vision.trace import traced

_BACKGROUND_SHOWS = 6.0  # grey levels of noise between twins
_HOPELESS_NOISE = 4  # times that; the strict measure is not tried
_WORTH_A_READING = 0.75  # the share of the noise that a gentler measure leaves
_HALF_STEPS = np.array([[0, 0], [0.5, 0], [0, 0.5], [0.5, 0.5]])
_OF_TILES = (  # clues whose mean also speaks of the whole reading
    *("frames_drawn", "margins_alike", "twin_likeness", "like_ground"),
    *("layout", "off_centre", "rim_edges", "margin_edges"),
)
# Chances.
DOUBTFUL = 0.02  # of a wrong cell
_SURELY_EXACT, _HOPELESS = 0.93, 0.02  # Above the one or below the other, no further measure is tried.
_RIVAL = 0.2  # of being exact, for a reading to cast doubt on a better one


@dataclass(frozen=True)
class GridReading:
    to_picture: Array  # from (column, row) to picture points
    kinds: dict[Place, int]
    doubtful: frozenset[Place]
    clues: Clues
    has_tiles: float  # the chance that these are most of a game's tiles, and little else
    has_grid: float  # that they also lie in the right rows and columns
    is_exact: float

    @property
    def merit(self) -> float:
        return self.has_tiles + self.has_grid + 2 * math.sqrt(self.is_exact)  # The root tells small chances apart.


def judged(grid: Grid, kinds: dict[Place, int], doubtful: frozenset[Place], signs: Clues) -> GridReading:
    """`signs` are the clues from the stages that made the reading."""
    clues = {**grid.signs, **signs, **board_clues(grid, kinds)}
    return GridReading(grid.to_picture, kinds, doubtful, clues, *chances("board", clues)[0].tolist())


def read_grid(grid: Grid) -> GridReading | None:
    """The tiles on the grid, or None where it shows no twins."""
    seen = _read_in_place(grid)
    # Buttons with small labels agree across their borders too, so the grid may lie half a cell off.
    for move in _HALF_STEPS:
        if closer := grid.shifted(move).closer():
            seen = _better(_read_in_place(closer), seen)
        if seen and seen.has_grid > LIKELY:
            break
    return seen


def _read_in_place(grid: Grid) -> GridReading | None:
    """Each measure forgives more than the one before, so it is tried only where that one struggles."""
    if len((faces := Faces(grid)).twins) < 2:
        return None
    noise = (opaque := Opaque(faces)).margin_noise
    measures: dict[str, Measure] = {"opaque": opaque}
    if noise > _BACKGROUND_SHOWS and len((bare := Bare(faces)).twins):
        measures["bare"] = bare

    def needs_more(best: GridReading | None) -> bool:
        may_be_board = best is None or best.has_tiles > _HOPELESS or noise > 2 * _BACKGROUND_SHOWS
        return noise > _BACKGROUND_SHOWS and may_be_board and (best is None or best.is_exact < _SURELY_EXACT)

    best = _read_by("opaque", faces, opaque, measures) if noise < _HOPELESS_NOISE * _BACKGROUND_SHOWS else None
    if needs_more(best) and (translucent := Translucent(faces)).margin_noise < _WORTH_A_READING * noise:
        measures["translucent"] = translucent
        best = _better(best, _read_by("translucent", faces, opaque, measures))
    return _better(best, _read_by("bare", faces, opaque, measures)) if "bare" in measures and needs_more(best) else best


def _read_by(name: str, faces: Faces, opaque: Opaque, measures: dict[str, Measure]) -> GridReading | None:
    if not (tiles := find_tiles(faces, labels := group_faces(faces, measures[name]))):
        return None
    kinds, wrong = find_kinds(faces, labels, tiles.chance, opaque, measures)
    misjudged, places = np.minimum(tiles.chance, 1 - tiles.chance), [(x, y) for x, y in faces.cells.tolist()]
    signs = {clue: np.broadcast_to(tiles.clues[clue], len(faces))[tiles.is_tile].mean() for clue in _OF_TILES}
    signs |= {name: 1, "noise": np.log(opaque.margin_noise), "most_unsure": np.log(max(*misjudged, *wrong, 0.001))}
    signs |= {"unsure_tiles": np.log(misjudged.sum() + 0.01), "unsure_kinds": np.log(wrong.sum() + 0.01)}
    found = dict(compress(zip(places, kinds.tolist(), strict=True), tiles.is_tile))
    doubtful = frozenset(compress(places, np.maximum(misjudged, wrong) > DOUBTFUL))
    return traced("kinds", judged(faces.grid, found, doubtful, signs))


def _better(first: GridReading | None, second: GridReading | None) -> GridReading | None:
    """The likelier reading. The tiles that only a close rival has are doubtful, and so are the kinds that it splits."""
    if first is None or second is None:
        return first or second
    best, other = (first, second) if first.merit >= second.merit else (second, first)
    if best.to_picture is not other.to_picture or other.is_exact < _RIVAL:
        return best
    parts = [kind for kind, _ in {(best.kinds.get(place), kind) for place, kind in other.kinds.items()}]
    disputed = {place for place in other.kinds if place not in best.kinds or parts.count(best.kinds[place]) > 1}
    return replace(best, doubtful=best.doubtful | disputed)
