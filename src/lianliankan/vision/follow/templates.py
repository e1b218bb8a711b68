"""The look of each kind, learnt from one reading, by which tiles are known again in later frames."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from heapq import nlargest
from itertools import chain

import numpy as np

from lianliankan.core.cells import Cell, Content
from lianliankan.vision.arrays import Array, dot, rows_of, unit_rows
from lianliankan.vision.grid.sheets import Sheet
from lianliankan.vision.imaging import box_blur, row_products
from lianliankan.vision.patches import (
    CENTRE,
    INNER,
    OUTWARD,
    SMALL_LABEL,
    detail_of,
    edges_of,
    extent_of_labels,
    registered,
    steepness_of,
    untinted,
)
from lianliankan.vision.tiles.faces import LEAST_DETAIL

_MOST_MEMBERS = 6  # of a kind, to learn from
_OUT_OF_REACH = 0.2  # a remoteness
_MOST_MARKED, _RELATED = 4, 0.35  # tiles; and the least likeness of outlines that means anything
_NOISE = 10.0  # grey levels
_EDGE_SLACK = 0.6  # pixels
_PLAIN_WEIGHT = 0.1  # of a plain pixel, where one on an edge has about 1
_WINDOW = (1 - (OUTWARD[INNER[1:]] - 8).clip(0) / 6).astype(np.float32)  # Frames and marks lie at the rim.
_CLEAR = 0.8  # the share of a face that shows
_SAME_OUTLINE = 0.62  # enough under any tint
_CLEAR_LEAD, _MARKED_LEAD = 0.02, 0.08  # A marked tile needs the longer lead.
_TWINS = 0.9  # correlation of edges
_BOLD = 0.5  # of the known kinds' contrast and detail


@dataclass(frozen=True)
class Match:
    """The kind that a patch is most like, and figures from 0 to 1 that say how like it the patch is."""

    kind: Content
    colour: float  # the share of the kind's face that the patch shows
    outline: float  # the likeness of their edges
    lead: float  # over the next kind
    offset: Array  # (x, y) in the patch's pixels

    @property
    def is_clear(self) -> bool:
        return self.colour > _CLEAR

    @property
    def is_tile(self) -> bool:
        return self.is_clear or self.outline > _SAME_OUTLINE or self.colour + self.outline > 1.0

    @property
    def is_close_call(self) -> bool:
        return self.lead < (_CLEAR_LEAD if self.is_clear else _MARKED_LEAD)


class Templates:
    """One face for each kind, with a weight for each pixel: none where the kind's tiles differ, as backgrounds do."""

    def __init__(self, sheet: Sheet, contents: Mapping[Cell, Content], doubtful: Collection[Cell]) -> None:
        members: dict[Content, list[Cell]] = {}
        for cell in sorted(contents, key=lambda cell: cell in doubtful):
            members.setdefault(contents[cell], []).append(cell)
        self.kinds = list(members)
        extent, _ = extent_of_labels(sheet.patches([cells[0] for cells in members.values()]))
        self.looks_close = 0 < extent < SMALL_LABEL
        groups = [cells[:_MOST_MEMBERS] for cells in members.values()]
        patches = np.split(sheet.patches([*chain(*groups)], self.looks_close), np.cumsum([*map(len, groups)])[:-1])
        self._faces, steady = (np.array(part) for part in zip(*map(_typical, patches), strict=True))
        self._tolerance = _tolerance(self._faces)
        self._edges = edges_of(self._faces)[INNER]
        self._mask = steady * _WINDOW
        weight = self._mask * (_PLAIN_WEIGHT + dot(self._edges, self._edges))
        self._weight = weight / weight.sum(axis=(1, 2), keepdims=True)
        self._detail = float(np.median(detail_of(edges_of(self._faces))))

    def are_unknown(self, patches: Array) -> Array:
        """Which of these patches, that match no kind, look like tiles of new kinds: bold figures that have twins."""
        edges = edges_of(patches)
        looks = unit_rows(edges[CENTRE])
        copies = np.sum(row_products(looks) > _TWINS, axis=1)
        contrast = np.std(patches[CENTRE], axis=(1, 2)).sum(axis=1)
        is_bold = contrast > _BOLD * np.median(np.std(self._faces[CENTRE], axis=(1, 2)).sum(axis=1))
        return np.asarray(is_bold & (detail_of(edges) > max(LEAST_DETAIL, _BOLD * self._detail)) & (copies > 1))

    def match(self, patches: Array) -> dict[int, Match]:
        """The patches that show a tile of a known kind, by their index."""
        remoteness = self._remoteness(patches)
        candidates = np.argsort(remoteness, axis=1)

        def best_of(chosen: list[int], most: int, *, tinted: bool) -> dict[int, Match]:
            found = self._best_of(patches[chosen], candidates[chosen, :most], tinted=tinted)
            return dict(zip(chosen, found, strict=True))

        matches = best_of(np.flatnonzero(remoteness.min(axis=1) < _OUT_OF_REACH).tolist(), 3, tinted=False)
        # A game marks few tiles at a time, so those can be held against more kinds, and under a tint.
        marked = [index for index, match in matches.items() if not match.is_clear and match.outline > _RELATED]
        matches |= best_of(nlargest(_MOST_MARKED, marked, lambda index: matches[index].outline), 12, tinted=True)
        return {index: match for index, match in matches.items() if match.is_tile}

    def _best_of(self, patches: Array, candidates: Array, *, tinted: bool) -> list[Match]:
        figures = self._compare(np.repeat(patches, candidates.shape[1], axis=0), candidates.ravel(), tinted=tinted)
        matches = []
        for index, kinds in enumerate(candidates):
            colour, outline, offset = (part[index * len(kinds) : (index + 1) * len(kinds)] for part in figures)
            score = colour + outline
            best = score.argmax()
            lead = score[best] - np.delete(score, best).max(initial=0)
            matches.append(Match(self.kinds[kinds[best]], colour[best], outline[best], lead, offset[best]))
        return matches

    def _remoteness(self, patches: Array) -> Array:
        """From each patch to each kind: a cheap measure, by colours and edges, of which deserve a close look."""
        sparse = (slice(None), slice(None, None, 2), slice(None, None, 2))
        edges, mask = edges_of(patches)[INNER][sparse], self._mask[sparse]
        own = self._edges[sparse]
        shared = rows_of(edges) @ rows_of(own * mask[..., None]).T
        sizes = rows_of(dot(edges, edges)) @ rows_of(mask).T, rows_of(dot(own, own) * mask).sum(axis=1)
        pixels, faces, weight = patches[INNER][sparse] - 128, self._faces[INNER][sparse] - 128, self._weight[sparse]
        squares = rows_of(dot(pixels, pixels)) @ rows_of(weight).T + rows_of(dot(faces, faces) * weight).sum(axis=1)
        apart = np.sqrt(4 * (squares - 2 * rows_of(pixels) @ rows_of(faces * weight[..., None]).T).clip(0))
        return np.asarray(np.minimum(apart / 200, 0.45) - shared / np.sqrt((sizes[0] + 1) * (sizes[1] + 1)))

    def _compare(self, patches: Array, kinds: Array, *, tinted: bool) -> tuple[Array, Array, Array]:
        faces, mask, own, tolerance = (part[kinds] for part in (self._faces, self._mask, self._edges, self._tolerance))
        trust = mask
        if tinted:
            trust = mask * _agreement(untinted(patches[INNER], faces[INNER], 2 * tolerance), 3 * tolerance)
        offset, rest = registered(patches, faces, 1.5, trust)
        aligned = patches.copy()
        aligned[INNER] = faces[INNER] + rest
        colour = rows_of(_agreement(rest, tolerance) * self._weight[kinds]).sum(axis=1)
        if tinted:  # A tile that needs a tint to match is never clear.
            agreement = _agreement(untinted(aligned[INNER], faces[INNER], tolerance), 0.7 * tolerance)
            colour = np.maximum(colour, 0.8 * rows_of(agreement * self._weight[kinds]).sum(axis=1))
        edges = edges_of(aligned)[INNER]
        shared, seen, expected = (
            dot(rows_of(dot(first, second)), rows_of(mask))
            for first, second in ((edges, own), (edges, edges), (own, own))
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
    return face, box_blur(agreement) ** 3 + 0.01
