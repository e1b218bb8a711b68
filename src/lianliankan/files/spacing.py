"""Reads lines with no separator. Spaces can part cells or be cells, and a file that leaves it open is refused."""

import re
from collections.abc import Callable
from functools import cache
from itertools import chain, islice

from lianliankan.errors import BoardFormatError
from lianliankan.files import refusals
from lianliankan.files.cells import ANY_SEPARATOR, LITERAL, SEPARATORS, by_separator, is_quoted, unquoted, words
from lianliankan.files.clean import ONE_COLUMN
from lianliankan.files.evidence import MARKS, Reading, Tiles, whole_number
from lianliankan.files.headings import find_grid, stated_size
from lianliankan.files.text import Line, characters, check_rectangle
from lianliankan.messages import Message

BY_CHARACTER = Message("file.characters", "Read each character as a cell.")

_PRONOUNCEABLE = re.compile(r"(?=.*[aeiouy])(?=.*[i-z])[A-Za-z][a-z]{2,20}")


def mostly(lines: list[bool]) -> bool:
    """Whether something holds for the grid's lines. Titles can outnumber a small grid, but never end the file."""
    return (len(lines) < 6 or 2 * sum(lines) >= len(lines)) if any(lines[-1:]) else 2 * sum(lines) > len(lines)


def read_unseparated(lines: list[Line], reading: Reading) -> list[Line]:
    lines = [line for line in lines if not line.text.isspace()]
    if " " in reading.marks:
        return _by_character(lines, reading, str)
    spaced = [len(line.text.split(None, 1)) > 1 or is_quoted(line.text.strip()) for line in lines]
    try:
        if mostly(spaced):
            return _by_word(lines, reading)
        start = len(lines) - spaced[::-1].index(True) if any(spaced) else 0
        if _is_one_column(lines[start:], lines[start - 1].text if start else "", reading):
            reading.notes.append(ONE_COLUMN)
            return _by_word(lines, reading)
        grid = _by_character(lines, reading, str.strip)
    except BoardFormatError as error:
        _refuse_by_cause(Message.of(error), lines, by_character=not mostly(spaced))
        raise
    indent = min(_starts(row)[0] for row in grid)
    for row in grid:
        if _starts(row) != (indent,) and (len(row.text.strip()) > 1 or _equally_long(grid)):
            raise refusals.spaces_or_cells(row.number, row.text)
    return grid


def _refuse_by_cause(message: Message, lines: list[Line], by_character: bool) -> None:
    """Two rows that differ in characters may have been cut the wrong way. If so, say what is wrong with them."""
    numbers = (message.values["line"], message.values["other"]) if message.code == "file.ragged" else ()
    pair = [line for line in lines if line.number in numbers]
    for separator, signs in SEPARATORS.items():
        if any(sign in line.text.strip(signs) for line in pair for sign in signs):
            check_rectangle(by_separator(pair, separator))
    rows = [line for line in lines[lines.index(pair[0]) :][:60] if not stated_size(line.text)] if pair else []
    for line in rows:
        if re.search(r"\s\S", line.text) and len(rows) > 1 and _equally_long(rows):
            raise refusals.spaces_or_cells(line.number, line.text)
    if by_character and any(re.fullmatch(r"\s*\S(?: +\S){1,999}\s*", line.text) for line in pair):
        check_rectangle([line.cut(words(line.text)) for line in pair])


def _is_one_column(lines: list[Line], above: str, reading: Reading) -> bool:
    """Whether lines of one word are one cell each, rather than one character a cell."""
    column = [line.text.strip() for line in lines]
    if stated_size(above) == (len(column), 1):
        return True
    if not reading.count(column).pair_up or max(map(len, column)) > 40:
        return False
    if len({len(characters(word)) for word in column}) > 1:
        return True
    if all(re.fullmatch("[1-9][0-9]|-1", word) for word in column) or all(map(_PRONOUNCEABLE.fullmatch, column)):
        raise refusals.cell_or_cells(lines[0].number, column[0])
    return False


def _by_character(lines: list[Line], reading: Reading, trim: Callable[[str], str]) -> list[Line]:
    cell = cache(lambda character: " " if character.isspace() else character)
    grid = find_grid([line.cut(list(map(cell, characters(trim(line.text))))) for line in lines], reading, "")
    reading.notes += [BY_CHARACTER] if len(grid[0].cells) > 1 else []
    return grid


def _by_word(lines: list[Line], reading: Reading) -> list[Line]:
    rows = [line.cut(words(line.text)) for line in lines[len(lines) // 2 :][:60]]
    sample = {word for row in rows for word in row.cells}
    # Where other words go bare, `"."` is quoted for a reason: it is a kind, as in the clean form.
    literal = MARKS - {""} if any(not is_quoted(word) and whole_number(word) is None for word in sample) else set()
    spell = cache(lambda word: LITERAL + word[1:-1] if is_quoted(word) and word[1:-1] in literal else unquoted(word))
    grid = find_grid([line.cut(list(map(spell, words(line.text)))) for line in lines], reading, " ")
    for row in grid:
        if row.text.count('"') % 2 and any(word[0] == '"' != word[-1] for word in words(row.text)):
            raise refusals.bad_quote(row.number, row.text)
    if any(map(is_quoted, sample)):
        return grid
    tiles = reading.tiles(grid)
    for word in () if tiles.pair_up else islice(tiles, 5000):
        if word[1:] and any(sign in word for sign in ANY_SEPARATOR):
            raise refusals.cell_or_cells(next(row.number for row in grid if word in row.cells), word)
    if _spaces_may_be_cells(grid[:60], tiles, reading):
        odd = next((row for row in grid if _starts(row) != _starts(grid[0])), grid[0])
        raise refusals.spaces_or_cells(odd.number, odd.text)
    return grid


def _spaces_may_be_cells(rows: list[Line], tiles: Tiles, reading: Reading) -> bool:
    """Whether a board that was read by words reads as well by characters."""
    runs = [characters(word) * (2 - count % 2) for word, count in islice(tiles.items(), 5000)]
    lengths = {len(characters(word)) for word in islice(tiles, 5000)}
    if lengths <= {1}:
        return bool(tiles) and _has_gaps(rows)
    staggered = len(lengths) > 1 and _equally_long(rows) and len(set(map(_starts, rows))) > 1
    # Numbers, and names such as k12, share their digits by nature.
    numbered = any(re.search("[0-9]", word) and len(word) < 5 for word in tiles)
    if not tiles.pair_up and reading.count(chain.from_iterable(runs)).pair_up:
        return staggered or (tiles.mostly_single and not numbered)
    if not staggered or numbered or any(map(_PRONOUNCEABLE.fullmatch, tiles)):
        return False
    # `AB C` and `🐱🐶 🐭` look like runs of tiles. `一万 东` may well be names, if they pair up.
    signs = (1 in lengths) + bool(re.fullmatch("[A-Za-z.#_-]+", "".join(tiles))) + (not tiles.pair_up)
    return signs > 1 or not any(map(str.isalnum, tiles))


def _has_gaps(rows: list[Line]) -> bool:
    """Whether single characters fail to line up from row to row, in a way that sloppy typing does not explain."""
    if len({(cell.isascii(), len(cell)) for row in rows for cell in row.cells}) > 1:
        return False  # Cells of different widths are padded differently.
    starts = [_starts(row)[-len(row.cells) :] for row in rows]  # without any row label
    if len(set(starts)) == 1 or any("\t" in row.text for row in rows):
        return False
    on_a_lattice = len({start % 2 for row in starts for start in row}) == 1
    indent = starts[1][0]
    first_line_trimmed = set(starts[1:]) == {tuple(n + indent for n in starts[0])} and max(len(rows), indent) > 2
    return len({len(row.text) for row in rows}) == 1 or (on_a_lattice and not first_line_trimmed)


def _equally_long(lines: list[Line]) -> bool:
    return any(len({len(characters(trim(line.text))) for line in lines}) == 1 for trim in (str, str.rstrip))


def _starts(line: Line) -> tuple[int, ...]:
    return tuple(word.start() for word in re.finditer(r"\S+", line.text))
