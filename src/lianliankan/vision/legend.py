"""The look of each kind, learnt from one reading, by which tiles are known again in later frames."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from lianliankan.core.cells import Cell, Content
from lianliankan.vision.arrays import Array, dot, length, rows_of, stacked
from lianliankan.vision.patches import INNER, OUTWARD, edges_of, registered, steepness_of
from lianliankan.vision.sheets import Sheet

_MOST_MEMBERS = 6  # of a kind, to learn from
_CANDIDATES = 3
_NOISE = 10.0  # grey levels
_EDGE_SLACK = 0.6  # pixels
_PLAIN_WEIGHT = 0.1  # of a plain pixel, where one on an edge has about 1
_WINDOW = (1 - (OUTWARD[INNER[1:]] - 8).clip(0) / 6).astype(np.float32)  # Frames and marks lie at the rim.


@dataclass(frozen=True)
class Matches:
    """For each patch: the likest kind, and figures from 0 to 1 that say how like it the patch is."""

    kinds: list[Content]
    colour: Array  # the share of the kind's face that the patch shows
    outline: Array  # the likeness of their edges, which a tint leaves as they are
    lead: Array  # over the next kind
    offset: Array  # (x, y) in a patch's pixels

    @property
    def is_plain_to_see(self) -> Array:
        return np.asarray(self.colour > 0.8)

    @property
    def is_tile(self) -> Array:
        return np.asarray(self.is_plain_to_see | (self.outline > 0.62) | (self.colour + self.outline > 1.0))


class Legend:
    """One face for each kind, with a weight for each pixel: none where the kind's tiles differ, as backgrounds do."""

    def __init__(self, sheet: Sheet, contents: Mapping[Cell, Content], doubtful: Collection[Cell]) -> None:
        members: dict[Content, list[Cell]] = {}
        for cell in sorted(contents, key=lambda cell: cell in doubtful):
            members.setdefault(contents[cell], []).append(cell)
        self.kinds = list(members)
        self.zoom = _zoom_for(sheet.patches([cells[0] for cells in members.values()]))
        groups = [cells[:_MOST_MEMBERS] for cells in members.values()]
        patches = np.split(sheet.patches(sum(groups, []), self.zoom), np.cumsum([*map(len, groups)])[:-1])
        self._faces, steady = (np.array(part) for part in zip(*map(_typical, patches), strict=True))
        self._tolerance = _tolerance(self._faces)
        self._edges = edges_of(self._faces)[INNER]
        self._mask = steady * _WINDOW
        weight = self._mask * (_PLAIN_WEIGHT + dot(self._edges, self._edges))
        self._weight = weight / weight.sum(axis=(1, 2), keepdims=True)

    def match(self, patches: Array) -> Matches:
        candidates = self._candidates(patches)
        colour, outline, offset = (
            np.stack(part, axis=1) for part in zip(*(self._compare(patches, kind) for kind in candidates.T), strict=True)
        )
        score = colour + outline
        best = np.arange(len(patches)), score.argmax(axis=1)
        ranked = np.sort(np.column_stack([score, np.zeros(len(score))]), axis=1)
        kinds = [self.kinds[index] for index in candidates[best]]
        return Matches(kinds, colour[best], outline[best], ranked[:, -1] - ranked[:, -2], offset[best])

    def _candidates(self, patches: Array) -> Array:
        """The few kinds that deserve a close look, by matrix products on every other pixel."""
        sparse = (slice(None), slice(None, None, 2), slice(None, None, 2))
        edges, mask = edges_of(patches)[INNER][sparse], self._mask[sparse]
        own = self._edges[sparse]
        shared = rows_of(edges) @ rows_of(own * mask[..., None]).T
        sizes = rows_of(dot(edges, edges)) @ rows_of(mask).T, rows_of(dot(own, own) * mask).sum(axis=1)
        pixels, faces, weight = patches[INNER][sparse] - 128, self._faces[INNER][sparse] - 128, self._weight[sparse]
        squares = rows_of(dot(pixels, pixels)) @ rows_of(weight).T + rows_of(dot(faces, faces) * weight).sum(axis=1)
        apart = np.sqrt(4 * (squares - 2 * rows_of(pixels) @ rows_of(faces * weight[..., None]).T).clip(0))
        return np.argsort(apart / 200 - shared / np.sqrt((sizes[0] + 1) * (sizes[1] + 1)), axis=1)[:, :_CANDIDATES]

    def _compare(self, patches: Array, kinds: Array) -> tuple[Array, Array, Array]:
        faces, mask, own = self._faces[kinds], self._mask[kinds], self._edges[kinds]
        offset, rest = registered(patches, faces, 1.5, mask)
        colour = rows_of(_agreement(rest, self._tolerance[kinds]) * self._weight[kinds]).sum(axis=1)
        aligned = patches.copy()
        aligned[INNER] = faces[INNER] + rest
        edges = edges_of(aligned)[INNER]
        shared, seen, expected = (
            dot(rows_of(dot(first, second)), rows_of(mask)) for first, second in ((edges, own), (edges, edges), (own, own))
        )
        return colour, shared / np.sqrt((seen + 4) * (expected + 4)), offset


def _tolerance(faces: Array) -> Array:
    return np.asarray(_NOISE + _EDGE_SLACK * steepness_of(faces)[INNER])


def _agreement(difference: Array, tolerance: Array) -> Array:
    return np.asarray(1 / (1 + np.square(dot(difference, difference) / np.square(tolerance))))


def _typical(patches: Array) -> tuple[Array, Array]:
    """The patch most like the others, and for each of its pixels how far they agree with it."""
    apart = np.abs(rows_of(patches[:, ::2, ::2])[:, None] - rows_of(patches[:, ::2, ::2])).sum(axis=(1, 2))
    face = patches[apart.argmin()]
    others = np.delete(patches, apart.argmin(), axis=0) if len(patches) > 1 else patches
    rest = registered(others, np.broadcast_to(face, others.shape), 1.5)[1]
    agreement = _agreement(rest, 1.5 * _tolerance(face[None])).mean(axis=0)
    return face, cv2.blur(agreement, (3, 3)) ** 3 + 0.01


def _zoom_for(faces: Array) -> int:
    """Buttons that differ only by a small label need a closer look."""
    spread = np.percentile(length(faces - np.median(faces, axis=0)), 65, axis=0)
    extent = OUTWARD[(spread > 0.2 * spread.max()) & (OUTWARD < 11)].max(initial=16)
    return 2 if extent < 6 else 1
