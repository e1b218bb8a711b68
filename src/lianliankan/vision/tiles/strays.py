"""Copies of tiles that stand beside the board, in a toolbar or a panel, and happen to lie on its grid."""

from collections import Counter
from collections.abc import Mapping
from itertools import product

from lianliankan.vision.grid.cells import Place

_UNLIKELY = 0.02  # the chance of so many empty cells in a row, on a board as full
_FEW = 0.3  # the share of tiles


def without_strays(kinds: Mapping[Place, int]) -> tuple[dict[Place, int], set[Place]]:
    """The tiles without an outer line that stands apart and only makes counts odd; and the places in doubt."""
    tiles, unsure = dict(kinds), set[Place]()
    for axis, inwards in product((0, 1), (1, -1)):
        outer, *inner = sorted({inwards * place[axis] for place in tiles})
        line, counts = {place for place in tiles if inwards * place[axis] == outer}, Counter(tiles.values())
        if not inner or inner[0] == outer + 1 or len(line) > _FEW * len(tiles):
            continue
        sideways = [place[1 - axis] for place in tiles.keys() - line]
        across = max(sideways) - min(sideways) + 1
        emptiness = 1 - len(sideways) / (across * (inner[-1] - inner[0] + 1))
        if all(counts[tiles[place]] % 2 and counts[tiles[place]] > 1 for place in line):
            tiles = {place: kind for place, kind in tiles.items() if place not in line}
            unsure |= line
        elif emptiness ** (across * (inner[0] - outer - 1)) < _UNLIKELY:
            unsure |= line
    return tiles, unsure
