"""Tell groups of tiles from groups of empty cells, wallpaper and window parts."""

from dataclasses import dataclass

import numpy as np

from lianliankan.vision.arrays import Array, length, unit_rows
from lianliankan.vision.imaging import row_products
from lianliankan.vision.kinds.grouping import members_of
from lianliankan.vision.patches import CENTRE, INNER, OUTWARD
from lianliankan.vision.tiles.faces import LEAST_DETAIL, Faces
from lianliankan.vision.tiles.frames import Frames

_MOST_UNMATCHED = 60
_HALF = 0.5  # of a group's members
_FEWEST_GROUPS = 3  # to tell what is usual
_NEARLY_CENTRED = 0.45  # a layout that is worth a doubt
_SOME_DETAIL, _SOME_FRAME = 0.6, 0.6  # of a bold figure's, and of a usual frame's
_FRAMED = 0.55  # of a usual tile's shape
_WELL_FRAMED, _USUAL_COUNT = 0.7, 4  # a fit; tiles of a kind in most games
_ALIKE_TO_THE_RIM = 0.9  # correlation of outlines
_RIM = 12.5  # pixels from the centre
_SHARED_GROUND = 25  # grey levels between the kinds' rims
_WORST_KINDS, _WHOLE_FRAME = 10, 0.85  # a percentile; and its fit
_HALF_A_FRAME = 0.5  # of a usual tile's edges or colour
_EDGE = 0.2  # levelled strength
_SAME_SHADE, _FEWEST_AS_GROUND = 4, 3  # grey levels; cells
_LEAST_MARKS = 0.01  # the share of pixels with an edge, each way
_LOOSE_GROUP = 0.15  # correlation within it
_LOOSE_MEMBER = 0.4  # correlation with its likest fellow
_FEW_TILES = 24  # in all
_CENTRED = 0.65  # a layout, where the frame does not vouch for it
_RICH = 2.5  # times a bold figure's detail
_PLACED_IF_LINKED, _PLACED = 0.4, 0.5  # layouts; a repeat is evidence too
_ALIKE = 0.75  # correlation of outlines


@dataclass(frozen=True)
class Occupancy:
    """Faces are named by their index."""

    faces: Faces
    kinds: list[Array]  # groups of two or more equal tiles
    unmatched: Array  # faces that may be tiles, and equal no other
    doubtful: list[int]
    frames: Frames
    away: Array  # for each face, how many cells it lies outside the box around the kinds


def find_tiles(faces: Faces, labels: Array) -> Occupancy | None:
    """Start from the groups that are surely tiles, and judge the others by their frames and their places."""
    labels = _without_loose_groups(faces, labels)
    repeated = [group for group in members_of(labels) if len(group) > 1 and faces.is_wallpaper[group].mean() < _HALF]
    pictured = [group for group in repeated if np.median(faces.detail[group]) > LEAST_DETAIL]
    plain = [group for group in repeated if np.median(faces.detail[group]) <= LEAST_DETAIL]
    if not pictured:
        return None
    scattered = [group for group in pictured if _is_scattered(faces, group)]
    frames = Frames(faces, scattered if len(scattered) >= _FEWEST_GROUPS else pictured)
    # The least detail that a tile of this game is expected to have.
    bold = 0.3 * float(np.median([np.median(faces.detail[group]) for group in scattered or pictured]))

    kinds, others = _sure_kinds(faces, frames, pictured, bold)
    kinds += _neighbouring_kinds(faces, frames, kinds, others, bold)
    doubtful: list[int] = []
    away = _distance_from_box(faces, kinds)
    if not frames.share_colour:
        faint = _faint_kinds(faces, frames, kinds, others + plain, away)
        kinds += faint
        doubtful += [face for kind in faint if not faces.is_central[kind].all() for face in kind]
    taken = np.isin(labels, labels[[kind[0] for kind in kinds]])
    for group in others:
        may_be_tiles = not taken[group[0]] and faces.is_central[group].all()
        if may_be_tiles and away[group].max() <= 1 and np.median(frames.layout_fit[group]) > _NEARLY_CENTRED:
            doubtful += list(group)

    single = np.bincount(labels)[labels] == 1
    unmatched = np.flatnonzero(
        single & ((faces.detail > _SOME_DETAIL * bold) | (frames.shape > _SOME_FRAME)) & ~faces.is_wallpaper
    )
    promise = frames.layout_fit + frames.shape - 0.3 * away.clip(0, 4)
    return Occupancy(
        faces,
        kinds,
        unmatched[np.argsort(-promise[unmatched])[:_MOST_UNMATCHED]],
        doubtful,
        frames,
        away,
    )


def _is_scattered(faces: Faces, group: Array) -> bool:
    """A window's repeated buttons and icons stand in a line; the tiles of a kind seldom do."""
    return bool(np.ptp(faces.cells[group], axis=0).all())


def _sure_kinds(faces: Faces, frames: Frames, groups: list[Array], bold: float) -> tuple[list[Array], list[Array]]:
    """The groups that are tiles wherever they lie, and the others."""

    def is_sure(group: Array) -> bool:
        if not _is_scattered(faces, group):
            return frames.can_tell and bool(frames.is_exact[group].mean() >= _HALF)
        return bool(
            np.median(frames.shape[group]) > _FRAMED if frames.can_tell else np.median(faces.detail[group]) >= bold
        )

    kinds, others = [group for group in groups if is_sure(group)], [group for group in groups if not is_sure(group)]
    if not kinds:
        kinds, others = others, []
    return kinds, others


def _faint_kinds(faces: Faces, frames: Frames, kinds: list[Array], groups: list[Array], away: Array) -> list[Array]:
    """Where pictures fill the tiles, some are dim or off-centre. Unlike empty cells, they match right to the rim."""
    taken, largest = np.concatenate(kinds), max(map(len, kinds))
    if np.median([_likeness_within(faces, kind) for kind in kinds]) < _ALIKE_TO_THE_RIM:
        return []  # The background shows around the figures.
    rims = np.array([np.median(faces.patches[kind[0]][OUTWARD == _RIM], axis=0) for kind in kinds])
    if np.median(length(rims - np.median(rims, axis=0))) < _SHARED_GROUND:
        return []  # The figures share a ground, however little of it large ones leave.
    if (
        frames.are_drawn
        and np.percentile([frames.edge_fit[kind].mean() for kind in kinds], _WORST_KINDS) > _WHOLE_FRAME
    ):
        groups = [
            group for group in groups if frames.edge_fit[group].mean() > _HALF_A_FRAME
        ]  # Every tile shows the frame.
    colours = np.median(faces.patches[CENTRE], axis=(1, 2))

    def is_faint_kind(group: Array) -> bool:
        if group[0] in taken or len(group) > 2 * largest or away[group].max() > 0:
            return False
        # A line that runs straight through several cells belongs to the background.
        marks = min(np.mean(length(way) > _EDGE) for way in np.split(faces.edges[group][:, 4:-4, 4:-4], 2, axis=-1))
        # An empty cell beside a tile's side or shadow shares its colour with other cells that are not tiles.
        rest = np.setdiff1d(np.flatnonzero(away <= 1), np.concatenate([taken, group]))
        as_ground = np.sum(length(colours[rest] - colours[group[0]]) < _SAME_SHADE) >= max(
            _FEWEST_AS_GROUND, len(group) + largest
        )
        return bool(marks > _LEAST_MARKS and not as_ground and _likeness_within(faces, group) > _ALIKE_TO_THE_RIM)

    return [group for group in groups if is_faint_kind(group)]


def _likeness_within(faces: Faces, group: Array) -> float:
    """The mean correlation of the members' outlines."""
    total = unit_rows(faces.edges[group][INNER]).sum(axis=0)
    return float((total @ total - len(group)) / (len(group) * (len(group) - 1)))


def _without_loose_groups(faces: Faces, labels: Array) -> Array:
    """A lenient measure may chain patches of background to each other, or to a faint tile. Set those apart again."""
    labels = labels.copy()
    for group in members_of(labels):
        figures = faces.detail[group] > LEAST_DETAIL
        if len(group) < 2 or not figures.any():
            continue
        looks = unit_rows(faces.edges[group][CENTRE])
        likeness = row_products(looks) - 2 * np.eye(len(group))
        is_loose = len(group) > _USUAL_COUNT and _likeness_within(faces, group) < _LOOSE_GROUP
        loose = group[figures if is_loose else likeness.max(axis=1) < _LOOSE_MEMBER]
        labels[loose] = labels.max() + 1 + np.arange(len(loose))
    return labels


def _distance_from_box(faces: Faces, kinds: list[Array]) -> Array:
    places = faces.cells[np.concatenate(kinds)]
    return np.asarray(np.maximum(places.min(axis=0) - faces.cells, faces.cells - places.max(axis=0)).max(1).clip(0))


def _neighbouring_kinds(
    faces: Faces, frames: Frames, kinds: list[Array], others: list[Array], bold: float
) -> list[Array]:
    """The groups with an unusual frame or place that still lie among the tiles, as bonus tiles and crates do."""
    away = _distance_from_box(faces, kinds)
    few = sum(map(len, kinds)) < _FEW_TILES  # Then the box says little about the board's extent.
    accepted = []
    for group in others:
        framed = np.median(frames.shape[group]) > _FRAMED
        detailed = np.median(faces.detail[group]) >= bold
        centred = np.median(frames.layout_fit[group]) > (
            _NEARLY_CENTRED if np.median(frames.fit[group]) > _WELL_FRAMED else _CENTRED
        )
        if (framed or (detailed and faces.is_central[group].all())) and centred:
            belongs = away[group].min() <= frames.can_tell + 2 * few
        elif framed or (detailed and not frames.can_tell):
            belongs = away[group].min() == 0
        else:
            inside = np.mean(away[group] == 0) >= _HALF and away[group].max() <= 1
            linked = faces.linked[np.ix_(group, group)].any() and detailed
            rich = np.median(faces.detail[group]) > _RICH * bold
            belongs = inside and (
                rich or np.median(frames.layout_fit[group]) > (_PLACED_IF_LINKED if linked else _PLACED)
            )
            belongs = belongs and faces.is_central[group].all() and _likeness_within(faces, group) > _ALIKE
        accepted += [group] * bool(belongs)
    return accepted
