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


def labelled_screenshots(folder: Path) -> dict[Path, dict[Cell, str]]:
    """Each picture with the tiles in the text file beside it. Walls count as a kind, as they do for the reader."""
    found = {}
    for picture in sorted(path for path in folder.glob("*") if path.suffix in (".png", ".jpg")):
        lines = picture.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
        cells = {(row, col): kind for row, line in enumerate(lines) for col, kind in enumerate(line.split())}
        found[picture] = {cell: kind for cell, kind in cells.items() if kind != "."}
    return found
