"""Parses the brackets of JSON, or of a program in Python, JavaScript, C, C#, Java, Lua, MATLAB and the like."""

import json
import re
from typing import NamedTuple

from lianliankan.files.lines import MOST_LINES, Line, past_limit

# Repeats are bounded, because the regex engine keeps a record for each round of a group. A lookahead drops them.
STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"|(?<![&<])'[^'\\\n]*(?:\\.[^'\\\n]*){0,99}'"""
_DIVIDED = r"//(?= ?\w+ *[])])"  # as in a[n // 2]
_COMMENT = rf"(?!{_DIVIDED})//.*(?!.)|(?s:/\*.*?(?:\*/|(?=\x00))|--\[\[.*?(?:\]\]|(?=\x00)))"
_PLAIN = r"""[^\[\]{}()"'/=:]*"""
_IN_A_CELL = rf"/(?![/*])|{_DIVIDED}|::|(?<=[\s,\[]):|(?<=[0-9_])\([^()\n]{{1,99}}\)"  # Tile::A, int64(1)
_CELLS = rf"{_PLAIN}(?:(?=(?P<some>(?:(?:{STRING}|{_COMMENT}|{_IN_A_CELL}){_PLAIN}){{1,1000}}))(?P=some)){{0,9999}}"
_ROW = rf"(?P<call>\((?=\[))?(?P<row>[\[{{(]{_CELLS}[\]}})])(?(call)\))"
# An index, a size, a type, or what is assigned to.
_NO_ROW = r"(?<=\w)(?:\[[\w, ]{0,20}\]){1,3}|(?<=shape)\(+[\d, ]+\)+|\[[][\w&;,? ]{0,40}\] *=|\[\](?=\w)"
_CODE = rf"""(?:{STRING}|\\.|-(?!-)|{_DIVIDED}|(?<=[=( ])/[^/\n* ][^/\n]{{0,99}}/|{_NO_ROW}|[^][{{}}()"'/#\\\0-]+)"""
_TOKEN = re.compile(rf"(?P<comment>(?:#(?!define)|-- ).*|{_COMMENT})|{_CODE}{{1,999}}|{_ROW}|(?P<sign>[][{{}}()\0])|.")
# What may stand before a row: commas, and what makes, indexes or adds to a list.
_MAKER = r"vec!|[\w.]{0,20}(?i:array|list|append|push|add)(?:Of|\.of)?|new[ \w<>,[\]]{0,99}|\[\d+\] *=|\[\]\w+"
GAP = re.compile(rf"[\s,;&]*(?:(?:{_MAKER})\s*)?")
_DECORATED = re.compile(rf"(?:\b[bLu])?({STRING})|{_COMMENT}|(?:np|numpy)\.\w+\(([^()]*)\)|(?<=[,\n]) *(?:#|--) [^,].*")
_NAME = re.compile(r"""\b(\w+(?:\[\d+\](?= *=))?)["']?(?:\[\w*\])*\s*(?::[^=:,\n]*)?(?:=|:(?!:))(?:[^=:;]|::)*$""")
_OPENING = {")": "(", "]": "[", "}": "{"}
_DEEPEST = 100


class Node(NamedTuple):
    """An opening bracket with what it holds, a closing one, or a run of rows, which are brackets around cells alone."""

    lead: str  # the code since the bracket before
    name: str  # the key or variable that ends it
    line: int
    sign: str
    rows: list[Line]
    items: list["Node"]

    def place(self, path: str) -> str:
        return f"{path[-60:]}, line {self.line}".lstrip(", ")

    @property
    def is_closed(self) -> bool:
        return bool(self.items) and _OPENING.get(self.items[-1].sign) == self.sign


def tree_of(text: str) -> Node:
    """A closing bracket closes all that was opened since its partner, so that a slip spoils only its own level."""
    if sum(map(text.count, "[{")) > 2 * MOST_LINES:  # 16 MB of empty lists would fill the memory.
        raise past_limit(1)
    stack, lead, line = [Node("", "", 1, "", [], [])], list[str](), 1
    for count, token in enumerate(_TOKEN.finditer(text + "\n\0")):
        if count > 5 * MOST_LINES or len(stack) > _DEEPEST:
            raise past_limit(line)
        if token["row"] or token["sign"]:
            rows, items = [Line(line, _plain(token["row"][1:-1]))] if token["row"] else [], stack[-1].items
            code, lead = "".join(lead), []
            name = _NAME.search(code[-200:]) if "=" in code or ":" in code else None
            node = Node(code, name[1] if name else "", line, (token["row"] or token[0])[0], rows, [])
            if rows and items and items[-1].rows and items[-1].sign == node.sign and GAP.fullmatch(node.lead):
                items[-1].rows.extend(rows)
            else:
                items.append(node)
            if node.sign in _OPENING:
                partners = [at for at, each in enumerate(stack) if each.sign == _OPENING[node.sign]]
                del stack[max(partners, default=len(stack)) :]
            elif not rows and node.sign in "[{(":
                stack.append(node)
        elif not token["comment"]:
            lead.append(token[0])
        line += token[0].count("\n")
    return stack[0]


def unquoted(string: str) -> str:
    if not string.startswith(("'", '"')):
        return string
    try:
        return str(json.loads(f'"{string[1:-1]}"', strict=False))
    except ValueError:
        return string[1:-1]


def _plain(row: str) -> str:
    """A row as a table would have it: without comments or np.int64(…), and with its escapes undone."""
    if any(sign in row for sign in ("/", "# ", "-- ", "(", "\\", "b'", "u'", 'L"')) or ("'" in row and '"' in row):
        return _DECORATED.sub(lambda s: '"' + unquoted(s[1]).replace('"', '""') + '"' if s[1] else s[2] or "", row)
    return row
