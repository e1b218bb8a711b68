"""Finds the boards among the lists of a program: JSON, Python, C, Java, NumPy or MATLAB."""

import json
import re
from collections.abc import Iterator
from itertools import product

from lianliankan.core.board import MAX_SIDE
from lianliankan.files.lines import MAX_CELLS, Line, Part, past_limit
from lianliankan.files.wording import refusal

Size = tuple[int, int]

# Repeats are bounded, because the regex engine keeps a record for each round of a group.
_STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*){0,99}"|'[^'\\\n]*(?:\\.[^'\\\n]*){0,99}'"""
_COMMENT = r"//.*(?!.)|(?s:/\*.{0,9999}?\*/|--\[\[.{0,9999}?\]\])"
_PLAIN = r"""[^\[\]{}()"'/=:]*"""
_ROW = rf"{_PLAIN}(?:(?:{_STRING}|{_COMMENT}|/(?!/)|(?<=[0-9_])\([^()\n]{{1,99}}\)){_PLAIN}){{0,{MAX_CELLS + 1}}}"
# What makes or indexes a list in Rust, Kotlin, Java, C# or Lua.
_MAKER = r"vec!|\w{0,9}(?:[aA]rray|[lL]ist)Of|new(?: [\w<>]+)?(?:\[\d*\]|(?= *\{))|(?<=\w)\[\]|(?<![]\w])\[\d+\] *="
_TOKEN = re.compile(
    rf"(?P<gap>[\s,;]+|(?:\#|-- ).*|{_COMMENT}|{_MAKER})|(?P<row>[\[{{(]{_ROW}[\]}})])"
    rf"""|(?:{_STRING}|[^\[\]{{}}()"'/\#\n]+){{1,999}}|."""
)
_DECORATED = re.compile(rf"(?:\b[bLu])?({_STRING})|{_COMMENT}|(?:np|numpy)\.\w+\(([^()]*)\)")
_NAME = re.compile(r"(\w+)[\s\"']*[=:][^=:;]*$")
_GIVEN = re.compile(r"""\w\s*=\s*(?:new \w+)?$|\w\($|(?:board|grid|map|data|tiles|cells)["']?:\s*$""")
_PARTED = re.compile("[ ,]")
_PACK = re.compile(r"(?i)(?:levels|boards|stages|maps)\s*[=:]\s*[\[{]$")
_SIZE = re.compile(r"(?:\A\s*|\[|shape\(+)([1-9]\d{0,3})(?:[ x×,]+|\]\[)([1-9]\d{0,3})(?= *\n|\] *=|\))")
SIZE_NAMES = ("height", "rows", "row", "h"), ("width", "cols", "columns", "col", "w")
# A longer list with no size is more likely a whole board.
_LONGEST_LONE_ROW = 15


def list_parts(text: str) -> Iterator[Part]:
    """Each list of rows. With none, the lists given to a name or a call, or else lists that fill the last lines."""
    is_nested, fill_lines, others, size = False, True, list[tuple[Line, list[Line]]](), _stated_size(text[:99_999])
    for lead, bracket, rows, rest in _runs(text):
        # `[A] [B]` is a row of two tiles, and `[Level 1]` over a table is a title.
        fill_lines = fill_lines and len({row.number for row in [lead, *rows]}) > len(rows)
        # A call such as print([1, 2]) is no list of rows, and neither is x[(i) + 1].
        if lead.text.endswith(("[", "{", "(")) and (rows[1:] or "(" not in lead.text[-1] + bracket):
            is_nested = True
            yield from _parts(lead, rows, size, None if rest.text.startswith(("]", "}", ")")) else rest)
        elif fill_lines or _GIVEN.search(lead.text):
            others.append((lead, rows))
    for lead, rows in () if is_nested else others:
        if (fill_lines and re.match("(?i)$|shift|ring|turns", rest.text)) or _GIVEN.search(lead.text):
            yield from _parts(lead, rows, size, is_flat=not rows[1:])


def flat_part(place: str, line: Line, size: Size) -> Part:
    """One pair of brackets holds a string for each row, all cells of the size, or rows parted by `;` or line ends."""
    cells, (height, width) = re.split(rf"((?:{_STRING})+|[^\s,;]+)", line.text, maxsplit=MAX_SIDE**2)[1::2], size
    strings = [cell[1:-1] for cell in cells[: MAX_SIDE + 1] if cell[0] in "\"'"]
    rows = [line.text] if strings else [*filter(str.strip, re.split(r"[;\n]", line.text, maxsplit=2 * MAX_SIDE))]
    if cells and len(cells) == height * width:
        rows = [", ".join(cells[at : at + width]) for at in range(0, len(cells), width)]
    elif strings[1:] and (len({*map(len, strings)}) == 1 < len(strings[0]) or all(map(_PARTED.search, strings))):
        return Part(place, [Line(line.number + at, text) for at, text in enumerate(strings)])
    elif not rows[1:] and (height * width or len(cells) > _LONGEST_LONE_ROW):
        code = "wrong_size" if height * width else "bad_json"
        return Part(place, error=refusal(code, line=line.number, text=f"{height} × {width}", rows=1, cols=len(cells)))
    return Part(place, [Line(line.number, row) for row in rows], is_list=True)


def _stated_size(text: str) -> Size:
    """The one size that a program states, by name, as in `map[6][8]`, or on its first line."""
    named = (re.findall(rf"(?i)\b(?:{'|'.join(names)})\b[\s=:\"']+([1-9]\d{{0,3}})", text) for names in SIZE_NAMES)
    sizes = {*_SIZE.findall(text)} or {*product(*map(set, named))}
    return next(((int(height), int(width)) for height, width in sizes if len(sizes) == 1), (0, 0))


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


def _parts(lead: Line, rows: list[Line], size: Size, rest: Line | None = None, is_flat: bool = False) -> list[Part]:
    """`rest` is where a list breaks off."""
    place = f"{name[1]}, line {lead.number}" if (name := _NAME.search(lead.text)) else f"line {lead.number or 1}"
    if stop := rest or next((Line(row.number, "...") for row in rows if "..." in row.text), None):
        return [Part(place, error=refusal("bad_list", line=stop.number, text=stop.text or rows[-1].text))]
    is_flat = is_flat or bool(_PACK.search(lead.text))
    return [flat_part(place, row, size) for row in rows] if is_flat else [Part(place, rows, is_list=True)]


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
