"""Finds the boards among the lists of a program, of JSON, or of a map from the level editor Tiled."""

import re
import sys
from itertools import chain, islice, product

from lianliankan.core.board import MAX_SIDE
from lianliankan.files.brackets import GAP, STRING, Node, tree_of, unquoted
from lianliankan.files.lines import MAX_LEVELS, MOST_LINES, Line, Part, lines_of, past_limit
from lianliankan.files.rule_lines import VALUES
from lianliankan.files.wording import refusal, shown

_Sizes = set[tuple[int, int]]
_Found = tuple[int, list[Part]]  # Of the finds that stand side by side, only the surest are boards.
_GRID, _SIZED, _FLAT, _DOUBTFUL = range(4)
_PACKS = "levels", "boards", "stages"
_KEYS = *_PACKS, "layers", "board", "grid", "map", "layout", "cells", "tiles", "data"
_NO_BOARD = re.compile(r"(?i)(?:dirs?|directions|offsets|colou?rs|palette|hints?|solution|rewards|stars)\b")
# Steps to a cell's neighbours, and a few variables.
_NO_CELLS = re.compile(r"(?=.*-)(?:-?[01],-?[01];){4,9}|[A-Za-z](?:[^,;]*[,;]){1,4}")
_RULE_LINE = re.compile(r"(?im)^(?![ \t].*=|let |var )[^\n;[]{0,99}\b(?:shift|rings?|turns|gravity)\b[^\n;[]{0,99}$")
_FIELD = re.compile(rf"""(?:^|,)\s*["']?(\w+)["']?\s*(?:=>|[:=])\s*({STRING}|[\w.-]+)\s*(?=,|$)""")
_SIDES = [rf"(?i)\b(?:{names})\b[\s=:\"']+([1-9]\d{{0,3}})" for names in ("height|rows?|h", "width|cols?|columns|w")]
_SIZE = re.compile(r"(?:\A\s*|\[|shape\(+)([1-9]\d{0,3})(?:[ x×,]+|\]\[)([1-9]\d{0,3})(?= *\n|\] *=\s*(?:\[\]|$)|\))")
_BOARD_FILE, _JSON = re.compile("\n|^llk-"), re.compile(r"""[\s[]*\{\s*["']""")
_CELL = re.compile(r"""(?:"[^"]*"){1,9999}|'[^']*'|[^\s,;]+""")
_TMX_LAYER = re.compile(r"<layer\s([^<>]*)>[^<]*(?:<(?!data|layer)[^<]*){0,99}<data[^<>]*>(?:([\d\s,]+)</)?")
_TILE_BITS = 2**28 - 1  # The higher bits of Tiled's numbers flip a tile's picture.
_LONGEST_LONE_ROW = 15  # A longer list with no size is more likely a whole board.


def list_parts(text: str) -> list[Part]:
    """Nothing where the brackets are those of a table's title or cells."""
    # Counted before parsing, since 16 MB of empty lists would fill the memory.
    if (brackets := sum(map(text.count, "[{(")) - text.count("np.")) > 2 * MOST_LINES:
        raise past_limit(1)
    if layers := "<layer" in text and _TMX_LAYER.findall(text):
        text = "".join(f"{{{about},type=tilelayer,data=[{data}]}}".replace('" ', '",') for about, data in layers)
    elif re.match(r"\s*\{.*\}\s*\n\{", text):  # One document on each line, which may be cut short.
        text = "[" + re.sub(r"\S.*", r"(\g<0>)", text) + "]"
    elif brackets == 1 and re.fullmatch(r"\s*\[[^]]*\]\s*", text):
        text = f"={text}"
    root = tree_of(text if brackets or layers else "")
    parts = _in_code(root, "", set())[1] or [Part("", error=refusal("bad_json", line=1))] * bool(_JSON.match(text))
    said = _RULE_LINE.findall("[".join(item.lead[:2000] for item in root.items[:99] + root.items[-1:]))
    return _ruled(parts, {each: Line(text.count("\n", 0, text.find(each)) + 1, each) for each in said[:9]})


def _found(node: Node, path: str, sizes: _Sizes) -> _Found:
    """The boards in a node. `sizes` are those that the code around it states."""
    place, items = node.place(path), node.items
    if node.rows[1:]:  # A list on each line, unlike `[A] [B]`, which is a row of two tiles.
        return _FLAT, [Part(place, node.rows, is_list=True)] * (
            len({row.number for row in node.rows}) == len(node.rows)
        )
    if not items:
        return _flat(node, place, sizes) if node.rows else (_DOUBTFUL, [])
    rows = items[0].rows if GAP.fullmatch(items[0].lead) else []
    if not rows or (len(rows) == 1 and (node.sign == "(" or node.sign != items[0].sign)):
        return (_in_array if node.sign == "[" and not any(item.name for item in items) else _in_code)(node, path, sizes)
    elided = next((row for row in rows if "..." in row.text and not re.search("[\"']", row.text)), None)
    if elided or not (node.is_closed and len(items) == 2 and GAP.fullmatch(items[1].lead)):
        error = refusal("bad_list", line=(elided or rows[-1]).number, text=(elided or rows[-1]).text)
        rank, rest = _in_code(node._replace(items=items[1:], sign=""), path, sizes)
        return _GRID if rows[1:] else _DOUBTFUL, [Part(place, error=error), *rest * (rank == _GRID)]
    if node.name.lower() in _PACKS:
        return _GRID, [part for row in rows for part in _flat(items[0]._replace(lead="=", rows=[row]), place, sizes)[1]]
    cells = "".join(f"{row.text[:99]};" for row in rows[:10]).replace(" ", "")
    return _DOUBTFUL if _NO_CELLS.fullmatch(cells) else _GRID, [Part(place, rows, is_list=True)]


def _in_array(node: Node, path: str, sizes: _Sizes) -> _Found:
    """In a pack, a value that is no board keeps its place, as a bad level."""
    finds = list[_Found]()
    for item in node.items:
        finds += [(_DOUBTFUL, [])] * len(re.findall(r"""[\w"']\s*,""", item.lead + "," * (item.sign == "]")))
        finds += [_found(item, f"{path}[{len(finds)}]", sizes)] if item.items or item.rows else []
    rank = min((rank for rank, parts in finds if parts), default=_FLAT if node.name.lower() in _PACKS else _DOUBTFUL)
    errors = [refusal("bad_json", line=node.line)] * (rank < _DOUBTFUL and node.name != "layers")
    levels = (parts or [Part(f"{path}[{at}]", error=error) for error in errors] for at, (_, parts) in enumerate(finds))
    return rank, [*chain(*levels)]


def _in_code(node: Node, path: str, sizes: _Sizes) -> _Found:
    """An object's usual keys come first, and its `shift`, `ring` and `turns` are rules, as no variable is."""
    inner = (f",{each.lead}" for item in node.items if item.name in ("rules", "size") for each in item.items)
    code = "[]".join(item.lead for item in node.items) + "".join(inner)
    is_object = node.sign and any(item.name for item in node.items) and not re.search(r"(?m);\s*$", code)
    fields = {key.lower(): unquoted(value) for key, value in _FIELD.findall(code if is_object else "")}
    sizes, finds = _sizes_in(code) or sizes, dict[int, list[Part]]()
    if fields.get("type") == "tilelayer":
        return _GRID, _layer(node, f"layer {shown(fields.get('name', ''))}", sizes)
    for item in node.items:
        rank, parts = _found(item, f"{path}.{item.name}".strip("."), _sizes_in(item.lead[-99:]) or sizes)
        key = item.name.lower() if is_object and node.is_closed else ""
        if key in _KEYS and rank <= (_SIZED if key in ("tiles", "data") else _FLAT):
            rank = _KEYS.index(key) - len(_KEYS)
        elif _NO_BOARD.search(item.name) and all(row.text.count(",") < 4 for part in parts for row in part.lines[:1]):
            rank = _DOUBTFUL
        finds.setdefault(rank, []).extend(parts)
    rank, parts = min((each for each in finds.items() if each[1]), default=(_DOUBTFUL, []))
    if text := next(filter(_BOARD_FILE.search, (fields.get(key, "") for key in _KEYS)), ""):
        rank, parts = _GRID, [Part(node.place(path), lines_of(text))]
    elif is_object and not node.is_closed and not any(part.error for part in parts):
        rank, parts = min(rank, _FLAT), [*parts, Part(node.place(path), error=refusal("bad_json", line=node.line))]
    said = {
        key: re.sub("^(null|None)$", "any" if key == "turns" else "none", fields[key]) for key in VALUES.keys() & fields
    }
    return max(rank, _GRID), _ruled(parts, {key: Line(node.line, f"{key}: {said[key][:99]}") for key in sorted(said)})


def _ruled(parts: list[Part], rules: dict[str, Line]) -> list[Part]:
    return [part._replace(rules={**rules, **part.rules}) for part in parts]


def _layer(node: Node, place: str, sizes: _Sizes) -> list[Part]:
    for item in node.items:
        if item.name == "data" and item.rows and (data := item.rows[0].text.replace("\n", "")):
            data = re.sub(r"\d{1,10}", lambda cell: str(int(cell[0]) & _TILE_BITS or "."), data)
            return _flat(item._replace(lead="=", rows=[Line(item.line, data)]), place, sizes)[1] * bool(
                data.strip("., \t")
            )
    return [Part(place, error=refusal("tiled_layer"))]


def _flat(node: Node, place: str, sizes: _Sizes) -> _Found:
    """One list holds all cells of a size, a string for each board or row, or rows parted by `;` or line ends."""
    (number, text, *_), is_given = node.rows[0], re.search(f"={GAP.pattern}$", node.lead[-99:])
    if node.sign == "(" and not (is_given and node.lead[-1].isalpha()):
        return _DOUBTFUL, []
    cells = [sys.intern(cell[0]) for cell in islice(_CELL.finditer(text), MAX_SIDE**2 + 1)]
    strings = [cell[1:-1].replace('""', '"') for cell in cells[: MAX_LEVELS + 1] if cell[0] in "\"'"]
    rows = [*filter(str.strip, re.split("[;\n]", "" if strings or node.sign != "[" else text, maxsplit=2 * MAX_SIDE))]
    widths = [width for height, width in sizes if height * width == len(cells)]
    if len(widths) == 1 and (len(rows) < 2 or len(rows) != widths[0]):  # A size may be stated either way round.
        rows = [", ".join(cells[at : at + widths[0]]) for at in range(0, len(cells), widths[0])]
    elif strings and _BOARD_FILE.search(strings[0]):
        return _GRID, [Part(f"[{at}]", lines_of(each)) for at, each in enumerate(strings)]
    elif strings[1:] and len(strings[0]) > 1 and 2 * len({*(joined := "".join(strings))} - {*". #"}) <= len(joined):
        return _FLAT, [Part(place, [Line(number + at, each) for at, each in enumerate(strings)])]
    if rows[1:] or len(widths) == 1:
        return _SIZED if widths else _FLAT, [Part(place, [Line(number, row) for row in rows], is_list=True)]
    is_long = len(cells) > _LONGEST_LONE_ROW
    error = refusal("bad_json", line=number) if is_long or strings[1:] else None
    if len(sizes) == 1 and len(cells) > 1:
        error = refusal("wrong_size", line=number, text="{} × {}".format(*min(sizes)), rows=1, cols=len(cells))
    is_meant = is_long or (cells and is_given) or (error and node.name in _KEYS)
    return _FLAT if is_long else _DOUBTFUL, [Part(place, node.rows, error, is_list=True)] if is_meant else []


def _sizes_in(code: str) -> _Sizes:
    """Those that code states by name, as in `map[6][8]`, or on its first line."""
    named = ([*dict.fromkeys(re.findall(side, code[:99_999]))][:30] for side in _SIDES)
    return {(int(height), int(width)) for height, width in [*_SIZE.findall(code[:99_999]), *product(*named)]}
