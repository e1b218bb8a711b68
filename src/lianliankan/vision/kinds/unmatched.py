"""Find the kind of a face that equals no other: one under a cursor, a path, a tint or a selection mark."""

from itertools import combinations

import numpy as np

from lianliankan.vision.arrays import Array
from lianliankan.vision.kinds.resemblance import RELATED, SAME_FIGURE, Resemblance
from lianliankan.vision.tiles.faces import LEAST_DETAIL, Faces
from lianliankan.vision.tiles.occupancy import Occupancy

_RECOGNISED = 0.55  # likeness of outlines at which a face is a tile whatever its frame
_CLOSE = 0.7
_SAME = 0.95
_CLEAR_LEAD = 0.12
_MANY_SINGLES = 4
_TIE = 0.02  # in score
_BOTH_COVERED = 0.66  # mean likeness of outlines
_COLOUR_WEIGHT, _TWINS_INSIDE, _TWINS_OUTSIDE = 0.5, 0.75, 0.9  # in a score; and scores that vouch for the second
_FRAMED_AT_EDGE = 0.65  # the fit of a tile just off the box
_CENTRED_IF_LINKED, _CENTRED = 0.45, 0.6  # layouts; a repeat is evidence too
_SOME_FRAME = 0.5  # of a usual tile's shape
_CLEAR_FIGURE = 0.1  # detail
_FRAMED_IN_COLOUR, _FRAMED, _FRAMED_BLANK = 0.6, 0.7, 0.8  # fits; less evidence needs more
_MOST_UNLIKE, _UNLIKE_SHARE = 8, 0.2  # cells, or their share of the tiles
_NO_FRAME = 0.3  # of a usual tile's
_SLIGHTLY, _TILE_SHAPE = 0.05, 0.55  # more likeness; and the frame that makes up for the rest
_EXACT_LAYOUT = 0.8  # for a lone tile off the box
_FEW_TILES = 40  # Their box says little of the board's extent.
_FURTHER_IF_FEW = 3  # cells
_SUSPECT_SHAPE, _SUSPECT_DETAIL = 0.6, 0.08  # worth a doubt, and no more
_SUSPECT_LAYOUT = 0.75  # for bare figures


def place_unmatched(faces: Faces, tiles: Occupancy, alike: Resemblance) -> tuple[list[list[int]], set[int]]:
    """All kinds, with the unmatched faces that are tiles put among them, and the faces that are in doubt.

    Even counts help to choose a tile's kind. They never make a tile of a cell that does not look like one.
    """
    sorting = _Sorting(faces, tiles, alike)
    couples = sorting.pair_odd_groups()
    sorting.unmark([(kind, kind) for kind, members in enumerate(tiles.kinds) if len(members) == 2] + couples)
    return sorting.result()


class _Sorting:
    """The groups of a Resemblance, named by their index, as they are joined into kinds."""

    def __init__(self, faces: Faces, tiles: Occupancy, alike: Resemblance) -> None:
        self._faces, self._tiles, self._alike = faces, tiles, alike
        self._groups, self._known = alike.groups, len(tiles.kinds)
        self._stands_alone, self._may_pair, self._suspect = _grade_unmatched(faces, tiles, alike.outline)
        self._score = np.where(self._may_pair[:, None] & self._may_pair, alike.outline + 0.5 * alike.colour, 0)
        self._home = np.arange(len(self._groups))
        self._kept = self._stands_alone.copy()
        self._doubtful: set[int] = set()

    def pair_odd_groups(self) -> list[tuple[int, int]]:
        """Join odd groups two by two, the most alike first. Returns the couples that made new kinds."""
        groups, outline, score = self._groups, self._alike.outline, self._score
        odd = {index for index, group in enumerate(groups) if len(group) % 2 and self._may_pair[index]}
        couples = [couple for couple in combinations(sorted(odd), 2) if outline[couple] > RELATED]
        # A cursor or a path hides a tile or two. Many clear tiles without a twin are kinds of one, as the seasons are.
        singles = {index for index in odd if index >= self._known and self._stands_alone[index]}
        if len(singles) >= _MANY_SINGLES and not any(index < self._known for index in odd):
            couples = [couple for couple in couples if self._alike.colour[couple] > _SAME or not singles >= {*couple}]
        new_kinds = []
        for couple in sorted(couples, key=lambda couple: -score[couple]):
            host, guest = sorted(couple, key=lambda index: -len(groups[index]))
            vouched = int(self._stands_alone[[host, guest]].sum())
            if not {host, guest} <= odd or not _are_twins(self._faces, self._tiles, self._alike, host, guest, vouched):
                continue
            odd -= {host, guest}
            if host >= self._known and self._join_both_to_a_kind(host, guest):
                continue
            lead = score[guest, host] - np.delete(score[guest], host).max()
            self._join(guest, host, sure=lead > _CLEAR_LEAD and outline[host, guest] > _CLOSE)
            new_kinds += [(host, guest)] * (host >= self._known)
        return new_kinds

    def unmark(self, pairs: list[tuple[int, int]]) -> None:
        """Put a marked pair back in its kind. A game marks one pair at a time, so several such pairs are true kinds."""
        marked = _marked_pairs(self._alike, pairs, self._known)
        likest = max((self._alike.outline[pair] for pair in marked), default=0)
        marked = [pair for pair in marked if self._alike.outline[pair] > likest - _CLEAR_LEAD / 2]
        if len({frozenset(self._home[[guest, host]]) for guest, host in marked}) == 1:
            guest, host = min(marked, key=lambda pair: self._tiles.frames.colour_fit[self._groups[pair[0]]].mean())
            sides = self._members(self._home[guest]), self._members(self._home[host])
            self._doubtful.update(sides[0], sides[1] * (len(sides[1]) <= len(sides[0])))
            self._join(guest, host, sure=False)

    def result(self) -> tuple[list[list[int]], set[int]]:
        suspects = {self._groups[index][0] for index in np.flatnonzero(self._suspect & ~self._kept)}
        return [self._members(home) for home in np.unique(self._home[self._kept])], self._doubtful | suspects

    def _join_both_to_a_kind(self, first: int, second: int) -> bool:
        """Two unmatched faces that are as like a known kind as like each other are two covered tiles of that kind."""
        scores = self._score[[first, second], : self._known]
        kind = int(scores.min(axis=0).argmax())
        prefer_each_other = scores[:, kind].min() <= self._score[first, second] - _TIE
        if prefer_each_other or self._alike.outline[[first, second], kind].mean() <= _BOTH_COVERED:
            return False
        for face, score in zip((first, second), scores, strict=True):
            self._join(face, kind, sure=score[kind] - np.delete(score, kind).max(initial=0) > 2 * _CLEAR_LEAD)
        return True

    def _join(self, guest: int, host: int, *, sure: bool) -> None:
        self._home[self._home == self._home[guest]] = self._home[host]
        self._kept[[guest, host]] = True
        self._doubtful.update([] if sure else self._groups[guest])

    def _members(self, home: int) -> list[int]:
        return [face for index in np.flatnonzero((self._home == home) & self._kept) for face in self._groups[index]]


def _are_twins(faces: Faces, tiles: Occupancy, alike: Resemblance, host: int, guest: int, vouched: int) -> bool:
    """Whether two odd groups are of one kind. The fewer of them that are tiles on their own showing, the stricter."""
    outline, colour = alike.outline[host, guest], alike.colour[host, guest]
    both = [alike.groups[host][0], alike.groups[guest][0]]
    if len(alike.groups[guest]) > 1:
        return bool(outline > _CLOSE)
    if vouched == 2:
        return True
    if vouched == 1:
        return bool(
            outline + _COLOUR_WEIGHT * colour > (_TWINS_INSIDE if tiles.away[both].max() == 0 else _TWINS_OUTSIDE)
        )
    in_a_bar = tiles.away[both].min() > 0 and not np.ptp(faces.cells[both], axis=0).all()
    are_framed = tiles.away[both].max() == 1 and tiles.frames.fit[both].max() > _FRAMED_AT_EDGE
    are_known = alike.outline[[host, guest], : len(tiles.kinds)].min(axis=0).max() > _CLOSE
    if in_a_bar and not (are_framed or are_known):
        return False
    centred = tiles.frames.layout_fit[both].max() > (_CENTRED_IF_LINKED if faces.linked[both[0], both[1]] else _CENTRED)
    centred = centred and (faces.is_central[both].all() or tiles.frames.shape[both].max() > _SOME_FRAME)
    return bool(
        centred
        and faces.detail[both].min() > _CLEAR_FIGURE
        and outline > _RECOGNISED
        and outline + _COLOUR_WEIGHT * colour > 1
    )


def _grade_unmatched(faces: Faces, tiles: Occupancy, outline: Array) -> tuple[Array, Array, Array]:
    """For each group: whether it is a tile on its own showing, may be one given a twin, or is merely suspect."""
    known, unmatched, frames = len(tiles.kinds), tiles.unmatched, tiles.frames
    shape, has_figure = frames.shape[unmatched], faces.detail[unmatched] > LEAST_DETAIL
    framed = frames.fit[unmatched] > np.where(
        has_figure, _FRAMED_IN_COLOUR if frames.share_colour else _FRAMED, _FRAMED_BLANK
    )
    framed &= has_figure | frames.share_colour
    exact = frames.is_exact[unmatched] & has_figure
    like = outline[known:, :known].max(axis=1)
    away = tiles.away[unmatched]
    inside = away == 0
    # Where many cells are framed and like nothing else, the frames belong to the board and not to its tiles.
    unlike = framed & (outline[known:].max(axis=1, initial=0) < _RECOGNISED)
    if unlike.sum() > max(_MOST_UNLIKE, _UNLIKE_SHARE * sum(map(len, tiles.kinds))):
        framed, exact, shape = framed & False, exact & False, shape.clip(0, 0.5)
    recognised = like > np.where(frames.can_tell & (shape < _NO_FRAME), _CLOSE, _RECOGNISED)
    recognised &= frames.layout_fit[unmatched] > _NO_FRAME
    is_tile = inside & (framed | recognised | ((like > RELATED + _SLIGHTLY) & (shape > _TILE_SHAPE) & has_figure))
    is_tile |= exact & frames.are_drawn & (away <= 1) & (frames.layout_fit[unmatched] > _EXACT_LAYOUT)
    few = sum(map(len, tiles.kinds)) < _FEW_TILES
    may_pair = exact | (away <= 1 + _FURTHER_IF_FEW * few)
    is_tile |= exact & (outline[known:, known:] * exact > _CLOSE).any(axis=1)
    suspect = (
        inside
        & ((like > _RECOGNISED - _SLIGHTLY) | (shape > _SUSPECT_SHAPE))
        & (faces.detail[unmatched] > _SUSPECT_DETAIL)
    )
    suspect |= inside & (not frames.can_tell) & (frames.layout_fit[unmatched] > _SUSPECT_LAYOUT)
    yes = np.ones(known, bool)
    return np.concatenate([yes, is_tile]), np.concatenate([yes, may_pair]), np.concatenate([~yes, suspect])


def _marked_pairs(alike: Resemblance, pairs: list[tuple[int, int]], known: int) -> list[tuple[int, int]]:
    """A hint or a path may mark two tiles alike, so that they pass for a kind. Each such pair, with its true kind."""
    found = []
    for first, second in pairs:
        likeness = np.minimum(alike.outline[first], alike.outline[second])[:known]
        figure = np.minimum(alike.figure[first], alike.figure[second])[:known]
        repainted = alike.repainted(first)
        for kind in [*np.argsort(-likeness)[:3], figure.argmax(), repainted.argmax()]:
            is_close = likeness[kind] > _CLOSE or figure[kind] > _SAME or repainted[kind] > SAME_FIGURE
            if kind != first and is_close and all(alike.is_marked_copy(side, int(kind)) for side in {first, second}):
                found.append((first, int(kind)))
                break
    return found
