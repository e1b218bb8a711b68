"""Find the kind of a face that equals no other: one under a cursor, a path, a tint or a selection mark."""

from __future__ import annotations

from itertools import product

import numpy as np

from lianliankan.vision.arrays import Array, blur, dot, length, rows_of, unit_rows
from lianliankan.vision.faces import INNER, Faces, edges_of
from lianliankan.vision.grid import SIDE
from lianliankan.vision.occupancy import Occupancy

_RECOGNISED = 0.55  # likeness of outlines at which a face is a tile whatever its frame
_RELATED = 0.35  # and at which a tile may join a kind that is one short
_CLEAR_LEAD = 0.12
_MOST_MOVED = 12  # strays that are also tried moved and enlarged, as selected tiles often are


def settle_strays(faces: Faces, tiles: Occupancy) -> tuple[list[list[int]], set[int]]:
    """All kinds, with the strays that are tiles put among them, and the faces that are in doubt.

    Even counts help to choose a tile's kind. Whether a cell holds a tile at all is decided by its look alone.
    """
    groups = [[int(face) for face in kind] for kind in tiles.kinds] + [[int(face)] for face in tiles.strays]
    outline, colour = _likeness(faces, tiles, groups)
    is_tile, doubtful = _which_are_tiles(faces, tiles, outline)
    groups = [group for group, keep in zip(groups, is_tile, strict=True) if keep]
    outline, colour = outline[np.ix_(is_tile, is_tile)], colour[np.ix_(is_tile, is_tile)]
    score = outline + 0.5 * colour
    sizes = np.array([len(group) for group in groups])
    home = np.arange(len(groups))

    def join(guest: int, host: int, *, sure: bool) -> None:
        home[home == home[guest]] = home[host]
        doubtful.update([] if sure else groups[guest])

    odd = [int(index) for index in np.flatnonzero(sizes % 2)]
    couples = sorted(((a, b) for a, b in product(odd, odd) if a > b), key=lambda couple: -score[couple])
    for a, b in couples:
        guest, host = (a, b) if sizes[a] <= sizes[b] else (b, a)
        if a not in odd or b not in odd or outline[a, b] < (_RELATED if sizes[guest] == 1 else 0.75):
            continue
        rivals = np.where(np.isin(np.arange(len(groups)), (a, b)), -1, np.minimum(score[a], score[b]))
        rival = int(rivals.argmax())
        if rivals[rival] > score[a, b] - 0.02 and outline[a, rival] > _RECOGNISED and sizes[host] == 1:
            join(guest, rival, sure=False)  # Both ends of a path are marked, and their kind has more tiles.
            join(host, rival, sure=False)
        else:
            lead = score[guest, host] - np.delete(score[guest], host).max()
            join(guest, host, sure=lead > _CLEAR_LEAD and outline[a, b] > 0.7)
        odd = [index for index in odd if index not in (a, b)]

    for guest, host in _marked_pairs(tiles, groups, outline):
        join(guest, host, sure=False)
    kinds = [[face for index in np.flatnonzero(home == kind) for face in groups[index]] for kind in np.unique(home)]
    return kinds, doubtful


def _which_are_tiles(faces: Faces, tiles: Occupancy, outline: Array) -> tuple[Array, set[int]]:
    known, strays, frames = len(tiles.kinds), tiles.strays, tiles.frames
    edge_fit = frames.edge_fit[strays] * frames.are_drawn
    framed = np.minimum(edge_fit, frames.colour_fit[strays] + 0.1) > 0.7
    near = tiles.away[strays] <= 1
    # Two patches of background may well resemble each other, so a stray vouches only if it is framed or a close copy.
    among_strays = outline[known:, known:]
    vouched = np.where(framed | (among_strays > 0.8), among_strays, 0).max(axis=1, initial=0)
    like = np.maximum(outline[known:, :known].max(axis=1), vouched * (faces.detail[strays] > 0.08))
    is_tile = (like > np.where(near, _RECOGNISED, 0.7)) | (framed & (near | (like > _RELATED)))
    is_tile |= near & (like > _RELATED + 0.05) & (edge_fit > 0.55)
    suspect = ~is_tile & near & ((like > _RECOGNISED - 0.08) | (edge_fit > 0.7))
    return np.concatenate([np.ones(known, bool), is_tile]), {int(face) for face in strays[suspect]}


def _marked_pairs(tiles: Occupancy, groups: list[list[int]], outline: Array) -> list[tuple[int, int]]:
    """A hint tints two tiles alike: they have another kind's face, on a ground that no other kind has."""
    tinted = [i for i, group in enumerate(groups) if len(group) > 1 and tiles.frames.colour_fit[group].mean() < 0.4]
    if len(tinted) != 1 or len(groups[tinted[0]]) != 2 or outline[tinted[0]].max() < 0.85:
        return []
    return [(tinted[0], int(outline[tinted[0]].argmax()))]


def _likeness(faces: Faces, tiles: Occupancy, groups: list[list[int]]) -> tuple[Array, Array]:
    """For every two groups, the correlation of their outlines, and the share of their colours that agree.

    Both count most where kinds differ from each other, and a patch of cover costs no more than its area.
    """
    known = len(tiles.kinds)
    edges = np.array([faces.edges[group].mean(axis=0) for group in groups])[INNER]
    patches = np.array([faces.patches[group].mean(axis=0) for group in groups])
    common = np.median(edges[:known], axis=0) if known >= 3 else np.zeros_like(edges[0])
    own = length(edges[:known] - common).mean(axis=0)
    weight = blur(own / (own + 2 * length(common) + 0.05), 1.0)[..., None] * faces.reliability()[..., None]
    looks = unit_rows(edges * weight)
    outline = looks @ looks.T
    np.fill_diagonal(outline, 0)

    promise = outline[known:, :known].max(axis=1) + 0.5 * tiles.frames.edge_fit[tiles.strays].clip(0, 1)
    for index in known + np.argsort(-promise)[:_MOST_MOVED]:
        moved = unit_rows(_moved(faces, groups[index][0]) * weight) @ looks.T
        outline[index] = outline[:, index] = np.maximum(outline[index], moved.max(axis=0) - 0.08)
    np.fill_diagonal(outline, 0)

    colour = np.zeros_like(outline)
    tolerance, inner = 2 * faces.tolerance(patches), patches[INNER]
    for index in np.flatnonzero([len(group) % 2 for group in groups]):
        others = np.flatnonzero(outline[index] > _RELATED)
        agree = rows_of(length(inner[others] - inner[index]) < np.maximum(tolerance[others], tolerance[index]))
        colour[index, others] = colour[others, index] = dot(agree, weight.ravel()) / weight.sum()
    return outline, colour


def _moved(faces: Faces, face: int) -> Array:
    sizes = np.concatenate([edges_of(faces.resampled(np.array([face]), zoom)) for zoom in (1.0, 1.1, 0.9)])
    return np.concatenate([sizes[:, y : y + SIDE - 6, x : x + SIDE - 6] for y, x in product(range(7), range(1, 6))])
