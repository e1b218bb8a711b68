"""What may tell a board from text, a toolbar, a wallpaper, or its own tiles cut on a wrong grid."""

from collections import Counter

import numpy as np

from lianliankan.vision.arrays import length, project
from lianliankan.vision.classifiers import Clues
from lianliankan.vision.grid.cells import Grid, Place
from lianliankan.vision.patches import CENTRE, detail_of, edges_of

_ON_A_TILE = 0.7  # cells from its centre, with room for its raised side
_SAMPLE = 24  # tiles


def board_clues(grid: Grid, kinds: dict[Place, int]) -> Clues:
    places = np.array([*kinds])
    _, firsts, labels, counts = np.unique([*kinds.values()], return_index=True, return_inverse=True, return_counts=True)
    support, lines = grid.support.thinned(500), np.ptp(places, axis=0) + 1
    apart = [np.abs(end[:, None] - places - 0.5).max(axis=2).min(axis=1) for end in (support.start, support.end)]
    attested = {kinds[a] for a, b in grid.links() if a in kinds and kinds[a] == kinds.get(b)}
    # The parts of equal tiles keep their neighbours, and are nearly always two or three steps apart.
    beside = [Counter((kind, kinds.get((x + a, y + 1 - a), kind)) for (x, y), kind in kinds.items()) for a in (0, 1)]
    steps = places - places[firsts][labels]
    moves = [along[along != 0] for along in steps.T]
    centres, size = project(grid.to_picture, places + 0.5), np.array(grid.picture.shape[1::-1])
    pitch = np.abs(project(grid.to_picture, places[0] + 1.5) - centres[0]) + 1
    inset = np.log1p((np.minimum(centres, size - centres).min(axis=0) / pitch).clip(0))
    patches = grid.sample(places[:: 1 + len(places) // _SAMPLE])
    return {
        "tiles": np.log(len(places)),
        "kinds": np.log(len(counts)),
        "odd_kinds": np.log1p(np.sum(counts % 2)),
        "odd_share": np.mean(counts % 2),
        "lone_share": np.mean(counts == 1),
        "commonest": np.log(counts.max() / np.median(counts)),
        "attested": len(attested) / len(counts),
        "coverage": np.average(np.maximum(*apart) < _ON_A_TILE, weights=support.weight),
        "side_by_side": max(sum(n for (a, b), n in each.items() if a != b and n > 1) for each in beside) / len(places),
        "in_steps": max(np.sum(along % parts == 0) / (len(along) + 3) for along in moves for parts in (2, 3)),
        "slanted": steps.all(axis=1).sum() / max(1, steps.any(axis=1).sum()),
        "lines": np.log(lines.min()),
        "lines_used": min(len({*along}) / count for along, count in zip(places.T, lines, strict=True)),
        "fullness": len(places) / lines.prod(),
        "pitch": np.log(pitch.min()),
        "oblong": np.log(pitch.max() / pitch.min()),
        "reach": np.log((lines * pitch / size).prod()),
        "inset": inset.min(),
        "inset_across": inset[lines.argmin()],
        "detail": np.sqrt(detail_of(edges_of(patches))).mean(),
        "contrast": np.log1p(length(patches[CENTRE].std(axis=(1, 2)))).mean(),
        "colourful": np.log1p(length(patches[CENTRE][..., 1:].std(axis=(0, 1, 2)))),
        "view": grid.view,
    }
