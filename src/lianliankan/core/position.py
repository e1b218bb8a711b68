"""A board as the engine works on it: mutable, numbered, and keeping its legal moves from move to move."""

from __future__ import annotations

from collections.abc import Iterable

from lianliankan.core.layout import EMPTY, Layout, Spots, Watch
from lianliankan.core.sight import Sight

# Checking the partners of a kind with more tiles than this is long work.
CROWD = 200


class Position(Sight):
    """`places[kind]` is where a kind's tiles are, and `pairs` every linked pair, the lower spot first."""

    __slots__ = ("packed", "pairs", "places", "watch")

    def __init__(self, layout: Layout, contents: list[int], watch: Watch | None = None) -> None:
        super().__init__(layout, contents, watch)
        self.watch = watch
        places: list[list[int]] = [[] for _ in range(max(0, max(contents)) + 1)]
        for spot, kind in enumerate(contents):
            if kind > 0:
                places[kind].append(spot)
            elif watch and spot % self.width == 0:
                watch(0)
        self.places = [tuple(spots) for spots in places]
        self.pairs: set[Spots] = set()
        # Nothing slides before the first move, so any track may have gaps until then.
        self.packed = False
        self._find_all_pairs()

    def copy(self) -> Position:
        twin = Sight.copy(self)
        twin.places, twin.pairs, twin.packed = self.places[:], self.pairs.copy(), self.packed
        twin.watch = self.watch
        return twin

    def tiles(self) -> list[int]:
        return sorted([spot for spots in self.places for spot in spots])

    def play(self, a: int, b: int) -> dict[int, int]:
        """Remove two tiles of one kind and shift. Returns, for each tile that slid, new spot: old spot."""
        contents, places = self.contents, self.places
        kind = contents[a]
        places[kind] = tuple([spot for spot in places[kind] if spot != a and spot != b])
        if self.layout.sweeps:
            return self._remove_and_shift(a, b)
        self.pairs = {pair for pair in self.pairs if a not in pair and b not in pair}
        self.vacate(a)
        self.vacate(b)
        self._find_pairs_through((a, b), set())
        return {}

    def contents_after(self, a: int, b: int) -> list[int]:
        """What `play` would leave, without the costly part: finding the new moves."""
        contents = self.contents[:]
        contents[a] = contents[b] = EMPTY
        self._slide(contents, a, b)
        return contents

    def remove_alone(self, spot: int) -> None:
        """Take one tile away, with no shift. Not a move of the game: the solver reasons with it."""
        kind = self.contents[spot]
        self.places[kind] = tuple([other for other in self.places[kind] if other != spot])
        self.pairs = {pair for pair in self.pairs if spot not in pair}
        self.vacate(spot)
        self._find_pairs_through((spot,), set())

    def _remove_and_shift(self, a: int, b: int) -> dict[int, int]:
        contents, places = self.contents, self.places
        contents[a] = contents[b] = EMPTY
        came_from = self._slide(contents, a, b)
        self.packed = True
        left_behind = {a, b, *came_from.values()}
        self.pairs = {pair for pair in self.pairs if left_behind.isdisjoint(pair)}
        went_to = {old: new for new, old in came_from.items()}
        for kind in {contents[spot] for spot in came_from}:
            places[kind] = tuple([went_to.get(spot, spot) for spot in places[kind]])

        emptied = [spot for spot in left_behind if spot not in came_from]
        for spot in emptied:
            self.vacate(spot)
        if len(emptied) > 2:
            # Tiles slid into spots that were empty, and may have cut paths.
            for spot in came_from.keys() - left_behind:
                self.occupy(spot, contents[spot])
            self.pairs = {pair for pair in self.pairs if self.joined(*pair)}
        self._find_pairs_through(emptied, set(came_from))
        return came_from

    def _slide(self, contents: list[int], a: int, b: int) -> dict[int, int]:
        """Pack every track that may have a gap. Changes `contents` only."""
        sweeps = self.layout.sweeps
        came_from: dict[int, int] = {}
        for tracks, track_at in sweeps:
            # One of two sweeps unsettles the other's tracks, so then every track is packed.
            for track in (track_at[a], track_at[b]) if self.packed and len(sweeps) == 1 else tracks:
                target, step = track.start, track.step
                for spot in track:
                    if contents[spot]:
                        if spot != target:
                            contents[target], contents[spot] = contents[spot], EMPTY
                            came_from[target] = came_from.pop(spot, spot)
                        target += step
        return came_from

    def _find_all_pairs(self) -> None:
        contents, width, watch = self.contents, self.width, self.watch
        for spot, kind in enumerate(contents):
            if kind == EMPTY:
                if watch:
                    watch(len(self.pairs))
                if contents[spot - 1]:
                    self._add_pairs_among(self.seen_from_row(spot))
                if contents[spot - width]:
                    self._add_pairs_among(self.seen_from_column(spot))
            elif kind > 0:
                if watch and contents[spot - 1] <= EMPTY:
                    watch(len(self.pairs))
                if contents[spot + 1] == kind:
                    self.pairs.add((spot, spot + 1))
                if contents[spot + width] == kind:
                    self.pairs.add((spot, spot + width))

    def _find_pairs_through(self, emptied: Iterable[int], suspects: set[int]) -> None:
        """Add the links that pass through newly empty spots, and those of the `suspects`.

        Such a spot lies either on the path's lane, or on a leg, whose tile then sees past it to an empty spot.
        """
        width = self.width
        for spot in emptied:
            above, below, before, after = self.up[spot], self.down[spot], self.left[spot], self.right[spot]
            # All that a lane of one spot sees, the lane across it sees too.
            if after - before > 2:
                self._add_pairs_among(self.seen_from_row(spot))
            if below - above > 2 * width or after - before == 2:
                self._add_pairs_among(self.seen_from_column(spot))
            if below != spot + width:
                suspects.add(above)
            if above != spot - width:
                suspects.add(below)
            if after != spot + 1:
                suspects.add(before)
            if before != spot - 1:
                suspects.add(after)
        contents, places, pairs, joined = self.contents, self.places, self.pairs, self.joined
        for spot in suspects:
            kind = contents[spot]
            if kind <= 0:
                continue
            if contents[spot - 1] and contents[spot + 1] and contents[spot - width] and contents[spot + width]:
                # A buried tile can only link to a neighbour.
                for other in spot - 1, spot + 1, spot - width, spot + width:
                    if contents[other] == kind:
                        pairs.add((spot, other) if spot < other else (other, spot))
                continue
            if self.watch and len(places[kind]) > CROWD:
                self.watch(len(pairs))
            for other in places[kind]:
                if other != spot and (
                    not contents[other - 1]
                    or not contents[other + 1]
                    or not contents[other - width]
                    or not contents[other + width]
                    or abs(other - spot) in (1, width)
                ):
                    pair = (spot, other) if spot < other else (other, spot)
                    if pair not in pairs and joined(pair[0], pair[1]):
                        pairs.add(pair)

    def _add_pairs_among(self, seen: list[int]) -> None:
        """Any two obstacles seen from one lane are at most two turns apart."""
        contents = self.contents
        earlier: dict[int, tuple[int, ...]] = {}
        for spot in seen:
            kind = contents[spot]
            if kind > 0:
                if kind in earlier:
                    for partner in earlier[kind]:
                        pair = (spot, partner) if spot < partner else (partner, spot)
                        if self.turns == 2 or self.joined(*pair):
                            self.pairs.add(pair)
                    earlier[kind] += (spot,)
                else:
                    earlier[kind] = (spot,)
