"""Locks: sets of tiles of which none can be the first to leave, even with all other tiles gone."""

from __future__ import annotations

from collections.abc import Collection, Container
from contextlib import suppress
from dataclasses import dataclass

from lianliankan.core.layout import Spots
from lianliankan.core.position import Position
from lianliankan.core.sight import Sight
from lianliankan.solver.anchors import anchored_tiles
from lianliankan.solver.effort import Effort, SpentError
from lianliankan.solver.matching import Matching

# The verdict is known by then, so a tidier reason is worth only a moment.
REASON_STEPS = 8_000
TILES_A_STEP = 20


@dataclass(frozen=True)
class Lock:
    """`tiles` are all that is left in `sight`. They are locked as long as `matching` keeps its bans."""

    sight: Sight
    tiles: list[int]
    matching: Matching
    effort: Effort

    def keys(self) -> set[Spots]:
        """The banned pairs that could open this lock. Every solution uses one of them."""
        contents, joined = self.sight.contents, self.sight.joined
        return {(a, b) for a, b in self.matching.banned if (contents[a] or contents[b]) and joined(a, b)}

    def without(self, lifted: Collection[int], linchpins: Container[int] = ()) -> Lock | None:
        """What stays locked when some tiles are lifted out. `linchpins` are tiles known to free all the others."""
        sight = Sight.copy(self.sight)
        for spot in lifted:
            sight.vacate(spot)
        tiles = _free_all(sight, [spot for spot in self.tiles if spot not in lifted], self, linchpins)
        return Lock(sight, tiles, self.matching, self.effort) if tiles else None

    def few_keys(self) -> set[Spots]:
        """The keys of a lock within this one that rests on fewer of the search's choices, and so rules out more."""
        matching = self.matching

        def by_choice(keys: set[Spots]) -> set[Spots]:
            return {key for key in keys if matching.level_of_ban(key)}

        lock, keys = self, self.keys()
        tried: set[Spots] = set()
        linchpins: set[int] = set()
        while untried := by_choice(keys) - tried:
            key = max(untried, key=lambda key: (-matching.activity_of(key), matching.level_of_ban(key), key))
            tried.add(key)
            lifted = [spot for spot in key if lock.sight.contents[spot]]
            smaller = lock.without(lifted, linchpins) if linchpins.isdisjoint(lifted) else None
            if smaller is None:
                linchpins.update(lifted if len(lifted) == 1 else ())
            elif len(by_choice(smaller_keys := smaller.keys())) < len(by_choice(keys)):
                lock, keys = smaller, smaller_keys
        return keys


def find_lock(position: Position, matching: Matching, effort: Effort) -> Lock | None:
    """The largest lock in a position with no shift, under the bans of `matching`."""
    return Lock(position, position.tiles(), matching, effort).without(())


def locked_tiles(start: Position, effort: Effort) -> list[int]:
    """A small lock that needs no ban, as a reason for people; no tiles if none is found."""
    if start.layout.sweeps:
        return anchored_tiles(start, effort)
    lock = None
    with suppress(SpentError):
        lock = find_lock(start, Matching(start), effort)
        effort.limit = min(effort.limit, effort.steps + REASON_STEPS)
        linchpins: set[int] = set()
        for spot in lock.tiles if lock else ():
            if lock and lock.sight.contents[spot]:
                smaller = lock.without([spot], linchpins)
                linchpins.update(() if smaller else [spot])
                lock = smaller or lock
    return sorted(lock.tiles) if lock else []


def _free_all(sight: Sight, tiles: list[int], within: Lock, linchpins: Container[int]) -> list[int]:
    """Remove every tile that can reach the cell of a possible partner, until none can. Returns the rest.

    This ends where the relaxed game does, but sooner, as it keeps no moves.
    """
    contents, width, joined = sight.contents, sight.width, sight.joined
    kin, banned, step = within.matching.kin, within.matching.banned, within.effort.step
    beside = {1, -1, width, -width}
    while True:
        rest = []
        for first in range(0, len(tiles), TILES_A_STEP):
            step()
            for tile in tiles[first : first + TILES_A_STEP]:
                if not contents[tile]:
                    continue
                buried = contents[tile - 1] and contents[tile + 1] and contents[tile - width] and contents[tile + width]
                for other in kin(tile):
                    # Two tiles that are both still here are tried once, from the first.
                    if (other <= tile and contents[other]) or (buried and other - tile not in beside):
                        continue
                    pair = (tile, other) if tile < other else (other, tile)
                    if pair not in banned and joined(*pair):
                        for freed in pair if contents[other] else (tile,):
                            if freed in linchpins:
                                return []
                            sight.vacate(freed)
                        break
                else:
                    rest.append(tile)
        rest = [tile for tile in rest if contents[tile]]
        if len(rest) == len(tiles):
            return rest
        # Sweeping back and forth lets an opening spread both ways.
        tiles = rest[::-1]
