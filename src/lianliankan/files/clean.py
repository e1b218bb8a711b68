"""The clean form, which is read literally, with no guessing, and always reads back as the same board."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from lianliankan.core.board import Board
from lianliankan.core.cells import WALL, Cell, Content
from lianliankan.core.rules import ANY_TURNS, SHIFTS, Rules, read_turns
from lianliankan.files.lines import MAX_CELLS, Line, shape_error
from lianliankan.files.marks import notes_on
from lianliankan.files.tables import ANY_SEPARATOR
from lianliankan.files.wording import note, refusal

_RULES = rf"shift: ({'|'.join(SHIFTS)})", "ring: (yes|no)", f"turns: ([0-9]{{1,7}}|{ANY_TURNS})"
HEAD = re.compile(r"[^\S\n]*\n\s*".join(_RULES) + r"[^\S\n]*$", re.MULTILINE)
# Repeats are bounded, because the regex engine keeps a record for each round of a group.
_STRING = r'"[^"\\\n]*(?:(?:\\.|"")[^"\\\n]*){0,99999}"'
_PART = rf'{_STRING}|[^\s|"][^\s|]*'
_CELL = re.compile(rf"((?:{_PART})(?:\|(?:{_PART}))?(?!\S)|\S+)")
_KIND_AND_FACE = re.compile(rf"({_PART})\|({_PART})")
_SUSPECT = re.compile(f"[{ANY_SEPARATOR}]|^(?i:shift|ring|turns)[:：]")
_MISTAKABLE = re.compile(f"[ {re.escape(ANY_SEPARATOR)}:：\"'“”‘’]")
# Python calls these unprintable, but they are parts of emoji.
_EMOJI_GLUE = re.compile("[\u200d\U000e0020-\U000e007f]")
# JSON would join the escapes of these two code points into one.
_SURROGATE_PAIR = re.compile("(?<=[\ud800-\udbff])(?=[\udc00-\udfff])")


def read_clean(
    lines: Sequence[Line], empty: str | None, wall: str | None, overrides: Mapping[str, Any], notes: list[str]
) -> Board | None:
    """The board, if it is in the clean form. `empty` and `wall` are the caller's own marks."""
    filled = [line for line in lines if not line.text.isspace()]
    if not (head := HEAD.match("\n".join(line.text.strip() for line in filled[:3]))):
        return None
    _refuse_blank_cells([line for line in lines if "\t" in line.text and line.number > filled[2].number])
    words = {"faces: yes": False, "faces: words": True}.get(filled[3].text.strip()) if filled[3:] else None
    given = {word: mark for word, mark in ((empty, None), (wall, WALL)) if word is not None}
    contents: dict[str, Any] = {".": None, "#": WALL} | given
    rows, faces = [], dict[Cell, str]()
    for row, line in enumerate(filled[3 if words is None else 4 :]):
        cells = _CELL.split(line.text, MAX_CELLS + 1)[1::2] if '"' in line.text else line.text.split(None, MAX_CELLS)
        for col, parts in enumerate(() if words is None else map(_KIND_AND_FACE.fullmatch, cells)):
            if parts:
                cells[col] = parts[1]
                faces |= {} if parts[1] in given else {(row, col): _kind(parts[2], line.number)}
        for cell in sorted({*cells}.difference(contents)):
            contents[cell] = given.get(kind := _kind(cell, line.number), kind)
        rows.append(line.cut(tuple(map(contents.__getitem__, cells))))
    if error := shape_error(rows):
        raise error
    grid: Any = [row.cells for row in rows]
    kinds = {kind: count for kind, count in Counter(chain.from_iterable(grid)).items() if isinstance(kind, str)}
    is_packed = len(grid[0]) == len({*map(len, kinds)}) == 1 < len(kinds) == len(grid) and len(min(kinds)) > 1
    rules = Rules(**{"shift": head[1], "ring": head[2] == "yes", "turns": read_turns(head[3]), **overrides})
    notes = [*notes, *[note("one_column")] * is_packed, *notes_on(kinds)]
    return Board(grid, rules, faces=faces, words=bool(words), notes=notes)


def _kind(cell: str, line: int) -> str:
    if cell[0] != '"':
        if _SUSPECT.search(cell):
            raise refusal("not_clean", line=line, text=cell)
        return cell
    with suppress(ValueError, TypeError):
        # Strings that touch are one kind, for the sake of surrogate pairs.
        apart = re.sub(r'\\.|(?<=.)("")(?=.)', lambda found: '","' if found[1] else found[0], cell)
        if all(strings := json.loads(f"[{apart}]", strict=False)):
            return "".join(strings)
    raise refusal("bad_quote", line=line, text=cell)


def _refuse_blank_cells(tabbed: list[Line]) -> None:
    """A tab is as good as a space, unless tabs enclose blank cells, which would vanish."""
    first = next((line.text for line in tabbed if line.text.strip()), "")
    for number, text, *_ in tabbed:
        is_row = text.strip() or ("\t" in first.strip() and text.count("\t") == first.count("\t"))
        if is_row and (re.search(r"\t *\t|^$", text.strip()) or (text[0] == "\t") != (first[0] == "\t")):
            raise refusal("not_clean", line=number, text=text)


def write_board(board: Board) -> str:
    spellings: dict[Content, str] = {None: ".", WALL: "#"}
    spellings |= {kind: _spelled(kind) for kind in set(chain.from_iterable(board.grid)) if isinstance(kind, str)}
    rows = [list(map(spellings.__getitem__, row)) for row in board.grid]
    for (row, col), face in board.faces.items():
        rows[row][col] += f"|{_spelled(face)}"
    faces = ["faces: words"] if board.words else ["faces: yes"] * bool(board.faces)
    return "\n".join([*rule_lines(board.rules), *faces, *map(" ".join, rows), ""])


def rule_lines(rules: Rules) -> list[str]:
    turns = ANY_TURNS if rules.turns is None else rules.turns
    return [f"shift: {rules.shift}", f"ring: {'yes' if rules.ring else 'no'}", f"turns: {turns}"]


def _spelled(kind: str) -> str:
    """A kind as a bare word or, where that could be mistaken for something else, as a JSON string."""
    is_visible = kind.isprintable() or (kind[0].isprintable() and _EMOJI_GLUE.sub("", kind).isprintable())
    if is_visible and kind not in (".", "#") and not _MISTAKABLE.search(kind):
        return kind
    quoted = "".join(json.dumps(text, ensure_ascii=False) for text in _SURROGATE_PAIR.split(kind))
    return quoted if quoted.isprintable() else "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)
