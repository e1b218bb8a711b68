"""Finds the grid among what stands around it: a title, a size line, labels."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lianliankan.errors import BoardFormatError
from lianliankan.files.characters import characters
from lianliankan.files.evidence import Census, look
from lianliankan.files.labels import Labels, are_column_names, find_header, heads_numbered_rows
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
        above, grid = self._split_off_grid(rows)
        if (len(grid), len(grid[0].cells)) not in (self._size_on(row) for row in above):
            grid = self._without_edges(grid)
        labels = Labels(self.marks, self.notes, self.has_header)
        if header := find_header(grid):
            above += [row for row in grid[:header] if any(row.cells)]
            grid = grid[header:]
        while len(grid) > 1 and len(above) < MAX_HEADINGS and self._is_heading(grid):
            above.append(grid.pop(0))
        # Where spaces separate cells, column names have no corner cell, and so are one short of a row.
        if above and heads_numbered_rows(_WORD.findall(self.texts[above[-1].line][:20_000]), grid):
            grid = labels.drop(above.pop(), grid)
        else:
            grid = labels.without(grid)
        self.skip(above, grid, as_cut=rows[-1])
        self._refuse_footer(grid)
        if above and not any(grid[0].cells):
            self.notes.append(
                f"Read line {grid[0].line} as a row of empty cells. Delete it if it only sets off the title."
            )
        check_rectangle(grid)
        return grid

    def skip(self, above: Sequence[Row], grid: list[Row], as_cut: Row) -> None:
        """Pass over lines above the grid, provided that each is a size line or a title.

        `as_cut` is a row of the grid before it lost any label or edge, which is what a short row is told to match.
        """
        if not above:
            return
        census = Census.of(grid, self.marks)
        size = len(grid), len(grid[0].cells)
        notes = []
        for row in reversed(above):
            text, stated = self.texts[row.line].strip(_PADDING), self._size_on(row)
            if stated in (size, size[::-1]):
                notes.append(f"Skipped line {row.line}, {shown(text)}, as the board's size.")
            elif self._is_like_a_row(row, grid, census) and not (stated and self.by_character):
                usual = Row(grid[0].line, as_cut.cells)
                odd = _odd_one(above, row, usual)
                if len(odd.cells) == len(usual.cells):
                    raise self._title_in_doubt(row)
                alone = len(grid) == 1 and all(len(other.cells) != len(usual.cells) for other in above)
                raise ragged(usual, row) if alone else ragged(odd, usual)
            elif stated:
                actual = f"{counted(size[0], 'row')} of {counted(size[1], 'cell')}"
                raise refusal(row.line, f"{shown(text)} looks like the board's size, but the grid below has {actual}")
            else:
                notes.append(f"Skipped line {row.line}, {shown(text)}, as a title.")
        self.notes.extend(reversed(notes))

    def _split_off_grid(self, rows: list[Row]) -> tuple[list[Row], list[Row]]:
        """The grid is the run of equally wide rows at the end."""
        width = len(rows[-1].cells)
        start = len(rows)
        while start and len(rows[start - 1].cells) == width:
            start -= 1
        # A title and a size line may outnumber the rows of a small grid.
        voters = [row for row in rows[:start] if width not in (self._size_on(row) or ())] + rows[start:]
        widths = Counter(len(row.cells) for row in voters)
        usual = usual_row(voters)
        if widths[len(usual.cells)] > widths[width] and len(usual.cells) > 1:
            first_row = rows.index(usual)
            raise ragged(next(row for row in rows[first_row:] if len(row.cells) != len(usual.cells)), usual)
        if start > MAX_HEADINGS:
            raise ragged(rows[start - 1], rows[start])
        return rows[:start], rows[start:]

    def _size_on(self, row: Row) -> tuple[int, int] | None:
        return stated_size(self.texts[row.line])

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
        # Where every letter is a cell, a title shares some with the board by chance.
        is_prose = self.by_character and (" " in text.strip() or self._is_set_off(row.line))
        if known == len(words) or (known and alike and not is_prose):
            return True
        if self._is_set_off(row.line):
            return False
        if len(grid) == 1 and census.mostly_single:
            return True  # Prose, or rows of different lengths: nothing shows that the last line alone is a board.
        if words[:1] == ["#"] and not alike:
            known -= 1  # In `# level 1`, it opens a comment and is no wall.
        if 2 * known > len(words) or (len(words) == 1 and self._is_row_run_together(words[0], grid)):
            return True
        if not census.counts or (not is_prose and self._is_built_like_a_row(row, len(grid[0].cells), census)):
            return True
        # Strangers that look like tiles are a title only if the board is complete without them, and they are not.
        tile_like = alike and not is_prose and not any(look(word).endswith("word") for word in words)
        return tile_like and (not census.pairs_up or Census([words], self.marks).pairs_up)

    def _is_built_like_a_row(self, row: Row, width: int, census: Census) -> bool:
        """One slip in a row cuts off the rows above it, and their kinds need not occur further down."""
        tiles = Counter(cell for cell in row.cells if cell and cell not in self.marks)
        looks, filled = set(map(look, tiles)), sum(map(bool, row.cells))
        if filled < 2 or "phrase" in looks or self._size_on(row):
            return False
        alike, spare = looks <= census.looks, abs(len(row.cells) - width)
        if alike and (not spare or (spare == 1 and not census.pairs_up)):
            return True
        repeats = alike and 2 * sum(count for count in tiles.values() if count > 1) > tiles.total()
        if self.by_character:
            return repeats and "caseless letter" not in looks  # 连连看 is a title.
        if repeats or (alike and not any(family.endswith("word") for family in looks)):
            return True
        separated = any(mark in self.texts[row.line] and mark not in "".join(tiles) for mark in ANY_SEPARATOR)
        return separated and filled > 2 and spare < 2

    def _is_row_run_together(self, text: str, grid: list[Row]) -> bool:
        """`AB.C` above `A B . C`, or above `C AB`."""
        alphabet = set("".join(cell for row in grid[:20] for cell in row.cells)) | self.marks
        fits = len(characters(text)) in (len(grid[0].cells), len(characters(self.texts.get(grid[0].line, ""))))
        return fits and 2 * sum(character in alphabet for character in text) > len(text)

    def _without_edges(self, grid: list[Row]) -> list[Row]:
        if not any(any(row.cells) for row in grid):
            return grid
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
        if self._size_on(first) == (len(grid) - 1, len(first.cells)):
            return self._is_wide_size_line(grid, text)
        words = [cell for cell in first.cells if cell not in self.marks]
        near = set().union(*(row.cells for row in grid[1:4]))
        if (
            not words
            or are_column_names(first.cells[1:], 2 if first.cells[0] else 1)
            or 2 * sum(word in near for word in words) > len(words)
        ):
            return False
        rest = Census.of(grid[1:], self.marks)
        strangers = [word for word in words if word not in rest]
        unpaired = any(count % 2 for count in Counter(map(str.casefold, strangers)).values())
        if not rest.counts or not unpaired or 2 * len(strangers) < len(words) or are_column_names(first.cells, 2):
            return False
        return self._is_wide_title(grid, rest, strangers, len(words))

    def _is_wide_title(self, grid: list[Row], rest: Census, strangers: list[str], words: int) -> bool:
        first = grid[0]
        long = [word for word in strangers if look(word).endswith(("word", "phrase"))]
        # One odd letter or number proves little, unless it stands beside a word or among other strangers.
        telling = strangers if long or (self.by_character and words > 2) else []
        foreign = any(look(word) not in rest.looks for word in telling)
        double_spaced = all(self._is_set_off(row.line) for row in grid[1:-1]) and (len(grid) > 2 or not foreign)
        set_off = self._is_set_off(first.line) and not double_spaced
        padded = len(first.cells) > 1 and first.cells[0] in long and not any(first.cells[1:])
        if foreign and (set_off or self.has_header or (padded and (rest.pairs_up or " " in first.cells[0]))):
            return True
        unlike = (foreign and not rest.mostly_single) or (rest.pairs_up and len(long) == words)
        # Chinese is written without spaces, so a title looks just like a row of one character a cell.
        if self.by_character and rest.pairs_up and len(strangers) == len(first.cells) > 2:
            unlike = unlike or any(look(word) == "caseless letter" for word in strangers)
        if set_off or (unlike and len(grid) > 2):
            raise self._title_in_doubt(first)
        if foreign:
            self.notes.append(f"Read line {first.line}, {shown(self.texts[first.line])}, as a row, not as a title.")
        return False

    def _title_in_doubt(self, row: Row) -> BoardFormatError:
        subject = shown(self.texts[row.line])
        return two_readings(row.line, subject, "a title", "the board's first row", "delete it if it is a title")

    def _refuse_footer(self, grid: list[Row]) -> None:
        """`score 100 pts` under a board of three columns."""
        if len(grid) < 3 or not set(grid[-1].cells).isdisjoint(set(grid[-2].cells) - self.marks):
            return
        rest, last = Census.of(grid[:-1], self.marks), Census.of(grid[-1:], self.marks)
        words = (word for word in last.counts if look(word).endswith(("word", "phrase")))
        if rest.pairs_up and last.mostly_single and any(look(word) not in rest.looks for word in words):
            subject = shown(self.texts[grid[-1].line])
            raise two_readings(
                grid[-1].line, subject, "a remark", "the board's last row", "delete it if it is a remark"
            )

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


def _odd_one(above: Sequence[Row], row: Row, usual: Row) -> Row:
    """The row to blame: this one, unless it has the right width and a later one broke the run."""
    return next((other for other in above if other.line >= row.line and len(other.cells) != len(usual.cells)), row)


def stated_size(line: str) -> tuple[int, int] | None:
    """The two numbers of a line such as `8 18` or `8x18`."""
    match = _SIZE.fullmatch(line.strip(_PADDING))
    return (int(match[1]), int(match[2])) if match else None
