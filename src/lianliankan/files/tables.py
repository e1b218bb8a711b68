"""Reads lines of cells, working out what separates them."""

import re
from dataclasses import replace

from lianliankan.errors import BoardFormatError
from lianliankan.files import refusals, spacing
from lianliankan.files.cells import QUOTED_CELL, SEPARATORS, by_separator
from lianliankan.files.evidence import Reading
from lianliankan.files.headings import find_grid
from lianliankan.files.text import Line
from lianliankan.messages import Message

_RULED = re.compile(r"(?=.{0,4000}?(?:--|==|:-|-:|[─━═]))[-=:+|\s\u2500-\u257f]+")


def read_table(lines: list[Line], reading: Reading) -> list[Line]:
    """The rows of the board. Every separator that most lines hold is tried, and pairing decides between them."""
    # The last lines, since titles come first, with quoted cells blotted out.
    texts = [line.text for line in lines[-60:] if "|" in line.text or not _RULED.fullmatch(line.text)]
    samples = [QUOTED_CELL.sub("q", text[:20_000]) + text[20_000:][-1:] for text in texts]
    filled = [text for text in samples if not text.isspace()] or samples
    found = [name for name, signs in SEPARATORS.items() if spacing.mostly([any(s in t for s in signs) for t in filled])]
    for separator in found:
        if _is_frame(SEPARATORS[separator], samples):
            if separator != "\t":
                reading.notes.append(Message("file.frame", "Ignored '{text}' at the ends of lines.", text=separator))
            lines = [
                line._replace(text=text) for line in lines if (text := line.text.strip(SEPARATORS[separator] + " "))
            ]
            return read_table(lines, reading)
    if len(found) > 1 and not any(re.search(r"[^\s,;|] *\t\s*[^\s,;|]", text) for text in samples):
        found = [separator for separator in found if separator != "\t"]  # Beside another separator, tabs only pad.
    if "|" in found:
        lines = _without_ruled_lines(lines, reading)
    if len(found) > 1:
        return _best(found, lines, reading)
    return _separated(found[0], lines, reading) if found else spacing.read_unseparated(lines, reading)


def _is_frame(signs: str, samples: list[str]) -> bool:
    """Whether a separator only stands at the ends of lines, as in `A B C;` and `|ABC|`."""
    held = [text.strip(" ") for text in samples if any(sign in text for sign in signs)]
    cores = [text.strip(signs + " ") for text in held]
    if all(len(core) < 2 for core in cores) or any(sign in core for core in cores for sign in signs):
        return False
    if signs == "\t" and all(" " in core for core in cores if core):
        return True
    ends = {(text[0] in signs, text[-1] in signs, sum(map(text.count, signs))) for text in held}
    return all(cores) and ends in ({(True, False, 1)}, {(False, True, 1)}, {(True, True, 2)})


def _without_ruled_lines(lines: list[Line], reading: Reading) -> list[Line]:
    """Drop the lines of a drawn table, and the `---` under the header of a Markdown one."""
    ruled = [line for line in lines if _RULED.fullmatch(line.text)]
    piped = [line for line in lines if "|" in line.text]
    if not ruled and len(piped) > 2 and re.fullmatch(r"\|?(?:-\|)*-\|?", piped[1].text[:4000].replace(" ", "")):
        # Single dashes are also empty cells. They rule the line if it has outer bars and no other cell is a dash.
        framed = piped[1].text.lstrip()[0] == "|"
        if framed == any("-" in line.text.replace(" ", "").split("|") for line in piped if line is not piped[1]):
            raise refusals.row_or_not(piped[1].number, piped[1].text)
        ruled = [piped[1]] if framed else []
    if ruled:
        reading.header = piped[0].number if ruled == piped[1:2] else 0
        reading.notes.append(Message("file.ruled", "Skipped the ruled lines, from line {line}.", line=ruled[0].number))
    numbers = {line.number for line in ruled}
    return [line for line in lines if line.number not in numbers]


def _best(separators: list[str], lines: list[Line], reading: Reading) -> list[Line]:
    """Of several separators, the only one that gives a board, or else the only one whose tiles pair up."""
    tries = {separator: replace(reading, notes=[]) for separator in separators}
    grids, errors = {}, []
    for separator in separators:
        try:
            grids[separator] = _separated(separator, lines, tries[separator])
        except BoardFormatError as error:
            errors.append(error)
    if not grids:
        raise errors[0]
    best, *rivals = [separator for separator, grid in grids.items() if reading.tiles(grid).pair_up] or grids
    if rivals:
        raise refusals.two_separators(grids[best][0].number, best, rivals[0])
    reading.notes.append(Message("file.separator", "Read '{text}' as the only separator.", text=refusals.shown(best)))
    reading.notes += tries[best].notes
    return grids[best]


def _separated(separator: str, lines: list[Line], reading: Reading) -> list[Line]:
    rows = by_separator((line for line in lines if separator == "\t" or not line.text.isspace()), separator)
    # Around the board, a line of tabs is a row only if it is as wide as one.
    filled = [row for row in rows if not row.text.isspace()] or rows
    widths = {len(row.cells) for row in filled}
    rows = [row for row in rows if len(row.cells) in widths or filled[0].number < row.number < filled[-1].number]
    grid = find_grid(rows, reading, separator)
    # `A B|C D` could be four cells. It is, if they pair up and the two do not.
    spaced = next(((row, cell) for row in grid if " " in row.text for cell in row.cells if " " in cell), None)
    if spaced and f'"{spaced[1]}"' not in spaced[0].text and not (tiles := reading.tiles(grid)).pair_up:
        pieces = reading.count(piece for kind in tiles.elements() for piece in kind.split())
        like_tiles = not all(family.endswith("word") for family in pieces.looks)
        if pieces.pair_up or (like_tiles and tiles.mostly_single and not pieces.mostly_single):
            raise refusals.cell_or_cells(spaced[0].number, spaced[1])
    return grid
