"""Finds the boards among the lists of a program: JSON, Python, C, Java, NumPy or MATLAB."""

import json
import re
from collections.abc import Iterator

from lianliankan.core.board import MAX_SIDE
from lianliankan.files.lines import MAX_CELLS, Line, Part, past_limit
from lianliankan.files.wording import refusal

# Repeats are bounded, because the regex engine keeps a record for each round of a group.
_STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*){0,99}"|'[^'\\\n]*(?:\\.[^'\\\n]*){0,99}'"""
_COMMENT = r"//.*(?!.)|/\*(?s:.{0,9999}?)\*/"
_PLAIN = r"""[^\[\]{}()"'/]*"""
_ROW = rf"{_PLAIN}(?:(?:{_STRING}|{_COMMENT}|/(?!/)|(?<=[0-9_])\([^()\n]{{1,99}}\)){_PLAIN}){{0,{MAX_CELLS + 1}}}"
_MAKER = r"vec!|\w{0,9}(?:[aA]rray|[lL]ist)Of|new \w+\[\]|(?<=\w)\[\]"
_TOKEN = re.compile(
    rf"(?P<gap>[\s,;]+|(?:\#|-- ).*|{_COMMENT}|{_MAKER})|(?P<row>[\[{{(]{_ROW}[\]}})])"
    rf"""|(?:{_STRING}|[^\[\]{{}}()"'/\#\n]+){{1,999}}|."""
)
_DECORATED = re.compile(rf"(?:\b[bLu])?({_STRING})|{_COMMENT}|(?:np|numpy)\.\w+\(([^()]*)\)")
_NAME = re.compile(r"(\w+)[\s\"']*[=:][^=:;]*$")
_GIVEN = re.compile(r"\w\s*=\s*(?:new \w+)?$|\w\($")


def list_parts(text: str) -> Iterator[Part]:
    """Each list of rows. With none, the lists given to a name or a call, or else lists that fill the last lines."""
    is_nested, fill_lines, others = False, True, list[tuple[Line, list[Line]]]()
    for lead, bracket, rows, rest in _runs(text):
        # `[A] [B]` is a row of two tiles, and `[Level 1]` over a table is a title.
        fill_lines = fill_lines and len({row.number for row in [lead, *rows]}) > len(rows)
        # A call such as print([1, 2]) is no list of rows, and neither is x[(i) + 1].
        if lead.text.endswith(("[", "{", "(")) and (rows[1:] or "(" not in lead.text[-1] + bracket):
            is_nested = True
            yield _part(lead, rows, None if rest.text.startswith(("]", "}", ")")) else rest)
        elif fill_lines or _GIVEN.search(lead.text):
            others.append((lead, rows))
    for lead, rows in () if is_nested else others:
        if (fill_lines and not rest.text) or _GIVEN.search(lead.text):
            yield _part(lead, rows, is_flat=not rows[1:])


def flat_part(place: str, line: Line) -> Part:
    """One pair of brackets holds a string for each row, or rows parted by `;` or line ends, or a single row."""
    strings = [string[1:-1] for string in re.findall(_STRING, line.text[: 1100 * MAX_CELLS])]
    lengths = {*map(len, strings)}
    if len(strings) > 1 and (len(lengths) == 1 < min(lengths) or all(re.search("[ ,]", text) for text in strings)):
        return Part(place, [Line(line.number + at, text) for at, text in enumerate(strings)])
    rows = [line.text] if strings else re.split(r"[;\n]", line.text, maxsplit=2 * MAX_SIDE)
    return Part(place, [Line(line.number, row) for row in rows if row.strip()], is_list=True)


def _runs(text: str) -> Iterator[tuple[Line, str, list[Line], Line]]:
    """Each run of rows with only gaps between: the code that leads up to it, its bracket, its rows, and the rest."""
    lead, bracket, rows, line = Line(0, ""), "", list[Line](), 1
    for token in _TOKEN.finditer(text.rstrip() + "\0"):
        if token["row"]:
            bracket = token[0][0]
            rows.append(Line(line, _plain(token[0][1:-1])))
            if len(rows) > MAX_SIDE:
                raise past_limit(line)
        elif not token["gap"]:
            if rows:
                yield lead, bracket, rows, Line(line, text[token.start() : token.start() + 50].strip())
            lead, rows = Line(line, lead.text[-200:] * (lead.number == line) + token[0]), []
        line += token[0].count("\n")


def _part(lead: Line, rows: list[Line], rest: Line | None = None, is_flat: bool = False) -> Part:
    """`rest` is where a list breaks off."""
    place = f"{name[1]}, line {lead.number}" if (name := _NAME.search(lead.text)) else f"line {lead.number or 1}"
    if stop := rest or next((Line(row.number, "...") for row in rows if "..." in row.text), None):
        return Part(place, error=refusal("bad_list", line=stop.number, text=stop.text or rows[-1].text))
    return flat_part(place, rows[0]) if is_flat else Part(place, rows, is_list=True)


def _plain(row: str) -> str:
    """A row as a table would have it: without comments or np.int64(…), and with its escapes undone."""
    is_decorated = any(sign in row for sign in ("/", "(", "\\", "b'", "u'", 'L"')) or ("'" in row and '"' in row)
    return _DECORATED.sub(_undecorated, row) if is_decorated else row


def _undecorated(found: re.Match[str]) -> str:
    if not (string := found[1]):
        return found[2] or ""
    try:
        kind: str = json.loads(f'"{string[1:-1]}"', strict=False)
    except ValueError:
        kind = string[1:-1]
    return '"' + kind.replace('"', '""') + '"'
