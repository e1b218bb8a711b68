"""Reads a nested list as JSON, Python, C, NumPy or MATLAB writes it."""

import re
from functools import cache

from lianliankan.core.board import MAX_SIDE
from lianliankan.files import refusals
from lianliankan.files.cells import LITERAL, STRING, is_quoted, unquoted, words
from lianliankan.files.evidence import NULLS, Reading
from lianliankan.files.spacing import BY_CHARACTER
from lianliankan.files.text import MAX_CELLS, MAX_HEADINGS, Line, characters, find_cells
from lianliankan.messages import Message

_OPEN, _CLOSE = r"[\[{(]", r"[\]})]"
_GAP = r"[\s,;]*(?:(?://.*|#.*|/\*[^*]*\*/)[\s,;]*){0,100}"
_PLAIN = r"""[^\[\]{}()"']*"""
# `board = `, `int map[8][18] = ` or `np.array(`, and then the outer bracket, if the rows have one around them.
_START = re.compile(
    rf"(?:[^=\n]{{1,200}}=\s{{0,200}}|[ \t]*)(?:(?:new )?[A-Za-z_][\w.]{{0,40}}(?:\(|\[\]\[\] ?))?(?={_OPEN})"
)
_SKIP = re.compile(_GAP)
# Nothing after the first bracket is required, so a match never backtracks. `np.int64(1)` is one cell.
_ROW = re.compile(
    rf"{_OPEN}({_PLAIN}(?:(?:{STRING}|(?<=\w)\([^()\n]*\)){_PLAIN}){{0,{MAX_CELLS + 1}}})({_CLOSE}?){_GAP}"
)
_END = re.compile(rf"({_CLOSE}?){_GAP}(?:(?:dtype|shape) ?=.*|\))?{_GAP}")
_CELL = re.compile(rf"\s*((?:[bLu]|[\w.]+\()?(?:{STRING})\)?\s*|[^,，]*)[,，]")
_WRAPPED = re.compile(r"(?:np|numpy)\.\w+\((.*)\)|[bLu]('.*'|\".*\")")


def find_list(text: str, lines: list[Line]) -> int | None:
    """Where a list's first bracket is. `[A] [B]` is a row of two tiles, and `[Level 1]` over a table is a title."""
    starts = [found.end() for line in lines[:MAX_HEADINGS] if (found := _START.match(text, line.offset))]
    closed = text[-1000:].rstrip().rstrip(";,").endswith(("]", "}", ")"))
    for start in starts:
        if _ROW.match(text, _skip(text, start + 1)) and (closed or text[start] != "("):
            return start
    for start in starts:
        row = _ROW.match(text, start)
        if row and row[2] and closed:
            follows, gap = text[row.end() : row.end() + 1], text[row.end(2) : row.end()]
            if follows in ("", ")") or (follows == text[start] and "\n" in gap):
                return start
    return None


def read_list(text: str, start: int, reading: Reading) -> tuple[list[Line], int]:
    """The rows, and the offset of whatever follows the list."""
    inner = _skip(text, start + 1)
    nested = bool(_ROW.match(text, inner))
    position = inner if nested else start
    row, rows = Line(1, ""), list[Line]()
    while found := _ROW.match(text, position):
        row = Line(row.number + text.count("\n", row.offset, position), found[1], position)
        rows.append(row)
        if len(rows) > MAX_SIDE:
            raise refusals.too_many_cells(row.number)
        if not found[2]:
            _cut([row])  # It may only be too long.
            raise refusals.bad_list(row.number, text[position : position + 50])
        position = found.end()
    end = _END.match(text, position)
    if not end or (nested and not end[1]):
        number, rest = text.count("\n", 0, position) + 1, text[position : position + 50]
        if rest.startswith("..."):
            raise refusals.shortened_list(number)
        raise refusals.bad_list(number, rest) if rest else refusals.bad_list(row.number, row.text)
    return _cut(rows) if nested or len(rows) > 1 else _flat(row, reading), end.end()


def _skip(text: str, position: int) -> int:
    return gap.end() if (gap := _SKIP.match(text, position)) else position


def _cut(rows: list[Line]) -> list[Line]:
    word, cut = cache(_word), []
    for row in rows:
        text = row.text.strip().removesuffix(",")
        bare = re.sub(STRING, "q", text[: 20_000 if "/" in text else 2000])
        commas = "," in bare or "，" in bare
        cut.append(row.cut(list(map(word, find_cells(_CELL, text + ",") if commas else words(text)))))
        if "..." in bare.replace(",", " ").split():
            raise refusals.shortened_list(row.number)
        if slip := re.search(r"(?://|/\*).*|[^\s,，]{1,20}\s+[^\s,，]+" if commas else r"(?://|/\*).*", bare):
            raise refusals.bad_list(row.number, slip[0])
    return cut


def _word(cell: str) -> str:
    cell = cell.strip()
    if wrapped := _WRAPPED.fullmatch(cell):
        cell = wrapped[1] or wrapped[2] or ""
    return LITERAL + cell[1:-1] if is_quoted(cell) and cell[1:-1] in NULLS else unquoted(cell)


def _flat(whole: Line, reading: Reading) -> list[Line]:
    """One pair of brackets holds a single row, rows parted by `;` or line ends, or one string for each row."""
    quoted = whole.text.lstrip().startswith(('"', "'"))
    rows = []
    for number, text in enumerate(whole.text.split("\n", 2 * MAX_SIDE), whole.number):
        rows += [Line(number, part) for part in ([text] if quoted else text.split(";", MAX_SIDE + 1)) if part.strip()]
        if len(rows) > MAX_SIDE:
            raise refusals.too_many_cells(number)
    rows = _cut(rows)
    if quoted and (len(rows) == 1 or all(len(row.cells) == 1 for row in rows)):
        strings = [row.cut(characters(cell)) for row in rows for cell in row.cells]
        if len(strings) > 1 and len({len(row.cells) for row in strings}) == 1 and len(strings[0].cells) > 1:
            if reading.tiles(rows).pair_up or any(" " in row.cells for row in strings):
                raise refusals.cell_or_cells(whole.number, rows[0].cells[0])
            reading.notes.append(BY_CHARACTER)
            return strings
    reading.notes.append(
        Message("file.flat_list", "The list is not nested. Rows read from it: {rows}.", rows=len(rows))
    )
    return rows
