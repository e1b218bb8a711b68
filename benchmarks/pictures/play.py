"""The pictures of one game, from its full board down to its empty one."""

from __future__ import annotations

from random import Random

from PIL import Image

from benchmarks.pictures.scene import Cell, Sample, stage

_ROOM = 100  # pixels to the right and below, into which the window can move


class Playthrough:
    """Pairs go at random, linked or not. In two games of three the other tiles then slide, down or to the left."""

    def __init__(self, seed: int, *, screen: tuple[int, int] | None = None, **wishes: str) -> None:
        random = Random(seed)
        self._seed, self.scene = seed, stage(random, screen=screen, empty=0, **wishes)
        shift = random.choice(["none", "down", "left"])
        tiles = self.scene.tiles
        self.pairs = len(tiles) // 2
        self._positions = {self.pairs: tiles}
        while tiles:
            first = random.choice(sorted(tiles))
            second = random.choice([cell for cell in sorted(tiles) if cell != first and tiles[cell] == tiles[first]])
            tiles = self._slid({cell: kind for cell, kind in tiles.items() if cell not in (first, second)}, shift)
            self._positions[len(tiles) // 2] = tiles

    def at(self, pairs: int, *, moved: tuple[int, int] = (0, 0)) -> Sample:
        """The picture with this many pairs left, and the window moved by so many pixels. The first has no mark."""
        tiles = self._positions[pairs]
        picture = self.scene.drawn(Random(f"{self._seed} {pairs}"), tiles, marked=pairs < self.pairs)
        desktop = Image.new("RGB", (picture.width + _ROOM, picture.height + _ROOM), "slategrey")
        desktop.paste(picture, moved)
        # Every picture is taken in the same way: at one scale, or from one spot.
        return Sample(self.scene.captured(Random(self._seed), desktop), tiles, self.scene.traits)

    def _slid(self, tiles: dict[Cell, int], shift: str) -> dict[Cell, int]:
        def place(row: int, col: int) -> Cell:
            if shift == "down":
                return self.scene.rows - 1 - sum(c == col and r > row for r, c in tiles), col
            return (row, sum(r == row and c < col for r, c in tiles)) if shift == "left" else (row, col)

        return {place(*cell): kind for cell, kind in tiles.items()}
