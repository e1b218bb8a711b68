"""Finds the boards among the lists of a program: JSON, Python, C, Java, NumPy or MATLAB."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from lianliankan.core.board import MAX_SIDE
from lianliankan.files.lines import MAX_CELLS, Line, Part, past_limit
from lianliankan.files.wording import refusal

# Repeats are bounded, because the regex engine keeps a record for each round of a group.
_STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*){0,99}"|'[^'\\\n]*(?:\\.[^'\\\n]*){0,99}'"""
_COMMENT = r"//.*|/\*(?s:.{0,9999}?)\*/"
_PLAIN = r"""[^\[\]{}()"'/]*"""
_ROW = rf"{_PLAIN}(?:(?:{_STRING}|{_COMMENT}|/|(?<=[0-9_])\([^()\n]{{1,99}}\)){_PLAIN}){{0,{MAX_CELLS + 1}}}"
_MAKER = r"vec!|\w{0,9}(?:[aA]rray|[lL]ist)Of|new \w+\[\]"
_TOKEN = re.compile(
    rf"(?P<gap>[\s,;]+|(?:\#|-- ).*|{_COMMENT}|{_MAKER})"
    rf"|(?P<open>[\[{{(])(?:(?P<row>{_ROW})[\]}})])?|(?P<close>[\]}})])"
    rf"""|{_STRING}|[^\[\]{{}}()"'/\#\n]+|."""
)
_DECORATED = re.compile(rf"(?:\b[bLu])?({_STRING})|{_COMMENT}|(?:np|numpy)\.\w+\(([^()]*)\)")
_BEFORE_FLAT = re.compile(r"(?:.*[\w\]]\s*(=))?\s*(?:new \w+\[\]\s*|[\w.]+\()?")
_NAME = re.compile(r"(\w+)[\s\"']*(?:\[\w*\]\s*)*[=:][^=:;]*$")


def list_parts(text: str) -> Iterator[Part]:
    """Each list of rows. With none, the lists that are given a name, or else a list on each of the last lines."""
    line, counted = 1, 0
    for start, rows, stop in _runs(text):
        line, counted = line + text.count("\n", counted, start), start
        place = f"{name[1]}, line {line}" if (name := _NAME.search(_before(text, start))) else f"line {line}"
        lines = [Line(line + text.count("\n", start, row.start()), _plain(row["row"])) for row in rows[:1]]
        for above, row in pairwise(rows):
            lines.append(Line(lines[-1].number + text.count("\n", above.start(), row.start()), _plain(row["row"])))
        if stop is not None or any("..." in row.text for row in lines):
            rest = "..." if stop is None else text[stop : stop + 50].strip() or rows[-1][0]
            end = line + text[start : min(stop or start, len(text.rstrip()))].count("\n")
            yield Part(place, error=refusal("bad_list", line=end, text=rest))
        else:
            yield flat_part(place, lines[0]) if start == rows[-1].start() else Part(place, lines, is_list=True)


def flat_part(place: str, line: Line) -> Part:
    """One pair of brackets holds a string for each row, or rows parted by `;` or line ends, or a single row."""
    strings = [string[1:-1] for string in re.findall(_STRING, line.text[: 1100 * MAX_CELLS])]
    lengths = {*map(len, strings)}
    if len(strings) > 1 and (len(lengths) == 1 < min(lengths) or all(re.search("[ ,]", text) for text in strings)):
        return Part(place, [Line(line.number + at, text) for at, text in enumerate(strings)])
    rows = [line.text] if strings else re.split(r"[;\n]", line.text, maxsplit=2 * MAX_SIDE)
    return Part(place, [Line(line.number, row) for row in rows if row.strip()], is_list=True)


def _runs(text: str) -> Iterator[tuple[int, list[re.Match[str]], int | None]]:
    """Where each run of rows starts, its rows, and where it breaks off if no bracket closes it."""
    opener, rows, loose, is_nested = None, list[re.Match[str]](), list[re.Match[str]](), False
    for token in _TOKEN.finditer(text + "\n\0"):
        if token["row"] is not None:
            (rows if opener else loose).append(token)
            if len(rows) > MAX_SIDE:
                raise past_limit(text.count("\n", 0, token.start()) + 1)
        elif not token["gap"]:
            # A call such as print([1, 2]) is no list of rows, and neither is x[(i) + 1].
            if opener and (rows[1:] or (rows and rows[0]["row"] and "(" not in opener["open"] + rows[0]["open"])):
                is_nested = True
                yield opener.start(), rows, None if token["close"] else token.start()
            else:
                loose += rows
            rows, opener = [], token if token["open"] else None
    # `[A] [B]` is a row of two tiles, and `[Level 1]` over a table is a title.
    starts = [
        (row, found) for row in loose * (not is_nested) if (found := _BEFORE_FLAT.fullmatch(_before(text, row.start())))
    ]
    run = [row for row, found in starts if found[1]]
    yield from ((row.start(), [row], None) for row in run)
    if not run and (run := [row for row, _ in starts]) and run == loose[-len(run) :]:
        yield from [(run[0].start(), run, None)] * (not text[run[-1].end() :].strip(" \t\n,;)"))


def _before(text: str, offset: int) -> str:
    return text[max(0, offset - 200) : offset].rpartition("\n")[2]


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
