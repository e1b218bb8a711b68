"""Finds the grid among what stands around it: a title, a size line, column letters and row numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lianliankan.core.cells import column_name
from lianliankan.files.characters import characters
from lianliankan.files.evidence import Census, look
from lianliankan.files.refusals import MAX_HEADINGS, counted, refusal, shown, two_readings
from lianliankan.files.shape import check_rectangle, ragged, usual_row
from lianliankan.files.words import ANY_SEPARATOR, Row

_SIZE = re.compile(r"(\d{1,9})(?:[\s,;|，]{1,20}|\s{0,9}[xX×*]\s{0,9})(\d{1,9})")
_WORD = re.compile(rf"[^\s\"{re.escape(ANY_SEPARATOR)}]+")
_PADDING = ANY_SEPARATOR + ' "'


@dataclass
class Surroundings:
    """The text around a grid, and the judgements on it."""

    texts: dict[int, str]  # every line that is not blank, by its number
    before_blank: set[int]  # the lines that a blank line follows
    marks: frozenset[str]
    notes: list[str]
    by_character: bool = False
    has_header: bool = False  # as in a Markdown table, where the first line often is one

    def find_grid(self, rows: list[Row]) -> list[Row]:
        above, grid = _split_off_grid(rows)
        grid = self._without_edges(grid)
        while len(grid) > 1 and len(above) < MAX_HEADINGS and self._is_heading(grid):
            above.append(grid.pop(0))
        grid = self._without_labels(above, grid)
        self.skip(above, grid)
        check_rectangle(grid)
        return grid

    def skip(self, above: Sequence[Row], grid: list[Row]) -> None:
        """Pass over lines above the grid, provided that each is a size line or a title."""
        if not above:
            return
        census = Census.of(grid, self.marks)
        size = len(grid), len(grid[0].cells)
        notes = []
        for row in reversed(above):
            text = self.texts[row.line].strip(_PADDING)
            stated = _stated_size(text)
            if stated in (size, size[::-1]):
                notes.append(f"Skipped line {row.line}, {shown(text)}, as the board's size.")
            elif self._is_like_a_row(row, grid, census) and not (stated and self.by_character):
                raise ragged(_odd_one(above, row, grid), grid[0]) if len(grid) > 1 else ragged(grid[0], row)
            elif (stated and not re.search("[xX×*]", text)) or (stated and max(stated) <= 1000):
                actual = f"{counted(size[0], 'row')} of {counted(size[1], 'cell')}"
                raise refusal(row.line, f"{shown(text)} looks like the board's size, but the grid below has {actual}")
            else:
                notes.append(f"Skipped line {row.line}, {shown(text)}, as a title.")
        self.notes.extend(reversed(notes))

    def _is_set_off(self, line: int) -> bool:
        return line in self.before_blank

    def _is_like_a_row(self, row: Row, grid: list[Row], census: Census) -> bool:
        text = self.texts[row.line][:4000]
        words = _WORD.findall(text)
        if self.by_character:
            words = characters("".join(words))
        elif all(cell in census or cell in self.marks for cell in row.cells if cell) and any(row.cells):
            return True
        known = sum(word in census or word in self.marks for word in words)
        alike = all(word in self.marks or look(word) in census.looks for word in words)
        if known == len(words) or (known and alike):
            return True
        if self._is_set_off(row.line):
            return False
        if len(grid) == 1 and census.mostly_single:
            return True  # Prose, or rows of different lengths: nothing shows that the last line alone is a board.
        if 2 * known > len(words) or (len(words) == 1 and self._is_row_run_together(words[0], grid)):
            return True
        # Strangers that look like tiles are a title only if the board is complete without them, and they are not.
        tile_like = alike and not any(look(word).endswith("word") for word in words)
        return tile_like and (not census.pairs_up or Census([words], self.marks).pairs_up)

    def _is_row_run_together(self, text: str, grid: list[Row]) -> bool:
        """`AB.C` above `A B . C`, or above `C AB`."""
        alphabet = set("".join(cell for row in grid[:20] for cell in row.cells)) | self.marks
        fits = len(characters(text)) in (len(grid[0].cells), len(characters(self.texts.get(grid[0].line, ""))))
        return fits and 2 * sum(character in alphabet for character in text) > len(text)

    def _without_edges(self, grid: list[Row]) -> list[Row]:
        for end, verb in ((-1, "ends"), (0, "starts")):
            if len(grid[0].cells) > 1 and not any(row.cells[end] for row in grid):
                if any(self.texts[row.line].rstrip(" ")[end] == '"' for row in grid):
                    continue  # `""` is a cell that somebody wrote, not a separator left over.
                grid = [Row(row.line, row.cells[:-1] if end else row.cells[1:]) for row in grid]
                self.notes.append(f"A separator {verb} every line; it adds no column.")
        return grid

    def _is_heading(self, grid: list[Row]) -> bool:
        """Whether a first line that is as wide as a row is a title or a size line all the same."""
        first = grid[0]
        text = self.texts[first.line].strip(_PADDING)
        if _stated_size(text) == (len(grid) - 1, len(first.cells)):
            return self._is_wide_size_line(grid, text)
        words = [cell for cell in first.cells if cell not in self.marks]
        near = set().union(*(row.cells for row in grid[1:4]))
        if not words or _column_labels(first.cells[1:]) or 2 * sum(word in near for word in words) > len(words):
            return False
        rest = Census.of(grid[1:], self.marks)
        strangers = [word for word in words if word not in rest]
        unpaired = any(count % 2 for count in Counter(map(str.casefold, strangers)).values())
        if not rest.counts or not unpaired or 2 * len(strangers) < len(words) or _column_labels(first.cells, 2):
            return False
        return self._is_wide_title(grid, rest, strangers, len(words))

    def _is_wide_title(self, grid: list[Row], rest: Census, strangers: list[str], words: int) -> bool:
        first = grid[0]
        long = [word for word in strangers if look(word).endswith(("word", "phrase"))]
        telling = strangers if self.by_character and words > 2 else long
        foreign = any(look(word) not in rest.looks for word in telling)
        set_off = self._is_set_off(first.line) and not all(self._is_set_off(row.line) for row in grid[1:-1] or grid[:0])
        set_off = set_off or (self._is_set_off(first.line) and len(grid) == 2 and foreign)
        padded = len(first.cells) > 1 and first.cells[0] in long and not any(first.cells[1:])
        if foreign and (set_off or self.has_header or (padded and (rest.pairs_up or " " in first.cells[0]))):
            return True
        if set_off or (rest.pairs_up and len(grid) > 2 and (foreign or len(long) == words)):
            subject = shown(self.texts[first.line])
            raise two_readings(first.line, subject, "a title", "the board's first row", "delete it if it is a title")
        return False

    def _is_wide_size_line(self, grid: list[Row], text: str) -> bool:
        first, rest = grid[0], Census.of(grid[1:], self.marks)
        if self.by_character and not text.isdigit():
            return True
        if "number" in rest.looks and (Census.of(grid, self.marks).pairs_up or not rest.pairs_up):
            self.notes.append(f"Read line {first.line}, {shown(text)}, as a row, though it could be the board's size.")
            return False
        if len(first.cells) > 2:
            return True
        raise two_readings(first.line, shown(text), "the board's size", "its first row", "delete it if it is the size")

    def _without_labels(self, above: list[Row], grid: list[Row]) -> list[Row]:
        """Drop column letters and row numbers. Letters with no corner cell are the last line `above`."""
        if above and _row_numbers(grid) and self._heads_columns(above[-1], len(grid[0].cells) - 1):
            return self._drop_labels(above.pop(), grid)
        first, rest = grid[0], grid[1:]
        if rest and _row_numbers(rest) and _column_labels(first.cells[1:]) and self._are_labels(grid):
            return self._drop_labels(first, rest)
        if rest and self.has_header and not any(first.cells):
            if not all(all(row.cells) for row in rest):
                remedy = "write '.' in empty cells"
                raise two_readings(first.line, "the blank line of cells", "the table's header", "an empty row", remedy)
            self.notes.append(f"Skipped line {first.line} as the table's blank header.")
            return rest
        if rest and _column_labels(first.cells, 2) and self._are_lone_labels(grid, first.cells, rest, "column"):
            self.notes.append(f"Skipped line {first.line} as the names of the columns.")
            return rest
        if len(first.cells) > 1 and len(grid) > 1 and _row_numbers(grid) and first.cells[0] in ("0", "1"):
            rest = [Row(row.line, row.cells[1:]) for row in grid]
            if self._are_lone_labels(grid, [row.cells[0] for row in grid], rest, "row"):
                self.notes.append("Skipped the first column as row numbers.")
                return rest
        return grid

    def _heads_columns(self, row: Row, width: int) -> bool:
        labels = _WORD.findall(self.texts[row.line][:20000])
        return len(labels) == width and _column_labels(labels)

    def _drop_labels(self, header: Row, grid: list[Row]) -> list[Row]:
        self.notes.append(f"Skipped the column names on line {header.line}, and the row numbers.")
        return [Row(row.line, row.cells[1:]) for row in grid]

    def _are_labels(self, grid: list[Row]) -> bool:
        """Whether a first row and column that count upwards are labels. On a small board that can be chance."""
        corner, *letters = grid[0].cells
        if not corner and (not letters[0].isdigit() or len(letters) + len(grid) > 5):
            return True
        inner = Census((row.cells[1:] for row in grid[1:]), self.marks)
        as_tiles = Census.of(grid, self.marks).pairs_up
        if not as_tiles and (inner.pairs_up or len(letters) + len(grid) > 5) and corner not in inner:
            return True
        if not inner.pairs_up:
            return False
        first = "column names and row numbers"
        raise two_readings(grid[0].line, "the first row and column", first, "tiles", "delete them if they are labels")

    def _are_lone_labels(self, grid: list[Row], labels: list[str], rest: list[Row], side: str) -> bool:
        """Column names without row numbers, or the reverse: labels only if the board is complete without them."""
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


def _split_off_grid(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The grid is the run of equally wide rows at the end."""
    width = len(rows[-1].cells)
    start = len(rows)
    while start and len(rows[start - 1].cells) == width:
        start -= 1
    widths = Counter(len(row.cells) for row in rows)
    usual = usual_row(rows)
    if widths[len(usual.cells)] > widths[width] and len(usual.cells) > 1:
        first_row = rows.index(usual)
        raise ragged(next(row for row in rows[first_row:] if len(row.cells) != len(usual.cells)), usual)
    if start > MAX_HEADINGS:
        raise ragged(rows[start - 1], rows[start])
    return rows[:start], rows[start:]


def _odd_one(above: Sequence[Row], row: Row, grid: list[Row]) -> Row:
    return next((other for other in above if other.line >= row.line and len(other.cells) != len(grid[0].cells)), row)


def _stated_size(text: str) -> tuple[int, int] | None:
    match = _SIZE.fullmatch(text)
    return (int(match[1]), int(match[2])) if match else None


def _column_labels(cells: list[str], fewest: int = 1) -> bool:
    """A B C, a b c, 0 1 2 or 1 2 3."""
    if len(cells) < fewest:
        return False
    if cells[0] in ("0", "1"):
        return all(cell == str(number) for number, cell in enumerate(cells, int(cells[0])))
    return all(cell.upper() == column_name(number) for number, cell in enumerate(cells))


def _row_numbers(rows: list[Row]) -> bool:
    labels = [row.cells[0].rstrip(":") for row in rows]
    if len(rows[0].cells) < 2 or not re.fullmatch("[0-9]{1,6}", labels[0]):
        return False
    return all(
        label.lstrip("0") == str(number).lstrip("0") and label for number, label in enumerate(labels, int(labels[0]))
    )
