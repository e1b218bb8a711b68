"""From groups of equal faces to kinds: part each group that may be two, then join those that are likely one."""

from dataclasses import dataclass

import numpy as np

from lianliankan.vision.arrays import Array, length, stacked
from lianliankan.vision.classifiers import LIKELY, Clues, chances
from lianliankan.vision.imaging import box_blur
from lianliankan.vision.kinds.clues import kind_clues
from lianliankan.vision.kinds.distances import Measure, Opaque
from lianliankan.vision.kinds.grouping import labels_within, members_of
from lianliankan.vision.likeness import batches, likeness_of, nearest_pairs
from lianliankan.vision.patches import CENTRE, registered
from lianliankan.vision.tiles.faces import Faces
from lianliankan.vision.trace import traced

_NEAREST_TWINS = 4  # of each tile, enough to connect its kind
_MANY_JOINS = 6  # Then most pairs were spent on fragments, so the kinds are compared anew.
_TWO_KINDS = 1.5  # times the difference of usual twins
_LEAST_NOISE, _RESAMPLING = 3, 0.15  # grey levels, and of the contrast; even pixel-exact twins may differ so


@dataclass(frozen=True)
class Joining:
    faces: Faces
    groups: list[Array]
    pairs: Array  # of groups
    are_apart: Array  # for each pair, so far
    clues: Clues
    chance: Array  # for each pair, that it is one kind


def find_kinds(
    faces: Faces, labels: Array, tile_chance: Array, opaque: Opaque, measures: dict[str, Measure]
) -> tuple[Array, Array]:
    """For each face: its kind, or -1; and the chance that this is wrong."""
    kinds, wrong = np.full(len(faces), -1), np.zeros(len(faces))
    groups = _parted(faces, labels, tiles := np.flatnonzero(tile_chance > LIKELY))
    kinds[tiles] = 0
    while groups[1:]:
        pairs, looks = kind_clues(faces, groups, opaque, measures)
        firsts = np.array([group[0] for group in groups])[pairs.T]
        looks |= {"noise": np.log(opaque.margin_noise), "parted": np.equal(*labels[firsts])}
        looks["unsure_tile"] = np.log(1.001 - tile_chance[firsts].min(axis=0))
        members, before = np.concatenate(groups), len(groups)
        kinds[members], doubt = (np.repeat(each, [*map(len, groups)]) for each in _joined(faces, groups, pairs, looks))
        wrong[members], groups = np.maximum(wrong[members], doubt), members_of(kinds, tiles)
        if before - len(groups) < _MANY_JOINS:
            break
    return kinds, wrong


def _joined(faces: Faces, groups: list[Array], pairs: Array, looks: Clues) -> tuple[Array, Array]:
    """For each group: the one that heads its kind, and the chance that this is wrong. The likeliest join is first."""
    sizes, home, doubt = np.array([*map(len, groups)]), np.arange(len(groups)), np.zeros(len(groups))
    guest, host = pairs.T
    # A marked tile that has found its kind must not draw another kind in, so only a kind's largest groups count.
    while (apart := (home[guest] != home[host]) & (sizes >= sizes[home])[pairs].all(axis=1)).any():
        clues = {**looks, **_counts(sizes, home, pairs, looks["moved"] * apart)}
        chance = chances("kind", clues)[:, 0] * apart
        traced("joins", Joining(faces, groups, pairs, apart, clues, chance))
        if chance[best := chance.argmax()] < LIKELY:
            np.maximum.at(of_kind := np.zeros(len(groups)), home[guest], chance)
            return home, np.maximum(doubt, of_kind[home])
        moved = home == home[guest[best]]
        doubt[moved], home[moved] = np.maximum(doubt[moved], 1 - chance[best]), home[host[best]]
    return home, doubt


def _counts(sizes: Array, home: Array, pairs: Array, likeness: Array) -> dict[str, Array]:
    """What a join would do to the counts, and whether an odd side has a likelier partner."""
    totals = np.bincount(home, sizes)
    counts, usual = totals[home[pairs]], np.median(totals[home])
    mends, best = likeness * (counts % 2).all(axis=1), np.zeros(len(sizes))
    np.maximum.at(best, home[pairs], mends[:, None])
    clues = {
        "even_as_usual": np.mean(totals[home] == usual) * (counts.sum(axis=1) == usual),
        "mends": mends,
        "mends_all": (counts % 2).all(axis=1) & ((totals % 2).sum() == 2),
        "odd_kinds": np.log1p((totals % 2).sum()),
        "odd_larger_kinds": np.log1p((totals[totals > 1] % 2).sum()),
        "kinds": np.log(np.count_nonzero(totals)),
        "usual_count": np.log(usual),
        "joins": np.log1p(len(sizes) - np.count_nonzero(totals)),
    }
    for side, name in enumerate(("guest", "host")):
        clues[f"{name}_size"], clues[f"{name}_count"] = np.log(sizes[pairs[:, side]]), np.log(counts[:, side])
        clues[f"{name}_odd"], clues[f"{name}_rival"] = counts[:, side] % 2, best[home[pairs[:, side]]] - mends
    return clues


def _parted(faces: Faces, labels: Array, tiles: Array) -> list[Array]:
    """The groups, cut where their very middles differ, in which neither a frame nor the ground shows."""
    patches = faces.patches[tiles]
    middles = patches[CENTRE] - patches[CENTRE].mean(axis=(1, 2), keepdims=True)
    likeness = np.where(labels[tiles, None] == labels[tiles], likeness_of(middles), -np.inf)
    twins = nearest_pairs(likeness, _NEAREST_TWINS, -np.inf)
    found, least = [np.empty(0)], np.full(len(tiles), np.inf)
    for first, second in batches(twins):
        rest = registered(patches[first], patches[second])[1][:, 6:-6, 6:-6]
        local = box_blur(stacked(rest)).reshape(rest.shape)[:, 1:-1, 1:-1]
        found.append(length(local - np.median(local[:, ::2, ::2], axis=(1, 2), keepdims=True)).max(axis=(1, 2)))
    np.minimum.at(least, twins, (differences := np.concatenate(found))[:, None])
    limit = _TWO_KINDS * np.median([0, *least[twins[:, 0]]]) + _LEAST_NOISE + _RESAMPLING * length(middles).mean()
    return [tiles[part] for part in members_of(labels_within(len(tiles), twins, differences, limit))]
