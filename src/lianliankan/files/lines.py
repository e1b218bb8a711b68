"""A file's lines, and the part of them that holds one board."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from lianliankan.core.board import MAX_SIDE
from lianliankan.errors import BoardFormatError
from lianliankan.files.wording import refusal

MAX_LEVELS = 10_000
MOST_LINES = 400_000  # of a whole pack
MAX_CELLS = 4 * MAX_SIDE  # on a line, which may hold a whole board under its size
# A tab counts as content, since a line of tabs can be a row of empty cells.
_LINE = re.compile(r"^[^\S\t\n]*[\S\t].*(?=(\n[^\S\n]*\n)?)", re.MULTILINE)


class Line(NamedTuple):
    number: int
    text: str
    set_off: bool = False  # by a blank line under it
    cells: Sequence[str] = ()  # once it is cut

    def cut(self, cells: Sequence[str]) -> "Line":
        if len(cells) > MAX_CELLS:
            raise past_limit(self.number)
        return self._replace(cells=cells)


class Part(NamedTuple):
    place: str
    lines: Sequence[Line] = ()
    error: BoardFormatError | None = None
    is_list: bool = False  # Each line is a row, from between brackets.
    rules: Mapping[str, Line] = {}  # from outside its lines


def past_limit(line: int) -> BoardFormatError:
    return refusal("too_many_cells", line=line, limit=MAX_SIDE)


def lines_of(text: str) -> list[Line]:
    """The lines that are not blank."""
    if text.count("\n") > MOST_LINES and next(islice(_LINE.finditer(text), MOST_LINES, None), None):
        raise past_limit(MAX_SIDE + 1)
    lines, number, counted = [], 1, 0
    for found in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, found.start()), found.end()
        lines.append(Line(number, found[0], bool(found[1]) and not ("\t" in found[1] and "\t" in found[0])))
    return lines


def usual_width(rows: Sequence[Line]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0] if rows else 0


def shape_error(rows: Sequence[Line], left_out: int = 0) -> BoardFormatError | None:
    """Why these rows, less some columns, are no rectangle within the limits."""
    width = usual_width(rows)
    for count, row in enumerate(rows, 1):
        if max(count, len(row.cells) - left_out) > MAX_SIDE:
            return past_limit(row.number)
        if len(row.cells) != width:
            other = next(other.number for other in rows if len(other.cells) == width)
            return refusal("ragged", line=row.number, cells=len(row.cells), other=other, width=width)
    return None if width > left_out else refusal("no_board")
