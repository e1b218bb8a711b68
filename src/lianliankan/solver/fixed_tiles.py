"""The tiles that can never leave a board with a shift."""

from collections import defaultdict
from contextlib import suppress

from lianliankan.core.obstacles import ObstacleMap
from lianliankan.core.position import Position
from lianliankan.solver.budget import Budget, OutOfBudgetError

# The verdict is known by then, so naming tiles is worth only a moment.
UNREMOVABLE_STEPS = 10_000


def fixed_tiles(start: Position, budget: Budget) -> list[int]:
    """The largest set of tiles that can neither slide nor be the first to leave, wherever the others slide to."""
    if not start.pairs:
        return start.tiles()
    fixed = _FixedTiles(start)
    tiles = start.tiles()
    while True:
        for tile in tiles:
            budget.step(0)
            if fixed.may_slide(tile) or fixed.may_link(tile):
                fixed.release(tile)
        rest = [tile for tile in tiles if fixed.obstacles.contents[tile]]
        if len(rest) == len(tiles):
            return sorted(rest)
        # Sweeping back and forth lets an opening spread both ways.
        tiles = rest[::-1]


class _FixedTiles:
    """`obstacles` holds the tiles still thought to be fixed, and `reachable` every cell where a kind may be."""

    def __init__(self, start: Position) -> None:
        self.start, self.obstacles = start, ObstacleMap.copy(start)
        self.tracks_at = [track_at for _, track_at in start.layout.shift_passes]
        self.reachable = [set(indexes) for indexes in start.places]
        self._followed: defaultdict[int, set[int]] = defaultdict(set)

    def may_slide(self, tile: int) -> bool:
        return any(not self.obstacles.contents[index] for index in self._ahead(tile))

    def may_link(self, tile: int) -> bool:
        contents, width, joined = self.obstacles.contents, self.obstacles.width, self.obstacles.joined
        reachable, beside = self.reachable[contents[tile]], (tile - 1, tile + 1, tile - width, tile + width)
        if all(contents[index] for index in beside):
            return any(self._may_hold(index, contents[tile]) for index in beside)
        return any(
            index != tile and self._may_hold(index, contents[tile]) and joined(min(tile, index), max(tile, index))
            for index in reachable
        )

    def release(self, tile: int) -> None:
        self.obstacles.vacate(tile)
        kind, waiting = self.start.contents[tile], [tile]
        followed = self._followed[kind]
        while waiting:
            if (index := waiting.pop()) not in followed:
                followed.add(index)
                self.reachable[kind].add(index)
                waiting += self._ahead(index)

    def _may_hold(self, index: int, kind: int) -> bool:
        """No tile slides into the place of a fixed one."""
        return index in self.reachable[kind] and self.obstacles.contents[index] in (0, kind)

    def _ahead(self, index: int) -> list[int]:
        """The next cell along each track, where this is not its end."""
        return [index - track.step for track_at in self.tracks_at if (track := track_at[index]).start != index]


def unremovable_tiles(start: Position, budget: Budget) -> list[int]:
    """The tiles that no way of playing removes, by following each through every position. None, if that takes long."""
    budget.allow(steps=UNREMOVABLE_STEPS)
    tiles = start.tiles()
    # For each position, which of the starting tiles may be on each cell, as the bits of a number.
    layer = {tuple(start.contents): (start, {index: 1 << bit for bit, index in enumerate(tiles)})}
    staying = (1 << len(tiles)) - 1
    with suppress(OutOfBudgetError):
        while layer and staying:
            earlier, layer = layer, {}
            for position, origins in earlier.values():
                for a, b in position.pairs:
                    budget.step(1 + len(start.contents) // 100)
                    staying &= ~(origins[a] | origins[b])
                    child = position.copy()
                    came_from = child.play(a, b)
                    _, merged = layer.setdefault(tuple(child.contents), (child, {}))
                    for index in child.tiles():
                        merged[index] = merged.get(index, 0) | origins[came_from.get(index, index)]
        return [index for bit, index in enumerate(tiles) if staying >> bit & 1]
    return []
