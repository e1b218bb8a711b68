"""Reads the clean form: literally, with no guessing."""

import json
import re
from collections.abc import Iterable, Sequence

from lianliankan.core.board import MAX_SIDE
from lianliankan.core.cells import WALL, Content, Grid
from lianliankan.core.rules import SHIFTS, Rules
from lianliankan.files.refusals import refusal, shown, too_many_columns, too_many_rows
from lianliankan.files.shape import check_rectangle
from lianliankan.files.text import Line
from lianliankan.files.words import ANY_SEPARATOR, Row, find_cells, hide_escapes, restore_escapes

_RULE_LINES = re.compile(f"shift: ({'|'.join(SHIFTS)})\nring: (yes|no)\nturns: ([012])")
_CELL = re.compile(r'((?:"[^"]*"){1,1000}(?!\S)|\S+)')
_SUSPECT = re.compile(f"[{re.escape(ANY_SEPARATOR)}]|^(?i:shift|ring|turns)[:：]")
_BLANK_CELL = re.compile(r"\S *\t *\t\s*\S")
_NOT_CLEAN = (
    "The three rule lines above mean the clean form, where only spaces separate cells and such a kind is written "
    "in double quotes. To have another form read, drop a rule line that states its default"
)


def clean_rules(head: Sequence[Line]) -> Rules | None:
    """The rules, if these are exactly the three lines that start the clean form."""
    match = _RULE_LINES.fullmatch("\n".join(line.text.strip() for line in head))
    return Rules(match[1], match[2] == "yes", int(match[3])) if match else None


def read_clean(lines: Iterable[Line], marks: dict[str, Content], notes: list[str]) -> Grid:
    """The grid. `marks` are the caller's own words for empty cells and walls."""
    contents = _Contents(marks)
    grid: list[tuple[Content, ...]] = []
    widths: list[Row] = []
    tabbed: list[Line] = []
    for count, line in enumerate(lines):
        if (len(grid) == MAX_SIDE and not line.text.isspace()) or count > 3 * MAX_SIDE:
            raise too_many_rows(line.number)
        if "\t" in line.text:
            tabbed.append(line)
        cells = find_cells(_CELL, hide_escapes(line.text)) if '"' in line.text else line.text.split(None, MAX_SIDE)
        if len(cells) > MAX_SIDE:
            raise too_many_columns(line.number)
        if cells:
            contents.line = line.number
            grid.append(tuple(map(contents.__getitem__, cells)))
            widths.append(Row(line.number, [""] * len(cells)))
    _refuse_blank_cells(tabbed)
    check_rectangle(widths)
    if _looks_like_characters(grid):
        notes.append("Read each line as one cell, as the clean form says. For more columns, put spaces between cells.")
    return tuple(grid)


class _Contents(dict[str, Content]):
    def __init__(self, marks: dict[str, Content]) -> None:
        super().__init__({".": None, "#": WALL} | marks)
        self.marks = marks
        self.line = 0

    def __missing__(self, raw: str) -> Content:
        if raw[0] == '"':
            kind = self._string(raw)
        elif not raw.isalnum() and _SUSPECT.search(raw):
            raise refusal(
                self.line, f"{shown(restore_escapes(raw))} could be one kind, or more than that. {_NOT_CLEAN}"
            )
        else:
            kind = restore_escapes(raw)
        self[raw] = content = self.marks.get(kind, kind)
        return content

    def _string(self, raw: str) -> str:
        try:
            parts = [json.loads(restore_escapes(f'"{part}"'), strict=False) for part in raw[1:-1].split('""')]
        except ValueError:
            parts = [""]
        if raw[-1] != '"' or not all(parts):
            problem = "is not a JSON string with a kind in it"
            raise refusal(self.line, f"{shown(restore_escapes(raw))} {problem}. {_NOT_CLEAN}")
        return "".join(parts)


def _refuse_blank_cells(tabbed: list[Line]) -> None:
    """A tab is as good as a space, unless tabs enclose blank cells, which would vanish."""
    between = [line for line in tabbed if "\t" in line.text.strip()]
    indents = {line.text.startswith("\t") for line in tabbed if not line.text.isspace()}
    for line in tabbed:
        if line.text.isspace():
            encloses = bool(between) and line.text.count("\t") == between[0].text.count("\t")
        else:
            encloses = bool(_BLANK_CELL.search(line.text)) or (len(indents) > 1 and line.text.startswith("\t"))
        if encloses:
            raise refusal(line.number, f"the tabs could be spacing, or enclose an empty cell. {_NOT_CLEAN}")


def _looks_like_characters(grid: list[tuple[Content, ...]]) -> bool:
    lengths = {len(row[0]) if isinstance(row[0], str) else 1 for row in grid}
    return len(grid[0]) == 1 < len(grid) == len(set(grid)) and len(lengths) == 1 and lengths != {1}
