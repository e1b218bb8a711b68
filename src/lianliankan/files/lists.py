"""Finds the boards among the lists of a program: JSON, Python, JavaScript, C, C#, Java, Lua, NumPy or MATLAB."""

import json
import re
from collections.abc import Iterator
from itertools import product

from lianliankan.core.board import MAX_SIDE
from lianliankan.files.lines import MAX_CELLS, Line, Part, past_limit
from lianliankan.files.wording import refusal

Sizes = set[tuple[int, int]]

PACK_NAMES = "levels", "boards", "stages"
BOARD_KEY = "board|grid|map|data|tiles|cells"
SIZE_NAMES = ("height", "rows", "row", "h"), ("width", "cols", "columns", "col", "w")

# Repeats are bounded, because the regex engine keeps a record for each round of a group.
_STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*){0,99}"|'[^'\\\n]*(?:\\.[^'\\\n]*){0,99}'"""
_COMMENT = r"//.*(?!.)|(?s:/\*.*?(?:\*/|(?=\x00))|--\[\[.*?(?:\]\]|(?=\x00)))"
_PLAIN = r"""[^\[\]{}()"'/=:]*"""
_IN_A_CELL = r"/(?![/*])|::|(?<=[\s,\[]):|(?<=[0-9_])\([^()\n]{1,99}\)"  # as in Tile::A, :a and int64(1)
_ROW = rf"{_PLAIN}(?:(?:{_STRING}|{_COMMENT}|{_IN_A_CELL}){_PLAIN}){{0,{MAX_CELLS + 1}}}"
# What makes or indexes a list in Rust, Kotlin, Java, C# or Lua.
_MAKER = r"vec!|\w{0,9}(?:[aA]rray|[lL]ist)Of|new(?: [\w<>]+)?(?:\[\d*\]|(?= *\{))|(?<=\w)\[\]|(?<![]\w])\[\d+\] *="
_TOKEN = re.compile(
    rf"(?P<gap>[\s,;]+|(?:\#|-- ).*|{_COMMENT}|{_MAKER})|(?P<row>[\[{{(]{_ROW}[\]}})])"
    rf"""|(?:{_STRING}|[^\[\]{{}}()"'/\#\n]+){{1,999}}|."""
)
_DECORATED = re.compile(rf"(?:\b[bLu])?({_STRING})|{_COMMENT}|(?:np|numpy)\.\w+\(([^()]*)\)")
_NAME = re.compile(r"(\w+)[\s\"']*[=:][^=:;]*$")
_GIVEN = re.compile(rf"""\w\s*=\s*(?:new \w+)?$|\w\($|(?:{BOARD_KEY})["']?:\s*$""")
# Other arrays of a game's source.
NO_BOARD = re.compile(r"(?i)(?:dirs?|directions|offsets|colou?rs|palette), ")
_CALL = re.compile(r"(?m)^[ \t]*[\w.]{1,40}\((\[[^][\n]*\])\);?$")  # as `rows.append([1, 2])`
_PARTED = re.compile("[ ,]")
_PACK = re.compile(rf"(?i)\b(?:{'|'.join(PACK_NAMES)})\s*[=:]\s*[\[{{]$")
_SIZE = re.compile(r"(?:\A\s*|\[|shape\(+)([1-9]\d{0,3})(?:[ x×,]+|\]\[)([1-9]\d{0,3})(?= *\n|\] *=\s*\{|\))")
# A longer list with no size is more likely a whole board.
_LONGEST_LONE_ROW = 15


def list_parts(text: str) -> Iterator[Part]:
    """Each list of rows. With none, the lists given to a name or a call, or else lists that fill the last lines."""
    is_nested, fill_lines, others, sizes = False, True, list[tuple[Line, list[Line]]](), _sizes_in(text[:99_999])
    for lead, bracket, rows, rest in _runs(_CALL.sub(r"\1", text) if "([" in text else text):
        # `[A] [B]` is a row of two tiles, and `[Level 1]` over a table is a title.
        fill_lines = fill_lines and len({row.number for row in [lead, *rows]}) > len(rows)
        # A call such as print([1, 2]) is no list of rows, and neither is x[(i) + 1].
        if lead.text.endswith(("[", "{", "(")) and (rows[1:] or "(" not in lead.text[-1] + bracket):
            parts = _parts(lead, rows, sizes, None if rest.text.startswith(("]", "}", ")")) else rest)
            is_nested = is_nested or not NO_BOARD.match(parts[0].place)
            yield from parts
        elif (rows[1:] or bracket != "(") and (fill_lines or _GIVEN.search(lead.text)):
            others.append((lead, rows))
    for lead, rows in () if is_nested else others:
        if (fill_lines and re.match("(?i)$|shift|ring|turns", rest.text)) or _GIVEN.search(lead.text):
            yield from _parts(lead, rows, sizes, is_flat=not rows[1:])


def flat_part(place: str, line: Line, sizes: Sizes) -> Part:
    """One pair of brackets holds a string for each row, rows parted by `;` or line ends, or all cells of a size."""
    cells = re.split(rf"((?:{_STRING})+|[^\s,;]+)", line.text, maxsplit=MAX_SIDE**2 + 1)[1::2]
    strings = [cell[1:-1] for cell in cells[: MAX_SIDE + 1] if cell[0] in "\"'"]
    rows = [line.text] if strings else [*filter(str.strip, re.split(r"[;\n]", line.text, maxsplit=2 * MAX_SIDE))]
    widths = [width for height, width in sizes if height * width == len(cells)]
    if len(widths) == 1 and (len(rows) == 1 or len(rows) != widths[0]):  # A size may be stated either way round.
        rows = [", ".join(cells[at : at + widths[0]]) for at in range(0, len(cells), widths[0])]
    elif strings[1:] and (len({*map(len, strings)}) == 1 < len(strings[0]) or all(map(_PARTED.search, strings))):
        return Part(place, [Line(line.number + at, text) for at, text in enumerate(strings)])
    elif len(rows) == len(sizes) == 1:
        said = "{} × {}".format(*min(sizes))
        return Part(place, error=refusal("wrong_size", line=line.number, text=said, rows=1, cols=len(cells)))
    elif len(rows) == 1 and len(cells) > _LONGEST_LONE_ROW:
        return Part(place, error=refusal("bad_json", line=line.number))
    return Part(place, [Line(line.number, row) for row in rows], is_list=True)


def _sizes_in(text: str) -> Sizes:
    """Those that a program states, by name, as in `map[6][8]`, or on its first line."""
    named = (re.findall(rf"(?i)\b(?:{'|'.join(names)})\b[\s=:\"']+([1-9]\d{{0,3}})", text) for names in SIZE_NAMES)
    sides = [*_SIZE.findall(text), *product(*([*dict.fromkeys(each)][:30] for each in named))]
    return {(int(height), int(width)) for height, width in sides}


def _runs(text: str) -> Iterator[tuple[Line, str, list[Line], Line]]:
    """Each run of rows with only gaps between: the code that leads up to it, its bracket, its rows, and the rest."""
    lead, bracket, rows, line = Line(0, ""), "", list[Line](), 1
    for token in _TOKEN.finditer(text.rstrip() + "\0"):
        if token["row"]:
            if bracket == "(" and token[0][0] == "[" and not rows[1:]:
                rows = []  # Round brackets above square ones are part of a title.
            bracket = token[0][0]
            rows.append(Line(line, _plain(token[0][1:-1])))
            if len(rows) > MAX_SIDE:
                raise past_limit(line)
        elif not token["gap"]:
            if rows:
                yield lead, bracket, rows, Line(line, text[token.start() : token.start() + 50].strip())
            before = lead.text[-200:] * (lead.number == line) + " " * token[0][0].isalnum()
            lead, rows = Line(line, before + token[0]), []
        line += token[0].count("\n")


def _parts(lead: Line, rows: list[Line], sizes: Sizes, rest: Line | None = None, is_flat: bool = False) -> list[Part]:
    """`rest` is where a list breaks off."""
    place = f"{name[1]}, line {lead.number}" if (name := _NAME.search(lead.text)) else f"line {lead.number or 1}"
    if stop := rest or next((Line(row.number, "...") for row in rows if "..." in row.text), None):
        return [Part(place, error=refusal("bad_list", line=stop.number, text=stop.text or rows[-1].text))]
    is_flat = is_flat or bool(_PACK.search(lead.text))
    return [flat_part(place, row, sizes) for row in rows] if is_flat else [Part(place, rows, is_list=True)]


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
