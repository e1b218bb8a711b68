"""Recognises the names of columns and rows: `A B C`, `0 1 2`, `Row 1`, `R1`."""

import re
from collections.abc import Sequence
from itertools import islice

from lianliankan.core.cells import column_name
from lianliankan.files import refusals
from lianliankan.files.evidence import Reading, look, whole_number
from lianliankan.files.text import Line
from lianliankan.messages import Message

# With fewer labels than this, tiles could count upwards by chance.
_BEYOND_CHANCE = 5
# With more signs than this, cells that count upwards are labels; with fewer, they are tiles.
_DOUBT = 2
_FIRST_LABEL = re.compile(r"(\D{0,20}?)(\d{1,9})(\D{0,20})|(.{1,20} |)[Aa](\W?|[列行])")


def are_labels(cells: Sequence[str], fewest: int = 1, *, any_start: bool = False) -> bool:
    """Whether cells count upwards, from 0, 1 or A."""
    return len(cells) >= fewest and _in_sequence(cells, any_start) == len(cells)


def _in_sequence(cells: Sequence[str], any_start: bool = False) -> int:
    """How many cells count upwards before one does not."""
    first = _FIRST_LABEL.fullmatch(_plain(cells[0])) if cells else None
    if not first or (first[2] and int(first[2]) > 1 and not any_start):
        return 0
    for index, cell in enumerate(cells):
        if first[2]:
            expected = f"{first[1]}{int(first[2]) + index:0{len(first[2])}}{first[3]}"
        else:
            expected = first[4] + column_name(index) + first[5]
        if _plain(cell).upper() != expected.upper():
            return index
    return len(cells)


def _plain(cell: str) -> str:
    return cell if (number := whole_number(cell)) is None else str(number)


def heads_a_sheet(grid: list[Line]) -> bool:
    """Whether the grid starts with `,A,B` over row 1, or `,1,2` over row A. A stray line between does not hide it."""
    corner, *names = grid[0].cells
    side = [row.cells[0] for row in grid[1:] if any(row.cells)] if not corner and are_labels(names, 2) else []
    runs = (side[:1], side[1:3] if len(side) > 2 else [])
    return any(are_labels(run) and run[0] != "0" and look(run[0]) != look(names[0]) for run in runs)


def lacks_only_a_corner(names: list[str], grid: list[Line]) -> bool:
    """Where spaces separate cells, the columns' names have no corner cell, and so are one short of a row."""
    side = [row.cells[0] for row in grid]
    fits = len(names) == len(grid[0].cells) - 1
    return fits and are_labels(names, 1 if side[0].isdigit() else 2) and are_labels(side, any_start=True)


def without_labels(grid: list[Line], reading: Reading, *, certainly: bool) -> list[Line]:
    first, rest = grid[0], grid[1:]
    if not certainly and heads_a_sheet(grid):
        # Every row of such a sheet has its label, so a line without even that is no row.
        certainly, rest = True, [row for row in rest if any(row.cells)]
        for row in rest[_in_sequence([row.cells[0] for row in rest]) :]:
            raise refusals.wrong_label(row.number, row.cells[0])
    top, side = (True, True) if certainly else _labelled_sides(grid, reading)
    if top:
        reading.notes.append(Message("file.header", "Skipped line {line} as the columns' names.", line=first.number))
    if side:
        reading.notes.append(Message("file.row_labels", "Skipped the first column as the rows' names."))
    return _inner(rest if top else grid, side)


def _labelled_sides(grid: list[Line], reading: Reading) -> tuple[bool, bool]:
    """Whether the first row holds labels, and whether the first column does."""
    first, (corner, *names), column = grid[0], grid[0].cells, [row.cells[0] for row in grid]
    in_header, count = first.number == reading.header, len(names) + len(grid) - 1
    if len(grid) == 1:
        return False, False
    if in_header and not any(first.cells):
        if not all(all(row.cells) for row in grid[1:]):
            raise refusals.row_or_not(first.number, first.text)
        return True, False

    def weigh(labels: Sequence[str], rest: list[Line], signs: int) -> bool:
        """Beside the signs in the layout, two more tell: labels look unlike tiles, and they spoil the pairs."""
        tiles, paired = reading.tiles(rest), reading.tiles(grid).pair_up
        unlike = bool(tiles) and not set(map(look, labels)) <= set(map(look, islice(tiles, 2000)))
        signs += tiles.pair_up - (paired and not unlike)
        signs += 0 if not unlike else 2 if len(labels) > 2 else 1
        if signs == _DOUBT:
            raise refusals.labels_or_tiles(first.number, " ".join(labels))
        return signs > _DOUBT

    across, down = are_labels(names), bool(names) and are_labels(column[1:], any_start=True)
    if across and down and (count > 2 or not corner) and are_labels(first.cells) == are_labels(column):
        inner = _inner(grid[1:], True)
        no_tile = not corner or (corner not in reading.marks and corner not in reading.tiles(inner))
        if weigh([*names, *column[1:]], inner, (count > 3) + no_tile + (count >= _BEYOND_CHANCE) * (1 + (not corner))):
            return True, True
    elif not corner and ((across and len(names) > 2) or (down and len(grid) > 3)):
        half_labelled = reading.tiles(_inner(grid[1:], True)).pair_up and not reading.tiles(grid).pair_up
        if half_labelled:
            raise refusals.labels_or_tiles(first.number, first.text)
    if are_labels(first.cells, 2) and weigh(first.cells, grid[1:], in_header or len(names) > 2 or len(corner) > 1):
        return True, False
    if names and are_labels(column):
        return False, column[0].endswith(":") or weigh(column, _inner(grid, True), len(grid) > 3 or len(corner) > 1)
    return False, False


def _inner(rows: list[Line], without_first_column: bool) -> list[Line]:
    return [row.cut(row.cells[1:]) for row in rows] if without_first_column else rows
