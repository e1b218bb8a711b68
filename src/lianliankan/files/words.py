"""Cuts a line into cells at a separator, minding quotes.

A cell comes out as a *word*: its text without quotes. Text has no NUL by now, so NUL is free for two jobs: it
stands in for escapes while a line is cut, and as `LITERAL` it flags a word that is a kind, however it looks.
"""

import json
import re
from functools import cache
from itertools import islice
from typing import NamedTuple

from lianliankan.files.refusals import MAX_FIELDS, too_many_columns

LITERAL = "\0"
SPACE = " "
# Separators and their names, the surest first. Each full-width twin counts as the same separator.
SEPARATORS = {"\t": "tabs", "|": "'|'", ";": "semicolons", ",": "commas"}
TWINS = {"|": "｜│┃║", ";": "；", ",": "，、"}
ANY_SEPARATOR = "".join(SEPARATORS) + "".join(TWINS.values())

_ESCAPES = {"\\\\": "\0b", '\\"': "\0d", "\\'": "\0s"}
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_PYTHON_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|U(000[0-9a-fA-F]{5})|(')|.)")
# Repeats are bounded throughout, because the regex engine keeps a record for each round of a group.
QUOTED = "(?:\"[^\"\n]*\"){1,1000}|'[^'\n]*'|“[^“”\n]*”"


class Row(NamedTuple):
    line: int
    cells: list[str]


class Words(dict[str, str]):
    """Raw cells to words. Each distinct cell is unquoted once, and its word is then shared by the whole board."""

    def __init__(self, *, backslashes: bool) -> None:
        self.backslashes = backslashes

    def __missing__(self, raw: str) -> str:
        word = raw.strip()
        if is_quoted(word):
            word = self.unquoted(word)
        elif "\0" in word:
            word = restore_escapes(word)
        self[raw] = word
        return word

    def unquoted(self, quoted: str) -> str:
        word = restore_escapes(quoted[1:-1])
        if quoted[0] == '"':
            word = quoted[1:-1].replace('""', "\0d" if self.backslashes else '"')
            word = restore_escapes(word)
        if self.backslashes and "\\" in word:
            word = _unescaped(word, quoted[0])
        if word.isspace():
            return ""
        return LITERAL + word if word.startswith(LITERAL) else word

    def row(self, line: int, text: str, separator: str) -> Row:
        return Row(line, list(map(self.__getitem__, cut(line, text, separator))))


def is_quoted(raw: str) -> bool:
    return len(raw) > 1 and _QUOTES.get(raw[0]) == raw[-1]


def hide_escapes(text: str) -> str:
    """Hide escaped quotes, so that a string simply runs to the next quote."""
    if "\\" in text:
        for escape, stand_in in _ESCAPES.items():
            text = text.replace(escape, stand_in)
    return text


def restore_escapes(text: str) -> str:
    if "\0" in text:
        for escape, stand_in in _ESCAPES.items():
            text = text.replace(stand_in, escape)
    return text


def cut(line: int, text: str, separator: str) -> list[str]:
    """The raw cells of a line. `SPACE` stands for any run of white space."""
    if '"' in text or "'" in text or "“" in text:
        ended = text if separator == SPACE else text + separator
        cells = find_cells(_cell_pattern(separator), ended)
    elif separator == SPACE:
        cells = text.split(None, MAX_FIELDS)
    else:
        for twin in TWINS.get(separator, ""):
            text = text.replace(twin, separator)
        cells = text.split(separator, MAX_FIELDS)
    if len(cells) > MAX_FIELDS:
        raise too_many_columns(line)
    return cells


def find_cells(pattern: re.Pattern[str], text: str) -> list[str]:
    """What the pattern's one group finds, stopping soon after the limit on columns."""
    if len(text) <= 32 * MAX_FIELDS:
        return pattern.findall(text)
    return [match[1] for match in islice(pattern.finditer(text), MAX_FIELDS + 1)]


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    if separator == SPACE:
        return re.compile(rf"((?:{QUOTED})(?!\S)|\S+)")
    marks = re.escape(separator + TWINS.get(separator, ""))
    return re.compile(rf"( *(?:{QUOTED}) *|[^{marks}]*)[{marks}]")


def _unescaped(word: str, quote: str) -> str:
    """The escapes of JSON and Python. Where they make no sense, the backslashes were just text."""

    def as_json(escape: re.Match[str]) -> str:
        code = escape[1] or escape[2]
        return json.dumps(chr(int(code, 16)))[1:-1] if code else escape[3] or escape[0]

    text = word
    if quote != '"' or "\\x" in word or "\\U" in word or "\\'" in word:
        text = restore_escapes(hide_escapes(_PYTHON_ESCAPE.sub(as_json, word)).replace('"', "\0d"))
    try:
        return str(json.loads(f'"{text}"', strict=False))
    except ValueError:
        return word
