"""Locks: sets of tiles of which none can be the first to leave, even with all other tiles gone."""

from __future__ import annotations

from collections.abc import Collection, Container
from contextlib import suppress
from dataclasses import dataclass

from lianliankan.core.layout import IndexPair
from lianliankan.core.obstacles import ObstacleMap
from lianliankan.core.position import Position
from lianliankan.solver.budget import Budget, OutOfBudgetError
from lianliankan.solver.fixed_tiles import fixed_tiles
from lianliankan.solver.matching import Matching

# The verdict is known by then, so a tidier reason is worth only a moment.
REASON_STEPS = 8_000
TILES_A_STEP = 20


@dataclass(frozen=True)
class Lock:
    """`tiles` are all that is left in `obstacles`. They are locked as long as `matching` keeps its bans."""

    obstacles: ObstacleMap
    tiles: list[int]
    matching: Matching
    budget: Budget

    def openers(self) -> set[IndexPair]:
        """The banned pairs that could open this lock. Every solution uses one of them."""
        contents, joined = self.obstacles.contents, self.obstacles.joined
        return {(a, b) for a, b in self.matching.banned if (contents[a] or contents[b]) and joined(a, b)}

    def without(self, lifted: Collection[int], essential: Container[int] = ()) -> Lock | None:
        """What stays locked when some tiles are lifted out. `essential` are tiles known to free all the others."""
        obstacles = ObstacleMap.copy(self.obstacles)
        for index in lifted:
            obstacles.vacate(index)
        tiles = _free_all(obstacles, [index for index in self.tiles if index not in lifted], self, essential)
        return Lock(obstacles, tiles, self.matching, self.budget) if tiles else None

    def few_openers(self) -> set[IndexPair]:
        """The openers of a lock within this one that rests on fewer of the search's choices, and so rules out more."""
        matching = self.matching

        def by_choice(openers: set[IndexPair]) -> set[IndexPair]:
            return {pair for pair in openers if matching.level_of_ban(pair)}

        lock, openers = self, self.openers()
        tried: set[IndexPair] = set()
        essential: set[int] = set()
        while untried := by_choice(openers) - tried:
            pair = max(untried, key=lambda pair: (-matching.activity_of(pair), matching.level_of_ban(pair), pair))
            tried.add(pair)
            lifted = [index for index in pair if lock.obstacles.contents[index]]
            smaller = lock.without(lifted, essential) if essential.isdisjoint(lifted) else None
            if smaller is None:
                essential.update(lifted if len(lifted) == 1 else ())
            elif len(by_choice(smaller_openers := smaller.openers())) < len(by_choice(openers)):
                lock, openers = smaller, smaller_openers
        return openers


def find_lock(position: Position, matching: Matching, budget: Budget) -> Lock | None:
    """The largest lock in a position with no shift, under the bans of `matching`."""
    return Lock(position, position.tiles(), matching, budget).without(())


def locked_tiles(start: Position, budget: Budget) -> list[int]:
    """A small lock that needs no ban, as a reason for people; no tiles if none is found."""
    if start.layout.shift_passes:
        return fixed_tiles(start, budget)
    lock = None
    with suppress(OutOfBudgetError):
        lock = find_lock(start, Matching(start), budget)
        budget.limit = min(budget.limit, budget.steps + REASON_STEPS)
        essential: set[int] = set()
        for index in lock.tiles if lock else ():
            if lock and lock.obstacles.contents[index]:
                smaller = lock.without([index], essential)
                essential.update(() if smaller else [index])
                lock = smaller or lock
    return sorted(lock.tiles) if lock else []


def _free_all(obstacles: ObstacleMap, tiles: list[int], within: Lock, essential: Container[int]) -> list[int]:
    """Remove every tile that can reach the cell of a possible partner, until none can. Returns the rest.

    This ends where the relaxed game does, but sooner, as it keeps no moves.
    """
    contents, width, joined = obstacles.contents, obstacles.width, obstacles.joined
    same_kind, banned, step = within.matching.same_kind, within.matching.banned, within.budget.step
    beside = {1, -1, width, -width}
    while True:
        rest = []
        for first in range(0, len(tiles), TILES_A_STEP):
            step()
            for tile in tiles[first : first + TILES_A_STEP]:
                if not contents[tile]:
                    continue
                boxed = contents[tile - 1] and contents[tile + 1] and contents[tile - width] and contents[tile + width]
                for other in same_kind(tile):
                    # Two tiles that are both still here are tried once, from the first.
                    if (other <= tile and contents[other]) or (boxed and other - tile not in beside):
                        continue
                    pair = (tile, other) if tile < other else (other, tile)
                    if pair not in banned and joined(*pair):
                        for freed in pair if contents[other] else (tile,):
                            if freed in essential:
                                return []
                            obstacles.vacate(freed)
                        break
                else:
                    rest.append(tile)
        rest = [tile for tile in rest if contents[tile]]
        if len(rest) == len(tiles):
            return rest
        # Sweeping back and forth lets an opening spread both ways.
        tiles = rest[::-1]
