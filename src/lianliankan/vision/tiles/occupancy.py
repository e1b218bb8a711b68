"""Tell tiles from empty cells, wallpaper and window parts."""

from dataclasses import dataclass

from lianliankan.vision.arrays import Array
from lianliankan.vision.classifiers import LIKELY, Clues, chances
from lianliankan.vision.tiles.clues import TileClues
from lianliankan.vision.tiles.faces import LEAST_DETAIL, Faces
from lianliankan.vision.trace import traced

_ROUNDS = 4  # More seldom change anything.
_FEWEST_SCATTERED = 6  # faces, to leave out of the first guess those that stand in a line


@dataclass(frozen=True)
class Occupancy:
    faces: Faces
    clues: Clues
    chance: Array  # for each face, that it is a tile

    @property
    def is_tile(self) -> Array:
        return self.chance > LIKELY


def find_tiles(faces: Faces, labels: Array) -> Occupancy | None:
    """Guess that the repeated figures are tiles, and judge each face against those, until the verdicts stand."""
    clues, tiles = TileClues(faces, labels), None
    guess = (clues.is_grouped.sum(axis=1) > 1) & (faces.detail > LEAST_DETAIL)
    guess &= clues.is_scattered | ((guess & clues.is_scattered).sum() < _FEWEST_SCATTERED)
    for _ in range(_ROUNDS):
        if guess.sum() < 2 or (tiles and (tiles.is_tile == guess).all()):
            break
        guess = tiles.is_tile if tiles else guess
        tiles = traced("tiles", Occupancy(faces, given := clues.given(guess), chances("tile", given)[:, 0]))
        if tiles.is_tile.sum() < 2:
            return None
    return tiles
