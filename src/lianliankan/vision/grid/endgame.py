"""Read the last few pairs of a game. They are too few to show a lattice, so their own size gives the grid."""

from collections.abc import Iterator

import numpy as np

from lianliankan.vision.arrays import Array, scaling, translation
from lianliankan.vision.grid.cells import Grid, lay_grid
from lianliankan.vision.grid.lattice import Lattice
from lianliankan.vision.grid.repeats import Repeats
from lianliankan.vision.grid.twins import Twins, find_twins
from lianliankan.vision.imaging import blur
from lianliankan.vision.patches import squared_slope

_MOST_GRIDS = 2  # A third is hardly ever the board.
_USUAL_GAP = 0.06  # of a tile's side
_SAME_SIZE = 0.2
_FLAWLESS = 0.005
_BOLD_EDGE = 20.0  # grey levels per pixel
_SMOOTHING = 0.8  # pixels, against JPEG's blocks
_SAME_PLACE = 0.4  # of a tile's side
_BOLD_NEIGHBOUR = 0.4  # of the thing's own edges
_LEAST_PITCH = 0.85  # over a tile's side, as raised sides may overlap
_MOST_MISS = 3  # squared slacks for each pair


def endgame_grids(image: Array, small: Array, repeats: Repeats, pitch: Array | None = None) -> Iterator[Grid]:
    """Grids through the twins that are most like a game's last tiles. `pitch` is the cell's size, if hinted at."""
    found = sorted(find_twins(image, repeats), key=lambda twins: twins.flaws)
    edges = squared_slope(blur(small, _SMOOTHING)) > _BOLD_EDGE**2
    found = [twins for twins in found if not _are_in_a_bar(twins, found, edges, len(image) / len(small))]
    families: dict[frozenset[int], Lattice] = {}
    for leader in found:
        family = [leader]
        for twins in found:
            if twins is not leader and _belongs(twins, family, pitch):
                family.append(twins)
        if lattice := _lattice_of(family, image, pitch):
            families.setdefault(frozenset(map(id, family)), lattice)
    likeliest = sorted(families.values(), key=lambda lattice: -lattice.signs["promise"])[:_MOST_GRIDS]
    return filter(None, (lay_grid(image, lattice, origin=np.zeros(2)) for lattice in likeliest))


def _are_in_a_bar(twins: Twins, found: list[Twins], edges: Array, zoom: float) -> bool:
    """Whether both have neighbours with no twin, as a toolbar's buttons and a heading's letters do."""
    others = np.vstack([other.centres for other in found if _are_of_a_size(other, twins)])
    usual = 1.2 * edges[::8, ::8].mean() * twins.size.prod() / zoom**2  # Busy scenery has edges everywhere.

    def boldness(centre: Array) -> float:
        (left, top), (right, bottom) = ((centre + np.array([[-0.4], [0.4]]) * twins.size) / zoom).clip(0).astype(int)
        return float(edges[top:bottom, left:right].sum())

    def has_stranger_beside(centre: Array) -> bool:
        beside = centre + 1.15 * twins.size * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
        unknown = [
            point for point in beside if not (np.abs(others - point) < _SAME_PLACE * twins.size).all(axis=1).any()
        ]
        return any(boldness(point) > max(_BOLD_NEIGHBOUR * boldness(centre), usual) for point in unknown)

    return all(map(has_stranger_beside, twins.centres))


def _are_of_a_size(first: Twins, second: Twins) -> bool:
    return bool(np.abs(np.log(first.size / second.size)).max() < _SAME_SIZE)


def _belongs(twins: Twins, family: list[Twins], pitch: Array | None) -> bool:
    """Tiles of two kinds may pass for flawed twins, so those may not take a tile that has a twin already."""
    centres = np.vstack([member.centres for member in family])
    shares_a_tile = (np.abs(twins.centres[:, None] - centres) < twins.size / 2).all(axis=2).any()
    if not _are_of_a_size(twins, family[0]) or (shares_a_tile and twins.flaws > _FLAWLESS):
        return False
    return _grid_through([*family, twins], pitch) is not None


def _lattice_of(family: list[Twins], image: Array, pitch: Array | None) -> Lattice | None:
    if (to_picture := _grid_through(family, pitch)) is None:
        return None
    size, centres = np.median([twins.size for twins in family], axis=0), np.vstack([twins.centres for twins in family])
    # A window's buttons and letters repeat too, but they stand in a line, and that near the picture's edge.
    inset = np.minimum(centres, image.shape[1::-1] - centres).min(axis=0) / size
    in_line = np.ptp(centres, axis=0) < size / 2
    placing = np.prod(np.where(in_line, 0.8 * (inset / 2.5).clip(0.3, 1), 1))
    solidity = np.mean([twins.solidity - twins.flaws for twins in family])
    promise = np.sqrt((min(len(centres), 3) if in_line.any() else len(centres)) * size.prod()) * solidity**2 * placing
    signs = {"solidity": solidity, "promise": np.log1p(promise), "twins": np.log1p(len(family))}
    return Lattice(np.linalg.inv(to_picture), Repeats.between(centres[::2], centres[1::2]), 0, True, signs)


def _grid_through(family: list[Twins], pitch: Array | None) -> Array | None:
    """The upright grid with a cell around each thing. Of the many that fit a few, the one with the likeliest gaps."""
    size, centres = np.median([twins.size for twins in family], axis=0), np.vstack([twins.centres for twins in family])
    is_hinted = pitch is not None and bool((pitch > _LEAST_PITCH * size).all() and (pitch < 2 * size).all())
    expected = pitch if pitch is not None and is_hinted else size + _USUAL_GAP * size.min()
    pitches = np.geomspace(0.8, 1.5, 300)[:, None] * expected
    # Twins' own distance is known to a fraction of a pixel, and that between strangers less well.
    steps = np.array([twins.centres[1] - twins.centres[0] for twins in family])
    between = centres[2::2] - centres[0]
    miss = _miss(steps, pitches, 0.8) + _miss(between, pitches, 0.07 * size)
    cost = miss + np.square(np.log(pitches / expected) / (0.01 if is_hinted else 0.1))
    gaps = (pitches - expected) / size.min()
    across, down = np.unravel_index(
        np.argmin(cost[:, :1] + cost[:, 1] + np.square((gaps[:, :1] - gaps[:, 1]) / 0.04)), (len(pitches),) * 2
    )
    if miss[across, 0] + miss[down, 1] > _MOST_MISS * len(family):
        return None
    best = np.array([pitches[across, 0], pitches[down, 1]])
    origin = np.mean(centres - np.rint((centres - centres[0]) / best) * best, axis=0) - best / 2
    return np.asarray(translation(*origin) @ scaling(*best))


def _miss(distances: Array, pitches: Array, slack: Array | float) -> Array:
    """For each pitch and axis: how far the distances are from whole cells, in units of the slack, squared."""
    return np.asarray(np.square(((distances[:, None] / pitches + 0.5) % 1 - 0.5) * pitches / slack).sum(axis=0))
