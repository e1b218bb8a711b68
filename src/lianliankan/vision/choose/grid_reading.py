"""Read the cells of one grid."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lianliankan.vision.arrays import Array
from lianliankan.vision.grid.cells import Grid, Place
from lianliankan.vision.grid.repeats import RARE
from lianliankan.vision.kinds.distances import Bare, Measure, Opaque, Translucent
from lianliankan.vision.kinds.doubts import close_calls, icon_blocks
from lianliankan.vision.kinds.grouping import group_faces, joined_across_backgrounds
from lianliankan.vision.kinds.resemblance import Resemblance
from lianliankan.vision.kinds.unmatched import place_unmatched
from lianliankan.vision.tiles.faces import Faces
from lianliankan.vision.tiles.ground import checked_against_ground
from lianliankan.vision.tiles.occupancy import find_tiles
from lianliankan.vision.tiles.strays import without_strays
from lianliankan.vision.trace import traced

_BACKGROUND_SHOWS = 6.0  # grey levels of noise between twins
_MOST_OF_FEW_KINDS = 150  # tiles
_FEWEST_TO_COMPARE = 8  # kinds
_LEAST_COVERAGE, _COVERAGE_OF_FEW, _FEW = 0.3, 0.5, 16  # A few cells of a wallpaper pair up by chance.
_NO_FRAME = 0.3  # of a usual tile's
_HALF_STEPS = np.array([[0, 0], [0.5, 0], [0, 0.5], [0.5, 0.5]])
_LETTERS_A_KIND = 12  # More of each than a board has: these may be letters.
_ODD_IN_TEXT = 0.2  # the share of kinds; a board has next to none
_FEW_KINDS = 3  # as a wallpaper has
_ON_A_TILE = 0.7  # cells from its centre, with room for its raised side
_OBLONG, _TWO_CELLS = 1.5, 1.8  # a long side over a short one
_SIDE_BY_SIDE = 0.35  # the share of tiles; halves give up to 0.5
_FEWEST_STEPS, _NEARLY_ALWAYS = 8, 0.9  # Fewer steps are all even by chance.
_FAIR_QUALITY = 0.5  # Then no other half step is tried.
_HOPELESS_NOISE = 4  # times _BACKGROUND_SHOWS; the strict measure is not tried
_WORTH_A_READING = 0.75  # the share of the noise that a gentler measure leaves
_FAIR_COVERAGE, _FULL_COVERAGE = 0.5, 0.78  # With less, much of the board was missed; or some may be.
_CLEARLY_BETTER = 1.5  # in merit: about one kind
_RIVAL_QUALITY = 0.95  # Only so good a reading casts doubt on a better one.
_SOME_FRAME = 0.45  # of a usual tile's; a cover hides the rest


@dataclass(frozen=True)
class GridReading:
    grid: Grid
    kinds: dict[Place, int]
    doubtful: frozenset[Place]
    unmatched: int  # tiles that equalled no other
    has_frames: bool
    is_guess: bool = False  # whether the size of a cell rests on that of a tile alone

    @property
    def unpaired(self) -> set[Place]:
        """The tiles of kinds with an odd count."""
        counts = Counter(self.kinds.values())
        return {place for place, kind in self.kinds.items() if counts[kind] % 2}

    @cached_property
    def attested(self) -> set[int]:
        """The kinds within which a repeat joins two tiles. Patches of background that are alike by chance have none."""
        return {self.kinds[a] for a, b in self.grid.links() if a in self.kinds and self.kinds[a] == self.kinds.get(b)}

    @property
    def is_text(self) -> bool:
        """Text in a fixed-width font is a grid of repeated figures too, but its counts are odd as often as not."""
        counts = Counter(self.kinds.values()).values()
        may_be = not self.has_frames or len(self.kinds) > _LETTERS_A_KIND * len(counts)
        return may_be and sum(count % 2 and count > 2 for count in counts) > max(2, _ODD_IN_TEXT * len(counts))

    @property
    def quality(self) -> float:
        """From 0 to 1: how much this looks like a board, with several kinds that come in pairs."""
        counts = Counter(self.kinds.values()).values()
        if len(counts) <= _FEW_KINDS and len(self.kinds) > _MOST_OF_FEW_KINDS:
            return 0.0  # a wallpaper
        even = sum(count % 2 == 0 for count in counts)
        firm = min(1, 1.3 - self.unmatched / len(self.kinds), (len(self.attested) / len(counts) / 0.6) ** 2)
        return firm * even / len(counts) * (1 - 0.25 ** (even - 1)) if even else 0.0

    @cached_property
    def coverage(self) -> float:
        """The share of the lattice's support that lies on the tiles. It is low where most of a board was missed."""
        support = self.grid.support.thinned(500)
        places = np.array(list(self.kinds)) + 0.5
        on_tile = [
            np.abs(ends[:, None] - places).max(axis=2).min(axis=1) < _ON_A_TILE for ends in (support.start, support.end)
        ]
        return float(np.average(on_tile[0] & on_tile[1], weights=support.weight))

    @cached_property
    def scattered(self) -> list[int]:
        """The kinds that do not stand in one line, as a window's repeated buttons do."""
        places, kinds = np.array([*self.kinds]), np.array([*self.kinds.values()])
        return [kind for kind in set(self.kinds.values()) if np.ptp(places[kinds == kind], axis=0).all()]

    @property
    def core(self) -> list[Place]:
        """The tiles of those kinds."""
        return [place for place, kind in self.kinds.items() if kind in self.scattered]

    @property
    def is_shaky(self) -> bool:
        lines = np.ptp([*self.kinds], axis=0) + 1
        least = _COVERAGE_OF_FEW if len(self.kinds) <= _FEW else _LEAST_COVERAGE
        is_toolbars = not self.scattered and (lines.min() == 1 or 2 * len(self.kinds) < lines.prod())
        return self.is_guess or is_toolbars or self.coverage < least or self.cuts_tiles

    @cached_property
    def cuts_tiles(self) -> bool:
        """The parts of equal tiles keep their neighbours, and are nearly always two (or three) steps apart."""
        counts, first = Counter(self.kinds.values()), dict[int, Place]()
        for right, down in (1, 0), (0, 1):
            couples = Counter(
                (kind, self.kinds.get((x + right, y + down), kind)) for (x, y), kind in self.kinds.items()
            )
            if sum(n for (a, b), n in couples.items() if a != b and n == counts[a] > 1) > _SIDE_BY_SIDE * len(
                self.kinds
            ):
                return True
        steps = np.array([np.subtract(place, first.setdefault(kind, place)) for place, kind in self.kinds.items()])
        sides = np.abs(np.diag(self.grid.to_picture)[:2])
        fewest = np.where(_OBLONG * sides < sides[::-1], _FEWEST_STEPS // 2, _FEWEST_STEPS)  # Slices are narrow.
        moves = [along[along != 0] for along in steps.T[np.count_nonzero(steps, axis=0) >= fewest]]
        return any(np.mean(along % parts == 0) > _NEARLY_ALWAYS for along in moves for parts in (2, 3))


def read_grid(grid: Grid) -> GridReading | None:
    """The tiles on the grid, or None where it shows no twins."""
    seen = _read_in_place(grid)
    # Buttons with small labels agree across their borders too, so the grid may lie half a cell off.
    for move in _HALF_STEPS:
        if closer := grid.shifted(move).closer():
            seen = _better(_read_in_place(closer), seen)
        if seen and seen.quality > _FAIR_QUALITY:
            break
    return seen and checked(seen)


def checked(seen: GridReading) -> GridReading:
    """The reading held to the empty ground, and to the other kinds' counts: two kinds as one are twice as common."""
    kinds, unsure = without_strays(seen.kinds)
    if seen.grid.view == 1:
        kinds, unlike = checked_against_ground(seen.grid, kinds, seen.attested)
        unsure |= unlike
    if seen.coverage < _FULL_COVERAGE:  # Tiles may have been lost where repeats are left over.
        low, high = np.min([*kinds], axis=0) - 1, np.max([*kinds], axis=0) + 1
        linked = seen.grid.cells[seen.grid.is_linked(reach=0.3, rarity=RARE)]
        unsure |= {(x, y) for x, y in linked[((low <= linked) & (linked <= high)).all(axis=1)].tolist()} - kinds.keys()
    sides = np.abs(np.diag(seen.grid.to_picture)[:2])
    if len(kinds) <= _FEW and (seen.coverage < _FULL_COVERAGE or sides.max() > _TWO_CELLS * sides.min()):
        unsure |= {*kinds}
    (commonest, most), *others = Counter(kinds.values()).most_common()
    if len(others) >= _FEWEST_TO_COMPARE and most >= 2 * others[0][1] == 2 * others[len(others) // 2][1]:
        unsure |= {place for place, kind in kinds.items() if kind == commonest}
    doubtful = (seen.doubtful - (seen.kinds.keys() - kinds.keys())) | unsure
    return traced("ground", replace(seen, kinds=kinds, doubtful=doubtful))


def _read_in_place(grid: Grid) -> GridReading | None:
    faces = Faces(grid)
    if len(faces.twins) < 2:
        return None
    opaque = Opaque(faces)
    noise = opaque.margin_noise
    bare = Bare(faces) if noise > _BACKGROUND_SHOWS else None

    def read_by(measure: Measure) -> GridReading | None:
        labels = group_faces(faces, measure)
        if bare and len(bare.twins) and measure is not bare:
            labels = joined_across_backgrounds(faces, labels, bare)
        return traced("kinds", _reading_of(labels, grid, faces, opaque, is_bare=measure is bare))

    def needs_more(seen: GridReading | None) -> bool:
        return noise > _BACKGROUND_SHOWS * (2 if _is_clean(seen) else 1)

    # Each measure forgives more than the one before, so it is tried only where that one struggles.
    best = read_by(opaque) if noise < _HOPELESS_NOISE * _BACKGROUND_SHOWS else None
    if needs_more(best) and (translucent := Translucent(faces)).margin_noise < _WORTH_A_READING * noise:
        best, noise = _better(best, read_by(translucent)), translucent.margin_noise
    if needs_more(best) or best is None or best.coverage < _FAIR_COVERAGE:
        bare = bare or Bare(faces)
        if len(bare.twins):
            best = _better(best, read_by(bare))
    return best


def _is_clean(seen: GridReading | None) -> bool:
    return seen is not None and not seen.unpaired and seen.unmatched <= 2 and seen.coverage >= _FAIR_COVERAGE


def _better(first: GridReading | None, second: GridReading | None) -> GridReading | None:
    """The second reading if it is clearly better, else the first."""
    if first is None or second is None:
        return first or second
    best, other = (first, second) if _merit(first) + _CLEARLY_BETTER > _merit(second) else (second, first)
    is_rival = best.grid is other.grid and other.quality > _RIVAL_QUALITY
    return replace(best, doubtful=best.doubtful | _disputed(best, other)) if is_rival else best


def _disputed(best: GridReading, other: GridReading) -> set[Place]:
    """The tiles that only the other reading has, and the kinds that it splits."""
    parts = Counter(kind for kind, _ in {(best.kinds.get(place), kind) for place, kind in other.kinds.items()})
    return {place for place in other.kinds if place not in best.kinds or parts[best.kinds[place]] > 1}


def _merit(seen: GridReading) -> float:
    """Noise splits kinds into odd parts, whereas wrongly joined kinds show only in there being fewer."""
    counts = Counter(seen.kinds.values())
    worth = sum(1 + 0.2 * min(counts[kind], 12) for kind in seen.attested if counts[kind] % 2 == 0)
    worth -= 0.5 * (len(counts) - len(seen.attested))
    return worth - 1.5 * sum(count % 2 for count in counts.values()) - 0.3 * seen.unmatched


def _reading_of(labels: Array, grid: Grid, faces: Faces, opaque: Opaque, *, is_bare: bool) -> GridReading | None:
    tiles = traced("tiles", find_tiles(faces, labels))
    if tiles is None:
        return None
    alike = Resemblance(faces, tiles, opaque)
    kinds, doubtful = place_unmatched(faces, tiles, alike)
    kind_of = {face: number for number, kind in enumerate(kinds) for face in kind}
    doubtful.update(tiles.doubtful, close_calls(faces, kinds), icon_blocks(faces, kinds))
    if tiles.frames.are_drawn:
        # Two alike with no frame may be the smoke of a pair that has just gone.
        doubtful.update(
            face for kind in kinds if len(kind) == 2 and tiles.frames.shape[kind].max() < _NO_FRAME for face in kind
        )
    if any(len(kind) % 2 for kind in kinds) and tiles.frames.are_drawn:
        # A tile is missing, so look for the frame of one whose face is hidden.
        alone = np.bincount(labels)[labels] == 1
        framed = np.flatnonzero(alone & (tiles.away == 0) & (tiles.frames.edge_fit > _SOME_FRAME))
        doubtful.update([int(face) for face in framed if face not in kind_of][:4])
    if is_bare:
        # A figure may melt into a busy background, so name the empty cells that come nearest to holding one.
        nearest = tiles.unmatched[np.argsort(-alike.outline[len(tiles.kinds) :].max(axis=1))]
        doubtful.update([int(face) for face in nearest if face not in kind_of and tiles.away[face] == 0][:2])
    places = [(int(column), int(row)) for column, row in faces.cells]
    unmatched = len(kind_of.keys() & set(tiles.unmatched.tolist()))
    return GridReading(
        grid,
        {places[f]: kind for f, kind in kind_of.items()},
        frozenset(places[f] for f in doubtful),
        unmatched,
        tiles.frames.are_drawn,
    )
