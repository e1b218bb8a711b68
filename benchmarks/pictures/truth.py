"""Compare a reading with the true board."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from pathlib import Path

Cell = tuple[int, int]


def pattern(tiles: Mapping[Cell, Hashable]) -> dict[Cell, int]:
    """The tiles in the box around them, with kinds numbered in reading order: equal for an exact reading."""
    top, left = (min(cell[axis] for cell in tiles) for axis in (0, 1))
    numbers: dict[Hashable, int] = {}
    return {(row - top, col - left): numbers.setdefault(tiles[row, col], len(numbers)) for row, col in sorted(tiles)}


def labelled_tiles(path: Path) -> dict[Cell, str]:
    """The tiles in a text file. Walls count as a kind, as they do for the reader."""
    rows = [line.split() for line in path.read_text(encoding="utf-8").splitlines()]
    return {(row, col): kind for row, kinds in enumerate(rows) for col, kind in enumerate(kinds) if kind != "."}


def labelled_screenshots(folder: Path) -> dict[Path, dict[Cell, str]]:
    """Each picture with the tiles in the text file beside it."""
    pictures = sorted(path for path in folder.glob("*") if path.suffix in (".png", ".jpg"))
    return {picture: labelled_tiles(picture.with_suffix(".txt")) for picture in pictures}
