"""Finds the boards among the lists of a program, of JSON, or of a map from the level editor Tiled."""

import re
import sys
from itertools import chain, islice, pairwise, product

from lianliankan.core.board import MAX_SIDE
from lianliankan.files.brackets import GAP, STRING, Node, tree_of, unquoted
from lianliankan.files.lines import MAX_LEVELS, Line, Part, lines_of
from lianliankan.files.rule_lines import VALUES
from lianliankan.files.wording import refusal, shown

_Sizes = set[tuple[int, int]]
_Found = tuple[int, list[Part]]  # Of the finds that stand side by side, only the surest are boards.
_GRID, _FLAT, _DOUBTFUL = range(3)
_PACKS, _SETTINGS = ("levels", "boards", "stages"), ("rules", "size", "config", "settings")
_KEYS = *_PACKS, "layers", "board", "grid", "map", "layout", "cells", "tiles", "data"
_NO_BOARD = re.compile(r"(?i)(?:dirs?|directions|offsets|colou?rs|palette|hints?|solution|path|rewards|stars)$")
_STEPS, _VARIABLES = re.compile(r"(?=.*-)(?:-?[01],-?[01];){4,9}"), re.compile(r"[a-z](?:[^,;]*[,;]){1,4}|[A-Z]\w+;")
_RULE_LINE = re.compile(r"(?im)^(?![ \t].*=|let |var )[^\n;[]{0,99}\b(?:shift|rings?|turns|gravity)\b[^\n;[]{0,99}$")
_FIELD = re.compile(rf"""(?:^|,|\n(?= *"))\s*[:"']?(\w+)["']? *[:=]>?\s*({STRING}|[^,\n]{{1,99}})(?=\s*(?:[,"]|$))""")
_SIDES = [rf"(?i)\b(?:{names})\b[\s=:\"']+([1-9]\d{{0,3}})" for names in ("height|rows?|h", "width|cols?|columns|w")]
_SIZE = re.compile(r"(?:\A\s*|\[|shape\(+)([1-9]\d{0,3})(?:[ x×,]+|\]\[)([1-9]\d{0,3})(?= *\n|\] *=\s*(?:\[\]|$)|\))")
_BOARD_FILE, _JSON = re.compile("\n|llk-"), re.compile(r"""[\s[]*\{\s*["']""")
_CELL, _ROW_END = re.compile(r"""(?:"[^"]*"){1,9999}|'[^']*'|[^\s,;]+"""), re.compile(r"; *\.{3}|[;\n]")
_TMX_LAYER = re.compile(r"<layer\s([^<>]*)>[^<]*(?:<(?!data|layer)[^<]*){0,99}<data[^<>]*>(?:([\d\s,]+)</)?")
_TILE_BITS = 2**28 - 1  # The higher bits of Tiled's numbers flip a tile's picture.
_LONGEST_LONE_ROW = 15  # A longer list with no size is more likely a whole board.


def list_parts(text: str) -> list[Part]:
    """Nothing where the brackets are those of a table's title or cells."""
    if layers := "<layer" in text and _TMX_LAYER.findall(text):
        text = "".join(f"{{{about},type=tilelayer,data=[{data}]}}".replace('" ', '",') for about, data in layers)
    elif re.match(r"""\s*(\{["']|\[\[).*[^,[{\s] *\n\s*?^\1""", text, re.MULTILINE):
        # A document on each line, perhaps cut short. The moves of our own deals would take long to parse.
        text = "[" + re.sub(r"\S.*", r'(\g<0>""=)', re.sub(r'"solution": [][\d, ]+', "", text)) + "]"
    root = tree_of("=" * bool(re.fullmatch(r"\s*\[[^]]*\]\s*", text)) + text if re.search(r"[\[{(]", text) else "")
    parts = _in_code(root, "", set())[1] or [_no_level("", 1)] * bool(_JSON.match(text))
    outside = "[".join(item.lead for item in root.items if parts)
    said = _RULE_LINE.findall(re.sub(r"(?m)^[ \t]+", "", outside) if text[:1] in " \t" else outside)[:99]
    return _ruled(parts, {each: Line(text.count("\n", 0, text.find(each)) + 1, each) for each in said})


def _found(node: Node, path: str, sizes: _Sizes) -> _Found:
    """The boards in a node. `sizes` are those that the code around it states."""
    place, items = node.place(path), node.items
    if node.rows[1:]:  # A list on each line, unlike `[A] [B]`, which is a row of two tiles.
        return _FLAT, [Part(place, node.rows, is_list=True)] * (len({r.number for r in node.rows}) == len(node.rows))
    if not items:
        return _flat(node, place, sizes) if node.rows else (_DOUBTFUL, [])
    rows, is_pack = items[0].rows if GAP.fullmatch(items[0].lead) else [], node.name.lower() in _PACKS
    if is_pack or not rows or (len(rows) == 1 and (node.sign == "(" or node.sign != items[0].sign)):
        is_array = (node.sign == "[" or bool(is_pack and rows)) and not any(item.name for item in items)
        return (_in_array if is_array else _in_code)(node, path, sizes)
    elided = next((row for row in rows if "..." in row.text and not re.search("[\"']", row.text)), None)
    if elided or not (node.is_closed and len(items) == 2 and GAP.fullmatch(items[1].lead)):
        error = refusal("bad_list", line=(elided or rows[-1]).number, text=(elided or rows[-1]).text)
        rank, rest = _in_code(node._replace(items=items[1:], sign="["), path, sizes)
        return _GRID if rows[1:] else _DOUBTFUL, [Part(place, error=error), *rest * (rank == _GRID)]
    cells = "".join(f"{row.text[:99]};" for row in rows[:10]).replace(" ", "")
    parts = [] if _STEPS.fullmatch(cells) else [Part(place, rows, is_list=True)]
    return _DOUBTFUL if _VARIABLES.fullmatch(cells) else _GRID, parts


def _in_array(node: Node, path: str, sizes: _Sizes) -> _Found:
    """In a pack, a value that is no board keeps its place, as a bad level."""
    values = list[Node]()
    for item in node.items:
        plain = re.findall(r"""(?:^|,)\s*[\w"'-][^,[]*(?=,)""", item.lead[:99_999] + "," * (item.sign == "]"))
        values += [item._replace(rows=[], items=[])] * len(plain) + [item] * bool(item.items)
        values += (item._replace(line=row.number, rows=[row]) for row in item.rows)
    finds = [_found(value, f"{path}[{at}]", sizes) for at, value in enumerate(values[: MAX_LEVELS + 1])]
    rank = min((rank for rank, parts in finds if parts), default=_FLAT if node.name.lower() in _PACKS else _DOUBTFUL)
    are_levels = rank < _DOUBTFUL and node.name != "layers"
    levels = (parts or [_no_level(f"{path}[{n}]", values[n].line)] * are_levels for n, (_, parts) in enumerate(finds))
    return rank, [*chain(*levels)]


def _in_code(node: Node, path: str, sizes: _Sizes) -> _Found:
    """An object's usual keys come first, and its `shift`, `ring` and `turns` are rules, as no variable is."""
    inner = "".join(f",{each.lead}" for item in node.items if item.name.lower() in _SETTINGS for each in item.items)
    code = "[]".join(item.lead for item in node.items) + inner
    is_object = bool(node.sign) and not re.search(r"(?m);\s*$", code)
    fields = {key.lower(): unquoted(value.strip()) for key, value in _FIELD.findall(code if is_object else inner)}
    has_keys, sizes, finds = is_object and fields, _sizes_in(code) or sizes, dict[int, list[Part]]()
    if re.search(r'"(?:board|grid)": *(?:null|\[\])', code):  # If it holds no board, then no hint may pass for one.
        finds[_GRID - 1] = [_no_level(path, node.line)]
    if fields.get("type") == "tilelayer":
        return _GRID, _layer(node, f"layer {shown(fields.get('name', ''))}", sizes)
    order = {key: at - len(_KEYS) for at, key in enumerate(_KEYS) if has_keys and node.is_closed}
    for item, after in sorted(pairwise([*node.items, node]), key=lambda pair: order.get(pair[0].name.lower(), 0)):
        own_sizes = _sizes_in(_statement(item.lead, after.lead)) if item.rows else None
        rank, parts = _found(item, f"{path}.{item.name}".strip("."), own_sizes or sizes)
        if parts and item.name.lower() in order and rank <= (_GRID if item.name in ("tiles", "data") else _FLAT):
            finds = {_GRID: parts}
            break
        is_other = _NO_BOARD.search(item.name) and all(r.text.count(",") < 3 for p in parts for r in p.lines[:1])
        finds.setdefault(_DOUBTFUL if is_other and parts and parts[0].is_list else rank, []).extend(parts)
    rank, parts = min((each for each in finds.items() if each[1]), default=(_DOUBTFUL, []))
    has_slip = node.sign != "[" and any(item.sign in "[]" and not (item.rows or item.is_closed) for item in node.items)
    if text := next(filter(_BOARD_FILE.search, (fields.get(key, "") for key in _KEYS)), ""):
        rank, parts = _GRID, [Part(node.place(path), lines_of(text))]
    elif ((parts and has_slip) or (has_keys and not node.is_closed)) and not any(part.error for part in parts):
        rank, parts = min(rank, _FLAT), [*parts * (len(parts) > 1), _no_level(path, node.line)]
    said = {k: re.sub("^(null|None)$", "any" if k == "turns" else "none", v) for k, v in fields.items() if k in VALUES}
    return max(rank, _GRID), _ruled(parts, {key: Line(node.line, f"{key}: {said[key][:99]}") for key in said})


def _statement(before: str, after: str) -> str:
    return re.split("[;\n]", before[-99:])[-1] + "[]" + re.split("[;\n]", after[:99])[0]


def _no_level(place: str, line: int) -> Part:
    return Part(place[-60:], error=refusal("bad_json", line=line))


def _ruled(parts: list[Part], rules: dict[str, Line]) -> list[Part]:
    return [part._replace(rules={**rules, **part.rules}) for part in parts]


def _layer(node: Node, place: str, sizes: _Sizes) -> list[Part]:
    for item in node.items:
        if item.name == "data" and item.rows and (data := item.rows[0].text.replace("\n", "")):
            data = re.sub(r"\d{1,10}", lambda cell: str(int(cell[0]) & _TILE_BITS or "."), data)
            return _flat(item._replace(rows=[Line(item.line, data)]), place, sizes)[1] if data.strip("., \t") else []
    return [Part(place, error=refusal("tiled_layer"))]


def _flat(node: Node, place: str, sizes: _Sizes) -> _Found:
    """One list holds all cells of a size, a string for each board or row, or rows parted by `;` or line ends."""
    (number, text, *_), is_given = node.rows[0], re.search(f"={GAP.pattern}$", node.lead[-99:])
    if node.sign == "(" and not (is_given and node.lead[-1].isalpha()):
        return _DOUBTFUL, []
    cells = [sys.intern(cell[0]) for cell in islice(_CELL.finditer(text), MAX_SIDE**2 + 1)]
    strings = [cell[1:-1].replace('""', '"') for cell in cells[: MAX_LEVELS + 1] if cell[0] in "\"'"]
    rows = [*filter(str.strip, _ROW_END.split("" if strings or node.sign != "[" else text, 2 * MAX_SIDE))]
    widths = [width for height, width in sizes if height * width == len(cells)]
    if len(widths) == 1 and (len(rows) < 2 or len(rows) != widths[0]):  # A size may be stated either way round.
        rows = [", ".join(cells[at : at + widths[0]]) for at in range(0, len(cells), widths[0])]
    elif any(map(_BOARD_FILE.search, strings)):
        return _GRID, [Part(f"[{at}]", lines_of(each)) for at, each in enumerate(strings)]
    elif strings[1:] and len(strings[0]) > 1 and 1.5 * len({*(joined := "".join(strings))} - {*". #"}) <= len(joined):
        return _FLAT, [Part(place, [Line(number + at, each) for at, each in enumerate(strings)])]
    if rows[1:] or len(widths) == 1:
        return _GRID if widths else _FLAT, [Part(place, [Line(number, row) for row in rows], is_list=True)]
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
