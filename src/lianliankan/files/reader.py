"""Reads a board file in any form. Where two readings are both likely, it refuses rather than guesses."""

import dataclasses
import json
import re
from collections.abc import Mapping
from itertools import chain, islice, pairwise
from typing import Any

from lianliankan.core.board import MAX_SIDE, Board
from lianliankan.core.cells import WALL, Content
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError, RulesError, ShareCodeError
from lianliankan.files import share
from lianliankan.files.clean import clean_rules, read_clean
from lianliankan.files.evidence import MARKS
from lianliankan.files.headings import Surroundings
from lianliankan.files.marks import case_note, interpret
from lianliankan.files.nested import find_list, read_list
from lianliankan.files.refusals import MAX_BYTES, MAX_HEADINGS, counted, refusal, shown, too_many_rows
from lianliankan.files.rule_lines import RuleLines
from lianliankan.files.shape import check_rectangle
from lianliankan.files.tables import Table
from lianliankan.files.text import Line, decode, lines_of, with_typed_line_ends, without_invisibles
from lianliankan.files.words import SPACE, Row

__all__ = ["MAX_BYTES", "read_board"]

# A drawn table has a ruled line after each row.
_MAX_LINES = 2 * MAX_SIDE + MAX_HEADINGS
# Counted before parsing, since 16 MB of empty lists would fill the memory.
_MAX_JSON_CONTAINERS = 200_000
_JSON_OBJECT = re.compile(r'\s*\{\s*"[^"\n]*"\s*:')
_CODE_FENCE = re.compile(r" *```\w* *")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|svg|table)\b", re.IGNORECASE)


def read_board(
    data: str | bytes,
    *,
    empty: str | None = None,
    wall: str | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Board:
    """The board in a file's text or bytes. Whatever was skipped or assumed is in its `notes`.

    `empty` and `wall` name the file's marks, and `overrides` are rules that win over the file's.
    """
    notes: list[str] = []
    given = _given_marks(empty, wall)
    text, stated = _unwrapped(decode(data, notes), notes)
    lines = lines_of(text)
    head = list(islice((line for line in islice(lines, _MAX_LINES) if not line.text.isspace()), 3))
    if rules := clean_rules(head):
        rules = _with(rules, overrides)
        grid = read_clean(lines, given, notes)
    else:
        rows = _loose_rows(text, stated, MARKS | given.keys(), notes)
        rules = _with(_with(Rules(), stated.rules), overrides)
        grid = interpret(rows, given, rules.shift != "none", notes)
    return Board(grid, rules, notes=notes + case_note(grid))


def _given_marks(empty: str | None, wall: str | None) -> dict[str, Content]:
    marks: dict[str, Content] = {}
    for word, content in ((empty, None), (wall, WALL)):
        if word is not None:
            spelled = SPACE if str(word).isspace() else str(word).strip()
            if spelled in marks:
                raise BoardFormatError(f"{shown(spelled)} cannot mark both empty cells and walls")
            marks[spelled] = content
    return marks


def _with(rules: Rules, changes: Mapping[str, Any] | None) -> Rules:
    for name in changes or ():
        if name not in (field.name for field in dataclasses.fields(Rules)):
            raise RulesError(f"there is no rule {name!r}; the rules are shift, ring and turns")
    return dataclasses.replace(rules, **(changes or {}))


def _unwrapped(text: str, notes: list[str]) -> tuple[str, RuleLines]:
    """The board's own text, out of a share code or a JSON object, with any rules that the object states."""
    stated = RuleLines(notes)
    if _MARKUP.match(text):
        raise refusal(1, "this is HTML or XML, not a board file; copy the table's cells, or save it as CSV")
    if share.is_code(text):
        try:
            return str(share.from_code(text)), stated
        except ShareCodeError as error:
            raise refusal(1, str(error)) from None
    if not _JSON_OBJECT.match(text):
        return text, stated
    if text.count("[") + text.count("{") > _MAX_JSON_CONTAINERS or text.count(",") > 2 * MAX_SIDE**2:
        raise refusal(1, f"the JSON object holds more than a board within the limit of {MAX_SIDE:,} rows and columns")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise refusal(getattr(error, "lineno", 1), f"this is not valid JSON: {getattr(error, 'msg', error)}") from None
    key = next((key for key in ("board", "grid") if isinstance(fields.get(key), str | list)), None)
    if key is None:
        raise refusal(1, 'a JSON object needs a "board", as text or as a list of rows')
    rules = fields["rules"] if isinstance(fields.get("rules"), dict) else {}
    for name, value in chain(rules.items(), fields.items()):
        if name.lower() in ("shift", "ring", "turns"):
            stated.set(1, name.lower(), str(value))
    notes.append(f'Read "{key}" from the JSON object. Lines are counted within it.')
    board = fields[key]
    return decode(board if isinstance(board, str) else json.dumps(board, separators=(",", ":")), notes), stated


def _loose_rows(text: str, stated: RuleLines, marks: frozenset[str], notes: list[str]) -> list[Row]:
    text = with_typed_line_ends(without_invisibles(text, notes), notes)
    lines = list(islice(lines_of(text), _MAX_LINES + 1))
    before_blank = {a.number for a, b in pairwise(lines) if b.number > a.number + 1 or b.text.isspace()}
    if found := find_list(text, lines[:MAX_HEADINGS]):
        return _list_rows(text, found, lines, Surroundings({}, before_blank, marks, notes), stated)
    if len(lines) > _MAX_LINES:
        raise too_many_rows(lines[MAX_SIDE].number)
    lines = [line for line in lines if not stated.take(line) and not _CODE_FENCE.fullmatch(line.text)]
    rows = Table(lines, before_blank, marks, notes).rows()
    if gaps := [a.line + 1 for a, b in pairwise(rows) if a.line in before_blank and b.line > a.line + 1]:
        notes.append(f"Skipped blank lines within the board, in {counted(len(gaps), 'place')} from line {gaps[0]}.")
    return rows


def _list_rows(
    text: str, found: tuple[Line, int], lines: list[Line], around: Surroundings, stated: RuleLines
) -> list[Row]:
    first, start = found
    rows, rest = read_list(text, start, around.marks, around.notes)
    check_rectangle(rows)
    for line in islice(lines_of(rest.text, rest.number), _MAX_LINES):
        if not (line.text.isspace() or stated.take(line) or _CODE_FENCE.fullmatch(line.text)):
            raise refusal(line.number, f"{shown(line.text)} follows the end of the list; a file holds one board")
    above = [line for line in lines if line.number < first.number and line.text.strip() and not stated.take(line)]
    around.texts = {line.number: line.text for line in above}
    for line in above:
        if re.fullmatch(r"\s*[\[{(].*[\]})][\s,]*", line.text[:20000]) and "," in line.text:
            raise refusal(line.number, "this looks like a row, but stands outside the list below it")
    around.skip([Row(line.number, line.text.split(None, MAX_SIDE)) for line in above], rows, as_cut=rows[0])
    return rows
