"""Find the kind of a face that equals no other: one under a cursor, a path, a tint or a selection mark."""

from __future__ import annotations

from itertools import combinations

import numpy as np

from lianliankan.vision.arrays import Array
from lianliankan.vision.faces import LEAST_DETAIL, Faces
from lianliankan.vision.occupancy import Occupancy
from lianliankan.vision.resemblance import RELATED, Resemblance

_RECOGNISED = 0.55  # likeness of outlines at which a face is a tile whatever its frame
_CLOSE = 0.7
_SAME = 0.95
_CLEAR_LEAD = 0.12


def settle_strays(
    faces: Faces, tiles: Occupancy, alike: Resemblance, see_through: bool
) -> tuple[list[list[int]], set[int]]:
    """All kinds, with the strays that are tiles put among them, and the faces that are in doubt.

    Even counts help to choose a tile's kind. They never make a tile of a cell that does not look like one.
    """
    groups, outline = alike.groups, alike.outline
    known = len(tiles.kinds)
    stands_alone, may_pair, suspect = _grade_strays(faces, tiles, outline)
    score = np.where(may_pair[:, None] & may_pair, outline + 0.5 * alike.colour, 0)
    home = np.arange(len(groups))
    kept = stands_alone.copy()
    doubtful: set[int] = set()

    def join(guest: int, host: int, *, sure: bool) -> None:
        home[home == home[guest]] = home[host]
        kept[[guest, host]] = True
        doubtful.update([] if sure else groups[guest])

    odd = {index for index, group in enumerate(groups) if len(group) % 2 and may_pair[index]}
    couples = [couple for couple in combinations(sorted(odd), 2) if outline[couple] > RELATED]
    pairs = [(index, index) for index in range(known) if len(groups[index]) == 2]
    for host, guest in sorted(couples, key=lambda couple: -score[couple]):
        if not {host, guest} <= odd:
            continue
        if len(groups[guest]) > len(groups[host]):
            host, guest = guest, host
        if not _are_twins(faces, tiles, alike, host, guest, int(stands_alone[host]) + int(stands_alone[guest])):
            continue
        odd -= {host, guest}
        both = np.minimum(score[host], score[guest])[:known]
        rival = int(both.argmax())
        if host >= known and both[rival] > score[host, guest] - 0.02 and outline[[host, guest], rival].mean() > 0.66:
            for stray in (host, guest):
                join(
                    stray,
                    rival,
                    sure=score[stray, rival] - np.delete(score[stray, :known], rival).max(initial=0) > 2 * _CLEAR_LEAD,
                )
            continue
        lead = score[guest, host] - np.delete(score[guest], host).max()
        join(guest, host, sure=lead > _CLEAR_LEAD and outline[host, guest] > _CLOSE)
        if host >= known:
            pairs.append((host, guest))

    marked = _marked_pairs(alike, pairs, known)
    if len({frozenset((home[guest], home[host])) for guest, host in marked}) == 1:
        guest, host = min(marked, key=lambda pair: tiles.frames.colour_fit[groups[pair[0]]].mean())
        doubtful.update(face for index in np.flatnonzero(home == home[guest]) for face in groups[index])
        join(guest, host, sure=False)

    # A background that shows through may split a kind into even halves, which the counts cannot reveal.
    lookalikes = (outline > _SAME) & (alike.colour > (0.6 if see_through else _SAME)) & kept & kept[:, None]
    for first, second in np.argwhere(np.triu(lookalikes)):
        if home[first] != home[second]:
            doubtful.update(groups[first if len(groups[first]) < len(groups[second]) else second])
            if see_through and outline[first, second] > 0.965:
                join(second, first, sure=True)
    doubtful.update(groups[index][0] for index in np.flatnonzero(suspect & ~kept))
    members = [np.flatnonzero((home == kind) & kept) for kind in np.unique(home[kept])]
    return [[face for index in kind for face in groups[index]] for kind in members], doubtful


def _are_twins(faces: Faces, tiles: Occupancy, alike: Resemblance, host: int, guest: int, vouched: int) -> bool:
    """Whether two odd groups are of one kind. The fewer of them that are tiles on their own showing, the stricter."""
    outline, colour = alike.outline[host, guest], alike.colour[host, guest]
    both = [alike.groups[host][0], alike.groups[guest][0]]
    if len(alike.groups[guest]) > 1:
        return bool(outline > _CLOSE)
    if vouched == 2:
        return True
    if vouched == 1:
        return bool(outline + 0.5 * colour > (0.75 if tiles.away[both].max() == 0 else 0.9))
    in_a_bar = tiles.away[both].min() > 0 and not np.ptp(faces.cells[both], axis=0).all()
    are_framed = tiles.away[both].max() == 1 and tiles.frames.fit[both].max() > 0.75
    are_known = alike.outline[[host, guest], : len(tiles.kinds)].min(axis=0).max() > _CLOSE
    if in_a_bar and not (are_framed or are_known):
        return False
    centred = tiles.frames.layout_fit[both].max() > (0.45 if faces.linked[both[0], both[1]] else 0.6)
    return bool(centred and faces.detail[both].min() > 0.1 and outline > _RECOGNISED and outline + 0.5 * colour > 1)


def _grade_strays(faces: Faces, tiles: Occupancy, outline: Array) -> tuple[Array, Array, Array]:
    """For each group: whether it is a tile on its own showing, may be one given a twin, or is merely suspect."""
    known, strays, frames = len(tiles.kinds), tiles.strays, tiles.frames
    shape, has_figure = frames.shape[strays], faces.detail[strays] > LEAST_DETAIL
    framed = frames.fit[strays] > np.where(has_figure, 0.6 if frames.share_colour else 0.7, 0.8)
    framed &= has_figure | frames.share_colour
    exact = frames.is_exact[strays] & has_figure
    like = outline[known:, :known].max(axis=1)
    away = tiles.away[strays]
    inside = away == 0
    # Where many cells are framed and like nothing else, the frames belong to the board and not to its tiles.
    unlike = framed & (outline[known:].max(axis=1, initial=0) < _RECOGNISED)
    if unlike.sum() > max(8, 0.2 * sum(map(len, tiles.kinds))):
        framed, exact, shape = framed & False, exact & False, shape.clip(0, 0.5)
    recognised = like > np.where(frames.can_tell & (shape < 0.3), _CLOSE, _RECOGNISED)
    recognised &= frames.layout_fit[strays] > 0.3
    is_tile = inside & (framed | recognised | ((like > RELATED + 0.05) & (shape > 0.55) & has_figure))
    is_tile |= exact & frames.are_drawn & (away <= 1) & (frames.layout_fit[strays] > 0.8)
    few = sum(map(len, tiles.kinds)) < 40
    may_pair = exact | (away <= 1 + 3 * few)
    is_tile |= exact & (outline[known:, known:] * exact > _CLOSE).any(axis=1)
    suspect = inside & ((like > _RECOGNISED - 0.05) | (shape > 0.6)) & (faces.detail[strays] > 0.08)
    yes = np.ones(known, bool)
    return np.concatenate([yes, is_tile]), np.concatenate([yes, may_pair]), np.concatenate([~yes, suspect])


def _marked_pairs(alike: Resemblance, pairs: list[tuple[int, int]], known: int) -> list[tuple[int, int]]:
    """A hint or a path may mark two tiles alike, so that they pass for a kind. Each such pair, with its true kind."""
    found = []
    for first, second in pairs:
        likeness = np.minimum(alike.outline[first], alike.outline[second])[:known]
        for kind in np.argsort(-likeness)[:3]:
            if likeness[kind] > _CLOSE and all(alike.is_marked_copy(side, int(kind)) for side in {first, second}):
                found.append((first, int(kind)))
                break
    return found
