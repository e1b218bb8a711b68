"""What a search or a second look found, and the notes that name its doubts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lianliankan.core.cells import Cell, Content, cell_list
from lianliankan.messages import Message
from lianliankan.vision.arrays import Array

FEWEST_FOR_A_GRID = 8  # tiles

Homography = tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Found:
    rows: int
    cols: int
    contents: Mapping[Cell, Content]  # of the cells that are not empty
    to_picture: Array  # from (column, row) to picture points
    unclear: frozenset[Cell] = frozenset()
    covered: frozenset[Cell] = frozenset()  # cells that seem empty, and may hide a tile
    remarks: tuple[Message, ...] = ()

    @property
    def grid(self) -> list[list[Content]]:
        return [[self.contents.get((row, column)) for column in range(self.cols)] for row in range(self.rows)]

    @property
    def homography(self) -> Homography:
        return tuple(map(tuple, (self.to_picture / self.to_picture[2, 2]).tolist()))

    @property
    def reaches_every_side(self) -> bool:
        rows, columns = ({cell[axis] for cell in self.contents} for axis in (0, 1))
        return {0, self.rows - 1} <= rows and {0, self.cols - 1} <= columns

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        return tuple(sorted(self.unclear | self.covered | self._unpaired))

    @property
    def notes(self) -> tuple[Message, ...]:
        notes = list(self.remarks)
        if unclear := self.unclear - self.covered - self._unpaired:
            notes.append(Message("picture.unclear", "These cells were hard to read: {cells}.", cells=_named(unclear)))
        if self.covered:
            text = "These cells were read as empty, but may hold tiles that are covered: {cells}."
            notes.append(Message("picture.covered", text, cells=_named(self.covered)))
        if self._unpaired:
            text = "These tiles' kinds have odd counts, so a tile may be hidden or misread: {cells}."
            notes.append(Message("picture.unpaired", text, cells=_named(self._unpaired)))
        return tuple(notes)

    @property
    def _unpaired(self) -> set[Cell]:
        """The tiles of kinds with an odd count, unless the covered cells account for all those counts."""
        counts = Counter(kind for kind in self.contents.values() if isinstance(kind, str))
        odd = {kind for kind, count in counts.items() if count % 2}
        return {cell for cell, kind in self.contents.items() if kind in odd and len(odd) > len(self.covered)}


def _named(cells: Iterable[Cell]) -> str:
    return cell_list(sorted(cells))
