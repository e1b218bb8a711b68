"""Read the cells of one grid."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from lianliankan.vision.faces import Faces
from lianliankan.vision.grid import Grid
from lianliankan.vision.grouping import group_faces
from lianliankan.vision.occupancy import find_tiles
from lianliankan.vision.strays import settle_strays

Place = tuple[int, int]  # (column, row) on a grid


@dataclass(frozen=True)
class Survey:
    grid: Grid
    kinds: dict[Place, int]
    doubtful: frozenset[Place]

    @property
    def unpaired(self) -> set[Place]:
        """The tiles of kinds with an odd count."""
        counts = Counter(self.kinds.values())
        return {place for place, kind in self.kinds.items() if counts[kind] % 2}

    @property
    def quality(self) -> float:
        """From 0 to 1: how much this looks like a board, with several kinds that come in pairs."""
        counts = Counter(self.kinds.values()).values()
        even = sum(count % 2 == 0 for count in counts)
        return even / len(counts) * min(1, (even - 1) / 3) if even else 0.0


def survey(grid: Grid) -> Survey | None:
    """The tiles on the grid, or None where it shows no twins."""
    faces = Faces(grid)
    if len(faces.twins) < 2:
        return None
    grouping = group_faces(faces)
    tiles = find_tiles(faces, grouping.labels)
    if tiles is None:
        return None
    kinds, doubtful = settle_strays(faces, tiles)
    kind_of = {face: number for number, kind in enumerate(kinds) for face in kind}
    doubtful.update(tiles.doubtful)
    for first, second in grouping.close_calls:
        # Where both sides are odd, their counts confirm the join.
        if first[0] in kind_of and second[0] in kind_of and len(first) % 2 == len(second) % 2 == 0:
            doubtful.update(min(first, second, key=len).tolist())
    places = [(int(column), int(row)) for column, row in faces.cells]
    return Survey(grid, {places[face]: kind for face, kind in kind_of.items()}, frozenset(places[f] for f in doubtful))
