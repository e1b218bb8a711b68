"""Recognises a spreadsheet's column names and row numbers."""

from dataclasses import dataclass

from lianliankan.core.cells import column_name
from lianliankan.errors import BoardFormatError
from lianliankan.files.evidence import Census, look, whole_number
from lianliankan.files.refusals import MAX_HEADINGS, refusal, shown, two_readings
from lianliankan.files.words import Row

# With fewer labels than this, tiles could count upwards by chance.
_BEYOND_CHANCE = 5


def are_column_names(cells: list[str], fewest: int = 1) -> bool:
    """A B C, a b c, 0 1 2 or 1 2 3."""
    if len(cells) < fewest:
        return False
    if cells[0] in ("0", "1"):
        return all(cell == str(number) for number, cell in enumerate(cells, int(cells[0])))
    return all(cell.upper() == column_name(number) for number, cell in enumerate(cells))


def heads_numbered_rows(names: list[str], grid: list[Row]) -> bool:
    return len(names) == len(grid[0].cells) - 1 and are_column_names(names) and _are_numbered(grid)


def find_header(grid: list[Row]) -> int | None:
    """The row of `,A,B,C` above row 1. It is sure enough to make all rows above it headings."""
    for index, row in enumerate(grid[: min(MAX_HEADINGS, len(grid) - 1)]):
        lettered = not row.cells[0] and row.cells[1:3] == ["A", "B"] and are_column_names(row.cells[1:])
        numbers = [_number(below) for below in grid[index + 1 :] if any(below.cells)] if lettered else []
        # One stray line under the names does not hide them; it is refused when the numbers are checked.
        if numbers[:1] == [1] or numbers[1:3] == [1, 2]:
            return index
    return None


@dataclass
class Labels:
    marks: frozenset[str]
    notes: list[str]
    has_header: bool  # as in a Markdown table, where the first line often is one

    def without(self, grid: list[Row]) -> list[Row]:
        """The grid without whatever labels it has."""
        first, rest = grid[0], grid[1:]
        if not rest:
            return grid
        if find_header(grid) == 0:
            # Every row of such a sheet has its number, so a line without even that is no row.
            return self.drop(first, _checked_numbers([row for row in rest if any(row.cells)]))
        if _are_numbered(rest) and self._are_labels(grid):
            return self.drop(first, rest)
        if self.has_header and not any(first.cells):
            return self._without_blank_header(first, rest)
        if are_column_names(first.cells, 2) and self._are_lone_labels(grid, first.cells, rest, "column"):
            self.notes.append(f"Skipped line {first.line} as the names of the columns.")
            return rest
        if _number(first) in (0, 1) and _are_numbered(grid):
            rest = _without_first_column(grid)
            if self._are_lone_labels(grid, [row.cells[0] for row in grid], rest, "row"):
                self.notes.append("Skipped the first column as row numbers.")
                return rest
        return grid

    def drop(self, header: Row, rows: list[Row]) -> list[Row]:
        self.notes.append(f"Skipped the column names on line {header.line}, and the row numbers.")
        return _without_first_column(rows)

    def _without_blank_header(self, header: Row, rest: list[Row]) -> list[Row]:
        if not all(all(row.cells) for row in rest):
            remedy = "write '.' in empty cells"
            raise two_readings(header.line, "the blank line of cells", "the table's header", "an empty row", remedy)
        self.notes.append(f"Skipped line {header.line} as the table's blank header.")
        return rest

    def _are_labels(self, grid: list[Row]) -> bool:
        """Whether the first row, and the numbers down the first column, are labels."""
        corner, *names = grid[0].cells
        many = len(names) + len(grid) - 1 >= _BEYOND_CHANCE
        inner = Census.of(_without_first_column(grid[1:]), self.marks)
        unlike_tiles = bool(inner.counts) and "number" not in inner.looks
        if are_column_names(names) and not corner and (many or unlike_tiles or not names[0].isdigit()):
            return True
        as_tiles = Census.of(grid, self.marks).pairs_up
        if not are_column_names(names):
            if not corner and len(grid) > 3 and inner.pairs_up and not as_tiles:
                raise _labels_in_doubt(grid)
            return False
        if not as_tiles and (inner.pairs_up or many) and corner not in inner:
            return True
        # Labels have no tile in their corner, and one number alone does not count rows.
        could_be_labels = corner in self.marks and len(grid) > 2
        if inner.pairs_up and (could_be_labels or not as_tiles):
            raise _labels_in_doubt(grid)
        return False

    def _are_lone_labels(self, grid: list[Row], labels: list[str], rest: list[Row], side: str) -> bool:
        """Column names without row numbers, or the reverse: labels only if the board is complete without them."""
        if len(labels) > 1 and all(label.endswith(":") for label in labels):
            return True
        census = Census.of(rest, self.marks)
        if not census.pairs_up or Census.of(grid, self.marks).pairs_up or any(row.cells == labels for row in rest):
            return False
        header = self.has_header and side == "column"
        if look(labels[-1]) not in census.looks and (header or len(labels) > 2):
            return True
        if len(labels) < 4 and not header:
            return False
        subject = shown(" ".join(labels))
        raise two_readings(grid[0].line, subject, f"the names of the {side}s", "tiles", "delete them if they are names")


def _labels_in_doubt(grid: list[Row]) -> BoardFormatError:
    first = "column names and row numbers"
    return two_readings(grid[0].line, "the first row and column", first, "tiles", "delete them if they are labels")


def _number(row: Row) -> int | None:
    return whole_number(row.cells[0].rstrip(":")) if len(row.cells) > 1 else None


def _are_numbered(rows: list[Row]) -> bool:
    first = _number(rows[0])
    return first is not None and first >= 0 and all(_number(row) == number for number, row in enumerate(rows, first))


def _checked_numbers(rows: list[Row]) -> list[Row]:
    for number, row in enumerate(rows, 1):
        if _number(row) != number:
            raise refusal(row.line, f"the row number should be {number}, not {shown(row.cells[0])}; is a row missing?")
    return rows


def _without_first_column(rows: list[Row]) -> list[Row]:
    return [Row(row.line, row.cells[1:]) for row in rows]
