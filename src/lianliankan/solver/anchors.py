"""The tiles that can never leave a board with a shift."""

from collections import defaultdict
from contextlib import suppress

from lianliankan.core.position import Position
from lianliankan.core.sight import Sight
from lianliankan.solver.effort import Effort, SpentError

# The verdict is known by then, so naming tiles is worth only a moment.
STRANDED_STEPS = 10_000


def anchored_tiles(start: Position, effort: Effort) -> list[int]:
    """The largest set of tiles that can neither slide nor be the first to leave, wherever the others slide to."""
    if not start.pairs:
        return start.tiles()
    anchors = _Anchors(start)
    tiles = start.tiles()
    while True:
        for tile in tiles:
            effort.step(0)
            if anchors.may_slide(tile) or anchors.may_link(tile):
                anchors.loosen(tile)
        rest = [tile for tile in tiles if anchors.sight.contents[tile]]
        if len(rest) == len(tiles):
            return sorted(rest)
        # Sweeping back and forth lets an opening spread both ways.
        tiles = rest[::-1]


class _Anchors:
    """`sight` holds the tiles that are still thought to be fixed, and `haunts` every spot where a kind may be."""

    def __init__(self, start: Position) -> None:
        self.start, self.sight = start, Sight.copy(start)
        self.tracks_at = [track_at for _, track_at in start.layout.sweeps]
        self.haunts = [set(spots) for spots in start.places]
        self._followed: defaultdict[int, set[int]] = defaultdict(set)

    def may_slide(self, tile: int) -> bool:
        return any(not self.sight.contents[spot] for spot in self._ahead(tile))

    def may_link(self, tile: int) -> bool:
        contents, width, joined = self.sight.contents, self.sight.width, self.sight.joined
        haunts, beside = self.haunts[contents[tile]], (tile - 1, tile + 1, tile - width, tile + width)
        if all(contents[spot] for spot in beside):
            return any(self._may_hold(spot, contents[tile]) for spot in beside)
        return any(
            spot != tile and self._may_hold(spot, contents[tile]) and joined(min(tile, spot), max(tile, spot))
            for spot in haunts
        )

    def loosen(self, tile: int) -> None:
        self.sight.vacate(tile)
        kind, waiting = self.start.contents[tile], [tile]
        followed = self._followed[kind]
        while waiting:
            if (spot := waiting.pop()) not in followed:
                followed.add(spot)
                self.haunts[kind].add(spot)
                waiting += self._ahead(spot)

    def _may_hold(self, spot: int, kind: int) -> bool:
        """No tile slides into the place of a fixed one."""
        return spot in self.haunts[kind] and self.sight.contents[spot] in (0, kind)

    def _ahead(self, spot: int) -> list[int]:
        """The next spot along each track, where this is not its end."""
        return [spot - track.step for track_at in self.tracks_at if (track := track_at[spot]).start != spot]


def stranded_tiles(start: Position, effort: Effort) -> list[int]:
    """The tiles that no way of playing removes, by following each through every position. None, if that takes long."""
    effort.allow(steps=STRANDED_STEPS)
    tiles = start.tiles()
    # For each position, which of the starting tiles may be on each spot, as the bits of a number.
    layer = {tuple(start.contents): (start, {spot: 1 << index for index, spot in enumerate(tiles)})}
    staying = (1 << len(tiles)) - 1
    with suppress(SpentError):
        while layer and staying:
            earlier, layer = layer, {}
            for position, origins in earlier.values():
                for a, b in position.pairs:
                    effort.step(1 + len(start.contents) // 100)
                    staying &= ~(origins[a] | origins[b])
                    child = position.copy()
                    came_from = child.play(a, b)
                    _, merged = layer.setdefault(tuple(child.contents), (child, {}))
                    for spot in child.tiles():
                        merged[spot] = merged.get(spot, 0) | origins[came_from.get(spot, spot)]
        return [spot for index, spot in enumerate(tiles) if staying >> index & 1]
    return []
