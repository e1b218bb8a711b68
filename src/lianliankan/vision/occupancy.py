"""Tell groups of tiles from groups of empty cells, wallpaper and window parts."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from lianliankan.vision.arrays import Array, length, rows_of
from lianliankan.vision.faces import CENTRE, LEAST_DETAIL, Faces
from lianliankan.vision.frames import Frames
from lianliankan.vision.grid import SIDE


@dataclass(frozen=True)
class Occupancy:
    """Faces are named by their index."""

    kinds: list[Array]  # groups of two or more equal tiles
    strays: Array  # faces that may be tiles, and equal no other
    doubtful: list[int]
    frames: Frames
    away: Array  # for each face, how many cells it lies outside the box around the kinds


def find_tiles(faces: Faces, labels: Array) -> Occupancy | None:
    groups = [np.flatnonzero(labels == label) for label in np.unique(labels)]
    repeated = [group for group in groups if len(group) > 1]
    pictured = [g for g in repeated if np.median(faces.detail[g]) > LEAST_DETAIL and not _is_wallpaper(faces, g[0])]
    if not pictured:
        return _plain_tiles(faces, repeated)
    usual_detail = float(np.median([np.median(faces.detail[group]) for group in pictured]))
    frames = Frames(faces, pictured)
    pictured, doubtful = _without_empty_slots(faces, frames, pictured)

    def is_usual(group: Array) -> bool:
        framed = not frames.are_drawn or np.median(frames.edge_fit[group]) > 0.55
        return bool(framed and np.median(faces.detail[group]) > 0.3 * usual_detail)

    kinds = [group for group in pictured if is_usual(group)]
    if not kinds:
        return None
    kinds = _without_outliers(faces, kinds)
    away = _distance_from_box(faces, kinds)
    largest = max(len(kind) for kind in kinds)
    unusual = [group for group in pictured if not is_usual(group)]
    for group in unusual:
        framed = frames.are_drawn and np.median(frames.edge_fit[group]) > 0.55
        bold = np.median(faces.detail[group]) > 0.3 * usual_detail
        if (framed or bold) and away[group].max() <= 1 and (framed or np.mean(away[group] == 0) >= 0.5):
            kinds.append(group)

    plain = [group for group in repeated if np.median(faces.detail[group]) <= LEAST_DETAIL]
    for group in plain:
        fit = min(np.median(frames.edge_fit[group]), np.median(frames.colour_fit[group]))
        if frames.are_drawn and fit > 0.7 and len(group) <= max(4, largest):
            is_tile, is_sure = _judge_blanks(faces, group, kinds, away)
            kinds += [group] * is_tile
            doubtful += [] if is_sure else list(group)

    single = np.bincount(labels)[labels] == 1
    may_be_tile = (faces.detail > 0.2 * usual_detail) | (frames.are_drawn & (frames.edge_fit > 0.6))
    return Occupancy(kinds, np.flatnonzero(single & may_be_tile), doubtful, frames, _distance_from_box(faces, kinds))


def _plain_tiles(faces: Faces, repeated: list[Array]) -> Occupancy | None:
    return None


def _distance_from_box(faces: Faces, kinds: list[Array]) -> Array:
    places = faces.cells[np.concatenate(kinds)]
    return np.asarray(np.maximum(places.min(axis=0) - faces.cells, faces.cells - places.max(axis=0)).max(1).clip(0))


def _is_wallpaper(faces: Faces, face: int) -> bool:
    """A pattern recurs at steps that are not whole cells. A tile does not."""
    around = faces.surroundings(face)
    inset = 2
    template = around[SIDE + inset : 2 * SIDE - inset, SIDE + inset : 2 * SIDE - inset]
    match = cv2.matchTemplate(around, template, cv2.TM_CCOEFF_NORMED)
    off_lattice = np.abs((np.arange(len(match)) - inset + SIDE // 2) % SIDE - SIDE // 2) > 4
    return bool(match[off_lattice[:, None] | off_lattice].max() > 0.93)


def _without_empty_slots(faces: Faces, frames: Frames, groups: list[Array]) -> tuple[list[Array], list[int]]:
    """Some games draw an ornament in each empty cell: a face that is fainter than the rest, and unlike them."""
    if len(groups) < 3:
        return groups, []
    contrast = np.array([_contrast(faces, group) for group in groups])
    sizes = np.array([len(group) for group in groups])
    faint = contrast < 0.3 * np.median(contrast)
    foreign = np.array([min(frames.edge_fit[g].mean(), frames.colour_fit[g].mean()) < 0.5 for g in groups])
    numerous = sizes > 2 * np.percentile(sizes, 75) + 2
    slots = (faint & foreign) | (numerous & faint)
    unsure = [int(face) for index in np.flatnonzero(numerous & foreign & ~faint) for face in groups[index][:1]]
    return [group for group, slot in zip(groups, slots, strict=True) if not slot], unsure


def _contrast(faces: Faces, group: Array) -> float:
    centre = faces.patches[group[:1]][CENTRE]
    return float(rows_of(length(centre - centre.mean(axis=(1, 2)))).mean())


def _without_outliers(faces: Faces, kinds: list[Array]) -> list[Array]:
    """Drop a row of like buttons or icons that falls on the lattice by chance, apart from all other kinds."""
    if len(kinds) < 4:
        return kinds
    kept = []
    for index, kind in enumerate(kinds):
        others = kinds[:index] + kinds[index + 1 :]
        if _distance_from_box(faces, others)[kind].min() < 2 or sum(map(len, others)) < 12:
            kept.append(kind)
    return kept or kinds


def _judge_blanks(faces: Faces, blanks: Array, kinds: list[Array], away: Array) -> tuple[bool, bool]:
    """Whether frames with no face are tiles (mahjong's white dragon) or empty slots, and whether that is sure."""
    places = faces.cells[np.concatenate([*kinds, blanks])]
    holes = np.prod(np.ptp(places, axis=0) + 1) - len(places)
    if holes > 2:  # Empty cells look different, then.
        return True, len(blanks) % 2 == 0 and away[blanks].max() <= 1
    return len({len(kind) for kind in [*kinds, blanks]}) == 1, False
