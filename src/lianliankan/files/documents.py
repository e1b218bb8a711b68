"""Finds the boards in JSON, and in the maps of the level editor Tiled."""

import json
import math
import pyexpat  # ElementTree would add to the download of every player.
import re
from collections.abc import Iterator
from typing import Any

from lianliankan.errors import BoardFormatError
from lianliankan.files.lines import Line, Part, lines_of
from lianliankan.files.lists import PACK_NAMES, SIZE_NAMES, Sizes, flat_part
from lianliankan.files.rule_lines import VALUES, take_rules
from lianliankan.files.text import text_of
from lianliankan.files.wording import refusal, shown

# An object, or a list of objects, of grids or of whole board files. A lone grid is left to `lists`.
JSON = re.compile(r'\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*(?:\[\s*\[|"(?:llk-|[^"\n]{0,9999}\\n)))')
# The higher bits of Tiled's numbers flip a tile's picture.
_TILE_BITS = 2**28 - 1


def json_parts(text: str) -> Iterator[Part]:
    """One document, or one on each line."""
    is_one = not re.match(r"\s*\{.*\}\s*\n\{", text)
    for line in [Line(0, text)] if is_one else lines_of(text):
        place = "" if is_one else f"line {line.number}"
        try:
            yield from _level(json.loads(line.text), place, set())
        except (ValueError, RecursionError) as error:
            yield Part(place, error=refusal("bad_json", line=line.number or getattr(error, "lineno", 1)))


def tmx_parts(text: str) -> list[Part]:
    """Each tile layer of a Tiled map. Other markup is refused."""
    elements: list[tuple[str, dict[str, Any], list[str]]] = []
    parser = pyexpat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: elements.append((tag, attributes, []))
    parser.CharacterDataHandler = lambda data: elements[-1][2].append(data)
    try:
        parser.Parse(text.lstrip() * ("<!ENTITY" not in text), True)
    except (pyexpat.ExpatError, ValueError):
        raise refusal("markup") from None
    layers = [attributes for tag, attributes, _ in elements if tag == "layer"]
    cells = ["".join(data) * (about.get("encoding") == "csv") for tag, about, data in elements if tag == "data"]
    if not 0 < len(layers) == len(cells):
        raise refusal("markup")
    for layer, data in zip(layers, cells, strict=True):
        layer |= {"type": "tilelayer", "data": [*map(int, re.findall("[0-9]{1,10}", data))]}
    return _level({"layers": layers}, "", set())


def _level(value: Any, place: str, sizes: Sizes) -> list[Part]:
    """A value that ought to hold a board. `sizes` holds the one that the objects around it state."""
    try:
        if isinstance(value, str):
            return [Part(place, lines_of(text_of(value, None, [])))]
        if value and _is_flat(value):
            if width := next((width for height, width in sizes if height * width == len(value)), 0):
                return _search([value[at : at + width] for at in range(0, len(value), width)], place, set())
            is_pack = re.search("\n|^llk-", str(value[0]))
            return _pack(value, place, sizes) if is_pack else [flat_part(place, _row(1, value), sizes)]
        return _search(value, place, sizes) or [Part(place, error=refusal("bad_json", line=1))]
    except BoardFormatError as error:
        return [Part(place, error=error)]


def _pack(levels: list[Any], place: str, sizes: Sizes) -> list[Part]:
    return [part for index, level in enumerate(levels) for part in _level(level, f"{place}[{index}]", sizes)]


def _search(value: Any, place: str, sizes: Sizes) -> list[Part]:
    """The boards under the usual keys or, without those, every list of rows."""
    if isinstance(value, dict):
        fields, rules = {shown(key.lower()): item for key, item in value.items()}, dict[str, object]()
        for name, item in [*(own.items() if isinstance(own := fields.get("rules"), dict) else ()), *fields.items()]:
            if name in VALUES:
                take_rules(Line(1, f"{name}: {'any' if (name, item) == ('turns', None) else shown(str(item))}"), rules)
        return [part._replace(rules={**rules, **part.rules}) for part in _in_object(fields, place, sizes)]
    if not isinstance(value, list) or _is_flat(value):
        return []
    if _is_flat(value[0]):
        return [Part(place, [_row(number, row) for number, row in enumerate(value, 1)], is_list=True)]
    parts = _pack(value, place, sizes)
    return parts * any(not part.error or part.error.args[0].code != "file.bad_json" for part in parts)


def _in_object(fields: dict[str, Any], place: str, sizes: Sizes) -> list[Part]:
    height, width = (next(filter(None, (_side(fields.get(key)) for key in keys)), 0) for keys in SIZE_NAMES)
    sizes, run = {(height, width)} if height and width else sizes, fields.get("data")
    if fields.get("type") == "tilelayer":
        if not isinstance(run, list) or {*map(type, run)} != {int}:
            raise refusal("tiled_layer")
        place = f"layer {shown(str(fields.get('name', '')))}"
        return _level([cell & _TILE_BITS or "." for cell in run], place, sizes) if any(run) else []
    if isinstance(fields.get("layers"), list):
        return [part for layer in fields["layers"] for part in _search(layer, place, sizes)]
    if key := next((key for key in PACK_NAMES if isinstance(fields.get(key), list)), None):
        return _pack(fields[key], f"{place}.{key}".lstrip("."), sizes)
    usual = [fields[key] for key in ("board", "grid", "map", "tiles", "data") if isinstance(fields.get(key), list)]
    run = max(filter(_is_flat, usual or fields.values()), key=len, default=[])
    if len(run) > height > 0 < width or len(run) in map(math.prod, sizes):
        return _level(run, place, sizes)
    if key := next((key for key in ("board", "grid") if isinstance(fields.get(key), str | list)), None):
        return _level(fields[key], place, sizes)
    if isinstance(rows := fields.get("map"), list) and {*map(type, rows)} in ({str}, {list}):
        return _level(rows, place, sizes)
    return [part for key, item in fields.items() for part in _search(item, f"{place}.{key}".lstrip("."), sizes)]


def _side(value: Any) -> int:
    found = isinstance(value, int | float | str) and re.fullmatch(r"([0-9]{1,9})(\.0)?", str(value))
    return int(found[1]) if found else 0


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and not {dict, list} & {*map(type, value)}


def _row(number: int, cells: Any) -> Line:
    """Each row counts as a line."""
    if not _is_flat(cells):
        raise refusal("bad_list", line=number, text=json.dumps(cells)[:50])
    return Line(number, json.dumps(cells, ensure_ascii=False)[1:-1].replace('\\"', '""').replace("\\\\", "\\"))
