"""Finds the grid among what stands around it: titles, a size line, labels, a remark."""

import re
from enum import IntEnum
from itertools import filterfalse

from lianliankan.files import refusals
from lianliankan.files.cells import ANY_SEPARATOR
from lianliankan.files.evidence import Reading, Tiles, look
from lianliankan.files.labels import are_labels, heads_a_sheet, lacks_only_a_corner, without_labels
from lianliankan.files.text import MAX_HEADINGS, Line, characters, check_rectangle, usual_line
from lianliankan.messages import Message

_SIZE = re.compile(r"(\d{1,9})(?:[\s,;|，]{1,20}|\s{0,9}[xX×*]\s{0,9})(\d{1,9})")
_WORD = re.compile(rf'[^\s"{ANY_SEPARATOR}]+')
_PADDING = ANY_SEPARATOR + ' "'


class _Words(IntEnum):
    """How a line's words compare with the board's tiles."""

    TILES = 0  # Most are the board's kinds, or they pair up among themselves.
    STRANGERS = 1  # None is on the board, though they look as if they could be.
    PROSE = 2  # Some look like nothing on the board.


def find_grid(lines: list[Line], reading: Reading, separator: str) -> list[Line]:
    """The board's rows, without labels."""
    above, grid = _split_by_width(lines)
    if (len(grid), len(grid[0].cells)) not in (stated_size(line.text) for line in above):
        grid = _without_blank_columns(grid, separator, reading)
    header = next((index for index in range(len(grid[:MAX_HEADINGS])) if heads_a_sheet(grid[index:])), 0)
    above, grid = above + [line for line in grid[:header] if any(line.cells)], grid[header:]
    while len(grid) > 1 and len(above) < MAX_HEADINGS and _is_wide_heading(grid[0], grid[1:], reading):
        above.append(grid.pop(0))
    if above and lacks_only_a_corner(_WORD.findall(above[-1].text[:20_000]), grid):
        grid = without_labels([above.pop(), *grid], reading, certainly=True)
    else:
        grid = without_labels(grid, reading, certainly=False)
    skip_headings(above, grid, lines, reading)
    if above and not any(grid[0].cells):
        _keep_as_row(grid[0], reading)
    if len(grid) > 2 and _has_a_word(last := grid[-1]):
        tiles = reading.tiles(grid[:-1])
        if tiles.pair_up and _compare(last, tiles, reading) >= (_Words.STRANGERS if _is_padded(last) else _Words.PROSE):
            raise refusals.row_or_not(last.number, last.text)
    check_rectangle(grid)
    return grid


def _split_by_width(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The grid is the run of equally wide lines at the end, unless another width is commoner."""
    if not lines:
        raise refusals.no_board()
    width = len(lines[-1].cells)
    start = max((index for index, line in enumerate(lines, 1) if len(line.cells) != width), default=0)
    voters = [line for line in lines[:start] if width not in stated_size(line.text)] + lines[start:]
    if start > MAX_HEADINGS or width != len(usual_line(voters[::-1]).cells) > 1:
        check_rectangle(lines[lines.index(usual_line(voters)) :])
    return lines[:start], lines[start:]


def skip_headings(above: list[Line], grid: list[Line], lines: list[Line], reading: Reading) -> None:
    """Pass over the lines above the grid. One that is neither its size nor a title is a row of the wrong width."""
    tiles, size = reading.tiles(grid if above else []), (len(grid), len(grid[0].cells))
    # Words that hardly pair may be no board at all, but the end of a letter.
    is_board = bool(tiles) and (not tiles.mostly_single or (len(grid) > 1 and not any(map(_is_word, tiles))))
    for line in above:
        text, stated = refusals.shown(line.text.strip(_PADDING)), stated_size(line.text)
        words = _compare(line, tiles, reading, size[1] if len(line.cells) != size[1] else 0)
        unlike_a_row = (tiles.pair_up or _has_a_word(line)) and reading.marks.isdisjoint(filter(None, line.cells))
        if stated in (size, size[::-1]):
            note = Message("file.size", "Skipped line {line}, '{text}', as the size.", line=line.number, text=text)
        elif stated and words:
            raise refusals.wrong_size(line.number, text, *size)
        elif words and (line.set_off or (is_board and (words == _Words.PROSE or unlike_a_row))):
            note = Message("file.title", "Skipped line {line}, '{text}', as a title.", line=line.number, text=text)
        else:
            check_rectangle([other for other in lines if other.number >= line.number])
            raise refusals.row_or_not(line.number, text)
        reading.notes.append(note)


def stated_size(text: str) -> tuple[int, ...]:
    """The two numbers of a line such as `8 18` or `8x18`."""
    found = _SIZE.fullmatch(text.strip(_PADDING))
    return (int(found[1]), int(found[2])) if found else ()


def _without_blank_columns(grid: list[Line], separator: str, reading: Reading) -> list[Line]:
    """A separator that starts or ends every line adds no column."""
    width = len(grid[0].cells)
    # A spreadsheet pads a rule to its full width. The rule is in the first column, so that is a column.
    padded = any(line.text.count(separator) == width - 1 and line.text[0] != separator for line in reading.rule_lines)
    ends = [end for end in (-1, 0) if not any(row.cells[end] or row.text.rstrip(" ")[end] == '"' for row in grid)]
    for end in ends:
        if (end or not padded) and any(any(row.cells) for row in grid):
            grid = [row.cut(row.cells[:-1] if end else row.cells[1:]) for row in grid]
            warning = Message(
                "file.blank_column",
                "Dropped blank column {column}. With a shift or no ring, that changes the game; "
                "to keep it, write '.' in it.",
                column=width if end else 1,
            )
            reading.notes += [] if separator == "|" and len(ends) == 2 else [warning]  # Bars frame a table.
    return grid


def _is_wide_heading(line: Line, rows: list[Line], reading: Reading) -> bool:
    """Whether a first line that is as wide as a row is a size line or a title all the same."""
    is_size = stated_size(line.text) == (len(rows), len(line.cells))
    if not is_size and set(line.cells) <= set(rows[0].cells):
        return False  # This spares a large board the count.
    tiles = reading.tiles(rows)
    if is_size:
        among_numbers = "number" in tiles.looks and not _is_by_character(line)
        if among_numbers and (reading.tiles([line, *rows]).pair_up or not tiles.pair_up):
            return _keep_as_row(line, reading)
        if len(line.cells) == 2:
            raise refusals.row_or_not(line.number, line.text)
        return True
    if not tiles or are_labels(line.cells, 2) or are_labels(line.cells[1:], 2 if line.cells[0] else 1):
        return False
    words = _compare(line, tiles, reading)
    prose = words == _Words.PROSE
    if not words or not (_has_a_word(line) or (prose and (line.set_off or _is_by_character(line)))):
        return False
    if line.number == reading.header or _is_padded(line) or (line.set_off and not rows[0].set_off):
        return prose or (tiles.pair_up and len(rows) > 1) or " " in line.cells[0] or _keep_as_row(line, reading)
    if (prose or tiles.pair_up) and len(rows) > 1 and not tiles.mostly_single:
        raise refusals.row_or_not(line.number, line.text)
    return _keep_as_row(line, reading)


def _keep_as_row(line: Line, reading: Reading) -> bool:
    """Note that a doubtful line is no heading."""
    reading.notes.append(
        Message("file.row", "Read line {line} as a row. Delete it if it is not one.", line=line.number)
    )
    return False


def _compare(line: Line, tiles: Tiles, reading: Reading, width: int = 0) -> _Words:
    """`width` is the board's, where the line's differs: then `AB.C` above `A B . C` is a row that was run together."""
    own = (tiles.keys() | reading.marks).__contains__
    words = [word for cell in line.cells for word in ([cell] if own(cell) else _WORD.findall(cell[:200])) if word]
    strangers = reading.count(filterfalse(own, words))
    if not strangers or strangers.pair_up:
        return _Words.TILES
    # A title shares some letters with a board of single characters, and a Chinese one looks just like a row.
    chinese = strangers.total() == len(words) and strangers.looks == {"caseless letter"}
    capitalised = line.text.istitle() and line.text.isalpha() and look(line.cells[0]) not in tiles.looks
    if _is_by_character(line) and (" " in line.cells or line.set_off or chinese or capitalised):
        words = line.text.split()
    if len(words) == 1 and len(words[0]) <= width and not line.set_off and all(map(own, characters(words[0]))):
        return _Words.TILES
    strangers = reading.count(filterfalse(own, words))
    unlike = [word for word, count in strangers.items() if count % 2 and look(word) not in tiles.looks]
    known = sum(word in tiles for word in words)
    # One word unlike the tiles can outweigh one that is a tile, as in `Level 3`. A single character says less.
    if any(map(_is_word, unlike)):
        return _Words.PROSE if 2 * len(unlike) >= strangers.total() + known or not known else _Words.TILES
    if 2 * len(unlike) > len(words) or (not known and len(unlike) > any(map(own, words))):
        return _Words.PROSE
    return _Words.STRANGERS if strangers and not known and (line.set_off or strangers.mostly_single) else _Words.TILES


def _is_word(cell: str) -> bool:
    """As opposed to a number or a single character."""
    return bool(cell) and look(cell).endswith("word")


def _has_a_word(line: Line) -> bool:
    return any(map(_is_word, line.cells))


def _is_padded(line: Line) -> bool:
    """As a spreadsheet saves a line of text: in the first cell, with the others blank."""
    return len(line.cells) > 1 and not any(line.cells[1:])


def _is_by_character(line: Line) -> bool:
    return len(line.cells) > 1 and all(line.cells) and "".join(line.cells).strip() == line.text.strip()
