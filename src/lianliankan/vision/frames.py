"""What a game's tiles have in common around their faces, and how well each cell shows it."""

from __future__ import annotations

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of
from lianliankan.vision.faces import Faces
from lianliankan.vision.grid import SIDE

_STEPS = np.abs(np.arange(SIDE) - (SIDE - 1) / 2)
_OUTWARD = np.maximum(_STEPS[:, None], _STEPS)
_BORDER = _OUTWARD > 10
_MARGIN = (_OUTWARD > 8) & (_OUTWARD < 14)
_SAME_COLOUR = 14.0  # grey levels


class Frames:
    """`edge_fit` and `colour_fit` hold a figure for each face: about 1 for a usual tile, 0 for anything else."""

    def __init__(self, faces: Faces, kinds: list[Array]) -> None:
        edges = np.array([faces.edges[kind].mean(axis=0)[_BORDER] for kind in kinds])
        common = np.median(edges, axis=0)
        self.are_drawn = bool(dot(common, common).mean() > 0.06)
        """False where the faces stand bare on the background."""
        self.edge_fit = _relative(rows_of(faces.edges[:, _BORDER]) @ common.ravel(), kinds)

        margins = faces.patches[:, _MARGIN]
        same = length(margins - np.median([margins[kind].mean(axis=0) for kind in kinds], axis=0)) < _SAME_COLOUR
        consensus = np.mean([same[kind].mean(axis=0) for kind in kinds], axis=0) ** 4
        self.share_colour = bool(np.mean(consensus > 0.5) > 0.15)
        """False where each kind has a ground of its own, or the faces fill their tiles."""
        self.colour_fit = _relative(same @ consensus, kinds) if self.share_colour else np.ones(len(faces))


def _relative(fit: Array, kinds: list[Array]) -> Array:
    return np.asarray(fit / max(1e-6, float(np.median([fit[kind].mean() for kind in kinds]))))
