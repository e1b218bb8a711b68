"""Reads a nested list as JSON, Python, C, NumPy or MATLAB writes it."""

import re
from collections.abc import Sequence

from lianliankan.core.board import MAX_SIDE
from lianliankan.errors import BoardFormatError
from lianliankan.files.characters import characters
from lianliankan.files.evidence import NULLS, Census
from lianliankan.files.refusals import MAX_FIELDS, refusal, shown, too_many_columns, too_many_rows, two_readings
from lianliankan.files.text import Line
from lianliankan.files.words import LITERAL, SPACE, Row, Words, cut, hide_escapes

_CLOSERS = {"[": "]", "{": "}", "(": ")"}
# `board = `, `int map[8][18] = `, `np.array(`.
_START = re.compile(r"(?:[^=\n]{1,200}=)?\s{0,200}(?:(?:new )?[A-Za-z_][\w.]{0,40}(?:\(|\[\]\[\] ?))?(?=[\[{(])")
_BETWEEN = re.compile(r"[\s,;]*(?:(?://[^\n]*|#[^\n]*|/\*[^*]*\*/)[\s,;]*){0,100}")
_PLAIN = r"""[^\[\]{}()"']*"""
# No part is required, so a match never backtracks. `np.int64(1)` is one cell.
_CELLS = re.compile(rf"""{_PLAIN}(?:(?:"[^"\n]*"|'[^'\n]*'|(?<=\w)\([^()\n]*\)){_PLAIN}){{0,{MAX_FIELDS}}}""")
_WRAPPED = re.compile(r"(?:np|numpy)\.\w+\((.*)\)|[bLu]('.*'|\".*\")")
_ENDING = re.compile(r"(?:(?:dtype|shape) ?=[^\n]{0,100})?\)?")
_STRING = re.compile(r""""[^"]*"|'[^']*'""")


class _Literals(Words):
    def __missing__(self, raw: str) -> str:
        wrapped = _WRAPPED.fullmatch(raw.strip()) if raw[-1:] in ")'\"" else None
        word = super().__missing__((wrapped[1] or wrapped[2] or "") if wrapped else raw)
        if word in NULLS and raw.strip()[-1] in "'\"":
            word = LITERAL + word
        self[raw] = word
        return word


def find_list(text: str, head: Sequence[Line]) -> tuple[Line, int] | None:
    """The line on which a nested list starts, and the offset of its first bracket."""
    starts = [(line, match.end()) for line in head if (match := _START.match(text, line.offset))]
    starts = [
        (line, start) for line, start in starts if "\n" not in text[line.offset : start].lstrip() or "=" in line.text
    ]
    for line, start in starts:
        inner = _skip(text, start + 1)
        if text[inner : inner + 1] in _CLOSERS and (text[start] != "(" or _is_closed(text)):
            return line, start
    for line, start in starts:
        end = _cells_end(text, start)
        rest_of_line = text[end + 1 : end + 200].partition("\n")[0].strip(" \t,;)")
        whole = text[end : end + 1] == _CLOSERS[text[start]] and not rest_of_line
        after = _skip(text, end + 1)
        if whole and _is_closed(text) and text[after : after + 1] in ("", ")", text[start]):
            return line, start
    return None


def read_list(text: str, start: int, marks: frozenset[str], notes: list[str]) -> tuple[list[Row], Line]:
    """The rows, and all that follows the list."""
    scanner = _Scanner(hide_escapes(text), start)
    rows = scanner.rows()
    if scanner.flat is not None and len(rows) == 1:
        rows = _rows_of_flat_list(rows[0], scanner.flat, scanner.words, marks, notes)
    end = scanner.position
    return rows, Line(scanner.line(), text[end:], end)


class _Scanner:
    def __init__(self, text: str, position: int) -> None:
        self.text, self.position = text, position
        self.words = _Literals(backslashes=True)
        self.flat: str | None = None
        self._counted, self._line = 0, 1

    def line(self) -> int:
        self._line += self.text.count("\n", self._counted, self.position)
        self._counted = self.position
        return self._line

    def peek(self) -> str:
        return self.text[self.position : self.position + 1]

    def rows(self) -> list[Row]:
        opener, opened_on = self.peek(), self.line()
        inner = _skip(self.text, self.position + 1)
        enclosed = self.text[inner : inner + 1] in _CLOSERS
        if enclosed:
            self.position = inner
        else:
            self.flat = self.text[self.position + 1 : _cells_end(self.text, self.position)]
        rows: list[Row] = []
        while self.peek() in _CLOSERS:
            if len(rows) > MAX_SIDE:
                raise too_many_rows(self.line())
            rows.append(self._row())
        if enclosed:
            self._close(opener, opened_on)
        ending = _ENDING.match(self.text, self.position)
        self.position = _skip(self.text, ending.end() if ending else self.position)
        return rows

    def _row(self) -> Row:
        opener, line, start = self.peek(), self.line(), self.position
        self.position = _cells_end(self.text, start)
        cells = self.text[start + 1 : self.position]
        is_matrix = self.flat is not None and (";" in cells or "\n" in cells.strip())
        row = Row(line, []) if is_matrix else _row_of(line, cells, self.words)
        if self.peek() in _CLOSERS:
            raise refusal(self.line(), "the list is nested too deeply: a board is a list of rows, each a list of cells")
        self._close(opener, line)
        return row

    def _close(self, opener: str, line: int) -> None:
        if self.peek() != _CLOSERS[opener]:
            raise self._unexpected(opener, line)
        self.position = _skip(self.text, self.position + 1)

    def _unexpected(self, opener: str, line: int) -> BoardFormatError:
        rest = self.text[self.position : self.position + 50].partition("\n")[0]
        if not rest:
            return refusal(line, f"the '{opener}' is never closed; is the file cut short?")
        if rest.startswith("..."):
            return _shortened(self.line())
        return refusal(
            self.line(), f"expected a row or the '{_CLOSERS[opener]}' for line {line}, but found {shown(rest)}"
        )


def _skip(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position


def _cells_end(text: str, opener: int) -> int:
    cells = _CELLS.match(text, opener + 1)
    return cells.end() if cells else opener + 1


def _is_closed(text: str) -> bool:
    return text[-1000:].rstrip().rstrip(";,").endswith(tuple(_CLOSERS.values()))


def _shortened(line: int) -> BoardFormatError:
    return refusal(line, "'...' stands for cells that NumPy left out; print array.tolist() instead")


def _row_of(line: int, text: str, words: Words) -> Row:
    text = text.replace("\n", " ").replace("\t", " ").strip()
    bare = _STRING.sub("q", text[:20000])
    if "..." in bare.replace(",", " ").split():
        raise _shortened(line)
    if "//" in bare or "/*" in bare:
        raise refusal(line, "a comment stands among the cells of a row; move it after the row")
    commas = "," in bare or "，" in bare
    cells = cut(line, text.removesuffix(","), "," if commas else SPACE)
    if len(cells) > MAX_SIDE + 1:
        raise too_many_columns(line)
    if commas and re.search(r"[^\s,，] +[^\s,，]", bare[:2000]):
        raise refusal(line, "a comma is missing between two cells, or a kind with a space in it needs quotes")
    return Row(line, list(map(words.__getitem__, cells)))


def _rows_of_flat_list(row: Row, text: str, words: Words, marks: frozenset[str], notes: list[str]) -> list[Row]:
    """One pair of brackets holds a single row, rows parted by `;` or line ends, or one string for each row."""
    rows = [row]
    if not row.cells:
        rows = []
        for offset, line in enumerate(text.split("\n", 2 * MAX_SIDE)):
            parts = [line] if _STRING.search(line) else line.split(";", MAX_SIDE + 1)
            rows += [_row_of(row.line + offset, part, words) for part in parts if part.strip()]
            if len(rows) > MAX_SIDE:
                raise too_many_rows(row.line + offset)
    are_strings = _STRING.match(text.strip()) and (len(rows) == 1 or all(len(row.cells) == 1 for row in rows))
    cells = [Row(row.line, characters(cell)) for row in rows for cell in row.cells] if are_strings else []
    if len(cells) > 1 and len({len(row.cells) for row in cells}) == 1 and len(cells[0].cells) > 1:
        if Census.of(rows, marks).pairs_up or any(SPACE in row.cells for row in cells):
            first, second = "a cell", "a row of one character a cell"
            raise two_readings(row.line, "each string", first, second, "put each row in brackets of its own")
        notes.append("Read each string as a row, and each character as a cell.")
        return cells
    notes.append("Read the list as a single row." if len(rows) == 1 else "Read each line of the list as a row.")
    return rows
